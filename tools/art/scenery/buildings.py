"""Houses and landmarks."""

from collections.abc import Sequence
from random import Random
from typing import Any

from tools.art.scenery.carpentry import (
    LAMPLIGHT,
    TIMBER,
    arch,
    beam,
    chimney,
    door,
    faces,
    masonry,
    roof,
    shell,
    window,
)
from tools.art.scenery.heap import Heap, around, blend
from tools.art.scenery.walls import STONE, WOOD
from tools.art.shapes import box, cone, cylinder, group, material, prism, rod, sphere

RED_ROOF = ("#9c3628", "#c4502f", "#e07a44")
BLUE_ROOF = ("#34507c", "#4a70a0", "#6c94bc")
GREEN_ROOF = ("#2c6462", "#3e8678", "#68ac90")
GOLD_ROOF = ("#a8782e", "#cc9c40", "#e6c060")
SLATE_ROOF = ("#44445e", "#5c5e7c", "#7e809c")
WHITE = "#f6eedc"


def cottage(
    random: Random, shingles: Sequence[str], trim: str, plaster: str = "#f4e6c8", cells: int = 3, storeys: int = 1
) -> None:
    """`cells` long and three deep."""
    width, depth, eaves = cells - 0.4, 2.5, 0.55 + storeys * 0.95
    ridge = eaves + 1.15
    shell(width, depth, eaves, ridge, material(plaster, scale=9, bump=0.15))
    roof(width, depth, eaves, ridge, shingles, random)
    chimney((-width * 0.27, -0.3, ridge - 0.4), 0.84, random)
    front, right, _, left = faces(width, depth)
    for face, span in ((front, width), (right, depth), (left, depth)):
        masonry(face, span, 0.38, random)
        for x in (0.03 - span / 2, span / 2 - 0.03):
            beam(face, (x, 0.4), (x, eaves))
        for storey in range(storeys):
            beam(face, (-span / 2, 1.43 + storey * 0.95), (span / 2, 1.43 + storey * 0.95))
        if storeys > 1:
            for x in (-span / 4, span / 4):
                window(face, x, 1.92, trim)
            beam(face, (0, 1.45), (0, eaves - 0.1))
    for gable in (right, left):
        for x in (-0.58, 0.58):
            window(gable, x, 0.95, flowers=random)
            beam(gable, (x * 1.4, eaves - 0.05), (x * 0.85, eaves + 0.6))
        beam(gable, (0, 0.4), (0, 1.4))
        window(gable, 0, eaves + 0.38)
    door(front, -0.6 if cells == 3 else 0, trim)
    for x in (0.55,) if cells == 3 else (-1.1, 1.1):
        window(front, x, 0.88, trim, random)
    _dormer((width * 0.18, -0.62, eaves + 0.2), shingles, plaster, random)


def barn(random: Random) -> None:
    """Four cells long, with its doors in the gable."""
    width, depth, eaves, ridge = 3.6, 2.7, 1.7, 2.9
    shell(width, depth, eaves, ridge, material("#70221c"))
    roof(width, depth, eaves, ridge, SLATE_ROOF, random)
    front, right, _, left = faces(width, depth)
    for face, span in ((front, width), (right, depth), (left, depth)):
        count = round(span / 0.19)
        with Heap(face) as heap:
            for index in range(count):
                x = ((index + 0.5) / count - 0.5) * span
                top = eaves if face is front else ridge - 0.05 - (ridge - eaves) * abs(x) * 2 / depth
                color = blend(("#a8322a", "#cc4c38"), random.random())
                heap.brick((x, 0, top / 2), (span / count - 0.012, 0.05, top), color, bevel=0.012)
        masonry(face, span, 0.2, random)
        for x in (0.02 - span / 2, span / 2 - 0.02):
            beam(face, (x, 0.2), (x, eaves), WHITE)
    for x in (-1.05, 0, 1.05):
        window(front, x, 0.95)
    for gable in (right, left):
        doors = group((0, -0.04, 0), parent=gable)
        for x in (-0.75, 0.75):
            for start, end in (((x, 0.05), (x, 1.4)), ((0, 0.05), (x, 1.4)), ((x, 0.05), (0, 1.4))):
                beam(doors, start, end, WHITE)
        beam(doors, (0, 0.05), (0, 1.4), WHITE)
        beam(doors, (-0.9, 1.45), (0.9, 1.45), WHITE)
        box((0, -0.02, 2.0), (0.66, 0.08, 0.66), material(WHITE), parent=gable)
        box((0, -0.03, 2.0), (0.52, 0.08, 0.52), material("#35221a"), parent=gable)
        with Heap(gable) as heap:
            for _ in range(40):
                reach = (random.uniform(-0.1, 0.1), -0.18, random.uniform(-0.15, 0.12))
                heap.spike((random.uniform(-0.22, 0.22), -0.05, 1.8), reach, 0.025, blend(GOLD_ROOF, random.random()))


def windmill(random: Random, phase: float = 0.0) -> None:
    """The sails make a quarter turn as `phase` goes from 0 to 1."""
    cone((0, 0, 1.7), 1.25, 3.4, material("#f6ead0", "#e8d6b4", scale=3, bump=0.2), top=0.8, sides=40)
    cylinder((0, 0, 1.75), 1.07, 0.1, material(TIMBER), sides=40)
    with Heap() as heap:
        for course in range(4):
            for index in range(22):
                angle = (index + course / 2) * 360 / 22
                at = around(angle, 1.22 - course * 0.025, 0.1 + course * 0.2)
                heap.brick(at, (0.18, 0.345, 0.195), blend(STONE, random.random()), (0, -6, angle), 0.04)
    spire(3.3, 1.05, 1.15, RED_ROOF, random)
    door(group(around(-80, 1.28), turn=(-4, 0, 10)), 0, "#3e78b0")
    for angle, level in ((-5, 1.3), (0, 2.5), (-125, 1.3)):
        window(group(around(angle, 1.24 - level * 0.132, level), turn=(-7, 0, angle + 90)), 0, 0)
    hub = group(around(-70, 1.3, 3.35), turn=(-8, 0, 20))
    hub.scale = (1.22, 1, 1.22)
    wood = material(WOOD[0])
    rod((0, -0.12, 0), (0, 0.7, 0), 0.1, wood, parent=hub)
    sphere((0, -0.12, 0), 0.17, material(RED_ROOF[1]), parent=hub)
    for index in range(4):
        sail = group(turn=(0, 38 + (index + phase) * 90, 0), parent=hub)
        box((0, -0.03, 1.1), (0.09, 0.09, 2.2), wood, parent=sail)
        box((0.29, 0.02, 1.33), (0.52, 0.02, 1.6), material("#fff8e8"), parent=sail)
        box((0.56, -0.01, 1.33), (0.04, 0.05, 1.68), wood, parent=sail)
        for rung in range(6):
            box((0.25, -0.01, 0.52 + rung * 0.324), (0.66, 0.04, 0.035), wood, parent=sail)
        # The game paints a shadow on the ground once, so that of a sail would stand still.
        for part in sail.children:
            part.visible_shadow = False


def chapel(random: Random) -> None:
    """Five cells long, with the tower at +X."""
    width, depth, eaves, ridge = 3.6, 2.6, 1.9, 3.2
    nave, tower = group((-0.55, 0, 0)), group((1.6, 0, 0))
    mortar = material("#6c665e")
    shell(width, depth, eaves, ridge, mortar, nave)
    roof(width, depth, eaves, ridge, SLATE_ROOF, random, nave)
    front, right, back, _ = faces(width, depth, nave)
    masonry(right, depth, eaves, random, peak=ridge)
    for side in (front, back):
        masonry(side, width, eaves, random)
        for x in (-1.1, 0, 1.1):
            _stained_glass(side, x, 0.55, random)
        for x in (-1.68, -0.55, 0.55, 1.68):
            outline = [(0.0, 0.0), (0.26, 0.0), (0.26, 0.9), (0.0, 1.5)]
            prism((x, 0, 0), outline, 0.2, material(STONE[2], STONE[1]), bevel=0.03, turn=(0, 0, -90), parent=side)
    box((0, 0, 2.05), (1.5, 1.5, 4.1), mortar, parent=tower)
    for face in faces(1.5, 1.5, tower)[:3]:
        masonry(face, 1.5, 4.1, random)
        prism((0, -0.04, 3.1), arch(0.76, 0.9), 0.1, material("#e0d4b8"), parent=face)
        prism((0, -0.05, 3.14), arch(0.58, 0.78), 0.1, material("#2a2432"), parent=face)
        brass = material("#e8b440", roughness=0.35)
        cone((0, -0.08, 3.42), 0.2, 0.3, brass, top=0.1, parent=face)
        sphere((0, -0.08, 3.57), 0.105, brass, parent=face)
    for level in (1.75, 2.95, 4.1):
        box((0, 0, level), (1.72, 1.72, 0.11), material("#d8ccb0"), bevel=0.035, parent=tower)
    entrance = faces(1.56, 1.56, tower)[1]
    door(entrance, 0, "#9c3a2c", 0.8, 1.4)
    cylinder((0, -0.03, 2.35), 0.36, 0.08, material("#e0d4b8"), turn=(90, 0, 0), parent=entrance)
    cylinder((0, -0.05, 2.35), 0.27, 0.08, material(LAMPLIGHT, glow=0.7), turn=(90, 0, 0), parent=entrance)
    for angle in (0, 60, 120):
        box((0, -0.09, 2.35), (0.56, 0.03 + angle / 9000, 0.035), mortar, turn=(0, angle, 0), parent=entrance)
    spire(4.15, 0.95, 1.7, GREEN_ROOF, random, tower)
    gold = material("#f4c448", roughness=0.3)
    box((0, 0, 6.15), (0.07, 0.07, 0.6), gold, parent=tower)
    box((0, 0, 6.25), (0.06, 0.36, 0.07), gold, parent=tower)


def _dormer(at: tuple[float, float, float], shingles: Sequence[str], plaster: str, random: Random) -> None:
    handle = group(at, turn=(0, 0, 90))
    shell(0.9, 0.62, 0.55, 0.82, material(plaster), handle)
    roof(0.75, 0.5, 0.6, 0.82, shingles, random, handle)
    window(faces(0.9, 0.62, handle)[3], 0, 0.36)


def spire(base: float, radius: float, height: float, colors: Sequence[str], random: Random, parent: Any = None) -> None:
    cone((0, 0, base + height / 2), radius - 0.02, height, material(colors[0]), parent=parent)
    rows = round(height / 0.15)
    with Heap(parent, roughness=0.6) as heap:
        for row in range(rows):
            reach = radius * (1 - row / rows)
            count = round(reach * 27) + 2
            for index in range(count):
                angle = (index + row / 2) * 360 / count
                at = around(angle, reach, base + 0.04 + height * row / rows)
                color = blend(colors, random.betavariate(2, 2))
                heap.brick(at, (0.28, 0.21, 0.045), color, (0, 8 + 24 * height / radius, angle), 0.02)
        heap.ball((0, 0, base + height + 0.05), 0.1, "#f4c448")


def _stained_glass(face: Any, x: float, sill: float, random: Random) -> None:
    prism((x, -0.04, sill), arch(0.58, 1.05), 0.1, material("#e0d4b8"), parent=face)
    prism((x, -0.05, sill + 0.07), arch(0.42, 0.9), 0.1, material("#342c44"), parent=face)
    for pane in range(8):
        glass = material(random.choice((LAMPLIGHT, LAMPLIGHT, "#f07050", "#58b0e8")), glow=0.6)
        at = (x + (pane % 2 - 0.5) * 0.18, -0.1, sill + 0.19 + pane // 2 * 0.195)
        box(at, (0.155, 0.02, 0.17), glass, bevel=0, parent=face)
