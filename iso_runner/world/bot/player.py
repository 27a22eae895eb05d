"""The bot's decisions, ten times a second."""

import random

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.model import Cell, Thing
from iso_runner.paths.finder import Pathfinder
from iso_runner.world.bot.danger import Danger, Threats
from iso_runner.world.bot.errands import Errands
from iso_runner.world.commands import Command, MoveTo, Sprint, Throw
from iso_runner.world.hero import FULL_STAMINA
from iso_runner.world.tuning import TICKS_A_SECOND, TUNING
from iso_runner.world.world import World
from iso_runner.world.zombies.muster import indices

_REACTION = 6  # ticks between decisions
_SECOND_THOUGHTS = 90  # ticks after which the errand is chosen again, while zombies are about
_DETOUR = 7  # how far it goes out of its way for a heart or a decoy
_NEXT_CELLS = 8  # of a route, on which its risk is judged
_KEEP_OFF = 200  # the toll of a portal that it does not want


class Bot:
    def __init__(self, world: World, attempt: int = 0) -> None:
        """Each attempt has its own temper, so that one that fails is not simply repeated."""
        self.world = world
        self._dice = random.Random(attempt)
        self._caution = self._dice.uniform(0.5, 2.0) if attempt else 1.0
        self._nerve = self._dice.uniform(20, 120) if attempt else 60.0  # the risk at which it backs off
        self._whim = 12.0 * bool(attempt)  # how far it may prefer a farther errand
        self._errands = Errands(world)
        self._known: object = None
        self._thrown_at = -TUNING.decoy.rings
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
            return self._pace(threats, 0)

        for way in world.stage.ways_out:
            for x, y in way.cells:
                self._finder.toll[y, x] = _KEEP_OFF * (self._goal not in way.cells)
        route = self._route_to(self._goal)
        risk = self._risk(route)
        throws = self._throw(route) if risk > self._nerve / 2 else []
        if risk > self._nerve and world.hero.safe < TICKS_A_SECOND // 2 and world.tick >= self._backs_off_until:
            self._back_off()
        if world.tick < self._backs_off_until and risk > self._nerve / 4 and self._refuge != world.hero.cell:
            route = self._route_to(self._refuge)
        x, y = route[min(2, len(route) - 1) if threats else -1].tolist()
        return [*throws, *self._pace(threats, risk), MoveTo((x, y))]

    def _take_stock(self) -> None:
        """Starts afresh after each gain, and on each arrival."""
        world, stage = self.world, self.world.stage
        known = (world.hero.body, len(stage.pickups), stage.doors.locked)
        if known == self._known:
            return
        cost = stage.level.cost.copy()
        for x, y in stage.doors.locked - {world.hero.cell}:
            cost[y, x] = 0
        self._known, self._finder = known, Pathfinder(cost)
        self._danger = Danger(self._finder)
        self._choices = self._errands.choices()
        self._whims = {thing: self._dice.uniform(0, self._whim) for thing in self._choices}
        self._goal: Cell | None = None
        self._refuge, self._backs_off_until, self._chosen_at = world.hero.cell, 0, world.tick

    def _choose_errand(self) -> None:
        world, stage = self.world, self.world.stage
        distances = self._finder.distances(world.hero.cell)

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
        self._goal, self._chosen_at = goal, world.tick

    def _route_to(self, goal: Cell) -> NDArray[np.int64]:
        route = self._finder.route(self.world.hero.cell, goal)
        return np.array([goal]) if route is None else route

    def _risk(self, route: NDArray[np.int64]) -> float:
        return float(self._finder.grid.toll[indices(self._finder, route[1:_NEXT_CELLS])].sum()) / self._caution

    def _back_off(self) -> None:
        """Draws the zombies after it, away from where it wants to go."""
        cells = self._danger.cells
        roomy = np.bitwise_count(self._finder.grid.moves[cells]) / 4 - (self._finder.grid.toll[cells] >= _KEEP_OFF) * 99
        lots = np.random.default_rng(self._dice.getrandbits(32)).random(len(cells))
        self._refuge = self._danger.refuge(lots, roomy)
        self._backs_off_until = self.world.tick + self._dice.randint(40, 100)

    def _pace(self, threats: Threats, risk: float) -> list[Command]:
        hero, danger = self.world.hero, self._danger
        pressed = danger.nearest_fast < 4 or danger.nearest < 1.5 or (danger.nearest < 3 and risk > 10)
        spare = hero.stamina > FULL_STAMINA * (0.7 if hero.wants_sprint else 0.98) and not threats.listeners
        wants = spare or (pressed and (hero.wants_sprint or hero.stamina > FULL_STAMINA // 8))
        return [Sprint(wants)] if wants != hero.wants_sprint else []

    def _throw(self, route: NDArray[np.int64]) -> list[Command]:
        """As far from its own way as a decoy can land and still be heard by those who block it."""
        world, danger = self.world, self._danger
        if not world.progress.decoys or world.tick < self._thrown_at + TUNING.decoy.rings:
            return []
        y, x = np.divmod(danger.cells, self._finder.grid.width)
        apart = np.hypot(x[:, None] - route[:16, 0], y[:, None] - route[:16, 1]).min(axis=1)
        apart *= (danger.from_hero <= TUNING.decoy.range) & (danger.from_zombies < 8)
        if apart.max() < 4:
            return []
        self._thrown_at = world.tick
        return [Throw(self._finder.cell(int(danger.cells[apart.argmax()])))]
