"""The one mapping between cells and pixels."""

from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Number = TypeVar("Number", float, NDArray[np.float64])


@dataclass(frozen=True)
class Projection:
    """Maps points of the lattice to map pixels, which are Tiled's: y points down.

    Cell (x, y) spans x to x + 1 and y to y + 1, so its centre is (x + 0.5, y + 0.5). Points lie on the floor that
    actors stand on. Both methods take numbers or arrays.
    """

    tile_width: float
    tile_height: float
    isometric: bool  # False is top-down. A staggered map is isometric
    origin: tuple[float, float] = (0.0, 0.0)  # the pixel of the lattice's point (0, 0)

    def to_pixels(self, x: Number, y: Number) -> tuple[Number, Number]:
        if self.isometric:
            x, y = (x - y) / 2, (x + y) / 2
        return x * self.tile_width + self.origin[0], y * self.tile_height + self.origin[1]

    def to_cells(self, x: Number, y: Number) -> tuple[Number, Number]:
        x, y = (x - self.origin[0]) / self.tile_width, (y - self.origin[1]) / self.tile_height
        return (y + x, y - x) if self.isometric else (x, y)

    @property
    def stock_scale(self) -> float:
        """How much to scale the stock art, made for a 128×64 isometric grid, to suit this one."""
        return self.tile_width / (128 if self.isometric else 72)

    @property
    def circle(self) -> tuple[float, float]:
        """The width and height in pixels of a circle on the floor that is one cell across."""
        squeeze = 2**-0.5 if self.isometric else 1.0
        return self.tile_width * squeeze, self.tile_height * squeeze
