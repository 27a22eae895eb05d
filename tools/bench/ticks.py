"""`World.step` with a crowd."""

import time
from pathlib import Path
from typing import NamedTuple

import numpy as np

from iso_runner import World, load_level
from iso_runner.paths.grid import CELL
from tools.bench.levels import Wanderer

TICKS = 3000


class Ticks(NamedTuple):
    mean: float
    rare: float  # 99.9% of ticks are quicker
    note: str


def time_ticks(level: Path, ticks: int = TICKS) -> Ticks:
    world = World(load_level(level), seed=1)
    hero, seconds, moving = Wanderer(world), [], []
    for _ in range(ticks):
        commands, start = hero.commands(), time.perf_counter()
        world.step(*commands)
        seconds.append(time.perf_counter() - start)
        if world.tick % 30 == 0:
            zombies = world.zombies.all
            moving.append(np.count_nonzero(zombies["cell"] != zombies["left"]))
    walked = world.zombies.all["walked"]
    if len({*map(tuple, world.zombies.cells.tolist())}) != len(walked):
        raise AssertionError("two zombies hold one cell")
    note = (
        f"; {np.mean(moving):,.0f} moving at a time and {np.count_nonzero(walked):,} in all; "
        f"the hero ran {world.hero.body.walked // CELL} cells"
    )
    return Ticks(float(np.mean(seconds)), float(np.quantile(seconds, 0.999)), note)
