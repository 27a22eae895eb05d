"""The runner: lean, red and hunched, all teeth and spines. It dozes sitting down."""

from tools.art.figures.anatomy import bone, claw, hinged_jaw, on_head, shoe, staring_eye, tatters
from tools.art.figures.film import Figure
from tools.art.figures.moves import Gait, both, loop, slam, swaying, topple
from tools.art.figures.paints import paint
from tools.art.figures.pose import Arm, Foot, Pose, wave
from tools.art.figures.rig import SIDES, Build, Rig
from tools.art.shapes import ZERO, box, rod, sphere

BUILD = Build(leg=0.48, hips=0.085, spine=0.39, shoulders=0.2, arm=0.44, head=(0.23, 0.215, 0.195), neck=0.05)
RUN = Gait(cycle=2.8, speed=5.6, frames=8, planted=0.2, lift=0.26, kick=0.2)
REST = Pose(
    ahead=-0.1,
    rise=-0.12,
    lean=42,
    nod=-14,
    gape=0.5,
    feet=(Foot(0.08, out=0.07), Foot(-0.12, out=0.07)),
    arms=both(Arm(22, 62, 30, 30)),
)


def model() -> Rig:
    rig = Rig(BUILD)
    skin, dark, ivory = paint("#f5432f", "#d42a2a", glow=0.14), paint("#2c1a26"), paint("#fff0d0", glow=0.2)

    sphere(ZERO, BUILD.head, skin, parent=rig.head)
    hinged_jaw(rig, skin, (-56, -20, 20, 56), pointed=True)
    for side in SIDES:
        staring_eye(rig, side * 28, 8, 0.062, "#ffe838", dark)
        box((0.02, 0, 0), (0.07, 0.15, 0.045), dark, parent=on_head(rig, side * 25, 25, spin=side * 24))
        rod((-0.03, 0, 0), (0.13, side * 0.06, 0.06), 0.055, skin, top=0.005, parent=on_head(rig, side * 95, 0))
    for up, length in ((58, 0.15), (84, 0.21), (110, 0.21), (136, 0.17), (162, 0.12)):
        rod((-0.03, 0, 0), (length, 0, 0.05), 0.068, dark, top=0.008, parent=on_head(rig, 0, up))

    sphere((0, 0, 0.28), (0.15, 0.19, 0.17), skin, parent=rig.chest)
    rod(ZERO, (0, 0, 0.48), 0.09, skin, top=0.07, parent=rig.chest)
    for height, width in ((0.18, 0.155), (0.25, 0.185)):
        sphere((0.025, 0, height), (width * 0.82, width, 0.022), ivory, parent=rig.chest)
    for height, depth in ((0.1, 0.07), (0.22, 0.12), (0.34, 0.12)):
        rod((-depth, 0, height), (-depth - 0.14, 0, height - 0.02), 0.045, ivory, top=0.005, parent=rig.chest)
    box(ZERO, (0.22, 0.29, 0.15), dark, bevel=0.07, parent=rig.pelvis)

    for arm in rig.arms:
        bone(arm.upper, BUILD.arm / 2, 0.06, skin, 0.04)
        bone(arm.lower, BUILD.arm / 2, 0.043, skin, 0.05)
        claw(arm.end, 0.066, skin, 1.6, ivory)
    for leg in rig.legs:
        bone(leg.upper, BUILD.leg / 2, 0.07, skin, 0.05)
        bone(leg.upper, 0.12, 0.08, dark)
        tatters(leg.upper, -0.09, (0.05, 0.05), 0.12, dark, count=4)
        bone(leg.lower, BUILD.leg / 2, 0.054, skin, 0.04)
        shoe(leg.end, 0.23, 0.12, skin)
    return rig


def _dash(phase: float) -> Pose:
    drive, bounce = wave(phase + 0.33), RUN.bounce(phase)
    left, right = (Arm(35 - side * drive * 80, 45, 30, 15) for side in SIDES)
    return Pose(
        ahead=-0.04,
        rise=-0.07 + 0.05 * bounce,
        lean=52 - 5 * bounce,
        roll=6 * drive,
        nod=-12,
        gape=0.9 + 0.2 * bounce,
        feet=RUN.feet(phase),
        arms=(left, right),
    )


def _doze(phase: float) -> Pose:
    breath = wave(phase)
    return Pose(
        ahead=-0.16,
        rise=-0.44,
        lean=20 - 4 * breath,
        stretch=0.93 + 0.05 * breath,
        nod=2 - 7 * breath,
        tilt=24,
        gape=0.4 + 0.35 * breath,
        eyes="shut",
        feet=(Foot(0.28, 0.02, -60, 0.13), Foot(0.24, 0.02, -50, 0.13)),
        arms=both(Arm(30, 58, 24, 20)),
    )


RUNNER = Figure(
    "runner",
    model,
    {
        "idle": swaying(REST, 150),
        "run": RUN.clip(_dash),
        "attack": slam(REST),
        "die": topple(brief=True),
        "sleep": loop(_doze, 4, 450),
    },
    RUN,
)
