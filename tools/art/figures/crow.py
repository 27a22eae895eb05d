"""The crow. Its body is at the feet point and it has no shadow, because the game lifts it and draws one."""

import math

from tools.art.figures.film import Figure
from tools.art.figures.moves import Gait, loop
from tools.art.figures.paints import INK, luminous, paint, shiny
from tools.art.figures.pose import Pose, wave
from tools.art.figures.rig import SIDES
from tools.art.shapes import ZERO, group, rod, sphere

FLIGHT = Gait(cycle=2.0, speed=4.2, frames=8, planted=0.0, lift=0.0)


class Bird:
    """Of a pose it reads `lean`, `nod`, `rise` and `gape`, and `ripple` as the beat of its wings."""

    def __init__(self) -> None:
        # Blue rather than black, or it would vanish at night.
        plumage, tips = shiny("#2b2f58", 0.15), shiny("#5560a8", 0.15)
        horn = paint("#ffb020", glow=0.2)
        self.root = group()
        self.body = body = group(parent=self.root)
        sphere(ZERO, (0.21, 0.135, 0.135), plumage, parent=body)
        for fan in (-24, 0, 24):
            quill = group((-0.14, 0, 0.02), turn=(0, 8, fan), parent=body)
            sphere((-0.14, 0, 0), (0.16, 0.048, 0.02), plumage if fan else tips, parent=quill)

        self.head = head = group((0.2, 0, 0.08), parent=body)
        sphere(ZERO, 0.135, plumage, parent=head)
        rod((0.09, 0, 0), (0.33, 0, -0.03), 0.062, horn, top=0.006, parent=head)
        self.beak = group((0.07, 0, -0.04), parent=head)
        rod(ZERO, (0.22, 0, -0.015), 0.045, paint("#e8801a"), top=0.006, parent=self.beak)
        for back in (0.0, 0.05, 0.1):
            rod((0.02 - back, 0, 0.08), (-0.04 - back * 1.6, 0, 0.23 - back * 0.7), 0.035, tips, top=0.004, parent=head)

        self.wings = []
        for side in SIDES:
            sphere((0.065, side * 0.085, 0.05), 0.052, luminous("#ff4a38"), parent=head)
            sphere((0.098, side * 0.108, 0.058), 0.019, luminous(INK), parent=head)
            rod((-0.04, side * 0.05, -0.1), (-0.13, side * 0.06, -0.2), 0.018, horn, top=0.028, parent=body)
            shoulder = group((0.04, side * 0.08, 0.06), parent=body)
            sphere((-0.02, side * 0.12, 0), (0.125, 0.17, 0.032), plumage, parent=shoulder)
            wrist = group((0.02, side * 0.21, 0), parent=shoulder)
            for index in range(5):
                quill, length = group(turn=(0, 0, side * (index * 23 - 8)), parent=wrist), 0.17 - index * 0.014
                sphere((0, side * length, 0), (0.046, length, 0.018), tips if index % 2 else plumage, parent=quill)
            self.wings.append((side, shoulder, wrist))

    def strike(self, pose: Pose) -> None:
        self.body.location.z = pose.rise
        self.body.rotation_euler.y = math.radians(pose.lean)
        self.head.rotation_euler.y = math.radians(pose.nod - pose.lean)
        self.beak.rotation_euler.y = math.radians(48 * pose.gape)
        for side, shoulder, wrist in self.wings:
            shoulder.rotation_euler.x = side * math.radians(12 + 42 * wave(pose.ripple))
            # The tip follows late, which makes the wing look soft.
            wrist.rotation_euler.x = side * math.radians(30 * wave(pose.ripple - 0.2))


def _flap(phase: float, lean: float, nod: float = 0.0, gape: float = 0.0) -> Pose:
    return Pose(rise=-0.035 * wave(phase), lean=lean + 4 * wave(phase + 0.25), nod=nod, gape=gape, ripple=phase)


def _caw(phase: float) -> Pose:
    cry = math.sin(math.pi * phase) ** 0.5
    return _flap(2 * phase + 0.12, -35 - 12 * cry, -30 * cry, 1.2 * cry)


CROW = Figure(
    "crow",
    Bird,
    {
        "idle": loop(lambda phase: _flap(phase, -32), 6, 80),
        "run": FLIGHT.clip(lambda phase: _flap(phase, -4)),
        "attack": loop(_caw, 8, 100),
    },
    FLIGHT,
    shadow=0.0,
)
