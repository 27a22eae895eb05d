"""The maze's water, and the way out once it is shown."""

import numpy as np

from iso_runner.render.modes.arrows import floor_arrows
from iso_runner.render.quads import ALPHA, NO_QUADS, Layers, Quads
from iso_runner.render.tiles import cells_under
from iso_runner.render.world_view import WorldView
from iso_runner.world.modes.maze import TO_EXIT, MazeRules

_WATER, _FOAM = np.array([0.13, 0.52, 0.9, 0.8]), np.array([0.9, 0.98, 1.0, 0.9])
_FOAM_CELLS = 4
_TO_EXIT, _TO_COIN = (1.0, 1.0, 1.0, 1.0), (1.0, 0.82, 0.2, 1.0)


def draw_flood(view: WorldView, between: float) -> Layers:
    rules = view.world.rules
    assert isinstance(rules, MazeRules)
    if rules.flooded_at is None:
        return Layers()
    window = cells_under(view.level, view.camera.view.grown(view.projection.tile_width))
    way = _way(view, rules, window)
    faint = way.copy()
    faint[:, ALPHA] *= 0.45
    return Layers(np.concatenate([_water(view, rules, window), way]), above=faint)


def _water(view: WorldView, rules: MazeRules, window: tuple[slice, slice]) -> Quads:
    depths = rules.depth(*window)
    y, x = np.nonzero(depths > 0)
    foam = np.clip(1 - (depths[y, x] - 1) / _FOAM_CELLS, 0, 1)[:, None]
    cells = np.column_stack([x + window[1].start, y + window[0].start])
    quirk = cells @ (0.7549, 0.5698) % 1
    ripple = (view.seconds * 0.4 + quirk * 7) % 1
    places = cells + 0.35 + 0.3 * np.column_stack([quirk, quirk * 13 % 1])
    rings = np.column_stack([np.ones((len(cells), 3)), 0.9 * ripple * (1 - ripple)])
    sheet = view.marks.cells("square", cells, _WATER + (_FOAM - _WATER) * foam)
    return np.concatenate([sheet, view.marks.round("hoop", places, 0.1 + 0.55 * ripple, rings)])


def _way(view: WorldView, rules: MazeRules, window: tuple[slice, slice]) -> Quads:
    if rules.way is None:
        return NO_QUADS
    y, x = np.nonzero(rules.way[window][..., 0])
    way = rules.way[window][y, x]
    main, steps = way[:, :1] == TO_EXIT, way[:, 1:]
    points = np.column_stack([x + window[1].start, y + window[0].start]) + 0.5 + 0.1 * np.sin(view.seconds * 6) * steps
    return floor_arrows(view, points, steps, np.where(main, 0.8, 0.62), np.where(main, _TO_EXIT, _TO_COIN))
