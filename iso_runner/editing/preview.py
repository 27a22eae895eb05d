"""The open map as the renderer takes it, kept up to date a few cells at a time.

A painted tile gets its look at once from the loader's own rules. What depends on the rest of the map, such as a decal
on a wall, is put right when the next survey of the whole map comes in.
"""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from iso_runner.editing.chart import Chart
from iso_runner.editing.sheet import Sheet
from iso_runner.level.floor import is_collision
from iso_runner.level.lattice import Rectangle
from iso_runner.level.load import Survey
from iso_runner.level.model import Level
from iso_runner.level.placement import around, reach
from iso_runner.level.scenery import PropLayer, TileLayer
from iso_runner.level.stage import Laying
from iso_runner.level.terrain import Effect, Traits
from iso_runner.level.tile_layers import anchor_shift, plan_laying, read_tile
from iso_runner.level.wardrobe import Wardrobe
from iso_runner.tiled.document import FormatError
from iso_runner.tiled.layers import Layer, Tiles
from iso_runner.tiled.tilesets import Box, UnknownTileError
from iso_runner.tiled.writing import Window

_TOLD_APART = 400  # changed cells; more count as one rectangle
UNSEEN_WALL = Traits(Effect.SOLID)


class Preview:
    def __init__(self, chart: Chart, survey: Survey) -> None:
        self._chart = chart
        self.stage = survey.stage  # its table of looks only grows, so what the renderer has drawn stays valid
        self.wardrobe = Wardrobe(self.stage)
        self._drawn: dict[Layer, TileLayer | PropLayer] = {}
        self._known: dict[tuple[Sheet, Laying, int], tuple[int, Traits]] = {}
        self._reaches: dict[int, Rectangle | None] = {}  # of each look, from its anchor
        self._spoilt: list[NDArray[np.float64]] = []
        self.adopt(survey, is_shown=False)
        self._level = self._current()

    def fits(self, survey: Survey) -> bool:
        return (survey.stage.lattice, survey.stage.floor) == (self.stage.lattice, self.stage.floor)

    def adopt(self, survey: Survey, is_shown: bool = True) -> None:
        """Takes up a survey of the map as it is now."""
        self.survey, stage = survey, survey.stage
        ours = dict(zip((entry.layer for entry in survey.tiled.layers), self._chart.layers, strict=True))
        self._layings = {ours[layer]: laying for layer, laying in stage.layings.items()}
        self.ground = next(
            (sheet for sheet in self._chart.sheets if stage.ground and sheet.layer is ours[stage.ground.layer]), None
        )
        numbers = np.array([self.stage.look(look) for look in stage.looks], np.uint32)
        before = self._drawn
        self._drawn = {
            ours[layer]: replace(drawn, looks=numbers.take(drawn.looks)) for layer, drawn in stage.layers.items()
        }
        for layer in before.keys() | self._drawn.keys() if is_shown else ():
            for cells in self._differences(before.get(layer), self._drawn.get(layer)):
                self._spoil(np.array([cells]), list(range(len(self.stage.looks))))

    def take_level(self) -> tuple[Level, Level, NDArray[np.float64]]:
        """The level that this returned last time, the one to draw now, and boxes of map pixels where they differ."""
        old, spoilt = self._level, self._spoilt
        if spoilt or old.cost is not self.survey.level.cost or len(old.scenery.looks) < len(self.stage.looks):
            self._level, self._spoilt = self._current(), []
        return old, self._level, np.concatenate([np.zeros((0, 4)), *spoilt])

    def laying(self, sheet: Sheet) -> Laying:
        if sheet.layer not in self._layings:
            self._layings[sheet.layer] = plan_laying(self.stage, Tiles(sheet.layer, None), sheet.gids)
        return self._layings[sheet.layer]

    def traits(self, sheet: Sheet, gid: int) -> Traits:
        return UNSEEN_WALL if is_collision(sheet.layer) else self._read(sheet, gid)[1]

    def repaint(self, sheet: Sheet, window: Window) -> None:
        if is_collision(sheet.layer) or not sheet.layer.visible:
            return
        if sheet.layer not in self._drawn:
            self._drawn[sheet.layer] = TileLayer(np.zeros_like(sheet.gids), anchor_shift(self.laying(sheet)))
        drawn = self._drawn[sheet.layer]
        gids = np.unique(sheet.gids[window])
        looks = np.array([self._read(sheet, gid)[0] for gid in gids.tolist()], np.uint32)
        before, after = drawn.looks[window].copy(), looks.take(np.searchsorted(gids, sheet.gids[window]))
        drawn.looks[window], changed = after, before != after
        (rows, columns), (x, y) = window, anchor_shift(self.laying(sheet))
        if np.count_nonzero(changed) <= _TOLD_APART:
            corners = np.argwhere(changed)[:, ::-1] + (columns.start + x, rows.start + y)
            cells = np.hstack([corners, corners + 1])
        else:
            cells = np.array([(columns.start + x, rows.start + y, columns.stop + x, rows.stop + y)])
        self._spoil(cells, np.union1d(before[changed], after[changed]).tolist())

    def _read(self, sheet: Sheet, gid: int) -> tuple[int, Traits]:
        key = sheet, self.laying(sheet), gid
        if key not in self._known:
            try:
                look, traits = read_tile(self.stage, key[1], self._chart.table.stamp(gid))
                self._known[key] = self.stage.look(look), traits
            except (FormatError, UnknownTileError):  # no tile, or one that the checks report
                return 0, Traits(Effect(0))
        return self._known[key]

    def _spoil(self, cells: NDArray[np.intp], looks: list[int]) -> None:
        """Notes all that those looks can cover from the middles of the cells in those rectangles (n, 4)."""
        for look in set(looks) - self._reaches.keys():
            self._reaches[look] = reach(self.stage.looks[look].frames)
        if far := around(self._reaches[look] for look in looks):
            middles = cells + np.array([0.5, 0.5, -0.5, -0.5])
            xs, ys = self.stage.floor.to_pixels(middles[:, [0, 2, 0, 2]], middles[:, [1, 1, 3, 3]])
            self._spoilt.append(np.column_stack([xs.min(1), ys.min(1), xs.max(1), ys.max(1)]) + far)

    def _current(self) -> Level:
        level, layers = self.survey.level, (self._drawn.get(layer) for layer in self._chart.layers)
        scenery = replace(level.scenery, looks=self.stage.looks, layers=tuple(filter(None, layers)))
        return replace(level, scenery=scenery)

    def _differences(self, old: TileLayer | PropLayer | None, new: TileLayer | PropLayer | None) -> list[Box]:
        if isinstance(old, TileLayer) and isinstance(new, TileLayer) and old.shift == new.shift:
            return _around(TileLayer(np.asarray(old.looks != new.looks).view(np.uint8), new.shift))
        if isinstance(old, PropLayer) and isinstance(new, PropLayer) and _are_alike(old, new):
            return []
        return [box for drawn in (old, new) if drawn for box in _around(drawn)]


def _are_alike(old: PropLayer, new: PropLayer) -> bool:
    return np.array_equal(old.looks, new.looks) and np.array_equal(old.anchors, new.anchors)


def _around(drawn: TileLayer | PropLayer) -> list[Box]:
    """The cells between whose middles its looks are anchored, if it has any."""
    if isinstance(drawn, PropLayer):
        xs, ys = np.floor(np.concatenate([drawn.anchors - 0.5, drawn.anchors + 0.5])).T
    else:
        xs, ys = (np.flatnonzero(drawn.looks.any(axis=axis)) + drawn.shift[axis] for axis in (0, 1))
    return [(int(xs.min()), int(ys.min()), int(xs.max()) + 1, int(ys.max()) + 1)] if len(xs) else []
