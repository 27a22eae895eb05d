"""The crypt's large furnishings."""

from random import Random
from typing import Any

from tools.art.scenery.bones import bone, skull
from tools.art.scenery.carpentry import arch, faces, masonry
from tools.art.scenery.enclosures import ivy
from tools.art.scenery.fire import flame
from tools.art.scenery.heap import Heap, around, blend, curve, plus
from tools.art.scenery.lamps import candle
from tools.art.scenery.palette import BONE, GOLD, HOLLOW, MARBLE, SANDSTONE, VELVET
from tools.art.scenery.statues import armoured
from tools.art.scenery.vaults import ROCK, column, sandstone
from tools.art.shapes import Triple, box, cylinder, group, lathe, material, prism, sphere

SLIME = "#8cd038"


def sarcophagus(_random: Random) -> None:
    """Two cells long."""
    _effigy(_casket((0, 0, 0), 1.0))


def open_sarcophagus(_random: Random) -> None:
    """Two cells long."""
    body = _casket((0, 0, 0), 1.0)
    box((0, 0, 0.52), (1.42, 0.54, 0.02), material("#58e098", glow=0.7), parent=body)
    lid = group((-0.3, 0.14, 0.6), turn=(0, 0, -20))
    box((0, 0, 0), (1.15, 0.72, 0.13), material(*MARBLE, scale=3), bevel=0.04, parent=lid)
    box((0, 0, 0.07), (0.7, 0.09, 0.04), material(GOLD), parent=lid)
    box((-0.15, 0, 0.07), (0.09, 0.4, 0.036), material(GOLD), parent=lid)
    with Heap() as heap:
        skull(heap, (0.5, 0, 0.68), 0.16, 35)
        for x in (0.2, 0.62):
            for finger in range(3):
                at = (x + finger * 0.045, -0.26, 0.55)
                heap.tube(curve(at, plus(at, (0, -0.14, 0.07)), plus(at, (0, -0.15, -0.1)), steps=4), 0.018, BONE)


def great_tomb(_random: Random) -> None:
    """Four cells by three."""
    top = _dais(3.9, 2.9, 3, runner=0.9)
    _effigy(_casket((0, 0, top), 1.5), crowned=True)
    for x in (-1.5, 1.5):
        for y, height in ((-1.02, 0.75), (1.02, 1.7)):
            column((x, y, top - 0.02), height, 0.14, sandstone())
            lathe((x, y, top + height - 0.02), [(0.08, 0), (0.2, 0.1), (0.23, 0.18)], material(GOLD, roughness=0.35))
            flame((x, y, top + height + 0.16), 0.45, "ghost")
    back = group((0, 1.02, top))
    prism((0, 0, 0), arch(2.2, 2.3), 0.26, sandstone(), bevel=0.04, parent=back)
    prism((0, -0.03, 0), arch(1.8, 2.1), 0.24, material("#50407c"), parent=back)
    with Heap(back, roughness=0.4) as heap:
        skull(heap, (0, -0.17, 1.5), 0.24, 0, color=GOLD)
        for angle in range(-10, 191, 20):
            x, z, _ = around(angle, 0.56)
            heap.ball((x, -0.16, 1.4 + z * 0.9), (0.17, 0.02, 0.04), GOLD, (0, -angle, 0))


def altar(_random: Random) -> None:
    """Two cells long."""
    stone = sandstone()
    box((0, 0, 0.06), (1.9, 0.92, 0.13), stone, bevel=0.03)
    box((0, 0.05, 0.35), (1.3, 0.5, 0.5), material(SANDSTONE[0]))
    for x in (-0.68, 0.68):
        column((x, -0.18, 0.12), 0.48, 0.085, stone)
    box((0, 0, 0.66), (1.76, 0.78, 0.13), material(*MARBLE, scale=3), bevel=0.035)
    box((0, 0, 0.52), (0.74, 0.8, 0.43), material(GOLD))
    box((0, 0, 0.54), (0.62, 0.82, 0.41), material(VELVET))
    cup = [(0.12, 0), (0.03, 0.05), (0.03, 0.16), (0.13, 0.24), (0.16, 0.38)]
    lathe((0, 0.05, 0.74), cup, material(GOLD, roughness=0.3))
    flame((0, 0.05, 1.12), 0.3, "witch")
    for x, y, height in ((-0.7, 0.15, 0.4), (-0.55, -0.1, 0.22), (0.7, 0.15, 0.36), (0.72, -0.15, 0.18)):
        candle((x, y, 0.72), height, 0.05)
    with Heap() as heap:
        skull(heap, (0, -0.4, 0.53), 0.1, 0, color=GOLD)
        skull(heap, (0.46, -0.05, 0.83), 0.11, 30)


def throne(_random: Random) -> None:
    """Two cells square, with its king."""
    top = _dais(1.92, 1.92, 2, runner=0.7)
    seat, stone = group((0, 0.2, top)), material("#605878", "#787090", scale=3)
    back = [(-0.55, 0), (0.55, 0), (0.55, 1.35), (0.3, 1.6), (0, 2.05), (-0.3, 1.6), (-0.55, 1.35)]
    prism((0, 0.38, 0), back, 0.2, material(GOLD, roughness=0.35), bevel=0.03, parent=seat)
    prism((0, 0.34, 0), [(x * 0.8, z * 0.9) for x, z in back], 0.2, material(VELVET), bevel=0.04, parent=seat)
    box((0, 0, 0.2), (1.0, 0.75, 0.4), stone, parent=seat)
    box((0, -0.02, 0.43), (0.8, 0.72, 0.12), material(VELVET), bevel=0.05, parent=seat)
    with Heap(seat) as heap:
        for side in (-1, 1):
            box((side * 0.52, 0, 0.34), (0.2, 0.84, 0.68), stone, bevel=0.04, parent=seat)
            heap.spike((side * 0.55, 0.38, 1.3), (side * 0.15, 0, 0.55), 0.09, BONE)
            heap.ball((side * 0.52, -0.36, 0.74), 0.1, GOLD)
            bone(heap, (side * 0.13, -0.2, 0.53), 0.36, (0, 0, 90))
            bone(heap, (side * 0.14, -0.43, 0.27), 0.42, (0, 90, 0))
            heap.tube([(side * 0.2, 0.1, 0.95), (side * 0.42, 0.05, 0.73), (side * 0.5, -0.22, 0.72)], 0.03, BONE)
        heap.tube([(0, 0.1, 0.5), (0, 0.1, 1.05)], 0.035, BONE)
        for rib in range(4):
            heap.ball((0, 0.08, 0.95 - rib * 0.09), (0.2 - rib * 0.022, 0.13, 0.028), BONE)
        skull(heap, (0.03, 0.02, 1.2), 0.2, 20)
        _crown(heap, (0.03, 0.05, 1.34), 0.16)


def organ(_random: Random) -> None:
    """Three cells by two."""
    top = _dais(2.92, 1.92, 1)
    wood, brass = material("#5c3830", "#784838", scale=12, stretch=(1, 1, 6)), material("#e0b860", roughness=0.3)
    box((0, 0.5, top + 0.5), (2.6, 0.7, 1.0), wood, bevel=0.04)
    box((0, 0.5, top + 1.0), (2.72, 0.82, 0.09), material(GOLD, roughness=0.35))
    for index in range(-6, 7):
        height = (2.1, 1.8, 1.5, 1.2, 1.0, 1.3, 1.6)[abs(index)]
        at = (index * 0.195, 0.42, top + 1.04)
        lathe(
            at,
            [(0.03, 0), (0.092, 0.25), (0.092, height)],
            brass if index % 2 == 0 else material("#c0c8d8", roughness=0.3),
        )
        cylinder(plus(at, (0, 0, height)), 0.066, 0.01, material(HOLLOW))
        box(plus(at, (0.015, -0.08, 0.4)), (0.09, 0.04, 0.09), material(HOLLOW))
    box((0, 0.55, top + 1.7), (2.6, 0.1, 0.14), wood)
    with Heap() as heap:
        for row in range(2):
            y, z = -0.14 + row * 0.2, top + 0.55 + row * 0.14
            box((0, y + 0.1, z - 0.12), (1.6, 0.5, 0.2), wood)
            for key in range(14):
                x = (key - 6.5) * 0.1
                heap.brick((x, y - 0.02, z), (0.09, 0.22, 0.05), BONE, bevel=0.01)
                if key % 7 not in (2, 6):
                    heap.brick((x + 0.05, y + 0.02, z + 0.03), (0.05, 0.13, 0.05), HOLLOW, bevel=0.01)
        for x in (-1.05, 1.05):
            skull(heap, (x, 0.12, top + 0.62), 0.15, 0)
            candle((x * 1.15, -0.6, top), 0.42, 0.06)
            candle((x, -0.72, top), 0.24, 0.05)
    box((0, -0.62, top + 0.14), (0.7, 0.24, 0.28), wood)
    box((0, -0.62, top + 0.31), (0.84, 0.34, 0.1), material(VELVET), bevel=0.045)


def stairs(random: Random) -> None:
    """Three cells square: up to a door full of daylight."""
    count, rise = 7, 0.17
    for step in range(count):
        depth = 2.96 - step * 0.3
        color = ("#988c7c", "#a09480", "#a89c84", "#b0a488", "#b8ac8c", "#c0b490", "#c8bc94")[step]
        box((0, 1.48 - depth / 2, (step + 0.5) * rise), (2.2, depth, rise), material(color), bevel=0.025)
    landing = count * rise
    for x in (-1.27, 1.27):
        for part in range(3):
            block = group((x, part * 0.96 - 0.96, 0))
            height = 0.57 + part * 0.57
            box((0, 0, height / 2), (0.32, 0.9, height), material(ROCK), parent=block)
            for face, span in zip(faces(0.32, 0.9, block), (0.32, 0.9, 0.32, 0.9), strict=True):
                masonry(face, span, height, random, colors=SANDSTONE)
            box((0, 0, height + 0.04), (0.48, 1.02, 0.1), sandstone(), bevel=0.03, parent=block)
        lathe((x, -1.15, 0.66), [(0.1, 0), (0.06, 0.08), (0.2, 0.2), (0.22, 0.28)], material(GOLD, roughness=0.35))
        flame((x, -1.15, 0.94), 0.45)
    gate = group((0, 1.2, landing))
    prism((0, 0.05, 0), arch(1.8, 1.85), 0.1, material("#ffe8a0", glow=0.55), parent=gate)
    with Heap(gate) as heap:
        for index in range(11):
            x, z, _ = around(index * 18, 1.0)
            heap.brick(
                (x, 0, 0.98 + z),
                (0.46 if index == 5 else 0.34, 0.5, 0.35),
                blend(SANDSTONE, random.uniform(0.4, 1)),
                (0, -index * 18, 0),
            )
        for x in (-1.0, 1.0):
            for course in range(3):
                heap.brick((x, 0, 0.135 + course * 0.27), (0.34, 0.49, 0.27), blend(SANDSTONE, random.random()))
            ivy(heap, (x * 0.95, -0.28, 0.3), 1.4, random)


def slime_font(random: Random) -> None:
    """Two cells square."""
    stone, slime = sandstone(), material(SLIME, "#b8e850", scale=4, glow=0.35, roughness=0.25)
    cylinder((0, 0, 0.15), 0.85, 0.3, slime)
    lathe((0, 0, 0), [(0.3, 0.2), (0.17, 0.45), (0.17, 0.75), (0.46, 0.95), (0.5, 1.05)], stone, folds=10)
    sphere((0, 0, 1.05), (0.45, 0.45, 0.04), slime)
    with Heap(roughness=0.5) as heap:
        for course in range(2):
            for index in range(14):
                angle = (index + course / 2) * 360 / 14
                heap.brick(
                    around(angle, 0.86, 0.1 + course * 0.19),
                    (0.2 + course * 0.05, 0.41, 0.2),
                    blend(SANDSTONE, random.random()),
                    (0, 0, angle),
                    0.04,
                )
        skull(heap, (0, 0, 1.38), 0.3, 45, eyes=SLIME)
        for angle in (-120, -45, 30):
            heap.tube(
                curve(around(angle, 0.35, 1.07), around(angle, 0.6, 1.15), around(angle, 0.58, 0.3)), 0.06, SLIME, 0.04
            )
            heap.ball(around(angle, 0.58, 0.3), (0.12, 0.12, 0.05), "#c8f070")


def _dais(width: float, depth: float, steps: int, runner: float = 0) -> float:
    """Steps with a carpet `runner` wide down their front. Returns their height."""
    for step in range(steps):
        paint = material(SANDSTONE[step % 2], SANDSTONE[step % 2 + 1], scale=3, bump=0.2)
        box((0, 0, 0.06 + step * 0.12), (width - step * 0.26, depth - step * 0.26, 0.12), paint, bevel=0.03)
        if runner:
            reach = depth / 2 - step * 0.13 + 0.012
            box((0, -reach / 2, 0.07 + step * 0.12), (runner, reach, 0.125), material(VELVET), bevel=0.03)
    return steps * 0.12


def _casket(at: Triple, size: float) -> Any:
    body, stone = group(at), sandstone()
    body.scale = (size, size, size)
    box((0, 0, 0.06), (1.84, 0.88, 0.13), stone, bevel=0.035, parent=body)
    box((0, 0, 0.3), (1.6, 0.68, 0.4), stone, parent=body)
    box((0, 0, 0.48), (1.7, 0.77, 0.08), stone, parent=body)
    front, right, back, left = faces(1.6, 0.68, body)
    for face, places in ((front, range(-2, 3)), (back, range(-2, 3)), (right, (-0.5, 0.5)), (left, (-0.5, 0.5))):
        for place in places:
            prism((place * 0.3, 0, 0.16), arch(0.19, 0.25), 0.02, material("#645478"), bevel=0, parent=face)
    return body


def _effigy(casket: Any, crowned: bool = False) -> None:
    box((0, 0, 0.56), (1.74, 0.8, 0.1), material(*MARBLE, scale=3), bevel=0.04, parent=casket)
    box((-0.52, 0, 0.63), (0.36, 0.54, 0.1), material(VELVET), bevel=0.045, parent=casket)
    sleeper = group((0.62, 0, 0.68), turn=(-90, 0, 90), parent=casket)
    sleeper.scale = (1.08, 0.75, 1.12)
    armoured(sleeper)
    if crowned:
        with Heap(sleeper, roughness=0.35) as heap:
            _crown(heap, (0, 0, 1.06), 0.19)


def _crown(heap: Heap, at: Triple, radius: float) -> None:
    heap.tube([plus(at, around(angle, radius)) for angle in range(0, 361, 30)], 0.04, GOLD)
    for angle in range(0, 360, 60):
        heap.spike(plus(at, around(angle, radius)), around(angle, 0.04, 0.2), 0.05, GOLD)
