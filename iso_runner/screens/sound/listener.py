"""Hears a world: turns its events and its changes into sounds, and tells how dangerous it is. It only reads."""

import random
from typing import Protocol

from iso_runner.level.model import Cell
from iso_runner.level.projection import Projection
from iso_runner.paths.grid import CELL
from iso_runner.screens.sound.chorus import Chorus
from iso_runner.screens.sound.earshot import heard_from, nearby, threat
from iso_runner.world.events import Event, Happening
from iso_runner.world.stage import Stage
from iso_runner.world.world import World
from iso_runner.world.zombies.state import TRAITS

_STRIDE, _SPRINT_STRIDE = CELL * 12 // 10, CELL * 16 // 10  # between footfalls, as the stock hero is drawn
_LOOK_EVERY = 4  # ticks
_LAST_LIFE = 0.25  # added to the danger
_STREAK = 75  # ticks within which the next coin sounds higher
_STREAK_SCALE = (0, 3, 5, 7, 10, 12, 15)  # semitones above D: the pentatonic of the tune's key
_SAME_SOUND = 5  # ticks within which a sound is not repeated
_PICKUPS = ("heart", "key", "decoy")
_PLACED = {Happening.BATTERED: "door_battered", Happening.DOOR_BROKE: "door_broken", Happening.FOLLOWED: "followed"}


class Audible(Protocol):
    def play(self, name: str, volume: float = 1, pan: float = 0, pitch: float = 1) -> None: ...


class Listener:
    def __init__(self, speakers: Audible) -> None:
        self.danger = 0.0
        self.projection: Projection | None = None  # of a view that does not show the level in its own
        self._speakers = speakers
        self._chance = random.Random(0)
        self._stage: Stage | None = None
        self._outcome: str | None = None
        self._tick = 0  # the world's own starts again with each world
        self._played: dict[str, int] = {}
        self._streak, self._streak_ends = 0, 0

    def tick(self, world: World) -> None:
        """Call it after each tick of the world."""
        self._tick += 1
        if world.stage is not self._stage:
            self._settle_in(world)
        for event in world.events:
            self._notice(world, event)
        self._hear_steps(world)
        self._hear_doors(world)
        self._hear_throws(world)
        if world.outcome != self._outcome:
            self._outcome, self.danger = world.outcome, 0.0
            if world.outcome:
                self._play(world.outcome)
        if not world.outcome and self._tick % _LOOK_EVERY == 0:
            self._hear_zombies(world)

    def _settle_in(self, world: World) -> None:
        """Forgets the level before, so that what differs here does not sound like something happening."""
        self._stage, self._outcome = world.stage, world.outcome
        self._walked = world.hero.body.walked
        self._open = set(world.stage.doors.open)
        self._chorus = Chorus(self._chance)

    def _notice(self, world: World, event: Event) -> None:
        match event.what, event.detail:
            case Happening.PICKED_UP, "coin":
                self._chime()
            case Happening.PICKED_UP, role if role in _PICKUPS:
                self._play(role)
            case Happening.HIT, _:
                self._play("hit", pan=self._place(world, event.cell)[1] / 2)
            case Happening.NOISE, "decoy":
                self._play("ring", *self._place(world, event.cell))
            case Happening.NOISE, "call":
                self._play("caw", *self._place(world, _caller(world) or event.cell))
            case Happening.REFUSED, _:
                self._play("refused")
            case Happening.ARRIVED, _:
                self._play("portal")
            case Happening.FINISHED, _ if not world.outcome:
                self._play("finished")
            case what, _ if what in _PLACED:
                self._play(_PLACED[what], *self._place(world, event.cell))

    def _chime(self) -> None:
        self._streak = self._streak + 1 if self._tick < self._streak_ends else 0
        self._streak_ends = self._tick + _STREAK
        self._play("coin", pitch=2 ** (_STREAK_SCALE[min(self._streak, len(_STREAK_SCALE) - 1)] / 12))

    def _hear_steps(self, world: World) -> None:
        hero = world.hero
        stride = _SPRINT_STRIDE if hero.sprinted else _STRIDE
        before, self._walked = self._walked, hero.body.walked
        if self._walked // stride > before // stride:
            name = "splash" if world.stage.cost_at(*hero.cell) > 1 else "step"
            foot = 0.08 if self._walked // stride % 2 else -0.08
            self._play(name, 1.0 if hero.sprinted else 0.65, foot, self._chance.uniform(0.92, 1.08))

    def _hear_doors(self, world: World) -> None:
        before, self._open = self._open, set(world.stage.doors.open)
        for cell in before ^ self._open:
            self._play("door_open" if cell in self._open else "door_shut", *self._place(world, cell))

    def _hear_throws(self, world: World) -> None:
        if world.stage.decoys and world.stage.decoys[-1].age == 1:
            self._play("throw", pan=self._place(world, world.stage.decoys[-1].cell)[1] / 2)

    def _hear_zombies(self, world: World) -> None:
        near = nearby(world)
        self.danger = min(threat(near) + _LAST_LIFE * (world.hero.lives == 1), 1.0)
        for cry in self._chorus.cries(near, world.zombies.tick):
            volume, pan = self._place(world, world.stage.finder.cell(cry.cell))
            self._play(cry.name, volume * cry.volume, pan, cry.pitch)

    def _place(self, world: World, cell: Cell) -> tuple[float, float]:
        return heard_from(cell, world.hero.cell, self.projection or world.level.projection)

    def _play(self, name: str, volume: float = 1, pan: float = 0, pitch: float = 1) -> None:
        if volume and self._tick >= self._played.get(name, -_SAME_SOUND) + _SAME_SOUND:
            self._played[name] = self._tick
            self._speakers.play(name, volume, pan, pitch)


def _caller(world: World) -> Cell | None:
    """The crow that has just called. Its noise is at the hero, since that is where it sends the horde."""
    zombies = nearby(world).zombies
    cells = zombies["cell"][(zombies["blow"] == world.zombies.tick) & (TRAITS["flies"][zombies["kind"]] > 0)]
    return world.stage.finder.cell(int(cells[0])) if len(cells) else None
