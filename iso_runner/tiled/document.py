"""A Tiled file as parsed XML, and typed access to its attributes with errors that say where."""

import codecs
import copy
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat

from iso_runner.errors import InputError
from iso_runner.tiled.limits import MAX_COORDINATE, MAX_FILE_BYTES, MAX_NESTING, MAX_XML_DEPTH

SAVE_AGAIN = "Save it again from Tiled, or restore an earlier copy."


class FormatError(InputError):
    """A fault in a file. Its parts are kept apart so that a report can sort and group them."""

    def __init__(self, file: Path, place: str, problem: str) -> None:
        super().__init__(": ".join(filter(None, (str(file), place, problem))))
        self.file, self.place, self.problem = file, place, problem


@dataclass(frozen=True)
class Node:
    """An element that knows its file, and what the author would call it."""

    element: Element
    file: Path
    place: str = ""

    @property
    def tag(self) -> str:
        return self.element.tag

    @property
    def content(self) -> str:
        """The element's own text, which a comment may have cut in two."""
        return (self.element.text or "") + "".join(child.tail or "" for child in self.element)

    def called(self, place: str) -> "Node":
        return replace(self, place=place)

    def error(self, problem: str) -> FormatError:
        return FormatError(self.file, self.place, problem)

    def children(self, *tags: str) -> Iterator["Node"]:
        return (Node(child, self.file, self.place) for child in self.element if child.tag in tags)

    def child(self, *tags: str) -> "Node | None":
        return next(self.children(*tags), None)

    def text(self, name: str, default: str = "") -> str:
        return self.element.get(name, default)

    def number(self, name: str, default: float | None = None, most: float = MAX_COORDINATE) -> float:
        written = self.text(name).strip()
        if not written:
            if default is None:
                raise self.error(f"<{self.tag}> has no {name}. {SAVE_AGAIN}")
            return default
        try:
            value = float(written)
        except ValueError:
            value = math.nan
        if not math.isfinite(value):
            raise self.error(f'{name}="{written[:40]}" is not a number. {SAVE_AGAIN}')
        if abs(value) > most:
            raise self.error(f'{name}="{written[:40]}" is past the limit of {most:,.0f}. Give it a smaller value.')
        return value

    def integer(self, name: str, default: int | None = None) -> int:
        return int(self.number(name, default, most=2**63))

    def flag(self, name: str, default: bool) -> bool:
        written = self.text(name).strip().lower()
        return written not in ("0", "false") if written else default

    def color(self, name: str) -> tuple[int, int, int, int] | None:
        written = self.text(name).strip()
        color = parse_color(written)
        if written and color is None:
            raise self.error(f'{name}="{written[:40]}" is not a colour. Write it as #RRGGBB or #AARRGGBB.')
        return color


@dataclass(frozen=True)
class Document:
    """A whole file, comments included, so that writing it back changes only what was edited."""

    path: Path
    top: Element  # holds the root element and the comments around it

    @property
    def root(self) -> Node:
        return Node(next(child for child in self.top if isinstance(child.tag, str)), self.path)

    def to_bytes(self) -> bytes:
        parts = ['<?xml version="1.0" encoding="UTF-8"?>']
        for child in map(copy.copy, self.top):
            child.tail = None
            # Tiled writes no space before the slash, and a saved map should differ as little as it can.
            parts.append(ElementTree.tostring(child, encoding="unicode").replace(" />", "/>"))
        return "\n".join([*parts, ""]).encode()


def document_of(path: Path, root: Element) -> Document:
    top = Element("document")
    top.append(root)
    return Document(path, top)


def parse_color(written: str) -> tuple[int, int, int, int] | None:
    """Red, green, blue and alpha from Tiled's #RRGGBB or #AARRGGBB."""
    try:
        channels = bytes.fromhex(written.removeprefix("#"))
    except ValueError:
        return None
    if len(channels) not in (3, 4):
        return None
    return channels[-3], channels[-2], channels[-1], channels[0] if len(channels) == 4 else 255


def read_bytes(path: Path) -> bytes:
    try:
        # A device or a pipe would be read for ever.
        if not path.is_file():
            raise FormatError(path, "", "there is no such file. Check the name and the folder.")
        if path.stat().st_size > MAX_FILE_BYTES:
            raise FormatError(path, "", f"is past the limit of {MAX_FILE_BYTES >> 20} MB for one file. Split it up.")
        return path.read_bytes()
    except OSError as error:
        raise FormatError(path, "", f"cannot be read ({error.strerror}). Check its name and permissions.") from error


def is_json(content: bytes) -> bool:
    """Tiled tells its formats apart by content too: both may be saved under any ending."""
    return content[:256].removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"{")


def parse_xml(path: Path, content: bytes) -> Document:
    builder = ElementTree.TreeBuilder(insert_comments=True, insert_pis=True)
    top = builder.start("document", {})  # or the comments outside the root would be dropped
    parser = ElementTree.XMLParser(target=builder)
    try:
        parser.feed(content)
        parser.close()
    except ElementTree.ParseError as error:
        line, column = error.position
        problem = f"the XML is broken or cut short ({expat.ErrorString(error.code)}). {SAVE_AGAIN}"
        raise FormatError(path, f"line {line}, column {column + 1}", problem) from None
    except (LookupError, ValueError) as error:
        raise FormatError(path, "line 1", f"its encoding cannot be read ({error}). Save it as UTF-8.") from None
    holders = [top]
    for _ in range(MAX_XML_DEPTH):
        if not (holders := [child for holder in holders for child in holder if len(child)]):
            return Document(path, top)
    raise FormatError(path, "", f"is nested far past the limit of {MAX_NESTING} groups or properties. Flatten it.")
