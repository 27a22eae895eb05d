"""Writes pictures and their properties as a Tiled tileset."""

import io
import xml.etree.ElementTree as ET
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import imagequant
import numpy as np
from PIL import Image

from tools.art.stage import CELL_HEIGHT, CELL_WIDTH, RESOURCES, SHADOW_OPACITY

FOLDER = RESOURCES / "tilesets"
# Coarser colours compress far better, and the step is too small to see.
COLOR_STEP = 4
# How many of a palette's 256 entries are black, from clear to the deepest shadow.
SHADES = 40

Properties = Mapping[str, bool | int | str]


@dataclass(frozen=True)
class Tile:
    id: int
    picture: Image.Image
    name: str = ""
    properties: Properties = field(default_factory=dict)
    frames: Sequence[int] = ()
    milliseconds: int = 160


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
    # Less than half the size, but too few colours for terrains that fade.
    palette: bool = False

    def save_as_sheet(self, columns: int) -> None:
        """One image for all tiles, which must be of one size."""
        width, height = self.tiles[0].picture.size
        rows = max(tile.id for tile in self.tiles) // columns + 1
        sheet = Image.new("RGBA", (width * columns, height * rows))
        for tile in self.tiles:
            sheet.paste(tile.picture, (tile.id % columns * width, tile.id // columns * height))
        root = self._root(rows * columns, columns)
        _add_image(root, self._reduced(sheet), Path(f"{self.name}.png"))
        for tile in self.tiles:
            if tile.name:
                root.append(ET.Comment(f" {tile.id}: {tile.name} "))
            if tile.properties or tile.frames:
                _add_tile(root, tile)
        self._write(root)

    def save_as_collection(self) -> None:
        """An image for each tile, named after it."""
        root = self._root(len(self.tiles), 0)
        for tile in self.tiles:
            _add_image(_add_tile(root, tile), self._reduced(tile.picture), Path(self.name, f"{tile.name}.png"))
        self._write(root)

    def _reduced(self, picture: Image.Image) -> Image.Image:
        return _indexed(picture) if self.palette else _coarse(picture)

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
        _replace(FOLDER / f"{self.name}.tsx", text + b"\n")


def save_picture(picture: Image.Image, path: Path) -> None:
    data = io.BytesIO()
    picture.save(data, "PNG", optimize=True)
    _replace(path, data.getvalue())


def _replace(path: Path, data: bytes) -> None:
    """A game that is running never reads half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".part")
    draft.write_bytes(data)
    draft.replace(path)


def _add(parent: ET.Element, tag: str, **attributes: object) -> ET.Element:
    return ET.SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def _add_tile(root: ET.Element, tile: Tile) -> ET.Element:
    element = _add(root, "tile", id=tile.id)
    _add_properties(element, tile.properties)
    if tile.frames:
        animation = _add(element, "animation")
        for frame in tile.frames:
            _add(animation, "frame", tileid=frame, duration=tile.milliseconds)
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


def _indexed(picture: Image.Image) -> Image.Image:
    """Shadows get entries of their own, because the game knows them by being exactly black."""
    pixels = np.array(picture)
    alpha = pixels[..., 3].copy()
    black = ((pixels[..., :3].max(axis=2) == 0) & (alpha < 250)) | (alpha == 0)
    pixels[black] = 0
    figure = imagequant.quantize_pil_image(Image.fromarray(pixels), dithering_level=0, max_colors=256 - SHADES)
    colors = np.array(figure.getpalette("RGBA")).reshape(-1, 4)[: 256 - SHADES]
    colors[colors[:, 3] > 245, 3] = 255
    step = 255 * SHADOW_OPACITY / (SHADES - 1)
    shades = np.outer(np.arange(SHADES), (0, 0, 0, step)).round()
    indices = np.where(black, np.minimum(np.round(alpha / step), SHADES - 1), np.array(figure) + SHADES)
    result = Image.fromarray(indices.astype(np.uint8))
    result.putpalette(np.vstack([shades, colors]).astype(np.uint8).tobytes(), "RGBA")
    return result


def _coarse(picture: Image.Image) -> Image.Image:
    pixels = np.array(picture)
    pixels[..., :3] -= pixels[..., :3] % COLOR_STEP
    pixels[..., 3] = np.minimum(np.round(pixels[..., 3] / COLOR_STEP) * COLOR_STEP, 255)
    pixels[pixels[..., 3] == 0] = 0
    return Image.fromarray(pixels)


def _add_image(parent: ET.Element, picture: Image.Image, source: Path) -> None:
    save_picture(picture, FOLDER / source)
    _add(parent, "image", source=source.as_posix(), width=picture.width, height=picture.height)
