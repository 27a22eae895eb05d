"""From what a user names to the map file that is meant, and to shipped files that a path no longer finds."""

import os
from pathlib import Path, PurePosixPath

from iso_runner.errors import InputError
from iso_runner.folders import resource, shipped_levels
from iso_runner.level.archive import FIRST_LEVEL, unpack
from iso_runner.level.vocabulary import closest, fold
from iso_runner.tiled.links import Link, find_file, is_file

BUILTIN = "builtin:"


def locate_level(named: str | Path) -> Path:
    """The resolved map file for a .tmx, a folder, a pack or `builtin:NAME`."""
    if fold(str(named)).startswith(BUILTIN):
        if not is_file(path := builtin_level(str(named))):
            raise InputError(f"{named}: there is no such shipped level. {suggest_builtin(path.stem)}")
        return path
    has_backslash = "\\" in str(named) and is_file(Path(named))  # a legal character, outside Windows
    path = Path(named).resolve() if has_backslash else find_file(Path.cwd(), str(named))
    if path.suffix.lower() == ".zip" and is_file(path):
        return unpack(path)
    return level_in(path)


def level_in(path: Path) -> Path:
    """A folder stands for the level that it starts with."""
    try:
        return find_file(path, FIRST_LEVEL) if path.is_dir() else path
    except OSError:
        return path


def builtin_level(named: str) -> Path:
    name = fold(named).removeprefix(BUILTIN).strip().removesuffix(".tmx")
    return find_file(shipped_levels().resolve(), f"{name.replace('..', '').lstrip('/')}.tmx")


def portable_name(path: Path, folder: Path | None = None) -> str:
    """`builtin:NAME` for a shipped level. Any other goes by its path, from `folder` where that is possible."""
    if path.is_relative_to(levels := shipped_levels().resolve()):
        return BUILTIN + path.relative_to(levels).with_suffix("").as_posix()
    # On Windows no relative path leads to another drive.
    return Path(os.path.relpath(path, folder) if folder and folder.drive == path.drive else path).as_posix()


def path_of(name: str, folder: Path) -> Path:
    """The way back from `portable_name`."""
    if name.startswith(BUILTIN):
        return shipped_levels() / f"{name.removeprefix(BUILTIN)}.tmx"
    return Path(os.path.realpath(folder / name))  # Path.resolve raises on links in a circle


def suggest_builtin(name: str) -> str:
    folder = shipped_levels()
    names = sorted(path.relative_to(folder).with_suffix("").as_posix() for path in folder.rglob("*.tmx"))
    meant = closest(fold(name), tuple(names))
    return f'Did you mean "{meant}"?' if meant else f"The shipped levels are: {', '.join(names)}."


def shipped_stand_in(link: Link) -> Path | None:
    """The installed file that a dead link once led to."""
    parts = PurePosixPath(fold(link.written).replace("\\", "/")).parts
    tilesets = resource("tilesets").resolve()
    if link.kind == "tileset" and parts:
        candidate = find_file(tilesets, parts[-1])
    elif "resources" in parts[:-1]:
        candidate = find_file(tilesets.parent, "/".join(parts[len(parts) - parts[::-1].index("resources") :]))
    elif link.kind == "image" and is_file(find_file(tilesets, link.owner.name)):
        candidate = find_file(tilesets, link.written)  # a shipped tileset that was copied without its images
    else:
        return None
    return candidate if is_file(candidate) and candidate.is_relative_to(tilesets.parent) else None
