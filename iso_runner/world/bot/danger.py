"""How much the bot dislikes each cell near the hero."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.model import Cell
from iso_runner.paths.finder import Pathfinder
from iso_runner.paths.grid import UNIT
from iso_runner.paths.search import Search
from iso_runner.paths.workspace import ZERO
from iso_runner.world.world import World
from iso_runner.world.zombies.state import TRAITS, Mood

SIGHT = 12  # cells; about what the window shows
_FAR = 99.0
_ROOM = 10  # rounds of blurring, which feel walls up to about four cells off


@dataclass(frozen=True)
class Threats:
    """The zombies on foot that are in sight."""

    seen: NDArray[Any]  # their rows
    awake: NDArray[np.int64]  # the indices of their cells
    resting: NDArray[np.int64]
    watching: NDArray[np.int64]  # those of the resting that have eyes

    @classmethod
    def around(cls, world: World) -> "Threats":
        (x, y), horde = world.hero.cell, world.zombies
        window = horde.holder[max(y - SIGHT, 0) : y + SIGHT + 1, max(x - SIGHT, 0) : x + SIGHT + 1]
        seen = horde.all[window[window > 0] - 1]
        cells, awake = seen["cell"].astype(np.int64), seen["mood"] >= Mood.TRACKING
        return cls(
            seen,
            cells[awake],
            cells[~awake],
            cells[~awake & (TRAITS["sight"][seen["kind"]] > 0) & (seen["mood"] != Mood.LURED)],
        )

    def __bool__(self) -> bool:
        return bool(len(self.seen))


class Danger:
    """Writes tolls into the bot's pathfinder, so that the cheapest route is also a wary one."""

    def __init__(self, finder: Pathfinder) -> None:
        self._finder = finder
        size = finder.cost.size
        self._of_hero, self._of_zombies = finder.fields(np.zeros((2, size), np.int64), np.zeros(size, np.uint8))
        self.cramped = _cramped(finder.cost > 0).ravel()
        self.hero_field = self._of_hero.cost_so_far
        self._watched = np.zeros(size, np.uint8)  # remembered, or the way round would be given up out of sight
        self.cells = np.zeros(0, np.int32)  # those near the hero, by index
        self.from_hero = self.from_zombies = self.from_resting = np.zeros(0)  # for each of them

    def survey(self, hero: Cell, threats: Threats, caution: float) -> None:
        toll = self._finder.toll.ravel()
        toll[self.cells] = self._watched[self.cells]
        _flood(self._of_hero, np.array([self._finder.index(hero)]))
        self.cells = self._of_hero.reached.copy()
        self.from_hero = self.steps_to(self.cells)
        self.from_zombies, self.from_resting = map(self._distances_from, (threats.awake, threats.resting))

        # Zombies walk at about half the hero's speed, so this is how near one will be when the hero gets there.
        gap = self.from_zombies - 0.4 * np.minimum(self.from_hero, 6)
        self._watched[self.cells[self.from_hero < 5]] = 0
        self._watched[self.cells[self._distances_from(threats.watching) < 7]] = 1
        toll[self.cells] = (
            2 * caution * np.clip(2.0 - gap, 0, 2) + (self.from_resting < 1.5) + self._watched[self.cells]
        )

    def steps_to(self, cells: NDArray[Any]) -> NDArray[np.float64]:
        """From the hero, with no heed of zombies."""
        return _distances(self._of_hero, cells)

    def refuge(self, lots: NDArray[np.float64], appeal: NDArray[np.float64]) -> Cell:
        """A cell that the hero reaches well before any zombie, and that leaves room to run on."""
        from_any = np.minimum(self.from_zombies, self.from_resting)
        lead = np.minimum(from_any - 0.55 * self.from_hero, 5)
        score = lead + 0.25 * np.minimum(from_any, 10) + appeal + lots - 9 * (self.from_hero < 3)
        return self._finder.cell(int(self.cells[score.argmax()]))

    def _distances_from(self, sources: NDArray[np.int64]) -> NDArray[np.float64]:
        if not len(sources):
            return np.full(len(self.cells), _FAR)
        _flood(self._of_zombies, sources)
        return _distances(self._of_zombies, self.cells)


def _cramped(free: NDArray[np.bool_]) -> NDArray[np.float32]:
    """For each cell, how little of the ground round it is free. Walls keep out what lies beyond them."""
    room: NDArray[Any] = free.astype(np.float32)
    for _ in range(_ROOM):
        around = np.pad(room, 1)
        room = free * (around[:-2, 1:-1] + around[2:, 1:-1] + around[1:-1, :-2] + around[1:-1, 2:] + room) / 5
    cramped: NDArray[np.float32] = np.square(1 - room, dtype=np.float32)
    return cramped


def _flood(search: Search, sources: NDArray[np.int64]) -> None:
    search.start(sources)
    search.spread(limit=(SIGHT + 5) * UNIT)


def _distances(search: Search, cells: NDArray[Any]) -> NDArray[np.float64]:
    distances: NDArray[np.float64] = np.minimum((search.cost_so_far[cells] - ZERO) / UNIT, _FAR)
    return distances
