"""Tilesets, their tiles, and the global ids by which a map names them."""

from bisect import bisect_right
from dataclasses import dataclass, field
from pathlib import Path

from iso_runner.tiled.document import SAVE_AGAIN, FormatError, Node
from iso_runner.tiled.images import ImageSource, read_image_source
from iso_runner.tiled.links import Links, open_linked
from iso_runner.tiled.properties import Properties, read_properties
from iso_runner.tiled.terrains import TerrainSet, read_terrain_sets
from iso_runner.turns import TURNS

FLIP_HORIZONTAL, FLIP_VERTICAL, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
ID_BITS = (1 << 28) - 1  # bit 28 turns hexagons, and must be cleared on any map

Box = tuple[int, int, int, int]  # left, top, right, bottom


class UnknownTileError(LookupError):
    """The caller knows the layer and the cell, and makes the message."""


@dataclass(eq=False)
class Tileset:
    name: str
    file: Path
    tile_size: tuple[int, int]
    margin: int
    spacing: int
    offset: tuple[float, float]
    alignment: str  # of its tile objects; "unspecified" depends on the map
    fills_grid: bool  # on a tile layer its tiles are scaled to the map's grid
    keeps_aspect: bool
    sheet: ImageSource | None  # None in a collection of images
    properties: Properties
    tiles: dict[int, "Tile"] = field(default_factory=dict)  # of a sheet, only those described or asked for
    terrains: tuple[TerrainSet, ...] = ()

    def grid(self, image_size: tuple[int, int]) -> tuple[int, int]:
        """The columns and rows of its sheet."""
        columns, rows = (
            max(0, (pixels - self.margin + self.spacing) // (side + self.spacing))
            for pixels, side in zip(image_size, self.tile_size, strict=True)
        )
        return columns, rows

    def tile(self, number: int) -> "Tile":
        if number not in self.tiles:
            if not self.sheet:
                raise UnknownTileError(f'the tileset "{self.name}" has no tile {number}')
            self.tiles[number] = Tile(self, number, self.sheet)
        return self.tiles[number]


@dataclass(frozen=True, eq=False)
class Tile:
    tileset: Tileset
    id: int
    image: ImageSource | None
    class_name: str = ""
    properties: Properties = field(default_factory=dict)
    has_shapes: bool = False  # any collision shape
    animation: tuple[tuple[int, int], ...] = ()  # tile id and milliseconds
    part: tuple[int, int, int, int] = (0, 0, 0, 0)  # x, y, width and height in its own image; a size of 0 is all

    def box(self, image_size: tuple[int, int]) -> Box:
        """Its pixels in its image. As in Tiled, the image's real size decides, not the one on record."""
        tileset = self.tileset
        if self.image is not tileset.sheet:
            x, y, width, height = self.part
            box = (
                x,
                y,
                min(x + (width or image_size[0]), image_size[0]),
                min(y + (height or image_size[1]), image_size[1]),
            )
            if not (0 <= x < box[2] and 0 <= y < box[3]):
                raise UnknownTileError(f'tile {self.id} of the tileset "{tileset.name}" lies outside its image')
            return box
        (width, height), margin, spacing = tileset.tile_size, tileset.margin, tileset.spacing
        columns, rows = tileset.grid(image_size)
        if not 0 <= self.id < columns * rows:
            raise UnknownTileError(f'the tileset "{tileset.name}" has {columns * rows} tiles, and no tile {self.id}')
        x, y = margin + self.id % columns * (width + spacing), margin + self.id // columns * (height + spacing)
        return x, y, x + width, y + height


@dataclass(frozen=True)
class Stamp:
    """A tile as it is placed."""

    tile: Tile
    flips: int = 0


class TileTable:
    """The tilesets of a map or a template. One that cannot be read is a fault only once a tile of it is asked for."""

    def __init__(self, owner: Node, links: Links, opened: dict[Path, Tileset]) -> None:
        self._tilesets: dict[int, Tileset | FormatError] = {}
        for node in owner.children("tileset"):
            first = node.integer("firstgid", 1)
            try:
                self._tilesets[first] = open_tileset(node, links, opened)
            except FormatError as error:
                self._tilesets[first] = error
        self._firsts = sorted(self._tilesets)

    @property
    def tilesets(self) -> list[Tileset]:
        return [entry for entry in self._tilesets.values() if isinstance(entry, Tileset)]

    @property
    def first_gids(self) -> dict[Tileset, int]:
        return {entry: first for first, entry in self._tilesets.items() if isinstance(entry, Tileset)}

    def toggle(self, first: int, tileset: Tileset) -> None:
        """Adds a tileset, or takes it away again."""
        if self._tilesets.pop(first, None) is None:
            self._tilesets[first] = tileset
        self._firsts = sorted(self._tilesets)

    @property
    def faults(self) -> list[FormatError]:
        return [entry for entry in self._tilesets.values() if isinstance(entry, FormatError)]

    def stamp(self, gid: int) -> Stamp:
        number = gid & ID_BITS
        after = bisect_right(self._firsts, number)
        if not after or not 0 <= gid < 2**32:
            raise UnknownTileError("it belongs to no tileset")
        first = self._firsts[after - 1]
        tileset = self._tilesets[first]
        if isinstance(tileset, FormatError):
            raise tileset.with_traceback(None)
        return Stamp(tileset.tile(number - first), gid & (FLIP_HORIZONTAL | FLIP_VERTICAL | FLIP_DIAGONAL))


def describe_unknown(gid: int | None, error: UnknownTileError) -> str:
    number = "" if gid is None else f" {gid & ID_BITS}"
    return f"unknown tile id{number}: {error}. Erase or replace that tile in Tiled, or restore the tileset."


def class_of(node: Node) -> str:
    return node.text("type") or node.text("class")  # only Tiled 1.9 wrote "class"


def read_tileset(node: Node, links: Links) -> Tileset:
    name = node.text("name") or node.file.stem
    node = node.called(f'tileset "{name}"')
    offset = node.child("tileoffset")
    tileset = Tileset(
        name=name,
        file=node.file,
        tile_size=(node.integer("tilewidth", 0), node.integer("tileheight", 0)),
        margin=node.integer("margin", 0),
        spacing=node.integer("spacing", 0),
        offset=(offset.number("x", 0), offset.number("y", 0)) if offset else (0, 0),
        alignment=node.text("objectalignment", "unspecified"),
        fills_grid=node.text("tilerendersize") == "grid",
        keeps_aspect=node.text("fillmode") == "preserve-aspect-fit",
        sheet=read_image_source(node, links),
        properties=read_properties(node),
        terrains=read_terrain_sets(node),
    )
    if tileset.sheet and (min(tileset.tile_size) < 1 or min(tileset.margin, tileset.spacing) < 0):
        raise node.error(f"its tile size must be positive, and its margin and spacing not negative. {SAVE_AGAIN}")
    for child in node.children("tile"):
        TURNS.give_way()
        number = child.integer("id")
        tileset.tiles[number] = _read_tile(child.called(f"{node.place}, tile {number}"), tileset, number, links)
    return tileset


def open_tileset(node: Node, links: Links, opened: dict[Path, Tileset]) -> Tileset:
    """The tileset that a map's <tileset> holds or links to."""
    if not node.text("source"):
        return read_tileset(node, links)
    link = links.follow("tileset", node, node.text("source"))
    if link.target not in opened:
        opened[link.target] = read_tileset(open_linked(link).root, links)
    return opened[link.target]


def _read_tile(node: Node, tileset: Tileset, number: int, links: Links) -> Tile:
    frames = [frame for animation in node.children("animation") for frame in animation.children("frame")]
    return Tile(
        tileset,
        number,
        image=read_image_source(node, links) or tileset.sheet,
        class_name=class_of(node),
        properties=read_properties(node),
        has_shapes=any(group.child("object") for group in node.children("objectgroup")),
        animation=tuple((frame.integer("tileid"), int(frame.number("duration", 0))) for frame in frames),
        part=(node.integer("x", 0), node.integer("y", 0), node.integer("width", 0), node.integer("height", 0)),
    )
