"""The walker: an office worker with his brain showing, arms out, dragging one foot."""

from tools.art.figures.anatomy import bone, claw, hinged_jaw, on_head, shoe, staring_eye, stitches, tatters
from tools.art.figures.film import Figure
from tools.art.figures.moves import Gait, slam, swaying, topple
from tools.art.figures.paints import paint
from tools.art.figures.pose import Arm, Foot, Pose, wave
from tools.art.figures.rig import Build, Rig
from tools.art.shapes import ZERO, box, cylinder, group, prism, sphere

BUILD = Build(leg=0.38, hips=0.1, spine=0.38, shoulders=0.215, arm=0.38, head=(0.235, 0.255, 0.24), neck=0.03)
RUN = Gait(cycle=1.5, speed=2.3, frames=8, planted=0.375, lift=0.13, kick=0.03)
REST = Pose(
    rise=-0.025,
    lean=12,
    nod=-15,
    tilt=9,
    gape=0.4,
    feet=(Foot(0.07, out=0.02), Foot(-0.08, out=0.03)),
    arms=(Arm(80, 10, 10, 45), Arm(58, 20, 12, 40)),
)

# Much paler and bluer than grass.
SKIN = "#86dcb4"


def model() -> Rig:
    rig = Rig(BUILD)
    _dress_head(rig)
    _dress_body(rig)
    return rig


def _dress_head(rig: Rig) -> None:
    skin, socket, brain = paint(SKIN, "#6cc6a4"), paint("#35606a"), paint("#ff7fa6", roughness=0.35)
    sphere(ZERO, BUILD.head, skin, parent=rig.head)
    staring_eye(rig, 26, 6, 0.086, "#fff6b8", socket)
    staring_eye(rig, -27, 3, 0.06, "#fff6b8", socket)
    box(ZERO, (0.05, 0.15, 0.04), socket, parent=on_head(rig, -27, 21, spin=-18))
    hinged_jaw(rig, skin, (-32, 2, 36))
    for left in (90, -90):
        sphere(ZERO, (0.045, 0.03, 0.055), skin, parent=on_head(rig, left, -6))

    wound = on_head(rig, -110, 68, out=0.72)
    sphere(ZERO, (0.078, 0.178, 0.178), paint("#8e2a50"), parent=wound)
    for y, z, spin in ((0, 0, 0), (1, 0.3, 70), (0.3, 1, 160), (-0.8, 0.7, 40), (-1, -0.4, 110), (0.1, -1, 10)):
        fold = (0.075 - 0.03 * abs(complex(y, z)), 0.095 * y, 0.095 * z)
        sphere(fold, (0.058, 0.085, 0.052), brain, turn=(spin, 0, 0), parent=wound)

    stitches(on_head(rig, 125, 14, out=0.98, spin=25), 0.17)


def _dress_body(rig: Rig) -> None:
    skin, shirt = paint(SKIN, "#6cc6a4"), paint("#efe9d2", "#cfc5a4")
    jacket, trousers = paint("#3c4f8c", "#2f3c6e"), paint("#4b3550", "#3a2a40")
    box(ZERO, (0.25, 0.34, 0.16), trousers, bevel=0.07, parent=rig.pelvis)
    box((-0.01, 0, 0.22), (0.3, 0.39, 0.36), jacket, bevel=0.12, parent=rig.chest)
    sphere((0.06, 0, 0.19), (0.125, 0.115, 0.2), shirt, parent=rig.chest)
    cylinder((0.01, 0, 0.39), 0.115, 0.06, shirt, parent=rig.chest)
    tatters(rig.chest, 0.1, (0.13, 0.18), 0.17, jacket, count=8)
    tie = group((0.175, 0, 0.33), turn=(8, -8, 0), parent=rig.chest)
    blade = [(0.02, 0.0), (-0.02, 0.0), (-0.048, -0.2), (0.0, -0.26), (0.048, -0.2)]
    prism(ZERO, blade, 0.025, paint("#e2352f"), turn=(0, 0, 90), parent=tie)
    box((-0.16, 0.05, 0.2), (0.02, 0.12, 0.11), paint("#c59a55"), turn=(18, 0, 0), parent=rig.chest)

    for arm in rig.arms:
        bone(arm.upper, BUILD.arm / 2, 0.072, jacket)
        bone(arm.lower, BUILD.arm / 2, 0.048, skin)
        claw(arm.end, 0.066, skin)
    bone(rig.arms[0].lower, 0.1, 0.07, jacket)
    cylinder((0, 0, -0.115), 0.064, 0.04, shirt, parent=rig.arms[0].lower)

    shod, bare = rig.legs
    for leg in rig.legs:
        bone(leg.upper, BUILD.leg / 2, 0.082, trousers, 0.074)
    bone(shod.lower, BUILD.leg / 2, 0.073, trousers)
    shoe(shod.end, 0.25, 0.15, paint("#6a3d22"), paint("#2c1c18"))
    bone(bare.lower, BUILD.leg / 2, 0.05, skin)
    shoe(bare.end, 0.22, 0.13, skin)


def _lurch(phase: float) -> Pose:
    stamping, dragged = RUN.feet(phase)
    # He heaves himself up over the good leg and drops on to the bad one.
    heave, late = wave(phase), wave(phase - 0.15)
    return Pose(
        sway=0.035 * heave,
        rise=-0.06 + 0.03 * heave - 0.018 * RUN.bounce(phase),
        lean=16 - 6 * heave,
        roll=-8 * heave,
        twist=9 * wave(phase + 0.25),
        nod=-13 - 5 * late,
        tilt=6 - 11 * late,
        gape=0.5 - 0.35 * late,
        feet=(stamping, dragged._replace(up=dragged.up * 0.5, toe_down=dragged.up * 330, out=0.03)),
        arms=(Arm(100 + 6 * late, 6, 9, 35 + 18 * late), Arm(92 - 12 * late, 12, 11, 35 - 18 * late)),
    )


WALKER = Figure(
    "walker",
    model,
    {"idle": swaying(REST, 280), "run": RUN.clip(_lurch), "attack": slam(REST), "die": topple()},
    RUN,
)
