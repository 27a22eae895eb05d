"""What the hero can get to, through portals and with the keys found on the way."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.model import Cell, Level, Portal, Thing
from iso_runner.paths.regions import label_regions


class Reach:
    """Grows from a start until no new key or portal is found. Zombies are no obstacle."""

    def __init__(self, levels: Mapping[Path, Level], exits: Mapping[tuple[Path, Portal], Level], first: Level) -> None:
        """`exits` gives the level behind each portal that works."""
        self._levels, self._exits = levels, exits
        self._arrivals: dict[Path, set[Cell]] = {first.path: {first.start}}
        self._regions: dict[Path, tuple[frozenset[Cell], NDArray[np.int32]]] = {}
        self._entered: dict[Path, set[int]] = {}
        self.keys = {""}  # a door without a colour needs none
        self._grow()

    def reaches(self, level: Level, thing: Thing) -> bool:
        if level.path not in self._entered:
            return False
        labels = self._regions[level.path][1]
        return any(labels[y, x] in self._entered[level.path] for x, y in thing.cells)

    def cells(self, level: Level) -> NDArray[np.bool_]:
        """[y, x], where the hero can stand on a level that was visited."""
        labels = self._regions[level.path][1]
        entered = np.zeros(labels.max() + 1, np.bool_)
        entered[list(self._entered[level.path])] = True
        return entered[labels]

    def coins(self) -> int:
        pickups = ((level, pickup) for level in self._levels.values() for pickup in level.pickups)
        return sum(pickup.role == "coin" and self.reaches(level, pickup) for level, pickup in pickups)

    def skip_to(self, level: Level, cell: Cell) -> None:
        """Goes on as if the hero had got there, so that one blocked way is not blamed for all that lies beyond."""
        self._arrivals.setdefault(level.path, set()).add(cell)
        self._grow()

    def has_visited(self, level: Level) -> bool:
        return level.path in self._arrivals

    def _grow(self) -> None:
        before = None
        while before != (progress := (len(self.keys), sum(map(len, self._arrivals.values())))):
            before = progress
            for path in list(self._arrivals):
                self._explore(self._levels[path])

    def _explore(self, level: Level) -> None:
        locked = frozenset(door.cell for door in level.doors if door.color not in self.keys)
        if level.path not in self._regions or self._regions[level.path][0] != locked:
            self._regions[level.path] = locked, regions_of(level, locked)
        labels = self._regions[level.path][1]
        self._entered[level.path] = {int(labels[y, x]) for x, y in self._arrivals[level.path]} - {0}
        self.keys |= {key.color for key in level.pickups if key.role == "key" and self.reaches(level, key)}
        for portal in level.portals:
            if (beyond := self._exits.get((level.path, portal))) and self.reaches(level, portal):
                self._arrivals.setdefault(beyond.path, set()).add(beyond.arrival(portal, level.path))


def regions_of(level: Level, locked: Iterable[Cell] = ()) -> NDArray[np.int32]:
    """Labels the regions, with the doors on those cells as walls."""
    free = level.cost > 0
    for x, y in locked:
        free[y, x] = False
    return label_regions(free)
