"""Reading a TMX map."""

from dataclasses import dataclass, field
from pathlib import Path

from iso_runner.tiled.cells import check_extent, read_cells, union
from iso_runner.tiled.document import SAVE_AGAIN, Document, FormatError, Node, is_json, parse_xml, read_bytes
from iso_runner.tiled.images import read_image_source
from iso_runner.tiled.layers import Backdrop, Layer, Objects, Tiles, list_layers
from iso_runner.tiled.limits import MAX_IMAGE_SIDE
from iso_runner.tiled.links import Links
from iso_runner.tiled.objects import ObjectReader
from iso_runner.tiled.properties import Properties, read_properties
from iso_runner.tiled.tilesets import Box, Tileset, TileTable

ORIENTATIONS = ("isometric", "staggered", "orthogonal")
MAX_LOST_LAYERS = 8  # after this many, the rest are not worth the time to unpack


@dataclass(eq=False)
class TiledMap:
    document: Document
    orientation: str  # one of ORIENTATIONS
    size: tuple[int, int]  # cells; on an infinite map it only moves the origin
    tile_size: tuple[int, int]
    infinite: bool
    stagger_x: bool  # every other column is shifted, not every other row
    stagger_even: bool
    render_order: str
    background: tuple[int, int, int, int] | None
    properties: Properties
    table: TileTable
    layers: list[Tiles | Objects | Backdrop] = field(default_factory=list)  # lowest first, hidden ones too
    tilesets: list[Tileset] = field(default_factory=list)  # its templates' too
    faults: list[FormatError] = field(default_factory=list)  # each cost the map a layer or an object
    frame: Box | None = None  # an extent that holds, whatever is erased from an infinite map

    @property
    def extent(self) -> Box:
        """The cells that the map has, in Tiled's coordinates."""
        if self.frame:
            return self.frame
        boxes = [entry.cells.box for entry in self.layers if isinstance(entry, Tiles) and entry.cells]
        return union(boxes) if self.infinite and boxes else (0, 0, max(1, self.size[0]), max(1, self.size[1]))


def read_map(source: Path | Document, links: Links) -> TiledMap:
    """Raises FormatError if the map as a whole is unreadable, and lists lesser losses in `faults`."""
    document = source if isinstance(source, Document) else open_map(source)
    root = document.root
    orientation = root.text("orientation", "orthogonal").strip().lower()
    if orientation not in ORIENTATIONS:
        raise root.error(
            f"{orientation} maps cannot be played. In Tiled, open Map > Map Properties and set Orientation to "
            "Isometric, Isometric (Staggered) or Orthogonal."
        )
    infinite = root.flag("infinite", False)
    size = root.integer("width"), root.integer("height")
    if not infinite:
        check_extent(root, *size)
    tile_size = root.integer("tilewidth"), root.integer("tileheight")
    if not 1 <= min(tile_size) <= max(tile_size) <= MAX_IMAGE_SIDE:
        raise root.error(f"its tile size must be from 1 to the limit of {MAX_IMAGE_SIDE:,} pixels. {SAVE_AGAIN}")
    layers = list_layers(root)

    opened: dict[Path, Tileset] = {}
    tiled = TiledMap(
        document,
        orientation,
        size,
        tile_size,
        infinite,
        stagger_x=root.text("staggeraxis") == "x",
        stagger_even=root.text("staggerindex") == "even",
        render_order=root.text("renderorder", "right-down"),
        background=root.color("backgroundcolor"),
        properties=read_properties(root),
        table=TileTable(root, links, opened),
    )
    objects = ObjectReader(links, opened)
    for layer in layers:
        try:
            tiled.layers.append(_read_layer(tiled, layer, objects, links))
        except FormatError as error:
            if sum(isinstance(entry, Tiles) and entry.lost for entry in tiled.layers) >= MAX_LOST_LAYERS:
                raise
            tiled.faults.append(error)
            tiled.layers.append(Tiles(layer, None, lost=layer.node.tag == "layer"))
        if isinstance(entry := tiled.layers[-1], Tiles) and entry.cells:
            _check_map_extent(tiled, layer.node)
    _check_map_extent(tiled, root)
    tiled.tilesets = list(dict.fromkeys([*tiled.table.tilesets, *opened.values()]))
    return tiled


def open_map(path: Path) -> Document:
    content = read_bytes(path)
    if is_json(content):
        raise FormatError(
            path,
            "",
            'is JSON, and maps saved as JSON cannot be played. In Tiled, use File > Save As and choose "*.tmx".',
        )
    document = parse_xml(path, content)
    if document.root.tag != "map":
        raise FormatError(path, "", f"holds a <{document.root.tag}>, not a map. Choose a .tmx file saved by Tiled.")
    return document


def _check_map_extent(tiled: TiledMap, node: Node) -> None:
    """An infinite map's layers may each fit the limit, and yet lie far apart."""
    left, top, right, bottom = tiled.extent
    check_extent(node, right - left, bottom - top)


def _read_layer(tiled: TiledMap, layer: Layer, reader: ObjectReader, links: Links) -> Tiles | Objects | Backdrop:
    node = layer.node
    if node.tag == "layer":
        return Tiles(layer, read_cells(node, tiled.size, tiled.infinite))
    if node.tag == "imagelayer":
        repeat = node.flag("repeatx", False), node.flag("repeaty", False)
        return Backdrop(layer, read_image_source(node, links), repeat)
    objects = []
    for child in node.children("object"):
        try:
            objects.append(reader.read(child, tiled.table))
        except FormatError as error:
            tiled.faults.append(error)
    return Objects(layer, objects)
