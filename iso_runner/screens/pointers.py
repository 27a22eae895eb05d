"""Arrows at the edge of the window, towards hunters that are about to come into view and towards the goal."""

import math
from collections.abc import Callable, Collection

import numpy as np
from PIL.Image import Image

from iso_runner.level.model import Cell
from iso_runner.level.scenery import Vector
from iso_runner.render import shapes
from iso_runner.render.quads import Box
from iso_runner.render.world_view import WorldView
from iso_runner.screens import style
from iso_runner.screens.canvas import Canvas
from iso_runner.world.zombies.state import Mood

_REACH = 16  # cells
_SECTORS = 24
_MARGIN = 26


def draw_pointers(canvas: Canvas, view: WorldView, goal: Cell | None, plates: Collection[Box]) -> None:
    """The arrows keep clear of `plates`."""
    if view.world.outcome:
        return
    if goal and not canvas.box.holds(*(at := view.camera.to_window(goal[0] + 0.5, goal[1] + 0.5))):
        _draw_arrow(canvas, view, plates, at, 40 + 3 * math.sin(view.seconds * 5), style.GOLD, shapes.arrow)

    (x, y), horde = view.world.hero.cell, view.world.zombies
    left, top = max(x - _REACH, 0), max(y - _REACH, 0)
    holders = horde.holder[top : y + _REACH + 1, left : x + _REACH + 1]
    rows, columns = np.nonzero(holders)
    hunts = horde.all["mood"][holders[rows, columns] - 1] >= Mood.TRACKING
    xs, ys = np.array([columns[hunts] + left, rows[hunts] + top], np.float64) + 0.5
    (across, down), (middle_x, middle_y) = view.camera.to_window(xs, ys), canvas.box.middle
    away = np.hypot(xs - x, ys - y)
    unseen = np.flatnonzero(
        ((abs(across - middle_x) > middle_x) | (abs(down - middle_y) > middle_y + 20)) & (away < _REACH)
    )
    unseen = unseen[np.argsort(away[unseen])]
    sectors = np.arctan2(down[unseen] - middle_y, across[unseen] - middle_x) * _SECTORS // math.tau
    for index in unseen[np.unique(sectors, return_index=True)[1]]:  # the nearest in each direction speaks for the rest
        nearness = 1 - away[index] / _REACH
        _draw_arrow(
            canvas,
            view,
            plates,
            (across[index], down[index]),
            22 + 26 * nearness,
            style.faded(style.RED, 5 * nearness),
            shapes.double_arrow,
        )


def _draw_arrow(
    canvas: Canvas,
    view: WorldView,
    plates: Collection[Box],
    to: Vector,
    size: float,
    colour: style.Colour,
    shape: Callable[[], Image],
) -> None:
    (x, y), edge = view.camera.to_window(*view.hero.at(1)), canvas.box.grown(-_MARGIN)
    dx, dy = to[0] - x or 1e-6, to[1] - y or 1e-6
    share = min(((edge.right if dx > 0 else edge.left) - x) / dx, ((edge.bottom if dy > 0 else edge.top) - y) / dy)
    x, y = x + dx * share, y + dy * share
    for plate in sorted(plates, key=lambda plate: plate.top):
        y = plate.bottom + _MARGIN if plate.grown(_MARGIN / 2).holds(x, y) else y
    canvas.turned(shape, (x, y), size, math.atan2(dy, dx), colour)
