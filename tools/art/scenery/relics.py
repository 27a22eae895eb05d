"""What lies about in the crypt."""

from collections.abc import Sequence
from random import Random

from tools.art.scenery.bones import bone, skull
from tools.art.scenery.graves import coffin
from tools.art.scenery.heap import Heap, around, blend, curve, plus
from tools.art.scenery.lamps import candle
from tools.art.scenery.palette import BONE, GOLD, HOLLOW, IRON, SLATE, VELVET
from tools.art.scenery.vaults import sandstone
from tools.art.shapes import box, cone, cylinder, group, lathe, material, prism

CLAY = ("#9c5034", "#c87844", "#e0a060")
GLAZE = ("#34548c", "#4878a8", "#e4dcc8")
PARCHMENT = "#f0e0b8"


def urns(random: Random, colors: Sequence[str] = CLAY) -> None:
    profile = [(0.16, 0), (0.14, 0.06), (0.27, 0.3), (0.32, 0.52), (0.27, 0.7), (0.14, 0.82), (0.14, 0.9), (0.2, 0.98)]
    for index, size in enumerate((0.9, 0.66, 0.5)):
        urn = group(around(135 + index * 125 + random.uniform(-10, 10), 0.2 + index * 0.04), turn=(0, 0, 45))
        urn.scale = (size, size, size)
        lathe((0, 0, 0), profile, material(colors[1 - index % 2], roughness=0.4), parent=urn)
        lathe((0, 0, 0), [(0.305, 0.44), (0.328, 0.52), (0.305, 0.6)], material(colors[2]), parent=urn)
        cylinder((0, 0, 0.98), 0.14, 0.01, material(HOLLOW), parent=urn)
        with Heap(urn) as heap:
            for side in (-1, 1):
                heap.tube(
                    curve((side * 0.14, 0, 0.88), (side * 0.45, 0, 0.95), (side * 0.28, 0, 0.64)), 0.03, colors[0]
                )


def crystals(random: Random, color: str, size: float = 1.0) -> None:
    paints = [material(color, glow=glow, roughness=0.2) for glow in (0.3, 0.12, 0.22)]
    for index, height in enumerate((1.1, 0.78, 0.66, 0.55, 0.48, 0.36, 0.3, 0.28)):
        angle, lean = 135 + index * 137, 14 + index * 4 if index else 5
        shard = group(around(angle, 0.035 * index * size), turn=(0, lean, angle))
        radius, length = (0.06 + height * 0.11) * size, height * size
        for piece in (
            cone(
                (0, 0, length * 0.37),
                radius * 0.75,
                length * 0.74,
                paints[index % 3],
                top=radius,
                sides=5,
                parent=shard,
            ),
            cone(
                (0, 0, length * 0.87),
                radius,
                length * 0.26,
                material(color, "#ffffff", scale=2, glow=0.3),
                sides=5,
                parent=shard,
            ),
        ):
            piece.data.shade_flat()
    with Heap() as heap:
        for index in range(10):
            side = random.uniform(0.14, 0.24) * size
            at = around(index * 36, 0.33 * size, 0.03)
            heap.brick(
                at, (side, side, side), blend(("#484458", "#706c80"), random.random()), (25, 15, index * 50), 0.04
            )


def chest(random: Random, lid: float = 0) -> None:
    """`lid` is how far it stands open, in degrees."""
    wood, brass = material("#7c482c", "#98603c", scale=14, stretch=(8, 1, 1)), material(GOLD, roughness=0.35)
    box((0, 0, 0.19), (0.8, 0.54, 0.38), wood)
    hinge = group((0, 0.27, 0.385), turn=(-lid, 0, 0))
    dome = [(x, z * 0.85) for x, z, _ in (around(angle, 0.27) for angle in range(0, 181, 20))]
    prism((0, -0.27, 0), dome, 0.8, wood, turn=(0, 0, 90), parent=hinge)
    for x in (-0.3, 0.3):
        box((x, 0, 0.19), (0.09, 0.57, 0.385), brass)
        prism((x, -0.27, -0.004), [(u * 1.06, z * 1.08) for u, z in dome], 0.09, brass, turn=(0, 0, 90), parent=hinge)
    box((0, -0.28, 0.33), (0.15, 0.05, 0.18), brass)
    box((0, -0.3, 0.32), (0.035, 0.02, 0.08), material(HOLLOW))
    with Heap(roughness=0.3) as heap:
        for _ in range(70 if lid else 0):
            x, y = random.uniform(-0.32, 0.32), random.uniform(-0.2, 0.2)
            color = random.choice((GOLD, GOLD, "#fcd868", "#fcd868", "#e03c58", "#48c8e0"))
            heap.ball((x, y, 0.49 - x * x - y * y * 2), (0.06, 0.06, 0.03), color, (random.uniform(-30, 30), 20, 0))


def cage(_random: Random) -> None:
    cylinder((0, 0, 0.05), 0.44, 0.1, material(IRON, roughness=0.5))
    with Heap(roughness=0.5) as heap:
        for angle in range(15, 375, 30):
            dome = curve(around(angle, 0.4, 0.85), around(angle, 0.4, 1.25), (0, 0, 1.28), steps=5)
            heap.tube([around(angle, 0.4, 0.05), *dome], 0.017, IRON)
        heap.tube([around(angle, 0.4, 0.85) for angle in range(0, 361, 20)], 0.028, "#886040")
        heap.ball((0, 0, 1.32), 0.07, "#886040")
        skull(heap, (-0.02, 0, 0.66), 0.16, 55)
        for rib in range(3):
            heap.ball((-0.04, 0.02, 0.44 - rib * 0.085), (0.14 - rib * 0.015, 0.14 - rib * 0.015, 0.028), BONE)
        heap.tube([(-0.04, 0.02, 0.1), (-0.04, 0.02, 0.55)], 0.03, BONE)
        for angle in (-80, -10):
            bone(heap, around(angle, 0.27, 0.14), 0.34, (0, 0, angle))


def lectern(_random: Random) -> None:
    stone = sandstone()
    box((0, 0, 0.06), (0.66, 0.66, 0.13), stone, bevel=0.03)
    lathe((0, 0, 0), [(0.25, 0.12), (0.12, 0.24), (0.11, 0.55), (0.2, 0.68)], stone, folds=8)
    desk = group((0, 0, 0.73), turn=(28, 0, 20))
    box((0, 0, 0), (0.72, 0.5, 0.07), material(VELVET), parent=desk)
    for side in (-1, 1):
        page = group((side * 0.16, 0, 0.07), turn=(0, side * -7, 0), parent=desk)
        box((0, 0, 0), (0.31, 0.42, 0.07), material(PARCHMENT), parent=page)
        for line in range(4):
            box((0, 0.13 - line * 0.085, 0.035), (0.2, 0.026, 0.006), material("#7c48a0"), parent=page)
    box((0, -0.26, 0.07), (0.05, 0.2, 0.02), material(GOLD), turn=(40, 0, 0), parent=desk)
    candle((0.25, -0.25, 0.12), 0.2)


def upright_coffin(_random: Random) -> None:
    box((0, 0, 0.05), (0.86, 0.8, 0.11), sandstone(), bevel=0.03)
    body = coffin((0, 0, 0.1), (-10, 0, 20), "#846048", lining="#681c2c")
    body.scale = (1.45, 1.45, 1.45)
    with Heap(body) as heap:
        skull(heap, (0, -0.14, 0.76), 0.1, 10)
        heap.tube([(0, -0.13, 0.36), (0, -0.13, 0.66)], 0.018, BONE)
        for rib in range(3):
            heap.ball((0, -0.13, 0.6 - rib * 0.06), (0.1 - rib * 0.014, 0.05, 0.017), BONE)
        for side in (-1, 1):
            bone(heap, (side * 0.055, -0.14, 0.21), 0.26, (90, 90, 0))
            bone(heap, (side * 0.135, -0.14, 0.52), 0.18, (90, 90, 0))


def crack(random: Random) -> None:
    with Heap(roughness=1) as heap:
        for arm in range(3):
            path, angle = [(0.0, 0.0, 0.0)], arm * 120 + random.uniform(0, 60)
            for _ in range(4):
                path.append(plus(path[-1], around(angle + random.uniform(-55, 55), 0.12)))
            heap.tube(path, 0.017, "#484454", 0.005)


def drain(_random: Random) -> None:
    cylinder((0, 0, 0), 0.34, 0.02, material(SLATE[1]))
    cylinder((0, 0, 0), 0.27, 0.03, material(HOLLOW))
    for index in range(-2, 3):
        box((index * 0.1, 0, 0.015), (0.04, 0.56 - index**2 * 0.04, 0.02), material("#786458"))


def rune_circle(_random: Random) -> None:
    with Heap() as heap:
        for radius in (0.62, 0.48):
            heap.tube([around(angle, radius) for angle in range(0, 361, 10)], 0.014, "#d8b0ff")
        for angle in range(0, 360, 45):
            heap.tube([around(angle, 0.48), around(angle + 135, 0.48)], 0.01, "#d8b0ff")
            heap.ball(around(angle + 22, 0.55), (0.03, 0.03, 0.01), "#f4e4ff")


def cobweb(_random: Random) -> None:
    """Spun in the cell's back corner."""
    corner, angles = (-0.5, 0.5, 0.0), (0, -22, -45, -68, -90)
    with Heap() as heap:
        for angle in angles:
            heap.tube([corner, plus(corner, around(angle, 0.85))], 0.006, "#d0d0dc")
            for reach in (0.25, 0.48, 0.72) if angle else ():
                sag = (around(angle, reach), around(angle + 11, reach * 0.8), around(angle + 22, reach))
                heap.tube(curve(*sag, steps=3) + corner, 0.005, "#d0d0dc")


def chain(_random: Random) -> None:
    with Heap(roughness=0.4) as heap:
        for at in curve((-0.35, -0.2, 0.02), (0.3, -0.4, 0.02), (-0.3, 0.3, 0.02), (0.2, 0.2, 0.02), steps=9):
            heap.tube([plus(at, around(angle, 0.04)) for angle in range(0, 361, 60)], 0.013, IRON)
        heap.ball((0.27, 0.22, 0.1), 0.11, IRON)


def scrolls(random: Random) -> None:
    with Heap() as heap:
        for index in range(3):
            at, angle = around(index * 120, 0.22, 0.01), random.uniform(0, 180)
            heap.brick(at, (0.24, 0.18, 0.012), PARCHMENT, (0, 0, angle))
            heap.brick(plus(at, around(angle, 0.12, 0.02)), (0.06, 0.21, 0.06), "#d8c498", (0, 0, angle))


def rat(_random: Random) -> None:
    with Heap(group(turn=(0, 0, -25))) as heap:
        heap.ball((0, 0, 0.07), (0.075, 0.13, 0.075), "#685448")
        heap.ball((0, -0.14, 0.07), (0.045, 0.075, 0.045), "#786458")
        heap.ball((0, -0.215, 0.07), 0.016, "#f0a0a8")
        heap.tube(
            curve((0, 0.12, 0.03), (0.15, 0.25, 0.01), (-0.1, 0.3, 0.01), (0.05, 0.42, 0.01)), 0.014, "#e0a0a0", 0.007
        )
        for side in (-1, 1):
            heap.ball((side * 0.045, -0.1, 0.125), (0.03, 0.012, 0.03), "#e0a0a0")
            heap.ball((side * 0.032, -0.17, 0.095), 0.011, "#e02828")
