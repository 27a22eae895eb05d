"""Small flat things that lie on the ground and stop nobody."""

import math
from collections.abc import Sequence
from random import Random

from PIL import Image, ImageDraw

from tools.art.scenery.furniture import toadstool
from tools.art.scenery.heap import Heap, around, blend, plus
from tools.art.scenery.plants import STRAW
from tools.art.scenery.swatches import GRASS, PEBBLE
from tools.art.scenery.walls import WOOD
from tools.art.shapes import Triple, box, material


def flowers(random: Random, petals: str, heart: str = "#fcc82c", grass: Sequence[str] = GRASS) -> None:
    with Heap() as heap:
        for _ in range(random.randint(5, 9)):
            foot = spot(random)
            heap.tuft(foot, 0.11, grass, random, blades=4)
            head, size = plus(foot, (0, 0, random.uniform(0.09, 0.17))), random.uniform(0.024, 0.034)
            for petal in range(5):
                heap.ball(plus(head, around(petal * 72, size * 1.2)), (size, size, size * 0.5), petals)
            heap.ball(plus(head, (0, 0, 0.01)), size * 0.7, heart)


def tufts(random: Random, colors: Sequence[str] = ("#5f9a36", "#b0d058")) -> None:
    with Heap() as heap:
        for _ in range(random.randint(2, 4)):
            heap.tuft(spot(random), random.uniform(0.15, 0.24), colors, random, blades=11)


def pebbles(random: Random, colors: Sequence[str] = PEBBLE) -> None:
    with Heap() as heap:
        for index in range(5):
            size = 0.17 / (1 + index * 0.4)
            turn = (random.uniform(-15, 15), 0, random.uniform(0, 90))
            heap.brick(spot(random), (size * 1.3, size, size * 0.8), blend(colors, random.random()), turn, size * 0.3)


def leaves(random: Random, colors: Sequence[str]) -> None:
    with Heap() as heap:
        for _ in range(18):
            turn = (random.uniform(-20, 20), 0, random.uniform(0, 180))
            heap.ball(
                plus(spot(random, 0.55), (0, 0, 0.02)), (0.055, 0.033, 0.008), blend(colors, random.random()), turn
            )


def toadstools(random: Random) -> None:
    with Heap() as heap:
        for size in (0.085, 0.06, 0.045):
            toadstool(heap, spot(random, 0.25), size, random)


def lily_pads(random: Random) -> None:
    with Heap() as heap:
        for index in range(4):
            at, size = (
                around(index * 95 + random.uniform(0, 40), random.uniform(0.18, 0.34)),
                random.uniform(0.09, 0.16),
            )
            heap.ball(at, (size, size, 0.012), blend(("#4f9a48", "#8cc458"), random.random()))
        for petal in range(9):
            heap.ball(plus(at, around(petal * 40, 0.045, 0.04)), (0.05, 0.022, 0.015), "#ffc0d4", (0, -35, petal * 40))
        heap.ball(plus(at, (0, 0, 0.05)), 0.025, "#fcc82c")


def ducks(_random: Random) -> None:
    with Heap() as heap:
        for x, y, size, color in (
            (-0.1, -0.2, 0.15, "#fffaf0"),
            (0.08, 0.12, 0.08, "#fce060"),
            (0.02, 0.36, 0.08, "#fce060"),
        ):
            heap.ball((x, y, size * 0.3), (size * 0.8, size * 1.15, size * 0.7), color)
            heap.ball((x, y + size, size * 0.8), (size * 0.35, size * 0.5, size * 0.25), color, (40, 0, 0))
            heap.ball((x, y - size * 0.75, size * 1.35), size * 0.52, color)
            heap.ball((x, y - size * 1.35, size * 1.25), (size * 0.25, size * 0.35, size * 0.12), "#f08828")
            heap.ball((x + size * 0.42, y - size * 0.95, size * 1.5), size * 0.11, "#302020")


def straw(random: Random) -> None:
    with Heap() as heap:
        for _ in range(36):
            reach = around(random.uniform(0, 360), random.uniform(0.1, 0.2), 0.015)
            heap.spike(plus(spot(random), (0, 0, 0.005)), reach, 0.01, blend(STRAW, random.uniform(0.4, 1)))


def planks(random: Random, colors: Sequence[str] = WOOD) -> None:
    """A cell of deck, to be crossed along X."""
    box((0, 0, -0.05), (1.01, 1.01, 0.04), material("#46301e"), bevel=0)
    with Heap() as heap:
        for index in range(4):
            x = (index - 1.5) / 4
            heap.brick((x, 0, -0.025), (0.232, 1.02, 0.05), blend(colors, random.uniform(0.35, 0.85)), bevel=0.008)
            heap.ball((x, random.uniform(-0.03, 0.03), 0), (0.014, 0.014, 0.005), "#5a4a40")


def ripples(
    size: tuple[int, int], centre: tuple[int, int], seed: int, phase: float, color: str = "#e0f8fc"
) -> Image.Image:
    """One frame of wavelets that swell and fade; `phase` goes from 0 to 1."""
    fine, random = 4, Random(seed)
    alpha = Image.new("L", (size[0] * fine, size[1] * fine))
    pen = ImageDraw.Draw(alpha)
    for index in range(3):
        age = (phase + index / 3 + seed * 0.37) % 1
        x, y = centre[0] + random.uniform(-22, 22), centre[1] + (index - 1) * 13 - age * 4
        half = 6 + 11 * age
        line = [((x + half * step / 8) * fine, (y + 1.4 * math.cos(step * 0.7)) * fine) for step in range(-8, 9)]
        pen.line(line, fill=round(170 * math.sin(math.pi * age)), width=7, joint="curve")
    picture = Image.new("RGBA", size, color)
    picture.putalpha(alpha.reduce(fine))
    return picture


def bubbles(size: tuple[int, int], centre: tuple[int, int], seed: int, phase: float, color: str) -> Image.Image:
    """One frame of bubbles that swell, burst and leave a ring."""
    fine, random = 4, Random(seed)
    alpha = Image.new("L", (size[0] * fine, size[1] * fine))
    pen = ImageDraw.Draw(alpha)
    for index in range(3):
        age = (phase + index * 3 / 8 + seed * 0.37) % 1
        x, y = (centre[0] + (index - 1) * 17) * fine, (centre[1] + random.uniform(-9, 9)) * fine
        if age < 0.6:
            r = (2 + age * random.uniform(6, 9)) * fine
            pen.ellipse((x - r, y - r * 1.3, x + r, y + r * 0.5), fill=80, outline=190, width=5)
            pen.ellipse((x - r * 0.55, y - r * 0.95, x - r * 0.1, y - r * 0.55), fill=255)
        else:
            r = (5 + (age - 0.6) * random.uniform(20, 26)) * fine
            pen.ellipse((x - r, y - r / 2, x + r, y + r / 2), outline=round(480 * (1 - age)), width=6)
    picture = Image.new("RGBA", size, color)
    picture.putalpha(alpha.reduce(fine))
    return picture


def spot(random: Random, reach: float = 0.42) -> Triple:
    return around(random.uniform(0, 360), reach * math.sqrt(random.random()))
