"""The one camera and the one light that every picture is taken with.

One Blender unit is one cell, a 128×64 diamond. The ground is the plane Z = 0.

    Blender +X = map +x = down and right on screen, by (64, 32) pixels
    Blender -Y = map +y = down and left on screen, by (-64, 32) pixels
    Blender +Z = up on screen, by 78.4 pixels

The sun lights faces that look towards -Y; those that look towards +X are in shade.
Call `reset`, model something, then call `render`.
"""

import hashlib
import math
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from mathutils import Euler, Vector
from PIL import Image, ImageFilter

RESOURCES = Path(__file__).resolve().parents[2] / "resources"
CACHE = Path(__file__).resolve().parent / ".cache"

CELL_WIDTH, CELL_HEIGHT = 128, 64
PIXELS_PER_UNIT = CELL_WIDTH / math.sqrt(2)
PIXELS_PER_UNIT_UP = PIXELS_PER_UNIT * math.sin(math.radians(60))
CAMERA_TURN = (math.radians(60), 0.0, math.radians(45))

TOWARDS_SUN = (-0.16, -0.58, 0.80)
SUN_COLOR, SUN_STRENGTH, SUN_WIDTH = (1.0, 0.89, 0.72), 3.0, math.radians(9)
SKY_COLOR, SKY_STRENGTH = (0.68, 0.80, 1.0), 0.62

SHADOW_OPACITY = 0.72
# Everything dims a little of the sky from far away; without a floor no pixel would be empty.
SHADOW_FLOOR = 0.05
SHADOW_FADE_PIXELS = 10


def ground_point(right: float, down: float) -> tuple[float, float, float]:
    """The point on the ground that appears so many pixels from the world's origin."""
    across, along = right / CELL_WIDTH, down / CELL_HEIGHT
    return (across + along, across - along, 0.0)


def reset() -> None:
    """Empty the scene of everything but the camera, the sun and the sky."""
    data = bpy.data
    kinds = (data.objects, data.meshes, data.curves, data.materials, data.lights, data.cameras, data.worlds)
    data.batch_remove([block for kind in kinds for block in kind])
    scene = bpy.context.scene

    scene.camera = link("camera", data.cameras.new("camera"))
    scene.camera.data.type = "ORTHO"
    scene.camera.data.sensor_fit = "HORIZONTAL"
    scene.camera.rotation_euler = CAMERA_TURN

    sun = link("sun", data.lights.new("sun", "SUN"))
    sun.data.color, sun.data.energy, sun.data.angle = SUN_COLOR, SUN_STRENGTH, SUN_WIDTH
    sun.rotation_euler = Vector(TOWARDS_SUN).to_track_quat("Z", "Y").to_euler()

    scene.world = data.worlds.new("sky")
    scene.world.use_nodes = True
    sky = scene.world.node_tree.nodes["Background"]
    sky.inputs["Color"].default_value = (*SKY_COLOR, 1.0)
    sky.inputs["Strength"].default_value = SKY_STRENGTH

    scene.render.engine = "CYCLES"
    scene.render.film_transparent = True
    scene.render.resolution_percentage = 100
    scene.render.dither_intensity = 0
    scene.render.image_settings.color_mode = "RGBA"
    scene.view_settings.view_transform = "Standard"
    scene.cycles.max_bounces = 3
    scene.cycles.caustics_reflective = scene.cycles.caustics_refractive = False
    scene.cycles.filter_width = 1.2
    scene.cycles.use_denoising = True
    scene.cycles.denoising_prefilter = "FAST"
    scene.cycles.denoising_quality = "BALANCED"


def link(name: str, data: Any = None) -> Any:
    """Add an object to the scene; with no data it is an empty."""
    thing = bpy.data.objects.new(name, data)
    bpy.context.scene.collection.objects.link(thing)
    return thing


def render(
    width: int, height: int, origin: tuple[float, float], *, shadow: bool = False, samples: int = 16
) -> Image.Image:
    """Photograph the scene, with the world's origin at pixel `origin`, counted from the top left.

    With `shadow`, what the scene casts on the ground comes out as pure black, see-through pixels.
    A scene that was photographed before comes from the disk cache.
    """
    scene = bpy.context.scene
    scene.render.resolution_x, scene.render.resolution_y = width, height
    scene.cycles.samples = samples
    scene.camera.data.ortho_scale = width / PIXELS_PER_UNIT
    aim = Vector(((width / 2 - origin[0]) / PIXELS_PER_UNIT, (origin[1] - height / 2) / PIXELS_PER_UNIT, 50))
    aim.rotate(Euler(CAMERA_TURN))
    scene.camera.location = aim

    cached = CACHE / f"{_fingerprint((width, height, shadow, samples))}.png"
    if not cached.exists():
        CACHE.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as folder:
            fresh = Path(folder) / "render.png"
            _expose(fresh, shadow)
            fresh.replace(cached)
    with Image.open(cached) as file:
        picture = file.convert("RGBA")
    return _clean(picture, shadow)


def _expose(path: Path, shadow: bool) -> None:
    floor = link("floor", bpy.data.meshes.new("floor"))
    if shadow:
        floor.data.from_pydata([(-40, -40, 0), (40, -40, 0), (40, 40, 0), (-40, 40, 0)], [], [(0, 1, 2, 3)])
        floor.is_shadow_catcher = True
        # A white floor would light everything from below.
        earth = bpy.data.materials.new("floor")
        earth.diffuse_color = (0.22, 0.24, 0.12, 1.0)
        floor.data.materials.append(earth)
    bpy.context.scene.render.filepath = str(path)
    with _silence():
        bpy.ops.render.render(write_still=True)
    bpy.data.objects.remove(floor)


@contextmanager
def _silence() -> Iterator[None]:
    """Cycles reports every sample straight to the process's standard output."""
    sys.stdout.flush()
    saved = os.dup(1)
    with Path(os.devnull).open("w") as nowhere:
        os.dup2(nowhere.fileno(), 1)
        try:
            yield
        finally:
            os.dup2(saved, 1)
            os.close(saved)


def _clean(picture: Image.Image, shadow: bool) -> Image.Image:
    """Make empty pixels all zero, and shadows smooth and exactly black."""
    pixels = np.array(picture)
    alpha = pixels[..., 3]
    if shadow:
        ground = (pixels[..., :3].max(axis=2) <= 10) & (alpha < 250)
        # The denoiser leaves alpha alone, so blur it here, among the ground's pixels only.
        shade = _blur(np.where(ground, alpha, 0)) / np.maximum(_blur(ground * 255), 1)
        shade = np.clip((shade - SHADOW_FLOOR) / (1 - SHADOW_FLOOR), 0, 1) * SHADOW_OPACITY
        rows, columns = (np.minimum(np.arange(size), np.arange(size)[::-1]) for size in alpha.shape)
        shade *= np.minimum(np.minimum.outer(rows, columns) / SHADOW_FADE_PIXELS, 1)
        pixels[ground] = 0
        alpha[ground] = np.round(shade[ground] * 255)
    pixels[alpha < 3] = 0
    return Image.fromarray(pixels)


def _blur(values: Any) -> Any:
    return np.asarray(Image.fromarray(values.astype(np.uint8)).filter(ImageFilter.GaussianBlur(1.3)), dtype=float)


def _fingerprint(settings: object) -> str:
    """A digest of all that shows in the picture: shapes, places, materials and lights."""
    bpy.context.view_layer.update()
    graph = bpy.context.evaluated_depsgraph_get()
    digest = hashlib.sha256(repr((settings, SKY_COLOR, SKY_STRENGTH)).encode())
    for thing in sorted(bpy.context.scene.objects, key=lambda thing: thing.name):
        flags = (thing.type, thing.hide_render, thing.is_holdout, thing.visible_camera, thing.visible_shadow)
        digest.update(repr(flags).encode() + _rounded(thing.matrix_world))
        if thing.type == "LIGHT":
            digest.update(_rounded((*thing.data.color, thing.data.energy, thing.data.shadow_soft_size)))
        elif thing.type in ("MESH", "CURVE", "FONT"):
            mesh = thing.evaluated_get(graph).to_mesh()
            digest.update(_column(mesh.vertices, "co", 3) + _column(mesh.polygons, "use_smooth", 1))
            digest.update(_column(mesh.polygons, "material_index", 1))
            for colors in mesh.color_attributes:
                digest.update(colors.name.encode() + _column(colors.data, "color", 4))
    for material in bpy.data.materials:
        if material.users:
            digest.update(_describe(material))
    return digest.hexdigest()[:24]


def _describe(material: Any) -> bytes:
    wearers = sorted(thing.name for thing in bpy.context.scene.objects if material.name in thing.material_slots)
    parts = [repr(wearers).encode(), _rounded(material.diffuse_color)]
    for node in material.node_tree.nodes if material.node_tree else ():
        values = (getattr(socket, "default_value", None) for socket in node.inputs)
        parts += [node.name.encode(), *(_rounded(value) for value in values if not isinstance(value, str | None))]
        if node.type == "VALTORGB":
            parts += [_rounded((stop.position, *stop.color)) for stop in node.color_ramp.elements]
    return b"".join(parts)


def _column(items: Any, name: str, width: int) -> bytes:
    values = np.empty(len(items) * width, dtype=np.float32)
    items.foreach_get(name, values)
    return _rounded(values)


def _rounded(values: Any) -> bytes:
    return bytes(np.round(np.array(values, dtype=float) * 1e4).astype(np.int64).tobytes())
