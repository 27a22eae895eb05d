"""Mazes, carved by randomised depth-first search.

Rooms are the cells whose x and y are both odd. A doorway is the cell between two rooms.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from iso_runner.errors import InputError
from iso_runner.level.generate.dice import Dice

SIDES = range(3, 1002)
MOST_ZOMBIES = 5000


@dataclass(frozen=True, eq=False)
class Maze:
    walls: NDArray[np.bool_]  # [y, x]
    carved: NDArray[np.int64]  # every open cell as y * width + x, in the order of carving


def odd(side: int) -> int:
    return side | 1


def carve_maze(width: int, height: int, seed: int, loops: float = 0.0) -> Maze:
    """An even side is rounded up. `loops` is the share of the walls left between rooms that is then opened."""
    if width not in SIDES or height not in SIDES:
        raise InputError(f"A maze cannot be {width}x{height}. Give each side from {SIDES[0]} to {SIDES[-1]} cells.")
    if not 0 <= loops <= 1:
        raise InputError(f"A maze cannot have {loops} of its walls opened. Give a share from 0 to 1.")
    from iso_runner.level.generate.backtracker import search  # so that --help does not wait for the compiler

    width, height = odd(width), odd(height)
    carved = search(width, height, Dice(seed, "maze"))
    walls = np.ones((height, width), np.bool_)
    walls.flat[carved] = False
    if loops:
        shut = np.flatnonzero(walls & _doorways(width, height))
        opened = Dice(seed, "loops").sample(shut, max(round(loops * len(shut)), 1))
        walls.flat[opened] = False
        carved = np.concatenate([carved, opened])
    return Maze(walls, carved)


def without_dead_ends(maze: Maze) -> Maze:
    """Opens one more wall of each room that has only one way out. The maze must be at least two rooms wide."""
    walls, width, carved = maze.walls.copy(), maze.walls.shape[1], [maze.carved]
    doorways, steps = _doorways(width, len(walls)).ravel(), np.array([1, width, -1, -width])
    y, x = np.mgrid[1 : len(walls) : 2, 1:width:2]
    rooms, shut = (y * width + x).ravel(), walls.ravel()
    for step in steps:
        rooms = rooms[shut[rooms[:, None] + steps].sum(axis=1) == 3]
        carved.append((rooms + step)[doorways[rooms + step] & shut[rooms + step]])
        shut[carved[-1]] = False
    return Maze(walls, np.concatenate(carved))


def _doorways(width: int, height: int) -> NDArray[np.bool_]:
    doorways = np.zeros((height, width), np.bool_)
    doorways[1:-1:2, 2:-1:2] = doorways[2:-1:2, 1:-1:2] = True
    return doorways
