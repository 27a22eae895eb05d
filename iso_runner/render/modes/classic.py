"""The classic setting is played cell by cell, so its floor shows the cells, and the turn that is waiting."""

import numpy as np

from iso_runner.render.modes.arrows import floor_arrows
from iso_runner.render.quads import Layers
from iso_runner.render.tiles import cells_under
from iso_runner.render.world_view import WorldView
from iso_runner.world.modes.classic import ClassicRules


def draw_classic(view: WorldView, between: float) -> Layers:
    rules = view.world.rules
    assert isinstance(rules, ClassicRules)
    rows, columns = cells_under(view.level, view.camera.view.grown(view.projection.tile_width))
    cells = np.argwhere(view.level.cost[rows, columns])[:, ::-1] + (columns.start, rows.start)
    floor = [view.marks.cells("square", cells[cells.sum(axis=1) % 2 == 0], (0.2, 0.1, 0.1, 0.2))]
    if any(rules.wanted) and not view.world.outcome:
        ahead = np.add(view.hero.at(between), np.multiply(rules.wanted, 1.0))
        floor.append(floor_arrows(view, ahead, rules.wanted, 0.85, (0.45, 0.85, 1, 1)))
    return Layers(np.concatenate(floor))
