"""The depth-first search that carves a maze. Importing this loads the compiler."""

from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.generate.dice import Dice
from iso_runner.paths.compiled import kernel


def search(width: int, height: int, dice: Dice) -> NDArray[np.int64]:
    """Every room, and the doorway that first led to it, as y * width + x in the order of carving."""
    # A row of padding follows the last, so a step off any edge meets a cell that is no room.
    unvisited = np.zeros((height + 1, width), np.bool_)
    unvisited[1:height:2, 1::2] = True
    rooms = int(unvisited.sum())
    orders = np.array(list(permutations((2, -2, 2 * width, -2 * width))), np.int64)
    carved = np.full(2 * rooms - 1, width + 1, np.int64)
    _carve(unvisited.ravel(), orders[dice.many(rooms, len(orders))], np.zeros(rooms, np.int64), carved)
    return carved


@kernel
def _carve(
    unvisited: NDArray[np.bool_], steps: NDArray[np.int64], trail: NDArray[np.int64], carved: NDArray[np.int64]
) -> None:
    """The nth room to be reached is `carved[2 * n]`, and tries its neighbours in the order of `steps[n]`."""
    unvisited[carved[0]] = False
    depth, reached = 0, 1
    while depth >= 0:
        room = carved[2 * trail[depth]]
        for turn in range(4):
            step = steps[trail[depth], turn]
            if unvisited[room + step]:
                unvisited[room + step] = False
                carved[2 * reached - 1], carved[2 * reached] = room + step // 2, room + step
                depth += 1
                trail[depth] = reached
                reached += 1
                break
        else:
            depth -= 1
