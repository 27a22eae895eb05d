"""How a map's own cells, of any orientation, lie on the level's square lattice."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.projection import Projection
from iso_runner.tiled.cells import Cells
from iso_runner.tiled.maps import TiledMap
from iso_runner.tiled.tilesets import Box
from iso_runner.tiled.writing import CHUNK

Whole = TypeVar("Whole", int, NDArray[np.int64])
Rectangle = tuple[float, float, float, float]  # left, top, right, bottom in map pixels


@dataclass(frozen=True)
class Lattice:
    """Converts between the lattice and the coordinates that Tiled shows."""

    extent: Box  # the map's cells, in Tiled's coordinates
    stagger: str = ""  # "x" or "y" on a staggered map
    stagger_even: bool = False

    @classmethod
    def of(cls, tiled: TiledMap) -> "Lattice":
        stagger = ("x" if tiled.stagger_x else "y") if tiled.orientation == "staggered" else ""
        return cls(tiled.extent, stagger, tiled.stagger_even)

    @property
    def shape(self) -> tuple[int, int]:
        left, top, right, bottom = self.span
        return bottom - top, right - left

    def from_tiled(self, cell: tuple[int, int]) -> tuple[int, int]:
        (x, y), (left, top, _, _) = self._unstagger(*cell), self.span
        return x - left, y - top

    def to_tiled(self, cell: tuple[int, int]) -> tuple[int, int]:
        left, top, _, _ = self.span
        x, y = cell[0] + left, cell[1] + top
        if not self.stagger:
            return x, y
        across, down = x - y + self.stagger_even, x + y
        return (across, down // 2) if self.stagger == "x" else (across // 2, down)

    def spread(self, cells: Cells) -> NDArray[np.unsignedinteger]:
        """A layer's index on the lattice. What lies outside the map is left out."""
        box = cells.box
        left, top = max(box[0], self.extent[0]), max(box[1], self.extent[1])
        right, bottom = max(left, min(box[2], self.extent[2])), max(top, min(box[3], self.extent[3]))
        inside = cells.index[top - box[1] : bottom - box[1], left - box[0] : right - box[0]]
        spread = np.zeros(self.shape, inside.dtype)
        if self.stagger:
            xs, ys = self._unstagger(np.arange(left, right)[None, :], np.arange(top, bottom)[:, None])
            spread[ys - self.span[1], xs - self.span[0]] = inside
        else:
            x, y = self.from_tiled((left, top))
            spread[y : y + bottom - top, x : x + right - left] = inside
        return spread

    def gather(self, values: NDArray[np.uint32]) -> NDArray[np.uint32]:
        """The way back: from an array over the lattice to one over `extent`."""
        if not self.stagger:
            return values
        left, top, right, bottom = self.extent
        xs, ys = self._unstagger(np.arange(left, right)[None, :], np.arange(top, bottom)[:, None])
        return values[ys - self.span[1], xs - self.span[0]]

    def on_map(self) -> NDArray[np.bool_]:
        """False on the padding around a staggered map."""
        left, top, right, bottom = self.extent
        return self.spread(Cells([0, 1], np.ones((bottom - top, right - left), np.uint8), (left, top))) > 0

    def _unstagger(self, x: Whole, y: Whole) -> tuple[Whole, Whole]:
        if not self.stagger:
            return x, y
        even = int(self.stagger_even)
        # In half cells on screen, from where the two diagonal axes follow.
        across, down = (x, 2 * y + (x + even) % 2) if self.stagger == "x" else (2 * x + (y + even) % 2, y)
        return (down + across - even) // 2, (down - across + even) // 2

    @cached_property
    def span(self) -> Box:
        """The map's cells along the lattice's axes, before they are moved to start at (0, 0)."""
        if not self.stagger:
            return self.extent
        left, top, right, bottom = self.extent
        corners = [self._unstagger(x, y) for x in (left, right - 1) for y in (top, bottom - 1)]
        xs, ys = zip(*corners, strict=True)
        return min(xs), min(ys), max(xs) + 1, max(ys) + 1


def grid_projection(tiled: TiledMap, lattice: Lattice) -> Projection:
    """The grid that Tiled draws, before any layer's offset or the floor's height."""
    width, height = tiled.tile_size
    if tiled.orientation == "staggered":
        width, height = max(2, width // 2 * 2), max(2, height // 2 * 2)  # as Tiled rounds them
        zero = Projection(width, height, True, ((lattice.stagger_even + 1) * width / 2, 0))
    elif tiled.orientation == "isometric":
        zero = Projection(width, height, True, (tiled.size[1] * width // 2, 0))
    else:
        zero = Projection(width, height, False)
    left, top, _, _ = lattice.span
    return Projection(width, height, zero.isometric, zero.to_pixels(float(left), float(top)))


def canvas_of(tiled: TiledMap, lattice: Lattice, grid: Projection) -> Rectangle:
    """The map's own rectangle in Tiled."""
    left, top, right, bottom = lattice.extent
    if tiled.infinite:
        left, top = left // CHUNK * CHUNK, top // CHUNK * CHUNK
        right, bottom = -(-right // CHUNK) * CHUNK, -(-bottom // CHUNK) * CHUNK
    # On a staggered map the cell next to a corner may stick out farther than the corner does.
    columns = {left, min(left + 1, right - 1), max(left, right - 2), right - 1}
    rows = {top, min(top + 1, bottom - 1), max(top, bottom - 2), bottom - 1}
    centres = np.array([lattice.from_tiled((x, y)) for x in columns for y in rows]) + 0.5
    xs, ys = grid.to_pixels(centres[:, 0], centres[:, 1])
    half_width, half_height = grid.tile_width / 2, grid.tile_height / 2
    return (
        float(xs.min() - half_width),
        float(ys.min() - half_height),
        float(xs.max() + half_width),
        float(ys.max() + half_height),
    )
