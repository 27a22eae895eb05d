"""Toy-like solids and paints. Each solid is placed by its centre, turned in degrees, and returned as an object."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import bpy  # isort: skip (importing it is what makes bmesh and mathutils importable)
import bmesh
from mathutils import Matrix, Vector

from tools.art.stage import link

Triple = tuple[float, float, float]
ZERO: Triple = (0.0, 0.0, 0.0)


def linear(color: str) -> tuple[float, float, float, float]:
    """Blender's form of a colour written as "#rrggbb"."""
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in (byte / 255 for byte in bytes.fromhex(color.removeprefix("#")))
    )
    return (red, green, blue, 1.0)


def material(
    color: str,
    mottle: str | None = None,
    *,
    scale: float = 6.0,
    stretch: Triple = (1.0, 1.0, 1.0),
    roughness: float = 0.75,
    metallic: float = 0.0,
    glow: float = 0.0,
    bump: float = 0.0,
) -> Any:
    """A paint. Noise with `scale` blotches a unit blends it with `mottle`; `stretch` turns blotches into grain."""

    paint = bpy.data.materials.new("paint")
    paint.use_nodes = True
    nodes, links = paint.node_tree.nodes, paint.node_tree.links
    surface = nodes["Principled BSDF"].inputs
    surface["Base Color"].default_value = surface["Emission Color"].default_value = linear(color)
    surface["Roughness"].default_value = roughness
    surface["Metallic"].default_value = metallic
    surface["Specular IOR Level"].default_value = 0.25
    surface["Emission Strength"].default_value = glow
    if mottle is None and not bump:
        return paint

    # Object space, so that the pattern moves with an animated limb.
    place, mapping, noise = (nodes.new(f"ShaderNode{kind}") for kind in ("TexCoord", "Mapping", "TexNoise"))
    mapping.inputs["Scale"].default_value = tuple(1 / length for length in stretch)
    noise.inputs["Scale"].default_value = scale
    links.new(place.outputs["Object"], mapping.inputs["Vector"])
    links.new(mapping.outputs["Vector"], noise.inputs["Vector"])
    if mottle is not None:
        ramp = nodes.new("ShaderNodeValToRGB")
        for stop, position, shade in zip(ramp.color_ramp.elements, (0.38, 0.66), (color, mottle), strict=True):
            stop.position, stop.color = position, linear(shade)
        links.new(noise.outputs["Fac"], ramp.inputs["Fac"])
        links.new(ramp.outputs["Color"], surface["Base Color"])
    if bump:
        relief = nodes.new("ShaderNodeBump")
        relief.inputs["Strength"].default_value = bump
        relief.inputs["Distance"].default_value = 0.05
        links.new(noise.outputs["Fac"], relief.inputs["Height"])
        links.new(relief.outputs["Normal"], surface["Normal"])
    return paint


def group(at: Triple = ZERO, *, turn: Triple = ZERO, parent: Any = None) -> Any:
    """An empty: a joint, or a handle that moves its children together."""
    return _place(link("group"), at, turn, parent)


def box(at: Triple, size: Triple, paint: Any, *, bevel: float = 0.02, turn: Triple = ZERO, parent: Any = None) -> Any:
    shape = bmesh.new()
    bmesh.ops.create_cube(shape, size=1, matrix=Matrix.Diagonal((*size, 1)))
    _round_off(shape, min(bevel, min(size) * 0.49))
    return _place(_solid(shape, paint), at, turn, parent)


def sphere(at: Triple, radius: float | Triple, paint: Any, *, turn: Triple = ZERO, parent: Any = None) -> Any:
    """A ball, or with three radii an ellipsoid."""
    radii = radius if isinstance(radius, tuple) else (radius, radius, radius)
    shape = bmesh.new()
    bmesh.ops.create_icosphere(shape, subdivisions=3, radius=1, matrix=Matrix.Diagonal((*radii, 1)))
    return _place(_solid(shape, paint), at, turn, parent)


def cone(
    at: Triple,
    radius: float,
    height: float,
    paint: Any,
    *,
    top: float = 0.0,
    sides: int = 20,
    bevel: float = 0.01,
    turn: Triple = ZERO,
    parent: Any = None,
) -> Any:
    """A cone along Z, cut off where its radius is `top`."""
    shape = bmesh.new()
    bmesh.ops.create_cone(shape, cap_ends=True, segments=sides, radius1=radius, radius2=top, depth=height)
    _round_off(shape, min(bevel, height * 0.45, radius * 0.45))
    return _place(_solid(shape, paint), at, turn, parent)


def cylinder(
    at: Triple,
    radius: float,
    height: float,
    paint: Any,
    *,
    sides: int = 20,
    bevel: float = 0.01,
    turn: Triple = ZERO,
    parent: Any = None,
) -> Any:
    return cone(at, radius, height, paint, top=radius, sides=sides, bevel=bevel, turn=turn, parent=parent)


def rod(start: Triple, end: Triple, radius: float, paint: Any, *, top: float | None = None, parent: Any = None) -> Any:
    """A cylinder from one point to another, tapering to `top`."""
    along = Vector(end) - Vector(start)
    middle = tuple(Vector(start) + along / 2)
    thing = cone(middle, radius, along.length, paint, top=radius if top is None else top, sides=10, parent=parent)
    thing.rotation_euler = along.to_track_quat("Z", "Y").to_euler()
    return thing


def prism(
    at: Triple,
    outline: Sequence[tuple[float, float]],
    depth: float,
    paint: Any,
    *,
    bevel: float = 0.01,
    turn: Triple = ZERO,
    parent: Any = None,
) -> Any:
    """An upright outline of (x, z) points, given `depth` along Y: a gable, an arch, a heart."""
    shape = bmesh.new()
    face = shape.faces.new([shape.verts.new((x, -depth / 2, z)) for x, z in outline])
    back = bmesh.ops.extrude_face_region(shape, geom=[face])["geom"]
    bmesh.ops.translate(shape, vec=(0, depth, 0), verts=[item for item in back if isinstance(item, bmesh.types.BMVert)])
    bmesh.ops.recalc_face_normals(shape, faces=shape.faces)
    _round_off(shape, min(bevel, depth * 0.45))
    return _place(_solid(shape, paint), at, turn, parent)


def lathe(
    at: Triple,
    profile: Sequence[tuple[float, float]],
    paint: Any,
    *,
    folds: int = 0,
    turn: Triple = ZERO,
    parent: Any = None,
) -> Any:
    """An outline of (radius, z) points, from the bottom up, spun round Z. `folds` flute a column or pleat a robe."""
    shape, sides = bmesh.new(), folds * 6 or 24
    rings = []
    for radius, z in profile:
        angles = (math.tau * side / sides for side in range(sides))
        reaches = ((angle, radius * (1 + 0.06 * math.sin(folds * angle))) for angle in angles)
        rings.append([shape.verts.new((r * math.cos(angle), r * math.sin(angle), z)) for angle, r in reaches])
    for low, high in pairwise(rings):
        for side in range(sides):
            shape.faces.new((low[side - 1], low[side], high[side], high[side - 1]))
    shape.faces.new(rings[-1])
    return _place(_solid(shape, paint), at, turn, parent)


def _round_off(shape: Any, width: float) -> None:
    if width > 0:
        shape.normal_update()
        edges = [edge for edge in shape.edges if edge.calc_face_angle(0) > math.radians(40)]
        segments = 2 if width < 0.04 else 4
        bmesh.ops.bevel(shape, geom=edges, offset=width, segments=segments, profile=0.5, affect="EDGES")


def _solid(shape: Any, paint: Any) -> Any:
    mesh = bpy.data.meshes.new("solid")
    shape.to_mesh(mesh)
    shape.free()
    mesh.materials.append(paint)
    mesh.shade_smooth()
    mesh.set_sharp_from_angle(angle=math.radians(50))
    thing = link("solid", mesh)
    # Large faces stay flat and only the bevels look round.
    thing.modifiers.new("normals", "WEIGHTED_NORMAL").keep_sharp = True
    return thing


def _place(thing: Any, at: Triple, turn: Triple, parent: Any) -> Any:
    thing.parent = parent
    thing.location = at
    thing.rotation_euler = tuple(math.radians(angle) for angle in turn)
    return thing
