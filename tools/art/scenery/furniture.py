"""What people leave standing about: in the square, in the farmyard and in the churchyard."""

from random import Random

from tools.art.scenery.buildings import RED_ROOF
from tools.art.scenery.carpentry import LAMPLIGHT, TIMBER, arch, roof
from tools.art.scenery.heap import Heap, around, blend, plus
from tools.art.scenery.palette import IRON
from tools.art.scenery.plants import STRAW, pumpkin, skirt
from tools.art.scenery.walls import STONE, WOOD
from tools.art.shapes import Triple, box, cone, cylinder, group, material, prism, rod, sphere


def well(random: Random) -> None:
    """Two cells square."""
    with Heap() as heap:
        for course in range(4):
            for index in range(13):
                angle = (index + course / 2) * 360 / 13
                size = (0.3, 0.37, 0.11) if course == 3 else (0.22, 0.35, 0.18)
                at = around(angle, 0.68, min(0.09 + course * 0.175, 0.58))
                heap.brick(at, size, blend(STONE, random.random()), (0, 0, angle), 0.04)
    cylinder((0, 0, 0.2), 0.62, 0.4, material("#2a80b4", roughness=0.2))
    wood = material(WOOD[0])
    for x in (-0.68, 0.68):
        box((x, 0, 1.2), (0.12, 0.12, 1.3), wood)
    rod((-0.85, 0, 1.15), (0.9, 0, 1.15), 0.05, wood)
    rod((-0.2, 0, 1.15), (0.2, 0, 1.15), 0.09, material(STRAW[1]))
    rod((0.88, 0, 1.15), (0.88, -0.15, 0.95), 0.03, material(IRON))
    rod((0, -0.08, 1.15), (0, -0.08, 0.85), 0.015, material(STRAW[1]))
    cone((0, -0.08, 0.76), 0.1, 0.2, material(WOOD[2]), top=0.13)
    roof(1.25, 0.6, 1.72, 1.95, RED_ROOF, random)


def stall(random: Random, stripe: str) -> None:
    """Two cells long."""
    wood = material(WOOD[0])
    for x in (-0.85, 0.85):
        box((x, -0.36, 0.68), (0.07, 0.07, 1.36), wood)
        box((x, 0.38, 0.8), (0.07, 0.07, 1.6), wood)
    with Heap() as heap:
        for level in (0.1, 0.26, 0.42):
            heap.brick((0, -0.05, level), (1.74, 0.76, 0.15), blend(WOOD, random.random()), bevel=0.015)
        for x, color in ((-0.56, "#e03c30"), (0, "#9ccc48"), (0.56, "#f8a028")):
            heap.brick((x, -0.18, 0.54), (0.5, 0.52, 0.1), WOOD[2], bevel=0.01)
            for index in range(16):
                at = (x + (index % 4 - 1.5) * 0.11, -0.18 + (index // 4 - 1.5) * 0.11, random.uniform(0.61, 0.67))
                heap.ball(at, 0.062, color)
        for index in range(9):
            x, color = (index - 4) * 0.215, "#fff4dc" if index % 2 else stripe
            heap.brick((x, 0.03, 1.5), (0.22, 0.95, 0.04), color, (18, 0, 0), 0.015)
            heap.ball((x, -0.42, 1.32), (0.11, 0.02, 0.11), color)


def cart(random: Random) -> None:
    """Two cells long."""
    with Heap() as heap:
        heap.brick((-0.25, 0, 0.38), (1.25, 0.68, 0.07), WOOD[0])
        for level in (0.48, 0.63):
            for side in (-1, 1):
                heap.brick((-0.25, side * 0.34, level), (1.3, 0.05, 0.12), blend(WOOD, random.random()), bevel=0.012)
                heap.brick((side * 0.61 - 0.25, 0, level), (0.05, 0.7, 0.12), blend(WOOD, random.random()), bevel=0.012)
        for x, y, z in ((-0.62, 0.08, 0.55), (-0.28, -0.1, 0.6), (0.1, 0.08, 0.56), (-0.42, 0.08, 0.78)):
            pumpkin(heap, (x, y, z), 0.2, random)
        for side in (-1, 1):
            heap.brick((0.62, side * 0.27, 0.22), (0.8, 0.06, 0.06), WOOD[0], (0, 26, 0))
            for index in range(16):
                x, z, _ = around(index * 22.5, 0.31)
                heap.brick((x - 0.3, side * 0.43, z + 0.34), (0.06, 0.07, 0.15), TIMBER, (0, -index * 22.5, 0), 0.012)
            for spoke in range(4):
                heap.brick((-0.3, side * 0.43, 0.34), (0.6, 0.035, 0.04), WOOD[2], (0, spoke * 45, 0))
            heap.ball((-0.3, side * 0.45, 0.34), 0.07, IRON)


def haystack(random: Random) -> None:
    rod((0, 0, 0.8), (0.02, 0, 1.25), 0.03, material(WOOD[0]))
    with Heap() as heap:
        heap.ball((0, 0, 0.25), (0.44, 0.44, 0.72), STRAW[0])
        for _ in range(900):
            angle, level = random.uniform(0, 360), random.uniform(0.12, 1.02)
            top, bottom = (0.48 * max(0, 1 - (max(0, z - 0.25) / 0.78) ** 2) ** 0.5 for z in (level, level - 0.16))
            reach = around(angle + random.uniform(-20, 20), bottom - top + 0.04, -0.16)
            heap.spike(around(angle, top, level), reach, 0.022, blend(STRAW, level * 0.5 + random.uniform(0.1, 0.5)))


def bales(random: Random) -> None:
    straw = material(STRAW[1], STRAW[2], scale=30, stretch=(8, 1, 1), bump=0.8)
    for at, angle in (((0, -0.23, 0.17), 0), ((0, 0.23, 0.17), 4), ((0, 0.04, 0.5), 70)):
        bale = group(at, turn=(0, 0, angle))
        box((0, 0, 0), (0.84, 0.43, 0.34), straw, bevel=0.07, parent=bale)
        for x in (-0.2, 0.2):
            box((x, 0, 0), (0.03, 0.445, 0.355), material(WOOD[0]), bevel=0.07, parent=bale)
        with Heap(bale) as heap:
            for _ in range(30):
                foot = (random.uniform(-0.4, 0.4), random.uniform(-0.22, 0.22), 0.16)
                heap.spike(foot, around(random.uniform(-40, 40), 0.14, 0.04), 0.01, blend(STRAW, random.random()))


def barrels(random: Random) -> None:
    for at, size in (((-0.2, 0.18, 0.0), 1.15), ((0.22, 0.12, 0.0), 0.85), ((-0.02, -0.25, 0.0), 0.9)):
        with Heap() as heap:
            for stave in range(12):
                color = blend(WOOD, random.random())
                for level, lean in ((0.15, 9), (0.43, -9)):
                    place = plus(at, around(stave * 30, 0.19 * size, level * size))
                    heap.brick(place, (0.04, 0.105 * size, 0.31 * size), color, (0, lean, stave * 30), 0.008)
        cylinder(plus(at, (0, 0, 0.28 * size)), 0.17 * size, 0.54 * size, material(WOOD[1]))
        for level in (0.13, 0.45):
            cylinder(plus(at, (0, 0, level * size)), 0.222 * size, 0.04, material("#565a66", roughness=0.4))


def crates(random: Random) -> None:
    for at, size in (((-0.18, 0.17, 0.27), 0.54), ((0.22, -0.24, 0.2), 0.4), ((-0.15, 0.15, 0.72), 0.36)):
        with Heap(group(at, turn=(0, 0, random.uniform(-14, 14)))) as heap:
            for plank in (-1, 0, 1):
                color = blend(WOOD, random.uniform(0.6, 1))
                heap.brick((0, plank * size * 0.31, 0), (size * 0.92, size * 0.3, size * 0.94), color, bevel=0.008)
            edge, bar = size * 0.44, size * 0.14
            for a, b in ((-edge, -edge), (-edge, edge), (edge, -edge), (edge, edge)):
                heap.brick((a, b, 0), (bar, bar, size), WOOD[0], bevel=0.01)
                heap.brick((a, 0, b), (bar * 0.9, size, bar * 0.9), WOOD[1], bevel=0.01)
                heap.brick((0, a, b), (size, bar * 0.8, bar * 0.8), WOOD[1], bevel=0.01)
            heap.brick((0, -edge, 0), (size * 1.15, bar * 0.7, bar), WOOD[1], (0, 45, 0), 0.01)


def log_pile(random: Random) -> None:
    bark, cut = material("#64422c", "#866040", scale=14, bump=0.7), material("#e6c488", "#d0a868", scale=20)
    for row in range(3):
        for index in range(3 - row):
            at = ((index + row / 2 - 1) * 0.29, random.uniform(-0.05, 0.05), 0.145 + row * 0.25)
            cylinder(at, 0.15, 0.8, bark, turn=(90, 0, 0))
            cylinder(at, 0.118, 0.82, cut, turn=(90, 0, 0))


def stump(random: Random) -> None:
    cone((0, 0, 0.17), 0.36, 0.36, material("#64422c", "#866040", scale=14, stretch=(1, 1, 5), bump=1), top=0.27)
    for ring, color in enumerate(("#e6c488", "#c8a064", "#e6c488")):
        cylinder((0, 0, 0.35), 0.235 - ring * 0.06, 0.02 + ring * 0.004, material(color), bevel=0)
    with Heap() as heap:
        skirt(heap, 0.38, random)
        for angle in (-100, -70, -10):
            toadstool(heap, around(angle, 0.42), random.uniform(0.06, 0.1), random)


def toadstool(heap: Heap, at: Triple, size: float, random: Random) -> None:
    heap.ball(plus(at, (0, 0, size * 0.6)), (size * 0.4, size * 0.4, size), "#f6eedc")
    heap.ball(plus(at, (0, 0, size * 1.5)), (size, size, size * 0.55), "#dc3c2c")
    for spot in range(4):
        heap.ball(plus(at, around(spot * 90 + random.uniform(0, 50), size * 0.55, size * 1.9)), size * 0.17, "#ffffff")


def rocks(random: Random, size: float = 1.0) -> None:
    start = random.uniform(0, 360)
    for index, (reach, width) in enumerate(((0.08, 0.62), (0.3, 0.38), (0.36, 0.26), (0.38, 0.17))):
        at, width = around(start + index * 115, reach * size, width * size * 0.26), width * size
        turn = (random.uniform(-24, 24), random.uniform(-24, 24), random.uniform(0, 90))
        paint = material("#8c8e96", "#b4b0a6", scale=4, bump=0.35)
        cone(at, width * 0.68, width * 1.05, paint, top=width * 0.42, sides=5, bevel=width * 0.1, turn=turn)
    with Heap() as heap:
        skirt(heap, 0.4 * size, random)


def lamp_post(_random: Random) -> None:
    iron = material(IRON, roughness=0.45)
    box((0, 0, 0.08), (0.46, 0.46, 0.16), material(STONE[1], STONE[2]), bevel=0.04)
    cone((0, 0, 0.3), 0.13, 0.3, iron, top=0.06)
    cylinder((0, 0, 0.85), 0.042, 1.2, iron)
    sphere((0, 0, 1.3), 0.07, iron)
    cone((0, 0, 1.6), 0.12, 0.3, material(LAMPLIGHT, glow=1.1), top=0.18, sides=4, turn=(0, 0, 45))
    cone((0, 0, 1.83), 0.26, 0.17, iron, top=0.03, sides=4, turn=(0, 0, 45))
    box((0, 0, 1.44), (0.21, 0.21, 0.04), iron)
    sphere((0, 0, 1.94), 0.04, iron)
    for angle in (45, 135, 225, 315):
        rod(around(angle, 0.125, 1.45), around(angle, 0.185, 1.76), 0.014, iron)


def bench(random: Random) -> None:
    with Heap() as heap:
        for y, z, tilt in ((-0.14, 0.3, 0), (0.02, 0.3, 0), (0.17, 0.46, 78), (0.2, 0.62, 78)):
            heap.brick((0, y, z), (0.96, 0.14, 0.05), blend(WOOD, random.uniform(0.4, 1)), (tilt, 0, 0), 0.015)
        for x in (-0.36, 0.36):
            heap.brick((x, -0.04, 0.14), (0.07, 0.36, 0.28), IRON)
            heap.brick((x, 0.22, 0.33), (0.06, 0.05, 0.66), IRON, (-10, 0, 0))


def scarecrow(random: Random) -> None:
    coat, hat = material("#4a70a0", "#3c5c8c"), material("#7a5230")
    cylinder((0, 0, 0.5), 0.04, 1.0, material(WOOD[0]))
    cone((0, 0, 0.74), 0.23, 0.5, coat, top=0.14, bevel=0.03)
    rod((-0.44, 0, 0.97), (0.44, 0, 0.9), 0.075, coat)
    box((0.06, -0.19, 0.66), (0.11, 0.03, 0.11), material("#d04c38"), turn=(-10, 15, 15))
    cylinder((0, 0, 1.36), 0.3, 0.03, hat, turn=(-14, 8, 0))
    cone((0.02, 0.04, 1.5), 0.16, 0.3, hat, top=0.05, turn=(-18, 12, 0))
    with Heap() as heap:
        pumpkin(heap, (0, 0, 1.0), 0.22, random)
        for x in (-0.04, 0.11):
            heap.ball((x, -0.2, 1.2), 0.038, "#35221a")
        for _ in range(14):
            spray = (random.uniform(-0.07, 0.07), random.uniform(-0.07, 0.07), random.uniform(-0.1, 0.04))
            heap.spike((-0.42, 0, 0.97), plus(spray, (-0.16, 0, 0)), 0.02, STRAW[1])
            heap.spike((0.42, 0, 0.9), plus(spray, (0.16, 0, 0)), 0.02, STRAW[2])
            heap.spike(around(random.uniform(0, 360), 0.15, 0.52), plus(spray, (0, 0, -0.14)), 0.025, STRAW[1])
        heap.tuft((0, 0, 0), 0.3, STRAW, random, blades=24)


def grave(random: Random, marker: str) -> None:
    """`marker` is "round", "cross" or "obelisk"."""
    stone = material("#a4a6ac", "#c8c6bc", scale=5, bump=0.3)
    stand = group((0, 0.26, 0), turn=(random.uniform(-7, 3), random.uniform(-7, 7), 0))
    box((0, 0, 0.05), (0.62, 0.32, 0.16), stone, bevel=0.035, parent=stand)
    if marker == "round":
        prism((0, 0, 0.1), arch(0.5, 0.66), 0.15, stone, bevel=0.025, parent=stand)
        for level, width in ((0.55, 0.2), (0.44, 0.3), (0.34, 0.26)):
            box((0, -0.075, level), (width, 0.01, 0.035), material("#5c5e68"), parent=stand)
    elif marker == "cross":
        box((0, 0, 0.52), (0.16, 0.14, 0.86), stone, bevel=0.03, parent=stand)
        box((0, 0, 0.68), (0.54, 0.13, 0.16), stone, bevel=0.03, parent=stand)
    else:
        cone((0, 0, 0.5), 0.23, 0.8, stone, top=0.14, sides=4, bevel=0.02, turn=(0, 0, 45), parent=stand)
        sphere((0, 0, 0.98), 0.1, stone, parent=stand)
    with Heap() as heap:
        heap.ball((0, -0.16, 0), (0.26, 0.34, 0.1), "#705036")
        for _ in range(22):
            at = (random.uniform(-0.2, 0.2), random.uniform(-0.42, 0.1), 0.05)
            heap.ball(at, random.uniform(0.03, 0.055), blend(("#5e422c", "#8c6540"), random.random()))
        skirt(heap, 0.36, random)


def tomb(random: Random) -> None:
    """Two cells long."""
    stone = material("#9698a2", "#c0beb4", scale=4, bump=0.3)
    box((0, 0, 0.06), (1.8, 0.9, 0.14), stone, bevel=0.04)
    box((0, 0, 0.3), (1.55, 0.68, 0.42), stone, bevel=0.03)
    box((0, 0, 0.505), (1.35, 0.5, 0.02), material("#242a28"))
    lid = group((0.06, 0.08, 0.58), turn=(0, 0, 13))
    box((0, 0, 0), (1.68, 0.74, 0.13), stone, bevel=0.05, parent=lid)
    box((0, 0, 0.07), (1.0, 0.11, 0.06), stone, parent=lid)
    box((-0.22, 0, 0.07), (0.11, 0.44, 0.055), stone, parent=lid)
    with Heap() as heap:
        for _ in range(6):
            heap.tuft((random.uniform(-0.9, 0.9), -0.47, 0), 0.18, ("#5f9a36", "#8cbd48"), random)


def bridge_rail(random: Random) -> None:
    """Stands in the water at the +Y side of its cell, against the deck."""
    with Heap() as heap:
        heap.brick((0, 0.43, 0.03), (1.01, 0.16, 0.14), WOOD[0], bevel=0.015)
        heap.brick((0, 0.43, 0.52), (1.01, 0.1, 0.07), blend(WOOD, random.uniform(0.6, 0.9)), bevel=0.015)
        heap.brick((0, 0.43, 0.3), (1.01, 0.05, 0.06), WOOD[1], bevel=0.015)
        heap.brick((0, 0.41, 0.3), (0.16, 0.18, 0.7), WOOD[0])
        heap.ball((0, 0.41, 0.69), 0.075, WOOD[2])


def boat(random: Random) -> None:
    """Two cells long."""
    with Heap() as heap:
        heap.ball((0, 0, 0.02), (0.74, 0.3, 0.03), WOOD[0])
        for course, color in enumerate(("#3e78b0", "#4a88c0", "#f6eedc")):
            for index in range(40):
                x, y, _ = around(index * 9, 1)
                at = (x * (0.72 + course * 0.06), y * abs(y) ** 0.3 * (0.28 + course * 0.04), 0.05 + course * 0.08)
                heap.brick(at, (0.15, 0.06, 0.09), color, (0, 0, x * y * -55), 0.028)
        for x in (-0.28, 0.25):
            heap.brick((x, 0, 0.18), (0.16, 0.6, 0.04), blend(WOOD, random.uniform(0.5, 1)), bevel=0.01)
        heap.brick((0, 0, 0.27), (1.1, 0.04, 0.04), WOOD[2], (0, 0, 35))
