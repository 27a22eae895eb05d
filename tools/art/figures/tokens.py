"""Small things that are both picked up and shown on the HUD. Each is about a unit tall, centred, and faces -Y."""

import math
from typing import Any

from tools.art.figures.paints import INK, luminous, paint, shiny
from tools.art.figures.solids import Outline, circle, cushion, star_outline, strokes, tube, upright
from tools.art.shapes import ZERO, box, cylinder, group, prism, rod, sphere

GOLD, EMPTY = "#ffb818", "#4a445c"
FACING = (90.0, 0.0, 0.0)
# Each key has its own shape too, for players who cannot tell the colours apart.
KEY_COLORS = {"red": "#f5352c", "blue": "#2f96ff", "gold": GOLD}
KEY_CORNERS = {"red": 3, "blue": 4, "gold": 28}


def emblem(color: str, radius: float) -> Outline:
    """A triangle, a diamond or a disc, which look equally large."""
    corners = KEY_CORNERS[color]
    # Upright, the triangle would make its key an arrow and its lock a warning sign.
    return [(x, -z) for x, z in circle(radius * (1 + 2.8 / corners**2), corners)]


def heart(parent: Any, color: str = "#ff2e4d") -> None:
    outline = []
    for index in range(64):
        angle = math.tau * index / 64
        height = sum(size * math.cos(beat * angle) for beat, size in enumerate((13, -4.2, -1.6, -0.3), 1))
        outline.append((0.42 * math.sin(angle) ** 3 + 0.12 * math.sin(angle), (height + 2) / 29))
    cushion(outline, 0.46, shiny(color), parent)
    if color != EMPTY:
        sphere((-0.27, -0.16, 0.24), (0.085, 0.03, 0.05), luminous("#ffe4e8"), turn=(-20, -38, -20), parent=parent)


def coin(parent: Any) -> None:
    bright = shiny("#ffcc2a", 0.22)
    cylinder(ZERO, 0.46, 0.11, shiny("#e8900a", 0.2), sides=32, turn=FACING, parent=parent)
    for y in (-0.035, 0.035):
        tube(upright(circle(0.445), y), 0.06, bright, closed=True, parent=parent)
    prism(ZERO, star_outline(0.29), 0.2, bright, bevel=0.02, parent=parent)


def key(parent: Any, color: str) -> None:
    metal = shiny(KEY_COLORS[color], 0.15)
    bow = upright(emblem(color, 0.2), z=0.25)
    if len(bow) > 4:
        tube(bow, 0.066, metal, closed=True, parent=parent)
    else:
        strokes([*bow, bow[0]], 0.066, metal, parent)
    strokes([(0, 0, min(z for _, _, z in bow)), (0, 0, -0.47)], 0.062, metal, parent)
    strokes([(-0.08, 0, -0.07), (0.08, 0, -0.07)], 0.045, metal, parent)
    for z, length in ((-0.43, 0.24), (-0.26, 0.19)):
        box((length / 2, 0, z), (length, 0.1, 0.105), metal, parent=parent)


def dial(parent: Any, color: str) -> None:
    ink = paint(INK)
    cylinder(ZERO, 0.37, 0.26, shiny(color), sides=32, bevel=0.05, turn=FACING, parent=parent)
    cylinder((0, -0.125, 0), 0.33, 0.03, paint("#fffaea", glow=0.3), sides=32, turn=FACING, parent=parent)
    tube(upright(circle(0.345), -0.13), 0.048, shiny(color), closed=True, parent=parent)
    strokes([(0, -0.15, 0.19), (0, -0.15, 0), (0.13, -0.15, -0.07)], 0.028, ink, parent)
    for mark in upright(circle(0.255, 4), -0.14):
        sphere(mark, 0.022, ink, parent=parent)


def alarm_clock(parent: Any) -> None:
    brass = shiny(GOLD, 0.25)
    dial(parent, "#f0453a")
    for side in (1, -1):
        bell = group(turn=(0, side * 36, 0), parent=parent)
        sphere((0, 0, 0.45), (0.17, 0.17, 0.115), brass, parent=bell)
        sphere((0, 0, 0.58), 0.04, brass, parent=bell)
        strokes([(side * 0.2, 0, -0.28), (side * 0.29, -0.03, -0.44)], 0.05, brass, parent)
        sphere((0.53, 0.05, side * 0.075 - 0.03), (0.06, 0.03, 0.08), brass, parent=parent)
    rod((0.3, 0.05, -0.03), (0.52, 0.05, -0.03), 0.03, brass, parent=parent)
    strokes([(0, 0, 0.35), (0, 0, 0.5)], 0.03, brass, parent)


def star(parent: Any, color: str = GOLD) -> None:
    cushion(star_outline(0.52), 0.36, shiny(color, 0.15), parent)
