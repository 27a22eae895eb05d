"""Graves and their markers. A marker builds on its `stand`, which leans."""

from collections.abc import Callable
from random import Random
from typing import Any

from tools.art.scenery.bones import bone, skull
from tools.art.scenery.carpentry import arch
from tools.art.scenery.enclosures import ivy, moss
from tools.art.scenery.heap import Heap, around, blend, curve, plus
from tools.art.scenery.lamps import candle, lantern
from tools.art.scenery.palette import DRIFTWOOD, GOLD, HEATHER, IRON, MOSS, SLATE, VELVET
from tools.art.scenery.plants import dots, foliage, skirt
from tools.art.shapes import Triple, box, cone, group, lathe, material, prism, rod, sphere

SOIL = ("#4c3a30", "#806650")
ENGRAVED = "#545866"

Marker = Callable[[Any, Any], None]


def weathered(random: Random) -> Any:
    return material(
        *random.choice((("#a4a8b4", "#d0d0cc"), ("#98a498", "#c8ccc4"), ("#aca8a0", "#d8d4c8"))), scale=4, bump=0.3
    )


def grave(random: Random, marker: Marker) -> None:
    stand = group((0, 0.24, 0), turn=(random.uniform(-8, 2), random.uniform(-8, 8), 0))
    marker(stand, weathered(random))
    with Heap() as heap:
        _mound(heap, (0, -0.17, 0), (0.28, 0.32, 0.1), random)
        skirt(heap, 0.38, random, MOSS)
        moss(heap, (random.choice((-0.26, 0.26)), 0.12, 0.14), 0.07, random)
        if random.random() < 0.4:
            color = random.choice(("#d03448", "#f0f0ff", "#b888e8"))
            for _ in range(6):
                heap.ball(plus((0.05, -0.1, 0.16), around(random.uniform(0, 360), 0.06)), 0.04, color)
    if random.random() < 0.3:
        candle((0.33, -0.05, 0), 0.16, 0.04)


def rounded(stand: Any, stone: Any) -> None:
    _base(stand, stone)
    prism((0, 0, 0.1), arch(0.58, 0.76), 0.17, stone, bevel=0.03, parent=stand)
    ink = material(ENGRAVED)
    # R I P, as strokes from (x, z) to (x, z).
    bowl = ((0, 0, 0, 0.2), (0, 0.2, 0.08, 0.18), (0.08, 0.18, 0.08, 0.11), (0.08, 0.11, 0, 0.09))
    for left, strokes in ((-0.18, (*bowl, (0.02, 0.09, 0.09, 0))), (0.0, bowl[:1]), (0.1, bowl)):
        for x0, z0, x1, z1 in strokes:
            rod((left + x0, -0.08, 0.44 + z0), (left + x1, -0.08, 0.44 + z1), 0.018, ink, parent=stand)
    _lines(stand, -0.085, 0.33, 1)


def gothic(stand: Any, stone: Any) -> None:
    _base(stand, stone)
    outline = [(-0.27, 0), (0.27, 0), (0.27, 0.52), (0.2, 0.7), (0, 0.9), (-0.2, 0.7), (-0.27, 0.52)]
    prism((0, 0, 0.1), outline, 0.17, stone, bevel=0.03, parent=stand)
    for size in ((0.05, 0.012, 0.26), (0.17, 0.014, 0.05)):
        box((0, -0.085, 0.7 - size[2] / 7), size, material(ENGRAVED), parent=stand)
    _lines(stand, -0.085, 0.42, 2)


def cross(stand: Any, stone: Any) -> None:
    _base(stand, stone)
    box((0, 0, 0.18), (0.4, 0.26, 0.14), stone, bevel=0.03, parent=stand)
    box((0, 0, 0.6), (0.18, 0.15, 0.92), stone, bevel=0.035, parent=stand)
    box((0, 0, 0.77), (0.6, 0.14, 0.18), stone, bevel=0.035, parent=stand)


def ringed_cross(stand: Any, stone: Any) -> None:
    cross(stand, stone)
    with Heap(stand) as heap:
        ring = (around(angle, 0.21) for angle in range(0, 361, 20))
        heap.tube([(x, 0, 0.77 + z) for x, z, _ in ring], 0.042, SLATE[2])
        heap.ball((0, -0.07, 0.77), 0.055, GOLD)


def broken(stand: Any, stone: Any) -> None:
    _base(stand, stone)
    outline = [(-0.28, 0), (0.28, 0), (0.28, 0.26), (0.12, 0.38), (0.02, 0.32), (-0.1, 0.55), (-0.28, 0.6)]
    prism((0, 0, 0.1), outline, 0.17, stone, bevel=0.02, parent=stand)
    prism((0.2, -0.55, 0.1), arch(0.38, 0.3), 0.12, stone, bevel=0.02, turn=(-62, 0, 25), parent=stand)
    _lines(stand, -0.085, 0.32, 2)


def twins(stand: Any, stone: Any) -> None:
    for x, height, lean in ((-0.23, 0.74, 5), (0.23, 0.56, -9)):
        one = group((x, 0, -0.03), turn=(0, lean, 0), parent=stand)
        prism((0, 0, 0), arch(0.38, height), 0.15, stone, bevel=0.03, parent=one)
        _lines(one, -0.075, height - 0.22, 2, 0.2)


def skull_stone(stand: Any, stone: Any) -> None:
    _base(stand, stone)
    box((0, 0, 0.36), (0.5, 0.24, 0.52), stone, bevel=0.03, parent=stand)
    box((0, 0, 0.63), (0.62, 0.32, 0.09), stone, bevel=0.03, parent=stand)
    with Heap(stand) as heap:
        skull(heap, (0, 0, 0.82), 0.15, 25)
        for slant in (-35, 35):
            bone(heap, (0, -0.125, 0.37), 0.32, (90, slant, 0))


def wooden_cross(stand: Any, _stone: Any) -> None:
    with Heap(stand) as heap:
        heap.brick((0, 0, 0.45), (0.14, 0.08, 1.0), DRIFTWOOD[2], bevel=0.015)
        heap.brick((0, -0.05, 0.68), (0.62, 0.06, 0.14), DRIFTWOOD[1], (0, 10, 0), 0.015)
        heap.ball((0, -0.08, 0.68), 0.025, IRON)
        heap.brick((0.2, -0.09, 0.55), (0.08, 0.02, 0.3), VELVET, (0, -8, 0))


def restless(random: Random) -> None:
    grave(random, broken)
    skin = "#9cb87c"
    with Heap() as heap:
        heap.tube([(-0.1, -0.25, 0.05), (-0.14, -0.28, 0.4)], 0.055, skin, top=0.045)
        heap.ball((-0.14, -0.28, 0.44), (0.085, 0.05, 0.08), skin, (0, 0, 45))
        for finger in range(4):
            root, out = plus((-0.14, -0.28, 0.47), around(45, (finger - 1.5) * 0.04)), around(45, (finger - 1.5) * 0.04)
            knuckle = plus(plus(root, out), (0, 0, 0.16))
            heap.tube(curve(root, knuckle, plus(knuckle, (0.05, -0.05, 0)), steps=4), 0.022, skin)


def obelisk(random: Random) -> None:
    stone = weathered(random)
    for z, width, height in ((0.08, 0.88, 0.17), (0.36, 0.6, 0.44), (0.6, 0.7, 0.09)):
        box((0, 0, z), (width, width, height), stone, bevel=0.03)
    cone((0, 0, 1.28), 0.32, 1.3, stone, top=0.2, sides=4, bevel=0.02, turn=(0, 0, 45))
    cone((0, 0, 2.07), 0.21, 0.3, material(GOLD, roughness=0.35), sides=4, turn=(0, 0, 45))
    _lines(None, -0.3, 0.44, 2)
    with Heap() as heap:
        ivy(heap, (0.32, 0, 0.15), 0.5, random, (0.02, 0.2, 0))
        skirt(heap, 0.48, random, MOSS)


def pedestal(random: Random, stone: Any, width: float, height: float) -> None:
    for z, share, tall in ((0.07, 1, 0.15), (height / 2, 0.76, height - 0.02), (height - 0.04, 0.9, 0.09)):
        box((0, 0, z), (width * share, width * share, tall), stone, bevel=0.03)
    _lines(None, -width * 0.38, height * 0.6, 2, width * 0.42)
    with Heap() as heap:
        moss(heap, (width * 0.4, -width * 0.4, 0.15), 0.1, random)


def urn_pedestal(random: Random) -> None:
    stone = weathered(random)
    pedestal(random, stone, 0.78, 0.5)
    lathe((0, 0, 0.5), [(0.17, 0), (0.07, 0.08), (0.22, 0.18), (0.26, 0.32), (0.22, 0.4), (0.3, 0.46)], stone, folds=10)
    clumps = [((0.0, 0.0, 1.03), 0.2), ((0.17, -0.14, 0.93), 0.12)]
    with Heap() as heap:
        foliage(heap, clumps, HEATHER, random, leaf=0.05)
        dots(heap, clumps, "#f8e8ff", 0.03, 5, random)


def coffin(at: Triple, turn: Triple, color: str, lining: str | None = None) -> Any:
    """Stands on its foot until it is turned. With a `lining` it has no lid."""
    body = group(at, turn=turn)
    outline = [(-0.14, 0), (0.14, 0), (0.25, 0.68), (0.15, 0.95), (-0.15, 0.95), (-0.25, 0.68)]
    prism((0, 0, 0), outline, 0.24, material(color, scale=18, stretch=(1, 1, 12), bump=0.7), parent=body)
    if lining:
        prism((0, -0.115, 0.04), [(x * 0.8, z * 0.915) for x, z in outline], 0.02, material(lining), parent=body)
    else:
        prism((0, -0.13, -0.015), [(x * 1.1, z * 1.03) for x, z in outline], 0.06, material(color), parent=body)
        box((0, -0.16, 0.56), (0.05, 0.02, 0.42), material(GOLD), parent=body)
        box((0, -0.16, 0.65), (0.22, 0.024, 0.05), material(GOLD), parent=body)
    return body


def coffins(_random: Random) -> None:
    coffin((-0.23, -0.47, 0.12), (-90, 0, 0), "#6c4c3c")
    coffin((0.25, -0.47, 0.12), (-90, 0, 0), "#484058")
    coffin((0.4, -0.25, 0.41), (-90, 0, 58), "#946444")


def open_grave(random: Random) -> None:
    """Two cells square. The pit is sunk in a bank, since nothing shows below the ground."""
    box((-0.35, -0.1, 0.01), (0.8, 1.3, 0.02), material("#18141c", roughness=1))
    stand = group((-0.35, 0.76, 0), turn=(-4, 5, 0))
    rounded(stand, weathered(random))
    with Heap() as heap:
        for index in range(110):
            x, y, _ = around(index * 360 / 110, 1)
            edge = max(abs(x), abs(y))
            at = (-0.35 + x / edge * random.uniform(0.42, 0.52), -0.1 + y / edge * random.uniform(0.66, 0.76), 0.03)
            heap.ball(
                plus(at, (0, 0, random.uniform(0, 0.07))), random.uniform(0.06, 0.1), blend(SOIL, random.random())
            )
        _mound(heap, (0.55, 0.1, 0), (0.4, 0.68, 0.42), random)
        heap.tube([(0.55, 0, 0.4), (0.68, 0.1, 1.15)], 0.028, DRIFTWOOD[2])
        heap.tube([(0.6, 0.02, 1.16), (0.76, 0.18, 1.14)], 0.028, DRIFTWOOD[2])
        heap.brick((0.56, 0, 0.48), (0.22, 0.03, 0.28), "#b0b8c4", (0, 8, 35))
        skull(heap, (0.42, -0.52, 0.25), 0.11)
    for x in (-0.42, -0.28):
        sphere((x, x + 0.3, 0.04), 0.035, material("#d8f860", glow=1.5))
    lantern((0.7, -0.72, 0.15), 0.9)


def chest_tomb(random: Random) -> None:
    """Two cells long."""
    stone = weathered(random)
    box((0, 0, 0.07), (1.86, 0.9, 0.15), stone, bevel=0.04)
    box((0, 0, 0.32), (1.55, 0.64, 0.44), material(SLATE[1]))
    for x in (-0.76, -0.26, 0.26, 0.76):
        box((x, 0, 0.32), (0.13, 0.72, 0.43), stone)
    lid = [(-0.43, 0), (0.43, 0), (0.43, 0.09), (0, 0.24), (-0.43, 0.09)]
    prism((0, 0, 0.53), lid, 1.78, stone, bevel=0.03, turn=(0, 0, 90))
    with Heap() as heap:
        for x in (-0.51, 0, 0.51):
            skull(heap, (x, -0.31, 0.33), 0.085, 0, color=SLATE[2])
        moss(heap, (-0.5, -0.2, 0.7), 0.2, random)
        ivy(heap, (0.84, 0, 0.1), 0.5, random, (0.03, 0.25, 0))


def slab(random: Random) -> None:
    box((0, 0, 0), (0.5, 0.84, 0.08), material("#8c9494", "#a4a8a8", scale=4), bevel=0.03)
    box((0, 0.02, 0.04), (0.06, 0.52, 0.01), material(ENGRAVED))
    box((0, 0.13, 0.04), (0.28, 0.06, 0.012), material(ENGRAVED))
    with Heap() as heap:
        moss(heap, (0.18, -0.33, 0.03), 0.1, random)


def _base(stand: Any, stone: Any) -> None:
    box((0, 0, 0.04), (0.72, 0.34, 0.18), stone, bevel=0.04, parent=stand)


def _lines(parent: Any, y: float, z: float, count: int, width: float = 0.32) -> None:
    for line in range(count):
        box((0, y, z - line * 0.1), (width * (1 - line * 0.25), 0.012, 0.036), material(ENGRAVED), parent=parent)


def _mound(heap: Heap, at: Triple, size: Triple, random: Random) -> None:
    heap.ball(at, size, blend(SOIL, 0.4))
    for _ in range(round(size[0] * size[1] * 300)):
        up = random.random()
        x, y, _ = around(random.uniform(0, 360), (1 - up * up) ** 0.5)
        place = plus(at, (x * size[0], y * size[1], up * size[2]))
        heap.ball(place, random.uniform(0.025, 0.05), blend(SOIL, random.random()))
