"""The levels that the menu offers. There is no list to register in: a file in the right folder is enough."""

import os
from dataclasses import dataclass
from pathlib import Path

from iso_runner.folders import shipped_levels, user_levels
from iso_runner.level.locate import path_of, portable_name
from iso_runner.storage.campaign import read_places
from iso_runner.tiled.links import is_file

FIRST_LEVEL = "builtin:village"


@dataclass(frozen=True)
class Entry:
    name: str  # as saves and best runs know it
    path: Path
    shelf: str


def list_levels(recent: tuple[str, ...]) -> list[Entry]:
    shelves = {
        "Shipped": [*(path_of(place.level, Path()) for place in read_places()), *_levels_under(shipped_levels())],
        "Yours": _levels_under(user_levels()),
        "Recent": [path for name in recent if is_file(path := path_of(name, Path()))],
    }
    entries: dict[Path, Entry] = {}
    for shelf, paths in shelves.items():
        for path in paths:
            entries.setdefault(path, Entry(portable_name(path), path, shelf))
    return list(entries.values())


def _levels_under(folder: Path) -> list[Path]:
    """Passes over whatever cannot be read."""
    files = (Path(parent, name) for parent, _, names in os.walk(folder) for name in names if not name.startswith("."))
    found = (path for path in files if path.suffix.lower() in (".tmx", ".zip"))
    return [path.resolve() for path in sorted(found, key=lambda path: str(path).casefold()) if is_file(path)]
