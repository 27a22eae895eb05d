"""The HUD's icons: tokens and signs, seen from the front."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from PIL import Image, ImageOps

from tools.art import stage
from tools.art.figures import hero, tokens
from tools.art.figures.finish import outlined
from tools.art.figures.paints import shiny
from tools.art.figures.pose import Pose
from tools.art.figures.rig import Rig
from tools.art.figures.solids import strokes, tube
from tools.art.shapes import ZERO, cylinder, group, prism, rod, sphere

SIZE = 96
OUTLINE_WIDTH = 3
# Rendered larger and scaled down, so that each icon can be made to fill its square.
ZOOM, RENDER_SIZE = 2.0, 272


def bake_icons() -> None:
    models: dict[str, Callable[[Any], None]] = {
        "heart": tokens.heart,
        "heart_empty": partial(tokens.heart, color=tokens.EMPTY),
        "coin": tokens.coin,
        "decoy": tokens.alarm_clock,
        **{f"key_{color}": partial(_slanted_key, color=color) for color in tokens.KEY_COLORS},
        "star": tokens.star,
        "star_empty": partial(tokens.star, color=tokens.EMPTY),
        "bolt": _bolt,
        "clock": _stopwatch,
        "alert": _alert,
        "question": _question,
        "sleep": _sleep,
        "app": _portrait,
    }
    folder = stage.RESOURCES / "icons"
    folder.mkdir(exist_ok=True)
    for name, model in models.items():
        _photograph(model).save(folder / f"{name}.png", optimize=True)


def _photograph(model: Callable[[Any], None]) -> Image.Image:
    stage.reset()
    pitch, _, yaw = (math.degrees(angle) for angle in stage.CAMERA_TURN)
    easel = group(turn=(pitch - 90, 0, yaw))
    easel.scale = (ZOOM,) * 3
    model(easel)
    picture = stage.render(RENDER_SIZE, RENDER_SIZE, (RENDER_SIZE / 2, RENDER_SIZE / 2), samples=24)
    margin = OUTLINE_WIDTH + 1
    fitted = ImageOps.pad(picture.crop(picture.getbbox()), (SIZE - 2 * margin,) * 2, Image.Resampling.LANCZOS)
    return outlined(ImageOps.expand(fitted, margin), OUTLINE_WIDTH, opacity=1.0)


def _slanted_key(parent: Any, color: str) -> None:
    tokens.key(group(turn=(0, -28, 0), parent=parent), color)


def _bolt(parent: Any) -> None:
    outline = [(-0.1, 0.52), (0.28, 0.52), (0.1, 0.14), (0.36, 0.14), (-0.2, -0.58), (-0.06, -0.1), (-0.33, -0.1)]
    prism(ZERO, outline, 0.2, shiny("#ffe03a", 0.25), bevel=0.05, turn=(0, 0, -12), parent=parent)


def _stopwatch(parent: Any) -> None:
    steel = shiny("#c8d4e4")
    tokens.dial(parent, "#2f96ff")
    rod((0, 0, 0.35), (0, 0, 0.48), 0.045, steel, parent=parent)
    cylinder((0, 0, 0.5), 0.115, 0.09, steel, bevel=0.03, parent=parent)
    strokes([(0.26, 0, 0.26), (0.32, 0, 0.32)], 0.052, steel, parent)


def _alert(parent: Any) -> None:
    red = shiny("#ff3b2e", 0.35)
    sphere((0, 0, 0.36), 0.17, red, parent=parent)
    rod((0, 0, 0.34), (0, 0, -0.06), 0.169, red, top=0.1, parent=parent)
    sphere((0, 0, -0.05), 0.101, red, parent=parent)
    sphere((0, 0, -0.38), 0.14, red, parent=parent)


def _question(parent: Any) -> None:
    yellow = shiny("#ffcf2a", 0.35)
    angles = (math.radians(angle) for angle in range(170, -61, -10))
    hook = [(0.21 * math.cos(angle), 0.0, 0.25 + 0.19 * math.sin(angle)) for angle in angles]
    tube([*hook, (0.05, 0, 0.05), (0.012, 0, 0), (0, 0, -0.07)], 0.105, yellow, parent=parent)
    sphere((0, 0, -0.38), 0.13, yellow, parent=parent)


def _sleep(parent: Any) -> None:
    pale = shiny("#bfe4ff", 0.3)
    for x, z, size in ((-0.2, -0.12, 0.22), (0.33, 0.24, 0.13)):
        corners = [
            (x + right * size * 0.9, 0.0, z + up * size * 1.1) for right, up in ((-1, 1), (1, 1), (-1, -1), (1, -1))
        ]
        strokes(corners, 0.03 + size * 0.22, pale, parent)


def _portrait(parent: Any) -> None:
    rig = Rig(hero.BUILD)
    hero.dress_head(rig)
    rig.strike(Pose(gape=0.3))
    rig.head.parent = parent
    rig.head.location, rig.head.rotation_euler, rig.head.scale = ZERO, (0.08, 0.12, math.radians(-102)), (1.7,) * 3
