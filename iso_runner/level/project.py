"""The vocabulary as Tiled shows it: a project file with a class for each role, and ready templates."""

import json
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent

from iso_runner.level.kinds import KINDS, USUAL_KIND
from iso_runner.level.pictures import Pictures
from iso_runner.level.settings import read_settings
from iso_runner.level.vocabulary import ROLES, VOCABULARY, Word, fold
from iso_runner.level.wardrobe import STOCK_THINGS, color_name, read_stock_tileset
from iso_runner.tiled.document import document_of
from iso_runner.tiled.tilesets import Tile

PROJECT_FILE = "levels.tiled-project"
OBJECT_TYPES_FILE = "objecttypes.xml"  # Tiled 1.8 and older read the classes from here
MAP_CLASS = "level"

TILED_TYPES = {"text": "string", "name": "string", "keyword": "string", "coins": "string"}
OUTLINES = {"hero": "#3fa9f5", "zombie": "#7ac943", "portal": "#b36bff", "exit": "#ff5a5a"}
OTHER_OUTLINE = "#ffc83d"
TO_FILL_IN = {"portal": "to", "sign": "text", "zombie": "kind"}  # shown on the template even without the project


def project_files() -> dict[PurePosixPath, bytes]:
    files = {PurePosixPath(PROJECT_FILE): _project(), PurePosixPath(OBJECT_TYPES_FILE): _object_types()}
    return files | {PurePosixPath("templates", f"{name}.tx"): xml_bytes(template) for name, template in _templates()}


def xml_bytes(root: Element) -> bytes:
    indent(root, " ")
    return document_of(Path(), root).to_bytes()


def _member(name: str, word: Word) -> dict[str, Any]:
    tiled_type = TILED_TYPES.get(word.type, word.type)
    value = word.default
    if tiled_type == "color":
        value = f"#ff{str(value)[1:]}"
    elif tiled_type in ("string", "file"):
        value = "" if value is None else str(value)
    member = {"name": name, "type": tiled_type, "value": 0 if value is None else value}
    return member | ({"propertyType": name} if word.keywords else {})


def _project() -> bytes:
    lists = {name: word.keywords for words in VOCABULARY.values() for name, word in words.items() if word.keywords}
    types: list[dict[str, Any]] = [
        {"name": name, "type": "enum", "storageType": "string", "values": keywords, "valuesAsFlags": False}
        for name, keywords in lists.items()
    ]
    # A class cannot leave a number unset, so what the game measures is left out.
    map_words = {name: word for name, word in VOCABULARY["map"].items() if word.default is not None}
    for name, words in {**ROLES, MAP_CLASS: map_words}.items():
        types.append(
            {
                "name": name,
                "type": "class",
                "color": f"#ff{OUTLINES.get(name, OTHER_OUTLINE)[1:]}",
                "members": [_member(*entry) for entry in words.items()],
                "useAs": ["map"] if name == MAP_CLASS else ["object", "tile"],
            }
        )
    project = {
        "folders": ["."],
        "objectTypesFile": OBJECT_TYPES_FILE,
        "propertyTypes": [{"id": number, **entry} for number, entry in enumerate(types, 1)],
    }
    return json.dumps(project, indent=4).encode() + b"\n"


def _object_types() -> bytes:
    root = Element("objecttypes")
    for role, words in ROLES.items():
        entry = SubElement(root, "objecttype", name=role, color=OUTLINES.get(role, OTHER_OUTLINE))
        for name, word in words.items():
            member = _member(name, word)
            field = SubElement(entry, "property", name=name, type=member["type"], default=str(member["value"]))
            if word.keywords:
                field.set("propertytype", name)
    return xml_bytes(root)


def _templates() -> Iterator[tuple[str, Element]]:
    """One for each stock picture of a role, and a point for a role that has none."""
    tiles, pictures = list(read_stock_tileset().tiles.values()), Pictures()
    for role in ROLES:
        named: dict[str, Tile | None] = {}
        for tile in (tile for tile in tiles if fold(tile.class_name) == role):
            has = read_settings(tile.properties, None, "tile", role)
            if has["open"] in (None, role == "exit"):  # a door is placed shut, and an exit open
                kind = has.get("kind") if role == "zombie" and has["kind"] != ROLES[role]["kind"].default else None
                color = color_name(has["color"]) if role in ("key", "door") else None
                named.setdefault("-".join(filter(None, (role, kind, color, has["axis"]))), tile)
        for name, chosen in (named or {role: None}).items():
            yield name, _template(role, chosen, pictures)
        for kind in KINDS.keys() - {USUAL_KIND} if role == "zombie" else ():
            if f"{role}-{kind}" not in named:  # it borrows the walker's picture
                yield f"{role}-{kind}", _template(role, named[role], pictures, kind)


def _template(role: str, tile: Tile | None, pictures: Pictures, filled_in: str = "") -> Element:
    root = Element("template")
    if tile:
        SubElement(root, "tileset", firstgid="1", source=f"../{STOCK_THINGS}")
    item = SubElement(root, "object", type=role)
    if name := TO_FILL_IN.get(role):
        word = ROLES[role][name]
        value = tile.properties.get(name, word.default) if tile else word.default
        field = SubElement(SubElement(item, "properties"), "property", name=name, type=_member(name, word)["type"])
        field.set("value", str(filled_in or value or ""))
        if word.keywords:  # or the tile's plain text would hide the project's list
            field.set("propertytype", name)
    if tile:
        width, height = pictures.of_tile(tile).size
        item.attrib |= {"gid": str(tile.id + 1), "width": str(width), "height": str(height)}
    else:
        SubElement(item, "point")
    return root
