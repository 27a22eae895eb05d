"""What grows and rots in the graveyard and the swamp."""

from random import Random

import numpy as np

from tools.art.scenery.enclosures import moss
from tools.art.scenery.heap import Heap, around, blend, curve, plus
from tools.art.scenery.lamps import lantern
from tools.art.scenery.palette import DRIFTWOOD, FROST, HOLLOW, MOSS, SLATE, SWAMP, YEW
from tools.art.scenery.plants import Clump, foliage, skirt
from tools.art.shapes import Triple, cone, cylinder, group, lathe, material, prism, sphere

BARK = "#6c5c68"
WET_BARK = "#6c5844"
BEARD = ("#6c8c68", "#b4c498")
WILLOW = ("#2c6458", "#58986c", "#b0d088")


def gnarled_tree(random: Random) -> None:
    with Heap() as heap:
        fork = _bole(heap, 0.24, 1.15, BARK, random)
        start = random.uniform(0, 360)
        for index in range(4):
            _bough(heap, plus(fork, (0, 0, -0.08 * index)), start + index * 95, 0.85 - index * 0.06, 0.115, random)
        skirt(heap, 0.36, random, MOSS)


def haunted_oak(random: Random) -> None:
    """Two cells square, with a face that glows."""
    bark = material("#5c4c5c", "#80707c", scale=9, stretch=(1, 1, 6), bump=1)
    lathe((0, 0, 0), [(0.8, -0.02), (0.62, 0.25), (0.54, 0.7), (0.55, 1.4), (0.6, 1.75), (0.35, 2.1)], bark, folds=9)
    face, glow = group(turn=(0, 0, 40)), material("#ffb838", glow=1.3)
    for side in (-1, 1):
        eye = [(side * x, z) for x, z in ((-0.13, -0.06), (0.06, -0.12), (0.16, 0.0), (0.15, 0.16))]
        prism((side * 0.24, -0.48, 1.38), eye, 0.14, glow, turn=(0, 0, side * 24), parent=face)
        mouth = [
            (0, 0.2),
            (0.08, 0.08),
            (0.15, 0.2),
            (0.23, 0.06),
            (0.3, 0.12),
            (0.32, -0.26),
            (0.2, -0.16),
            (0.12, -0.3),
            (0, -0.16),
        ]
        prism(
            (0, -0.55, 0.85),
            [(side * x, z) for x, z in mouth],
            0.14,
            glow,
            bevel=0,
            turn=(0, 0, side * 15),
            parent=face,
        )
    with Heap() as heap:
        _roots(heap, 0.52, 0.5, 1.0, BARK, random, 8)
        for index in range(6):
            _bough(heap, around(index * 60 + 15, 0.3, 1.75), index * 60 + 45, 1.2, 0.24, random)
        heap.tube(curve((0.3, 0.3, 1.4), (0.9, 0.8, 1.5), (1.05, 0.95, 1.85)), 0.14, BARK, 0.03)
        skirt(heap, 0.82, random, MOSS)
    lantern((0.9, 0.8, 1.2))


def swamp_tree(random: Random, size: float = 1.0) -> None:
    """Stands on stilts, under a flat crown hung with moss."""
    clumps: list[Clump] = [((0.0, 0.0, 2.25 * size), 0.45 * size)]
    with Heap() as heap:
        _roots(heap, 0.08, 0.85, 0.46, WET_BARK, random, 7)
        heap.tube(curve((0, 0, 0.4), (0.2, 0.15, 1.0), (-0.15, -0.1, 1.3), (0, 0, 2 * size)), 0.19, WET_BARK, 0.1)
        for index in range(7):
            at = around(
                index * 51 + random.uniform(-12, 12),
                random.uniform(0.55, 0.72) * size,
                random.uniform(1.85, 2.1) * size,
            )
            clumps.append((at, random.uniform(0.27, 0.36) * size))
            heap.tube(curve((0, 0, 1.3 * size), (at[0], at[1], 1.5 * size), at, steps=4), 0.07, WET_BARK, 0.04)
            for _ in range(5):
                top = plus(at, around(random.uniform(0, 360), 0.24 * size, -0.1))
                heap.spike(top, (0, 0, -random.uniform(0.45, 0.95)), 0.06, blend(BEARD, random.random()))
        foliage(heap, clumps, SWAMP, random, leaf=0.085)


def willow(random: Random) -> None:
    """Two cells square."""
    with Heap() as heap:
        fork = _bole(heap, 0.42, 1.9, WET_BARK, random)
        crowns = [(around(index * 60 + 15, 0.85, random.uniform(2.5, 2.85)), 0.62) for index in range(6)]
        for at, size in [((0.0, 0.0, 3.25), 0.7), *crowns]:
            heap.tube([fork, at], 0.17, WET_BARK, 0.08)
            heap.ball(at, (size * 0.9, size * 0.9, size * 0.62), WILLOW[0])
            for strand in range(26):
                angle = strand * 360 / 26 + random.uniform(-6, 6)
                rim = plus(at, around(angle, size * random.uniform(1, 1.2)))
                # The curtain parts at the front, to show the trunk.
                drop = random.uniform(0.9, 1.9) * (0.45 if rim[0] - rim[1] > 1.1 and abs(rim[0] + rim[1]) < 0.8 else 1)
                if np.hypot(*rim[:2]) < 0.9:
                    drop = 0.3
                ends = (plus(at, (0, 0, size * 0.66)), plus(rim, (0, 0, size * 0.8)), rim, plus(rim, (0, 0, -drop)))
                path, tone = curve(*ends, steps=round(10 + drop * 7)), random.uniform(-0.15, 0.15)
                for index, point in enumerate(path[1:]):
                    color = blend(WILLOW, (point[2] - 0.6) / 3.4 + tone + random.uniform(0, 0.15))
                    turn = (random.uniform(-22, 22), -max(0, 80 - index * 11), angle)
                    heap.ball(point, (0.03, 0.062, 0.125), color, turn)
        skirt(heap, 0.7, random, MOSS)


def yew(random: Random) -> None:
    tiers = ((0.45, 0.38), (0.8, 0.41), (1.15, 0.37), (1.5, 0.3), (1.8, 0.22), (2.03, 0.14), (2.2, 0.08))
    with Heap() as heap:
        heap.tube([(0, 0, 0), (0, 0, 0.4)], 0.12, WET_BARK)
        foliage(heap, [((z**3 * 0.008, z**3 * 0.008, z), size) for z, size in tiers], YEW, random, leaf=0.062)


def mossy_rocks(random: Random) -> None:
    with Heap() as heap:
        for index, width in enumerate((0.62, 0.4, 0.3, 0.2)):
            at = around(index * 105 + 135, 0.33 if index else 0.1, width * 0.3)
            turn = (random.uniform(-12, 12), random.uniform(-12, 12), random.uniform(0, 90))
            heap.brick(at, (width, width * 0.9, width), blend(SLATE, random.uniform(0.2, 0.7)), turn, width * 0.22)
            moss(heap, plus(at, (0, 0, width * 0.5)), width * 0.36, random)
        skirt(heap, 0.42, random, MOSS)


def rotten_stump(random: Random) -> None:
    cylinder((0, 0, 0.2), 0.24, 0.4, material(HOLLOW))
    with Heap() as heap:
        for angle in range(0, 360, 24):
            tall = random.uniform(0.4, 0.55) + 0.25 * (90 < angle < 200)
            heap.tube(
                curve(around(angle, 0.38), around(angle, 0.22, 0.1), around(angle, 0.26, tall), steps=4),
                0.085,
                blend(DRIFTWOOD, random.uniform(0, 0.5)),
                0.035,
            )
        for angle, z in ((-80, 0.2), (-60, 0.32), (-5, 0.26)):
            heap.ball(around(angle, 0.34, z), (0.11, 0.11, 0.03), "#f0a848")
        skirt(heap, 0.42, random, MOSS)


def fallen_log(random: Random) -> None:
    """Two cells long."""
    bark = material("#54443c", "#7c6854", scale=12, stretch=(1, 1, 6), bump=1)
    cone((0, 0, 0.27), 0.27, 1.75, bark, top=0.33, turn=(0, 90, 0))
    cylinder((0.87, 0, 0.27), 0.29, 0.03, material("#c4a474"), turn=(0, 90, 0))
    cylinder((0.87, 0, 0.27), 0.21, 0.04, material(HOLLOW), turn=(0, 90, 0))
    with Heap() as heap:
        heap.tube(curve((-0.4, 0, 0.4), (-0.5, 0.1, 0.7), (-0.7, 0.05, 0.85)), 0.09, WET_BARK, 0.04)
        for x in (-0.65, 0.1, 0.3):
            moss(heap, (x, -0.03, 0.56 + x * 0.03), 0.15, random)
        for x in (-0.7, -0.1, 0.6):
            heap.tuft((x, -0.32, 0), 0.24, MOSS, random)
    for x, size in ((-0.3, 0.12), (-0.12, 0.08), (0.4, 0.1)):
        _glowshroom((x, -0.36, 0), size, FROST, random)


def glowshrooms(random: Random, color: str) -> None:
    for index, size in enumerate((0.32, 0.21, 0.15, 0.1, 0.08)):
        _glowshroom(around(index * 88 + 135, 0.32 if index else 0.1), size, color, random)
    with Heap() as heap:
        skirt(heap, 0.3, random, MOSS)


def small_glowshrooms(random: Random, color: str) -> None:
    for index, size in enumerate((0.08, 0.06, 0.05, 0.04)):
        _glowshroom(around(index * 100, random.uniform(0.1, 0.25)), size, color, random)


def ferns(random: Random) -> None:
    with Heap() as heap:
        for frond in range(8):
            angle, reach = frond * 45 + random.uniform(-12, 12), random.uniform(0.24, 0.36)
            for index, at in enumerate(curve((0, 0, 0), around(angle, reach / 2, 0.26), around(angle, reach, 0.08))):
                heap.ball(at, (0.022, 0.085 - index * 0.008, 0.01), blend(SWAMP, 0.4 + index * 0.06), (0, 0, angle))


def twigs(random: Random) -> None:
    with Heap() as heap:
        for _ in range(2):
            foot, angle = around(random.uniform(0, 360), 0.2, 0.02), random.uniform(0, 360)
            middle = plus(foot, around(angle, 0.14))
            heap.tube([foot, middle, plus(middle, around(angle + 25, 0.18))], 0.022, DRIFTWOOD[1], 0.01)
            heap.tube([middle, plus(middle, around(angle - 40, 0.13))], 0.014, DRIFTWOOD[1], 0.008)


def frog(_random: Random) -> None:
    with Heap(group(turn=(0, 0, 30)), roughness=0.4) as heap:
        heap.ball((0, 0, 0), (0.27, 0.27, 0.014), "#4c9050")
        heap.ball((0, 0, 0.08), (0.11, 0.12, 0.09), "#b4cc40")
        heap.ball((0, -0.06, 0.06), (0.08, 0.075, 0.055), "#f4f0b8")
        for side in (-1, 1):
            heap.ball((side * 0.11, 0.02, 0.04), (0.045, 0.08, 0.045), "#90b038")
            heap.ball((side * 0.055, -0.05, 0.17), 0.04, "#fffaf0")
            heap.ball((side * 0.055, -0.08, 0.178), 0.02, HOLLOW)


def _glowshroom(at: Triple, size: float, color: str, random: Random) -> None:
    plant = group(at, turn=(random.uniform(-12, 12), random.uniform(-12, 12), 0))
    plant.scale = (size, size, size)
    lathe((0, 0, 0), [(0.42, -0.1), (0.26, 0.7), (0.22, 1.9)], material("#e8e8f0", glow=0.1), parent=plant)
    cap = [(0.3, 1.8), (0.95, 1.7), (1.0, 1.85), (0.85, 2.2), (0.5, 2.5), (0.1, 2.62)]
    lathe((0, 0, 0), cap, material(color, glow=0.4, roughness=0.4), parent=plant)
    spots = material("#ffffff", glow=0.6)
    for spot in range(7):
        reach, z = (0.84, 2.18) if spot % 2 else (0.48, 2.48)
        sphere(around(spot * 51 + random.uniform(0, 20), reach, z), (0.13, 0.13, 0.09), spots, parent=plant)


def _bole(heap: Heap, radius: float, height: float, color: str, random: Random) -> Triple:
    sway = random.choice((45, 225))
    path = curve((0, 0, 0), around(sway, 0.3, height * 0.45), around(sway, -0.3, height * 0.7), (0, 0, height))
    heap.tube(path, radius, color, radius * 0.62)
    _roots(heap, radius * 0.4, radius * 1.6, radius * 2, color, random, 5)
    return (0, 0, height)


def _roots(heap: Heap, start: float, height: float, reach: float, color: str, random: Random, count: int) -> None:
    for index in range(count):
        angle = index * 360 / count + random.uniform(-14, 14)
        heap.ball(around(angle, start, height), reach * 0.2, color)
        knee = around(angle, reach * 0.8, height * 0.6 if height > reach else 0.05)
        heap.tube(
            curve(around(angle, start, height), knee, around(angle + 12, reach), steps=5), reach * 0.2, color, 0.035
        )


def _bough(heap: Heap, start: Triple, angle: float, length: float, radius: float, random: Random) -> None:
    """Reaches out, turns up and forks, and ends in a curl."""
    elbow = plus(start, around(angle, length * random.uniform(0.5, 0.75), length * 0.1))
    end = plus(elbow, around(angle + random.uniform(-70, 70), length * 0.15, length * random.uniform(0.5, 0.8)))
    if radius < 0.045:
        hook = plus(end, around(angle + 180, length * 0.4, length * 0.15))
        heap.tube(curve(start, elbow, end, hook), radius, BARK, 0.012)
        return
    path = curve(start, elbow, end)
    heap.tube(path, radius, BARK, radius * 0.58)
    _bough(heap, end, angle + random.uniform(40, 110), length * 0.66, radius * 0.56, random)
    _bough(heap, plus(path[5], (0, 0, 0)), angle - random.uniform(10, 60), length * 0.6, radius * 0.5, random)
