"""What stands on the road and beside it. Each is loud in colour, because it is seen for about a second."""

from random import Random

from tools.art.figures.paints import paint, shiny
from tools.art.road.car import CHROME, GLASS, chassis
from tools.art.shapes import box, cone, cylinder, group, prism, sphere

ORANGE, WHITE, BLACK, YELLOW = "#ff6c14", "#fffaf0", "#2c2a32", "#ffc412"


def cones(random: Random) -> None:
    orange, white = paint(ORANGE), paint(WHITE)
    for x, y in ((-0.24, -0.12), (0.24, -0.16), (0.02, 0.2)):
        box((x, y, 0.025), (0.38, 0.38, 0.05), orange, turn=(0, 0, random.uniform(0, 40)))
        cone((x, y, 0.32), 0.16, 0.58, orange, top=0.035)
        cone((x, y, 0.36), 0.108, 0.14, white, top=0.078)


def barrier(_random: Random) -> None:
    red, white = paint("#e8342c"), paint(WHITE)
    for x in (-0.36, 0.36):
        box((x, 0, 0.33), (0.07, 0.07, 0.66), white)
        box((x, 0, 0.04), (0.12, 0.5, 0.08), paint(BLACK))
    for height in (0.28, 0.54):
        for stripe in range(5):
            box((stripe * 0.19 - 0.38, -0.05, height), (0.19, 0.05, 0.18), white if stripe % 2 else red, bevel=0.005)
    sphere((-0.36, 0, 0.73), 0.085, shiny("#ffb020", glow=1.0))


def drums(_random: Random, color: str) -> None:
    for x, y, height in ((-0.21, -0.1, 0.62), (0.22, 0.08, 0.62)):
        cylinder((x, y, height / 2), 0.22, height, shiny(color), bevel=0.03)
        cylinder((x, y, height / 2), 0.224, 0.16, paint(WHITE))
        cylinder((x, y, height), 0.18, 0.012, paint(color, "#5a4034"))
        cylinder((x + 0.08, y, height), 0.04, 0.05, paint(CHROME))


def tyres(random: Random) -> None:
    for x, y, count in ((-0.2, 0.1, 4), (0.21, -0.1, 3)):
        for layer in range(count):
            at = (x + random.uniform(-0.02, 0.02), y + random.uniform(-0.02, 0.02), 0.08 + layer * 0.155)
            cylinder(at, 0.25, 0.16, paint((YELLOW, BLACK)[(count - layer + 1) % 2]), bevel=0.06)
        cylinder((at[0], at[1], at[2] + 0.078), 0.125, 0.01, paint("#141018"))


def block(_random: Random) -> None:
    outline = [(-0.28, 0), (0.28, 0), (0.28, 0.12), (0.12, 0.28), (0.1, 0.58), (-0.1, 0.58), (-0.12, 0.28)]
    for stripe in range(5):
        color = paint(BLACK if stripe % 2 else YELLOW)
        prism((stripe * 0.18 - 0.36, 0, 0), [*outline, (-0.28, 0.12)], 0.185, color, turn=(0, 0, 90))


def wreck(_random: Random, color: str) -> None:
    body, root = paint(color, roughness=0.4), group(turn=(3, 2, 0))
    chassis(body, root, length=1.7)
    box((-0.12, 0, 0.6), (0.86, 0.68, 0.34), shiny(GLASS), bevel=0.12, parent=root)
    box((-0.12, 0, 0.76), (0.72, 0.66, 0.07), body, bevel=0.03, parent=root)
    box((-0.12, 0, 0.6), (0.07, 0.7, 0.3), body, parent=root)
    box((0.56, 0, 0.5), (0.42, 0.56, 0.04), paint(BLACK), parent=root)
    box((0.52, 0, 0.68), (0.5, 0.62, 0.035), body, turn=(6, -48, 0), parent=root)


def van(_random: Random) -> None:
    body, root = paint("#8c5cd0", roughness=0.4), group()
    chassis(body, root, length=1.8)
    box((0.42, 0, 0.62), (0.5, 0.7, 0.36), shiny(GLASS), bevel=0.1, parent=root)
    box((0.38, 0, 0.8), (0.44, 0.7, 0.06), body, parent=root)
    box((-0.33, 0, 0.68), (1.12, 0.8, 0.62), paint(WHITE), bevel=0.06, parent=root)
    box((-0.33, 0, 0.66), (1.13, 0.81, 0.14), body, parent=root)


def guard_rail(_random: Random) -> None:
    steel = paint("#c4ccd4", roughness=0.4)
    box((0, 0, 0.17), (0.08, 0.08, 0.34), paint("#7c848c"))
    for height in (0.22, 0.32):
        box((0, 0, height), (0.1, 1.02, 0.085), steel, bevel=0.03)
