"""Asphalt, and the paint and wear that lie on it. The road runs along y."""

from random import Random

import numpy as np
from numpy.typing import ArrayLike

from tools.art.scenery import swatches
from tools.art.scenery.heap import Floats
from tools.art.scenery.terrain import Patch, diamond
from tools.art.scenery.tileset import Tile
from tools.art.shapes import box, material
from tools.art.stage import CELL_HEIGHT, CELL_WIDTH

_ROWS, _COLUMNS = np.mgrid[:CELL_HEIGHT, :CELL_WIDTH] + 0.5
X, Y = _ROWS / CELL_HEIGHT + (_COLUMNS / CELL_WIDTH - 0.5), _ROWS / CELL_HEIGHT - (_COLUMNS / CELL_WIDTH - 0.5)
WHITE, RED, TAR = "#f4f0e0", "#dc4034", "#24242c"


def tiles() -> list[Tile]:
    grit = np.random.default_rng(0).normal(1, 0.035, (8, CELL_HEIGHT, CELL_WIDTH, 1)) ** (1, 1, 1, 0)
    asphalt = [cell * grains for cell, grains in zip(swatches.cells(_asphalt), grit, strict=False)]
    chequer = (np.floor(X * 2) + np.floor(Y * 2)) % 2
    pictures = [
        *asphalt,
        _paint(WHITE, 0.6 * _band(X, 0.01, 0.07) * _band(Y, 0.05, 0.95)),  # 8: a dash between lanes
        _kerb(WHITE, 0.62, 1.1),  # 9 and 10: on the side towards lower x
        _kerb(RED, 0.62, 1.1),
        _kerb(WHITE, -0.1, 0.38),  # 11 and 12: on the other
        _kerb(RED, -0.1, 0.38),
        _paint(WHITE, 0.95 * chequer) + _paint(TAR, 0.9) * (1 - chequer[..., None]),  # 13: where a level begins
        _crack(1),  # 14 to 17: wear
        _crack(5),
        _paint(TAR, 0.28 * _band(X, 0.18, 0.85) * _band(Y, 0.1, 0.9)),
        _paint(TAR, 0.4 * (_band(X, 0.24, 0.36) + _band(X, 0.66, 0.78)) * np.sin(np.pi * Y.clip(0, 1))),
    ]
    return [Tile(number, diamond(picture)) for number, picture in enumerate(pictures)]


def _asphalt(_random: Random) -> None:
    side = swatches.SIDE
    tar = material("#585a64", "#60626c", scale=11, bump=0.25, roughness=1.0)
    box((side / 2, -side / 2, -0.5), (side + 1, side + 1, 1), tar, bevel=0)


def _band(values: Floats, low: float, high: float) -> Floats:
    return np.asarray(np.clip(np.minimum(values - low, high - values) * 50 + 0.5, 0, 1))


def _paint(color: str, alpha: ArrayLike) -> Floats:
    pixels = np.ones((CELL_HEIGHT, CELL_WIDTH, 4)) * [byte / 255 for byte in (*bytes.fromhex(color[1:]), 255)]
    pixels[..., 3] = alpha
    return np.where(pixels[..., 3:] > 0, pixels, 0)


def _kerb(color: str, low: float, high: float) -> Floats:
    """The face towards higher x is in shade."""
    pixels = _paint(color, _band(X, low, high))
    pixels[..., :3] *= 1 - 0.35 * _band(X, min(high, 1) - 0.08, 2)[..., None]
    return pixels


def _crack(seed: int) -> Floats:
    wander = 0.1 * Patch(0, seed).waves(X, Y, 14) + 0.4 * (Y - 0.5) * (-1) ** (seed // 2)
    return _paint(TAR, 0.55 * _band(X + wander, 0.485, 0.515) * np.sin(np.pi * Y.clip(0, 1)))
