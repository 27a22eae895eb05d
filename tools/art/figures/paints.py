"""Paints for things that must stand out from the scenery."""

from typing import Any

from tools.art.shapes import material

INK = "#1d1426"


def paint(color: str, mottle: str | None = None, *, roughness: float = 0.55, glow: float = 0.1) -> Any:
    """Toy plastic. It glows a little, so that a figure keeps its colours with its back to the sun."""
    plastic = material(color, mottle, scale=9, roughness=roughness, glow=glow)
    # Otherwise Cycles treats every face as a lamp, which is slow and noisy.
    plastic.cycles.emission_sampling = "NONE"
    return plastic


def shiny(color: str, glow: float = 0.2) -> Any:
    plastic = paint(color, roughness=0.28, glow=glow)
    plastic.node_tree.nodes["Principled BSDF"].inputs["Specular IOR Level"].default_value = 0.6
    return plastic


def luminous(color: str, strength: float = 1.0) -> Any:
    """Exactly this colour, whatever the light."""
    light = paint(color, glow=strength)
    surface = light.node_tree.nodes["Principled BSDF"].inputs
    surface["Base Color"].default_value = (0, 0, 0, 1)
    surface["Specular IOR Level"].default_value = 0
    return light
