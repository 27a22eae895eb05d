"""The levels that the benchmarks play, and a hero who keeps running."""

import random
from pathlib import Path

import numpy as np

from iso_runner import MoveTo, World
from iso_runner.level.generate.draft import Placed, draft, save
from iso_runner.world.commands import Command


def town(folder: Path, side: int, zombies: int, extras: tuple[Placed, ...] = ()) -> Path:
    """Short walls in every direction, a sealed room in the far corner, and zombies scattered over all of it."""
    dice, walls = np.random.default_rng(side), np.zeros((side, side), bool)
    y, x = dice.integers(0, side, (2, side * side // 40))
    across = dice.random(len(x)) < 0.5
    for step in range(4):
        walls[(y + step * ~across) % side, (x + step * across) % side] = True
    walls[:12, :12] = walls[side // 2 - 6 : side // 2 + 6, side // 2 - 6 : side // 2 + 6] = False
    walls[-9, -9:] = walls[-9:, -9] = True
    objects = [
        Placed("hero", (side // 2, side // 2)),
        Placed("zombie", (0, 0), {"count": zombies}, (side, side)),
        *extras,
    ]
    path = folder / f"town-{side}-{zombies}-{len(extras)}.tmx"
    if not path.exists():
        save(draft(walls, properties={"lives": 999}, objects=objects), path)
    return path


class Wanderer:
    """Clicks somewhere within a screen or so, again whenever the hero arrives or is held up."""

    def __init__(self, world: World) -> None:
        self._world, self._dice = world, random.Random(1)
        self._walked = -1

    def commands(self) -> list[Command]:
        hero = self._world.hero
        if self._world.tick % 10:
            return []
        moved, self._walked = hero.body.walked - self._walked, hero.body.walked
        if hero.goal and moved > 100:
            return []
        return [MoveTo((hero.cell[0] + self._dice.randint(-14, 14), hero.cell[1] + self._dice.randint(-14, 14)))]
