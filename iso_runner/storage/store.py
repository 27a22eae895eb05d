"""Reads and writes the player's files, and never writes over one that it cannot understand."""

import hashlib
from itertools import count
from pathlib import Path
from typing import TypeVar

from iso_runner.documents import DamagedError, Document
from iso_runner.errors import InputError
from iso_runner.files import write_atomically
from iso_runner.folders import user_folder

Kind = TypeVar("Kind", bound=Document)


class Store:
    """Trouble never stops play. It is added to `notices`, once, for the screens to show."""

    def __init__(self) -> None:
        self.folder = user_folder()
        self.notices: list[str] = []
        self._said: set[str] = set()

    def file_for(self, folder: str, level: str) -> Path:
        """A level's name can hold anything, so its file goes by a hash."""
        return self.folder / folder / f"{hashlib.sha256(ascii(level).encode()).hexdigest()[:16]}.json"

    def read(self, kind: type[Kind], path: Path) -> Kind | None:
        try:
            return self._read(kind, path)
        except InputError as error:
            self._say(str(error))
            return None

    def write(self, document: Document, path: Path) -> None:
        try:
            self._read(type(document), path)
            write_atomically(path, document.as_bytes(indent=1))
        except InputError as error:
            self._say(str(error))

    def _read(self, kind: type[Kind], path: Path) -> Kind | None:
        try:
            try:
                return kind.read(path) if path.exists() else None
            except DamagedError as error:
                names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
                aside = path.rename(next(name for name in names if not name.exists()))
                self._say(f"{error} It was set aside as {aside.name}.")
                return None
        except OSError as error:
            raise InputError(f"{path}: cannot be used ({error.strerror}). Check the folder's permissions.") from error

    def _say(self, notice: str) -> None:
        if notice not in self._said:
            self._said.add(notice)
            self.notices.append(notice)
