"""Quads for what is drawn on the floor or over heads to explain the game: cells, routes, rings and icons."""

from functools import partial

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageOps

from iso_runner.folders import resource
from iso_runner.level.projection import Projection
from iso_runner.render import shapes
from iso_runner.render.atlas import Atlas
from iso_runner.render.quads import ACROSS, CORNER, DOWN, NO_QUADS, Quads, stamps

Points = NDArray[np.float64]  # (n, 2) on the lattice

OUTLINE = (0.08, 0.1, 0.2, 0.55)
_DOT_GAP = 0.5  # cells
_MOST_DOTS = 160


def resource_picture(name: str, size: tuple[int, int]) -> Image.Image:
    """As large as fits in `size`, and centred there."""
    with Image.open(resource(name)) as image:
        return ImageOps.pad(image.convert("RGBA"), size, Image.Resampling.LANCZOS)


class Marks:
    def __init__(self, atlas: Atlas, projection: Projection) -> None:
        self._atlas, self._projection = atlas, projection

    def pixels(self, points: ArrayLike) -> Points:
        x, y = np.asarray(points, np.float64).reshape(-1, 2).T
        return np.column_stack(self._projection.to_pixels(x, y))

    def round(self, shape: str, points: ArrayLike, across: ArrayLike, tint: ArrayLike) -> Quads:
        """A disc, ring or glow of `shapes` lying on the floor, this many cells across."""
        (x, y), (width, height) = self.pixels(points).T, self._projection.circle
        region = self._atlas.region(shape, getattr(shapes, shape))
        return stamps(region, x, y, np.multiply(across, width), np.multiply(across, height), tint)

    def cells(self, shape: str, cells: ArrayLike, tint: ArrayLike) -> Quads:
        """A square or frame of `shapes` on each cell."""
        corners, (origin, along_x, along_y) = self.pixels(cells), self.pixels([(0, 0), (1, 0), (0, 1)])
        quads = stamps(self._atlas.region(shape, getattr(shapes, shape)), corners[:, 0], corners[:, 1], 0, 0, tint)
        quads[:, CORNER], quads[:, ACROSS], quads[:, DOWN] = corners, along_x - origin, along_y - origin
        return quads

    def route(self, points: Points, tint: ArrayLike) -> Quads:
        """Dots that are spaced from the far end, so that they lie still while the hero eats them up."""
        way = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(points, axis=0).T))])
        stops = np.arange(way[-1] % _DOT_GAP, way[-1] - _DOT_GAP * 1.5, _DOT_GAP)[:_MOST_DOTS]
        if not len(stops):
            return NO_QUADS
        dots = np.column_stack([np.interp(stops, way, points[:, axis]) for axis in (0, 1)])
        return np.concatenate([self.round("disc", dots, 0.27, OUTLINE), self.round("disc", dots, 0.18, tint)])

    def icons(self, name: str, pixels: Points, side: float, tint: ArrayLike = 1) -> Quads:
        """Upright, centred on map pixels. `side` is in pixels of the stock art."""
        side *= self._projection.stock_scale
        return stamps(
            self._atlas.region(("icon", name), partial(resource_picture, f"icons/{name}.png", (48, 48))),
            pixels[:, 0],
            pixels[:, 1],
            side,
            side,
            tint,
        )

    def motes(self, pixels: Points, side: float, tint: ArrayLike, shape: str = "disc") -> Quads:
        side *= self._projection.stock_scale
        return stamps(self._atlas.region(shape, getattr(shapes, shape)), pixels[:, 0], pixels[:, 1], side, side, tint)

    def lifted(self, points: ArrayLike, height: ArrayLike) -> Points:
        """Map pixels above points of the floor. `height` is in pixels of the stock art."""
        pixels = self.pixels(points)
        pixels[:, 1] -= np.multiply(height, self._projection.stock_scale)
        return pixels
