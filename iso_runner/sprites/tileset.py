"""Frames as a Tiled tileset. A tile's id is its cell's number."""

import re
import xml.etree.ElementTree as ET
from pathlib import Path

import numpy as np

from iso_runner.sprites.decoding import check_size
from iso_runner.sprites.images import Pixels
from iso_runner.sprites.png import compact_png


def write_sheet_tileset(path: Path, name: str, tiles: list[Pixels], columns: int) -> None:
    """Tiles of one size, on one image with no margin or spacing."""
    height, width = tiles[0].shape[:2]
    check_size(f"The tileset of {name}", width * columns, height * len(tiles) // columns)
    sheet = np.vstack([np.hstack(tiles[start : start + columns]) for start in range(0, len(tiles), columns)])
    image = path.with_suffix(".png")
    image.write_bytes(compact_png(sheet))
    root = _tileset(name, width, height, len(tiles), columns)
    ET.SubElement(root, "image", source=image.name, width=str(sheet.shape[1]), height=str(sheet.shape[0]))
    _write(path, root)


def write_collection(path: Path, name: str, tiles: dict[int, tuple[str, int, int]]) -> None:
    """Tiles of any size, each in a file of its own: by id, its relative path, width and height."""
    _, widths, heights = zip(*tiles.values(), strict=True)
    root = _tileset(name, max(widths), max(heights), len(tiles), 0)
    for number, (source, width, height) in tiles.items():
        tile = ET.SubElement(root, "tile", id=str(number))
        ET.SubElement(tile, "image", source=source, width=str(width), height=str(height))
    _write(path, root)


def _tileset(name: str, width: int, height: int, count: int, columns: int) -> ET.Element:
    name = re.sub(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]", "_", name)  # XML has no way to write these.
    sizes = {"tilewidth": width, "tileheight": height, "tilecount": count, "columns": columns}
    return ET.Element("tileset", {"version": "1.8", "name": name} | {key: str(value) for key, value in sizes.items()})


def _write(path: Path, root: ET.Element) -> None:
    ET.indent(root, " ")
    path.write_bytes(ET.tostring(root, encoding="UTF-8", xml_declaration=True) + b"\n")
