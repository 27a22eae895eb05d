"""Turns a costume and its clips into an actor file."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

import bpy
from PIL import Image

from iso_runner.sprites.pack import write_actor
from tools.art import stage
from tools.art.figures.finish import grounded, outlined
from tools.art.figures.moves import Gait
from tools.art.figures.palette import save_with_palette
from tools.art.figures.pose import Clip, Pose

# Degrees from +X for each direction on screen. The model itself faces the first.
HEADINGS = {"SE": 0, "E": 45, "NE": 90, "N": 135, "NW": 180, "W": 225, "SW": 270, "S": 315}
FRAME = (224, 240)
FEET = (112, 184)
SAMPLES = 12


class Puppet(Protocol):
    root: Any

    def strike(self, pose: Pose) -> None: ...


@dataclass(frozen=True)
class Figure:
    name: str
    model: Callable[[], Puppet]
    clips: dict[str, Clip]
    run: Gait
    sprint: Gait | None = None
    shadow: float = 0.36  # radius in units; 0 for none


def bake_actor(figure: Figure) -> None:
    puppet = line_up(figure)
    clips: dict[tuple[str, str], list[tuple[Image.Image, int]]] = {}
    for action, clip in figure.clips.items():
        for pose, milliseconds in clip:
            for direction, frame in shoot(figure, puppet, pose).items():
                clips.setdefault((action, direction), []).append((frame, milliseconds))
    path = stage.RESOURCES / "actors" / f"{figure.name}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    stride = round(figure.run.cycle * stage.PIXELS_PER_UNIT, 1)
    sprint_stride = round(figure.sprint.cycle * stage.PIXELS_PER_UNIT, 1) if figure.sprint else None
    write_actor(path, clips, feet=FEET, stride=stride, sprint_stride=sprint_stride, pixel_art=False)
    with Image.open(path.with_suffix(".png")) as file:
        sheet = file.copy()
    save_with_palette(sheet, path.with_suffix(".png"))


def line_up(figure: Figure) -> Puppet:
    """Model the figure once and stand seven turned instances beside it, so that one render takes all directions."""
    stage.reset()
    puppet = figure.model()
    troupe = bpy.data.collections.new(figure.name)
    for part in (puppet.root, *puppet.root.children_recursive):
        troupe.objects.link(part)
    for place, heading in enumerate(HEADINGS.values()):
        if place:
            double = stage.link("double")
            double.instance_type, double.instance_collection = "COLLECTION", troupe
            double.location = stage.ground_point(place * FRAME[0], 0)
            double.rotation_euler.z = math.radians(heading)
    return puppet


def shoot(figure: Figure, puppet: Puppet, pose: Pose) -> dict[str, Image.Image]:
    puppet.strike(pose)
    width, height = FRAME
    strip = stage.render(width * len(HEADINGS), height, FEET, samples=SAMPLES)
    frames = {}
    for place, (direction, heading) in enumerate(HEADINGS.items()):
        frame = outlined(strip.crop((place * width, 0, (place + 1) * width, height)))
        if figure.shadow:
            frame = grounded(frame, FEET, figure.shadow * (1 + 1.2 * pose.fallen), figure.shadow, heading)
        frames[direction] = frame
    return frames
