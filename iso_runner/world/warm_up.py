"""Compiles every kernel before play, so that no frame waits for the compiler."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from iso_runner.level.generate.maze import carve_maze
from iso_runner.level.model import Level, Spawn
from iso_runner.level.projection import Projection
from iso_runner.level.scenery import Scenery
from iso_runner.paths.finder import Pathfinder
from iso_runner.world.commands import MoveTo
from iso_runner.world.world import World


def warm_up(report: Callable[[float], None] = lambda share: None) -> None:
    """Plays a moment of a tiny level, and reports the share of the work that is done."""
    cost = np.ones((4, 4), np.uint8)
    Pathfinder(cost).route((0, 0), (3, 3))
    carve_maze(3, 3, seed=0)
    report(0.3)
    level = Level(
        path=Path("warm-up.tmx").resolve(),
        title="",
        cost=cost,
        opaque=cost == 0,
        start=(0, 0),
        projection=Projection(2, 1, isometric=True),
        scenery=Scenery((), (), (0, 0, 1, 1), (0, 0, 1, 1)),
        spawns=(Spawn(np.array([[3, 3]], np.int32), patrol=((3, 3), (3, 0))),),
    )
    world = World(level)
    world.zombies.hear((0, 0), 1)
    report(0.5)
    world.step(MoveTo((0, 3)))
    world.zombies.admit(world.zombies.take_holder(tuple(world.zombies.cells[0])), (3, 3), (0, 0))
    report(1.0)
