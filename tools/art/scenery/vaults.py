"""What holds the crypt up: walls, bars, pillars and arches, and what has fallen from them."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import Any

from tools.art.scenery.bones import bone, skull
from tools.art.scenery.enclosures import bars, moss, pier
from tools.art.scenery.heap import Heap, around, blend, plus
from tools.art.scenery.palette import GOLD, HOLLOW, IRON, SANDSTONE, SLATE, VELVET
from tools.art.scenery.walls import ARMS, is_straight
from tools.art.shapes import Triple, box, group, lathe, material, prism

HEIGHT = 0.72
ROCK = "#383444"
COPING = 0.17


def crypt_wall(random: Random, arms: Sequence[int], niches: bool = False) -> None:
    """Fills its cell. The sides with no neighbour get masonry and a pale coping round the dark top."""
    bare = [angle for angle in ARMS if angle not in arms]
    # A little over a cell, so that no seam shows between neighbours.
    low_x, high_x, low_y, high_y = (0.515 if angle in arms else 0.42 for angle in (180, 0, 270, 90))
    at, size = ((high_x - low_x) / 2, (high_y - low_y) / 2), (low_x + high_x, low_y + high_y)
    box((*at, HEIGHT - 0.04), (*size, 0.01), material(ROCK, roughness=1), bevel=0)
    if bare:
        # The dark core runs on into the neighbours behind, or the floor would show through the joints.
        back_x, back_y = (0.6 if angle in arms else 0.33 for angle in (180, 90))
        core = ((0.33 - back_x) / 2, (back_y - 0.33) / 2, HEIGHT / 2 - 0.03)
        box(core, (0.33 + back_x, 0.33 + back_y, HEIGHT - 0.06), material(HOLLOW), bevel=0)
    for angle in (0, 270) if bare else ():
        if angle in arms:
            # Seen only where the neighbour is a door or bars, or has faded.
            with Heap(group(around(angle, 0.5), turn=(0, 0, angle + 90))) as heap:
                for row, joint in enumerate((0, 0.15, -0.1)):
                    for start, end in pairwise((-0.47, joint, 0.47)):
                        shade = blend(SANDSTONE, 0.4 + row * 0.15 + start / 4)
                        heap.brick(((start + end) / 2, 0.08, 0.11 + row * 0.22), (end - start, 0.14, 0.22), shade)
    for angle in bare:
        face = group(around(angle, 0.5), turn=(0, 0, angle + 90))
        _facing(face, random, niches and angle in (0, 270), inset=0.002 * (angle % 180 > 0))
    with Heap() as heap:
        for _ in range(random.randint(0, 3)):
            chip = random.uniform(0.05, 0.13)
            place = (random.uniform(-0.24, 0.24), random.uniform(-0.24, 0.24), HEIGHT - 0.04)
            heap.brick(place, (chip * 1.5, chip, 0.05), "#423e50", (0, 0, random.uniform(0, 90)), 0.02)


def _facing(face: Any, random: Random, niche: bool, inset: float) -> None:
    """`inset` keeps the stones of two faces that meet from sharing a surface."""
    with Heap(face) as heap:

        def course(joints: Sequence[float], z: float, height: float, depth: float, shade: float, out: float) -> None:
            for start, end in pairwise(joints):
                at = ((start + end) / 2, depth / 2 - out + random.uniform(0, 0.012), z + inset)
                color = blend(SANDSTONE, shade + random.uniform(-0.22, 0.22))
                heap.brick(at, (end - start + 0.008, depth, height), color, bevel=0.024)

        for row in range(3):
            z, shade = 0.1 + row * 0.2, 0.42 + row * 0.14
            if niche and row:
                for joints in ((-0.5, -0.33), (0.33, 0.5)):
                    course(joints, z, 0.2, 0.17, shade, -0.01)
            else:
                inner = (-0.25, 0.25) if row % 2 else (0,)
                course((-0.5, *(x + random.uniform(-0.08, 0.08) for x in inner), 0.5), z, 0.2, 0.17, shade, -0.01)
        course((-0.5, random.uniform(-0.1, 0.1), 0.5), HEIGHT - 0.06, 0.125, COPING, 0.9, 0.008)
        if niche:
            spots = random.choice(((-0.16, 0.16), (-0.16, 0.16), (-0.14,), (0.14,)))
            for x in spots:
                skull(heap, (x, 0.08, 0.37), 0.14, random.uniform(-15, 15))
            if len(spots) == 1:
                for level in (0.24, 0.3, 0.36):
                    bone(heap, (-spots[0] * 1.1, 0.06, level), 0.22, (0, random.uniform(-12, 12), 0))
        elif random.random() < 0.3:
            moss(heap, (random.uniform(-0.3, 0.3), 0.02, 0.03), 0.08, random)


def iron_bars(random: Random, arms: Sequence[int]) -> None:
    with Heap(roughness=0.5) as heap:
        for angle in arms:
            shade = blend(SANDSTONE, random.uniform(0.2, 0.6))
            heap.brick(around(angle, 0.25, 0.06), (0.495, 0.46, 0.14), shade, (0, 0, angle))
            bars(heap, angle, 0.12, 0.92, tips="#b08858")
        if not is_straight(arms):
            top = pier(heap, 0.44, 5, SANDSTONE, random)
            heap.ball((0, 0, top + 0.05), 0.09, IRON)


def sandstone() -> Any:
    return material(SANDSTONE[1], SANDSTONE[2], scale=4, bump=0.25)


def column(at: Triple, height: float, radius: float, paint: Any, parent: Any = None) -> None:
    foot = group(at, parent=parent)
    for z in (radius * 0.35, height - radius * 0.3):
        box((0, 0, z), (radius * 2.9, radius * 2.9, radius * 0.7), paint, bevel=0.035, parent=foot)
    ring = [(radius * wide, radius * z) for wide, z in ((1.2, 0.7), (1.36, 0.85), (1.36, 1.05), (1.05, 1.3))]
    lathe((0, 0, 0), ring, paint, parent=foot)
    lathe((0, 0, height), ring, paint, turn=(180, 0, 0), parent=foot)
    lathe((0, 0, 0), [(radius, 0.1), (radius * 0.9, height - 0.1)], paint, folds=12, parent=foot)


def pillar(_random: Random) -> None:
    column((0, 0, 0), 1.9, 0.27, sandstone())
    box((0, 0, 1.91), (0.56, 0.56, 0.02), material(ROCK), bevel=0)


def banner_pillar(random: Random) -> None:
    pillar(random)
    outline = [(-0.25, 0.0), (-0.25, -1.15), (0.0, -0.95), (0.25, -1.15), (0.25, 0.0)]
    for angle in (0, 90):
        side = group(turn=(0, 0, angle))
        prism((0, -0.39, 1.72), outline, 0.02, material(GOLD), parent=side)
        prism((0, -0.4, 1.72), [(x * 0.84, z * 0.93) for x, z in outline], 0.025, material(VELVET), parent=side)
        with Heap(side) as heap:
            heap.tube([(-0.3, -0.42, 1.72), (0.3, -0.42, 1.72)], 0.028, GOLD)
            skull(heap, (0, -0.39, 1.3), 0.11, 0, color=GOLD)


def broken_pillar(random: Random) -> None:
    stone = sandstone()
    box((0, 0, 0.095), (0.78, 0.78, 0.19), stone, bevel=0.035)
    lathe((0, 0, 0), [(0.32, 0.19), (0.37, 0.23), (0.37, 0.28), (0.28, 0.35)], stone)
    lathe((0, 0, 0), [(0.27, 0.1), (0.26, 0.75)], stone, folds=12)
    with Heap() as heap:
        for index in range(7):
            at = around(index * 51, 0.14, 0.72 + 0.1 * math.sin(index * 0.9))
            heap.brick(at, (0.19, 0.17, 0.26), blend(SANDSTONE, 0.7), (random.uniform(-12, 12), 0, index * 51))
        _debris(heap, 0.44, 6, 0.16, random)


def rubble_heap(random: Random) -> None:
    with Heap() as heap:
        heap.ball((0, 0, 0), (0.42, 0.42, 0.25), "#7c6c5c")
        for reach, z, count in ((0.28, 0.12, 7), (0.15, 0.32, 4), (0.0, 0.5, 1)):
            for index in range(count):
                turn = (random.uniform(-25, 25), random.uniform(-25, 25), random.uniform(0, 180))
                at = around(index * 360 / count, reach, z)
                heap.brick(at, (0.36, 0.24, 0.19), blend(SANDSTONE, random.random()), turn)
        _debris(heap, 0.48, 8, 0.1, random)


def stalagmites(random: Random) -> None:
    rock = material("#b09c88", "#e0d4bc", scale=5, stretch=(3, 3, 0.6), bump=0.5)
    for index, height in enumerate((1.35, 0.85, 0.6, 0.45, 0.3)):
        girth = 0.1 + height * 0.14
        profile = [(girth * (1 - s / 9) ** 1.1 * random.uniform(0.88, 1.1), height * s / 8) for s in range(9)]
        lathe(around(index * 100 + 135, 0.3 if index else 0.05), [(girth * 1.3, -0.02), *profile[1:]], rock, folds=5)


def arch_pillar(random: Random) -> None:
    with Heap() as heap:
        heap.brick((0, 0, 0.11), (0.88, 0.88, 0.24), SANDSTONE[0], bevel=0.05)
        heap.brick((0, 0, 1.26), (0.74, 0.74, 0.1), SANDSTONE[2])
        top = pier(heap, 0.64, 11, SANDSTONE, random)
        heap.brick((0, 0, top), (0.52, 0.52, 0.02), ROCK)


def arch_span(random: Random, cells: int = 1) -> None:
    """Wedges of stone that reach from one pillar to the other, above head height."""
    half, rise, count = cells / 2 + 0.17, 0.4 + 0.13 * cells, 3 + cells * 4
    slope = math.atan2(rise, half) * 2
    radius = half / math.sin(slope)
    with Heap() as heap:
        for index in range(count):
            angle = slope * (2 * (index + 0.5) / count - 1)
            key = index == count // 2
            at = (radius * math.sin(angle), 0, 1.42 + rise - radius * (1 - math.cos(angle)))
            size = (2 * slope * (radius + 0.1) / count, 0.54 if key else 0.44, 0.44 if key else 0.3)
            heap.brick(at, size, blend(SANDSTONE, random.uniform(0.4, 1)), (0, math.degrees(angle), 0))
            if key:
                skull(heap, plus(at, (0, -0.27, 0.02)), 0.15, 0)


def _debris(heap: Heap, reach: float, count: int, size: float, random: Random) -> None:
    for _ in range(count):
        side = size * random.uniform(0.5, 1)
        color = blend(random.choice((SANDSTONE, SANDSTONE, SLATE)), random.random())
        heap.brick(around(random.uniform(0, 360), reach, 0.03), (side * 1.3, side, side), color, (15, 0, side * 900))
