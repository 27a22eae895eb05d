"""Thousands of small coloured pieces in one mesh: leaves, stones, shingles, straw.

An object for each would take Blender longer to create than to render.
"""

import math
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Any

import bpy  # isort: skip (importing it is what makes bmesh and mathutils importable)
import bmesh
import numpy as np
from mathutils import Euler, Vector
from numpy.typing import ArrayLike, NDArray

from tools.art.shapes import ZERO, Triple, linear, material
from tools.art.stage import link

Floats = NDArray[np.float64]
Faces = list[list[int]]
Color = str | Floats

_SPIKE_FACES = [[0, 1, 4, 3], [1, 2, 5, 4], [2, 0, 3, 5], [3, 4, 6], [4, 5, 6], [5, 3, 6]]
_SPIKE_RING = np.array([(1, 0, 0), (-0.5, 0.87, 0), (-0.5, -0.87, 0)])


def blend(colors: Sequence[str], share: float) -> Floats:
    """The colour at `share`, from 0 to 1, along a gradient."""
    stops = np.array([linear(color) for color in colors])
    return np.array([np.interp(share, np.linspace(0, 1, len(colors)), channel) for channel in stops.T])


def around(angle: float, radius: float, z: float = 0.0) -> Triple:
    """A point on a level circle; the angle is in degrees."""
    return (radius * math.cos(math.radians(angle)), radius * math.sin(math.radians(angle)), z)


def plus(point: ArrayLike, step: ArrayLike) -> Triple:
    x, y, z = np.add(point, step)
    return (float(x), float(y), float(z))


def curve(*points: ArrayLike, steps: int = 8) -> Floats:
    """Points along the Bézier curve with these control points."""
    share = np.linspace(0, 1, steps + 1)[:, None]
    last = len(points) - 1
    terms = (math.comb(last, i) * share**i * (1 - share) ** (last - i) * np.asarray(p) for i, p in enumerate(points))
    return np.asarray(sum(terms))


def rotation(turn: Triple) -> Floats:
    return np.array(Euler(np.radians(turn)).to_matrix())


def facing(direction: ArrayLike) -> Triple:
    """The turn that points a piece's Z along `direction`."""
    x, y, z = Vector(direction).to_track_quat("Z", "Y").to_euler()
    return (math.degrees(x), math.degrees(y), math.degrees(z))


class Heap:
    """Collects pieces inside a `with` block and becomes one object at its end."""

    def __init__(self, parent: Any = None, roughness: float = 0.8) -> None:
        self._parent, self._roughness = parent, roughness
        self._points: list[Floats] = []
        self._colors: list[Floats] = []
        self._faces: Faces = []
        self._count = 0

    def __enter__(self) -> "Heap":
        return self

    def __exit__(self, *_: object) -> None:
        if not self._points:
            return
        mesh = bpy.data.meshes.new("heap")
        mesh.from_pydata(np.concatenate(self._points).tolist(), [], self._faces)
        mesh.shade_smooth()
        # Cycles keeps the name "color" for itself.
        colors = mesh.color_attributes.new("tint", "FLOAT_COLOR", "POINT")
        colors.data.foreach_set("color", np.concatenate(self._colors).ravel())
        paint = material("#ffffff", roughness=self._roughness)
        source = paint.node_tree.nodes.new("ShaderNodeVertexColor")
        source.layer_name = "tint"
        paint.node_tree.links.new(source.outputs["Color"], paint.node_tree.nodes["Principled BSDF"].inputs[0])
        mesh.materials.append(paint)
        link("heap", mesh).parent = self._parent

    def ball(self, at: ArrayLike, radius: float | Triple, color: Color, turn: Triple = ZERO) -> None:
        points, faces = _ball(3 if np.max(radius) > 0.2 else 2)
        self._add(points * radius, faces, at, color, turn)

    def brick(self, at: ArrayLike, size: Triple, color: Color, turn: Triple = ZERO, bevel: float = 0.03) -> None:
        corners, rounding, faces = _brick()
        bevel = min(bevel, min(size) / 2)
        self._add(corners * (np.array(size) / 2 - bevel) + rounding * bevel, faces, at, color, turn)

    def spike(self, foot: ArrayLike, reach: ArrayLike, radius: float, color: Color) -> None:
        """A blade that rises from `foot` and bends over to `foot + reach`."""
        knee = np.multiply(reach, (0.35, 0.35, 0.6))
        points = np.vstack([_SPIKE_RING * radius, _SPIKE_RING * radius * 0.8 + knee, np.array(reach)])
        self._add(points, _SPIKE_FACES, foot, color, ZERO)

    def tube(self, path: ArrayLike, radius: float, color: Color, top: float | None = None) -> None:
        """A round bar through the points of `path` that tapers to `top`: a branch, a bone, a curl of iron."""
        spine, sides = np.asarray(path, dtype=float), 8
        rings, across = [], Vector((0.8, 0.59, 0.1))
        radii = np.linspace(radius, radius if top is None else top, len(spine))
        for centre, heading, size in zip(spine, np.gradient(spine, axis=0), radii, strict=True):
            along = Vector(heading).normalized()
            across = (across - along * across.dot(along)).normalized()
            axes = np.array([across, along.cross(across), along])
            rings += [centre + np.array(around(side * 360 / sides, size)) @ axes for side in range(sides)]
        faces = [
            [first + side, first + (side + 1) % sides, first + sides + (side + 1) % sides, first + sides + side]
            for first in range(0, len(rings) - sides, sides)
            for side in range(sides)
        ]
        self._add(np.array(rings), faces, ZERO, color, ZERO)
        self.ball(spine[-1], float(radii[-1]), color)

    def tuft(self, at: Triple, height: float, colors: Sequence[str], random: Random, blades: int = 7) -> None:
        for _ in range(blades):
            lean = around(random.uniform(0, 360), random.uniform(0.1, 0.6) * height)
            reach = plus(lean, (0, 0, height * random.uniform(0.6, 1)))
            self.spike(plus(at, np.multiply(lean, 0.4)), reach, 0.012 + height * 0.05, blend(colors, random.random()))

    def _add(self, points: Floats, faces: Faces, at: ArrayLike, color: Color, turn: Triple) -> None:
        if turn != ZERO:
            points = points @ rotation(turn).T
        self._points.append(points + np.asarray(at))
        self._colors.append(np.tile(linear(color) if isinstance(color, str) else color, (len(points), 1)))
        self._faces += [[index + self._count for index in face] for face in faces]
        self._count += len(points)


@cache
def _ball(detail: int) -> tuple[Floats, Faces]:
    shape = bmesh.new()
    bmesh.ops.create_icosphere(shape, subdivisions=detail, radius=1)
    return _arrays(shape)


@cache
def _brick() -> tuple[Floats, Floats, Faces]:
    """A rounded box as corners plus offsets, so that its bevel keeps one width at any size."""
    shape = bmesh.new()
    bmesh.ops.create_cube(shape, size=4)
    bmesh.ops.bevel(shape, geom=shape.edges[:], offset=1, segments=3, profile=0.5, affect="EDGES")
    points, faces = _arrays(shape)
    return np.sign(points), points - np.sign(points), faces


def _arrays(shape: Any) -> tuple[Floats, Faces]:
    shape.verts.index_update()
    points = np.array([vertex.co[:] for vertex in shape.verts])
    return points, [[vertex.index for vertex in face.verts] for face in shape.faces]
