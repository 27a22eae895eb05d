"""What to go for next: the exit, or the keys and coins that it takes, on this level or beyond a portal."""

import math
from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from iso_runner.errors import InputError
from iso_runner.level.model import Cell, Exit, Level, Pickup, Portal, Thing
from iso_runner.level.reach import regions_of
from iso_runner.world.checkpoint import Visit
from iso_runner.world.world import World


class UnwinnableError(Exception):
    """No errand is left that could lead to a win."""


@dataclass(frozen=True)
class _Area:
    """A part of a level that can be walked without a portal."""

    level: Level
    entry: Cell
    things: list[Thing]  # that can be reached in it, and are still there
    first_hop: Portal | None  # the portal that leads towards it from where the search began


class Errands:
    def __init__(self, world: World, every_coin: bool = False) -> None:
        """With `every_coin`, a level is not left while a coin on it can be reached."""
        self._world, self._every_coin = world, every_coin
        self._names: dict[Path, str] = {}
        self._regions: dict[tuple[Path, frozenset[Cell]], NDArray[np.int32]] = {}

    def choices(self) -> list[Thing]:
        """Things on the hero's level, any of which is worth going to. Secret portals are a last resort.

        Raises UnwinnableError.
        """
        try:
            return self._choices(secrets=False)
        except UnwinnableError:
            return self._choices(secrets=True)

    def _choices(self, secrets: bool) -> list[Thing]:
        world = self._world
        areas = list(self._areas(world.level, world.hero.cell, world.progress.keys, secrets))
        pickups = [thing for thing in areas[0].things if isinstance(thing, Pickup)]
        if self._every_coin and any(pickup.role == "coin" for pickup in pickups):
            return [pickup for pickup in pickups if pickup.role in ("coin", "key")]
        exits = [(area, way) for area in areas for way in area.things if isinstance(way, Exit)]
        ready = {way for area, way in exits if not self._is_short(area.level, way)}
        # Looking past locked doors too, because there may be no way back to the coins once the exit is in reach.
        beyond = (way for area in self._areas(world.level, world.hero.cell, None) for way in area.things)
        counted = any(isinstance(way, Exit) and way.coins != "all" and way.coins > world.coins for way in beyond)

        def wanted(area: _Area, thing: Thing) -> bool:
            if not isinstance(thing, Pickup):
                return thing in ready
            if thing.role == "key":
                return not ready and thing.color not in world.progress.keys
            return not ready and thing.role == "coin" and (counted or any(way.coins for way in area.level.exits))

        for area in areas:  # the fewest portals away first
            found = [thing for thing in area.things if wanted(area, thing)]
            if found and self._leads_to_exit(area):
                return [area.first_hop] if area.first_hop else found
        raise UnwinnableError("the exit asks for coins that cannot be reached" if exits else "no exit can be reached")

    def _is_short(self, level: Level, way: Exit) -> bool:
        if way.coins == "all":
            return any(pickup.role == "coin" for pickup in self._left_on(level))
        return way.coins > self._world.coins

    def _leads_to_exit(self, area: _Area) -> bool:
        """A one-way portal can lead to a dead end, or to a door whose key was left behind."""
        keys = set(self._world.progress.keys)
        while True:
            things = [thing for each in self._areas(area.level, area.entry, keys) for thing in each.things]
            found = {thing.color for thing in things if isinstance(thing, Pickup) and thing.role == "key"}
            if (has_exit := any(isinstance(thing, Exit) for thing in things)) or found <= keys:
                return has_exit
            keys |= found

    def _visit(self, level: Level) -> Visit:
        if level.path not in self._names:
            self._names[level.path] = self._world.library.name(level.path)
        return self._world.progress.visits.get(self._names[level.path], Visit())

    def _left_on(self, level: Level) -> list[Pickup]:
        taken = set(self._visit(level).taken)
        return [pickup for pickup in level.pickups if (pickup.role, pickup.cell) not in taken]

    def _areas(self, level: Level, cell: Cell, keys: Collection[str] | None, secrets: bool = True) -> Iterator[_Area]:
        """Breadth first through the portals. With `keys` None, every door opens."""
        frontier: deque[tuple[Level, Cell, Portal | None]] = deque([(level, cell, None)])
        seen = set()
        while frontier:
            level, (x, y), first_hop = frontier.popleft()
            regions = self._regions_of(level, keys, (x, y))
            if (level.path, regions[y, x]) in seen:
                continue
            seen.add((level.path, regions[y, x]))
            things = (*level.exits, *level.portals, *self._left_on(level))
            reachable = [thing for thing in things if any(regions[b, a] == regions[y, x] for a, b in thing.cells)]
            yield _Area(level, (x, y), reachable, first_hop)
            portals = (thing for thing in reachable if isinstance(thing, Portal))
            for portal in sorted(portals, key=lambda way: -math.dist(way.cell, level.start)):  # on before back
                if not secrets and portal.is_secret:
                    continue
                try:
                    beyond = self._world.library.get(portal.to)
                except InputError:
                    continue
                frontier.append((beyond, beyond.arrival(portal, level.path), first_hop or portal))

    def _regions_of(self, level: Level, keys: Collection[str] | None, here: Cell) -> NDArray[np.int32]:
        locked = frozenset(
            door.cell for door in level.doors if keys is not None and door.color and door.color not in keys
        )
        locked -= {here, *self._visit(level).broken}
        if (level.path, locked) not in self._regions:
            self._regions[level.path, locked] = regions_of(level, locked)
        return self._regions[level.path, locked]
