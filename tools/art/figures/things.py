"""The tileset of things: a tile for each role in a level. The ids never change, because players' levels hold them."""

import xml.etree.ElementTree as ET
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from typing import Any

from PIL import Image

from tools.art import stage
from tools.art.figures import film, gates, tokens
from tools.art.figures.finish import grounded, haloed, outlined
from tools.art.figures.pose import phases, wave
from tools.art.shapes import group

# As wide as a cell, so that a tile looks the same painted as it does placed as an object and snapped to the grid.
TILE = (stage.CELL_WIDTH, 224)
CENTRE = (TILE[0] // 2, 184)
COLUMNS = 12
TO_CAMERA = 45.0

Model = Callable[[Any], None]


@dataclass(frozen=True)
class Thing:
    """Its frames take the ids from `id` on, and the first carries the role."""

    id: int
    role: str
    frames: Sequence[Image.Image]
    properties: Mapping[str, bool | str] = field(default_factory=dict)
    milliseconds: int = 90


def bake_things(cast: Sequence[film.Figure]) -> None:
    things = [*_passages(), *_pickups(), *_doors(), *_markers(cast)]
    rows = max(thing.id + len(thing.frames) - 1 for thing in things) // COLUMNS + 1
    sheet = Image.new("RGBA", (COLUMNS * TILE[0], rows * TILE[1]))
    for thing in things:
        for tile, frame in enumerate(thing.frames, thing.id):
            sheet.paste(frame, (tile % COLUMNS * TILE[0], tile // COLUMNS * TILE[1]))
    folder = stage.RESOURCES / "tilesets"
    folder.mkdir(exist_ok=True)
    sheet.save(folder / "things.png", optimize=True)
    (folder / "things.tsx").write_bytes(_describe(things, rows))


def _passages() -> Iterator[Thing]:
    whirl = [_standing(partial(gates.portal, phase=phase), 0.68) for phase in phases(12)]
    yield Thing(0, "portal", [haloed(frame, "#6cd8ff", 7) for frame in whirl], milliseconds=70)
    shine = [_standing(partial(gates.exit_gate, phase=phase, opened=True), 0.7) for phase in phases(11)]
    yield Thing(12, "exit", [haloed(frame, "#ffe070", 6) for frame in shine], {"open": True})
    yield Thing(23, "exit", [_standing(partial(gates.exit_gate, phase=0, opened=False), 0.7)], {"open": False})


def _pickups() -> Iterator[Thing]:
    # A coin is the same from behind, so half a turn is a whole cycle.
    yield Thing(24, "coin", [_floating(tokens.coin, 0.44, 0, 180 * phase) for phase in phases(8)], milliseconds=80)
    rattle = [_floating(tokens.alarm_clock, 0.52, -0.13, rock=rock) for rock in (0, 9, 0, -9)]
    yield Thing(32, "decoy", rattle, milliseconds=80)
    yield Thing(36, "heart", _bobbing(tokens.heart, 0.5), milliseconds=110)
    for first, color in ((48, "red"), (60, "blue"), (72, "gold")):
        yield Thing(first, "key", _bobbing(partial(tokens.key, color=color), 0.68), {"color": color}, 110)


def _doors() -> Iterator[Thing]:
    kinds = product(("none", "red", "blue", "gold"), "xy", (False, True))
    for tile, (color, axis, opened) in enumerate(kinds, 84):
        turn = 0 if axis == "x" else 90
        picture = outlined(_photograph(partial(gates.door, color=color, opened=opened), turn), opacity=0.5)
        if not opened:
            picture = grounded(picture, CENTRE, 0.75, 0.36, turn)
        yield Thing(tile, "door", [picture], {"axis": axis, "color": color, "open": opened})


def _markers(cast: Sequence[film.Figure]) -> Iterator[Thing]:
    yield Thing(100, "sign", [_standing(gates.signpost, 0.26, TO_CAMERA - 14)])
    yield Thing(101, "light", [haloed(_standing(gates.lamp, 0.2), "#ffd060", 8, 2)])
    ids = {"hero": 102, "walker": 103, "runner": 104, "stalker": 105, "listener": 106, "crow": 107}
    for figure in cast:
        frame = film.shoot(figure, film.line_up(figure), figure.clips["idle"][0][0])["S"]
        picture = Image.new("RGBA", TILE)
        lift = 0 if figure.shadow else 50
        picture.paste(frame, (CENTRE[0] - film.FEET[0], CENTRE[1] - film.FEET[1] - lift))
        if figure.name == "hero":
            yield Thing(ids["hero"], "hero", [picture])
        else:
            picture = grounded(picture, CENTRE, 0.3, 0.3) if lift else picture
            yield Thing(ids[figure.name], "zombie", [picture], {"kind": figure.name})


def _photograph(model: Model, turn: float) -> Image.Image:
    stage.reset()
    model(group(turn=(0, 0, turn)))
    return stage.render(*TILE, CENTRE, samples=24)


def _standing(model: Model, shadow: float, turn: float = TO_CAMERA) -> Image.Image:
    return grounded(outlined(_photograph(model, turn), opacity=0.5), CENTRE, shadow, shadow)


def _floating(token: Model, size: float, rise: float, spin: float = 0.0, rock: float = 0.0) -> Image.Image:
    def model(parent: Any) -> None:
        # Leaning back shows more of its face to a camera that looks down.
        holder = group(
            turn=(0, rock, spin), parent=group((0, 0, 0.16 + size / 2 + rise), turn=(-18, 0, 0), parent=parent)
        )
        holder.scale = (size,) * 3
        token(holder)

    shadow = 0.24 - rise * 0.4
    return grounded(outlined(_photograph(model, TO_CAMERA)), CENTRE, shadow, shadow)


def _bobbing(token: Model, size: float) -> list[Image.Image]:
    return [_floating(token, size, 0.04 + 0.05 * wave(phase), 24 * wave(phase + 0.25)) for phase in phases(12)]


def _describe(things: Sequence[Thing], rows: int) -> bytes:
    root = ET.Element("tileset", version="1.8", name="things", tilewidth=str(TILE[0]), tileheight=str(TILE[1]))
    root.attrib |= {"tilecount": str(rows * COLUMNS), "columns": str(COLUMNS), "objectalignment": "bottom"}
    # Tiled puts a tile's lower edge on its cell's lowest corner.
    _add(root, "tileoffset", x=0, y=TILE[1] - CENTRE[1] - stage.CELL_HEIGHT // 2)
    _add(root, "grid", orientation="isometric", width=stage.CELL_WIDTH, height=stage.CELL_HEIGHT)
    _add_properties(root, {"shadow": True})
    _add(root, "image", source="things.png", width=COLUMNS * TILE[0], height=rows * TILE[1])
    for thing in sorted(things, key=lambda thing: thing.id):
        tile = _add(root, "tile", id=thing.id, type=thing.role)
        _add_properties(tile, thing.properties)
        if len(thing.frames) > 1:
            animation = _add(tile, "animation")
            for index in range(len(thing.frames)):
                _add(animation, "frame", tileid=thing.id + index, duration=thing.milliseconds)
    ET.indent(root, " ")
    return bytes(ET.tostring(root, encoding="UTF-8", xml_declaration=True)) + b"\n"


def _add(parent: ET.Element, tag: str, **attributes: object) -> ET.Element:
    return ET.SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def _add_properties(parent: ET.Element, properties: Mapping[str, bool | str]) -> None:
    if properties:
        element = _add(parent, "properties")
        for name, value in properties.items():
            kind = {"type": "bool"} if isinstance(value, bool) else {}
            kind |= {"propertytype": "kind"} if name == "kind" else {}  # a list in the Tiled project of `new`
            _add(element, "property", name=name, **kind, value=str(value).lower())
