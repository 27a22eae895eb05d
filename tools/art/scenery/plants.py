"""Trees, bushes and crops."""

import math
from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np

from tools.art.scenery.heap import Heap, around, blend, facing, plus
from tools.art.scenery.swatches import GRASS
from tools.art.shapes import Triple, cone, material, rod

# Gradients from a plant's shaded foot to its sunny top.
GREEN = ("#2c6e38", "#4f9a38", "#9ccc48")
LIME = ("#3f7f34", "#7db23c", "#c8dc5a")
AMBER = ("#b0501e", "#e88c24", "#fcc844")
SCARLET = ("#8a2a26", "#d04c28", "#f58c3c")
BLOSSOM = ("#c8648c", "#f09cb8", "#ffdce4")
PINE = ("#1c5044", "#2c7450", "#62a460")
STRAW = ("#c08c30", "#e2b447", "#f6d872")

Clump = tuple[Triple, float]


def foliage(heap: Heap, clumps: Sequence[Clump], colors: Sequence[str], random: Random, leaf: float = 0.1) -> None:
    """Balls of leaves that overlap like scales."""
    low, high = min(at[2] - size for at, size in clumps), max(at[2] + size for at, size in clumps)
    centres, sizes = np.array([at for at, _ in clumps]), np.array([size for _, size in clumps])
    for at, size in clumps:
        heap.ball(at, size * 0.94, blend(colors, 0.15))
        count = round(7 * (size / leaf) ** 2)
        for index in range(count):
            up = 1 - 1.75 * (index + 0.5) / count
            outward = np.array(around(index * 137.5 + random.uniform(-9, 9), math.sqrt(1 - up * up), up))
            place = at + outward * size * random.uniform(0.97, 1.05)
            if (np.linalg.norm(centres - place, axis=1) < sizes * 0.9).any():
                continue
            shade = 0.55 * (place[2] - low) / (high - low) + 0.25 * up + random.uniform(0.02, 0.26)
            tilt = plus(outward, [random.uniform(-0.25, 0.25), random.uniform(-0.25, 0.25), 0.55])
            heap.ball(place, (leaf * 0.85, leaf * 1.15, leaf * 0.3), blend(colors, shade), facing(tilt))


def dots(heap: Heap, clumps: Sequence[Clump], color: str, radius: float, count: int, random: Random) -> None:
    """Fruit or flowers on foliage."""
    for at, size in clumps:
        for _ in range(count):
            up = random.uniform(-0.2, 0.9)
            heap.ball(
                plus(at, around(random.uniform(0, 360), (size + 0.05) * math.sqrt(1 - up * up), size * up)),
                radius,
                color,
            )


def tree(
    random: Random,
    colors: Sequence[str] = GREEN,
    size: float = 1.0,
    fruit: str | None = None,
    grass: Sequence[str] = GRASS,
) -> None:
    bark = material("#6b4630", "#8a6040", scale=12, stretch=(1, 1, 5), bump=0.6)
    fork = trunk(random, bark, 0.19 * size, 1.0 * size)
    clumps = [((0.0, 0.0, 2.15 * size), 0.58 * size)]
    start = random.uniform(0, 360)
    for index in range(6):
        at = around(start + index * 60 + random.uniform(-14, 14), 0.54 * size, random.uniform(1.45, 1.9) * size)
        clumps.append((at, random.uniform(0.36, 0.5) * size))
        rod(fork, at, 0.09 * size, bark, top=0.04)
    with Heap() as heap:
        foliage(heap, clumps, colors, random)
        if fruit:
            dots(heap, clumps, fruit, 0.065, 6, random)
        skirt(heap, 0.3, random, grass)


def great_oak(random: Random) -> None:
    bark = material("#5f4030", "#86603e", scale=9, stretch=(1, 1, 5), bump=0.8)
    fork = trunk(random, bark, 0.46, 1.5)
    clumps = [((0.0, 0.0, 3.5), 0.85)]
    for count, reach, height in ((8, 1.3, 2.45), (5, 0.8, 3.1)):
        for index in range(count):
            at = around(index * 360 / count + random.uniform(-12, 12), reach, height + random.uniform(-0.2, 0.2))
            clumps.append((at, random.uniform(0.52, 0.7)))
            rod(fork, at, 0.2, bark, top=0.07)
    with Heap() as heap:
        foliage(heap, clumps, AMBER, random, leaf=0.115)
        for index in range(18):
            at = around(index * 20, 0.84, 0.08)
            heap.brick(at, (0.2, 0.3, 0.24), blend(("#9a948a", "#cabfa8"), random.random()), (0, 0, index * 20), 0.05)
        skirt(heap, 0.62, random)


def pine(random: Random, height: float = 3.0, colors: Sequence[str] = PINE, grass: Sequence[str] = GRASS) -> None:
    trunk(random, material("#5c3c2a", "#7a5238", scale=12), 0.14, 0.8)
    tiers = round(height * 2.2)
    with Heap() as heap:
        for tier in range(tiers):
            share = tier / (tiers - 1)
            radius, level = (0.13 + 0.17 * height) * (1 - share) + 0.13, 0.62 + (height - 0.95) * share
            cone((0, 0, level + 0.25), radius * 0.85, 0.62, material(colors[0]))
            for reach, lift in ((0.82, 0.0), (0.55, 0.17)):
                count = round(5 + 27 * radius * reach)
                for index in range(count):
                    angle = (index + random.uniform(-0.2, 0.2)) * 360 / count + tier * 17
                    color = blend(colors, 0.2 + 0.45 * share + random.uniform(0, 0.35) - lift)
                    at = around(angle, radius * reach, level + lift + random.uniform(-0.02, 0.02))
                    heap.ball(at, (0.24, 0.095, 0.045), color, (0, 38 + 18 * share, angle))
        skirt(heap, 0.28, random, grass)


def dead_tree(random: Random) -> None:
    bark = material("#54463e", "#7c6c5e", scale=10, stretch=(1, 1, 5), bump=0.8)

    def grow(start: Triple, angle: float, length: float, radius: float) -> None:
        end = plus(start, around(angle, length * random.uniform(0.4, 0.8), length * random.uniform(0.5, 0.9)))
        rod(start, end, radius, bark, top=radius * 0.66)
        if radius > 0.03:
            for side in (-55, 55):
                grow(end, angle + side + random.uniform(-25, 25), length * 0.7, radius * 0.62)

    fork = trunk(random, bark, 0.21, 1.05)
    for index in range(3):
        grow(plus(fork, (0, 0, -0.05 - 0.12 * index)), index * 120 + random.uniform(20, 60), 0.7, 0.115)
    with Heap() as heap:
        skirt(heap, 0.32, random)


def bush(random: Random, colors: Sequence[str] = GREEN, flowers: str | None = None) -> None:
    clumps = [((0.0, 0.0, 0.36), 0.3)]
    clumps += [(around(i * 72 + random.uniform(0, 30), 0.26, 0.2), random.uniform(0.18, 0.25)) for i in range(5)]
    with Heap() as heap:
        foliage(heap, clumps, colors, random, leaf=0.065)
        if flowers:
            dots(heap, clumps, flowers, 0.04, 7, random)


def wheat(random: Random) -> None:
    with Heap() as heap:
        for index in range(81):
            foot = ((index % 9 + random.random()) / 9 - 0.5, (index // 9 + random.random()) / 9 - 0.5, 0)
            reach = (random.uniform(-0.02, 0.08), random.uniform(-0.02, 0.08), random.uniform(0.34, 0.48))
            heap.spike(foot, reach, 0.015, blend(STRAW, random.uniform(0, 0.6)))
            turn = facing(np.multiply(reach, (3, 3, 1)))
            heap.ball(plus(foot, reach), (0.026, 0.026, 0.08), blend(STRAW, random.uniform(0.4, 1)), turn)


def reeds(random: Random, colors: Sequence[str] = ("#4a8a3c", "#a8c050")) -> None:
    with Heap() as heap:
        for _ in range(4):
            foot = around(random.uniform(0, 360), random.uniform(0.1, 0.3))
            heap.tuft(foot, random.uniform(0.35, 0.5), colors, random)
            reach = around(random.uniform(0, 360), 0.08, random.uniform(0.6, 0.8))
            heap.spike(foot, reach, 0.016, "#7aa444")
            heap.ball(plus(foot, np.multiply(reach, 0.85)), (0.032, 0.032, 0.09), "#74462a")


def sunflowers(random: Random) -> None:
    with Heap() as heap:
        for index in range(5):
            foot = around(index * 72 + random.uniform(0, 30), random.uniform(0.18, 0.36))
            height = random.uniform(0.55, 0.95)
            heap.brick(plus(foot, (0, 0, height / 2)), (0.035, 0.035, height), "#4f8a34")
            for leaf in range(5):
                at = plus(foot, around(leaf * 140, 0.09, height * (0.2 + leaf * 0.13)))
                heap.ball(at, (0.11, 0.06, 0.015), blend(GREEN, random.uniform(0.4, 0.9)), (0, 20, leaf * 140))
            head = np.add(foot, (0.02, -0.05, height))
            for petal in range(12):
                x, z, _ = around(petal * 30, 0.1)
                heap.ball(plus(head, (x, z * 0.5, z * 0.87)), 0.036, "#fcc82c")
            heap.ball(head, (0.08, 0.08, 0.04), "#5e381c", (60, 0, 0))


def pumpkin(heap: Heap, at: Triple, size: float, random: Random) -> None:
    color = blend(("#e0641a", "#f89828"), random.random())
    for rib in range(9):
        place = plus(at, around(rib * 40, size * 0.45, size * 0.7))
        heap.ball(place, (size * 0.58, size * 0.42, size * 0.72), color, (0, 0, rib * 40))
    heap.spike(plus(at, (0, 0, size * 1.2)), (0.04, 0.02, size * 0.7), size * 0.2, "#567a2c")


def pumpkins(random: Random) -> None:
    start = random.uniform(0, 360)
    with Heap(roughness=0.5) as heap:
        for index, size in enumerate((0.25, 0.18, 0.14)):
            pumpkin(heap, around(start + index * 125, 0.25), size, random)
        for _ in range(16):
            at = around(random.uniform(0, 360), random.uniform(0.2, 0.46), 0.05)
            heap.ball(at, (0.09, 0.07, 0.015), blend(GREEN, random.random()), (15, 10, random.uniform(0, 360)))


def cabbages(random: Random) -> None:
    with Heap() as heap:
        for x, y in ((-0.25, -0.25), (0.25, -0.25), (-0.25, 0.25), (0.25, 0.25)):
            size = random.uniform(0.08, 0.11)
            heap.ball((x, y, 0.14), size, "#bfe08a")
            for leaf in range(7):
                at = plus((x, y, 0.11), around(leaf * 51, size))
                heap.ball(
                    at, (size, size * 0.8, 0.02), blend(("#4f9a58", "#86c470"), random.random()), (0, -40, leaf * 51)
                )


def skirt(heap: Heap, radius: float, random: Random, colors: Sequence[str] = GRASS) -> None:
    """Tufts round a foot, which tie a prop to the ground."""
    for _ in range(round(radius * 22)):
        heap.tuft(around(random.uniform(0, 360), radius * random.uniform(0.9, 1.2)), 0.16, colors, random, blades=5)


def trunk(random: Random, bark: Any, radius: float, height: float) -> Triple:
    fork = (random.uniform(-0.07, 0.07), random.uniform(-0.07, 0.07), height)
    rod((0, 0, -0.05), fork, radius, bark, top=radius * 0.72)
    for index in range(5):
        toe = around(index * 72 + random.uniform(-15, 15), radius * 1.8, -0.02)
        rod((0, 0, radius * 1.5), toe, radius * 0.6, bark, top=radius * 0.3)
    return fork
