"""Finds places at a walking distance from the hero, with work that does not grow with the level."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from iso_runner.paths.grid import UNIT
from iso_runner.paths.workspace import ZERO

if TYPE_CHECKING:
    from iso_runner.world.world import World


class Surroundings:
    def __init__(self, world: "World") -> None:
        self._world, finder = world, world.stage.finder
        (self._search,) = finder.fields(np.zeros((1, finder.cost.size), np.int64), finder.grid.toll)

    def rim(self, reach: int) -> NDArray[np.int64]:
        """The outer quarter of the cells within `reach`, by index. On a small level, those are its far parts."""
        search, world = self._search, self._world
        search.start(np.array([world.stage.finder.index(world.hero.cell)]))
        search.spread(limit=reach * UNIT)
        cells = search.reached.astype(np.int64)
        way = search.cost_so_far[cells] - ZERO
        return cells[way >= min(way.max(), reach * UNIT) * 3 // 4]
