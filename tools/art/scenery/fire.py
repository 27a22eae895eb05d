"""Flames. A model only marks where they burn; they are painted on its photograph, so every frame shares one render."""

import math
from typing import Any

import bpy
import numpy as np
from PIL import Image, ImageDraw

from tools.art import stage
from tools.art.scenery.heap import Floats, plus
from tools.art.shapes import Triple, group, linear

# From a flame's rim to its core.
HUES = {
    "fire": ("#f4581c", "#ffa828", "#fff4b0"),
    "ghost": ("#3070f0", "#58d0fc", "#e8fcff"),
    "witch": ("#38a830", "#98e848", "#f0ffc0"),
}
# A lower flame is a candle's, with one tongue and no sparks.
BLAZE = 0.25
FINE = 4


def flame(at: Triple, height: float, hue: str = "fire", parent: Any = None) -> None:
    marker = group(at, parent=parent)
    marker["flame"], marker["hue"] = height, hue
    if height >= BLAZE:
        lamp = stage.link("glow", bpy.data.lights.new("glow", "POINT"))
        lamp.data.color, lamp.data.energy, lamp.data.shadow_soft_size = linear(HUES[hue][1])[:3], 9 * height, 0.1
        lamp.data.use_shadow = False
        lamp.parent, lamp.location = parent, plus(at, (0, 0, height * 0.5))


def tips() -> Floats:
    """The highest points that the scene's flames and their sparks reach."""
    return np.array([plus(mark.matrix_world.translation, (0, 0, mark["flame"] * 1.5)) for mark in _marks()]).reshape(
        -1, 3
    )


def kindle(photo: Image.Image, origin: tuple[int, int], phase: float) -> Image.Image:
    """The photograph with the scene's flames on it, at a phase from 0 to 1."""
    marks = _marks()
    if not marks:
        return photo
    layer = Image.new("RGBA", (photo.width * FINE, photo.height * FINE))
    pen = ImageDraw.Draw(layer)
    for index, mark in enumerate(marks):
        x, y, z = mark.matrix_world.translation
        right = origin[0] + (x + y) * stage.CELL_WIDTH / 2
        down = origin[1] + (x - y) * stage.CELL_HEIGHT / 2 - z * stage.PIXELS_PER_UNIT_UP
        _paint(pen, (right * FINE, down * FINE), mark["flame"], HUES[mark["hue"]], phase + index * 0.37)
    return Image.alpha_composite(photo, layer.reduce(FINE))


def _marks() -> list[Any]:
    return sorted((thing for thing in bpy.context.scene.objects if "flame" in thing), key=lambda thing: thing.name)


def _paint(
    pen: ImageDraw.ImageDraw, foot: tuple[float, float], height: float, colors: tuple[str, ...], phase: float
) -> None:
    size = height * stage.PIXELS_PER_UNIT_UP * FINE
    tongues = ((-0.2, 0.62, 0.3), (0.2, 0.7, 0.65), (0, 1, 0)) if height >= BLAZE else ((0, 1, 0),)
    for color, scale in zip(colors, (1, 0.76, 0.48), strict=True):
        for aside, share, lag in tongues:
            pen.polygon(_tongue(foot[0] + aside * size * scale, foot[1], size * share * scale, phase + lag), color)
    for spark in range(3 if height >= BLAZE else 0):
        age = (phase + spark / 3) % 1
        x, y = foot[0] + size * 0.25 * math.sin(spark * 2.2 + age * 4), foot[1] - size * (0.75 + 0.7 * age)
        pen.circle((x, y), FINE * (2 - 1.3 * age), colors[1])


def _tongue(x: float, y: float, height: float, phase: float) -> list[tuple[float, float]]:
    """A drop with a wave that travels up it."""
    up = np.linspace(0, 1, 20) ** 1.5
    height *= 1 + 0.12 * math.sin(math.tau * phase)
    half = 0.74 * height * np.sqrt(up) * (1 - up) ** 1.15
    middle = x + 0.13 * height * up * np.sin(5 * up - math.tau * phase)
    levels = y - height * (up - 0.08)
    return [*zip(middle - half, levels, strict=True), *zip((middle + half)[::-1], levels[::-1], strict=True)]
