"""Survival's prizes, and the glow on the ground where a wave is about to rise."""

import math
from functools import partial

import numpy as np

from iso_runner.render.marks import resource_picture
from iso_runner.render.quads import DEPTH, NO_QUADS, Layers, Quads, stamps
from iso_runner.render.world_view import WorldView
from iso_runner.world.modes.prizes import Prize
from iso_runner.world.modes.survival import SurvivalRules
from iso_runner.world.modes.tuning import MODE_TUNING
from iso_runner.world.tuning import TICKS_A_SECOND

_HALOS = {"coin": (1.0, 0.85, 0.25), "decoy": (0.4, 0.85, 1.0), "heart": (1.0, 0.35, 0.45)}
_OMEN = (0.72, 0.25, 1.0)
_SIDE = 72  # pixels of the stock art
_LAST_CALL = 3.0  # seconds for which a prize blinks
_MOST_OMENS = 400
_CROWD = 3  # zombies close by


def draw_survival(view: WorldView, between: float) -> Layers:
    rules = view.world.rules
    assert isinstance(rules, SurvivalRules)
    parts = [
        Layers(_omens(view, rules), above=_beacon(view, between)),
        *(_prize(view, prize) for prize in rules.prizes.lying),
    ]
    return Layers(*(np.concatenate(quads) for quads in zip(*parts, strict=True)))


def _omens(view: WorldView, rules: SurvivalRules) -> Quads:
    if not rules.waves.sites or view.world.outcome:
        return NO_QUADS
    cells = np.concatenate([site.cells[:_MOST_OMENS] for site in rules.waves.sites])
    points = np.column_stack(np.divmod(cells, view.level.cost.shape[1])[::-1]) + 0.5
    pulse = 0.12 * np.sin(view.seconds * 14 + cells)
    glows = view.marks.round("glow", points, 1.5 + pulse, (*_OMEN, 0.8))
    return np.concatenate([glows, view.marks.round("glow", points, 0.7 + pulse, (0.1, 0.02, 0.15, 0.9))])


def _beacon(view: WorldView, between: float) -> Quads:
    """Picks the hero out of a crowd."""
    marks, point = view.marks, view.hero.at(between)
    alpha = min(len(view.world.zombies.held_near(view.world.hero.cell, 3)) / _CROWD - 1, 1)
    if alpha <= 0 or view.world.outcome:
        return NO_QUADS
    spot, white = marks.lifted(point, 140 + 6 * math.sin(view.seconds * 8)), (1, 1, 1, alpha)
    rim = marks.motes(spot, 34, (0.05, 0.1, 0.2, alpha))
    return np.concatenate([marks.round("hoop", point, 1.1, white), rim, marks.motes(spot, 24, white)])


def _prize(view: WorldView, prize: Prize) -> Layers:
    """Its ring shrinks as its time runs out. A faint copy shows through whatever stands in front."""
    marks, role, now = view.marks, prize.pickup.role, view.seconds
    point, ticks_left = np.add(prize.pickup.cell, 0.5), prize.until - view.world.progress.ticks
    left, age = ticks_left / MODE_TUNING.survival.prize_lasts, MODE_TUNING.survival.prize_lasts - ticks_left
    alpha = 0.65 + 0.35 * math.cos(now * 16) if ticks_left < _LAST_CALL * TICKS_A_SECOND else 1
    floor = [
        marks.round("glow", point, 1.7, (*_HALOS[role], 0.55 * alpha)),
        marks.round("hoop", point, 0.45 + 0.85 * left, (*_HALOS[role], alpha)),
    ]
    side = _SIDE * view.projection.stock_scale
    x, y = marks.lifted(point, 46 + 6 * math.sin(now * 4 + point[0]) + 260 * max(1 - age / 18, 0) ** 2).T
    turn = 0.35 + 0.65 * abs(math.cos(now * 3 + point[1])) if role == "coin" else 1
    picture = view.renderer.atlas.region(("prize", role), partial(resource_picture, f"icons/{role}.png", (96, 96)))
    icon = stamps(picture, x, y, side * turn, side, (1, 1, 1, alpha))
    icon[:, DEPTH] = marks.pixels(point)[:, 1]
    return Layers(np.concatenate(floor), icon, stamps(picture, x, y, side * turn, side, (1, 1, 1, 0.55 * alpha)))
