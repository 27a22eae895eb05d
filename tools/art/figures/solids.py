"""Solids and outlines that figures and tokens need beyond `shapes`. Outlines are (x, z) points."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import bpy

from tools.art.figures.paints import luminous
from tools.art.shapes import Triple, linear, sphere
from tools.art.stage import link

Outline = list[tuple[float, float]]


def circle(radius: float, corners: int = 28) -> Outline:
    """A regular polygon with a corner at the top."""
    angles = (math.tau * index / corners for index in range(corners))
    return [(radius * math.sin(angle), radius * math.cos(angle)) for angle in angles]


def star_outline(radius: float, points: int = 5, waist: float = 0.52) -> Outline:
    corners = enumerate(circle(radius, 2 * points))
    return [(x * waist, z * waist) if index % 2 else (x, z) for index, (x, z) in corners]


def upright(outline: Outline, y: float = 0.0, z: float = 0.0) -> list[Triple]:
    return [(across, y, z + up) for across, up in outline]


def tube(points: Sequence[Triple], radius: float, paint: Any, *, closed: bool = False, parent: Any = None) -> None:
    """A bent wire with round ends."""
    curve = bpy.data.curves.new("tube", "CURVE")
    curve.dimensions, curve.bevel_depth = "3D", radius
    line = curve.splines.new("POLY")
    line.use_cyclic_u = closed
    line.points.add(len(points) - 1)
    for point, place in zip(line.points, points, strict=True):
        point.co = (*place, 1)
    curve.materials.append(paint)
    link("tube", curve).parent = parent
    if not closed:
        for end in (points[0], points[-1]):
            sphere(end, radius, paint, parent=parent)


def strokes(points: Sequence[Triple], radius: float, paint: Any, parent: Any) -> None:
    """Straight lines from point to point. One tube would pinch at sharp corners."""
    for index in range(1, len(points)):
        tube(points[index - 1 : index + 1], radius, paint, parent=parent)


def cushion(outline: Outline, depth: float, paint: Any, parent: Any) -> Any:
    """An outline blown up like a balloon. All of it must be in sight of (0, 0)."""
    slices = [math.pi * index / 16 for index in range(17)]
    rings = [[(x * math.sin(at), -depth / 2 * math.cos(at), z * math.sin(at)) for x, z in outline] for at in slices]
    return _skin(rings, paint, parent)


def screen(outline: Outline, shade: Callable[[float, float], float], colors: Sequence[str], parent: Any) -> Any:
    """A glowing sheet. `shade(x, z)`, from 0 to 1, picks along `colors`."""
    rings = [[(x * ring / 40, 0.0, z * ring / 40) for x, z in outline] for ring in range(41)]
    light = luminous("#ffffff")
    nodes = light.node_tree.nodes
    source = nodes.new("ShaderNodeVertexColor")
    light.node_tree.links.new(source.outputs["Color"], nodes["Principled BSDF"].inputs["Emission Color"])
    sheet = _skin(rings, light, parent)
    stops = [linear(color) for color in colors]
    layer = sheet.data.color_attributes.new("glow", "FLOAT_COLOR", "POINT")
    source.layer_name = layer.name
    for vertex, spot in zip(sheet.data.vertices, layer.data, strict=True):
        stop, past = divmod(min(max(shade(vertex.co.x, vertex.co.z), 0), 0.999) * (len(stops) - 1), 1)
        spot.color = [low + (high - low) * past for low, high in zip(*stops[int(stop) : int(stop) + 2], strict=True)]
    return sheet


def _skin(rings: Sequence[Sequence[Triple]], paint: Any, parent: Any) -> Any:
    size = len(rings[0])
    faces = [
        (start + index, start + (index + 1) % size, start + size + (index + 1) % size, start + size + index)
        for start in range(0, (len(rings) - 1) * size, size)
        for index in range(size)
    ]
    mesh = bpy.data.meshes.new("skin")
    mesh.from_pydata([point for ring in rings for point in ring], [], faces)
    mesh.materials.append(paint)
    mesh.shade_smooth()
    mesh.set_sharp_from_angle(angle=math.radians(45))
    solid = link("skin", mesh)
    solid.parent = parent
    return solid
