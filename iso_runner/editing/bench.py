"""The open map with what its tiles and objects mean. Tools work on this, in the cells that things appear on."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from iso_runner.editing.area import Area
from iso_runner.editing.chart import Changes, Chart
from iso_runner.editing.items import Items
from iso_runner.editing.preview import Preview
from iso_runner.editing.sheet import Sheet
from iso_runner.level.floor import is_collision
from iso_runner.level.joining import Flags
from iso_runner.level.load import Survey, survey_level
from iso_runner.level.model import Cell
from iso_runner.level.settings import Settings, read_settings
from iso_runner.level.terrain import BLOCKING, Effect
from iso_runner.tiled.document import Document
from iso_runner.tiled.properties import read_properties
from iso_runner.tiled.terrains import TerrainSet
from iso_runner.tiled.tilesets import Tileset
from iso_runner.tiled.writing import Gids, overlap, window_of


@dataclass(frozen=True)
class Inventory:
    """What has been on a layer. Every step of a stroke asks, and it seldom changes."""

    standing: list[int]  # the gids of walls and props
    large: dict[int, tuple[int, int]]  # the footprint of each gid that covers several cells
    terrains: list[tuple[Tileset, TerrainSet, int]]  # each with its tileset and that one's first gid


class Bench:
    def __init__(self, document: Document) -> None:
        self.chart = Chart(document)
        self.history = self.chart.history
        self._start(self._survey())

    @property
    def preview(self) -> Preview:
        self._catch_up()
        return self._preview

    @property
    def items(self) -> Items:
        self._catch_up()
        return self._items

    @property
    def settings(self) -> Settings:
        return read_settings(read_properties(self.chart.document.root), None, "map")

    @property
    def sheets(self) -> list[Sheet]:
        """Those that are in the game, lowest first."""
        return [sheet for sheet in self.chart.sheets if sheet.layer.visible or is_collision(sheet.layer)]

    def adopt(self, survey: Survey) -> None:
        """Takes up a survey of the map as it is now."""
        if self.preview.fits(survey):
            self._preview.adopt(survey)
        else:
            self._start(survey)

    def contains(self, cell: Cell) -> bool:
        return bool(self.chart.on_map(cell, (1, 1))[0, 0])

    def read(self, sheet: Sheet, area: Area) -> Gids:
        """All of the area's rectangle."""
        return window_of(sheet.gids, self._own_corner(sheet, area), area.shape)

    def write(self, sheet: Sheet, area: Area, gids: Gids | int) -> None:
        filled = np.broadcast_to(np.asarray(gids, np.uint32), area.shape)
        self.chart.paint(sheet, self._own_corner(sheet, area), filled, area.mask)

    def stands(self, sheet: Sheet, gid: int) -> bool:
        """Whether a tile is a wall or a prop, as against ground or something flat on it."""
        preview = self.preview
        effect = preview.traits(sheet, gid).effect
        is_floor = sheet is preview.ground or preview.laying(sheet).depth == "ground"
        return bool(effect & Effect.UPRIGHT or (effect & BLOCKING and not is_floor)) and sheet is not preview.ground

    def inventory(self, sheet: Sheet) -> Inventory:
        key = len(sheet.used), len(self.chart.table.tilesets), self.preview.laying(sheet), self.preview.ground
        if sheet not in self._inventories or self._inventories[sheet][0] != key:
            footprints = {gid: self.preview.traits(sheet, gid).footprint for gid in sheet.used}
            terrains = [
                (tileset, terrain, first)
                for tileset, first in self.chart.table.first_gids.items()
                for terrain in tileset.terrains
                if not sheet.used.isdisjoint(first + tile for tile in terrain.masks)
            ]
            large = {gid: footprint for gid, footprint in footprints.items() if footprint != (1, 1)}
            self._inventories[sheet] = (
                key,
                Inventory([gid for gid in sheet.used if self.stands(sheet, gid)], large, terrains),
            )
        return self._inventories[sheet][1]

    def standing(self, area: Area) -> Flags:
        """Over the area's rectangle, the cells that a wall or a prop covers."""
        covered = np.zeros(area.shape, np.bool_)
        for sheet in self.sheets:
            if standing := self.inventory(sheet).standing:
                covered |= np.isin(self.read(sheet, area), standing)
        for _, _, footprint in self.large_props(area):
            covered[overlap(area.shape, _from(area, footprint.corner), footprint.shape)[0]] = True
        return covered

    def large_props(self, area: Area) -> Iterator[tuple[Sheet, Cell, Area]]:
        """Those that may reach into the area's rectangle: the cell that each is painted on, and all that it covers."""
        for sheet in self.sheets:
            for gid, (width, height) in self.inventory(sheet).large.items():
                reach = Area(area.corner, np.ones((area.shape[0] + height - 1, area.shape[1] + width - 1), np.bool_))
                for x, y in reach.where(self.read(sheet, reach) == gid).cells():
                    yield sheet, (x, y), Area.between((x - width + 1, y - height + 1), (x, y))

    def occupied(self, area: Area, role: str | None = None) -> Flags:
        """Over the area's rectangle, the cells of objects with that role, or with any."""
        taken = np.zeros(area.shape, np.bool_)
        left, top, right, bottom = area.box
        for (x, y), items in self.items.by_cell.items():
            if left <= x < right and top <= y < bottom:
                taken[y - top, x - left] = any(item.role == role if role else item.role for item in items)
        return taken

    def _own_corner(self, sheet: Sheet, area: Area) -> Cell:
        x, y = self.preview.laying(sheet).shift
        return area.corner[0] - x, area.corner[1] - y

    def _survey(self) -> Survey:
        return survey_level(self.chart.snapshot()(), self.chart.lattice.extent)

    def _start(self, survey: Survey) -> None:
        self.chart.changes = Changes()
        self._preview = Preview(self.chart, survey)
        self._items = Items(self.chart, survey.stage)
        self._version, self._lattice = self.chart.version, self.chart.lattice
        self._inventories: dict[Sheet, tuple[object, Inventory]] = {}

    def _catch_up(self) -> None:
        if self._version == self.chart.version:
            return
        if self.chart.lattice is not self._lattice:
            self._start(self._survey())
        changes, self.chart.changes, self._version = self.chart.changes, Changes(), self.chart.version
        for sheet, window in changes.cells:
            if sheet.gids.shape == self.chart.lattice.shape:  # not so if the layer was undone with a resize
                self._preview.repaint(sheet, window)
        if changes.elements:
            self._items.refresh(changes.elements)


def _from(area: Area, cell: Cell) -> Cell:
    return cell[0] - area.corner[0], cell[1] - area.corner[1]
