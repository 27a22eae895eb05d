"""The hero's pose. Animation stays out of the rules: it is all read from the world, tick by tick."""

import math

import numpy as np

from iso_runner.level.projection import Projection
from iso_runner.level.scenery import Vector
from iso_runner.paths.grid import CELL
from iso_runner.render.figures import Action, bearing
from iso_runner.render.quads import Quads
from iso_runner.render.wardrobe import Outfit
from iso_runner.world.body import Body

_STICKINESS = 0.2  # of an eighth of a turn; a course between two facings keeps the one that it has
_STOPPED = 3  # ticks without a step after which the hero is standing


class Runner:
    """Follows a body, the hero's or a ghost's."""

    def __init__(self, body: Body, projection: Projection) -> None:
        self.body, self._projection = body, projection
        self._before = self._now = (*body.position, body.walked)
        self._still = _STOPPED
        self.facing = round(bearing(projection, *body.heading)) % 8

    @property
    def moving(self) -> bool:
        return self._still < _STOPPED

    def tick(self) -> None:
        self._before, self._now = self._now, (*self.body.position, self.body.walked)
        self._still = self._still + 1 if self._before == self._now else 0
        turn = (bearing(self._projection, *self.body.heading) - self.facing + 4) % 8 - 4
        if abs(turn) > 0.5 + _STICKINESS:
            self.facing = (self.facing + int(math.copysign(1, turn))) % 8  # one step a tick reads as a quick spin

    def shift(self, dx: int, dy: int) -> None:
        self._before, self._now = ((x + dx * CELL, y + dy * CELL, walked) for x, y, walked in (self._before, self._now))

    def at(self, between: float) -> Vector:
        """The point of the lattice, this far from the last tick but one to the last."""
        return self._blend(0, between), self._blend(1, between)

    def gait(self, outfit: Outfit, between: float, seconds: float, sprinting: bool = False) -> tuple[Action, float]:
        """A run advances by distance, not by time, so the feet never slide."""
        if not self.moving:
            return Action.IDLE, seconds / outfit.figure.seconds[Action.IDLE] % 1
        actor = outfit.figure.actor
        action, stride = (Action.SPRINT, actor.sprint_stride) if sprinting else (Action.RUN, actor.stride)
        return action, self._blend(2, between) * self._projection.circle[0] / (stride * outfit.scale) % 1

    def quad(self, outfit: Outfit, between: float, action: Action, phase: float) -> Quads:
        feet = np.array([self._projection.to_pixels(*self.at(between))])
        return outfit.figure.quads(action, self.facing, phase, feet, outfit.scale)

    def _blend(self, part: int, between: float) -> float:
        return (self._before[part] + (self._now[part] - self._before[part]) * between) / CELL
