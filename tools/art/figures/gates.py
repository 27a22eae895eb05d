"""Things that stand on a cell. All but doors are modelled facing -Y, under a parent that turns them to the camera."""

import math
from typing import Any

from tools.art.figures import tokens
from tools.art.figures.paints import INK, luminous, paint, shiny
from tools.art.figures.pose import wave
from tools.art.figures.solids import circle, screen, star_outline, strokes, tube, upright
from tools.art.shapes import ZERO, Triple, box, cone, cylinder, group, material, prism, sphere

IRON = "#3a3c48"
VORTEX = ("#24106e", "#5a2ee0", "#2f9cff", "#7cf4ff", "#ffffff")
DAYLIGHT = ("#f0700a", "#ffa81c", "#ffe060", "#ffffff")
NIGHT = ("#120e1e", "#2c2640")


def portal(parent: Any, phase: float) -> None:
    """A ring of stones round a whirl of light, on a round step that invites from every side."""
    rune = luminous("#8cf6ff")
    stones = [material(color, "#77768c", bump=0.3) for color in ("#a9a6b8", "#918fa6")]
    cylinder((0, 0, 0.025), 0.54, 0.05, stones[1], sides=12, bevel=0.02, parent=parent)
    tube([(x, y, 0.05) for x, y in circle(0.44)], 0.016, rune, closed=True, parent=parent)

    ring = group((0, 0.04, 0.76), parent=parent)
    ring.scale.z = 1.36
    for index in range(-5, 6):
        spoke = group(turn=(0, index * 29, 0), parent=ring)
        height = 0.25 if index == 0 else 0.17 + 0.025 * (index % 2)
        box((0, 0, 0.53), (0.27, height + 0.05, height), stones[index % 2], bevel=0.04, parent=spoke)
        if index % 2 == 0:
            prism((0, 0, 0.54), circle(0.052, 4), height + 0.07, rune, bevel=0, parent=spoke)

    def whirl(x: float, z: float) -> float:
        out = math.hypot(x, z) / 0.52
        arms = 0.5 + 0.5 * wave(3 * math.atan2(z, x) / math.tau + 2.1 * out**0.7 + phase)
        return 0.08 + 0.62 * arms**2 + 0.95 * math.exp(-((out / 0.3) ** 2))

    screen(circle(0.52, 96), whirl, VORTEX, ring)
    _sparkles(parent, phase, "#c8fbff", 1.3)


def exit_gate(parent: Any, phase: float, *, opened: bool) -> None:
    """A golden arch full of daylight, or the same one dull, barred and chained."""
    gold = shiny("#eda010", 0.08) if opened else paint("#7d6c48", glow=0.03)
    marble = material("#e4dccf" if opened else "#85828e")
    cylinder((0, 0, 0.025), 0.62, 0.05, marble, sides=28, bevel=0.02, parent=parent)
    cylinder((0, 0, 0.06), 0.46, 0.04, gold, sides=28, parent=parent)
    for side in (1, -1):
        box((side * 0.49, 0, 0.15), (0.25, 0.25, 0.2), gold, bevel=0.03, parent=parent)
        cylinder((side * 0.49, 0, 0.65), 0.088, 0.9, marble, parent=parent)
        box((side * 0.49, 0, 1.1), (0.25, 0.25, 0.11), gold, bevel=0.03, parent=parent)
    arch = group((0, 0, 1.14), parent=parent)
    bow = [(0.49 * math.cos(math.pi * index / 16), 0.49 * math.sin(math.pi * index / 16)) for index in range(17)]
    tube(upright(bow), 0.092, gold, parent=arch)
    for angle in (-56, -32, 32, 56):
        cone((0, 0, 0.64), 0.07, 0.2, gold, parent=group(turn=(0, angle, 0), parent=arch))
    crest = group((0, -0.06, 1.88 + 0.025 * wave(phase)), turn=(-20, 0, 0), parent=parent)
    crest.scale = (0.56,) * 3
    tokens.star(crest, "#ffc41e" if opened else "#7d6c48")

    def rays(x: float, z: float) -> float:
        return 1.1 - 1.5 * math.hypot(x, z * 0.62) + 0.2 * wave(9 * math.atan2(z, x) / math.tau + phase)

    # Each ray from the middle of the doorway, out to a post, the floor or the arch's curve.
    edge = [(x * reach, z * reach) for x, z in circle(1, 144) for reach in [_doorway_reach(x, z)]]
    screen(edge, rays, DAYLIGHT if opened else NIGHT, group((0, 0.03, 0.84), parent=parent))
    if opened:
        _sparkles(parent, phase, "#ffffff", 1.9)
    else:
        _chain_shut(parent)


def _doorway_reach(x: float, z: float) -> float:
    flat = min(0.47 / max(abs(x), 1e-6), 0.78 / max(-z, 1e-6))
    return flat if z * flat < 0.3 else 0.3 * z + math.sqrt(max(0.47**2 - (0.3 * x) ** 2, 0))


def _chain_shut(parent: Any) -> None:
    iron, steel = paint("#565a70"), shiny("#b4bccc", 0.1)
    for x in (-0.28, -0.095, 0.095, 0.28):
        strokes([(x, -0.02, 0.08), (x, -0.02, 1.58 - abs(x) * 0.3)], 0.025, iron, parent)
    oval = [(x * 1.6, 0.0, z) for x, z in circle(0.046, 12)]
    for slope in (34, -34):
        chain = group((0, -0.15, 0.72), turn=(0, slope, 0), parent=parent)
        for index in range(-5, 6):
            link = group((index * 0.115, 0, 0), turn=(index % 2 * 90 - 20, 0, 0), parent=chain)
            tube(oval, 0.019, steel, closed=True, parent=link)
    tube(upright(circle(0.085), -0.24, 0.8), 0.028, steel, closed=True, parent=parent)
    box((0, -0.24, 0.66), (0.29, 0.1, 0.26), shiny(tokens.GOLD), bevel=0.04, parent=parent)
    _keyhole((0, -0.285, 0.68), parent)


def _keyhole(at: Triple, parent: Any) -> None:
    dark = luminous(INK)
    sphere(at, (0.048, 0.02, 0.048), dark, parent=parent)
    prism(at, [(0, 0.03), (0.036, -0.1), (-0.036, -0.1)], 0.03, dark, bevel=0, parent=parent)


def _sparkles(parent: Any, phase: float, color: str, height: float) -> None:
    light = luminous(color)
    for index, x in enumerate((-0.56, 0.3, -0.25, 0.57, 0.05, -0.42, 0.45)):
        age = (phase + index * 0.43) % 1
        size = 0.085 * math.sin(math.pi * age) + 0.002
        z = 0.2 + height * (index * 0.37 % 1 * 0.7 + age * 0.3)
        prism((x, -0.3, z), star_outline(size, 4, 0.33), 0.01, light, bevel=0, parent=parent).visible_shadow = False


def door(parent: Any, color: str, *, opened: bool) -> None:
    """Two leaves between two posts, in a wall that runs along X. They open away from the camera, towards +Y."""
    timber, iron = material("#6e452a", "#54331f", stretch=(1, 1, 5)), paint(IRON)
    planks = [material(shade, "#a06c3a", stretch=(1, 1, 8), scale=12) for shade in ("#d09a54", "#bc8446")]
    trim = iron if color == "none" else shiny(tokens.KEY_COLORS[color])
    for side in (1, -1):
        box((side * 0.44, 0, 0.46), (0.15, 0.24, 0.92), timber, bevel=0.03, parent=parent)
        box((side * 0.44, 0, 0.92), (0.19, 0.28, 0.06), trim, parent=parent)
        if color == "none":
            sphere((side * 0.44, 0, 0.99), 0.065, iron, parent=parent)
        else:
            prism((side * 0.44, 0, 1.05), tokens.emblem(color, 0.09), 0.09, trim, bevel=0.02, parent=parent)
        leaf = group((side * 0.37, 0.04 * opened, 0), turn=(0, 0, -side * 96 * opened), parent=parent)
        for index in range(3):
            height = 0.72 + 0.11 * math.sin(index * 0.7)
            at = (-side * (0.062 + index * 0.123), 0, 0.04 + height / 2)
            box(at, (0.118, 0.07, height), planks[index % 2], parent=leaf)
        for z in (0.19, 0.64):
            box((-side * 0.18, 0, z), (0.36, 0.1, 0.075), trim, parent=leaf)
        if color == "none":
            tube([(x - side * 0.28, -0.055, z + 0.42) for x, z in circle(0.05)], 0.016, iron, closed=True, parent=leaf)
    if color != "none" and not opened:
        lock = group((0, -0.07, 0.43), parent=parent)
        prism(ZERO, tokens.emblem(color, 0.235), 0.05, paint(INK), parent=lock)
        prism((0, -0.03, 0), tokens.emblem(color, 0.185), 0.07, shiny(tokens.KEY_COLORS[color], 0.45), parent=lock)
        _keyhole((0, -0.06, 0.02), lock)


def signpost(parent: Any) -> None:
    timber, ink = material("#6e452a", "#54331f", stretch=(1, 1, 5)), paint("#5a3620")
    board = material("#f0c882", "#d8a860", stretch=(8, 1, 1), scale=12)
    box((0, 0.06, 0.47), (0.11, 0.1, 0.94), timber, parent=parent)
    face = group((0, -0.03, 0.66), turn=(-8, -4, 0), parent=parent)
    for row, length in enumerate((0.42, 0.5, 0.3)):
        z = 0.145 * (1 - row)
        box((0.015 * (row % 2), 0, z), (0.72, 0.06, 0.145), board, parent=face)
        box((length / 2 - 0.25, -0.03, z), (length, 0.012, 0.035), ink, parent=face)


def lamp(parent: Any) -> None:
    iron = paint(IRON)
    cylinder((0, 0, 0.025), 0.12, 0.05, iron, sides=6, parent=parent)
    cylinder((0, 0, 0.16), 0.09, 0.24, luminous("#ffe08a"), sides=6, parent=parent)
    cone((0, 0, 0.33), 0.13, 0.11, iron, top=0.03, sides=6, parent=parent)
    tube(upright(circle(0.04), z=0.42), 0.012, iron, closed=True, parent=parent)
