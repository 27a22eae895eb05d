"""Figures in stone, with the big heads of toys."""

from random import Random
from typing import Any

from tools.art.scenery.bones import skull
from tools.art.scenery.enclosures import ivy
from tools.art.scenery.graves import pedestal, weathered
from tools.art.scenery.heap import Heap, around, blend, curve, plus
from tools.art.scenery.lamps import candle
from tools.art.scenery.palette import BONE, DRIFTWOOD, FROST, GOLD, HOLLOW, MARBLE, MOSS
from tools.art.scenery.plants import skirt
from tools.art.scenery.vaults import sandstone
from tools.art.shapes import box, group, lathe, material, prism, sphere

ARMOUR = ("#8890a8", "#b4bccc")


def angel(random: Random, size: float = 1.0) -> None:
    pedestal(random, weathered(random), 0.86 * size, 0.45 * size)
    body = _sized(0.45 * size, size, 22)
    _robe(body, material(*MARBLE, scale=3))
    with Heap(body) as heap:
        heap.ball((0, -0.07, 0.95), 0.16, MARBLE[1])
        heap.ball((0, -0.03, 0.99), (0.18, 0.17, 0.155), MARBLE[0])
        heap.ball((0, 0.12, 1.0), 0.09, MARBLE[0])
        heap.tube([plus((0, -0.03, 1.24), around(angle, 0.16)) for angle in range(0, 361, 20)], 0.022, GOLD)
        for side in (-1, 1):
            heap.tube(
                curve((side * 0.17, 0, 0.74), (side * 0.22, -0.32, 0.42), (side * 0.06, -0.22, 0.84)),
                0.066,
                MARBLE[1],
                0.045,
            )
            heap.ball((side * 0.055, -0.22, 0.91), (0.058, 0.035, 0.085), MARBLE[1])
            edge = curve((side * 0.08, 0.14, 0.7), (side * 0.3, 0.2, 1.45), (side * 0.62, 0.2, 1.12), steps=8)
            heap.tube(edge, 0.055, MARBLE[1], 0.04)
            for index, root in enumerate(edge[1:]):
                for row, length in enumerate((0.2 + index * 0.032, 0.12 + index * 0.012)):
                    at = plus(root, (side * 0.01 * index, -0.03 * row, -length * 0.85))
                    heap.ball(at, (0.058, 0.03, length), blend(MARBLE, 0.3 + row * 0.6), (0, -side * index, 0))
    with Heap() as heap:
        ivy(heap, (0.35 * size, 0, 0.1), 0.4 * size, random, (0.03, 0.2 * size, 0))
        skirt(heap, 0.48 * size, random, MOSS)


def great_angel(random: Random) -> None:
    """Two cells square."""
    angel(random, 1.9)
    for x, height in ((-0.72, 0.3), (-0.56, 0.18), (0.5, 0.22)):
        candle((x, -0.88, 0), height, 0.05)


def mourner(random: Random) -> None:
    pedestal(random, sandstone(), 0.84, 0.35)
    body = _sized(0.35, 1.1, 25)
    _hooded(body, "#a8acbc")
    with Heap(body) as heap:
        for side in (-1, 1):
            heap.tube(
                curve((side * 0.18, 0, 0.72), (side * 0.3, -0.15, 0.45), (side * 0.05, -0.27, 0.5)), 0.075, "#a8acbc"
            )
    candle((0, -0.3, 0.55), 0.13, parent=body)


def reaper(random: Random) -> None:
    """Two cells square."""
    pedestal(random, sandstone(), 1.8, 0.55)
    body = _sized(0.55, 2.0, 35)
    cloth = "#5c5480"
    _hooded(body, cloth)
    with Heap(body, roughness=0.5) as heap:
        skull(heap, (0, -0.115, 0.95), 0.115, 0, eyes=FROST)
        for side, hand in ((1, (0.38, -0.2, 0.68)), (-1, (-0.3, -0.26, 0.6))):
            heap.tube(
                curve((side * 0.16, 0, 0.74), (side * 0.32, 0, 0.5), plus(hand, (0, 0.05, 0))), 0.06, cloth, 0.085
            )
            heap.ball(plus(hand, (0, -0.04, 0)), 0.055, BONE)
        heap.tube(curve((0.36, -0.26, 0), (0.44, -0.26, 0.7), (0.36, -0.2, 1.52)), 0.024, DRIFTWOOD[2])
    back, edge = (curve((0.4, z), (-0.1, z + lift), (-0.46, 1.24)) for z, lift in ((1.52, 0.14), (1.36, 0.12)))
    blade = [(x, z) for x, z in (*back, *edge[-2::-1])]
    prism((0, -0.2, 0), blade, 0.025, material("#d8e0ec", roughness=0.3), bevel=0, parent=body)
    lathe((-0.3, -0.31, 0.64), [(0.06, 0), (0.012, 0.09), (0.06, 0.18)], material(FROST, glow=0.8), parent=body)
    for x in (-0.68, 0.68):
        candle((x, -0.68, 0.55), 0.26, 0.06)


def knight(random: Random) -> None:
    pedestal(random, sandstone(), 0.84, 0.35)
    armoured(_sized(0.35, 1.1, 0))


def armoured(body: Any) -> None:
    """A knight 1.25 tall, with both hands on a sword."""
    steel, gold = material(*ARMOUR, scale=3, roughness=0.45), material(GOLD, roughness=0.35)
    lathe((0, 0, 0), [(0.23, 0.3), (0.16, 0.48), (0.21, 0.66), (0.12, 0.8)], steel, parent=body)
    lathe((0, 0, 0.78), [(0.15, 0), (0.18, 0.04), (0.18, 0.26), (0.12, 0.35), (0.02, 0.38)], steel, parent=body)
    box((0, -0.15, 0.98), (0.24, 0.08, 0.045), material(HOLLOW), parent=body)
    box((0, -0.165, 0.91), (0.04, 0.05, 0.15), material(HOLLOW), parent=body)
    for side in (-1, 1):
        box((side * 0.1, 0, 0.18), (0.14, 0.15, 0.36), steel, bevel=0.05, parent=body)
        sphere((side * 0.11, -0.06, 0.04), (0.085, 0.14, 0.07), steel, parent=body)
        sphere((side * 0.23, 0, 0.73), (0.12, 0.12, 0.1), steel, parent=body)
    blade = [(0, 0.02), (0.05, 0.1), (0.05, 0.48), (-0.05, 0.48), (-0.05, 0.1)]
    prism((0, -0.26, 0), blade, 0.03, material("#e4e8f0", roughness=0.3), parent=body)
    box((0, -0.26, 0.48), (0.28, 0.05, 0.05), gold, parent=body)
    sphere((0, -0.26, 0.67), 0.04, gold, parent=body)
    with Heap(body) as heap:
        heap.tube(curve((0, -0.03, 1.14), (0, 0.05, 1.36), (0, 0.24, 1.08)), 0.06, "#b83444", 0.04)
        for side in (-1, 1):
            heap.tube(
                curve((side * 0.24, 0, 0.7), (side * 0.3, -0.16, 0.5), (side * 0.04, -0.25, 0.57)), 0.058, ARMOUR[1]
            )


def _sized(z: float, size: float, heading: float) -> Any:
    body = group((0, 0, z), turn=(0, 0, heading))
    body.scale = (size, size, size)
    return body


def _robe(body: Any, paint: Any) -> None:
    profile = [(0.31, 0), (0.26, 0.12), (0.2, 0.4), (0.16, 0.56), (0.19, 0.7), (0.15, 0.79), (0.06, 0.84)]
    lathe((0, 0, 0), profile, paint, folds=11, parent=body)


def _hooded(body: Any, color: str) -> None:
    _robe(body, material(color))
    with Heap(body) as heap:
        heap.ball((0, 0.02, 0.96), (0.2, 0.19, 0.21), color)
        heap.tube(curve((0, 0.02, 1.03), (0, 0.08, 1.26), (0, 0.24, 1.16)), 0.12, color, 0.02)
        heap.ball((0, -0.1, 0.96), (0.14, 0.085, 0.15), HOLLOW)
        rim = (around(angle, 0.155) for angle in range(0, 361, 20))
        heap.tube([(x, -0.14, 0.96 + z * 1.1) for x, z, _ in rim], 0.035, color)
