"""Finds the quads of a level's scenery that show in a part of the map, without touching the rest."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.model import Level
from iso_runner.level.projection import Projection
from iso_runner.level.scenery import Depth, Look, PropLayer
from iso_runner.render.atlas import NoRoomError
from iso_runner.render.pieces import Cutter, average_colour
from iso_runner.render.quads import COLUMNS, CORNER, DEPTH, NO_QUADS, Box, Quads, extents

_STAGGER = np.array([0.4, 1.3])  # milliseconds for a map pixel across and down

_Cut = list[dict[Depth, Quads]]  # the pieces of each frame of a look


class Placed(NamedTuple):
    """Rows of a Tiles table, and the map pixel at which each is anchored."""

    rows: NDArray[np.intp]
    pixels: NDArray[np.float32]

    def only(self, chosen: NDArray[np.bool_]) -> "Placed":
        return Placed(self.rows[chosen], self.pixels[chosen])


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
        self.cutter, self._shrink = cutter, shrink
        self._table = NO_QUADS
        self._first, self._count = np.zeros((2, len(Depth), 0), np.intp)  # of the rows of each look at each depth
        self._reach = np.zeros((0, 4), np.float32)  # around all the frames of each look, from its anchor
        self._animations: list[_Animation] = []
        self.frame_of = np.zeros(0, np.int32)  # for each row, the frame that it shows now
        self._animation_of, self._now = np.zeros(0, np.intp), 0.0  # for each row; -1 for none
        self._traits = np.zeros((0, 3), bool)  # of each look
        self._level = level
        self._cuts: dict[int, _Cut] = {}  # of the looks that are not in the table yet
        self._tabulate(level.scenery.looks[:1], [[]])

    def adopt(self, level: Level) -> None:
        """Takes in the looks of a level that begin with those known so far."""
        self._level = level
        for _ in self.adopt_slowly():
            pass

    def adopt_slowly(self) -> Iterator[bool]:
        """In short steps. Raises NoRoomError once it has done all that fits; the next call goes on from there."""
        level, cuts, refused = self._level, self._cuts, False
        new = range(len(self._reach), len(level.scenery.looks))
        # The tallest go first, while the atlas still has long gaps.
        for index in sorted(new, key=lambda index: -_height(level.scenery.looks[index])):
            look = level.scenery.looks[index]
            try:
                while index >= len(self._reach) and len(cut := cuts.setdefault(index, [])) < len(look.frames):
                    cut.append(self.cutter.cut(look, look.frames[len(cut)], level.projection, self._shrink, self))
                    yield True
            except NoRoomError:
                refused = True
                yield True
        if refused:
            raise NoRoomError
        while (known := len(self._reach)) < new.stop:
            looks = level.scenery.looks[known : known + len(new) // 32 + 8]  # each step copies the table
            self._tabulate(looks, [cuts.pop(known + index) for index in range(len(looks))])
            yield True

    def _tabulate(self, looks: Sequence[Look], cuts: list[_Cut]) -> None:
        known = len(self._reach)
        self._first, self._count = (np.pad(each, ((0, 0), (0, len(looks)))) for each in (self._first, self._count))
        self._reach = np.pad(self._reach, ((0, len(looks)), (0, 0)))
        table, size = [self._table], len(self._table)
        for index, (look, cut) in enumerate(zip(looks, cuts, strict=True), known):
            ends = list(accumulate(frame.milliseconds for frame in look.frames))
            for depth in cut[0] if cut else ():
                frames = _stacked([pieces[depth] for pieces in cut])
                if not frames.size:
                    continue
                self._first[depth, index], self._count[depth, index] = size, frames.shape[1]
                if len(frames) > 1 and ends[-1]:
                    self._animations.append(_Animation(slice(size, size + frames.shape[1]), frames, ends))
                table.append(frames[0])
                size += frames.shape[1]
                low, high = extents(frames.reshape(-1, COLUMNS))
                self._reach[index, :2] = np.minimum(low.min(axis=0), self._reach[index, :2])
                self._reach[index, 2:] = np.maximum(high.max(axis=0), self._reach[index, 2:])
        self._table = np.concatenate(table)
        self.frame_of = np.pad(self.frame_of, (0, size - len(self.frame_of)))
        self._animation_of = np.full(size, -1)
        for index, animation in enumerate(self._animations):
            self._animation_of[animation.rows] = index
        self._look_of = np.repeat(np.arange(len(self._reach)), self._count.sum(axis=0))
        traits = [
            # The shadow of a flame that flickers, or of a coin that spins, is not worth painting again.
            (
                len(look.frames) > 1 and look.depth != Depth.UPRIGHT,
                look.depth == Depth.GROUND,
                _is_moving_decal(look, self._level.projection),
            )
            for look in looks
        ]
        self._traits = np.concatenate([self._traits, traits])
        self._moves, self._flat, self._decal = self._traits[self._look_of].T
        self._animated_at = self._next_change = 0.0

    def _farthest(self, depth: Depth) -> tuple[Quads, Quads]:
        reach = self._reach[self._count[depth] > 0]
        return reach[:, :2].min(axis=0, initial=0), reach[:, 2:].max(axis=0, initial=0)

    def animate(self, milliseconds: float) -> None:
        self._now = milliseconds
        if self._animated_at <= milliseconds < self._next_change:  # each view has its own clock
            return
        self._animated_at, self._next_change = milliseconds, math.inf
        for rows, frames, ends in self._animations:
            moment = milliseconds % ends[-1]
            frame = bisect_right(ends, moment)
            self._table[rows], self.frame_of[rows] = frames[frame], frame
            self._next_change = min(self._next_change, milliseconds + ends[frame] - moment)

    def quads(self, placed: Placed) -> Quads:
        return _set_down(self._table.take(placed.rows, axis=0), placed)

    def staggered(self, placed: Placed) -> Quads:
        """As `quads`, but each is at its own point of its animation, so that a row of coins does not turn as one."""
        quads, animation_of = self._table.take(placed.rows, axis=0), self._animation_of[placed.rows]
        for index in set(animation_of.tolist()) - {-1}:
            (rows, frames, ends), chosen = self._animations[index], animation_of == index
            moments = (self._now - placed.pixels[chosen] @ _STAGGER) % ends[-1]
            quads[chosen] = frames[np.searchsorted(ends[:-1], moments, "right"), placed.rows[chosen] - rows.start]
        return _set_down(quads, placed)

    def reach(self, placed: Placed) -> Quads:
        """Left, top, right and bottom of all that each can ever cover."""
        return self._reach[self._look_of[placed.rows]] + np.tile(placed.pixels, 2)

    def has(self, depth: Depth) -> bool:
        return bool(self._count[depth].any())

    def animated(self, placed: Placed) -> Placed:
        return placed.only(self._moves[placed.rows])

    def settled(self, depth: Depth, box: Box) -> Placed:
        """The scenery of a depth, less what is `restless`."""
        placed = self.scenery(depth, box)
        return placed.only(~self._is_restless(placed))

    def restless(self, box: Box) -> Placed:
        """Animated decals with nothing painted over them, such as ripples."""
        placed = (
            self.scenery(Depth.GROUND, box)
            if self._decal.any()
            else Placed(np.zeros(0, np.intp), NO_QUADS[:, :2].copy())
        )
        return placed.only(self._is_restless(placed))

    def _is_restless(self, placed: Placed) -> NDArray[np.bool_]:
        decal: NDArray[np.bool_] = self._decal[placed.rows]
        if not decal.any():
            return decal
        top_down = np.flatnonzero(self._flat[placed.rows])[::-1]
        topmost = np.zeros_like(decal)
        topmost[top_down[np.unique(placed.pixels.view(np.complex64)[top_down], return_index=True)[1]]] = True
        return decal & topmost

    def scenery(self, depth: Depth, box: Box) -> Placed:
        """What shows in a box, in the order of the layers, and within each in Tiled's order."""
        level, shown = self._level, self._count[depth] > 0
        low, high = self._farthest(depth)
        anchored = Box(box.left - high[0], box.top - high[1], box.right - low[0], box.bottom - low[1])
        under = cache(partial(cells_under, level, anchored))
        all_looks, all_anchors = [np.zeros(0, np.intp)], [np.zeros((0, 2))]
        for layer in level.scenery.layers:
            if isinstance(layer, PropLayer):
                looks, anchors = layer.looks, layer.anchors
            else:
                rows, columns = under(layer.shift)
                window = layer.looks[rows, columns]
                y, x = np.nonzero(shown[window])
                if not len(y):
                    continue
                way_x, way_y = level.scenery.paint_order
                order = np.lexsort((x, x + y) if level.projection.isometric else (x * way_x, y * way_y))
                y, x = y[order], x[order]
                looks = window[y, x]
                anchors = np.array(
                    [x + (columns.start + layer.shift[0] + 0.5), y + (rows.start + layer.shift[1] + 0.5)]
                ).T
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


def _set_down(quads: Quads, placed: Placed) -> Quads:
    quads[:, CORNER] += placed.pixels
    quads[:, DEPTH] += placed.pixels[:, 1]
    return quads


def _height(look: Look) -> int:
    return max((box[3] - box[1] for frame in look.frames if (box := frame.picture.outline)), default=0)


def _is_moving_decal(look: Look, projection: Projection) -> bool:
    """One that covers little of its cell can show no seam."""
    return average_colour(look, projection)[3] < 0.4 and look.depth == Depth.GROUND and len(look.frames) > 1


def _stacked(frames: list[Quads]) -> Quads:
    """Gives every frame the same number of pieces; the extra ones have no area."""
    stack = np.zeros((len(frames), max(map(len, frames)), COLUMNS), np.float32)
    for row, pieces in zip(stack, frames, strict=True):
        row[: len(pieces)] = pieces
    return stack
