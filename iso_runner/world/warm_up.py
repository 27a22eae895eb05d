"""Readies every kernel before play, so that no frame waits for the compiler.

What is not on disk yet is compiled by a process of its own. Here, that would make the window stutter, and the compiler
would keep 100 MB for the rest of the game.
"""

import atexit
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from iso_runner.level.generate.maze import carve_maze
from iso_runner.level.model import Exit, Level, Spawn
from iso_runner.level.projection import Projection
from iso_runner.level.scenery import Scenery
from iso_runner.paths.compiled import NotCompiledError, without_compiling
from iso_runner.paths.finder import Pathfinder
from iso_runner.world.commands import MoveTo
from iso_runner.world.world import World


def warm_up(part: str = "rules", report: Callable[[float], None] = lambda share: None) -> None:
    """`part` is "rules" or "bot". Reports the share of the work that is done."""
    try:
        with without_compiling():
            list(_EXERCISES[part]())
    except NotCompiledError:
        command, folder = [sys.executable, "-m", __name__, part], Path(__file__).parents[2]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as compiler:
            atexit.register(compiler.kill)
            for line in compiler.stdout or ():
                report(float(line))
        list(_EXERCISES[part]())
    report(1.0)


def _tiny_world() -> World:
    cost = np.ones((4, 4), np.uint8)
    opaque = cost == 0
    cost.flags.writeable = opaque.flags.writeable = False  # as in a real level: numba compiles for each kind apart
    level = Level(
        path=Path("warm-up.tmx").resolve(),
        title="",
        cost=cost,
        opaque=opaque,
        start=(0, 0),
        projection=Projection(2, 1, isometric=True),
        scenery=Scenery((), (), (0, 0, 1, 1), (0, 0, 1, 1)),
        spawns=(Spawn(np.array([[3, 3]], np.int32), patrol=((3, 3), (3, 0))),),
        exits=(Exit(cell=(3, 0), cells=frozenset({(3, 0)})),),
    )
    return World(level)


def _play() -> Iterator[float]:
    Pathfinder(np.ones((4, 4), np.uint8)).route((0, 0), (3, 3))
    carve_maze(3, 3, seed=0)
    yield 0.3
    world = _tiny_world()
    world.zombies.hear((0, 0), 1)
    yield 0.5
    world.step(MoveTo((0, 3)))
    world.zombies.admit(world.zombies.take_holder(tuple(world.zombies.cells[0])), (3, 3), (0, 0))
    yield 0.95


def _let_the_bot_play() -> Iterator[float]:
    from iso_runner.world.bot.player import Bot  # most games never need it

    Bot(_tiny_world()).commands()
    yield 0.95


_EXERCISES = {"rules": _play, "bot": _let_the_bot_play}

if __name__ == "__main__":
    for share in _EXERCISES[sys.argv[1]]():
        print(share, flush=True)
