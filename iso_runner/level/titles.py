"""A level's name in menus, without loading the level."""

from pathlib import Path
from typing import IO
from xml.etree import ElementTree

from iso_runner.errors import InputError
from iso_runner.level.archive import FIRST_LEVEL, first_level, list_entries, open_pack
from iso_runner.level.locate import BUILTIN, locate_level
from iso_runner.level.settings import read_settings
from iso_runner.tiled.document import Node
from iso_runner.tiled.properties import read_properties

HEAD_BYTES = 2**16  # Tiled writes a map's properties first


def read_title(path: str | Path) -> str:
    """Never raises: a level that is broken or has no title goes by its file's name."""
    try:
        if Path(path).suffix.lower() == ".zip":
            with open_pack(Path(path)) as pack:
                entries = list_entries(Path(path), pack)
                with pack.open(entries[first_level(Path(path), pack, entries)]) as file:
                    return _title_in(file) or default_title(path)
        if (level := locate_level(path)).is_file():
            with level.open("rb") as file:
                return _title_in(file) or default_title(path)
    except (InputError, ElementTree.ParseError, LookupError, OSError, ValueError):
        pass
    return default_title(path)


def default_title(path: str | Path) -> str:
    """The file's name or, for a level.tmx, its folder's."""
    path = Path(str(path).removeprefix(BUILTIN)).absolute()
    return (path.parent.name if path.name.lower() == FIRST_LEVEL else "") or path.stem


def _title_in(file: IO[bytes]) -> str:
    builder = ElementTree.TreeBuilder()
    top = builder.start("document", {})
    ElementTree.XMLParser(target=builder).feed(file.read(HEAD_BYTES))
    properties = read_properties(Node(top[0], Path()))
    return str(read_settings(properties, None, "map")["title"])
