"""Square patches of ground, rendered whole and cut into cells.

Any cell must fit beside any other, so what crosses a border is either too fine to notice or the same at all of them.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise, product
from random import Random

import numpy as np

from tools.art import stage
from tools.art.scenery.heap import Floats, Heap, around, blend
from tools.art.shapes import Triple, box, cylinder, material

SIDE = 4
COBBLES_PER_CELL = 4

GRASS = ("#5f9a36", "#74ad3e", "#8cbd48")
PEBBLE = ("#8d8578", "#b5a995", "#d2c6ae")
FLAGSTONE = (("#7a7884", "#7f7d88"), ("#73727f", "#797884"), ("#807d86", "#86838a"), ("#767884", "#7c7e89"))


def cells(model: Callable[[Random], None], *, see_through: bool = False) -> list[Floats]:
    """The patch's cells as RGBA arrays from 0 to 1, each the size of a tile."""
    stage.reset()
    model(Random(model.__name__))
    width, height, margin = stage.CELL_WIDTH, stage.CELL_HEIGHT, 16
    size = (SIDE * width + 2 * margin, SIDE * height + 2 * margin)
    pixels = np.asarray(stage.render(*size, (size[0] / 2, margin), shadow=see_through)) / 255
    places = (((x - y + SIDE - 1) * width // 2, (x + y) * height // 2) for x, y in product(range(SIDE), repeat=2))
    return [pixels[margin + top :, margin + left :][:height, :width] for left, top in places]


def grass(random: Random) -> None:
    floor("#69a23a", "#78af41", scale=7)
    with Heap() as heap:
        for at in anywhere(random, 80):
            reach = around(random.uniform(0, 360), 0.05, random.uniform(0.03, 0.06))
            heap.spike(at, reach, 0.016, blend(("#7cb542", "#98c850"), random.random()))
        for at in inside(random, 2.5):
            heap.tuft(at, random.uniform(0.07, 0.12), ("#74ad3e", "#a3cc55"), random, blades=6)


def dirt(random: Random) -> None:
    floor("#c29c66", "#cba873", scale=6, bump=0.2)
    with Heap() as heap:
        for at in anywhere(random, 22):
            pebble(heap, at, random.uniform(0.008, 0.02), ("#b08a58", "#dcc08e"), random)
        for at in inside(random, 1.2):
            pebble(heap, at, random.uniform(0.025, 0.05), ("#b39a78", "#dccaa6"), random)


def mud(random: Random) -> None:
    floor("#5e422c", "#705036", scale=7, bump=0.6)
    with Heap(roughness=0.35) as heap:
        for at in anywhere(random, 14):
            size = random.uniform(0.04, 0.09)
            heap.ball(at, (size, size * 1.4, 0.022), blend(("#5e422c", "#7a583a"), random.random()), spin(random))


def furrows(random: Random) -> None:
    floor("#5c3d26", "#68462c", scale=9)
    soil = material("#7c5636", "#8c6540", scale=14, bump=0.7)
    for row in range(-1, SIDE * 2 + 1):
        cylinder((SIDE / 2, -(row + 0.5) / 2, -0.17), 0.27, SIDE + 2, soil, sides=32, turn=(0, 90, 0))
    with Heap() as heap:
        for x, y, _ in anywhere(random, 40):
            height = max(0.0, (0.27**2 - (y % 0.5 - 0.25) ** 2) ** 0.5 - 0.17)
            pebble(heap, (x, y, height), random.uniform(0.012, 0.035), ("#6c4a2e", "#9a7248"), random)


def riverbed(random: Random) -> None:
    floor("#c4b488", "#b4a67e", scale=6)
    with Heap() as heap:
        for at in inside(random, 6, margin=0.1):
            pebble(heap, at, random.uniform(0.03, 0.08), ("#6c7466", "#e4dcc4"), random)


def cobbles(random: Random) -> None:
    """Rows of stones with no floor. The rows at cell borders straddle them, so no joint draws the grid."""
    count = COBBLES_PER_CELL
    with Heap() as heap:
        for row, column in product(range(-1, SIDE * count + 2), repeat=2):
            shared = row % count == 0 or (row % 2 == 0 and column % count == 0)
            dice = Random(row % count * count + column % count) if shared else random
            at = ((column + row % 2 / 2) / count, -row / count, -0.025)
            size = (dice.uniform(0.2, 0.24), dice.uniform(0.195, 0.235), 0.12)
            shade = dice.uniform(0.4, 0.6) if shared else dice.betavariate(1.6, 1.6)
            color = blend(("#96857c", "#b0957e", "#bca080", "#d0ae84"), shade)
            heap.brick(at, size, color, (dice.uniform(-4, 4), dice.uniform(-4, 4), dice.uniform(-8, 8)), bevel=0.055)


def flagstones(random: Random) -> None:
    """Two courses to a cell. The slabs across cell borders are all of one shade, but of any length."""
    box((SIDE / 2, -SIDE / 2, -0.53), (SIDE + 1, SIDE + 1, 1), material("#5c5a66"), bevel=0)
    for row in range(-1, SIDE * 2 + 1):
        joints = [cell + side + random.uniform(-0.14, 0.14) for cell in range(-1, SIDE + 1) for side in (0.25, 0.75)]
        for index, (start, end) in enumerate(pairwise(joints)):
            shades = FLAGSTONE[0] if index % 2 else random.choice(FLAGSTONE)
            paint = material(*shades, scale=9, bump=0.12, roughness=1.0)
            box(((start + end) / 2, -(row + 0.5) / 2, -0.05), (end - start - 0.014, 0.486, 0.1), paint, bevel=0.02)


def rubble(random: Random) -> None:
    floor("#665e5e", "#70686a", scale=8, bump=0.4)
    with Heap() as heap:
        for at in anywhere(random, 26):
            pebble(heap, at, random.uniform(0.01, 0.025), ("#5c5860", "#8c8890"), random)
        for at in inside(random, 5, margin=0.17):
            size = (random.uniform(0.1, 0.26), random.uniform(0.08, 0.18), 0.05)
            turn = (random.uniform(-9, 9), random.uniform(-9, 9), random.uniform(0, 180))
            heap.brick(at, size, blend(("#706e7a", "#8a8892"), random.random()), turn, 0.015)


def floor(color: str, mottle: str, *, scale: float, bump: float = 0.0) -> None:
    paint = material(color, mottle, scale=scale, bump=bump, roughness=1.0)
    box((SIDE / 2, -SIDE / 2, -0.5), (SIDE + 1, SIDE + 1, 1), paint, bevel=0)


def anywhere(random: Random, per_cell: float) -> Iterator[Triple]:
    for _ in range(round(per_cell * (SIDE + 0.6) ** 2)):
        yield (random.uniform(-0.3, SIDE + 0.3), -random.uniform(-0.3, SIDE + 0.3), 0.0)


def inside(random: Random, per_cell: float, margin: float = 0.14) -> Iterator[Triple]:
    for _ in range(round(per_cell * SIDE**2)):
        x, y = (random.randrange(SIDE) + random.uniform(margin, 1 - margin) for _ in range(2))
        yield (x, -y, 0.0)


def pebble(heap: Heap, at: Triple, size: float, colors: tuple[str, ...], random: Random) -> None:
    heap.ball(at, (size, size * random.uniform(1, 1.5), size * 0.6), blend(colors, random.random()), spin(random))


def spin(random: Random) -> Triple:
    return (0, 0, random.uniform(0, 180))
