"""Writing a map so that it still plays after its folder is moved or sent to a friend."""

import copy
import os
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from iso_runner.errors import InputError
from iso_runner.files import write_atomically
from iso_runner.folders import resource
from iso_runner.level.locate import BUILTIN, portable_name, shipped_stand_in
from iso_runner.level.vocabulary import fold
from iso_runner.tiled.document import Document, Node, read_bytes
from iso_runner.tiled.links import Kind, Link, Links, open_linked
from iso_runner.tiled.tilesets import read_tileset

LINK_PROPERTIES: dict[str, Kind] = {"to": "level", "actor": "actor"}


def save(document: Document, path: Path, *, overwrite: bool = False) -> Document:
    """Writes the map at `path`, and the shipped tilesets that it uses into tilesets/ beside it.

    Returns the map as it was written. A file that is already in tilesets/ may be its owner's work, and stays.
    """
    if not overwrite and os.path.lexists(path):
        raise InputError(f"{path}: already exists, so nothing was written. Choose another name.")
    path = Path(os.path.realpath(path))  # a link to the file stays a link
    moved = relocated(document, path)
    for file in _shipped_files(document):
        if not os.path.lexists(copied := path.parent / file.relative_to(resource("").resolve())):
            write_atomically(copied, read_bytes(file))
    write_atomically(path, moved.to_bytes())
    return moved


def relocated(document: Document, path: Path) -> Document:
    """A copy whose links work from `path`."""
    moved = Document(path, copy.deepcopy(document.top))
    for element, field, link in _links(Document(document.path, moved.top)):
        if _is_shipped(link):
            element.set(field, link.target.relative_to(resource("").resolve()).as_posix())
        elif link.kind == "level" and link.target == document.path != path:
            element.set(field, path.name)
        elif not link.found and document.path.parent == resource("").resolve():
            continue  # a generated map has no folder yet, so this link is meant from where it is saved
        elif path.parent != document.path.parent:
            element.set(field, portable_name(link.target, path.parent))
    return moved


def _links(document: Document) -> Iterator[tuple[Element, str, Link]]:
    """Each with the element and the attribute that hold it."""
    links = Links(shipped_stand_in)
    for element in document.top.iter():
        found: tuple[str, Kind | None] = "", None
        if element.tag in ("tileset", "image"):
            found = "source", "tileset" if element.tag == "tileset" else "image"
        elif element.tag == "object":
            found = "template", "template"
        elif element.tag == "property":
            other: Kind | None = "actor" if element.get("type") == "file" else None  # some file that is not ours
            found = "value", LINK_PROPERTIES.get(fold(element.get("name", "")), other)
        field, kind = found
        if kind and (written := fold(element.get(field, ""))) and not written.startswith(BUILTIN):
            yield element, field, links.follow(kind, Node(element, document.path), element.attrib[field].strip())


def _is_shipped(link: Link) -> bool:
    return link.kind in ("tileset", "image") and link.found and link.target.is_relative_to(resource("").resolve())


def _shipped_files(document: Document) -> Iterator[Path]:
    """A tileset comes after its images, so that a copy that was cut short never lacks them."""
    for _, _, link in _links(document):
        if _is_shipped(link):
            images = Links()
            if link.kind == "tileset":
                read_tileset(open_linked(link).root, images)
            yield from (each.target for each in (*images.followed, link) if _is_shipped(each))
