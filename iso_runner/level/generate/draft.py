"""Dressing a plan of walls as a finished map.

document = draft(walls, objects=[Placed("hero", (1, 1)), Placed("exit", (9, 9), {"coins": "all"})])
level = load_level(document)      # nothing is written
save(document, Path("maze.tmx"))  # with its tilesets beside it
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent

import numpy as np
from numpy.typing import NDArray

from iso_runner.errors import InputError
from iso_runner.folders import resource
from iso_runner.level.joining import Flags, any_of, corner_masks, dice, edge_masks, fitting, plinth
from iso_runner.level.model import Cell
from iso_runner.level.portable import save
from iso_runner.level.stock import (
    FIRST_SETTING,
    IDS_PER_TILESET,
    check_setting,
    link_to,
    plain_tiles,
    shades,
    stock_tileset,
)
from iso_runner.level.vocabulary import WALLS_LAYER
from iso_runner.level.wardrobe import STOCK_GRID
from iso_runner.tiled.document import Document, document_of
from iso_runner.tiled.limits import MAX_EXTENT
from iso_runner.tiled.tilesets import Tileset
from iso_runner.tiled.writing import Gids, Plain, new_object, set_property, write_gids

__all__ = ["Placed", "draft", "save", "wall_names"]

LARGEST_CSV = 128 * 128  # cells; larger layers are compressed
PATCH_SPAN = 5  # cells, about the width of a patch
PATCH_LEVEL = 0.62  # of noise from 0 to 1, above which a patch lies
DECAL_KINDS = 11  # the first decals of a setting suit any floor
DECAL_SHARE = 0.05


@dataclass(frozen=True)
class Placed:
    """An object with a role. `cell` is the lowest x and y of the `size` cells that it covers."""

    role: str
    cell: Cell
    properties: Mapping[str, Plain] = field(default_factory=dict)
    size: tuple[int, int] = (1, 1)
    name: str = ""


def wall_names(setting: str = FIRST_SETTING) -> list[str]:
    check_setting(setting)
    walls = stock_tileset(setting, "walls")
    return [terrain.name for terrain in walls.terrains] if walls else []


def draft(
    walls: NDArray[np.bool_],
    *,
    setting: str = FIRST_SETTING,
    wall: str | None = None,
    seed: int = 0,
    properties: Mapping[str, Plain] | None = None,
    objects: Sequence[Placed] = (),
    name: str = "generated",
    compression: str = "zlib",
) -> Document:
    """`wall` is one of `wall_names(setting)`, by default the first. The same arguments give the same bytes.

    The document's path, NAME.tmx beside the shipped tilesets, is only its identity: no such file exists.
    `compression` is for large layers: every Tiled reads zlib, and zstd is four times as quick.
    """
    (height, width), names = walls.shape, wall_names(setting)
    if not 1 <= min(width, height) <= max(width, height) <= MAX_EXTENT:
        raise InputError(f"A map of {width:,} x {height:,} cells cannot be made. Use 1 to {MAX_EXTENT:,} a side.")
    if wall is not None and wall not in names:
        raise InputError(f'The setting "{setting}" has no wall "{wall}". Use one of: {", ".join(names)}.')
    size = {"width": str(width), "height": str(height)}
    root = Element("map", {"version": "1.8", "orientation": "isometric", "renderorder": "right-down", **size})
    root.attrib |= {"tilewidth": str(STOCK_GRID.tile_width), "tileheight": str(STOCK_GRID.tile_height), "infinite": "0"}
    for key, value in (properties or {}).items():
        set_property(root, key, value, 0)

    parts: dict[str, tuple[Tileset, int]] = {}
    for part in ("ground", "plinth", "decals", "walls"):
        if tileset := stock_tileset(setting, part):
            parts[part] = tileset, 1 + len(parts) * IDS_PER_TILESET
            SubElement(root, "tileset", firstgid=str(parts[part][1]), source=link_to(tileset))
    doors = _cells_of(walls.shape, [placed for placed in objects if placed.role == "door"])
    tileset, first = parts["walls"]
    joined = fitting(
        tileset.terrains[names.index(wall or names[0])], first, edge_masks(walls | doors), dice(walls.shape, seed)
    )
    layers = [*_floor(parts, walls, seed), (WALLS_LAYER, joined * walls)]
    for number, (layer_name, gids) in enumerate(layers, 1):
        root.append(_tile_layer(number, layer_name, gids, compression))
    root.append(_object_layer(len(layers) + 1, objects))
    root.attrib |= {"nextlayerid": str(len(layers) + 2), "nextobjectid": str(len(objects) + 1)}
    indent(root, " ")
    return document_of(resource("").resolve() / Path(f"{name}.tmx").name, root)


def _floor(parts: Mapping[str, tuple[Tileset, int]], walls: Flags, seed: int) -> Iterator[tuple[str, Gids]]:
    (ground, first), luck = parts["ground"], dice(walls.shape, seed + 1)
    yield "ground", any_of([first + tile for tile in plain_tiles(ground)], luck)
    for number, terrain in enumerate(shades(ground)):
        yield terrain.name, fitting(terrain, first, corner_masks(_patches(walls.shape, seed + 2 + number)), luck)
    if "plinth" in parts:
        yield "plinth", plinth(parts["plinth"][1], walls.shape, seed)
    if "decals" in parts:
        first = parts["decals"][1]
        strewn = ~walls & (dice(walls.shape, seed + 9) < DECAL_SHARE * 2**16)
        yield "decals", any_of(range(first, first + DECAL_KINDS), luck) * strewn


def _patches(shape: tuple[int, ...], seed: int) -> Flags:
    """The corners where smooth noise is high. Whole numbers keep it the same on every machine."""
    noise = dice((shape[0] // PATCH_SPAN + 2, shape[1] // PATCH_SPAN + 2), seed)
    for count in shape:
        knot, past = np.divmod(np.arange(count + 1, dtype=np.uint32), PATCH_SPAN)
        noise = (noise[knot] * (PATCH_SPAN - past)[:, None] + noise[knot + 1] * past[:, None]).T
    return np.ascontiguousarray(noise > int(PATCH_LEVEL * 2**16 * PATCH_SPAN**2))


def _cells_of(shape: tuple[int, ...], objects: Sequence[Placed]) -> Flags:
    covered = np.zeros(shape, np.bool_)
    for placed in objects:
        (x, y), (width, height) = placed.cell, placed.size
        covered[y : y + height, x : x + width] = True
    return covered


def _tile_layer(number: int, name: str, gids: Gids, compression: str) -> Element:
    layer = Element("layer", id=str(number), name=name, width=str(gids.shape[1]), height=str(gids.shape[0]))
    set_property(layer, "depth", "upright" if name == WALLS_LAYER else "ground", 1)
    form = {"encoding": "csv"} if gids.size <= LARGEST_CSV else {"encoding": "base64", "compression": compression}
    write_gids(SubElement(layer, "data", form), gids, form["encoding"], form.get("compression", ""))
    return layer


def _object_layer(number: int, objects: Sequence[Placed]) -> Element:
    layer, step = Element("objectgroup", id=str(number), name="things"), STOCK_GRID.tile_height
    for object_id, placed in enumerate(objects, 1):
        (x, y), (width, height) = placed.cell, placed.size
        if placed.size == (1, 1):
            item = new_object(object_id, ((x + 0.5) * step, (y + 0.5) * step), None, placed.role)
        else:
            item = new_object(object_id, (x * step, y * step), (width * step, height * step), placed.role)
        if placed.name:
            item.set("name", placed.name)
        for key, value in placed.properties.items():
            set_property(item, key, value, 2)
        layer.append(item)
    return layer
