"""The graveyard's railings, walls, hedges and gates."""

import math
from collections.abc import Sequence
from random import Random

from tools.art.scenery.bones import skull
from tools.art.scenery.heap import Heap, around, blend, curve, plus
from tools.art.scenery.lamps import lantern
from tools.art.scenery.palette import BRAMBLE, GOLD, IRON, MOSS, SLATE
from tools.art.scenery.plants import dots, foliage, skirt
from tools.art.scenery.walls import is_straight, weeds
from tools.art.shapes import Triple


def moss(heap: Heap, at: Triple, spread: float, random: Random) -> None:
    """A cushion of moss on top of something."""
    for _ in range(round(spread * 90)):
        place = plus(at, around(random.uniform(0, 360), spread * random.random()))
        heap.ball(place, (0.05, 0.05, 0.028), blend(("#4c8048", "#94b858"), random.random()))


def ivy(heap: Heap, foot: Triple, height: float, random: Random, spread: Triple = (0.16, 0.02, 0)) -> None:
    """Leaves that climb from `foot`, thinning as they go."""
    for _ in range(round(height * 55)):
        up = random.random() ** 1.4
        aside = [reach * (random.uniform(-1, 1) * (1.1 - up) + 0.5 * math.sin(up * 7)) for reach in spread]
        at = plus(plus(foot, aside), (0, 0, up * height))
        heap.ball(
            at, (0.045, 0.045, 0.018), blend(("#24604c", "#6ca458"), random.random()), (55, 0, random.uniform(0, 90))
        )


def pier(heap: Heap, width: float, courses: int, colors: Sequence[str], random: Random) -> float:
    """A square post of masonry under a cap, whose height it returns."""
    for course in range(courses):
        for side in (-width / 4, width / 4):
            angle = course % 2 * 90
            at = around(angle, side, 0.09 + course * 0.18)
            heap.brick(at, (width / 2, width, 0.18), blend(colors, random.uniform(0.2, 0.8)), (0, 0, angle))
    heap.brick((0, 0, courses * 0.18 + 0.04), (width + 0.12, width + 0.12, 0.1), blend(colors, 0.9), bevel=0.035)
    return courses * 0.18 + 0.09


def bars(heap: Heap, angle: int, base: float, top: float, tips: str = "#8c90a0") -> None:
    """Half a cell of spiked bars."""
    for level in (base + 0.1, top - 0.12):
        heap.brick(around(angle, 0.25, level), (0.51, 0.045, 0.04), IRON, (0, 0, angle), 0.01)
    for reach in (1 / 12, 3 / 12, 5 / 12):
        heap.tube([around(angle, reach, base), around(angle, reach, top)], 0.021, IRON)
        heap.spike(around(angle, reach, top), (0, 0, 0.14), 0.045, tips)


def railing(random: Random, arms: Sequence[int]) -> None:
    with Heap() as heap:
        for angle in arms:
            shade = blend(SLATE, random.uniform(0.15, 0.6))
            heap.brick(around(angle, 0.25, 0.08), (0.495, 0.5, 0.18), shade, (0, 0, angle))
            heap.brick(around(angle, 0.25, 0.2), (0.495, 0.36, 0.09), blend(SLATE, 0.8), (0, 0, angle))
            bars(heap, angle, 0.22, 0.74)
        if not is_straight(arms):
            top = pier(heap, 0.54, 4, SLATE, random)
            heap.ball((0, 0, top + 0.1), 0.13, SLATE[2])
        elif random.random() < 0.6:
            moss(heap, plus(around(arms[0], random.uniform(-0.3, 0.3), 0.2), (0.12, -0.12, 0)), 0.09, random)
        weeds(heap, arms, 0.3, random, MOSS)


def ruined_wall(random: Random, arms: Sequence[int]) -> None:
    def stone(at: Triple, angle: float, length: float, width: float) -> None:
        turn = (random.uniform(-4, 4), random.uniform(-4, 4), angle + random.uniform(-5, 5))
        heap.brick(at, (length, width + random.uniform(-0.04, 0.04), 0.17), blend(SLATE, random.random()), turn, 0.045)

    with Heap() as heap:
        for angle in arms:
            tall = random.choice((2, 3, 3, 4))
            for course in range(tall):
                reach, length = (0.33, 0.33) if course % 2 else (0.25, 0.49)
                stone(around(angle, reach, 0.08 + course * 0.165), angle, length, 0.56)
            moss(heap, around(angle, random.uniform(0.22, 0.36), tall * 0.165), random.uniform(0.08, 0.2), random)
            stone(plus(around(angle, 0.25, 0.02), around(angle + random.choice((-90, 90)), 0.38)), 40, 0.2, 0.15)
        straight = is_straight(arms)
        tall = random.choice((2, 4, 4)) if straight else 5
        for course in range(tall):
            if not straight:
                for side in (-0.17, 0.17)[: 1 if course == 4 else 2]:
                    stone(around(course % 2 * 90, side, 0.08 + course * 0.165), course % 2 * 90, 0.34, 0.68)
            elif course % 2:
                stone((0, 0, 0.08 + course * 0.165), arms[0], 0.33, 0.56)
        if not straight:
            moss(heap, (0.12, -0.1, 0.66), 0.17, random)
            ivy(heap, (0, -0.36, 0), 0.6, random)
        weeds(heap, arms, 0.33, random, MOSS)


def bramble_hedge(random: Random, arms: Sequence[int]) -> None:
    places = [(0.0, 0.0, 0.0), *(around(angle, reach) for angle in arms for reach in (0.2, 0.4))]
    clumps = [(plus(at, (0, 0, random.uniform(0.28, 0.36))), random.uniform(0.3, 0.36)) for at in places]
    with Heap() as heap:
        foliage(heap, clumps, BRAMBLE, random, leaf=0.07)
        dots(heap, clumps, "#d03c60", 0.034, 2, random)
        for at in places[::2]:
            angle = random.uniform(0, 360)
            ends = [
                plus(at, around(angle, reach, z)) for reach, z in ((-0.3, 0.2), (-0.4, 0.95), (0.45, 1), (0.36, 0.2))
            ]
            cane = curve(*ends, steps=10)
            heap.tube(cane, 0.028, "#583440", top=0.016)
            for point in cane[2:9]:
                heap.spike(point, around(random.uniform(0, 360), 0.06, 0.07), 0.016, "#c8a8a0")


def gate_pillar(random: Random) -> None:
    with Heap() as heap:
        heap.brick((0, 0, 0.1), (0.86, 0.86, 0.22), SLATE[1], bevel=0.05)
        top = pier(heap, 0.64, 10, SLATE, random)
        heap.brick((0, 0, top + 0.04), (0.44, 0.44, 0.1), SLATE[2])
        skull(heap, (0, 0, top + 0.28), 0.21, 45, color="#d0d0c8")
        ivy(heap, (-0.1, -0.35, 0.2), 1.3, random)
        skirt(heap, 0.46, random, MOSS)


def gate_span(_random: Random, cells: int = 1) -> None:
    """Wrought iron that reaches from one pillar to the other, above head height."""
    half, rise = cells / 2 + 0.18, 0.3 + 0.17 * cells
    low, high = (
        curve((-half, 0, z), (-half * 0.5, 0, z + rise), (half * 0.5, 0, z + rise), (half, 0, z), steps=4 + cells * 4)
        for z in (1.5, 1.78)
    )
    with Heap() as heap:
        heap.tube(low, 0.036, IRON)
        heap.tube(high, 0.036, IRON)
        for foot, head in zip(low[1:-1], high[1:-1], strict=True):
            heap.tube([foot, plus(head, (0, 0, 0.1))], 0.02, IRON)
            heap.spike(plus(head, (0, 0, 0.1)), (0, 0, 0.16), 0.045, GOLD)
        crown = plus(low[len(low) // 2], (0, 0, 0))
        heap.ball(plus(crown, (0, 0, 0.17)), (0.22, 0.05, 0.24), IRON)
        skull(heap, plus(crown, (0, -0.07, 0.2)), 0.13, 0, color=GOLD)
    if cells > 1:
        for point in (low[3], low[-4]):
            lantern(plus(point, (0, 0, -0.27)), 0.8)
