"""What a level looks like, in a form that a renderer draws without knowing Tiled."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np
import zstandard
from numpy.typing import NDArray
from PIL import Image

Vector = tuple[float, float]
Outline = tuple[int, int, int, int]  # left, top, right, bottom

OPAQUE = 128  # the alpha from which a pixel counts as part of a thing, not of its shadow or glow


class Depth(IntEnum):
    GROUND = 0  # below every actor, in the order of the layers
    UPRIGHT = 1  # sorted with the actors, whatever its layer
    OVERHEAD = 2  # above every actor, in the order of the layers


class Picture:
    """A tile's pixels. Equal keys mean equal pixels, so levels share them on the graphics card.

    They are seldom read once they are there, so they are kept packed, in about a sixth of the memory.
    """

    def __init__(self, key: str, image: Image.Image) -> None:
        self.key, self.size, self.outline = key, image.size, image.getbbox()
        self.packed = bytes(memoryview(zstandard.compress(image.tobytes(), 1)))  # the copy drops the room to spare

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Picture) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    def unpack(self) -> Image.Image:
        """RGBA, not premultiplied."""
        return Image.frombuffer("RGBA", self.size, zstandard.decompress(self.packed), "raw", "RGBA", 0, 1)

    def opaque(self) -> NDArray[np.bool_]:
        return np.asarray(self.unpack().getchannel("A")) >= OPAQUE

    @cached_property
    def opaque_outline(self) -> Outline | None:
        return Image.fromarray(self.opaque()).getbbox()

    @cached_property
    def average(self) -> tuple[int, ...]:
        """Premultiplied red, green and blue, and alpha."""
        return tuple(np.asarray(self.unpack().convert("RGBa").reduce(self.size))[0, 0].tolist())


@dataclass(frozen=True)
class Frame:
    """A picture and the parallelogram that it fills, in map pixels from its anchor.

    Flips, rotation, scaling and every offset are already in the three vectors.
    """

    picture: Picture
    corner: Vector  # where the picture's top left corner lands
    across: Vector  # from there to its top right corner
    down: Vector  # from there to its bottom left corner
    milliseconds: int = 0  # 0 in a still look


@dataclass(frozen=True)
class Look:
    """One way to draw a tile. The anchor is a point on the floor, and also sorts an upright look."""

    frames: tuple[Frame, ...]
    depth: Depth
    tint: tuple[float, float, float, float] = (1.0, 1.0, 1.0, 1.0)  # multiplies red, green, blue and alpha
    footprint: tuple[int, int] = (1, 1)  # cells covered, from the anchor's cell towards lower x and lower y
    shadow: bool = False  # its pure black, see-through pixels are a shadow, and lie on the ground


@dataclass(frozen=True, eq=False)
class TileLayer:
    looks: NDArray[np.unsignedinteger]  # [y, x] on the lattice: an index into Scenery.looks, 0 for none
    # A cell's look is anchored at its centre plus this many cells: a raised layer's tiles sort where they appear.
    shift: tuple[int, int] = (0, 0)


@dataclass(frozen=True, eq=False)
class PropLayer:
    """Tile objects or an image layer, in drawing order."""

    looks: NDArray[np.unsignedinteger]  # (n,): indices into Scenery.looks
    anchors: NDArray[np.float64]  # (n, 2): points of the lattice


@dataclass(frozen=True, eq=False)
class Scenery:
    looks: tuple[Look, ...]  # looks[0] has no frames and draws nothing
    layers: tuple[TileLayer | PropLayer, ...]  # the visible ones, lowest first, without what has a role
    canvas: tuple[float, float, float, float]  # left, top, right, bottom: the map's own rectangle in Tiled
    bounds: tuple[float, float, float, float]  # the same, around all that is drawn
    background: tuple[int, int, int] | None = None
    # Tiled paints a layer row by row on screen. On a top-down map, -1 here reverses a row (x) or the rows (y).
    paint_order: tuple[int, int] = (1, 1)
