"""Layers, in one flat list with what their groups add already applied."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from iso_runner.tiled.cells import Cells
from iso_runner.tiled.document import Node
from iso_runner.tiled.images import ImageSource
from iso_runner.tiled.limits import MAX_LAYERS, MAX_NESTING
from iso_runner.tiled.objects import MapObject
from iso_runner.tiled.properties import Properties, inherit, read_properties

Tint = tuple[float, float, float, float]


@dataclass(frozen=True, eq=False)
class Layer:
    """What every kind of layer has."""

    node: Node
    names: tuple[str, ...] = ()  # its groups', then its own
    visible: bool = True
    offset: tuple[float, float] = (0, 0)  # screen pixels
    tint: Tint = (1, 1, 1, 1)  # red, green, blue and opacity
    properties: Properties = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Tiles:
    layer: Layer
    cells: Cells | None  # None if it is empty
    lost: bool = False  # its data is broken


@dataclass(frozen=True, eq=False)
class Objects:
    layer: Layer
    objects: list[MapObject]  # in the file's order

    def in_drawing_order(self, isometric: bool) -> list[MapObject]:
        """As Tiled's editor stacks them: down the screen, unless the layer keeps its own order."""
        if self.layer.node.text("draworder") == "index":
            return self.objects
        return sorted(self.objects, key=lambda item: item.position[1] + item.position[0] * isometric)


@dataclass(frozen=True, eq=False)
class Backdrop:
    """An image layer."""

    layer: Layer
    image: ImageSource | None
    repeat: tuple[bool, bool]


def list_layers(root: Node) -> list[Layer]:
    """Lowest first. Nothing is decoded, so a map past the limits is refused at once."""
    layers = []
    for layer in _walk(Layer(root)):
        layers.append(layer)
        if len(layers) > MAX_LAYERS:
            raise root.error(f"has more layers than the limit of {MAX_LAYERS}. Merge some in Tiled.")
    return layers


def _walk(group: Layer) -> Iterator[Layer]:
    if len(group.names) > MAX_NESTING:
        raise group.node.error(f"groups are nested past the limit of {MAX_NESTING}. Ungroup some in Tiled.")
    for node in group.node.children("layer", "objectgroup", "imagelayer", "group"):
        layer = _inside(group, node.called(f'{"group" if node.tag == "group" else "layer"} "{node.text("name")}"'))
        if node.tag == "group":
            yield from _walk(layer)
        else:
            yield layer


def _inside(group: Layer, node: Node) -> Layer:
    red, green, blue, alpha = (channel / 255 for channel in node.color("tintcolor") or (255, 255, 255, 255))
    opacity = min(max(node.number("opacity", 1), 0), 1)
    # Before Tiled 0.15 an image layer kept its offset in x and y.
    x, y = (node.number("x", 0), node.number("y", 0)) if node.tag == "imagelayer" else (0, 0)
    return Layer(
        node,
        names=(*group.names, node.text("name")),
        visible=group.visible and node.flag("visible", True),
        offset=(group.offset[0] + node.number("offsetx", x), group.offset[1] + node.number("offsety", y)),
        tint=(group.tint[0] * red, group.tint[1] * green, group.tint[2] * blue, group.tint[3] * alpha * opacity),
        properties=inherit(group.properties, read_properties(node)),
    )
