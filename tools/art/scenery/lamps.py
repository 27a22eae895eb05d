"""Things that burn or glow."""

from random import Random
from typing import Any

from tools.art.scenery.bones import skull
from tools.art.scenery.carpentry import LAMPLIGHT
from tools.art.scenery.fire import HUES, flame
from tools.art.scenery.heap import Heap, around, blend, curve, plus
from tools.art.scenery.palette import DRIFTWOOD, GOLD, IRON, MOSS, SANDSTONE, SLATE
from tools.art.scenery.plants import pumpkin, skirt
from tools.art.shapes import Triple, box, cone, cylinder, group, lathe, material, prism, rod, sphere

WAX = "#f4e8c8"


def candle(at: Triple, height: float, radius: float = 0.045, parent: Any = None) -> None:
    wax = material(WAX, glow=0.12)
    cylinder(plus(at, (0, 0, height / 2)), radius, height, wax, sides=10, parent=parent)
    sphere(
        plus(at, (radius * 0.5, -radius * 0.7, height - radius)),
        (radius * 0.4, radius * 0.4, radius),
        wax,
        parent=parent,
    )
    flame(plus(at, (0, 0, height + 0.015)), 0.06 + radius * 1.8, parent=parent)


def lantern(at: Triple, size: float = 1.0, color: str = LAMPLIGHT, parent: Any = None) -> None:
    body = group(at, parent=parent)
    body.scale = (size, size, size)
    iron = material(IRON, roughness=0.45)
    cone((0, 0, 0), 0.11, 0.26, material(color, glow=1.1), top=0.15, sides=6, parent=body)
    cone((0, 0, 0.2), 0.2, 0.15, iron, top=0.03, sides=6, parent=body)
    cylinder((0, 0, -0.14), 0.13, 0.04, iron, sides=6, parent=body)
    rod((0, 0, 0.25), (0, 0, 0.36), 0.018, iron, parent=body)
    for angle in range(30, 390, 60):
        rod(around(angle, 0.115, -0.13), around(angle, 0.155, 0.13), 0.012, iron, parent=body)


def candle_stubs(random: Random) -> None:
    for index in range(3):
        at = around(index * 120 + random.uniform(0, 50), random.uniform(0.1, 0.2))
        sphere(at, (0.075, 0.075, 0.015), material(WAX))
        candle(at, 0.06 + index * 0.04, 0.036)


def candles(random: Random) -> None:
    stone = material(SANDSTONE[0], SANDSTONE[1])
    cylinder((0, 0, 0.06), 0.46, 0.13, stone, sides=8, bevel=0.03)
    cylinder((-0.05, 0.05, 0.19), 0.26, 0.14, stone, sides=8, bevel=0.03)
    for index in range(3):
        candle(plus(around(index * 120 + 135, 0.13, 0.26), (-0.05, 0.05, 0)), 0.5 - index * 0.11, 0.065)
    for angle in (-150, -110, -65, -20, 25, 60):
        candle(around(angle, 0.35, 0.12), random.uniform(0.1, 0.26), 0.048)


def candelabra(_random: Random) -> None:
    brass = material(GOLD, roughness=0.35)
    stem = [(0.3, 0), (0.28, 0.06), (0.1, 0.14), (0.04, 0.3), (0.085, 0.42), (0.035, 0.52), (0.035, 1.12), (0.09, 1.2)]
    lathe((0, 0, 0), stem, brass)
    candle((0, 0, 1.2), 0.22)
    with Heap(roughness=0.35) as heap:
        for angle in (45, 225):
            for reach, foot, top in ((0.2, 0.9, 1.1), (0.39, 0.66, 1.0)):
                heap.tube(curve((0, 0, foot), around(angle, reach, foot - 0.1), around(angle, reach, top)), 0.025, GOLD)
                heap.ball(around(angle, reach, top), (0.075, 0.075, 0.025), GOLD)
                candle(around(angle, reach, top), 0.18, 0.04)


def lantern_post(random: Random) -> None:
    with Heap() as heap:
        heap.brick((-0.1, -0.1, 0.1), (0.46, 0.46, 0.24), SLATE[1], bevel=0.05)
        crook = curve(
            (-0.1, -0.1, 0.2), (0, 0, 1.2), (-0.42, -0.42, 2.1), (0.25, 0.25, 2.15), (0.22, 0.22, 1.68), steps=16
        )
        heap.tube(crook, 0.06, IRON, top=0.026)
        skirt(heap, 0.32, random, MOSS)
    lantern((0.22, 0.22, 1.33), 1.1, "#c8f890")


def iron_brazier(random: Random) -> None:
    with Heap(roughness=0.5) as heap:
        for angle in range(0, 360, 90):
            heap.tube(curve(around(angle, 0.38), around(angle, 0.02, 0.25), around(angle, 0.22, 0.55)), 0.04, IRON)
        for angle in range(0, 360, 36):
            heap.spike(around(angle, 0.33, 0.66), around(angle, 0.08, 0.2), 0.035, IRON)
    _fire_bowl(0.42, 0.36, material(IRON, roughness=0.5), "fire", random)


def stone_brazier(random: Random, hue: str = "fire") -> None:
    stone = material(SANDSTONE[1], SANDSTONE[2], scale=4)
    box((0, 0, 0.07), (0.72, 0.72, 0.15), stone, bevel=0.035)
    lathe((0, 0, 0), [(0.29, 0.15), (0.17, 0.26), (0.16, 0.42), (0.22, 0.5)], stone, folds=8)
    _fire_bowl(0.46, 0.4, material("#b07c38" if hue == "fire" else "#586488", roughness=0.4), hue, random)


def iron_torch(random: Random) -> None:
    iron = material(IRON, roughness=0.5)
    box((0, 0, 0.08), (0.5, 0.5, 0.17), material(SANDSTONE[1], SANDSTONE[2]), bevel=0.04)
    lathe((0, 0, 0), [(0.17, 0.16), (0.05, 0.32), (0.04, 0.7), (0.085, 0.76), (0.04, 0.82), (0.05, 1.05)], iron)
    with Heap() as heap:
        for angle in range(0, 360, 60):
            heap.spike(around(angle, 0.16, 1.12), around(angle, 0.05, 0.17), 0.025, IRON)
    _fire_bowl(1.0, 0.19, iron, "fire", random)


def stake_torch(random: Random) -> None:
    with Heap() as heap:
        heap.tube(curve((0, 0, 0), (0.08, 0.05, 0.5), (-0.06, 0, 0.8), (0, 0, 1.15)), 0.065, DRIFTWOOD[1], top=0.05)
        skull(heap, (0.05, -0.06, 0.78), 0.13, 40)
        for angle in range(0, 360, 60):
            heap.brick(
                around(angle, 0.19, 0.06), (0.2, 0.19, 0.17), blend(SLATE, random.random()), (0, 12, angle), 0.06
            )
    _fire_bowl(1.08, 0.16, material(DRIFTWOOD[0]), "fire", random)


def cauldron(random: Random) -> None:
    pot = [(0.15, 0.1), (0.34, 0.2), (0.42, 0.38), (0.38, 0.55), (0.32, 0.62), (0.38, 0.66), (0.37, 0.71), (0.3, 0.7)]
    lathe((0, 0, 0), pot, material(IRON, roughness=0.4))
    brew = material(HUES["witch"][1], glow=0.6)
    sphere((0, 0, 0.7), (0.31, 0.31, 0.03), brew)
    sphere((0.2, -0.32, 0.6), (0.05, 0.05, 0.12), brew)
    with Heap() as heap:
        for angle in range(0, 360, 40):
            heap.brick(
                around(angle, 0.38, 0.05), (0.17, 0.22, 0.14), blend(SLATE, random.random()), (0, 0, angle), 0.06
            )
    flame((0, 0, 0.74), 0.45, "witch")


def jack_o_lantern(random: Random) -> None:
    _carved((0, 0, 0), 0.42, 35, random)
    with Heap() as heap:
        skirt(heap, 0.38, random, MOSS)


def jack_o_lanterns(random: Random) -> None:
    _carved((-0.18, 0.1, 0), 0.3, 25, random)
    _carved((0.27, 0.1, 0), 0.21, 60, random)
    _carved((-0.02, -0.32, 0), 0.17, 35, random)


def _carved(at: Triple, size: float, heading: float, random: Random) -> None:
    head = group(at, turn=(0, 0, heading))
    head.scale = (size, size, size * 1.1)
    with Heap(head, roughness=0.5) as heap:
        pumpkin(heap, (0, 0, 0), 1.0, random)
    glow = material("#ffe870", glow=1.6)
    for side in (-1, 1):
        eye = [(-0.22, -0.13), (0.22, -0.13), (side * 0.12, 0.22)]
        prism((side * 0.35, -0.82, 1.02), eye, 0.24, glow, turn=(-24, 0, side * 20), parent=head)
        grin = [(0, -0.2), (0.3, -0.15), (0.6, 0.16), (0.36, 0.07), (0.26, -0.03), (0.14, 0.06), (0, -0.03)]
        prism(
            (0, -0.97, 0.64), [(side * x, z) for x, z in grin], 0.2, glow, bevel=0, turn=(0, 0, side * 17), parent=head
        )


def _fire_bowl(z: float, radius: float, paint: Any, hue: str, random: Random) -> None:
    profile = ((0.3, 0), (0.75, 0.25), (0.95, 0.6), (1.05, 0.65), (1.03, 0.74), (0.85, 0.7))
    lathe((0, 0, z), [(wide * radius, up * radius) for wide, up in profile], paint)
    top = z + radius * 0.72
    sphere((0, 0, top), (radius * 0.82, radius * 0.82, 0.03), material(HUES[hue][0], glow=0.9))
    with Heap() as heap:
        for index in range(9):
            heap.ball(around(index * 40, radius * random.uniform(0.5, 0.7), top + 0.02), radius * 0.17, "#382828")
    flame((0, 0, top + 0.03), 0.26 + radius, hue)
