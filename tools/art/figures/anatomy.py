"""Body parts that costumes share."""

import math
from typing import Any

from tools.art.figures.paints import INK, luminous, paint
from tools.art.figures.rig import ANKLE_HEIGHT, Rig
from tools.art.shapes import ZERO, Triple, box, cone, group, rod, sphere


def on_head(rig: Rig, left: float, up: float, parent: Any = None, *, out: float = 1.0, spin: float = 0.0) -> Any:
    """A handle on the skull, so many degrees left of and above the nose, with its +X pointing outwards."""
    around, above = math.radians(left), math.radians(up)
    long, wide, tall = (radius * out for radius in rig.build.head)
    at = (long * math.cos(above) * math.cos(around), wide * math.cos(above) * math.sin(around), tall * math.sin(above))
    return group(at, turn=(spin, -up, left), parent=parent or rig.head)


def bone(joint: Any, length: float, radius: float, color: Any, end: float | None = None) -> None:
    """A limb that hangs from a joint, with a ball there to hide the bend."""
    sphere(ZERO, radius, color, parent=joint)
    rod(ZERO, (0, 0, -length), radius, color, top=end, parent=joint)


def closed_eyes(rig: Rig, left: float, up: float, size: float, color: Any = None) -> None:
    """One eye's two other looks: screwed shut, and crossed out."""
    ink = color or paint(INK)
    side = math.copysign(1, left)
    shut, crossed = (on_head(rig, left, up, rig.eyes[state]) for state in ("shut", "crossed"))
    for slope in (1, -1):
        stroke = (0.04, size * 1.7, size * 0.42)
        box((0, 0, slope * size * 0.22), stroke, ink, turn=(side * slope * 20, 0, 0), parent=shut)
        box(ZERO, (0.05, size * 2.1, size * 0.42), ink, turn=(slope * 45, 0, 0), parent=crossed)


def staring_eye(rig: Rig, left: float, up: float, size: float, color: str, socket: Any) -> None:
    """A zombie's eye: a ball that bulges from a dark socket, with a small pupil."""
    eye = on_head(rig, left, up, rig.eyes["open"])
    sphere((-0.012, 0, 0), (0.03, size * 1.3, size * 1.3), socket, parent=eye)
    sphere(ZERO, (size * 0.7, size, size), paint(color, glow=0.45), parent=eye)
    inwards = -math.copysign(size * 0.2, left)
    sphere((size * 0.6, inwards, 0), (0.016, 0.027, 0.027), luminous(INK), parent=eye)
    closed_eyes(rig, left, up, 0.07)


def hinged_jaw(rig: Rig, skin: Any, teeth: tuple[float, ...], *, pointed: bool = False) -> None:
    """An underbite that swings open on a dark mouth. `teeth` are degrees from the middle."""
    long, wide, tall = rig.build.head
    ivory, gullet = paint("#fff8dc", glow=0.35), paint("#4a0f24", glow=0.2)
    sphere((long * 0.36, 0, -tall * 0.5), (long * 0.6, wide * 0.62, tall * 0.33), gullet, parent=rig.head)
    chin = group((long * 0.36, 0, -tall * 0.74), parent=rig.jaw)
    sphere(ZERO, (long * 0.74, wide * 0.74, tall * 0.27), skin, parent=chin)
    sphere((0, 0, tall * 0.12), (long * 0.6, wide * 0.6, tall * 0.18), gullet, parent=chin)
    for angle in teeth:
        at = (long * 0.62 * math.cos(math.radians(angle)), wide * 0.62 * math.sin(math.radians(angle)), tall * 0.25)
        if pointed:
            cone(at, 0.032, 0.11, ivory, sides=8, parent=chin)
        else:
            box(at, (0.03, 0.055, 0.075), ivory, bevel=0.01, turn=(0, 0, angle), parent=chin)


def stitches(handle: Any, length: float) -> None:
    thread = paint(INK)
    box(ZERO, (0.025, length, 0.016), thread, parent=handle)
    for along in (-0.3, 0.0, 0.3):
        box((0, along * length, 0), (0.025, 0.014, 0.07), thread, parent=handle)


def claw(joint: Any, size: float, skin: Any, fingers: float = 1.3, nails: Any = None) -> None:
    sphere((0, 0, -size * 0.5), (size * 0.7, size * 1.05, size), skin, parent=joint)
    for spread in (-1, 0, 1):
        knuckle = (0.0, spread * size * 0.62, -size)
        tip = (-size * 0.5, spread * size * 1.05, -size * (1.1 + fingers))
        rod(knuckle, tip, size * 0.38, nails or skin, top=size * (0.08 if nails else 0.28), parent=joint)


def shoe(joint: Any, length: float, width: float, color: Any, sole: Any = None) -> None:
    middle = length * 0.2
    box((middle, 0, 0.06 - ANKLE_HEIGHT), (length, width, 0.12), color, bevel=0.055, parent=joint)
    if sole is not None:
        box((middle, 0, 0.022 - ANKLE_HEIGHT), (length + 0.015, width + 0.015, 0.045), sole, parent=joint)


def tatters(parent: Any, height: float, radii: tuple[float, float], length: float, cloth: Any, count: int = 9) -> None:
    """A torn hem: points of uneven length that hang round an oval."""
    for index in range(count):
        angle = math.tau * (index + 0.5) / count
        drop = length * (0.65 + 0.35 * math.sin(index * 2.4))
        x, y = radii[0] * math.cos(angle), radii[1] * math.sin(angle)
        rod((x * 0.8, y * 0.8, height), (x * 1.1, y * 1.1, height - drop), 0.06, cloth, top=0.008, parent=parent)


def trail(rig: Rig, parent: Any, at: Triple, links: int, size: Triple, colors: list[Any], splay: float = 0.0) -> None:
    """A strip of cloth that hangs at rest and streams behind a runner."""
    joints = [group(at, turn=(0, 0, splay), parent=parent)]
    for _ in range(links - 1):
        joints.append(group((0, 0, -size[2]), parent=joints[-1]))
    for index, joint in enumerate(joints):
        box((0, 0, -size[2] / 2), (size[0], size[1], size[2] * 1.3), colors[index % len(colors)], parent=joint)
    rig.trails.append(joints)
