"""The cells that a tool covers."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np

from iso_runner.level.joining import Flags
from iso_runner.level.model import Cell
from iso_runner.tiled.tilesets import Box
from iso_runner.tiled.writing import window_of


@dataclass(frozen=True, eq=False)
class Area:
    """It may reach past the map: what lies there reads as empty, and is never written."""

    corner: Cell  # of mask[0, 0]
    mask: Flags

    @classmethod
    def of(cls, cells: Iterable[Cell], side: int = 1) -> Self:
        """Each cell is the middle of a square with that side."""
        corners = np.array(list(cells)) - (side - 1) // 2
        low = corners.min(axis=0)
        mask = np.zeros(tuple(corners.max(axis=0) - low + side)[::-1], np.bool_)
        for x, y in (corners - low).tolist():
            mask[y : y + side, x : x + side] = True
        return cls((int(low[0]), int(low[1])), mask)

    @classmethod
    def between(cls, one: Cell, other: Cell, hollow: bool = False) -> Self:
        mask = np.ones((abs(one[1] - other[1]) + 1, abs(one[0] - other[0]) + 1), np.bool_)
        mask[1:-1, 1:-1] = not hollow
        return cls((min(one[0], other[0]), min(one[1], other[1])), mask)

    @property
    def shape(self) -> tuple[int, ...]:
        return self.mask.shape

    @property
    def box(self) -> Box:
        (x, y), (height, width) = self.corner, self.shape
        return x, y, x + width, y + height

    def cells(self) -> list[Cell]:
        return [(x, y) for x, y in (np.argwhere(self.mask)[:, ::-1] + self.corner).tolist()]

    def holds(self, cell: Cell) -> bool:
        left, top, right, bottom = self.box
        return left <= cell[0] < right and top <= cell[1] < bottom and bool(self.mask[cell[1] - top, cell[0] - left])

    def where(self, flags: Flags) -> "Area":
        return Area(self.corner, self.mask & flags)

    def without(self, other: "Area") -> "Area":
        at = self.corner[0] - other.corner[0], self.corner[1] - other.corner[1]
        return self.where(~window_of(other.mask, at, self.shape))

    def framed(self, margin: int) -> "Area":
        """The same cells, with room around them."""
        return Area((self.corner[0] - margin, self.corner[1] - margin), np.pad(self.mask, margin))

    def cropped(self) -> "Area":
        rows, columns = np.flatnonzero(self.mask.any(axis=1)), np.flatnonzero(self.mask.any(axis=0))
        if not len(rows):
            return Area(self.corner, self.mask[:1, :1])
        corner = self.corner[0] + int(columns[0]), self.corner[1] + int(rows[0])
        return Area(corner, self.mask[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1])


def line(start: Cell, end: Cell) -> list[Cell]:
    """Each cell shares a side with the next, so that a wall along it joins up."""
    (x, y), across, down = start, abs(end[0] - start[0]), abs(end[1] - start[1])
    cells = [start]
    while (x, y) != end:
        if (2 * abs(x - start[0]) + 1) * down < (2 * abs(y - start[1]) + 1) * across:
            x += 1 if end[0] > x else -1
        else:
            y += 1 if end[1] > y else -1
        cells.append((x, y))
    return cells
