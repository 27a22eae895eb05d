"""Chooses the next steps, by trying a fan of plans against the zombies in sight."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.model import Cell
from iso_runner.paths.finder import Pathfinder
from iso_runner.paths.grid import CELL, UNIT
from iso_runner.world.bot.danger import Danger, Threats
from iso_runner.world.bot.rollout import ALWAYS, FIGURE, NEVER, PLAN, WHEN_CHASED, Scene, weigh
from iso_runner.world.hero import FULL_STAMINA
from iso_runner.world.tuning import TUNING
from iso_runner.world.world import World
from iso_runner.world.zombies.state import NOWHERE, TRAITS, Mood

_MINDED = 30  # the nearest zombies
_REACH = 36  # cells from the target for which its field is made
_PLANS = np.array(
    [
        (direction, steps, wait, sprint, 0, 0, 0, 0)
        for steps, wait in ((0, 0), (2, 0), (5, 0), (12, 0), (0, 30))
        for sprint in (NEVER, WHEN_CHASED, ALWAYS)
        for direction in range(8 if steps else 4)
    ],
    PLAN,
)


class Move(NamedTuple):
    cell: Cell
    sprint: bool


class Foresight:
    def __init__(self, finder: Pathfinder, danger: Danger) -> None:
        self._finder, self._danger = finder, danger
        self._held = np.zeros(finder.cost.size, np.uint8)
        self._search = finder.fields(np.zeros((1, finder.cost.size), np.int64), np.zeros_like(self._held))[0]

    def best(self, world: World, threats: Threats, target: Cell) -> Move:
        finder, hero, tuning = self._finder, world.hero, TUNING.hero
        self._search.start(np.array([finder.index(target)]), inward=True)
        self._search.spread(limit=_REACH * UNIT)
        scene = Scene(
            grid=finder.grid,
            opaque=world.level.opaque.ravel(),
            cramped=self._danger.cramped,
            held=self._held,
            to_hero=self._danger.hero_field,
            to_target=self._search.cost_so_far,
            kinds=world.cast.traits,
            x=hero.body.position[0] / CELL,
            y=hero.body.position[1] / CELL,
            speed=tuning.speed / CELL,
            sprint=tuning.sprint / CELL,
            breath=hero.stamina // tuning.recovery,
            breath_price=0.1 - 0.07 * hero.stamina / FULL_STAMINA,  # the last of it is kept for an escape
            noise=tuning.sprint_noise,
            safe=hero.safe,
            ends_at_target=target in world.stage.way_out_at,
        )
        plans = _PLANS.copy()
        weigh(scene, plans, np.tile(self._figures(world, threats), (len(plans), 1)))
        plan = plans[plans["score"].argmax()]
        first, second = finder.cell(int(plan["first"])), finder.cell(int(plan["second"]))
        # A click two cells off keeps the hero at full speed, but round a bend it could take another way.
        straight = np.abs(np.subtract(second, hero.cell)).max() == 2 and first != target
        return Move(second if straight else first, bool(plan["sprints_now"]))

    def _figures(self, world: World, threats: Threats) -> NDArray[Any]:
        """All that goes in shows on screen: the kind, the mood, the stride, a raised arm, and a noise's place."""
        seen, tick = threats.seen, world.zombies.tick
        seen = seen[np.argsort(self._danger.hero_field[seen["cell"]], kind="stable")[:_MINDED]]
        figures = np.zeros(len(seen), FIGURE)
        figures["cell"], figures["kind"] = seen["cell"], seen["kind"]
        figures["awake"] = np.isin(seen["mood"], (Mood.HUNTING, Mood.STARTLED))
        figures["notice"] = TRAITS["notice"][seen["kind"]] * (seen["mood"] <= Mood.RETURNING)
        ringing = max((TUNING.decoy.flight + TUNING.decoy.rings - decoy.age for decoy in world.stage.decoys), default=0)
        figures["blind"] = ringing * (seen["mood"] == Mood.LURED)
        figures["heading"] = np.where(np.isin(seen["mood"], (Mood.TRACKING, Mood.LURED)), seen["goal"], NOWHERE)
        figures["due"] = seen["due"] - tick
        figures["blow"] = np.where(seen["blow"] > 0, seen["blow"] - tick, -1000)
        figures["dash"] = np.where(seen["rested"] <= tick, TRAITS["dash"][seen["kind"]] - seen["dashed"], 0)
        return figures
