"""Plain white shapes, worked out from distances so that their edges are smooth. Quads tint and stretch them."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw


def _grid(side: int) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    line = np.abs(np.arange(side) + 0.5 - side / 2) / (side / 2)
    return line[None, :], line[:, None]


def _white(alpha: NDArray[np.float64]) -> Image.Image:
    image = Image.new("RGBA", alpha.shape[::-1], "white")
    image.putalpha(Image.fromarray((alpha.clip(0, 1) * 255).round().astype(np.uint8)))
    return image


def disc(side: int = 32) -> Image.Image:
    return _white((1 - np.hypot(*_grid(side))) * side / 2 + 0.5)


def ring() -> Image.Image:
    return _white(2.2 - np.abs(np.hypot(*_grid(192)) - 0.96) * 96)


def hoop() -> Image.Image:
    return _white(5 - np.abs(np.hypot(*_grid(96)) - 0.88) * 48)


def glow(side: int = 64) -> Image.Image:
    return _white((1 - np.hypot(*_grid(side)) ** 2).clip(0, 1) ** 2)


def mat() -> Image.Image:
    """A square with a clear rim, whose edges stay smooth on a slant."""
    return _white(np.pad(np.ones((80, 80)), 1))


def square() -> Image.Image:
    return _white(np.ones((4, 4)))


def frame() -> Image.Image:
    """A rounded outline with a faint fill, to lay on a cell."""
    x, y = _grid(96)
    outside = np.hypot((x - 0.72).clip(0), (y - 0.72).clip(0)) - 0.2
    return _white(np.maximum(3.2 - np.abs(outside) * 48, 0.16 * (outside < 0)))


def arrow() -> Image.Image:
    """Points to the right, and has a dark rim."""
    return _rimmed([[(14, 14), (118, 64), (14, 114), (40, 64)]])


def double_arrow() -> Image.Image:
    return _rimmed([[(x, 14), (x + 26, 14), (x + 62, 64), (x + 26, 114), (x, 114), (x + 36, 64)] for x in (10, 56)])


def _rimmed(polygons: list[list[tuple[int, int]]]) -> Image.Image:
    image = Image.new("RGBA", (128, 128))
    for points in polygons:
        ImageDraw.Draw(image).line([*points, *points[:2]], (30, 30, 30), 14, joint="curve")
        ImageDraw.Draw(image).polygon(points, "white")
    return image.reduce(2)


def vignette(strength: float) -> Image.Image:
    """The one shape with a colour of its own, since software OpenGL is slow to tint a whole window."""
    image = Image.new("RGBA", (64, 64), (230, 8, 8))
    image.putalpha(_white(strength * (0.15 + 0.7 * (np.hypot(*_grid(64)) / 1.3) ** 2.5)).getchannel("A"))
    return image
