"""A jointed doll. Its joints are empties: a costume hangs solids on them, and a pose moves them."""

import math
from dataclasses import dataclass
from typing import Any

from tools.art.figures.pose import Arm, Eyes, Foot, Pose, wave
from tools.art.shapes import Triple, group

from mathutils import Matrix, Vector  # isort: skip (importable only after bpy)

SIDES = (1, -1)  # left, right
ANKLE_HEIGHT = 0.07


@dataclass(frozen=True)
class Build:
    """Proportions, in units. `hips` and `shoulders` are counted from the middle."""

    leg: float
    hips: float
    spine: float
    shoulders: float
    arm: float
    head: Triple  # radii
    neck: float = 0.0
    back: float = 0.2  # how high the spine is when lying down

    @property
    def height(self) -> float:
        return ANKLE_HEIGHT + self.leg + self.spine + self.neck + 1.85 * self.head[2]


class Limb:
    """Two bones of equal length that hang along -Z, and a hand or foot."""

    def __init__(self, side: int, parent: Any) -> None:
        self.side = side
        self.upper, self.lower, self.end = (group(parent=parent) for _ in range(3))


class Rig:
    def __init__(self, build: Build) -> None:
        self.build = build
        self.root = group()
        self.pelvis, self.chest, self.head = (group(parent=self.root) for _ in range(3))
        self.legs = [Limb(side, self.root) for side in SIDES]
        self.arms = [Limb(side, self.root) for side in SIDES]
        self.jaw = group(parent=self.head)
        self.eyes: dict[Eyes, Any] = {
            "open": group(parent=self.head),
            "shut": group(parent=self.head),
            "crossed": group(parent=self.head),
        }
        # Joints that a costume adds: mouths grow along Z with the gape, and each link of a trail follows the last.
        self.mouths: list[Any] = []
        self.trails: list[list[Any]] = []

    def strike(self, pose: Pose) -> None:
        build = self.build
        # A falling figure slides so that it ends up lying across its own cell.
        fallen = min(pose.fallen, 1)
        self.root.location = (fallen * build.height * 0.57, 0, pose.hop + build.back * fallen)
        self.root.rotation_euler = (0, -pose.fallen * math.pi / 2, 0)

        hips = _move(pose.ahead, pose.sway, ANKLE_HEIGHT + build.leg * 0.97 + pose.rise)
        pelvis = hips @ _turn(0, pose.lean * 0.4, -pose.twist * 0.4)
        chest = hips @ _turn(pose.roll, pose.lean, pose.twist)
        spine, girth = build.spine * pose.stretch, pose.stretch**-0.5
        self.pelvis.matrix_basis = pelvis
        self.chest.matrix_basis = chest @ Matrix.Diagonal((girth, girth, pose.stretch, 1))
        neck = chest @ Vector((0, 0, spine + build.neck))
        self.head.matrix_basis = _move(*neck) @ _turn(pose.tilt, pose.nod, pose.look) @ _move(0, 0, build.head[2] * 0.8)

        for leg, foot in zip(self.legs, pose.feet, strict=True):
            self._reach(leg, pelvis @ Vector((0, leg.side * build.hips, 0)), foot)
        for limb, arm in zip(self.arms, pose.arms, strict=True):
            self._swing(limb, chest @ _move(0, limb.side * build.shoulders, spine - 0.07), arm)
        self._express(pose)

    def _reach(self, leg: Limb, hip: Any, foot: Foot) -> None:
        """Two-bone inverse kinematics: the bones and the line from hip to ankle make an isosceles triangle."""
        ankle = Vector((foot.ahead, leg.side * (self.build.hips + foot.out), ANKLE_HEIGHT + foot.up))
        span = (ankle - hip).length / self.build.leg
        aim = Vector((0, 0, -1)).rotation_difference(ankle - hip).to_matrix().to_4x4()
        bend = math.degrees(math.acos(min(span, 1)))
        # A leg that is too short stretches, which shows less than a foot that slides.
        length = Matrix.Diagonal((1, 1, max(span, 1), 1))
        thigh = _move(*hip) @ aim @ _turn(0, -bend, 0) @ length
        knee = thigh @ Vector((0, 0, -self.build.leg / 2))
        leg.upper.matrix_basis = thigh
        leg.lower.matrix_basis = _move(*knee) @ aim @ _turn(0, bend, 0) @ length
        leg.end.matrix_basis = _move(*ankle) @ _turn(0, foot.toe_down, leg.side * 7)

    def _swing(self, limb: Limb, shoulder: Any, arm: Arm) -> None:
        bone = _move(0, 0, -self.build.arm / 2)
        upper = shoulder @ _turn(limb.side * arm.out, -arm.swing, 0)
        lower = upper @ bone @ _turn(0, -arm.bend, 0)
        limb.upper.matrix_basis, limb.lower.matrix_basis = upper, lower
        limb.end.matrix_basis = lower @ bone @ _turn(0, arm.droop, 0)

    def _express(self, pose: Pose) -> None:
        gape = max(pose.gape, 0)
        self.jaw.rotation_euler.y = math.radians(24 * gape)
        for mouth in self.mouths:
            # A grin turns upside down when the eyes close in pain.
            size, pained = 1 + 1.4 * gape, pose.eyes != "open"
            mouth.scale.z, mouth.location.z = (-size, -0.03 * size) if pained else (size, 0)
        for state, joint in self.eyes.items():
            for solid in joint.children_recursive:
                solid.hide_render = state != pose.eyes
        for number, links in enumerate(self.trails):
            for index, link in enumerate(links):
                flutter = (4 + 24 * pose.wind) * wave(pose.ripple - 0.22 * index + 0.35 * number)
                lift = 14 + 78 * pose.wind - pose.lean + flutter * 0.4
                link.rotation_euler.y = math.radians(flutter if index else lift)


def _move(x: float, y: float, z: float) -> Any:
    return Matrix.Translation((x, y, z))


def _turn(x: float, y: float, z: float) -> Any:
    """About X, then Y, then Z."""
    about_x, about_y, about_z = (
        Matrix.Rotation(math.radians(angle), 4, axis) for angle, axis in zip((x, y, z), "XYZ", strict=True)
    )
    return about_z @ about_y @ about_x
