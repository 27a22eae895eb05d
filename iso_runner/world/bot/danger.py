"""How much the bot dislikes each cell near the hero."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.model import Cell
from iso_runner.paths.finder import Pathfinder
from iso_runner.paths.grid import UNIT
from iso_runner.paths.search import ZERO
from iso_runner.world.world import World
from iso_runner.world.zombies.state import KINDS, Mood

SIGHT = 12  # cells; about what the window shows
_FAR = 99.0


@dataclass(frozen=True)
class Threats:
    """The zombies on foot that are in sight, by the index of their cells."""

    awake: NDArray[np.int64]
    resting: NDArray[np.int64]
    fast: NDArray[np.int64]  # those of the awake that outrun a walk
    listeners: bool

    @classmethod
    def around(cls, world: World) -> "Threats":
        (x, y), horde = world.hero.cell, world.zombies
        window = horde.holder[max(y - SIGHT, 0) : y + SIGHT + 1, max(x - SIGHT, 0) : x + SIGHT + 1]
        near = horde.all[window[window > 0] - 1]
        kinds, cells, awake = KINDS[near["kind"]], near["cell"].astype(np.int64), near["mood"] >= Mood.TRACKING
        fast = awake & (kinds["lunges"] > 0) & (near["rested"] <= horde.tick)
        return cls(cells[awake], cells[~awake], cells[fast], bool((kinds["hearing"][~awake] > 100).any()))

    def __bool__(self) -> bool:
        return bool(len(self.awake) + len(self.resting))


class Danger:
    """Writes tolls into the bot's pathfinder, so that the cheapest route is also a wary one."""

    def __init__(self, finder: Pathfinder) -> None:
        self._finder = finder
        self._search = finder.fields(np.zeros((1, finder.cost.size), np.int64), np.zeros(finder.cost.size, np.uint8))[0]
        self.cells = np.zeros(0, np.int32)  # those near the hero, by index
        self.from_hero = self.from_zombies = np.zeros(0)  # for each of them
        self.nearest = self.nearest_fast = _FAR

    def survey(self, hero: Cell, threats: Threats, caution: float) -> None:
        toll = self._finder.grid.toll
        toll[self.cells] = 0
        self._flood(np.array([self._finder.index(hero)]))
        self.cells = self._search.reached.copy()
        self.from_hero = self._distances()
        self.from_zombies, from_resting, from_fast = (
            self._distances_from(cells) for cells in (threats.awake, threats.resting, threats.fast)
        )
        self.nearest, self.nearest_fast = float(self.from_zombies[0]), float(from_fast[0])

        # Zombies walk at about half the hero's speed, so this is how near one will be when the hero gets there.
        gap = self.from_zombies - 0.4 * np.minimum(self.from_hero, 6)
        price = caution * 3 * np.clip(2.6 - gap, 0, 3) + 5 * (from_resting < 1.5) + (from_resting < 4)
        price += 30 * (np.minimum(self.from_zombies, from_resting) == 0)
        toll[self.cells] = np.minimum(price, 100)

    def refuge(self, lots: NDArray[np.float64], appeal: NDArray[np.float64]) -> Cell:
        """A cell that the hero reaches well before any zombie, and that leaves room to run on."""
        lead = np.minimum(self.from_zombies - 0.55 * self.from_hero, 5)
        score = lead + 0.25 * np.minimum(self.from_zombies, 10) + appeal + lots - 9 * (self.from_hero < 3)
        return self._finder.cell(int(self.cells[score.argmax()]))

    def _flood(self, sources: NDArray[np.int64]) -> None:
        self._search.start(sources)
        self._search.spread(limit=(SIGHT + 2) * UNIT)

    def _distances(self) -> NDArray[np.float64]:
        return np.minimum((self._search.cost_so_far[self.cells] - ZERO) / UNIT, _FAR)

    def _distances_from(self, sources: NDArray[np.int64]) -> NDArray[np.float64]:
        if not len(sources):
            return np.full(len(self.cells), _FAR)
        self._flood(sources)
        return self._distances()
