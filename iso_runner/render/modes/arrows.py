"""Arrows that lie on the floor."""

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw

from iso_runner.render.quads import ACROSS, CORNER, DOWN, Quads, stamps
from iso_runner.render.world_view import WorldView


def floor_arrows(
    view: WorldView, points: ArrayLike, directions: ArrayLike, length: ArrayLike, tint: ArrayLike
) -> Quads:
    """Points, directions and lengths are all on the lattice."""
    marks, along = view.marks, np.reshape(directions, (-1, 2)).astype(np.float64)
    along *= np.reshape(length, (-1, 1)) / np.hypot(*along.T)[:, None]
    across, down = (marks.pixels(side) - marks.pixels((0, 0)) for side in (along, along[:, ::-1] * (-1, 1)))
    x, y = marks.pixels(points).T
    quads = stamps(view.renderer.atlas.region(_arrow, _arrow), x, y, 0, 0, tint)
    quads[:, CORNER] -= (across + down) / 2
    quads[:, ACROSS], quads[:, DOWN] = across, down
    return quads


def _arrow() -> Image.Image:
    """It needs its shaft: seen at a slant, a head alone could point three ways."""
    points = [(6, 52), (68, 52), (68, 26), (122, 64), (68, 102), (68, 76), (6, 76)]
    image = Image.new("RGBA", (128, 128))
    ImageDraw.Draw(image).line([*points, *points[:2]], (30, 30, 45), 10, joint="curve")
    ImageDraw.Draw(image).polygon(points, "white")
    return image.reduce(2)
