"""One game, across all the levels that its portals join."""

import zlib
from copy import deepcopy
from pathlib import Path
from typing import Literal, Self

import numpy as np

from iso_runner.errors import InputError
from iso_runner.level.model import Cell, Exit, Level, Pickup, Portal
from iso_runner.paths.finder import Pathfinder
from iso_runner.paths.lines import Point
from iso_runner.paths.regions import nearest_cell
from iso_runner.world.body import Body, centre
from iso_runner.world.checkpoint import Checkpoint, Progress, Visit
from iso_runner.world.commands import Command, MoveTo, Retry, SetDifficulty, Sprint, Steer, Throw, Turn
from iso_runner.world.decoys import RING_EVERY, Decoy, landing
from iso_runner.world.events import Event, Happening
from iso_runner.world.followers import Followers
from iso_runner.world.hero import Hero
from iso_runner.world.library import Library
from iso_runner.world.modes.mode import Mode, Rules
from iso_runner.world.results import Result, judge
from iso_runner.world.stage import Stage
from iso_runner.world.tuning import TUNING, Difficulty
from iso_runner.world.zombies.horde import Horde
from iso_runner.world.zombies.muster import Cast
from iso_runner.world.zombies.state import traits_at

_FOOTFALL = 18  # ticks between the noises of a sprint
_SETTLE = 60  # ticks after arriving before a click on the portal underfoot goes back through it
_DOORSTEP = 4  # cells from a first level's start within which a portal is its way in


class World:
    """The same level, seed and commands give the same state on any machine.

    A mode's rules say what a tick is, out of the public methods from `command_hero` to `replace_level`.
    """

    # Retry makes all of these anew.
    outcome: Literal["won", "lost"] | None
    progress: Progress
    hero: Hero
    stage: Stage
    rules: Rules
    _underfoot: Portal | Exit | None
    _arrived: int

    def __init__(
        self,
        level: Level,
        seed: int = 0,
        *,
        checkpoint: Checkpoint | None = None,
        resume: Checkpoint | None = None,
        library: Library | None = None,
        mode: Mode | None = None,
    ) -> None:
        """Starts at `resume`, else at `checkpoint`, else at the level's start. Retry never goes back to `resume`.

        `level` is played as it is. `World.of_mode` first makes or adapts it.
        """
        self.mode = mode or Mode()
        self.library = library or Library(level)
        self.seed = int(seed)
        self.tick = 0
        self.difficulty: Difficulty = "normal"
        self.resume = resume
        self.events: list[Event] = []  # of the last tick
        self.results: dict[Path, Result] = {}
        self.checkpoint = checkpoint or Checkpoint(
            self.library.name(level.path), centre(level.start), level.lives, Progress(decoys=level.decoys)
        )
        self._restore(resume or self.checkpoint)
        if resume:
            self.hero.lives = resume.lives

    @classmethod
    def of_mode(cls, mode: Mode, seed: int = 0, level: Level | None = None) -> Self:
        """`level` is for a mode that has none of its own."""
        return cls(mode.level_for(seed, level), seed, mode=mode)

    @property
    def level(self) -> Level:
        return self.stage.level

    @property
    def zombies(self) -> Horde:
        return self.stage.horde

    @property
    def coins(self) -> int:
        return self.progress.coins

    def step(self, *commands: Command) -> None:
        """Advances by one tick, a sixtieth of a second."""
        self.tick += 1
        self.events = []
        for command in commands:
            self._obey(command)
        if self.outcome is None:
            self.progress.ticks += 1
            self.stage.visit.ticks += 1
        self.rules.step()

    def pose(self, level: Level, position: Point) -> None:
        """Passes a tick with the rules stopped and the hero put somewhere, to show a track made under other rules."""
        self.tick += 1
        self.events = []
        if level is not self.level:
            self.hero.place(position)
            self._enter(self._stage_of(level, level.start, came_from=""))
        self.hero.body.glide(position)

    def snapshot(self) -> Checkpoint:
        name = self.library.name(self.level.path)
        return Checkpoint(name, self.hero.body.position, self.hero.lives, deepcopy(self.progress))

    def pulse(self) -> int:
        """A cheap check for every tick: it changes when anyone moves, gains or loses."""
        hero, progress = self.hero, self.progress
        facts = (hero.body.position, hero.lives, hero.stamina, progress.score, progress.decoys, self.zombies.digest)
        return zlib.crc32(repr(facts).encode())

    def checksum(self) -> int:
        """A number that depends on the whole state."""
        waiting = [(follower.cell, follower.due) for follower in self.followers.queue]
        facts = (self.tick, self.outcome, self.pulse(), self.hero.safe, self.hero.course, self.progress.keys, waiting)
        total = zlib.crc32(ascii((facts, self.rules.facts())).encode())
        for stage in self.stages.values():
            zombies = stage.horde.all.copy()
            zombies["costume"] = 0
            state = (stage.visit.ticks, list(stage.pickups), stage.doors.blows_left, stage.decoys)
            total = zlib.crc32(repr(state).encode() + zombies.tobytes(), total)
        return total

    def command_hero(self, command: Command) -> None:
        match command:
            case MoveTo() | Steer() | Turn():
                self.hero.obey(command, self.stage)
                if (
                    isinstance(command, MoveTo)
                    and self.hero.goal == self.hero.cell
                    and self.tick > self._arrived + _SETTLE
                ):
                    self._underfoot = None
            case Sprint(on):
                self.hero.wants_sprint = bool(on)
            case Throw(cell) if self.progress.decoys:
                self.progress.decoys -= 1
                body = self.hero.body
                self.stage.decoys.append(Decoy(body.position, landing(body, cell, self.stage.finder)))
            case Throw():
                self.events.append(Event(Happening.REFUSED, self.hero.cell, "No decoy to throw."))

    def move_hero(self) -> None:
        self.hero.move(self.stage)
        self.events += self.stage.doors.swing(self.hero.body)

    def pick_up(self) -> None:
        for pickup in [pickup for cell in self.hero.body.touched() for pickup in self.stage.take(cell)]:
            self.collect(pickup)

    def collect(self, pickup: Pickup) -> None:
        match pickup.role:
            case "coin":
                self.progress.coins += 1
                self.progress.score += TUNING.score.coin
            case "heart":
                self.hero.lives += 1
            case "decoy":
                self.progress.decoys += 1
            case "key" if pickup.color not in self.progress.keys:
                self.progress.keys.append(pickup.color)
                self.stage.doors.unlock(self.progress.keys)
        self.events.append(Event(Happening.PICKED_UP, pickup.cell, pickup.role))

    def leave_if_on_way_out(self) -> None:
        way, before = self.stage.way_out_at.get(self.hero.cell), self._underfoot
        self._underfoot = way
        if isinstance(way, Exit):
            if not (short := self.stage.coins_short(way, self.coins)):
                self._finish_level()
                self.outcome = "won"
            elif way is not before:
                why = f"The exit asks for {short} more coin{'s' * (short > 1)}."
                self.events.append(Event(Happening.REFUSED, way.cell, why))
        elif way is not None and not (isinstance(before, Portal) and (way.to, way.at) == (before.to, before.at)):
            # Cells side by side that lead to the same place are one portal.
            self._cross(way)

    def move_horde(self) -> None:
        hero = self.hero
        self._make_noises()
        self.events += self.followers.release(self.stage, hero.cell, self.tick)
        deeds = self.zombies.step(hero.cell, hero.bound_for(self.stage) if self.zombies.cuts_off else hero.cell)
        if deeds.battered:
            self.events += self.stage.doors.take_blows()
        if deeds.called:
            self._noise(hero.cell, deeds.called, "call")
        if deeds.hit_by:
            self.hurt(deeds.hit_by)

    def hurt(self, source: Cell) -> None:
        """Takes a life, unless the hero has only just lost one."""
        hero = self.hero
        if not hero.safe and not self.outcome:
            hero.lives -= 1
            hero.safe = TUNING.hero.safe_after_hit
            self.stage.visit.hits += 1
            self.events.append(Event(Happening.HIT, source))
            if hero.lives <= 0:
                self.outcome = "lost"

    def replace_level(self, level: Level) -> None:
        """Goes on with the next part of an endless level, and forgets the zombies and pickups of the last."""
        self.stage.visit.taken.clear()
        self.stage = Stage(level, Pathfinder(level.cost, jumps=False), level.start, self.stage.visit, self.cast)
        self.stages[level.path] = self.stage

    def _restore(self, checkpoint: Checkpoint) -> None:
        self.outcome = None
        self.progress = deepcopy(checkpoint.progress)
        self.cast, self.followers = Cast(self.seed, self.difficulty), Followers()
        self.stages: dict[Path, Stage] = {}
        level = self.library.get(self.library.path(checkpoint.level))
        body = Body(checkpoint.position)
        if not all(_nearest_free(level, cell) == cell for cell in body.touched()):  # the level was edited since
            body = Body(centre(_nearest_free(level, body.cell)))
        self.hero = Hero(body.position, max(checkpoint.lives, self.library.first.lives))
        self._enter(self._stage_of(level, body.cell, came_from=""))
        self.hero.safe = TUNING.hero.safe_after_portal if self.progress.ticks else 0
        self._arrived -= _SETTLE + 1  # play waits here, so the first click is meant
        self.rules = self.mode.rules(self)

    def _stage_of(self, level: Level, entry: Cell, came_from: str) -> Stage:
        if level.path not in self.stages:
            visit = self.progress.visits.setdefault(self.library.name(level.path), Visit(came_from))
            self.stages[level.path] = Stage(level, Pathfinder(level.cost, jumps=False), entry, visit, self.cast)
        return self.stages[level.path]

    def _enter(self, stage: Stage) -> None:
        self.stage = stage
        stage.doors.unlock(self.progress.keys)
        self._underfoot = stage.way_out_at.get(self.hero.cell)  # so that arriving on a portal does not bounce back
        self._arrived = self.tick
        self.events.append(Event(Happening.ARRIVED, self.hero.cell))

    def _obey(self, command: Command) -> None:
        if not isinstance(command, Command):
            raise TypeError(f"{command!r} is not a command")
        if isinstance(command, Retry):
            self._restore(self.checkpoint)
        elif isinstance(command, SetDifficulty):
            self.cast.traits[:], self.difficulty = traits_at(command.difficulty), command.difficulty
        elif self.outcome is None:
            self.rules.obey(command)

    def _cross(self, portal: Portal) -> None:
        origin, hero = self.stage, self.hero
        try:
            level = self.library.get(portal.to)
        except InputError as error:
            self.events.append(Event(Happening.REFUSED, portal.cell, f"This portal is broken. {error}"))
            return
        if self._leads_on(portal) and not origin.visit.finished:
            self._finish_level()
        arrival = level.arrival(portal, origin.level.path)
        target = self._stage_of(level, arrival, came_from=self.library.name(origin.level.path))
        self.followers.cross(origin, hero.cell, target, arrival, self.tick)
        hero.place(centre(arrival))
        hero.safe = max(hero.safe, TUNING.hero.safe_after_portal)
        self._enter(target)
        self.checkpoint = self.snapshot()

    def leads_back(self, portal: Portal) -> bool:
        """Whether a portal of this level is its way in."""
        if came_from := self.stage.visit.came_from:
            return self.library.name(portal.to) == came_from
        return len(self.stage.ways_out) > 1 and np.abs(np.subtract(portal.cell, self.level.start)).max() <= _DOORSTEP

    def _leads_on(self, portal: Portal) -> bool:
        """Whether a portal finishes its level."""
        return not (self.level.exits or portal.to == self.level.path or self.leads_back(portal))

    def _finish_level(self) -> None:
        self.stage.visit.finished = True
        self.results[self.level.path], bonus = judge(self.stage)
        self.progress.score += bonus
        self.events.append(Event(Happening.FINISHED, self.hero.cell, str(self.level.path)))

    def _make_noises(self) -> None:
        if self.hero.sprinted % _FOOTFALL == 1 and not self.outcome:
            self._noise(self.hero.cell, TUNING.hero.sprint_noise, "sprint")
        for decoy in self.stage.decoys:
            decoy.age += 1
            if decoy.rings:
                self._noise(decoy.cell, TUNING.decoy.noise, "decoy", lure=RING_EVERY + 1)
        self.stage.decoys = [decoy for decoy in self.stage.decoys if not decoy.spent]

    def _noise(self, cell: Cell, loudness: int, source: str, lure: int = 0) -> None:
        self.zombies.hear(cell, loudness, lure)
        self.events.append(Event(Happening.NOISE, cell, source, loudness))


def _nearest_free(level: Level, cell: Cell) -> Cell:
    height, width = level.cost.shape
    if 0 <= cell[0] < width and 0 <= cell[1] < height and level.cost[cell[1], cell[0]]:
        return cell
    return nearest_cell(level.cost > 0, cell) or level.start
