"""The bot's decisions, ten times a second."""

import math
import random

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.model import Cell, Thing
from iso_runner.paths.finder import Pathfinder
from iso_runner.world.bot.danger import Danger, Threats
from iso_runner.world.bot.errands import Errands
from iso_runner.world.bot.foresight import Foresight
from iso_runner.world.bot.rollout import KEEP_OFF
from iso_runner.world.commands import Command, MoveTo, Sprint, Throw
from iso_runner.world.hero import FULL_STAMINA
from iso_runner.world.tuning import TICKS_A_SECOND, TUNING
from iso_runner.world.world import World
from iso_runner.world.zombies.muster import indices
from iso_runner.world.zombies.state import TRAITS

_REACTION = 6  # ticks between decisions
_SECOND_THOUGHTS = 90  # ticks after which the errand is chosen again, while zombies are about
_DETOUR = 7  # how far it goes out of its way for a heart or a decoy
_LOOK_AHEAD = 16  # cells of its route that it plans for
_TOO_MANY = 8  # walkers on its route to slip past; a runner counts for four
_EARSHOT = 5  # cells
_SHOUT = 18  # ticks of sprinting that wake whoever stands in the way


class Bot:
    def __init__(self, world: World, attempt: int = 0, every_coin: bool = False) -> None:
        """Each attempt has its own temper, so that one that fails is not simply repeated."""
        self.world = world
        self._dice = random.Random(attempt)
        self._caution = self._dice.uniform(0.5, 2.0) if attempt else 1.0
        self._patience = self._dice.randint(60, 180) if attempt else 100  # ticks for which it bears being held up
        self._whim = 4.0 * bool(attempt)  # how far it may prefer a farther errand
        self._errands = Errands(world, every_coin)
        self._ground: object = None
        self._known: object = None
        self._thrown_at = -TUNING.decoy.rings
        self._shouts_until = 0
        self.deadline = world.tick + TICKS_A_SECOND  # by which it should have got somewhere

    def commands(self) -> list[Command]:
        """For the next tick. Raises UnwinnableError."""
        world = self.world
        if world.outcome or world.tick % _REACTION:
            return []
        threats = Threats.around(world)
        self._take_stock()
        self._danger.survey(world.hero.cell, threats, self._caution)
        if self._goal is None or (threats and world.tick >= self._chosen_at + _SECOND_THOUGHTS):
            self._choose_errand()
        assert self._goal
        if not threats and world.hero.goal == self._goal:
            self._gained_at = world.tick
            return self._jog()

        for way in world.stage.ways_out:
            for x, y in way.cells:
                self._finder.toll[y, x] = KEEP_OFF * (self._goal not in way.cells)
        if not threats:
            return [*self._jog(), MoveTo(self._goal)]
        route = self._route_to(self._goal)
        throws = self._throw(route) if self._in_the_way(route, threats) >= _TOO_MANY else []
        if self._is_held_up(route):
            throws = throws or self._break_deadlock(route)
        if world.tick < self._backs_off_until and self._refuge != world.hero.cell:
            route = self._route_to(self._refuge)
        move = self._foresight.best(world, threats, self._waypoint(route))
        return [*throws, *self._pace(move.sprint or world.tick < self._shouts_until), MoveTo(move.cell)]

    def _take_stock(self) -> None:
        """Chooses afresh after each gain, and on each arrival."""
        world, stage = self.world, self.world.stage
        ground = (world.hero.body, stage.doors.locked)
        if (ground, len(stage.pickups)) == self._known:
            return
        if ground != self._ground:
            self._learn_ground()
        self._ground, self._known = ground, (ground, len(stage.pickups))
        self._choices = self._errands.choices()
        self._whims = {thing: self._dice.uniform(0, self._whim) for thing in self._choices}
        self._goal: Cell | None = None
        self._refuge, self._backs_off_until, self._chosen_at = world.hero.cell, 0, world.tick

    def _learn_ground(self) -> None:
        world, stage = self.world, self.world.stage
        cost = stage.level.cost.copy()
        for x, y in stage.doors.locked - {world.hero.cell}:
            cost[y, x] = 0
        self._finder, self._plain = Pathfinder(cost), Pathfinder(cost)
        self._danger = Danger(self._finder)
        self._foresight = Foresight(self._finder, self._danger)
        # Compiles the look-ahead with the first decision, which the menu makes off screen, and not in mid-chase.
        self._foresight.best(world, Threats.around(world), world.hero.cell)

    def _choose_errand(self) -> None:
        world, stage = self.world, self.world.stage
        for way in stage.ways_out:  # so that nothing behind a portal's cell counts as near
            for x, y in way.cells:
                self._plain.toll[y, x] = KEEP_OFF * (way not in self._choices)
        distances = self._plain.distances(world.hero.cell)  # the zombies' tolls come and go, and would make it dither

        def nearest(thing: Thing) -> tuple[float, Cell]:
            return min((float(distances[y, x]), (x, y)) for x, y in thing.cells)

        options = [(way + self._whims[thing], cell) for thing in self._choices for way, cell in [nearest(thing)]]
        treats = (
            pickup for index in stage.pickups if (pickup := stage.level.pickups[index]).role in ("heart", "decoy")
        )
        options += [(way - 1000, cell) for way, cell in map(nearest, treats) if way < _DETOUR]
        _, goal = min((way * (0.7 if cell == self._goal and way > 0 else 1), cell) for way, cell in options)
        if self._goal is None:
            ticks_a_cell = 16
            self.deadline = world.tick + 40 * TICKS_A_SECOND + 2 * ticks_a_cell * int(distances[goal[1], goal[0]])
        if goal != self._goal:
            self._shortest, self._gained_at = math.inf, world.tick
        self._goal, self._chosen_at = goal, world.tick

    def _route_to(self, goal: Cell) -> NDArray[np.int64]:
        route = self._finder.route(self.world.hero.cell, goal)
        return np.array([goal]) if route is None else route

    def _waypoint(self, route: NDArray[np.int64]) -> Cell:
        """The farthest cell of a route that the shortest way to it would not spoil, by cutting through the danger."""
        cells = indices(self._finder, route[: _LOOK_AHEAD + 1])
        steps = self._danger.steps_to(cells)
        fair = (steps >= 0.75 * np.arange(len(cells))) & (steps <= _LOOK_AHEAD)
        # Plans that end in a far sleeper would all look bad from here, so it walks up to within earshot first.
        blocked = np.flatnonzero(np.isin(cells, self._danger.cells[self._danger.from_resting < 1.5]))
        if len(blocked) and blocked[0] > _EARSHOT:
            fair[blocked[0] - 2 :] = False
        fair[:2] = True
        return self._finder.cell(int(cells[fair][-1]))

    def _in_the_way(self, route: NDArray[np.int64], threats: Threats) -> int:
        y, x = np.divmod(threats.seen["cell"], self._finder.grid.width)
        near = np.hypot(x[:, None] - route[2:10, 0], y[:, None] - route[2:10, 1]).min(axis=1, initial=9) < 2.5
        return int((1 + 3 * TRAITS["lunges"][threats.seen["kind"][near]]).sum())

    def _is_held_up(self, route: NDArray[np.int64]) -> bool:
        tick = self.world.tick
        if len(route) < self._shortest or tick < self._backs_off_until:
            self._shortest, self._gained_at = len(route), tick
        return tick >= self._gained_at + self._patience

    def _break_deadlock(self, route: NDArray[np.int64]) -> list[Command]:
        """Moves those in the way: with a decoy, else by making a noise and drawing them off."""
        self._shortest = math.inf
        if throws := self._throw(route):
            return throws
        if self._danger.from_resting[0] < min(self._danger.from_zombies[0], TUNING.hero.sprint_noise):
            self._shouts_until = self.world.tick + _SHOUT
        self._back_off()
        return []

    def _back_off(self) -> None:
        """Draws the zombies after it, away from where it wants to go."""
        cells = self._danger.cells
        roomy = -8 * self._danger.cramped[cells] - (self._finder.grid.toll[cells] >= KEEP_OFF) * 99
        lots = np.random.default_rng(self._dice.getrandbits(32)).random(len(cells))
        self._refuge = self._danger.refuge(lots, roomy)
        self._backs_off_until = self.world.tick + self._dice.randint(40, 100)

    def _jog(self) -> list[Command]:
        """With nobody in sight, spends only the stamina that would otherwise go to waste."""
        hero = self.world.hero
        return self._pace(hero.stamina > FULL_STAMINA * (0.7 if hero.wants_sprint else 0.98))

    def _pace(self, sprint: bool) -> list[Command]:
        return [Sprint(sprint)] if sprint != self.world.hero.wants_sprint else []

    def _throw(self, route: NDArray[np.int64]) -> list[Command]:
        """Well off its own way, and near those who block it, so that they do not come past the hero."""
        world, danger = self.world, self._danger
        if not world.progress.decoys or world.tick < self._thrown_at + TUNING.decoy.rings:
            return []
        y, x = np.divmod(danger.cells, self._finder.grid.width)
        apart = np.hypot(x[:, None] - route[:16, 0], y[:, None] - route[:16, 1]).min(axis=1)
        from_any = np.minimum(danger.from_zombies, danger.from_resting)
        fit = (apart >= 3) & (danger.from_hero <= TUNING.decoy.range) & (from_any < TUNING.decoy.noise - 3)
        if not fit.any():
            return []
        self._thrown_at, self._backs_off_until = world.tick, 0
        return [
            Throw(self._finder.cell(int(danger.cells[(fit * (20 + np.minimum(apart, 6) - from_any / 3)).argmax()])))
        ]
