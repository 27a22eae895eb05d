"""Finds the quads of a level's scenery that show in a part of the map, without touching the rest."""

import math
from bisect import bisect_right
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.model import Level
from iso_runner.level.scenery import Depth, PropLayer
from iso_runner.render.pieces import Cutter
from iso_runner.render.quads import COLUMNS, CORNER, DEPTH, NO_QUADS, Box, Quads, extents


class Placed(NamedTuple):
    """Rows of a Tiles table, and the map pixel at which each is anchored."""

    rows: NDArray[np.intp]
    pixels: NDArray[np.float32]


class _Animation(NamedTuple):
    rows: slice
    frames: Quads  # [frame, piece]
    ends: list[int]  # the millisecond at which each frame ends


def cells_under(level: Level, box: Box, shift: tuple[int, int] = (0, 0)) -> tuple[slice, slice]:
    """Slices [y, x] that hold every cell whose centre, once shifted, lies in a box of map pixels."""
    xs, ys = level.projection.to_cells(
        np.array([box.left, box.right] * 2), np.array([box.top, box.top, box.bottom, box.bottom])
    )
    rows, columns = (
        slice(max(math.floor(ends.min()) - by, 0), max(math.ceil(ends.max()) - by, 0))
        for ends, by in ((ys, shift[1]), (xs, shift[0]))
    )
    return rows, columns


class Tiles:
    """A table with a row for each piece of each look. Animation rewrites rows, so what is placed stays placed."""

    def __init__(self, level: Level, cutter: Cutter, shrink: int) -> None:
        self._level = level
        looks = level.scenery.looks
        self._first, self._count = np.zeros((2, len(Depth), len(looks)), np.intp)
        self._animations: list[_Animation] = []
        self._reach = np.zeros((len(looks), 4), np.float32)  # around all its frames, from the anchor
        table, size = [NO_QUADS], 0
        for index, look in enumerate(looks):
            cut = [cutter.cut(look, frame, level.projection, shrink) for frame in look.frames]
            for depth in cut[0] if cut else ():
                frames = _stacked([pieces[depth] for pieces in cut])
                self._first[depth, index], self._count[depth, index] = size, frames.shape[1]
                ends = list(accumulate(frame.milliseconds for frame in look.frames))
                if len(frames) > 1 and ends[-1]:
                    self._animations.append(_Animation(slice(size, size + frames.shape[1]), frames, ends))
                table.append(frames[0])
                size += frames.shape[1]
                low, high = extents(frames.reshape(-1, COLUMNS))
                self._reach[index, :2] = np.vstack([low, self._reach[index, :2]]).min(axis=0)
                self._reach[index, 2:] = np.vstack([high, self._reach[index, 2:]]).max(axis=0)
        self._table = np.concatenate(table)
        self.frame_of = np.zeros(size, np.int32)  # for each row, the frame that it shows now
        self._look_of = np.repeat(np.arange(len(looks)), self._count.sum(axis=0))
        self._next_change = 0.0

    def animate(self, milliseconds: float) -> None:
        if milliseconds < self._next_change:
            return
        self._next_change = math.inf
        for rows, frames, ends in self._animations:
            moment = milliseconds % ends[-1]
            frame = bisect_right(ends, moment)
            self._table[rows], self.frame_of[rows] = frames[frame], frame
            self._next_change = min(self._next_change, milliseconds + ends[frame] - moment)

    def quads(self, placed: Placed) -> Quads:
        quads = self._table.take(placed.rows, axis=0)
        quads[:, CORNER] += placed.pixels
        quads[:, DEPTH] += placed.pixels[:, 1]
        return quads

    def reach(self, placed: Placed) -> Quads:
        """Left, top, right and bottom of all that each can ever cover."""
        return self._reach[self._look_of[placed.rows]] + np.tile(placed.pixels, 2)

    def has(self, depth: Depth) -> bool:
        return bool(self._count[depth].any())

    def scenery(self, depth: Depth, box: Box) -> Placed:
        """What shows in a box, in the order of the layers, and within each in Tiled's order."""
        level, shown = self._level, self._count[depth] > 0
        low, high = self._reach[shown, :2].min(axis=0, initial=0), self._reach[shown, 2:].max(axis=0, initial=0)
        anchored = Box(box.left - high[0], box.top - high[1], box.right - low[0], box.bottom - low[1])
        all_looks, all_anchors = [np.zeros(0, np.intp)], [np.zeros((0, 2))]
        for layer in level.scenery.layers:
            if isinstance(layer, PropLayer):
                looks, anchors = layer.looks, layer.anchors
            else:
                rows, columns = cells_under(level, anchored, layer.shift)
                window = layer.looks[rows, columns]
                y, x = np.nonzero(shown[window])
                way_x, way_y = level.scenery.paint_order
                order = np.lexsort((x, x + y) if level.projection.isometric else (x * way_x, y * way_y))
                y, x = y[order], x[order]
                looks = window[y, x]
                anchors = np.column_stack([x + columns.start, y + rows.start]) + layer.shift + 0.5
            all_looks.append(looks.astype(np.intp))
            all_anchors.append(anchors)
        return self.place(depth, np.concatenate(all_looks), np.concatenate(all_anchors), box)

    def place(self, depth: Depth, looks: NDArray[np.intp], anchors: NDArray[np.float64], box: Box) -> Placed:
        pixels = np.column_stack(self._level.projection.to_pixels(anchors[:, 0], anchors[:, 1])).astype(np.float32)
        reach = self._reach[looks]
        inside = ((pixels + reach[:, :2] < box[2:]) & (pixels + reach[:, 2:] > box[:2])).all(axis=1)
        counts = self._count[depth, looks] * inside
        starts = np.cumsum(counts) - counts
        rows = np.repeat(self._first[depth, looks] - starts, counts) + np.arange(counts.sum())
        return Placed(rows, np.repeat(pixels, counts, axis=0))


def _stacked(frames: list[Quads]) -> Quads:
    """Gives every frame the same number of pieces; the extra ones have no area."""
    stack = np.zeros((len(frames), max(map(len, frames)), COLUMNS), np.float32)
    for row, pieces in zip(stack, frames, strict=True):
        row[: len(pieces)] = pieces
    return stack
