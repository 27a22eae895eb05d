"""The cut earth that hangs below a map's two front sides and makes it look like a model on a table."""

import math
from dataclasses import dataclass
from random import Random

import numpy as np
from PIL import Image

from tools.art import stage
from tools.art.scenery.bones import bone, skull
from tools.art.scenery.heap import Heap, blend
from tools.art.scenery.swatches import GRASS, PEBBLE
from tools.art.scenery.tileset import Tile
from tools.art.shapes import box, group, material

DEPTH = 1.5
BELOW = 128
VARIANTS = 4


@dataclass(frozen=True)
class Cut:
    """Each stratum has a top, in units below the surface, and two colours. With no `turf`, masonry edges the top."""

    strata: tuple[tuple[float, str, str], ...]
    turf: tuple[str, ...] = GRASS
    stones: tuple[str, ...] = PEBBLE
    water: tuple[str, str] = ("#2a80b4", "#a8e4f0")
    bones: bool = False


def tiles(cut: Cut) -> list[Tile]:
    """For the left side and then the right: four of earth and one of water. Last, the front corner."""
    pictures = [*_side(cut, right=False), *_side(cut, right=True)]
    pictures.append(Image.alpha_composite(pictures[0], pictures[VARIANTS + 1]))
    return [Tile(index, picture) for index, picture in enumerate(pictures)]


def _side(cut: Cut, right: bool) -> list[Image.Image]:
    """Render one long face, with a spare cell at each end and before the water, and cut it into columns."""
    stage.reset()
    face = group(turn=(0, 0, 90 if right else 0))
    length = VARIANTS + 4
    for index, (top, color, mottle) in enumerate(cut.strata):
        at = (length / 2, 0.3 - index * 0.002, -(top + DEPTH) / 2)
        box(at, (length, 0.6, DEPTH - top), material(color, mottle, scale=11, bump=0.6), bevel=0, parent=face)
    with Heap(face) as heap:
        for cell in range(VARIANTS + 2):
            _earth(heap, cut, cell, Random(cell))
    water = material(cut.water[0], roughness=0.3, glow=0.12)
    box((length - 1, 0, -0.36), (2.6, 0.06, 0.72), water, bevel=0, parent=face)
    box((length - 1, 0, -0.02), (2.6, 0.07, 0.045), material(cut.water[1]), bevel=0, parent=face)

    half, rise = stage.CELL_WIDTH // 2, stage.CELL_HEIGHT // 2
    slope = -rise if right else rise
    top = rise + (length * rise if right else 0)
    photo = stage.render(length * half, (length + 2) * rise + BELOW, (0, top))
    # Only the face: the ground's own tiles supply the top.
    rows, columns = np.mgrid[: photo.height, : photo.width]
    pixels = np.array(photo)
    pixels[rows < top + (columns + 0.5) * slope / half - 2] = 0
    pictures = []
    for cell in (*range(1, VARIANTS + 1), length - 2):
        y = top + cell * slope - (2 * rise if right else rise)
        picture = Image.new("RGBA", (stage.CELL_WIDTH, stage.CELL_HEIGHT + BELOW))
        column = Image.fromarray(pixels).crop((cell * half, y, (cell + 1) * half, y + picture.height))
        picture.paste(column, (half if right else 0, 0))
        pictures.append(picture)
    return pictures


def _earth(heap: Heap, cut: Cut, cell: int, random: Random) -> None:
    for index in range(9 if cut.turf else 0):
        drop = 0.09 if index == 0 else random.uniform(0.06, 0.17)
        heap.ball(
            (cell + index / 9, 0, -0.03), (0.085, 0.04, drop), blend(cut.turf, 0.3 if index == 0 else random.random())
        )
    for top, color, _ in cut.strata[1:]:
        for index in range(6):
            lift = math.sin(math.pi * index / 6) * random.uniform(0, 0.1)
            heap.ball((cell + index / 6, 0.005, -top), (0.16, 0.025, 0.04 + lift), color)
    for _ in range(7):
        level = random.uniform(0.3, DEPTH - 0.15)
        size = random.uniform(0.06, 0.1 + 0.14 * level)
        at, turn = (
            (cell + random.uniform(0.18, 0.82), random.uniform(-0.02, 0.02), -level),
            (0, random.uniform(-25, 25), 0),
        )
        heap.brick(at, (size * 1.3, 0.09, size * 0.8), blend(cut.stones, random.uniform(0, 0.6)), turn, 0.04)
    for index in range(0 if cut.turf else 4):
        course = index // 2
        at = (cell + index % 2 / 2 + course / 4 + 0.25, 0, -0.11 - course * 0.23)
        heap.brick(at, (0.485, 0.12, 0.22), blend(cut.stones, 0.5 if index == 3 else random.uniform(0.3, 0.9)))
    if cut.bones:
        place = (cell + random.uniform(0.3, 0.7), -0.04, -random.uniform(0.65, 1.2))
        if cell % 4 == 1:
            skull(heap, place, 0.13, -20)
        elif cell % 4 == 3:
            bone(heap, place, 0.36, (0, 25, 0))
