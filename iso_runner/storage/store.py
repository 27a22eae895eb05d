"""Reads and writes the player's files, and never writes over one that it cannot understand."""

import hashlib
import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from iso_runner.documents import DamagedError, Document
from iso_runner.errors import InputError
from iso_runner.files import write_atomically, writing_turn
from iso_runner.folders import user_folder

Kind = TypeVar("Kind", bound=Document)


class Store:
    """Trouble never stops play. It is added to `notices`, once, for the screens to show.

    Whoever reads a file in order to change it does both in one `writing_turn`.
    """

    def __init__(self) -> None:
        self.folder = user_folder()
        self.notices: list[str] = []
        self._said: set[str] = set()
        self._failing: set[int | None] = set()  # the system's errors since the last write that worked

    def file_for(self, folder: str, level: str) -> Path:
        """A level's name can hold anything, so its file goes by a hash."""
        return self.folder / folder / f"{hashlib.sha256(ascii(level).encode()).hexdigest()[:16]}.json"

    def files_in(self, folder: str) -> list[Path]:
        with suppress(OSError):
            files = (self.folder / folder).iterdir()
            return sorted(file for file in files if file.suffix == ".json" and not file.name.startswith("."))
        return []

    def read(self, kind: type[Kind], path: Path) -> Kind | None:
        try:
            return self._read(kind, path)
        except InputError as error:
            self._complain(error)
            return None

    def write(self, document: Document, path: Path) -> bool:
        """Returns whether it was written."""
        try:
            with writing_turn():
                self._read(type(document), path)
                write_atomically(path, document.as_bytes(indent=1))
        except InputError as error:
            self._complain(error)
            return False
        self._failing.clear()
        return True

    def _read(self, kind: type[Kind], path: Path) -> Kind | None:
        try:
            with suppress(DamagedError):
                return kind.read(path) if path.exists() else None
            with writing_turn():
                return self._read_or_set_aside(kind, path)
        except OSError as error:
            raise InputError(f"{path}: cannot be used ({error.strerror}). Check the folder's permissions.") from error

    def _read_or_set_aside(self, kind: type[Kind], path: Path) -> Kind | None:
        """Reads it again, since another copy of the game may have put a sound file in its place."""
        try:
            return kind.read(path) if path.exists() else None
        except DamagedError as error:
            names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
            aside = path.rename(next(name for name in names if not os.path.lexists(name)))
            self._say(f"{error} It was set aside as {aside.name}.")
            return None

    def _complain(self, error: InputError) -> None:
        """A full disk or a locked folder is one trouble, however many files it touches."""
        cause = error.__cause__
        if not isinstance(cause, OSError):
            self._say(str(error))
        elif cause.errno not in self._failing:
            self._failing.add(cause.errno)
            self._say(f"{error} Until then, what is new may not be kept.")

    def _say(self, notice: str) -> None:
        if notice not in self._said:
            self._said.add(notice)
            self.notices.append(notice)
