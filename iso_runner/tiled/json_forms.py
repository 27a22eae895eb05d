"""Tilesets and templates saved as JSON, restated as XML so that one reader serves both."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from iso_runner.tiled.document import SAVE_AGAIN, Document, FormatError, document_of

Json = Mapping[str, Any]


def parse_json(path: Path, content: bytes) -> Document:
    try:
        data = json.loads(content)
        if "layers" in data:
            return document_of(path, Element("map"))
        return document_of(path, _template(data) if "object" in data else _tileset(data))
    except json.JSONDecodeError as error:
        problem = f"the JSON is broken or cut short ({error.msg}). {SAVE_AGAIN}"
        raise FormatError(path, f"line {error.lineno}, column {error.colno}", problem) from None
    except UnicodeDecodeError as error:
        raise FormatError(path, f"byte {error.start}", "is not UTF-8 text. Save it as UTF-8.") from None
    except (AttributeError, KeyError, RecursionError, TypeError, ValueError) as error:
        raise FormatError(path, "", f"is not a tileset or template as Tiled writes them. {SAVE_AGAIN}") from error


def _text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _element(tag: str, data: Json) -> Element:
    """Plain values have the same names in both formats."""
    element = Element(tag, {name: _text(value) for name, value in data.items() if isinstance(value, str | int | float)})
    properties = data.get("properties") or []
    if isinstance(properties, Mapping):  # before Tiled 1.2
        types = data.get("propertytypes", {})
        properties = [{"name": name, "type": types.get(name), "value": value} for name, value in properties.items()]
    SubElement(element, "properties").extend(_property("property", entry) for entry in properties)
    return element


def _property(tag: str, data: Json) -> Element:
    value = data.get("value", "")
    implied = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}.get(type(value), "string")
    element = Element(tag, name=_text(data.get("name", "")), type=_text(data.get("type") or implied))
    if isinstance(value, dict):
        members = (_property("property", {"name": name, "value": member}) for name, member in value.items())
        SubElement(element, "properties").extend(members)
    elif isinstance(value, list):
        element.extend(_property("item", item) for item in value)
    else:
        element.set("value", _text(value))
    return element


def _add_image(parent: Element, data: Json) -> None:
    if data.get("image"):
        SubElement(parent, "image", source=_text(data["image"]), trans=_text(data.get("transparentcolor", "")))


def _tileset(data: Json) -> Element:
    tileset = _element("tileset", data)
    _add_image(tileset, data)
    tileset.append(_element("tileoffset", data.get("tileoffset", {})))
    tiles = data.get("tiles", [])
    if isinstance(tiles, Mapping):  # before Tiled 1.2: three tables, each by tile id
        values, types = data.get("tileproperties", {}), data.get("tilepropertytypes", {})
        tiles = [
            {**tiles.get(key, {}), "id": key, "properties": values.get(key), "propertytypes": types.get(key, {})}
            for key in {**tiles, **values}
        ]
    elif "tileproperties" in data:
        return _tileset({**data, "tiles": {}})
    tileset.extend(map(_tile, tiles))
    return tileset


def _tile(data: Json) -> Element:
    tile = _element("tile", data)
    _add_image(tile, data)
    SubElement(tile, "objectgroup").extend(map(_object, data.get("objectgroup", {}).get("objects", [])))
    SubElement(tile, "animation").extend(_element("frame", frame) for frame in data.get("animation", []))
    return tile


def _object(data: Json) -> Element:
    element = _element("object", data)
    for shape in ("point", "ellipse", "capsule", "text"):
        if data.get(shape):
            SubElement(element, shape)
    for shape in ("polygon", "polyline"):
        if shape in data:
            SubElement(element, shape, points=" ".join(f"{point['x']},{point['y']}" for point in data[shape]))
    return element


def _template(data: Json) -> Element:
    template = Element("template")
    if "tileset" in data:
        template.append(_element("tileset", data["tileset"]))
    template.append(_object(data["object"]))
    return template
