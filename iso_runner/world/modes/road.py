"""Road: drive for as long as you can. The level is a strip of the endless road, which shifts by whole chunks."""

from typing import TYPE_CHECKING, ClassVar

import numpy as np

from iso_runner.level.generate.road import CHUNK, LANES, LEVEL_ROWS, Course, Crossing, Difficulty, Spot
from iso_runner.level.generate.roadside import FIRST_ROW, SHIFT, START_LANE, VERGE, Strip, lay_strip
from iso_runner.level.model import Level, Spawn
from iso_runner.paths.grid import CELL
from iso_runner.world.body import centre, sign
from iso_runner.world.commands import Command, MoveTo, Steer, Turn
from iso_runner.world.events import Event, Happening
from iso_runner.world.modes.car import Car
from iso_runner.world.modes.mode import Mode, Rules
from iso_runner.world.modes.tuning import MODE_TUNING
from iso_runner.world.tuning import TICKS_A_SECOND

if TYPE_CHECKING:
    from iso_runner.world.world import World

_TUNING = MODE_TUNING.road
_ROW = 1000 * TICKS_A_SECOND  # distance counts in these parts of a row, so that a tick adds the speed to it
# Middle to middle. Both are less than the pictures, so a near miss is a miss.
HIT_ACROSS, HIT_ALONG = CELL * 5 // 8, CELL * 7 // 8
_PULL_AWAY = 40  # ticks from standing to full speed
_WALKERS_AHEAD, _WALKERS_BEHIND = 44, 24  # rows within which they are on their feet


def difficulty(level: int) -> Difficulty:
    def rising(first: int, top: int) -> int:
        return top - (top - first) * _TUNING.halfway // (_TUNING.halfway + level - 1)

    return Difficulty(
        rising(_TUNING.first_speed, _TUNING.top_speed), rising(_TUNING.first_density, _TUNING.top_density)
    )


def strip_of(seed: int, first_row: int, taken: frozenset[Spot] = frozenset()) -> Level:
    return lay_strip(Course(seed, difficulty), Strip(first_row), _TUNING.lives, taken)


class RoadRules(Rules):
    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self.course, self.strip = Course(world.seed, difficulty), Strip(FIRST_ROW)
        self.car = Car(START_LANE, _TUNING.steering)
        self.level, self.speed = 1, 0
        self._distance = 0
        self.knocked: set[Spot] = set()  # obstacles that are gone
        self._walkers: list[Crossing] = []  # in the order of the horde
        self._woken_to = 0  # the first row whose walkers are still to come
        world.hero.body.heading = (0, -1)

    @property
    def along(self) -> int:
        """Of the car's middle, in parts of a cell from the middle of row 0."""
        return self._distance * CELL // _ROW

    @property
    def row(self) -> int:
        return self._distance // _ROW

    def obey(self, command: Command) -> None:
        match command:
            case MoveTo((x, _)):
                self.car.make_for(int(x) - VERGE)
            case Turn((dx, _), pressed):
                self.car.hold(sign(int(dx)), pressed)
            case Steer((dx, _)):
                self.car.hold(sign(int(dx)), pressed=True)

    def step(self) -> None:
        world = self.world
        if world.outcome is None:
            self._drive()
            if self.row >= self.strip.first_row + CHUNK + SHIFT:
                self._shift()
            self._place_car()
            world.pick_up()
            self._move_walkers()
            self._collide()
        world.zombies.wait()

    def facts(self) -> object:
        return self._distance, self.car.lane, sorted(self.knocked)

    def _drive(self) -> None:
        world, row = self.world, self.row
        self.speed = difficulty(self.level).speed * min(world.progress.ticks, _PULL_AWAY) // _PULL_AWAY
        self._distance += self.speed
        self.car.move()
        world.hero.safe = max(world.hero.safe - 1, 0)
        world.progress.score += (self.row - row) * _TUNING.row
        if self.row >= self.level * LEVEL_ROWS:
            self.level += 1
            world.progress.score += _TUNING.level
            world.events.append(Event(Happening.ESCALATED, world.hero.cell, f"Level {self.level}", _TUNING.level))

    def _shift(self) -> None:
        world, old = self.world, self.strip
        self.strip = Strip(old.first_row + SHIFT)
        taken = {old.spot(cell) for _, cell in world.stage.visit.taken}
        self.knocked = {spot for spot in self.knocked if spot[1] >= self.strip.first_row}
        world.replace_level(strip_of(world.seed, self.strip.first_row, frozenset(taken)))
        walkers, self._walkers = self._walkers, []
        for walker in walkers:
            self._wake(walker)

    def _place_car(self) -> None:
        x, y = centre(self.strip.cell((0, 0)))
        self.world.hero.body.ride((x + self.car.across, y - self.along), (self.car.turning, -1))

    def _move_walkers(self) -> None:
        """Their places follow from the car's, so each crosses the car's row exactly where the course planned."""
        while self._woken_to <= self.row + _WALKERS_AHEAD:
            for walker in self.course.chunk_at(self._woken_to).crossings.get(self._woken_to, ()):
                self._wake(walker)
            self._woken_to += 1
        while self._walkers and self._walkers[0].row < self.row - _WALKERS_BEHIND:
            self._remove(self._walkers[0])
        for index, walker in enumerate(self._walkers):
            if self.row != (self._distance - self.speed) // _ROW and (self.row - walker.row) % walker.rows_a_lane == 0:
                self._lead(index, walker)

    def _wake(self, walker: Crossing) -> None:
        world = self.world
        cell = self.strip.cell((walker.lane_left(self.row), walker.row))
        zombie = world.cast.recruit(Spawn(np.array([cell])), np.array([world.stage.finder.index(cell)]))
        zombie["id"] = abs(walker.row * LANES + walker.lane) % (1 << 31)  # so that it looks the same after a shift
        world.zombies.add(zombie, world.hero.cell)
        self._walkers.append(walker)
        self._lead(len(self._walkers) - 1, walker)

    def _lead(self, index: int, walker: Crossing) -> None:
        speed = difficulty(self.level).speed
        gone = (self._distance - walker.row * _ROW) % (walker.rows_a_lane * _ROW)
        cell = self.strip.cell((walker.lane_left(self.row) + walker.way, walker.row))
        self.world.zombies.lead(index, cell, walker.rows_a_lane * _ROW // speed, gone // speed)

    def _remove(self, walker: Crossing) -> None:
        self.world.zombies.remove(self._walkers.index(walker))
        self._walkers.remove(walker)

    def _collide(self) -> None:
        across, along, row = self.car.across, self.along, self.row
        for spot in [(lane, near) for lane in (across // CELL, across // CELL + 1) for near in (row, row + 1)]:
            obstacle = self.course.chunk_at(spot[1]).obstacles.get(spot)
            touches = abs(spot[0] * CELL - across) < HIT_ACROSS and abs(spot[1] * CELL - along) < HIT_ALONG
            if obstacle and touches and obstacle.spot not in self.knocked:
                self.knocked.add(obstacle.spot)
                self._crash(obstacle.spot, "obstacle")
        for walker in self._walkers.copy():
            if abs(walker.row * CELL - along) < HIT_ALONG and abs(walker.across(along, CELL) - across) < HIT_ACROSS:
                self._remove(walker)
                self._crash((walker.lane, walker.row), "zombie")

    def _crash(self, spot: Spot, what: str) -> None:
        """The car never slows, so the way through is the same after a crash."""
        self.world.events.append(Event(Happening.KNOCKED, self.strip.cell(spot), what))
        self.world.hurt(self.strip.cell(spot))


class Road(Mode, frozen=True):
    name: ClassVar[str] = "road"
    must_win: ClassVar[bool] = False

    @property
    def heeds_difficulty(self) -> bool:
        return False

    def rules(self, world: "World") -> Rules:
        return RoadRules(world)

    def own_level(self, seed: int) -> Level:
        return strip_of(seed, FIRST_ROW)

    def board(self, title: str) -> str:
        return "Road"
