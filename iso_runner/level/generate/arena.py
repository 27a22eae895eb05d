"""Arenas: a walled yard with things to run round."""

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.generate.dice import Dice

_SHAPES = [
    np.array([[mark == "#" for mark in row] for row in rows.split()])
    for rows in ("#", "#", "##", "###", "###", "####", "## ##", "## #.", "### #..", "### #.. #..", "### .#.", "#####")
]
_CELLS_A_TRY = 5
_ROOMY = 24  # a yard with sides this long has lanes two cells wide


def scatter_arena(width: int, height: int, seed: int) -> NDArray[np.bool_]:
    """Walls [y, x]. The middle is clear, and no obstacle touches another or the fence, so all the rest is connected."""
    dice, lane = Dice(seed, "arena"), 1 + (min(width, height) >= _ROOMY)
    walls = np.ones((height, width), np.bool_)
    walls[1:-1, 1:-1] = False
    taken = walls.copy()
    taken[height // 2, width // 2] = True
    for _ in range(width * height // (_CELLS_A_TRY * lane * lane)):
        shape = np.rot90(dice.pick(_SHAPES), dice.below(4))
        left, top = dice.between(lane, width), dice.between(lane, height)
        right, bottom = left + shape.shape[1], top + shape.shape[0]
        if right < width and bottom < height:
            if taken[top - lane : bottom + lane, left - lane : right + lane].any():
                continue
            walls[top:bottom, left:right], taken[top:bottom, left:right] = shape, True
    return walls
