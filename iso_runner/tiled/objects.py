"""Objects, with what they inherit from their templates and tiles."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from iso_runner.tiled.document import SAVE_AGAIN, FormatError, Node
from iso_runner.tiled.limits import MAX_COORDINATE, MAX_NESTING
from iso_runner.tiled.links import Links, open_linked
from iso_runner.tiled.properties import Properties, inherit, read_properties
from iso_runner.tiled.tilesets import ID_BITS, Stamp, Tileset, TileTable, UnknownTileError, class_of, describe_unknown

SHAPES = ("point", "ellipse", "capsule", "polygon", "polyline", "text")


@dataclass(frozen=True, eq=False)
class MapObject:
    node: Node
    id: int = 0
    name: str = ""
    own_class: str = ""  # its own or its template's
    own_properties: Properties = field(default_factory=dict)
    position: tuple[float, float] = (0, 0)  # in the map's object pixels
    size: tuple[float, float] = (0, 0)
    rotation: float = 0  # degrees, clockwise on screen, about its position
    opacity: float = 1
    visible: bool = True
    shape: str = "rectangle"  # or one of SHAPES
    points: tuple[tuple[float, float], ...] = ()  # of a polygon or polyline, from its position
    stamp: Stamp | None = None

    @property
    def class_name(self) -> str:
        return self.own_class.strip() or (self.stamp.tile.class_name if self.stamp else "")

    @property
    def properties(self) -> Properties:
        return inherit(self.stamp.tile.properties, self.own_properties) if self.stamp else self.own_properties


class ObjectReader:
    """Reads each template once, however many objects use it."""

    def __init__(self, links: Links, tilesets: dict[Path, Tileset]) -> None:
        self._links, self._tilesets = links, tilesets
        self._templates: dict[Path, MapObject | FormatError] = {}

    def read(self, node: Node, table: TileTable, chain: tuple[Path, ...] = ()) -> MapObject:
        label = " ".join(filter(None, ("object", node.text("id"), node.text("name") and f'"{node.text("name")}"')))
        node = node.called(f"{node.place}, {label}" if node.place else label)
        base = self._template(node, chain) if node.text("template") else MapObject(node)
        shape = node.child(*SHAPES)
        if shape:
            base = replace(base, shape=shape.tag, points=_points(shape))
        return MapObject(
            node,
            id=node.integer("id", 0),
            name=node.text("name") or base.name,
            own_class=class_of(node) or base.own_class,
            own_properties=inherit(base.own_properties, read_properties(node)),
            position=(node.number("x", 0), node.number("y", 0)),
            size=(node.number("width", base.size[0]), node.number("height", base.size[1])),
            rotation=node.number("rotation", base.rotation),
            opacity=node.number("opacity", base.opacity),
            visible=node.flag("visible", base.visible),
            shape=base.shape,
            points=base.points,
            stamp=_stamp(node, table) or base.stamp,
        )

    def _template(self, user: Node, chain: tuple[Path, ...]) -> MapObject:
        link = self._links.follow("template", user, user.text("template"))
        if link.target in chain or len(chain) >= MAX_NESTING:
            raise user.error(
                f'the template "{link.written}" leads to templates without end (the limit is {MAX_NESTING}). '
                "Detach the object from its template."
            )
        if link.target not in self._templates:
            try:
                root = open_linked(link).root
                node = root.child("object")
                if node is None:
                    raise root.error(f"the template holds no object. {SAVE_AGAIN}")
                table = TileTable(root, self._links, self._tilesets)
                self._templates[link.target] = self.read(node, table, (*chain, link.target))
            except FormatError as error:
                self._templates[link.target] = error
        template = self._templates[link.target]
        if isinstance(template, FormatError):
            raise template.with_traceback(None)
        return template


def _stamp(node: Node, table: TileTable) -> Stamp | None:
    gid = node.integer("gid", 0)
    try:
        return table.stamp(gid) if gid & ID_BITS else None
    except UnknownTileError as error:
        raise node.error(describe_unknown(gid, error)) from None


def _points(shape: Node) -> tuple[tuple[float, float], ...]:
    try:
        points = tuple((float(x), float(y)) for x, y in (pair.split(",") for pair in shape.text("points").split()))
        if all(abs(value) <= MAX_COORDINATE for point in points for value in point):
            return points
    except ValueError:
        pass
    raise shape.error(f"the points of its {shape.tag} are not pairs of numbers. Draw it again in Tiled.")
