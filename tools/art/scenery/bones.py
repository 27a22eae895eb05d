"""Skulls and bones, alone and in heaps."""

from random import Random

from tools.art.scenery.heap import Floats, Heap, around, blend, curve, plus, rotation
from tools.art.scenery.palette import BONE, HOLLOW
from tools.art.shapes import Triple

AGED = ("#c8b890", BONE)


def skull(heap: Heap, at: Triple, size: float, heading: float = 30, eyes: str = HOLLOW, color: str = BONE) -> None:
    """A heading of 0 looks towards -Y and 45 at the camera."""
    turn = (-18, 0, heading)
    axes = rotation(turn) * size

    def place(x: float, y: float, z: float) -> Triple:
        return plus(at, axes @ (x, y, z))

    heap.ball(at, (size, size, size * 0.9), color, turn)
    heap.brick(place(0, -0.42, -0.62), (size * 1.1, size * 0.9, size * 0.7), color, turn, size * 0.25)
    for side in (-1, 1):
        heap.ball(place(side * 0.4, -0.8, -0.05), (size * 0.29, size * 0.18, size * 0.31), eyes, turn)
        heap.brick(place(side * 0.17, -0.86, -0.82), (size * 0.08, size * 0.06, size * 0.28), HOLLOW, turn)
    heap.ball(place(0, -0.88, -0.42), (size * 0.11, size * 0.08, size * 0.14), HOLLOW, turn)


def bone(heap: Heap, at: Triple, length: float, turn: Triple, color: str | Floats = BONE) -> None:
    axes, girth = rotation(turn), 0.012 + length * 0.04
    heap.tube([plus(at, axes @ (end * length / 2, 0, 0)) for end in (-1, 1)], girth, color)
    for end in (-1, 1):
        for side in (-1, 1):
            heap.ball(plus(at, axes @ (end * length / 2, side * girth, 0)), girth * 1.4, color)


def scattered(random: Random, skulls: int = 0) -> None:
    with Heap() as heap:
        for index in range(3 - skulls):
            at = around(index * 120 + random.uniform(0, 70), random.uniform(0.15, 0.3), 0.025)
            bone(heap, at, random.uniform(0.16, 0.3), (0, 0, random.uniform(0, 180)), blend(AGED, random.random()))
        if skulls:
            skull(heap, (0.05, -0.15, 0.09), 0.1, random.uniform(10, 70))


def skeleton(_random: Random) -> None:
    with Heap() as heap:
        skull(heap, (-0.36, 0, 0.09), 0.105, 60)
        heap.tube([(-0.26, 0, 0.02), (0.1, 0, 0.02)], 0.02, BONE)
        for side in (-1, 1):
            for rib in range(4):
                x, half = -0.2 + rib * 0.06, side * (0.15 - rib * 0.016)
                heap.tube(curve((x, 0, 0.09), (x, half, 0.12), (x, half, 0.01), steps=4), 0.014, BONE)
            heap.ball((0.1, side * 0.05, 0.025), (0.05, 0.06, 0.03), BONE)
            bone(heap, (0.28, side * 0.12, 0.025), 0.24, (0, 0, side * 22))
            bone(heap, (-0.17 - side * 0.07, side * 0.28, 0.025), 0.19, (0, 0, 125))


def bone_pile(random: Random) -> None:
    with Heap() as heap:
        heap.ball((0, 0, 0), (0.4, 0.4, 0.3), "#786c58")
        for _ in range(46):
            angle, reach = random.uniform(0, 360), 0.37 * random.random() ** 0.5
            turn = (0, random.uniform(-30, 30), angle + random.uniform(40, 140))
            at = around(angle, reach, 0.4 - reach * 0.85)
            bone(heap, at, random.uniform(0.2, 0.34), turn, blend(AGED, random.random()))
        skull(heap, (0, -0.02, 0.53), 0.14, 30)
        skull(heap, (0.34, -0.2, 0.15), 0.11, 70)


def skull_pile(random: Random) -> None:
    with Heap() as heap:
        for level in range(3):
            count = 3 - level
            for index in range(count * count):
                x, y = ((step - (count - 1) / 2) * 0.28 for step in divmod(index, count))
                shade = random.choice((BONE, BONE, "#d8c8a4"))
                skull(heap, (x, y, 0.14 + level * 0.22), 0.14, random.uniform(15, 75), color=shade)
