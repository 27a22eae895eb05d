"""A game as the player has it: a world, with its saves, its recording, and an eye on its files."""

import secrets
from dataclasses import replace
from pathlib import Path
from typing import Self

from iso_runner.errors import InputError
from iso_runner.level.load import load_level
from iso_runner.level.locate import path_of, portable_name
from iso_runner.level.model import Level
from iso_runner.paths.grid import CELL
from iso_runner.storage.keeper import Keeper
from iso_runner.storage.saves import Save
from iso_runner.storage.store import Store
from iso_runner.storage.watcher import Watcher
from iso_runner.world.checkpoint import Checkpoint
from iso_runner.world.commands import Command
from iso_runner.world.library import Library
from iso_runner.world.recording import Recorder
from iso_runner.world.world import World


def source_of(named: str | Path, level: Level) -> Path:
    """The file that stands for a game: the pack that the player named, or else the level's own."""
    return Path(named).resolve() if Path(named).suffix.lower() == ".zip" else level.path


class Game:
    def __init__(self, store: Store, world: World, source: Path, record: Path | None = None, kept: bool = True) -> None:
        """A playtest is not `kept`: it leaves no save and no best run."""
        self._store, self._source, self._record, self._kept = store, source, record, kept
        self.name = portable_name(source)
        self._watcher, self._broken = Watcher(), False
        self._adopt(world)

    @classmethod
    def start(
        cls, store: Store, named: str | Path, level: Level, seed: int | None = None, record: Path | None = None
    ) -> Self:
        return cls(
            store, World(level, secrets.randbelow(1 << 31) if seed is None else seed), source_of(named, level), record
        )

    @classmethod
    def resume(cls, store: Store, save: Save) -> Self:
        source = path_of(save.game, Path())
        return cls(store, World(load_level(source), save.seed, checkpoint=save.checkpoint), source)

    def step(self, *commands: Command) -> None:
        self._recorder.step(*commands)
        if self._kept:
            self.keeper.tick()

    def close(self) -> None:
        if self._record:
            self.save_recording(self._record)

    def save_recording(self, path: Path) -> None:
        self._recorder.save(path)

    def reload_if_edited(self) -> bool:
        """Takes up levels that were saved since the last call, with the hero in place and the zombies at their posts.

        If they cannot be read, this raises InputError and the game goes on as it was.
        """
        old = self.world
        if not self._edited() and not self._broken:
            return False
        self._broken = True  # so that it is tried again: what is missing may be a file that no level has read yet
        level = load_level(old.level.path)
        try:
            first = level if old.level is old.library.first else load_level(old.library.first.path)
        except InputError:
            first = old.library.first  # it is not the one in play
        self._broken = False
        here = _moved(old.snapshot(), old.level, level)
        checkpoint = old.checkpoint if old.checkpoint.progress.ticks else None
        resume = None if old.outcome else here
        self._adopt(World(first, old.seed, checkpoint=checkpoint, resume=resume, library=Library(first, level)))
        return True

    def _edited(self) -> bool:
        return self._watcher.changed(path for level in self.world.library.in_hand() for path in _files_of(level))

    def _adopt(self, world: World) -> None:
        self.world = world
        self.keeper = Keeper(self._store, world, self.name)
        self._recorder = Recorder(world, self._source)  # always, so that a crash can be played again
        self._edited()


def _files_of(level: Level) -> list[Path]:
    costumes = [level.costume, *(spawn.costume for spawn in level.spawns)]
    return [*level.sources, *(costume.actor for costume in costumes if costume.actor)]


def _moved(checkpoint: Checkpoint, old: Level, new: Level) -> Checkpoint:
    """Painting on an infinite map can move the lattice under the hero, who keeps the place that Tiled shows."""
    if not old.lattice or not new.lattice:
        return checkpoint
    (x, y), (left, top) = checkpoint.position, new.lattice.from_tiled(old.lattice.to_tiled((0, 0)))
    return replace(checkpoint, position=(max(x + left * CELL, 0), max(y + top * CELL, 0)))
