"""Arrows at the edge of the window, towards hunters that are about to come into view and towards the goal."""

import math
from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.model import Cell
from iso_runner.render import shapes
from iso_runner.render.quads import Box
from iso_runner.render.world_view import WorldView
from iso_runner.screens import style
from iso_runner.screens.canvas import Canvas
from iso_runner.world.zombies.state import Mood

_REACH = 16  # cells
_SECTORS = 16
_MARGIN = 26
_LOOKS = 15  # a second; no zombie changes its cell as often


class Pointers:
    def __init__(self, view: WorldView) -> None:
        self._view = view
        self._moment: object = None
        self._hunters = np.zeros((3, 0))

    def draw(self, canvas: Canvas, goal: Cell | None, plates: Collection[Box]) -> None:
        """The arrows keep clear of `plates`."""
        view = self._view
        if view.world.outcome:
            return
        if (moment := (view.world.stage, int(view.seconds * _LOOKS))) != self._moment:
            self._moment, self._hunters = moment, _hunters(view, canvas.box)
        (x, y), edge = view.camera.to_window(*view.hero.at(1)), canvas.box.grown(-_MARGIN)
        taken = sorted((plate.grown(_MARGIN / 2) for plate in plates), key=lambda plate: plate.top)
        xs, ys, nearness = self._hunters
        arrows = [
            ((to_x, to_y), 22 + 26 * near, style.faded(style.RED, 5 * near), shapes.double_arrow)
            for to_x, to_y, near in np.transpose([*view.camera.to_window(xs, ys), nearness]).tolist()
        ]
        if goal and not canvas.box.holds(*(at := view.camera.to_window(goal[0] + 0.5, goal[1] + 0.5))):
            arrows.append((at, 40 + 3 * math.sin(view.seconds * 5), style.GOLD, shapes.arrow))
        for (to_x, to_y), size, colour, shape in arrows:
            dx, dy = to_x - x or 1e-6, to_y - y or 1e-6
            end_x, end_y = edge.right if dx > 0 else edge.left, edge.bottom if dy > 0 else edge.top
            share = min((end_x - x) / dx, (end_y - y) / dy)
            across, down = x + dx * share, y + dy * share
            for plate in taken:
                down = plate.bottom + _MARGIN / 2 if down <= plate.bottom and plate.holds(across, down) else down
            canvas.turned(shape, (across, down), size, math.atan2(dy, dx), colour)


def _hunters(view: WorldView, window: Box) -> NDArray[np.float64]:
    """The nearest one out of view in each direction. The rows are x and y on the lattice, and nearness up to 1."""
    (x, y), horde = view.world.hero.cell, view.world.zombies
    left, top = max(x - _REACH, 0), max(y - _REACH, 0)
    holders = horde.holder[top : y + _REACH + 1, left : x + _REACH + 1]
    rows, columns = np.nonzero(holders)
    hunts = horde.all["mood"][holders[rows, columns] - 1] >= Mood.TRACKING
    xs, ys = np.array([columns[hunts] + left, rows[hunts] + top], np.float64) + 0.5
    (across, down), (middle_x, middle_y) = view.camera.to_window(xs, ys), window.middle
    near = 1 - np.hypot(xs - x, ys - y) / _REACH
    unseen = np.flatnonzero(((abs(across - middle_x) > middle_x) | (abs(down - middle_y) > middle_y + 20)) & (near > 0))
    unseen = unseen[np.argsort(-near[unseen])]
    sectors = np.arctan2(down[unseen] - middle_y, across[unseen] - middle_x) * _SECTORS // math.tau
    chosen = unseen[np.unique(sectors, return_index=True)[1]]
    return np.array([xs, ys, near])[:, chosen]
