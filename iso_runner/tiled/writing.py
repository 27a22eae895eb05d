"""Changing a map's XML: tile data in any encoding, properties, and children laid out as Tiled lays them out."""

import base64
import gzip
import re
import zlib
from dataclasses import dataclass
from typing import TypeAlias, TypeVar
from xml.etree.ElementTree import Element, SubElement, indent

import numpy as np
import zstandard
from numpy.typing import NDArray

from iso_runner.tiled.properties import ObjectId

Gids = NDArray[np.uint32]  # [y, x], with their flips
Window = tuple[slice, slice]  # [y, x]
Entry = TypeVar("Entry", bound=np.generic)

CHUNK = 16  # cells a side; an infinite map is stored and framed in whole chunks

# XML has no way to hold these, not even escaped.
UNWRITABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class FileLink:
    """A property that Tiled shows with a button to choose a file."""

    written: str


Plain: TypeAlias = str | int | float | bool | FileLink | ObjectId


def writable(text: str) -> str:
    return UNWRITABLE.sub("", text)


def number_text(value: float) -> str:
    return f"{value + 0.0:.4f}".rstrip("0").rstrip(".")


def write_layer(layer: Element, gids: Gids, corner: tuple[int, int], infinite: bool, depth: int) -> None:
    """Replaces all the tiles of a layer, in the encoding that it has. `corner` is the cell of gids[0, 0]."""
    data = layer.find("data")
    if data is None:
        insert_child(layer, len(layer), data := Element("data", encoding="csv"), depth)
    form = data.get("encoding", ""), data.get("compression", "")
    if infinite or data.find("chunk") is not None:
        x, y = (int(float(layer.get(axis) or 0)) for axis in "xy")
        _write_chunks(data, gids, (corner[0] - x, corner[1] - y), form, depth + 1)
        return
    layer.attrib |= {"width": str(gids.shape[1]), "height": str(gids.shape[0])}
    layer.attrib |= {axis: str(at) for axis, at in zip("xy", corner, strict=True) if at or axis in layer.attrib}
    write_gids(data, gids, *form, depth + 1)


def _write_chunks(data: Element, gids: Gids, corner: tuple[int, int], form: tuple[str, str], depth: int) -> None:
    """The chunks that are there stay, and new ones are added for tiles outside them."""
    if data.find("chunk") is None:
        data.text, data[:] = None, []
    homeless = gids > 0

    def fill(chunk: Element) -> None:
        x, y, width, height = (int(float(chunk.attrib[name])) for name in ("x", "y", "width", "height"))
        at = x - corner[0], y - corner[1]
        write_gids(chunk, window_of(gids, at, (height, width)), *form, depth + 1)
        homeless[overlap(homeless.shape, at, (height, width))[0]] = False

    for chunk in data.findall("chunk"):
        fill(chunk)
    for x, y in np.unique((np.argwhere(homeless)[:, ::-1] + corner) // CHUNK * CHUNK, axis=0).tolist():
        chunk = Element("chunk", x=str(x), y=str(y), width=str(CHUNK), height=str(CHUNK))
        insert_child(data, len(data), chunk, depth)
        fill(chunk)


def overlap(whole: tuple[int, ...], at: tuple[int, int], part: tuple[int, ...]) -> tuple[Window, Window]:
    """What two arrays share, in the terms of each, when the corner of the second lies `at` a cell of the first."""
    (x, y), (height, width) = at, part
    left, top = max(x, 0), max(y, 0)
    right, bottom = max(min(x + width, whole[1]), left), max(min(y + height, whole[0]), top)
    return np.s_[top:bottom, left:right], np.s_[top - y : bottom - y, left - x : right - x]


def window_of(values: NDArray[Entry], at: tuple[int, int], shape: tuple[int, ...]) -> NDArray[Entry]:
    """A copy of a part of an array, with zeros where it reaches past the edge."""
    part = np.zeros(shape, values.dtype)
    outer, inner = overlap(values.shape, at, shape)
    part[inner] = values[outer]
    return part


def write_gids(holder: Element, gids: Gids, encoding: str, compression: str, depth: int = 2) -> None:
    """Fills a <data> or a <chunk>, which lies `depth` elements below the map."""
    holder[:] = [child for child in holder if child.tag != "tile"]
    for comment in holder:
        comment.tail = None  # or what is left of the old data would follow it
    if encoding == "csv":
        holder.text = "\n" + ",\n".join(",".join(map(str, row)) for row in gids.tolist()) + "\n"
    elif encoding == "base64":
        packed = base64.b64encode(_compressed(gids.astype("<u4").tobytes(), compression)).decode()
        holder.text = f"\n{' ' * (depth + 1)}{packed}\n{' ' * depth}"
    else:
        holder.text = None
        holder.extend(Element("tile", {"gid": str(gid)} if gid else {}) for gid in gids.ravel().tolist())
        indent(holder, " ", depth)


def _compressed(content: bytes, compression: str) -> bytes:
    match compression:
        case "zlib":
            return zlib.compress(content, 1)
        case "gzip":
            return gzip.compress(content, 1, mtime=0)
        case "zstd":
            return zstandard.ZstdCompressor().compress(content)
    return content


def insert_child(parent: Element, index: int, child: Element, depth: int) -> None:
    """Gives it a line of its own, and leaves the other lines alone. `parent` lies `depth` elements below the map."""
    inner, outer = "\n" + " " * (depth + 1), "\n" + " " * depth
    if len(child):
        indent(child, " ", depth + 1)
    if index < len(parent):
        child.tail = inner
    elif len(parent):
        child.tail, parent[-1].tail = parent[-1].tail, inner
    else:
        parent.text, child.tail = inner, outer
    parent.insert(index, child)


def remove_child(parent: Element, child: Element) -> None:
    if len(parent) == 1:
        parent.text = None
    elif child is parent[-1]:
        parent[-2].tail = child.tail
    parent.remove(child)


def set_property(owner: Element, name: str, value: Plain | None, depth: int) -> None:
    """None removes it. Names ignore case, as they do in the game, and the author's spelling stays."""
    group = owner.find("properties")
    if group is None:
        if value is None:
            return
        insert_child(owner, 0, group := Element("properties"), depth)
    old = [child for child in group.iterfind("property") if child.get("name", "").strip().casefold() == name]
    kept = None if value is None or not old else old.pop()
    for child in old:
        remove_child(group, child)
    if value is None:
        if not len(group):
            remove_child(owner, group)
        return
    if kept is None:
        insert_child(group, len(group), kept := Element("property", name=name), depth + 1)
    _set_value(kept, value)


def _set_value(element: Element, value: Plain) -> None:
    match value:
        case FileLink():
            kind, text = "file", value.written
        case ObjectId():
            kind, text = "object", str(value.id)
        case str():
            kind, text = "color" if element.get("type") == "color" and value.startswith("#") else "", value
        case _:
            kind, text = type(value).__name__, str(value).lower()
    if element.get("type", "") != kind:
        element.attrib = {"name": element.get("name", ""), **({"type": kind} if kind else {})}
    element.text, element[:] = None, []
    element.set("value", writable(text))


def new_object(number: int, position: tuple[float, float], size: tuple[float, float] | None, kind: str) -> Element:
    """A rectangle, or with no size a point."""
    item = Element("object", {"id": str(number), **({"type": kind} if kind else {})})
    item.attrib |= {"x": number_text(position[0]), "y": number_text(position[1])}
    if size:
        item.attrib |= {"width": number_text(size[0]), "height": number_text(size[1])}
    else:
        SubElement(item, "point")
    return item
