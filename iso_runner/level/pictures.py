"""Cutting out the pictures that a level places, and measuring them."""

import math
from collections.abc import Sequence
from weakref import WeakValueDictionary

import numpy as np
from PIL import Image, ImageOps

from iso_runner.level.scenery import Picture
from iso_runner.tiled.document import FormatError
from iso_runner.tiled.images import ImageSource, load_image
from iso_runner.tiled.tilesets import Box, Tile, Tileset, UnknownTileError

OPAQUE = 128  # the alpha from which a pixel counts as part of a thing, not of its shadow or glow

# Levels of one setting place the same tiles, and share them for as long as any is in use.
_CUTS: WeakValueDictionary[str, Picture] = WeakValueDictionary()


class Pictures:
    """One level's pictures. Each image is read once, and only when a tile of it is asked for."""

    def __init__(self) -> None:
        self._images: dict[object, Picture | FormatError] = {}
        self._tiles: dict[Tile, Picture] = {}
        self._boxes: dict[tuple[str, int], Box | None] = {}

    def whole(self, source: ImageSource) -> Picture:
        key = (source.link.target, source.node.text("trans")) if source.link else source
        if key not in self._images:
            try:
                self._images[key] = Picture(*load_image(source))
            except FormatError as error:
                self._images[key] = error
        picture = self._images[key]
        if isinstance(picture, FormatError):
            raise picture.with_traceback(None)
        return picture

    def of_tile(self, tile: Tile) -> Picture:
        if tile not in self._tiles:
            if tile.image is None:
                raise UnknownTileError(f'tile {tile.id} of the tileset "{tile.tileset.name}" has no image')
            whole = self.whole(tile.image)
            self._tiles[tile] = cut(whole, tile.box(whole.image.size))
        return self._tiles[tile]

    def tile_ids(self, tileset: Tileset) -> Sequence[int]:
        """All that a tileset offers. One whose sheet cannot be read offers none."""
        if not tileset.sheet:
            return sorted(tileset.tiles)
        try:
            return range(math.prod(tileset.grid(self.whole(tileset.sheet).image.size)))
        except FormatError:
            return ()

    def box(self, picture: Picture, least_alpha: int) -> Box | None:
        """Around the pixels with at least that alpha."""
        key = picture.key, least_alpha
        if key not in self._boxes:
            alpha = picture.image.getchannel("A")
            self._boxes[key] = (
                Image.fromarray(np.asarray(alpha) >= least_alpha) if least_alpha > 1 else alpha
            ).getbbox()
        return self._boxes[key]


def cut(picture: Picture, box: Box) -> Picture:
    if box == (0, 0, *picture.image.size):
        return picture
    key = f"{picture.key}/{','.join(map(str, box))}"
    return _CUTS.get(key) or _CUTS.setdefault(key, Picture(key, picture.image.crop(box)))


def repeated(picture: Picture, columns: int, rows: int) -> Picture:
    if columns == rows == 1:
        return picture
    pixels = np.tile(np.asarray(picture.image), (rows, columns, 1))
    return Picture(f"{picture.key}*{columns},{rows}", Image.fromarray(pixels))


def bleached(picture: Picture) -> Picture:
    """In light greys, ready to be tinted any colour."""
    grey = ImageOps.autocontrast(picture.image.convert("HSV").getchannel("V"), mask=picture.image.getchannel("A"))
    return Picture(f"{picture.key}/grey", Image.merge("RGBA", (grey, grey, grey, picture.image.getchannel("A"))))
