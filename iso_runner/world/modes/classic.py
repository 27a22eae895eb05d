"""Classic Survival: four directions, a hero who runs on until turned, and one chaser at half the speed."""

from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar

import numpy as np

from iso_runner.errors import InputError
from iso_runner.level.generate.arena import RANDOM, court_document
from iso_runner.level.model import Cell, Level, Spawn
from iso_runner.paths.finder import Pathfinder
from iso_runner.paths.grid import CELL
from iso_runner.paths.lines import Point
from iso_runner.tiled.document import Document
from iso_runner.world.body import centre, sign
from iso_runner.world.commands import Command, MoveTo, Steer, Turn
from iso_runner.world.modes.mode import Rules
from iso_runner.world.modes.survival import Survival
from iso_runner.world.modes.tuning import MODE_TUNING

if TYPE_CHECKING:
    from iso_runner.world.world import World

_TUNING = MODE_TUNING.classic
_STRAIGHT_STEPS = 0b1111  # of Grid.moves
_GRAB = CELL * 5 // 8
_STILL = (0, 0)


class _Stride:
    """A step from one cell to the next, or a wait on one."""

    def __init__(self, start: Cell, end: Cell, tick: int, ticks: int) -> None:
        self.start, self.end, self.began, self.ends = start, end, tick, tick + ticks

    def at(self, tick: int) -> Point:
        (x, y), gone = centre(self.start), CELL * (tick - self.began) // (self.ends - self.began)
        return x + (self.end[0] - self.start[0]) * gone, y + (self.end[1] - self.start[1]) * gone


class ClassicRules(Rules):
    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self.steps = 0
        self._going = self.wanted = _STILL
        self._finder = Pathfinder(world.level.cost > 0, jumps=False)
        np.bitwise_and(self._finder.grid.moves, _STRAIGHT_STEPS, out=self._finder.grid.moves)
        hero, lair = world.hero.cell, self._lair()
        # Both wait for the first tick, which after Retry passes before the player can choose a way.
        self._hero, self._chaser = _Stride(hero, hero, 0, 1), _Stride(lair, lair, 0, 1)
        self._ticks = _TUNING.first_step
        world.zombies.add(world.cast.recruit(Spawn(np.array([lair])), np.array([self._finder.index(lair)])), hero)

    @property
    def score(self) -> int:
        return self.steps

    def obey(self, command: Command) -> None:
        """Whatever points somewhere turns the hero that way, at the next opening. Nothing stops them but a wall."""
        match command:
            case Turn((dx, dy), pressed=True) | Steer((dx, dy)):
                pass
            case MoveTo((x, y)):
                dx, dy = x - self.world.hero.cell[0], y - self.world.hero.cell[1]
            case _:
                return
        if dx or dy:
            self.wanted = (sign(int(dx)), 0) if abs(dx) >= abs(dy) else (0, sign(int(dy)))

    def step(self) -> None:
        world, now = self.world, self.world.progress.ticks
        if world.outcome is None:
            if now > self._hero.ends:
                self._set_out(now - 1)
            (x, y), (chaser_x, chaser_y) = self._hero.at(now), self._chaser.at(now)
            world.hero.body.glide((x, y))
            if abs(x - chaser_x) + abs(y - chaser_y) < _GRAB:
                world.hurt(self._chaser.end)
            elif now == self._hero.ends > 1:
                self.steps += 1
        world.zombies.wait()

    def facts(self) -> object:
        return self.steps, self._going, self.wanted

    def _set_out(self, now: int) -> None:
        """The chaser sets out with every second step of the hero's, and the pace changes only then."""
        chaser_too, (x, y) = now >= self._chaser.ends, self._hero.end
        if chaser_too:
            self._ticks = max(_TUNING.first_step - self.steps // _TUNING.quicken_every, _TUNING.last_step)
        ways = (way for way in (self.wanted, self._going) if self._finder.is_free((x + way[0], y + way[1])))
        self._going = next(ways, _STILL)
        self._hero = _Stride((x, y), (x + self._going[0], y + self._going[1]), now, self._ticks)
        if chaser_too:
            route = self._finder.route(self._chaser.end, self._hero.end)
            assert route is not None  # the two began in one region
            self._chaser = _Stride(self._chaser.end, tuple(route[:2][-1].tolist()), now, 2 * self._ticks)
            self.world.zombies.lead(0, self._chaser.end, 2 * self._ticks)

    def _lair(self) -> Cell:
        """As far from the hero as it can be, up to the width of the classic arena."""
        way = self._finder.distances(self.world.hero.cell)
        way[way > _TUNING.side] = 0
        if way.max() < 2:
            raise InputError(
                f"{self.world.level.path}: leaves no room for a chase. Give the hero more cells to run on."
            )
        return self._finder.cell(int(way.argmax()))


class Classic(Survival, frozen=True):
    name: ClassVar[str] = "classic"

    @property
    def heeds_difficulty(self) -> bool:
        return False

    def rules(self, world: "World") -> Rules:
        return ClassicRules(world)

    def document(self, seed: int) -> Document | None:
        return court_document(_TUNING.side, seed) if self.arena == RANDOM else None

    def adapt(self, level: Level) -> Level:
        return replace(super().adapt(level), lives=1, decoys=0, pickups=(), doors=())

    def board(self, title: str) -> str:
        return f"Classic: {title}"
