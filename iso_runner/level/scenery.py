"""What a level looks like, in a form that a renderer draws without knowing Tiled."""

from dataclasses import dataclass, field
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray
from PIL.Image import Image

Vector = tuple[float, float]


class Depth(IntEnum):
    GROUND = 0  # below every actor, in the order of the layers
    UPRIGHT = 1  # sorted with the actors, whatever its layer
    OVERHEAD = 2  # above every actor, in the order of the layers


@dataclass(frozen=True)
class Picture:
    """A tile's pixels. Equal keys mean equal pixels, so levels share them on the graphics card."""

    key: str
    image: Image = field(compare=False)  # RGBA, not premultiplied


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
