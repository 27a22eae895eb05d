"""Gathering a level with all that it links to, as files that work from any folder."""

import json
import posixpath
from collections import defaultdict
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path, PurePosixPath

from iso_runner.errors import InputError
from iso_runner.files import DEVICES, UNPORTABLE
from iso_runner.folders import resource
from iso_runner.level.archive import MAX_UNPACKED, START_FILE
from iso_runner.level.load import Survey, survey_level
from iso_runner.level.locate import level_in, locate_level
from iso_runner.level.vocabulary import ROLES
from iso_runner.sprites.actor import load_actor
from iso_runner.tiled.document import read_bytes
from iso_runner.tiled.images import is_image
from iso_runner.tiled.relinking import relinked

FILE_PROPERTIES = {name for words in ROLES.values() for name, word in words.items() if word.type == "file"}


@dataclass(frozen=True)
class Bundle:
    first: PurePosixPath
    files: dict[PurePosixPath, bytes]


def gather(named: str | Path, first_name: str = "") -> Bundle:
    """Raises InputError if a level does not load or a link that the game follows is dead."""
    first = locate_level(named)
    links: dict[Path, dict[str, Path]] = defaultdict(dict)  # for each file, where its links lead
    levels = [first]
    for level in levels:
        survey = survey_level(level).loaded()
        levels += [beyond for beyond in _note_links(survey, links) if beyond not in levels]

    files = list(dict.fromkeys([*levels, *(target for leads in links.values() for target in leads.values())]))
    if sum(file.stat().st_size for file in files) > MAX_UNPACKED:
        raise InputError(
            f"{first}: with all that it links to, it is past the limit of 1 GB. Use fewer or smaller images."
        )
    names = _name_files(files, first_name)
    contents = {}
    for file, name in names.items():
        changes = {
            old.strip(): posixpath.relpath(f"/{names[to]}", f"/{name.parent}") for old, to in links[file].items()
        }
        contents[name] = relinked(file, read_bytes(file), changes, FILE_PROPERTIES)
    return Bundle(names[first], contents)


def _note_links(survey: Survey, links: dict[Path, dict[str, Path]]) -> list[Path]:
    """Returns the levels that it leads to.

    Only files that are what the link says are taken: a stranger's level must not carry off a private one.
    """
    levels: dict[Path, None] = {}
    tilesets = {tileset.file for tileset in survey.tiled.tilesets}
    for link in survey.links:
        target = link.target
        if link.kind == "level":
            if (target := level_in(target)) == link.target and not link.found:
                raise link.missing()
            if locate_level(target) == target:  # a pack is taken whole
                levels[target] = None
        elif link.kind == "actor":
            _, sheet = load_actor(target).sources
            written = json.loads(read_bytes(target)).get("meta", {}).get("image")
            links[target][written or ""] = sheet.resolve()
        elif (link.kind == "image" and not is_image(link)) or (link.kind == "tileset" and target not in tilesets):
            continue  # nothing that is placed uses it, or the level would not have loaded
        links[link.owner][link.written] = target
    return list(levels)


def _name_files(files: list[Path], first_name: str) -> dict[Path, PurePosixPath]:
    """Files keep their place beside the first level. Shipped ones go to tilesets/, and the rest to linked/."""
    homes = [resource("").resolve(), files[0].parent]
    names: dict[Path, PurePosixPath] = {}
    taken = {START_FILE}
    elsewhere: dict[Path, int] = {}
    for file in files:
        parts = next((file.relative_to(home).parts for home in homes if file.is_relative_to(home)), ())
        if first_name and not names:
            parts = (first_name,)
        numbers = count(elsewhere.setdefault(file.parent, len(elsewhere) + 1) if not parts else len(files))
        choices = chain([parts] if parts else [], (("linked", str(number), file.name) for number in numbers))
        # Names that differ only in case are one file on Windows and on a Mac.
        name = next(name for name in map(_portable, choices) if str(name).casefold() not in taken)
        names[file] = name
        taken.add(str(name).casefold())
    return names


def _portable(parts: tuple[str, ...]) -> PurePosixPath:
    return PurePosixPath(*("_" * bool(DEVICES.fullmatch(part)) + UNPORTABLE.sub("_", part) for part in parts))
