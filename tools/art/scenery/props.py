"""Photographs a model so that it stands on its cell, in Tiled and in the game."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from random import Random

import bpy
import numpy as np
from PIL import Image

from tools.art import stage
from tools.art.scenery import fire
from tools.art.scenery.tileset import Properties, Tile
from tools.art.shapes import group

# Pixels round the model and its cast shadow, for the soft shade at its foot.
AIR = 22

Model = Callable[[Random], None]


@dataclass(frozen=True)
class Prop:
    """`model` builds round the origin, with its front towards -Y; a `turn` of 90 makes it face screen right.

    `frames` are the ids of an animation's later frames. In those the flames move, or `motion` builds the model anew
    for a phase from 0 to 1.
    """

    id: int
    name: str
    model: Model
    footprint: tuple[int, int] = (1, 1)
    turn: float = 0
    properties: Properties = field(default_factory=dict)
    shadow: bool = True
    frames: Sequence[int] = ()
    motion: Callable[[Random, float], None] | None = None


@dataclass(frozen=True)
class Frame:
    """The room, in pixels, that a tileset's pictures have to the left of their cell's box and below it.

    Tiled hangs a picture by its bottom left, so each may be as wide and as tall as it needs, unless `size` is set.
    """

    left: int
    below: int
    size: tuple[int, int] | None = None

    @property
    def offset(self) -> tuple[int, int]:
        return (-self.left, self.below)

    def tiles(self, props: Iterable[Prop]) -> list[Tile]:
        return sorted((tile for prop in props for tile in self._frames(prop)), key=lambda tile: tile.id)

    def _frames(self, prop: Prop) -> list[Tile]:
        properties = dict(prop.properties)
        if prop.footprint != (1, 1):
            properties["footprint"] = "{}x{}".format(*prop.footprint)
        ids = (prop.id, *prop.frames)
        tiles = []
        for index, tile in enumerate(ids):
            phase = index / len(ids)
            if index == 0 or prop.motion:
                _build(prop, phase)
                left, top, right, bottom = bounds = _bounds(prop.shadow)
                photo = stage.render(right - left, bottom - top, (-left, -top), shadow=prop.shadow)
            picture = self._hang(fire.kindle(photo, (-left, -top), phase), bounds)
            name = f"{prop.name}_frame_{index}" if index else prop.name
            tiles.append(Tile(tile, picture, name, properties, ids if prop.frames and not index else (), 110))
        return tiles

    def _hang(self, photo: Image.Image, bounds: tuple[int, int, int, int]) -> Image.Image:
        left, top, right, _ = bounds
        origin_x, above_bottom = self.left + stage.CELL_WIDTH // 2, self.below + stage.CELL_HEIGHT // 2
        width, height = self.size or (origin_x + right, above_bottom - top)
        picture = Image.new("RGBA", (width, height))
        picture.paste(photo, (origin_x + left, height - above_bottom + top))
        if self.size is None and (used := picture.getbbox()):
            picture = picture.crop((0, used[1], used[2], height))
        return picture


def _build(prop: Prop, phase: float) -> None:
    """Model the prop with the centre of its painted cell, the front one, at the origin."""
    stage.reset()
    fixtures = set(bpy.context.scene.objects)
    if prop.motion and phase:
        prop.motion(Random(prop.name), phase)
    else:
        prop.model(Random(prop.name))
    parts = [thing for thing in bpy.context.scene.objects if thing not in fixtures and thing.parent is None]
    along_x, along_y = prop.footprint
    handle = group(((1 - along_x) / 2, (along_y - 1) / 2, 0), turn=(0, 0, prop.turn))
    for part in parts:
        part.parent = handle
    bpy.context.view_layer.update()


def _bounds(shadow: bool) -> tuple[int, int, int, int]:
    """The pixels that the scene covers, from the origin: rendering time goes by area."""
    clouds = []
    for thing in bpy.context.scene.objects:
        if thing.type == "MESH":
            local = np.empty(len(thing.data.vertices) * 3)
            thing.data.vertices.foreach_get("co", local)
            matrix = np.array(thing.matrix_world)
            clouds.append(local.reshape(-1, 3) @ matrix[:3, :3].T + matrix[:3, 3])
    points = np.concatenate(clouds)
    if shadow:
        points = np.concatenate([points, points - points[:, 2:] * stage.TOWARDS_SUN / stage.TOWARDS_SUN[2]])
    x, y, z = np.concatenate([points, fire.tips()]).T
    right = (x + y) * stage.CELL_WIDTH / 2
    down = (x - y) * stage.CELL_HEIGHT / 2 - z * stage.PIXELS_PER_UNIT_UP
    air = AIR if shadow else 2
    return (
        math.floor(right.min()) - air,
        math.floor(down.min()) - air // 2,
        math.ceil(right.max()) + air,
        math.ceil(down.max()) + air,
    )
