"""Cutting out the pictures that a level places."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from PIL import Image, ImageOps

from iso_runner.level.scenery import Picture
from iso_runner.tiled.document import FormatError
from iso_runner.tiled.images import ImageSource, Sheet
from iso_runner.tiled.tilesets import Box, Tile, Tileset, UnknownTileError
from iso_runner.turns import TURNS

_KEPT = 32 * 2**20  # bytes of packed pictures


@dataclass
class _Cuts:
    """What has been cut from one image."""

    size: tuple[int, int]
    pictures: dict[Box, Picture] = field(default_factory=dict)


class _Cuttings:
    """Levels of one setting place the same tiles, so a later one seldom has to decode an image at all."""

    def __init__(self) -> None:
        self._cuts: dict[str, _Cuts] = {}
        self._bytes = 0

    def of(self, sheet: Sheet) -> _Cuts:
        return self._cuts.get(sheet.key) or self._cuts.setdefault(sheet.key, _Cuts(sheet.image.size))

    def add(self, cuts: _Cuts, box: Box, picture: Picture) -> None:
        cuts.pictures[box] = picture
        self._bytes += len(picture.packed)
        if self._bytes > _KEPT:
            self._cuts, self._bytes = {}, 0


_CUTTINGS = _Cuttings()


class Pictures:
    """One level's pictures. Each image is read once, and only when a tile of it is asked for."""

    def __init__(self) -> None:
        self._sheets: dict[object, tuple[Sheet, _Cuts] | FormatError] = {}
        self._tiles: dict[Tile, Picture] = {}

    def size(self, source: ImageSource) -> tuple[int, int]:
        return self._open(source)[1].size

    def cut(self, source: ImageSource, box: Box | None = None) -> Picture:
        sheet, cuts = self._open(source)
        box = box or (0, 0, *cuts.size)
        if box not in cuts.pictures:
            _CUTTINGS.add(cuts, box, Picture(f"{sheet.key}/{','.join(map(str, box))}", sheet.part(box)))
        if box == (0, 0, *cuts.size):
            sheet.close()  # a collection's image is one tile
        return cuts.pictures[box]

    def of_tile(self, tile: Tile) -> Picture:
        TURNS.give_way()
        if tile not in self._tiles:
            if tile.image is None:
                raise UnknownTileError(f'tile {tile.id} of the tileset "{tile.tileset.name}" has no image')
            self._tiles[tile] = self.cut(tile.image, tile.box(self.size(tile.image)))
        return self._tiles[tile]

    def tile_ids(self, tileset: Tileset) -> Sequence[int]:
        """All that a tileset offers. One whose sheet cannot be read offers none."""
        if not tileset.sheet:
            return sorted(tileset.tiles)
        try:
            return range(math.prod(tileset.grid(self.size(tileset.sheet))))
        except FormatError:
            return ()

    def close(self) -> None:
        """Lets the decoded images go now, and not whenever the garbage collector next comes by."""
        self._sheets.clear()

    def _open(self, source: ImageSource) -> tuple[Sheet, _Cuts]:
        key = (source.link.target, source.node.text("trans")) if source.link else source
        if key not in self._sheets:
            try:
                self._sheets[key] = (sheet := Sheet(source)), _CUTTINGS.of(sheet)
            except FormatError as error:
                self._sheets[key] = error
        opened = self._sheets[key]
        if isinstance(opened, FormatError):
            raise opened.with_traceback(None)
        return opened


def cropped(picture: Picture, box: Box) -> Picture:
    if box == (0, 0, *picture.size):
        return picture
    return Picture(f"{picture.key}/{','.join(map(str, box))}", picture.unpack().crop(box))


def repeated(picture: Picture, columns: int, rows: int) -> Picture:
    if columns == rows == 1:
        return picture
    pixels = np.tile(np.asarray(picture.unpack()), (rows, columns, 1))
    return Picture(f"{picture.key}*{columns},{rows}", Image.fromarray(pixels))


def bleached(picture: Picture) -> Picture:
    """In light greys, ready to be tinted any colour."""
    image = picture.unpack()
    grey = ImageOps.autocontrast(image.convert("HSV").getchannel("V"), mask=image.getchannel("A"))
    return Picture(f"{picture.key}/grey", Image.merge("RGBA", (grey, grey, grey, image.getchannel("A"))))
