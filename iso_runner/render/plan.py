"""A level from straight above: a colour for each cell, for the minimap, and a whole top-down level to play on."""

from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw

from iso_runner.level.model import Door, Level
from iso_runner.level.projection import Projection
from iso_runner.level.scenery import Depth, Frame, Look, Picture, Scenery, TileLayer
from iso_runner.render.pieces import average_colour

_KEY_COLOURS = {"red": (0.95, 0.25, 0.2), "blue": (0.25, 0.55, 1.0), "gold": (1.0, 0.8, 0.2), "": (0.62, 0.4, 0.2)}

_SIDE = 40  # pixels of a cell on the plan
_ACTOR_SCALE = 0.5
_PAPER = np.array([240, 232, 205])
_STONE = np.array([44, 52, 70])


def key_colour(name: str, alpha: float = 1) -> tuple[float, float, float, float]:
    """Of a key or its doors. A name that is no colour is shown as gold."""
    red, green, blue = (part / 255 for part in ImageColor.getrgb(name if name in ImageColor.colormap else "gold")[:3])
    return *_KEY_COLOURS.get(name, (0.15 + 0.85 * red, 0.15 + 0.85 * green, 0.15 + 0.85 * blue)), alpha


class Colours:
    """Walkable cells are pale and blocked ones dark, each tinged with the ground that is painted there."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._paint = np.array([average_colour(look, level.projection) for look in level.scenery.looks], np.float32)

    def of(self, rows: slice, columns: slice) -> NDArray[np.uint8]:
        level = self._level
        cost = level.cost[rows, columns, None]
        paint = np.zeros((*cost.shape[:2], 4), np.float32)
        for layer in level.scenery.layers:
            if isinstance(layer, TileLayer):
                over = self._paint[layer.looks[rows, columns]]
                paint += over - paint * over[..., 3:]
        ground = paint[..., :3] / np.maximum(paint[..., 3:], 0.01)
        water = ground[..., 2:] > 1.25 * ground[..., :1]
        blocked = np.where(water & ~level.opaque[rows, columns, None], ground * 0.8, ground * 0.12 + _STONE * 0.85)
        walkable = np.where(cost > 1, ground * 0.8 + _PAPER * 0.2, ground * 0.5 + _PAPER * 0.5)
        return np.where(cost > 0, walkable, blocked).clip(0, 255).astype(np.uint8)


class _Overhead(Projection):
    @property
    def stock_scale(self) -> float:
        return _ACTOR_SCALE * self.tile_width / _SIDE


def plan_of(level: Level) -> Level:
    """The same level with flat, square scenery. Things keep their numbers among the looks."""
    projection, (height, width) = _Overhead(_SIDE, _SIDE, isometric=False), level.cost.shape
    shrink = 0.9 * projection.stock_scale / level.projection.stock_scale
    things = {thing.look for thing in (*level.portals, *level.exits, *level.pickups, *level.signs)}
    things |= {way.shut_look for way in level.exits}
    looks = [
        _scaled(look, shrink) if index in things else Look((), Depth.UPRIGHT)
        for index, look in enumerate(level.scenery.looks)
    ]
    for door in level.doors:
        looks[door.look], looks[door.open_look] = _door(door, 1), _door(door, 0.3)

    # A bit for "blocked" and five for each of red, green and blue: few enough looks, whatever the map.
    colours = Colours(level)
    codes = np.concatenate([colours.of(slice(y, y + 64), slice(None)) >> 3 for y in range(0, height, 64)]) @ np.array(
        [1024, 32, 1], np.uint16
    )
    codes |= (level.cost == 0).astype(np.uint16) << 15
    used = np.flatnonzero(np.bincount(codes.ravel()))
    numbers = np.zeros(1 << 16, np.uint32)
    numbers[used] = len(looks) + np.arange(len(used))
    for code in used.tolist():
        red, green, blue = ((code >> shift & 31) / 31 for shift in (10, 5, 0))
        looks.append(_tile("block" if code >> 15 else "floor", Depth.GROUND, (red, green, blue, 1)))
    box = (-_SIDE, -3 * _SIDE, (width + 1) * _SIDE, (height + 1) * _SIDE)
    scenery = Scenery(tuple(looks), (TileLayer(numbers[codes]),), box, box)
    return replace(level, projection=projection, scenery=scenery, darkness=0)


def _scaled(look: Look, by: float) -> Look:
    frames = []
    for frame in look.frames:
        corner, across, down = ((x * by, y * by) for x, y in (frame.corner, frame.across, frame.down))
        frames.append(replace(frame, corner=(corner[0], corner[1] + _SIDE / 5), across=across, down=down))
    return replace(look, frames=tuple(frames), footprint=(1, 1))


def _door(door: Door, alpha: float) -> Look:
    return _tile("door", Depth.GROUND, key_colour(door.color, alpha))


def _tile(name: str, depth: Depth, tint: tuple[float, float, float, float]) -> Look:
    return Look((Frame(_picture(name), (-_SIDE / 2, -_SIDE / 2), (_SIDE, 0), (0, _SIDE)),), depth, tint)


@cache
def _picture(name: str) -> Picture:
    image = Image.new("RGBA", (_SIDE, _SIDE), "white")
    draw, last = ImageDraw.Draw(image), _SIDE - 1
    if name == "floor":
        draw.line([(0, last), (last, last), (last, 0)], (226, 226, 226), 1)
    elif name == "door":
        draw.rectangle((0, 0, last, last), outline=(90, 90, 90), width=4)
        draw.ellipse((15, 10, 24, 19), (50, 50, 50))
        draw.polygon([(19, 15), (20, 15), (24, 29), (15, 29)], (50, 50, 50))
    return Picture(f"plan {name}", image)
