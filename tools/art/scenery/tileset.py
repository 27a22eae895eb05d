"""Writes pictures and their properties as a Tiled tileset."""

import xml.etree.ElementTree as ET
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import numpy as np
from PIL import Image

from tools.art.stage import CELL_HEIGHT, CELL_WIDTH, RESOURCES

FOLDER = RESOURCES / "tilesets"
FRAME_MILLISECONDS = 160
# Coarser colours compress far better, and the step is too small to see.
COLOR_STEP = 4

Properties = Mapping[str, bool | int | str]


@dataclass(frozen=True)
class Tile:
    id: int
    picture: Image.Image
    name: str = ""
    properties: Properties = field(default_factory=dict)
    frames: Sequence[int] = ()


@dataclass(frozen=True)
class WangSet:
    """What Tiled's terrain brush paints with.

    `masks` gives each tile's four bits, clockwise from the lowest. Corners start at the top of the diamond;
    edges start at the side towards y - 1.
    """

    name: str
    kind: Literal["corner", "edge"]
    color: str
    masks: Mapping[int, int]


@dataclass(frozen=True)
class Tileset:
    name: str
    tiles: Sequence[Tile]
    properties: Properties
    offset: tuple[int, int] = (0, 0)
    wang_sets: Sequence[WangSet] = ()

    def save_as_sheet(self, columns: int) -> None:
        """One image for all tiles, which must be of one size."""
        width, height = self.tiles[0].picture.size
        rows = max(tile.id for tile in self.tiles) // columns + 1
        sheet = Image.new("RGBA", (width * columns, height * rows))
        for tile in self.tiles:
            sheet.paste(tile.picture, (tile.id % columns * width, tile.id // columns * height))
        root = self._root(rows * columns, columns)
        _add_image(root, sheet, Path(f"{self.name}.png"))
        for tile in self.tiles:
            if tile.properties or tile.frames:
                _add_tile(root, tile)
        self._write(root)

    def save_as_collection(self) -> None:
        """An image for each tile, named after it."""
        root = self._root(len(self.tiles), 0)
        for tile in self.tiles:
            _add_image(_add_tile(root, tile), tile.picture, Path(self.name, f"{tile.name}.png"))
        self._write(root)

    def _root(self, count: int, columns: int) -> ET.Element:
        width, height = (max(tile.picture.size[axis] for tile in self.tiles) for axis in (0, 1))
        root = ET.Element("tileset", version="1.8", name=self.name, tilewidth=str(width), tileheight=str(height))
        root.attrib |= {"tilecount": str(count), "columns": str(columns)}
        if self.offset != (0, 0):
            _add(root, "tileoffset", x=self.offset[0], y=self.offset[1])
        _add(root, "grid", orientation="isometric", width=CELL_WIDTH, height=CELL_HEIGHT)
        _add_properties(root, self.properties)
        return root

    def _write(self, root: ET.Element) -> None:
        if self.wang_sets:
            parent = _add(root, "wangsets")
            for wang_set in self.wang_sets:
                _add_wang_set(parent, wang_set)
        ET.indent(root, " ")
        text = ET.tostring(root, encoding="UTF-8", xml_declaration=True)
        (FOLDER / f"{self.name}.tsx").write_bytes(text + b"\n")


def _add(parent: ET.Element, tag: str, **attributes: object) -> ET.Element:
    return ET.SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def _add_tile(root: ET.Element, tile: Tile) -> ET.Element:
    element = _add(root, "tile", id=tile.id)
    _add_properties(element, tile.properties)
    if tile.frames:
        animation = _add(element, "animation")
        for frame in tile.frames:
            _add(animation, "frame", tileid=frame, duration=FRAME_MILLISECONDS)
    return element


def _add_properties(parent: ET.Element, properties: Properties) -> None:
    if properties:
        element = _add(parent, "properties")
        for name, value in sorted(properties.items()):
            if isinstance(value, str):
                _add(element, "property", name=name, value=value)
            else:
                _add(element, "property", name=name, type=type(value).__name__, value=str(value).lower())


def _add_wang_set(parent: ET.Element, wang_set: WangSet) -> None:
    icon = max(wang_set.masks, key=wang_set.masks.__getitem__)
    element = _add(parent, "wangset", name=wang_set.name, type=wang_set.kind, tile=icon)
    _add(element, "wangcolor", name=wang_set.name, color=wang_set.color, tile=icon, probability=1)
    # Tiled lists eight places clockwise from the y - 1 side, so the top corner comes last.
    places = (7, 1, 3, 5) if wang_set.kind == "corner" else (0, 2, 4, 6)
    for tile, mask in wang_set.masks.items():
        if mask:
            marked = {place for bit, place in enumerate(places) if mask >> bit & 1}
            _add(element, "wangtile", tileid=tile, wangid=",".join(str(int(place in marked)) for place in range(8)))


def _add_image(parent: ET.Element, picture: Image.Image, source: Path) -> None:
    pixels = np.array(picture)
    pixels[..., :3] -= pixels[..., :3] % COLOR_STEP
    pixels[..., 3] = np.minimum(np.round(pixels[..., 3] / COLOR_STEP) * COLOR_STEP, 255)
    pixels[pixels[..., 3] == 0] = 0
    (FOLDER / source).parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(pixels).save(FOLDER / source, optimize=True)
    _add(parent, "image", source=source.as_posix(), width=picture.width, height=picture.height)
