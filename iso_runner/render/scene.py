"""A level's scenery, ready to draw: ground below, uprights to sort with the actors, and overhead layers above."""

from collections.abc import Callable, Hashable

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.model import Level
from iso_runner.level.scenery import Depth
from iso_runner.render.atlas import Atlas
from iso_runner.render.pages import Pages
from iso_runner.render.quads import Box, QuadBatch, Quads, touching
from iso_runner.render.tiles import Placed, Tiles

VOID = (22, 30, 40)

Found = tuple[Quads, NDArray[np.complex64]]  # pieces, and the anchor of each as x + iy


class Nearby:
    """Remembers what is placed around the view, and looks again only when the view leaves that or `version` changes."""

    def __init__(self, tiles: Tiles, find: Callable[[Box], Placed]) -> None:
        self._tiles, self._find = tiles, find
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
        quads = self._tiles.quads(placed)
        shown = touching(quads, view)
        return quads[shown], placed.pixels.view(np.complex64)[shown, 0]


class Scene:
    def __init__(self, level: Level, tiles: Tiles, atlas: Atlas, batch: QuadBatch) -> None:
        self.level, self.tiles = level, tiles
        self.background = (*(level.scenery.background or VOID), 255)
        self.ground = Pages(batch, atlas, tiles, Depth.GROUND, self.background)
        self.uprights = Nearby(tiles, lambda box: tiles.scenery(Depth.UPRIGHT, box))
        self.overhead = Pages(batch, atlas, tiles, Depth.OVERHEAD, (0, 0, 0, 0))

    def change(self, level: Level, cells: Box) -> None:
        self.level = level
        self.tiles.adopt(level)
        self.ground.spoil(self.tiles.around(cells, Depth.GROUND))
        self.overhead.spoil(self.tiles.around(cells, Depth.OVERHEAD))
        self.uprights.forget()
