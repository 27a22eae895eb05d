"""Placing, moving, changing and deleting objects."""

from collections.abc import Mapping, Sequence
from itertools import count
from xml.etree.ElementTree import Element

from iso_runner.editing import homes, walls
from iso_runner.editing.area import Area
from iso_runner.editing.bench import Bench
from iso_runner.editing.chart import OBJECT_DEPTH
from iso_runner.editing.items import Item
from iso_runner.errors import InputError
from iso_runner.level.model import Cell
from iso_runner.level.outlines import position_for
from iso_runner.level.scenery import Vector
from iso_runner.level.settings import parse_value
from iso_runner.level.vocabulary import MAX_ZOMBIES, VOCABULARY
from iso_runner.level.wardrobe import color_name
from iso_runner.tiled.layers import Layer
from iso_runner.tiled.properties import FileName, ObjectId
from iso_runner.tiled.writing import FileLink, Plain, new_object, number_text, set_property


def place(bench: Bench, role: str, cells: Sequence[Cell], properties: Mapping[str, Plain]) -> list[Element]:
    """A point on each cell. The game gives a point the stock picture of its role, on any grid."""
    layer, stage = homes.for_objects(bench), bench.preview.stage
    placed = [
        _add(bench, layer, new_object(number, position_for(stage, layer, (x + 0.5, y + 0.5)), None, role), properties)
        for number, (x, y) in zip(bench.chart.take_object_ids(len(cells)), cells, strict=True)
    ]
    if role == "door":
        walls.clear_standing(bench, Area.of(cells))
    return placed


def place_over(bench: Bench, role: str, area: Area, properties: Mapping[str, Plain]) -> Element:
    """One object that covers the area's rectangle."""
    layer, (left, top, right, bottom) = homes.for_objects(bench), area.box
    if bench.chart.lattice.stagger:  # there Tiled's rectangles do not follow the grid
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        return _add(bench, layer, _shape(bench, layer, "polygon", corners, role), properties)
    (x, y), (far_x, far_y) = (position_for(bench.preview.stage, layer, at) for at in ((left, top), (right, bottom)))
    return _add(
        bench, layer, new_object(bench.chart.take_object_ids(1)[0], (x, y), (far_x - x, far_y - y), role), properties
    )


def move(bench: Bench, item: Item, to: Cell) -> None:
    """By whole cells, so that it keeps its place within its cell."""
    if to == item.cell:
        return
    (old_x, old_y), (new_x, new_y) = (position_for(bench.preview.stage, item.layer, at) for at in (item.cell, to))
    x, y = item.source.position
    bench.chart.set_attributes(item.element, x=number_text(x + new_x - old_x), y=number_text(y + new_y - old_y))
    if item.role == "door":
        walls.rejoin(bench, Area.of([item.cell]))
        walls.clear_standing(bench, Area.of([to]))


def delete(bench: Bench, doomed: Sequence[Item]) -> None:
    """A patrol goes with the last zombie that walks it, and a zombie forgets a patrol that goes."""
    items = bench.items
    patrols = {zombie: path for zombie in items.with_role("zombie") if (path := items.patrol_of(zombie))}
    gone = dict.fromkeys(doomed)
    walked = {path for zombie, path in patrols.items() if zombie not in gone}
    gone |= dict.fromkeys(path for path in patrols.values() if path not in walked and path.is_path)
    for zombie, path in patrols.items():
        if path in gone and zombie not in gone:
            set_word(bench, zombie, "patrol", "")
    for item in gone:
        bench.chart.remove(item.layer.node.element, item.element)
    if doors := [item.cell for item in gone if item.role == "door"]:
        walls.rejoin(bench, Area.of(doors))


def set_patrol(bench: Bench, zombie: Item, corners: Sequence[Cell], closed: bool) -> None:
    """A closed one is walked round, and an open one there and back. With fewer than two corners it has none."""
    items = bench.items
    old = items.patrol_of(zombie)
    if old and old.is_path and not any(items.patrol_of(other) is old for other in items.all if other is not zombie):
        bench.chart.remove(old.layer.node.element, old.element)
    if len(corners) < 2:
        set_word(bench, zombie, "patrol", "")
        return
    centres = [(x + 0.5, y + 0.5) for x, y in corners]
    path = _add(bench, zombie.layer, _shape(bench, zombie.layer, "polygon" if closed else "polyline", centres, ""), {})
    bench.chart.set_property(zombie.element, "patrol", ObjectId(int(path.attrib["id"])))


def set_word(bench: Bench, item: Item | None, name: str, typed: str) -> None:
    """Sets a property of an object, or of the map, from text. Raises InputError with the remedy if it will not do."""
    owner, role = (item.element, item.role) if item else (bench.chart.root, "map")
    word, typed = VOCABULARY[role][name], typed.strip()
    value: Plain | None = typed
    if not typed:
        value = unset(owner)
    else:
        try:
            parsed = parse_value(word, typed)
        except ValueError as error:
            raise InputError(str(error)) from None
        if name == "count" and isinstance(parsed, int) and parsed > MAX_ZOMBIES:
            raise InputError(f"A level holds at most {MAX_ZOMBIES:,} zombies.")
        value = FileLink(typed) if word.type == "file" else parsed if isinstance(parsed, int | float) else typed
    bench.chart.set_property(owner, name, value)


def unset(owner: Element) -> str | None:
    """Only an empty value of its own hides one that comes from a template or a tile."""
    return "" if {"template", "gid"} & owner.attrib.keys() else None


def word_of(bench: Bench, item: Item | None, name: str) -> str:
    """A property's value in the game, as `set_word` takes it."""
    value = (item.settings if item else bench.settings)[name]
    match value:
        case tuple():
            return f"#{bytes(value).hex()}"
        case FileName():
            return value.written
        case float():
            return f"{value:.10g}"
        case str() if name == "color":
            return color_name(value) or "none"
    return "" if value is None else str(value)


def rename(bench: Bench, element: Element, name: str) -> None:
    item = bench.items.get(element)
    if item and item.role and not item.source.class_name:  # its name is all that gives it its role
        bench.chart.set_attributes(element, type=item.role)
    bench.chart.set_attributes(element, name=name.strip())


def name_of(bench: Bench, element: Element, suggestion: str) -> str:
    """Its name. If it has none, or one that an earlier object has too, it is given one."""
    own = element.get("name", "").strip()
    if own and (found := bench.items.named(own)) and found.element is element:
        return own
    names = (f"{suggestion} {number}" if number > 1 else suggestion for number in count(1))
    rename(bench, element, next(name for name in names if not bench.items.named(name)))
    return element.attrib["name"]


def _shape(bench: Bench, layer: Layer, tag: str, corners: Sequence[Vector], role: str) -> Element:
    points = [position_for(bench.preview.stage, layer, corner) for corner in corners]
    x, y = points[0]
    element = new_object(bench.chart.take_object_ids(1)[0], (x, y), None, role)
    element[0].tag = tag
    element[0].set("points", " ".join(f"{number_text(far_x - x)},{number_text(far_y - y)}" for far_x, far_y in points))
    return element


def _add(bench: Bench, layer: Layer, element: Element, properties: Mapping[str, Plain]) -> Element:
    for name, value in properties.items():
        set_property(element, name, value, OBJECT_DEPTH)
    parent = layer.node.element
    bench.chart.insert(parent, len(parent), element, len(layer.names))
    return element
