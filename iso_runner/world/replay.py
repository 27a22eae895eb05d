"""Plays a recording back, or says why it cannot."""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from iso_runner.errors import InputError
from iso_runner.level.load import load_level
from iso_runner.level.locate import path_of
from iso_runner.level.model import Level
from iso_runner.paths.grid import CELL
from iso_runner.paths.lines import Point
from iso_runner.tiled.links import is_file
from iso_runner.world.body import RADIUS
from iso_runner.world.library import Library, identity
from iso_runner.world.recording import PULSE_MASK, RULES_VERSION, Recording, Summary, tuning_of
from iso_runner.world.world import World


class Replay:
    """While `fault` is empty the game is played again. After that, only the hero's recorded track is followed."""

    def __init__(self, path: Path, level: str | None = None) -> None:
        self.path = path
        self.recording = recording = Recording.read(path)
        mode = recording.played
        try:
            first = mode.own_level(recording.seed) or load_level(level or self._find_first_level())
            self._library = Library(mode.adapt(first))
            # The first level may have been renamed.
            self._library.call_first(next(iter(recording.levels)))
            self._library.get(self._library.path(recording.checkpoint.level))  # a Retry may need it at any tick
            self.rewind()
        except InputError as error:
            raise InputError(f"{path}: cannot be played again. {error}") from error

    def rewind(self) -> None:
        recording, library = self.recording, self._library
        self.fault = " ".join(self._changes())
        self.world = World(
            library.first,
            recording.seed,
            checkpoint=recording.checkpoint,
            resume=recording.resume,
            library=library,
            mode=recording.played,
        )

    @property
    def over(self) -> bool:
        return self.world.tick >= self.recording.end.ticks

    def step(self) -> None:
        world = self.world
        commands, position, level, pulse = self.recording.at(world.tick + 1)
        if self.fault:
            shown = self._library.get(self._library.path(level))
            world.pose(shown, _on_map(shown, position))
            return
        world.step(*commands)
        if world.pulse() & PULSE_MASK != pulse or (self.over and world.checksum() != self.recording.end.checksum):
            self.fault = f"The game parted from the recording at tick {world.tick}."

    def run(self) -> Summary:
        while not self.over and not self.fault:
            self.step()
        if self.fault:
            remedy = "Without --no-window, replay still shows the hero's track."
            raise InputError(f"{self.path}: cannot be played again. {self.fault} {remedy}")
        return Summary.of(self.world)

    def _find_first_level(self) -> Path:
        names = self.recording.first_level
        places = [path_of(name, self.path.parent) for name in (*names, PurePosixPath(names[0]).name)]
        for place in places:
            if is_file(place):
                return place
        raise InputError(f"Its level, {places[0]}, is missing. Say where it is with --level.")

    def _changes(self) -> Iterator[str]:
        recording = self.recording
        if recording.rules != RULES_VERSION:
            yield f"It was made under version {recording.rules} of the rules, and this game has {RULES_VERSION}."
        for section, fingerprint in tuning_of(recording.played).items():
            if recording.tuning.get(section, fingerprint) != fingerprint:
                yield f"The tuning of [{section}] has changed since it was made."
        for name, known in recording.levels.items():
            level = self._library.get(self._library.path(name))
            if identity(level) != known:
                yield f"The level {level.path} has changed since it was made."


def _on_map(level: Level, position: Point) -> Point:
    """A level may have shrunk since the track was made on it."""
    (x, y), (height, width) = position, level.cost.shape
    return min(max(x, RADIUS), width * CELL - RADIUS), min(max(y, RADIUS), height * CELL - RADIUS)
