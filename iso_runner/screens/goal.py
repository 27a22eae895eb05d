"""Puts into words what the hero should do next on this level."""

import math
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from iso_runner.level.load import read_title
from iso_runner.level.model import Cell, Portal, Thing
from iso_runner.world.world import World

_title = lru_cache(64)(read_title)


class Goal(NamedTuple):
    text: str = ""
    cell: Cell | None = None


def current_goal(world: World) -> Goal:
    stage, level, (x, y) = world.stage, world.level, world.hero.cell
    regions = stage.finder.regions(stage.doors.locked)

    def nearest(things: list[Thing]) -> Thing | None:
        within_reach = [each for each in things if any(regions[b, a] == regions[y, x] for a, b in each.cells)]
        return min(within_reach, key=lambda thing: math.dist(thing.cell, (x, y)), default=None)

    left = [level.pickups[index] for index in stage.pickups]
    keys = [pickup for pickup in left if pickup.role == "key" and pickup.color not in world.progress.keys]
    for key in keys:
        if key is nearest([*keys]):
            return Goal(" ".join(f"Find the {key.color[:12]} key".split()), key.cell)
    for way in level.exits:
        if way is nearest([*level.exits]):
            if short := stage.coins_short(way, world.coins):
                coin = nearest([pickup for pickup in left if pickup.role == "coin"])
                return Goal(f"Collect {short} more coin{'s' * (short > 1)}", coin.cell if coin else None)
            return Goal("Reach the exit", way.cell)

    def is_done(path: Path) -> bool:
        visit = world.progress.visits.get(world.library.name(path))
        return visit is not None and visit.finished

    portals = [portal for portal in level.portals if not portal.is_secret]
    forward = [portal for portal in portals if not world.leads_back(portal)]
    onward = [portal for portal in forward if not is_done(portal.to)]
    portal = nearest([*onward]) or nearest([*forward]) or nearest([*portals])
    return Goal(f"Get to {_title(portal.to)}", portal.cell) if isinstance(portal, Portal) else Goal()
