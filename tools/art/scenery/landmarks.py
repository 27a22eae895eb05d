"""The graveyard's buildings, and its hearse."""

from collections.abc import Sequence
from random import Random

from tools.art.scenery.bones import skull
from tools.art.scenery.buildings import GREEN_ROOF, SLATE_ROOF, spire
from tools.art.scenery.carpentry import arch, door, faces, masonry, roof, shell, window
from tools.art.scenery.enclosures import ivy, moss
from tools.art.scenery.graves import coffin
from tools.art.scenery.heap import Heap, around, blend, curve, plus
from tools.art.scenery.lamps import candle, lantern
from tools.art.scenery.palette import DRIFTWOOD, GOLD, HOLLOW, IRON, MARBLE, MOSS, PLUM, SLATE, VELVET, WITHERED
from tools.art.scenery.plants import skirt
from tools.art.scenery.vaults import column
from tools.art.shapes import box, cylinder, group, lathe, material, prism, rod, sphere


def mausoleum(random: Random, shingles: Sequence[str] = GREEN_ROOF, glow: str = "#78f0a8") -> None:
    """Three cells square."""
    marble = material(*MARBLE, scale=3, bump=0.2)
    for step in range(3):
        size = (2.9 - step * 0.22, 2.92 - step * 0.26, 0.125)
        box((0, step * 0.06, 0.06 + step * 0.12), size, material(SLATE[1], SLATE[2], scale=3), bevel=0.03)
    cella, top = group((0, 0.35, 0.36)), group((0, 0.1, 0), turn=(0, 0, 90))
    box((0, 0, 0.8), (2.0, 1.7, 1.6), material("#505460"), parent=cella)
    front, right, _, left = faces(2.0, 1.7, cella)
    masonry(front, 2.0, 1.52, random, colors=SLATE)
    for side in (right, left):
        masonry(side, 1.7, 1.52, random, colors=SLATE)
        prism((0, -0.04, 0.45), arch(0.56, 0.85), 0.1, marble, parent=side)
        prism((0, -0.05, 0.52), arch(0.38, 0.69), 0.1, material(glow, glow=0.8), parent=side)
        box((0, -0.1, 0.86), (0.04, 0.03, 0.68), material(IRON), parent=side)
        box((0, -0.1, 0.95), (0.38, 0.034, 0.04), material(IRON), parent=side)
        for x in (-0.8, 0.8):
            box((x, -0.03, 0.78), (0.22, 0.16, 1.56), marble, parent=side)
        with Heap(side) as heap:
            ivy(heap, (0.5, -0.12, 0), 1.5, random, (0.28, 0.02, 0))
    prism((0, -0.04, 0), arch(1.06, 1.36), 0.14, marble, parent=front)
    prism((0, -0.06, 0), arch(0.8, 1.22), 0.12, material(glow, glow=0.9), parent=front)
    for index in range(-2, 3):
        rod(
            (index * 0.15, -0.14, 0), (index * 0.15, -0.14, 1.22 - index**2 * 0.03), 0.022, material(IRON), parent=front
        )
    box((0, -0.14, 0.6), (0.8, 0.04, 0.05), material(IRON), parent=front)
    for x in (-0.86, 0.86):
        column((x, -0.9, 0.36), 1.55, 0.135, marble)
        candle((x * 0.65, -1.2, 0.24), 0.16 + x * 0.05, 0.05)
    box((0, 0.1, 1.98), (2.26, 2.42, 0.18), marble, bevel=0.03)
    shell(2.3, 2.1, 0.05, 0.85, marble, group((0, 0, 2.04), parent=top))
    roof(2.0, 2.1, 2.09, 2.89, shingles, random, top)
    box((0, -1.05, 3.3), (0.13, 0.12, 0.7), marble)
    box((0, -1.05, 3.42), (0.44, 0.11, 0.13), marble)
    with Heap() as heap:
        skull(heap, (0, -1.06, 2.42), 0.2, 0)
        for at in ((1.3, -1.3, 0.13), (1.25, 0.4, 0.25), (-1.1, -1.25, 0.13)):
            moss(heap, at, 0.16, random)


def bell_tower(random: Random) -> None:
    """Two cells square."""
    marble = material(*MARBLE, scale=3, bump=0.2)
    box((0, 0, 1.1), (1.5, 1.5, 2.2), material("#505460"))
    front, right, _, _ = faces(1.5, 1.5)
    for face in (front, right):
        masonry(face, 1.5, 2.1, random, colors=SLATE)
        for x in (-0.68, 0.68):
            outline = [(0.0, 0.0), (0.22, 0.0), (0.22, 0.8), (0.0, 1.3)]
            prism((x, 0, 0), outline, 0.22, marble, bevel=0.03, turn=(0, 0, -90), parent=face)
    door(front, 0, "#5c4078", 0.62, 1.2)
    prism((0, -0.04, 0.95), arch(0.5, 0.85), 0.1, marble, parent=right)
    prism((0, -0.05, 1.02), arch(0.32, 0.69), 0.1, material("#ffc860", glow=0.8), parent=right)
    for z in (2.17, 3.4):
        box((0, 0, z), (1.74, 1.74, 0.15), marble, bevel=0.04)
    for angle in range(45, 360, 90):
        column(around(angle, 0.9, 2.24), 1.1, 0.105, marble)
    bell = [(0.44, 0), (0.42, 0.07), (0.3, 0.22), (0.25, 0.52), (0.15, 0.66), (0.04, 0.7), (0.04, 1.0)]
    lathe((0.1, -0.1, 2.4), bell, material(GOLD, roughness=0.35))
    spire(3.47, 0.92, 1.45, SLATE_ROOF, random)
    with Heap() as heap:
        ivy(heap, (0.83, -0.35, 0), 2.0, random, (0.02, 0.3, 0))
        skirt(heap, 0.95, random, MOSS)


def stilt_hut(random: Random) -> None:
    """Three cells square."""
    deck = 0.75
    with Heap() as heap:
        for x, y in ((-1.25, -1.2), (0, -1.2), (1.25, -1.2), (1.25, 0), (1.25, 1.25), (-1.25, 1.25), (-1.25, 0)):
            heap.tube(
                [(x * 1.08, y * 1.08, 0), (x, y, deck + 0.45)], 0.095, blend(DRIFTWOOD, random.uniform(0, 0.4)), 0.065
            )
            heap.tuft((x * 1.08, y * 1.08, 0), 0.4, MOSS, random, blades=12)
        for index in range(12):
            at, turn = ((index - 5.5) * 0.225, random.uniform(-0.05, 0.05), deck), (random.uniform(-1, 1), 0, 0)
            heap.brick(at, (0.21, 2.6, 0.07), blend(DRIFTWOOD, random.uniform(0.4, 1)), turn, 0.015)
        for start, end in (((0, -1.2), (1.25, -1.2)), ((1.25, -1.2), (1.25, 0)), ((1.25, 0), (1.25, 1.25))):
            middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2, deck + 0.15)
            heap.tube(curve((*start, deck + 0.38), middle, (*end, deck + 0.38)), 0.025, WITHERED[2])
            heap.tube([(*start, 0.15), (*end, deck - 0.1)], 0.04, DRIFTWOOD[0])
        for x in (-0.85, -0.35):
            heap.tube([(x, -1.52, 0), (x, -1.3, deck + 0.15)], 0.035, DRIFTWOOD[2])
        for rung in range(1, 4):
            heap.tube([(x, -1.52 + rung * 0.05, rung * 0.2) for x in (-0.88, -0.32)], 0.03, DRIFTWOOD[2])
        skull(heap, (1.25, -1.2, deck + 0.6), 0.14, 45)
    hut = group((-0.1, 0.25, deck), turn=(0, 3, 90))
    shell(1.7, 1.9, 1.2, 2.45, material("#3c3028"), hut)
    roof(1.6, 1.9, 1.2, 2.45, ("#3c5c38", "#688040", "#a0a850"), random, hut)
    side, _, _, gable = faces(1.7, 1.9, hut)
    for face, span in ((side, 1.7), (gable, 1.9)):
        with Heap(face) as heap:
            for row in range(7 if face is side else 13):
                z = 0.1 + row * 0.175
                length = span * min(1, (2.45 - z) / 1.25) + 0.08
                color = blend(DRIFTWOOD, random.uniform(0.3, 1))
                heap.brick((0, 0, z), (length, 0.06, 0.17), color, (-10, random.uniform(-1.5, 1.5), 0), 0.015)
    door(gable, -0.35, PLUM[1], 0.52, 1.05)
    for face, x, z in ((gable, 0.48, 0.7), (gable, 0, 1.6), (side, 0, 0.62)):
        window(face, x, z, PLUM[1] if face is side else None)
    with Heap() as heap:
        heap.tube(curve((0.45, 0.6, 2.4), (0.75, 0.7, 2.9), (0.4, 0.5, 3.1), (0.65, 0.7, 3.5)), 0.1, IRON)
        heap.ball((0.66, 0.7, 3.58), (0.19, 0.19, 0.07), IRON)
        heap.tube(curve((-1.25, -1.2, 1.1), (-1.25, -1.2, 2.5), (-1.45, -1.45, 2.15)), 0.05, DRIFTWOOD[0], 0.03)
    lantern((-1.45, -1.45, 1.8), 1, "#c8f890")


def hearse(random: Random) -> None:
    """Three cells long."""
    lacquer, gold = material("#3c3450", roughness=0.35), material(GOLD, roughness=0.35)
    box((-0.45, 0, 0.58), (1.8, 0.8, 0.2), lacquer, bevel=0.04)
    box((-0.45, 0, 0.68), (1.84, 0.84, 0.04), gold)
    box((-0.45, 0.36, 1.08), (1.66, 0.03, 0.8), material(VELVET))
    box((-0.45, 0, 1.52), (1.88, 0.88, 0.05), gold)
    box((-0.45, 0, 1.6), (1.8, 0.8, 0.16), lacquer, bevel=0.07)
    box((0.68, 0, 0.72), (0.5, 0.7, 0.32), lacquer, bevel=0.04)
    box((0.66, 0, 0.92), (0.4, 0.64, 0.1), material(VELVET), bevel=0.045)
    coffin((0.25, -0.05, 0.84), (-90, 0, 90), "#b07c50").scale = (1.1, 1.1, 1.45)
    with Heap(roughness=0.45) as heap:
        for side in (-1, 1):
            for x in (-1.28, 0.38):
                heap.tube([(x, side * 0.36, 0.7), (x, side * 0.36, 1.5)], 0.04, GOLD)
                for plume in range(5):
                    foot = (x, side * 0.33, 1.66)
                    heap.tube(
                        curve(foot, plus(foot, (0, 0, 0.4)), plus(foot, around(plume * 72, 0.15, 0.24)), steps=4),
                        0.02,
                        PLUM[2],
                        0.045,
                    )
            for swag in range(6):
                heap.ball((-1.15 + swag * 0.28, side * 0.41, 1.47), (0.15, 0.025, 0.12), PLUM[1])
            for x, radius in ((-0.95, 0.46), (0.5, 0.34)):
                rim = [
                    (x + u, side * 0.47, radius + v)
                    for u, v, _ in (around(a, radius - 0.03) for a in range(0, 361, 15))
                ]
                heap.tube(rim, 0.042, IRON)
                for point in rim[:-1:3]:
                    heap.tube([(x, side * 0.47, radius), point], 0.02, GOLD)
                heap.ball((x, side * 0.49, radius), 0.075, GOLD)
            heap.tube(
                curve((0.7, side * 0.28, 0.5), (1.1, side * 0.28, 0.45), (1.45, side * 0.22, 0.04)), 0.035, DRIFTWOOD[1]
            )
        heap.tuft((-0.2, -0.45, 0), 0.25, MOSS, random)
        skull(heap, (0.66, 0, 1.1), 0.14, 60)
    cylinder((0.66, 0.03, 1.22), 0.19, 0.025, material(HOLLOW))
    cylinder((0.66, 0.03, 1.33), 0.115, 0.22, material(HOLLOW))
    sphere((-0.45, 0, 1.72), 0.08, gold)
    lantern((0.5, -0.5, 1.2), 0.7)
