"""The marks that explain the controls: the route, its goal, the cell under the pointer, and blocked cells."""

import math

import numpy as np

from iso_runner.level.model import Cell, Level
from iso_runner.level.scenery import Vector
from iso_runner.paths.grid import CELL
from iso_runner.render.marks import OUTLINE, Marks
from iso_runner.render.quads import NO_QUADS, Box, Quads
from iso_runner.render.tiles import cells_under
from iso_runner.world.world import World

_ROUTE = (0.75, 0.97, 1.0, 1.0)


def route_and_pointer(world: World, marks: Marks, hero: Vector, pointer: Cell | None, seconds: float) -> Quads:
    guides = [NO_QUADS]
    if world.hero.goal and not world.outcome:
        course, across = np.vstack([hero, np.divide(world.hero.course, CELL)]), 0.75 + 0.06 * math.sin(seconds * 9)
        guides.append(marks.route(course, _ROUTE))
        guides.append(marks.round("hoop", course[-1] + 0.03, across, OUTLINE))
        guides.append(marks.round("disc", course[-1], 0.3, _ROUTE))
        guides.append(marks.round("hoop", course[-1], across, _ROUTE))
    if pointer:
        guides.append(
            marks.cells("frame", pointer, (1, 1, 1, 0.85) if world.stage.cost_at(*pointer) else (1, 0.4, 0.3, 0.85))
        )
    return np.concatenate(guides)


def blocked_cells(level: Level, marks: Marks, view: Box) -> Quads:
    rows, columns = cells_under(level, view.grown(level.projection.tile_width))
    cells = np.argwhere(level.cost[rows, columns] == 0)[:, ::-1] + (columns.start, rows.start)
    return np.concatenate(
        [marks.cells("square", cells, (0.9, 0.05, 0.05, 0.3)), marks.cells("frame", cells, (1, 0.3, 0.25, 0.7))]
    )
