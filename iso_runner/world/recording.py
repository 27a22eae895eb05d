"""The recording format, and the recorder that fills it."""

import dataclasses
from array import array
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, Field, PrivateAttr, TypeAdapter, model_validator

from iso_runner.documents import Document, FileName
from iso_runner.files import write_atomically
from iso_runner.level.locate import portable_name
from iso_runner.world import track
from iso_runner.world.checkpoint import Checkpoint
from iso_runner.world.commands import Command
from iso_runner.world.library import identity
from iso_runner.world.modes.catalogue import MODES
from iso_runner.world.modes.mode import Mode
from iso_runner.world.modes.tuning import MODE_TUNING
from iso_runner.world.tuning import TUNING
from iso_runner.world.world import World

# Raise this with any change to the code that makes the same commands give another game.
RULES_VERSION = 1
PULSE_MASK = 0xFFFF

_COMMANDS = {kind.__name__: kind for kind in get_args(Command)}
_reader_of = cache(TypeAdapter[Command])


def tuning_of(mode: Mode) -> dict[str, int]:
    return TUNING.fingerprints() | MODE_TUNING.fingerprints(mode.name)


class Summary(BaseModel):
    ticks: Annotated[int, Field(ge=0, le=track.MOST_TICKS)]
    outcome: Literal["won", "lost"] | None
    level: str
    hero: tuple[int, int]
    lives: int
    coins: int
    checksum: int

    @classmethod
    def of(cls, world: World) -> Self:
        return cls(
            ticks=world.tick,
            outcome=world.outcome,
            level=str(world.level.path),
            hero=world.hero.cell,
            lives=world.hero.lives,
            coins=world.coins,
            checksum=world.checksum(),
        )


class Recording(Document):
    format: Literal["iso-runner recording"] = "iso-runner recording"
    version: int = 1
    rules: int
    tuning: dict[str, int]
    mode: str = Mode.name
    settings: dict[str, Any] = Field(default_factory=dict)  # the mode's fields
    seed: int
    first_level: Annotated[list[FileName], Field(min_length=1)]  # where to look for it, from the recording's folder
    levels: Annotated[dict[FileName, str], Field(min_length=1)]  # the identity of each one, in the order first seen
    checkpoint: Checkpoint
    resume: Checkpoint | None = None
    commands: list[tuple[int, str, dict[str, Any]]]
    track: str  # for each tick: the hero's x and y, the level's place in `levels`, and the world's pulse
    end: Summary

    _mode: Mode = PrivateAttr()
    _track: NDArray[np.int32] = PrivateAttr()
    _script: dict[int, list[Command]] = PrivateAttr()

    @model_validator(mode="after")
    def _decode(self) -> Self:
        if self.mode not in MODES:
            raise ValueError(f"{self.mode!r} is not a mode")
        self._mode = MODES[self.mode].model_validate(self.settings)
        starts = {start.level for start in (self.checkpoint, self.resume) if start}
        if self.mode != Mode.name and starts != {next(iter(self.levels))}:  # its rules count on the level's shape
            raise ValueError("it starts on a level that is not its mode's")
        self._track = track.unpack(self.track, self.end.ticks, 4)
        if not np.isin(self._track[:, 2], np.arange(len(self.levels))).all():
            raise ValueError("its track leaves its levels")
        self._script = {}
        for tick, name, fields in self.commands if self.rules == RULES_VERSION else ():
            if name not in _COMMANDS:
                raise ValueError(f"{name!r} is not a command")
            self._script.setdefault(tick, []).append(_reader_of(_COMMANDS[name]).validate_python(fields))
        return self

    @property
    def played(self) -> Mode:
        return self._mode

    def at(self, tick: int) -> tuple[list[Command], tuple[int, int], str, int]:
        """What led to a tick, and what came of it: the hero's position, the level's name and the pulse."""
        x, y, level, pulse = self._track[tick - 1].tolist()
        return self._script.get(tick, []), (x, y), list(self.levels)[level], pulse


class Recorder:
    """Steps a world that has not yet been stepped, and remembers how."""

    def __init__(self, world: World, source: Path | None = None) -> None:
        """`source` is the file that the player opened, where that is a pack and not the level itself."""
        self.world = world
        self._source = source or world.library.first.path
        self._checkpoint, self._resume = world.checkpoint, world.resume
        self._commands: list[tuple[int, Command]] = []
        self._track = array("i")
        self._levels = dict.fromkeys([world.library.first.path, world.level.path])

    def step(self, *commands: Command) -> None:
        world = self.world
        try:
            world.step(*commands)
        finally:  # a tick that fails is kept too, so that a replay meets the same fault
            self._commands += [(world.tick, command) for command in commands]
            self._levels.setdefault(world.level.path)
            level = list(self._levels).index(world.level.path)
            self._track.extend((*world.hero.body.position, level, world.pulse() & PULSE_MASK))

    def save(self, path: Path) -> None:
        world, library = self.world, self.world.library
        places = [portable_name(self._source, path.resolve().parent), portable_name(self._source)]
        recording = Recording(
            rules=RULES_VERSION,
            tuning=tuning_of(world.mode),
            mode=world.mode.name,
            settings=world.mode.model_dump(),
            seed=world.seed,
            first_level=list(dict.fromkeys(places)),
            levels={library.name(level): identity(library.get(level)) for level in self._levels},
            checkpoint=self._checkpoint,
            resume=self._resume,
            commands=[(tick, type(command).__name__, _fields(command)) for tick, command in self._commands],
            track=track.pack(self._track, 4),
            end=Summary.of(world).model_copy(update={"level": library.name(world.level.path)}),
        )
        write_atomically(path, recording.as_bytes())


def _fields(command: Command) -> dict[str, Any]:
    return {name: np.asarray(value).tolist() for name, value in dataclasses.asdict(command).items()}
