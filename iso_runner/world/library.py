"""The levels of one game, by names that stay true when its folder moves to another machine."""

import hashlib
import json
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from iso_runner.level.load import load_level
from iso_runner.level.locate import path_of, portable_name
from iso_runner.level.model import Level
from iso_runner.turns import TURNS

_READER = ThreadPoolExecutor(1, "levels")


def identity(level: Level) -> str:
    """Changes with all that the rules read, and with nothing that is only seen."""
    facts = (
        (level.cost.shape, level.start, level.lives, level.decoys, level.par),
        [(spawn.kind, spawn.count, spawn.patrol, len(spawn.area)) for spawn in level.spawns],
        [(sorted(portal.cells), portal.to.name.casefold(), portal.at) for portal in level.portals],
        [(sorted(way.cells), way.coins) for way in level.exits],
        [(sorted(pickup.cells), pickup.role, pickup.color) for pickup in level.pickups],
        [(door.cell, door.color) for door in level.doors],
        sorted(level.places.items()),
    )
    digest = hashlib.sha256(json.dumps(facts, default=int).encode())
    for array in (level.cost, level.opaque, *(spawn.area.astype("<i4") for spawn in level.spawns)):
        digest.update(array.tobytes())
    return digest.hexdigest()[:16]


class Library:
    def __init__(self, first: Level, *others: Level) -> None:
        self.first = first
        self._first_name = portable_name(first.path, first.path.parent)
        self._levels = {level.path: level for level in (first, *others)}
        self._reading: dict[Path, Future[Level]] = {}

    def call_first(self, name: str) -> None:
        self._first_name = name

    def name(self, path: Path) -> str:
        return self._first_name if path == self.first.path else portable_name(path, self.first.path.parent)

    def path(self, name: str) -> Path:
        return self.first.path if name == self._first_name else path_of(name, self.first.path.parent)

    def get(self, path: Path) -> Level:
        if path not in self._levels:
            with TURNS.waiting():
                self._levels[path] = self._reading.pop(path).result() if path in self._reading else load_level(path)
        return self._levels[path]

    def read_ahead(self, level: Level) -> None:
        """Starts to read where a level's portals lead, so that a crossing does not wait for the disk."""
        for path in {portal.to for portal in level.portals} - self._levels.keys() - self._reading.keys():
            self._reading[path] = _READER.submit(load_level, path)

    @property
    def is_reading(self) -> bool:
        return not all(future.done() for future in self._reading.values())

    def in_hand(self) -> list[Level]:
        ready = [future.result() for future in self._reading.values() if future.done() and not future.exception()]
        return [*self._levels.values(), *ready]
