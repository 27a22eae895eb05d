"""Parts of buildings. A wall's parts go on its `face`: X runs along it, Z up, and -Y out of it."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import Any

from tools.art.scenery.heap import Heap, around, blend, plus
from tools.art.scenery.walls import STONE
from tools.art.shapes import Triple, box, group, material, prism, sphere

TIMBER = "#5e3e2a"
LAMPLIGHT = "#ffc860"


def faces(width: float, depth: float, parent: Any = None) -> list[Any]:
    """The front, right, back and left walls of a box."""
    sides = ((0, depth), (90, width), (180, depth), (270, width))
    return [group(around(angle - 90, reach / 2), turn=(0, 0, angle), parent=parent) for angle, reach in sides]


def shell(width: float, depth: float, eaves: float, ridge: float, paint: Any, parent: Any = None) -> None:
    """Walls and gables, with the ridge along X."""
    outline = [(-depth / 2, 0.0), (depth / 2, 0.0), (depth / 2, eaves), (0.0, ridge), (-depth / 2, eaves)]
    prism((0, 0, 0), outline, width, paint, turn=(0, 0, 90), parent=parent)


def roof(
    width: float, depth: float, eaves: float, ridge: float, colors: Sequence[str], random: Random, parent: Any = None
) -> None:
    """Two slopes of loose shingles over a `shell` of the same measures."""
    pitch = math.degrees(math.atan2(ridge - eaves, depth / 2))
    length, span = math.hypot(ridge - eaves, depth / 2) + 0.24, width + 0.36
    rows, columns = round(length / 0.21), round(span / 0.25)
    for side in (0, 180):
        slope = group((0, 0, ridge + 0.03), turn=(pitch, 0, side), parent=parent)
        box((0, -length / 2, 0), (span - 0.04, length, 0.08), material(TIMBER), parent=slope)
        with Heap(slope, roughness=0.6) as heap:
            for row in range(rows):
                joints = [0, *(column + 1 - row % 2 / 2 for column in range(columns - 1 + row % 2)), columns]
                for start, end in pairwise(joints):
                    at = (((start + end) / 2 / columns - 0.5) * span, -(row + 0.6) * length / rows, 0.075)
                    size = ((end - start) * span / columns - 0.012, 0.28 + random.uniform(-0.02, 0.02), 0.05)
                    color = blend(colors, random.betavariate(2, 2) * 0.8 + 0.2 * (1 - row / rows))
                    heap.brick(at, size, color, (random.uniform(-13, -8), 0, random.uniform(-3, 3)), 0.022)
    with Heap(parent, roughness=0.6) as heap:
        for column in range(columns):
            at = (((column + 0.5) / columns - 0.5) * span, 0, ridge + 0.12)
            heap.brick(at, (span / columns + 0.02, 0.2, 0.16), blend(colors, random.uniform(0.6, 1)), (0, 4, 0), 0.06)


def masonry(
    face: Any, width: float, height: float, random: Random, peak: float = 0.0, colors: Sequence[str] = STONE
) -> None:
    """Courses of stone, up to `height` and on into a gable that ends at `peak`."""
    course = 0.19
    with Heap(face) as heap:
        for row in range(round(max(height, peak) / course)):
            level = (row + 0.5) * course
            half = width / 2 * (min(1, (peak - level) / (peak - height)) if peak else 1) + 0.03
            start = -half
            while start < half:
                end = start + random.uniform(0.24, 0.46)
                end = half if end > half - 0.14 else end
                at = ((start + end) / 2, random.uniform(0, 0.015), level)
                heap.brick(at, (end - start - 0.01, 0.1, course - 0.008), blend(colors, random.betavariate(2, 1.6)))
                start = end


def beam(face: Any, start: tuple[float, float], end: tuple[float, float], color: str = TIMBER) -> None:
    run, rise = end[0] - start[0], end[1] - start[1]
    at, slant = (start[0] + run / 2, 0, start[1] + rise / 2), -math.degrees(math.atan2(rise, run))
    # Beams that cross must not share a surface, which would render black.
    thickness = 0.08 + abs(slant) / 6000 + slant / 20000
    box(at, (math.hypot(run, rise) + 0.04, thickness, 0.1), material(color), turn=(0, slant, 0), parent=face)


def arch(width: float, height: float) -> list[tuple[float, float]]:
    curve = (around(angle, width / 2) for angle in range(0, 181, 20))
    return [(-width / 2, 0), (width / 2, 0), *((x, height - width / 2 + z) for x, z, _ in curve)]


def door(face: Any, x: float, color: str, width: float = 0.56, height: float = 1.1) -> None:
    prism((x, -0.03, 0), arch(width + 0.16, height + 0.08), 0.12, material(TIMBER), parent=face)
    planks = material(color, scale=22, stretch=(1, 1, 14), bump=1.0)
    prism((x, -0.05, 0), arch(width, height), 0.11, planks, parent=face)
    sphere((x + width * 0.3, -0.12, 0.55), 0.04, material("#f0c040", roughness=0.3), parent=face)
    box((x, -0.14, 0.04), (width + 0.24, 0.26, 0.1), material(STONE[2]), bevel=0.035, parent=face)


def window(face: Any, x: float, z: float, shutters: str | None = None, flowers: Random | None = None) -> None:
    frame = material("#f8f0dc")
    box((x, -0.03, z), (0.44, 0.08, 0.48), frame, parent=face)
    box((x, -0.04, z), (0.34, 0.08, 0.38), material(LAMPLIGHT, glow=0.55), bevel=0, parent=face)
    box((x, -0.07, z), (0.035, 0.05, 0.4), material(TIMBER), bevel=0, parent=face)
    box((x, -0.07, z), (0.36, 0.04, 0.035), material(TIMBER), bevel=0, parent=face)
    if shutters:
        for side in (-0.3, 0.3):
            box((x + side, -0.05, z), (0.16, 0.05, 0.48), material(shutters), parent=face)
    if flowers:
        box((x, -0.12, z - 0.31), (0.56, 0.16, 0.12), material("#8a5e3a"), parent=face)
        with Heap(face) as heap:
            for index in range(16):
                at = (x + (index / 15 - 0.5) * 0.5, flowers.uniform(-0.19, -0.1), z - 0.24)
                heap.ball(at, 0.05, "#4f9a38")
                heap.ball(plus(at, (0, -0.02, 0.045)), 0.03, flowers.choice(("#f04858", "#ffa0b8", "#fff0d0")))


def chimney(at: Triple, height: float, random: Random) -> None:
    with Heap() as heap:
        for course in range(round(height / 0.14)):
            for side in (-0.1, 0.1):
                place = plus(at, around(course % 2 * 90, side, course * 0.14))
                heap.brick(place, (0.2, 0.4, 0.14), blend(STONE, random.random()), (0, 0, course % 2 * 90))
        heap.brick(plus(at, (0, 0, height)), (0.5, 0.5, 0.12), STONE[2])
        heap.brick(plus(at, (0, 0, height + 0.03)), (0.26, 0.26, 0.08), "#2c2624")
