"""Arrows that lie on the floor."""

import numpy as np
from numpy.typing import ArrayLike

from iso_runner.render import shapes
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
    quads = stamps(view.renderer.atlas.region("arrow", shapes.arrow), x, y, 0, 0, tint)
    quads[:, CORNER] -= (across + down) / 2
    quads[:, ACROSS], quads[:, DOWN] = across, down
    return quads
