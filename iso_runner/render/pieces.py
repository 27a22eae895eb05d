"""Cuts a tile's picture into the quads that draw it."""

from collections.abc import Hashable, Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from PIL import Image

from iso_runner.level.projection import Projection
from iso_runner.level.scenery import Depth, Frame, Look, Picture
from iso_runner.render.atlas import Atlas, Region
from iso_runner.render.quads import ACROSS, ALPHA, COLUMNS, CORNER, DEPTH, DOWN, NO_QUADS, REGION, TINT, Quads

LANE = 1024  # pixels across the atlas's shelves
_BLOCK = LANE - 2  # a larger picture goes in blocks


class _Block(NamedTuple):
    key: Hashable
    region: Region
    share: tuple[float, float, float, float]  # left, top, width and height, as shares of the whole picture


class Cutter:
    """Remembers each picture's blocks, and cuts it again only if the atlas has let them go.

    One serves all readings of one file. If different levels shared pictures, each would hold on to the other's shelves.
    """

    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._blocks: dict[tuple[str, bool, int], tuple[list[_Block], list[_Block]]] = {}

    def cut(self, look: Look, frame: Frame, projection: Projection, shrink: int, owner: Hashable) -> dict[Depth, Quads]:
        """The quads of one frame, from its anchor, for each depth at which it shows."""
        key = (frame.picture.key, look.shadow and look.depth != Depth.GROUND, shrink)
        blocks = [block for part in self._blocks.get(key, ()) for block in part]
        if key in self._blocks and all(block.key in self._atlas for block in blocks):
            for block in blocks:
                self._atlas.share(block.key, owner)
        else:
            figure, shadow = _split(frame.picture, *key[1:])
            self._blocks[key] = (list(self._store((key, 0), figure, owner)), list(self._store((key, 1), shadow, owner)))
        figure_quads, shadow_quads = (_quads(blocks, frame, look) for blocks in self._blocks[key])
        if look.depth == Depth.UPRIGHT and look.footprint != (1, 1):
            figure_quads = _strips(figure_quads, look.footprint, projection)
        return {Depth.GROUND: shadow_quads} | {look.depth: figure_quads}

    def _store(self, key: object, image: Image.Image | None, owner: Hashable) -> Iterator[_Block]:
        if image is None or not (box := image.getbbox()):
            return
        # Empty margins cost time on every frame. One pixel of them stays, to smooth the outline.
        width, height = image.size
        left, top, right, bottom = (
            max(box[0] - 1, 0),
            max(box[1] - 1, 0),
            min(box[2] + 1, width),
            min(box[3] + 1, height),
        )
        for y in range(top, bottom, _BLOCK):
            for x in range(left, right, _BLOCK):
                crop = (x, y, min(x + _BLOCK, right), min(y + _BLOCK, bottom))
                region = self._atlas.region(block := (self, key, x, y), partial(image.crop, crop), owner)
                yield _Block(block, region, (x / width, y / height, region[2] / width, region[3] / height))


def average_colour(look: Look, projection: Projection) -> tuple[float, ...]:
    """Premultiplied red, green and blue out of 255, and the share of a cell that it covers."""
    if not look.frames or look.depth != Depth.GROUND:
        return 0, 0, 0, 0
    frame = look.frames[0]
    red, green, blue, alpha = frame.picture.average
    area = abs(frame.across[0] * frame.down[1] - frame.across[1] * frame.down[0])
    cell = projection.tile_width * projection.tile_height / (1 + projection.isometric)
    share = min(alpha / 255 * area / cell, 1) * look.tint[3]
    return (*(part * 255 / max(alpha, 1) * share for part in (red, green, blue)), share)


def _split(picture: Picture, shadow: bool, shrink: int) -> tuple[Image.Image, Image.Image | None]:
    image = picture.unpack().reduce(shrink) if shrink > 1 else picture.unpack()
    if not shadow:
        return image, None
    pixels = np.asarray(image).view("<u4")[..., 0]
    is_shadow = (pixels & 0xFFFFFF == 0) & (pixels < 0xFF000000)
    figure, cast = ((pixels * mask).view(np.uint8).reshape(*pixels.shape, 4) for mask in (~is_shadow, is_shadow))
    return Image.fromarray(figure), Image.fromarray(cast)


def _quads(blocks: list[_Block], frame: Frame, look: Look) -> Quads:
    quads = np.zeros((len(blocks), COLUMNS), np.float32)
    across, down = np.array(frame.across), np.array(frame.down)
    for quad, (_, region, (left, top, width, height)) in zip(quads, blocks, strict=True):
        quad[CORNER] = frame.corner + left * across + top * down
        quad[ACROSS], quad[DOWN], quad[REGION], quad[TINT] = width * across, height * down, region, look.tint
    return quads[quads[:, ALPHA] > 0]


def _strips(quads: Quads, footprint: tuple[int, int], projection: Projection) -> Quads:
    """Sorts a prop that covers several cells.

    A square one sorts by its middle. A long one has no single right depth, because an actor can be in front of one end
    and behind the other, so it is cut into upright strips that each sort by the part of it that they show.
    """
    along_x, along_y = footprint
    if not projection.isometric:
        return quads
    side, extra = min(footprint), abs(along_x - along_y)
    half_width, half_height = projection.tile_width / 2, projection.tile_height / 2
    way = -1 if along_x > along_y else 1  # where on screen the far end lies
    edges = [-np.inf, *sorted(way * (step + 0.5) * half_width for step in range(extra)), np.inf]
    strips = [NO_QUADS]
    for step, (left, right) in zip(range(extra + 1)[::way], pairwise(edges), strict=True):
        strip = _clipped(quads, left, right) if not quads[:, 4].any() else quads[: len(quads) * (step == 0)].copy()
        strip[:, DEPTH] = -(side - 1 + step) * half_height
        strips.append(strip)
    return np.concatenate(strips)


def _clipped(quads: Quads, left: float, right: float) -> Quads:
    """The parts of unturned quads between two upright lines."""
    ends = np.sort(np.clip((np.array([left, right]) - quads[:, :1]) / quads[:, 2:3], 0, 1), axis=1)
    start, share = ends[:, :1], ends[:, 1:] - ends[:, :1]
    parts = quads.copy()
    parts[:, CORNER] += start * quads[:, ACROSS]
    parts[:, ACROSS] *= share
    parts[:, 6:7] += start * quads[:, 8:9]
    parts[:, 8:9] *= share
    return parts[share[:, 0] > 0]  # type: ignore[no-any-return]
