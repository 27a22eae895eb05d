"""Following one file's link to another, whatever system it was saved on."""

import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from iso_runner.files import folded
from iso_runner.tiled.document import Document, FormatError, Node, is_json, parse_xml, read_bytes
from iso_runner.tiled.json_forms import parse_json

Kind = Literal["tileset", "template", "image", "level", "actor"]

JSON_SUFFIXES = (".json", ".tsj", ".tj")


@dataclass(frozen=True)
class Link:
    kind: Kind
    owner: Path  # the file that it is written in
    written: str
    target: Path  # resolved; it may not exist
    place: str = ""
    stood_in: bool = False  # the path leads nowhere, and `target` is a file that takes its place

    @property
    def found(self) -> bool:
        return is_file(self.target)

    def missing(self) -> FormatError:
        problem = f'the {self.kind} "{self.written}" is missing. Put it at {self.target}, or choose it again in Tiled.'
        return FormatError(self.owner, self.place, problem)


StandIn = Callable[[Link], Path | None]


class Links:
    """Follows and remembers the links of one map."""

    def __init__(self, stand_in: StandIn | None = None) -> None:
        self._stand_in = stand_in
        self._followed: dict[tuple[Path, str], Link] = {}

    @property
    def followed(self) -> list[Link]:
        return list(self._followed.values())

    def follow(self, kind: Kind, node: Node, written: str) -> Link:
        if (node.file, written) not in self._followed:
            link = Link(kind, node.file, written, find_file(node.file.parent, written), node.place)
            if not link.found and self._stand_in and (other := self._stand_in(link)):
                link = Link(kind, node.file, written, other, node.place, stood_in=True)
            self._followed[node.file, written] = link
        return self._followed[node.file, written]


def open_linked(link: Link) -> Document:
    """The tileset or template that `link` leads to, saved as XML or as JSON."""
    if not link.found:
        raise link.missing()
    content = read_bytes(link.target)
    as_json = is_json(content) or link.target.suffix.lower() in JSON_SUFFIXES
    document = (parse_json if as_json else parse_xml)(link.target, content)
    if document.root.tag != link.kind:
        problem = f'"{link.written}" holds a {document.root.tag}, not a {link.kind}. Choose another file in Tiled.'
        raise FormatError(link.owner, link.place, problem)
    return document


def is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 - Path.is_file raises on a name that is too long


def find_file(folder: Path, written: str) -> Path:
    """Where `written` leads from `folder`. As on Windows, either slash parts folders and letter case is free."""
    # Tiled reads ".." from the text alone, so it does not matter whether the folder before it exists.
    path = Path(os.path.normpath(folder / written.replace("\\", "/").replace("\0", "")))
    try:
        if not path.exists():
            path = _in_any_case(path) or path
        elif sys.platform == "darwin" and is_file(path):  # it opens under any spelling, and resolve() would keep ours
            names = _spellings(path.parent, path.name)
            path = path if path.name in names else path.with_name(min(names, default=path.name))
        return path.resolve()
    except (OSError, RuntimeError, UnicodeError):  # a name that the system refuses, or links in a circle
        return path


def _in_any_case(path: Path) -> Path | None:
    found = Path(path.anchor)
    for part in path.parts[1:]:
        if not (found / part).exists():
            if not (matches := _spellings(found, part)):
                return None
            part = min(matches)
        found /= part
    return found


def _spellings(folder: Path, name: str) -> list[str]:
    return [entry.name for entry in folder.iterdir() if folded(entry.name) == folded(name)]
