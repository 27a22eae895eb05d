"""A level's scenery, ready to draw: ground below, uprights to sort with the actors, and overhead layers above."""

from collections.abc import Callable, Hashable

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.model import Level
from iso_runner.level.scenery import Depth
from iso_runner.render.atlas import Atlas
from iso_runner.render.floor import Floor
from iso_runner.render.pages import Colour, Pages, Paper
from iso_runner.render.quads import Box, QuadBatch, Quads, touching
from iso_runner.render.tiles import Placed, Tiles

VOID = (22, 30, 40)

Found = tuple[Quads, NDArray[np.complex64]]  # pieces, and the anchor of each as x + iy


class Nearby:
    """Remembers what is placed around the view, and looks again only when the view leaves that or `version` changes."""

    def __init__(self, tiles: Tiles, find: Callable[[Box], Placed], staggered: bool = False) -> None:
        self._quads, self._find = tiles.staggered if staggered else tiles.quads, find
        self._known: tuple[Box, Hashable, Placed] | None = None

    def forget(self) -> None:
        self._known = None

    def quads(self, view: Box, version: Hashable = None) -> Quads:
        return self.find(view, version)[0]

    def find(self, view: Box, version: Hashable = None) -> Found:
        box, known_version, placed = self._known or (view, None, None)
        inside = box.holds(*view[:2]) and box.holds(*view[2:]) and box.width < 2 * view.width
        if placed is None or not inside or version != known_version:
            box = view.grown(view.width / 5)
            placed = self._find(box)
            self._known = (box, version, placed)
        quads = self._quads(placed)
        shown = touching(quads, view)
        return quads[shown], placed.pixels.view(np.complex64)[shown, 0]


class Ground:
    """Pages under a floor, and over both the few decals that move, which would have their pages painted forever."""

    def __init__(self, pages: Pages, blank: Colour, tiles: Tiles, atlas: Atlas, batch: QuadBatch, floor: Floor) -> None:
        self.pages, self._blank, self._atlas, self._batch, self._floor = pages, blank, atlas, batch, floor
        self.decals = Nearby(tiles, tiles.restless)

    def draw(self, view: Box, scale: float) -> None:
        """Fills the window."""
        self._floor.draw(self.pages, self._blank, view, scale)
        self._batch.draw(self.decals.quads(view), self._atlas.texture, view)


class Scene:
    def __init__(self, level: Level, tiles: Tiles, atlas: Atlas, batch: QuadBatch, paper: Paper, floor: Floor) -> None:
        self.level, self.tiles = level, tiles
        blank = (*(level.scenery.background or VOID), 255)
        self.ground = Ground(Pages(batch, atlas, paper, tiles, Depth.GROUND, blank), blank, tiles, atlas, batch, floor)
        self.uprights = Nearby(tiles, lambda box: tiles.scenery(Depth.UPRIGHT, box))
        self.overhead = Pages(batch, atlas, paper, tiles, Depth.OVERHEAD, (0, 0, 0, 0))

    def change(self, level: Level) -> None:
        self.level = level
        self.tiles.adopt(level)
        self.uprights.forget()
        self.ground.decals.forget()

    def give_back_pages(self) -> None:
        self.ground.pages.give_back()
        self.overhead.give_back()

    def spoil(self, boxes: NDArray[np.floating]) -> None:
        """Has flat scenery painted again in these rectangles (n, 4) of map pixels."""
        self.ground.pages.spoil(boxes)
        self.overhead.spoil(boxes)

    def slide(self, dx: int, dy: int) -> None:
        """All the scenery has moved by this many cells."""
        (x, y), (moved_x, moved_y) = (self.level.projection.to_pixels(*cell) for cell in ((0.0, 0.0), (dx, dy)))
        self.ground.pages.slide(moved_x - x, moved_y - y)
        self.overhead.slide(moved_x - x, moved_y - y)
