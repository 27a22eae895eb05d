"""Where Tiled draws a tile: on a tile layer, or as an object."""

import math
from collections.abc import Iterable

from iso_runner.level.lattice import Rectangle
from iso_runner.level.pictures import Pictures
from iso_runner.level.projection import Projection
from iso_runner.level.scenery import Frame, Vector
from iso_runner.tiled.objects import MapObject
from iso_runner.tiled.tilesets import FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL, Stamp

Frames = tuple[Frame, ...]

# The point of a tile object that its position names, as shares of its width and height.
ALIGNMENTS = {
    "topleft": (0, 0), "top": (0.5, 0), "topright": (1, 0),
    "left": (0, 0.5), "center": (0.5, 0.5), "right": (1, 0.5),
    "bottomleft": (0, 1), "bottom": (0.5, 1), "bottomright": (1, 1),
}  # fmt: skip


def painted(stamp: Stamp, pictures: Pictures, grid: Projection) -> Frames:
    """From the centre of its cell. A tile's bottom left goes to the bottom left of the cell's bounding box."""
    cell = grid.tile_width, grid.tile_height
    width, height = cell if stamp.tile.tileset.fills_grid else pictures.of_tile(stamp.tile).size
    return _filling(stamp, pictures, (-cell[0] / 2, cell[1] / 2 - height), (width, height))


def hung(item: MapObject, stamp: Stamp, pictures: Pictures, grid: Projection, align: str) -> tuple[Frames, Vector]:
    """A tile object's frames and the point where it touches the floor, both from the object's position."""
    tileset = stamp.tile.tileset
    natural = pictures.of_tile(stamp.tile).size
    width, height = item.size[0] or natural[0], item.size[1] or natural[1]
    share_x, share_y = ALIGNMENTS.get(tileset.alignment, ALIGNMENTS[align])
    left, top = -share_x * width, -share_y * height

    # The foot is the point of the picture that would lie on a cell's centre if the tile were painted.
    # A tile with no offset may not be made for this grid: it stands on its middle, on a base no wider than itself.
    scale_x, scale_y = width / natural[0], height / natural[1]
    offset_x, offset_y = tileset.offset
    across = grid.tile_width / 2 - offset_x if offset_x else natural[0] / 2
    if stamp.flips & FLIP_HORIZONTAL:
        across = natural[0] - across
    narrowed = 1 if offset_y or not grid.isometric else min(1, natural[0] / grid.tile_width)
    base = min(grid.tile_height * narrowed, natural[1])
    foot = left + (across + offset_x) * scale_x, top + height - base / 2 * scale_y

    frames = _filling(stamp, pictures, (left, top), (width, height))
    return moved(frames, degrees=item.rotation), turned(foot, item.rotation)


def moved(frames: Frames, by: Vector = (0, 0), scale: float = 1, degrees: float = 0) -> Frames:
    """Scales and turns about the anchor, then moves."""

    def change(vector: Vector, x: float = 0, y: float = 0) -> Vector:
        vector = turned(vector, degrees)
        return vector[0] * scale + x, vector[1] * scale + y

    return tuple(
        Frame(frame.picture, change(frame.corner, *by), change(frame.across), change(frame.down), frame.milliseconds)
        for frame in frames
    )


def turned(vector: Vector, degrees: float) -> Vector:
    """Clockwise on screen."""
    if not degrees:
        return vector
    # Rounded, so that quarter turns land on whole pixels.
    cos, sin = round(math.cos(math.radians(degrees)), 12), round(math.sin(math.radians(degrees)), 12)
    return vector[0] * cos - vector[1] * sin, vector[0] * sin + vector[1] * cos


def reach(frames: Frames, opaque: bool = False) -> Rectangle | None:
    """Around all the pixels that show, or only the opaque ones, from the anchor."""
    corners = []
    for frame in frames:
        if box := frame.picture.opaque_outline if opaque else frame.picture.outline:
            (x, y), (width, height) = frame.corner, frame.picture.size
            for u in (box[0] / width, box[2] / width):
                for v in (box[1] / height, box[3] / height):
                    point = x + u * frame.across[0] + v * frame.down[0], y + u * frame.across[1] + v * frame.down[1]
                    corners.append(point + point)
    return around(corners)


def around(rectangles: Iterable[Rectangle | None]) -> Rectangle | None:
    if not (present := [rectangle for rectangle in rectangles if rectangle]):
        return None
    lefts, tops, rights, bottoms = zip(*present, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _filling(stamp: Stamp, pictures: Pictures, top_left: Vector, size: Vector) -> Frames:
    tile, tileset = stamp.tile, stamp.tile.tileset
    frames = []
    for number, milliseconds in tile.animation or [(tile.id, 0)]:
        picture = pictures.of_tile(tileset.tile(number))
        scale_x, scale_y = size[0] / picture.size[0], size[1] / picture.size[1]
        if tileset.keeps_aspect:
            scale_x = scale_y = min(scale_x, scale_y)
        width, height = picture.size[0] * scale_x, picture.size[1] * scale_y
        centre_x = top_left[0] + size[0] / 2 + tileset.offset[0] * scale_x
        centre_y = top_left[1] + size[1] / 2 + tileset.offset[1] * scale_y
        sign_x, sign_y = (-1 if stamp.flips & flip else 1 for flip in (FLIP_HORIZONTAL, FLIP_VERTICAL))
        across, down = (width * sign_x, 0.0), (0.0, height * sign_y)
        if stamp.flips & FLIP_DIAGONAL:  # comes first, swaps the sides, and keeps the bottom left corner in place
            across, down = (0.0, width * sign_y), (height * sign_x, 0.0)
            centre_x, centre_y = centre_x + (size[1] - size[0]) / 2, centre_y + (size[1] - size[0]) / 2
        corner = centre_x - (across[0] + down[0]) / 2, centre_y - (across[1] + down[1]) / 2
        frames.append(Frame(picture, corner, across, down, max(1, milliseconds) if len(tile.animation) > 1 else 0))
    return tuple(frames)
