"""The title. Letters are fat strokes, held as distance fields and lit as bevelled solids."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from PIL import Image

from tools.art.scenery.heap import Floats, around, curve
from tools.art.scenery.terrain import over, ramp
from tools.art.scenery.tileset import save_picture
from tools.art.stage import RESOURCES

WIDTH, HEIGHT = 1000, 520
THICKNESS = 20
OUTLINE = 13
TOWARDS_LIGHT = np.array([-0.42, -0.62, 0.66])

Point = tuple[float, float]
Stroke = Sequence[Point]

_Y, _X = np.mgrid[:HEIGHT, :WIDTH].astype(float)


def _bend(*points: Point) -> list[Point]:
    return [(x, y) for x, y in curve(*points, steps=28)]


# The middles of each letter's strokes, from -1 to 1 both ways, with y down.
LETTERS: dict[str, Sequence[Stroke]] = {
    "I": ([(0, -1), (0, 1)], [(-0.6, -1), (0.6, -1)], [(-0.6, 1), (0.6, 1)]),
    "S": (
        _bend((0.8, -0.85), (-1.1, -1.4), (-1.45, -0.25), (0, 0)),
        _bend((0, 0), (1.45, 0.25), (1.1, 1.4), (-0.85, 0.85)),
    ),
    "O": ([(x * 1.3, y * 1.02) for x, y, _ in (around(angle, 1) for angle in range(0, 361, 4))],),
    "R": ([(-1, 1), (-1, -1)], _bend((-1, -1), (1.5, -1.25), (1.5, 0.4), (-1, 0.2)), [(0.1, 0.2), (0.95, 1)]),
    "U": ([(-1, -1), *_bend((-1, 0.2), (-1, 1.3), (1, 1.3), (1, 0.2)), (1, -1)],),
    "N": ([(-1, 1), (-1, -1), (1, 1), (1, -1)],),
    "E": ([(0.8, -1), (-0.9, -1), (-0.9, 1), (0.8, 1)], [(-0.9, 0), (0.45, 0)]),
}


def bake() -> None:
    top = [
        _letter(letter, (x, y), (58, 76), 31, tilt, 0)
        for letter, x, y, tilt in (("I", 308, 138, -5), ("S", 468, 130, 3), ("O", 668, 136, 0))
    ]
    bottom = [
        _letter(letter, (114 + index * 154, 372 + 7 * (-1) ** index), (45, 68), 25.5, 2 * (-1) ** index, 0.14)
        for index, letter in enumerate("RUNNER")
    ]
    bite = np.min([_disc(x, y, 16) for x, y in ((917, 277), (930, 295), (950, 306))], axis=0)
    bottom[-1] = np.maximum(bottom[-1], -bite)
    letters = np.min(top + bottom, axis=0)
    slime = _slime(np.min(top, axis=0))
    block = np.min([np.roll(letters, (step, step // 3), (0, 1)) for step in range(THICKNESS + 1)], axis=0)

    # A plate behind the letters closes the chinks between them.
    plate = np.minimum(_line((400, 150), (670, 150)) - 90, _line((140, 375), (880, 375)) - 75)
    plate = np.minimum(plate, _line((330, 270), (690, 270)) - 40)
    picture = _coat("#2c1830", np.minimum(block - OUTLINE, plate))
    picture = over(picture, _solid(_disc(668, 138, 58), 58, _color("#fffaf0")))
    for color, x, y, radius in (("#d02c38", 660, 150, 27), ("#2c1830", 659, 151, 14), ("#ffffff", 649, 139, 7)):
        picture = over(picture, _coat(color, _disc(x, y, radius)))
    picture = over(picture, _solid(block, 9, _color("#b85818")))
    for line, first, last in ((top, 50, 240), (bottom, 300, 460)):
        down = ramp(_Y, first, last)[..., None]
        picture = over(
            picture, _solid(np.min(line, axis=0), 15, _color("#ffe460") * (1 - down) + _color("#fca01c") * down)
        )
    picture = over(picture, _coat("#2c4818", slime - 3.5))
    picture = over(picture, _solid(slime, 11, _color("#88d034")))
    save_picture(Image.fromarray(np.round(picture.clip(0, 1) * 255).astype(np.uint8)), RESOURCES / "icons" / "logo.png")


def _letter(letter: str, centre: Point, half: Point, girth: float, tilt: float, slant: float) -> Floats:
    cos, sin, _ = around(tilt, 1)
    strokes = []
    for stroke in LETTERS[letter]:
        points = ((x * half[0] - slant * y * half[1], y * half[1]) for x, y in stroke)
        strokes.append([(centre[0] + x * cos - y * sin, centre[1] + x * sin + y * cos) for x, y in points])
    return np.asarray(np.min([_line(*ends) for stroke in strokes for ends in pairwise(stroke)], axis=0) - girth)


def _slime(letters: Floats) -> Floats:
    """A cap on the letters, with drips that hang from it."""
    cap = np.maximum(letters - 4, _Y - 56 - 5 * np.sin(_X / 17))
    drips = ((262, 96), (302, 122), (338, 80), (428, 104), (476, 76), (512, 98), (612, 108), (660, 78), (716, 118))
    parts = [cap, *(_line((x, 58), (x, end)) - 6.5 - 3.5 * ramp(_Y, end - 22, end) for x, end in drips)]
    # A soft minimum flows the drips into the cap.
    return np.asarray(-5 * np.logaddexp.reduce(np.array(parts) / -5))


def _line(start: Point, end: Point) -> Floats:
    x, y, run, rise = _X - start[0], _Y - start[1], end[0] - start[0], end[1] - start[1]
    share = np.clip((x * run + y * rise) / (run * run + rise * rise), 0, 1)
    return np.asarray(np.hypot(x - share * run, y - share * rise))


def _disc(x: float, y: float, radius: float) -> Floats:
    return np.asarray(np.hypot(_X - x, _Y - y) - radius)


def _color(color: str) -> Floats:
    return np.full((HEIGHT, WIDTH, 3), [byte / 255 for byte in bytes.fromhex(color[1:])])


def _coat(color: str, distance: Floats) -> Floats:
    return np.dstack([_color(color), ramp(distance, 0.8, -0.8)])


def _solid(distance: Floats, bevel: float, color: Floats) -> Floats:
    """The shape with a round edge `bevel` pixels wide, under a light from the top left."""
    height = bevel * (1 - (1 - np.clip(-distance / bevel, 0, 1)) ** 2) * 0.6
    down, right = np.gradient(height)
    normal = np.dstack([-right, -down, np.ones_like(height)])
    lit = ((normal / np.linalg.norm(normal, axis=2, keepdims=True)) @ TOWARDS_LIGHT)[..., None]
    # Shade takes blue and green first, which keeps gold warm.
    shaded = color * (1 - ramp(lit, 0.7, -0.3) * (0.22, 0.45, 0.6))
    return np.dstack([shaded + (1 - shaded) * 0.75 * ramp(lit, 0.8, 1.0), ramp(distance, 0.8, -0.8)])
