"""What a tool can put on the map."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from iso_runner.editing import ground, homes, objects, walls
from iso_runner.editing.area import Area
from iso_runner.editing.bench import Bench
from iso_runner.editing.sheet import Sheet
from iso_runner.errors import InputError
from iso_runner.level.joining import masks_of
from iso_runner.level.model import Cell
from iso_runner.level.placement import painted
from iso_runner.level.stock import setting_of, shades
from iso_runner.tiled.terrains import FULL, TerrainSet
from iso_runner.tiled.tilesets import Stamp, Tileset
from iso_runner.tiled.writing import Plain

MOST_AT_ONCE = 2000  # objects or large props in one stroke, each of which is placed on its own
CELLS_FOR_A_ZOMBIE = 4  # in a new crowd
ONE_AT_A_TIME = ("hero", "exit", "portal", "sign", "light", "key")

Kinds = NDArray[np.uint32]


class Paint(ABC):
    hollow: ClassVar[bool] = False  # a rectangle of it is only the outline

    @abstractmethod
    def put(self, bench: Bench, area: Area) -> None: ...

    def put_rectangle(self, bench: Bench, one: Cell, other: Cell) -> None:
        self.put(bench, Area.between(one, other, self.hollow))

    def kinds(self, bench: Bench, area: Area) -> Kinds:
        """A number for each cell. A fill with this paint stops where the number changes, and at walls."""
        kinds, number = np.zeros(area.shape, np.uint32), 0
        for sheet in homes.drawn_sheets(bench):
            for tileset, terrain, first in homes.terrains_on(bench, sheet, "corner"):
                if terrain not in shades(tileset):
                    kinds[masks_of(terrain, first, bench.read(sheet, area))[1] == FULL] = (number := number + 1)
        return kinds


@dataclass(frozen=True)
class Wall(Paint):
    tileset: Tileset
    terrain: TerrainSet
    hollow = True

    def put(self, bench: Bench, area: Area) -> None:
        walls.raise_walls(bench, _on_map(bench, area), self.tileset, self.terrain)


@dataclass(frozen=True)
class UnseenWall(Paint):
    """For a map that has no tile for a wall."""

    hollow = True

    def put(self, bench: Bench, area: Area) -> None:
        firsts = bench.chart.table.first_gids.items()
        gids = (first + tile for each, first in firsts for tile in bench.preview.stage.pictures.tile_ids(each))
        if not (gid := next(gids, 0)):
            raise InputError("This map has no tiles to build with. Add a tileset to it in Tiled.")
        if (area := _on_map(bench, area)).mask.any():
            bench.write(homes.for_unseen_walls(bench), area.where(~bench.occupied(area)), gid)


@dataclass(frozen=True)
class Ground(Paint):
    tileset: Tileset
    terrain: TerrainSet | None = None  # None is the plain floor

    def put(self, bench: Bench, area: Area) -> None:
        if self.terrain:
            ground.spread(bench, area, self.tileset, self.terrain)
        else:
            ground.lay_floor(bench, area, self.tileset)


@dataclass(frozen=True)
class Single(Paint):
    """One tile: a prop, a decal, or any tile of an author's own tileset."""

    stamp: Stamp
    sheet: Sheet | None = field(default=None, compare=False)  # None leaves the choice to the editor

    def put(self, bench: Bench, area: Area) -> None:
        if not (area := _on_map(bench, area)).mask.any():
            return
        gid, sheet = self._gid(bench), self._home(bench)
        if self.footprint(bench) != (1, 1):
            self._put_large(bench, area, sheet, gid)
            return
        if bench.stands(sheet, gid) and not self.sheet:
            area = area.where(~bench.occupied(area))
            for _, _, footprint in bench.large_props(area):
                area = area.without(footprint)
        bench.write(sheet, area, gid)
        walls.rejoin(bench, area)

    def kinds(self, bench: Bench, area: Area) -> Kinds:
        is_stock = setting_of(self.stamp.tile.tileset)[0]
        return super().kinds(bench, area) if is_stock else bench.read(self._home(bench), area)

    def footprint(self, bench: Bench) -> tuple[int, int]:
        width, height = bench.preview.stage.tile_settings(self.stamp.tile)["footprint"]
        return width, height

    def plot(self, bench: Bench, middle: Cell) -> Area:
        """The cells that it covers when it is put there."""
        width, height = self.footprint(bench)
        x, y = middle[0] + width // 2, middle[1] + height // 2
        return Area.between((x - width + 1, y - height + 1), (x, y))

    def _put_large(self, bench: Bench, area: Area, sheet: Sheet, gid: int) -> None:
        """Only where there is room, so that a drag lays out a row of them."""
        _check_count(int(area.mask.sum()))
        for cell in area.cells():
            plot = self.plot(bench, cell)
            if has_room(bench, plot):
                bench.write(sheet, Area.of([(plot.box[2] - 1, plot.box[3] - 1)]), gid)

    def _gid(self, bench: Bench) -> int:
        return bench.chart.first_gid(self.stamp.tile.tileset) + self.stamp.tile.id | self.stamp.flips

    def _home(self, bench: Bench) -> Sheet:
        if self.sheet and self.sheet in bench.sheets:
            return self.sheet
        if part := setting_of(self.stamp.tile.tileset)[1]:
            return homes.for_standing(bench) if part in ("walls", "props", "large") else homes.for_decals(bench)
        gid = self._gid(bench)
        if sheet := next((sheet for sheet in homes.drawn_sheets(bench) if gid in sheet.used), None):
            return sheet
        stage = bench.preview.stage
        frames = painted(self.stamp, stage.pictures, stage.grid)
        if stage.is_tall(frames) or self.stamp.tile.has_shapes:
            return homes.for_standing(bench)
        opaque = np.count_nonzero(frames[0].picture.opaque())
        cell = stage.grid.tile_width * stage.grid.tile_height / (1 + stage.grid.isometric)
        return homes.for_floor(bench) if opaque > 0.9 * cell else homes.for_decals(bench)


@dataclass(frozen=True)
class Role(Paint):
    role: str
    properties: tuple[tuple[str, Plain], ...] = ()

    def put(self, bench: Bench, area: Area) -> None:
        """On the free cells. A door also takes the place of a wall, and a second hero moves the first."""
        area = _on_map(bench, area).where(~bench.occupied(area))
        if self.role != "door":
            area = area.where(~bench.standing(area))
        _check_count(int(area.mask.sum()))
        if not (cells := area.cells()):
            return
        if self.role == "hero" and (heroes := bench.items.with_role("hero")):
            objects.move(bench, heroes[0], cells[0])
        else:
            objects.place(bench, self.role, cells[:1] if self.role in ONE_AT_A_TIME else cells, dict(self.properties))

    def put_rectangle(self, bench: Bench, one: Cell, other: Cell) -> None:
        area = _on_map(bench, Area.between(one, other)).cropped()
        if self.role == "zombie" and (cells := int(area.mask.sum())) > 1:
            count = min(max(cells // CELLS_FOR_A_ZOMBIE, 2), MOST_AT_ONCE)
            objects.place_over(bench, self.role, area, {**dict(self.properties), "count": count})
        else:
            self.put(bench, area)


@dataclass(frozen=True)
class Clearing(Paint):
    """Takes away walls and props."""

    def put(self, bench: Bench, area: Area) -> None:
        walls.clear_standing(bench, area)


@dataclass(frozen=True)
class Erasing(Paint):
    """Takes away all that is on the ground, or else only the tiles of one layer."""

    sheet: Sheet | None = None

    def put(self, bench: Bench, area: Area) -> None:
        if self.sheet and self.sheet in bench.sheets:
            bench.write(self.sheet, area, 0)
            walls.rejoin(bench, area)
            return
        if doomed := [item for cell, items in bench.items.by_cell.items() if area.holds(cell) for item in items]:
            objects.delete(bench, doomed)
        walls.clear_standing(bench, area)
        for sheet in homes.drawn_sheets(bench):
            is_floor = sheet is bench.preview.ground or homes.terrains_on(bench, sheet, "corner")
            if not is_floor and not homes.plinth_on(bench, sheet):
                bench.write(sheet, area, 0)


def has_room(bench: Bench, plot: Area) -> bool:
    taken = bench.standing(plot) | bench.occupied(plot)
    return bool(bench.chart.on_map(plot.corner, plot.shape).all() and not taken.any())


def _on_map(bench: Bench, area: Area) -> Area:
    return area.where(bench.chart.on_map(area.corner, area.shape))


def _check_count(count: int) -> None:
    if count > MOST_AT_ONCE:
        raise InputError(f"That is {count:,} cells, and the limit for this is {MOST_AT_ONCE:,} at once.")
