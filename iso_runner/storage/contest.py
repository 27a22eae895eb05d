"""A game of a mode. It has no saves: it is played for a place in a table of scores."""

import secrets
from itertools import islice
from pathlib import Path
from typing import get_args

from iso_runner.errors import InputError
from iso_runner.files import numbered
from iso_runner.folders import user_levels
from iso_runner.level.generate.dice import Dice
from iso_runner.level.load import load_level
from iso_runner.level.portable import save
from iso_runner.storage.game import Game, source_of
from iso_runner.storage.scores import Entry, board_of, enter_score
from iso_runner.storage.shelf import list_levels
from iso_runner.storage.store import Store
from iso_runner.world.commands import Command, Retry
from iso_runner.world.modes.mode import Mode
from iso_runner.world.tuning import Difficulty
from iso_runner.world.world import World

_EASY_TO_TYPE = 1_000_000


def fresh_seed() -> int:
    return secrets.randbelow(_EASY_TO_TYPE)


def one_of_the_players_levels(mode: Mode, seed: int) -> Path:
    """Passes over those on which the mode cannot be played."""
    paths, dice = [entry.path for entry in list_levels(()) if entry.shelf == "Yours"], Dice(seed, "level")
    fault = ""
    while paths:
        path = paths.pop(dice.below(len(paths)))
        try:
            World.of_mode(mode, seed, load_level(path))
        except InputError as error:
            fault = f" ({error})"
        else:
            return path
    raise InputError(f"{user_levels()}: has no level to play on. Make one in the editor, or copy one there.{fault}")


class Contest(Game):
    def __init__(self, store: Store, world: World, named: str | Path | None = None, record: Path | None = None) -> None:
        """`named` is the level that the player chose, for a mode that has none of its own."""
        super().__init__(store, world, source_of(named, world.level) if named else world.level.path, record, kept=False)
        self.named = named
        self._played_at: set[Difficulty] = set()
        self.place: int | None = None  # of this attempt in the table, once it is over

    @property
    def board(self) -> str:
        """That of the easiest difficulty at which any of this attempt was played."""
        easiest = min(self._played_at, key=get_args(Difficulty).index, default=self.world.difficulty)
        return board_of(self.world.mode, self.world.library.first.title, easiest, self.name * bool(self.named))

    def step(self, *commands: Command) -> None:
        if Retry() in commands:
            self._enter_score()
            self.place, self._played_at = None, set()
        super().step(*commands)
        if Retry() not in commands and self.place is None:
            self._played_at.add(self.world.difficulty)
        if self.world.outcome:
            self._enter_score()

    def close(self) -> None:
        self._enter_score()
        super().close()

    def reload_if_edited(self) -> bool:
        """A score is for one level, from start to end."""
        return False

    def next_recording(self) -> Path | None:
        """Where the game after this one is recorded, so that it replaces neither this one's file nor any other."""
        if not self._record:
            return None
        stem, dash, number = self._record.stem.rpartition("-")
        stem = stem if dash and number.isdecimal() else self._record.stem
        names = islice(numbered(self._record.with_stem(stem)), 1, None)
        return next(name for name in names if name != self._record and not name.exists())

    def save_level(self) -> Path:
        """Among the player's levels, under a new name. For a mode whose level is a generated map."""
        world = self.world
        document = world.mode.document(world.seed)
        assert document
        names = numbered(user_levels() / f"{document.path.stem}-{world.seed}.tmx")
        return save(document, next(name for name in names if not name.exists())).path

    def _enter_score(self) -> None:
        """Where there is no winning, an attempt that is given up counts too."""
        world = self.world
        if self.place is None and world.rules.score and (world.outcome == "won" or not world.mode.must_win):
            entry = Entry(score=world.rules.score, ticks=world.progress.ticks, seed=world.seed)
            self.place = enter_score(self._store, self.board, entry)
