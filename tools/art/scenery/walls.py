"""Walls that join: a middle, and an arm to each side that has a neighbour."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from random import Random

from tools.art.scenery.heap import Heap, around, blend, plus
from tools.art.scenery.plants import GREEN, dots, foliage
from tools.art.scenery.props import Prop
from tools.art.scenery.swatches import GRASS
from tools.art.scenery.tileset import Properties, WangSet

# The order fixes the tile ids: all sixteen pieces, then more of the two straight ones.
MASKS = (*range(16), 5, 10, 5, 10)
# Walls that fill their cells are laid in masses, so they also get more of the two front faces and of the inside.
MASS_MASKS = (*range(16), 5, 10, 11, 13, 11, 13, 15, 15)
# Blender's angle for each bit of a mask: towards y - 1, x + 1, y + 1 and x - 1.
ARMS = (90, 0, 270, 180)

STONE = ("#85868c", "#a8a49c", "#c4b9a4", "#d2bf9c")
WOOD = ("#8a5e3a", "#b08250", "#c49a62")
HEDGE = ("#16442e", "#246434", "#4c943c")


@dataclass(frozen=True)
class Wall:
    first_id: int
    name: str
    color: str
    model: Callable[[Random, Sequence[int]], None]
    properties: Properties = field(default_factory=dict)
    masks: Sequence[int] = MASKS

    def pieces(self) -> list[Prop]:
        pieces = []
        for index, mask in enumerate(self.masks):
            model = partial(self._build, [angle for bit, angle in enumerate(ARMS) if mask >> bit & 1])
            pieces.append(Prop(self.first_id + index, f"{self.name} {index}", model, properties=self.properties))
        return pieces

    def wang_set(self) -> WangSet:
        return WangSet(self.name, "edge", self.color, dict(enumerate(self.masks, self.first_id)))

    def _build(self, arms: Sequence[int], random: Random) -> None:
        self.model(random, arms)


def stone_wall(random: Random, arms: Sequence[int]) -> None:
    def stone(angle: int, start: float, end: float, z: float, width: float, height: float, lighter: float = 0) -> None:
        size = (end - start - 0.008, width + random.uniform(-0.03, 0.03), height)
        turn = (random.uniform(-2, 2), random.uniform(-2, 2), angle + random.uniform(-2.5, 2.5))
        heap.brick(around(angle, (start + end) / 2, z), size, blend(STONE, random.random() * 0.8 + lighter), turn, 0.04)

    straight = is_straight(arms)
    with Heap() as heap:
        for angle in arms[:1] if straight else arms:
            for course in range(4):
                bond = (-0.5, -0.18, 0.16, 0.5) if course % 2 else (-0.5, -0.33, 0.0, 0.33, 0.5)
                joints = [joint + random.uniform(-0.05, 0.05) * (abs(joint) < 0.5) for joint in bond]
                for start, end in pairwise(joints):
                    if straight or start > -0.1:
                        width, height = (0.56, 0.11) if course == 3 else (0.5, 0.15)
                        stone(angle, start, end, min(0.07 + course * 0.145, 0.485), width, height, course // 3 * 0.25)
        if not straight:
            for course in range(4):
                for side in (-0.165, 0.165):
                    stone(course % 2 * 90, side - 0.165, side + 0.165, 0.075 + course * 0.155, 0.66, 0.16)
            heap.brick((0, 0, 0.67), (0.76, 0.76, 0.12), blend(STONE, 0.7), bevel=0.045)
            heap.brick((0, 0, 0.74), (0.48, 0.48, 0.1), blend(STONE, 0.8), bevel=0.045)
        elif random.random() < 0.8:
            spot = plus(
                around(arms[0], random.uniform(-0.3, 0.3), 0.54), around(arms[0] + 90, random.uniform(-0.2, 0.2))
            )
            for _ in range(9):
                at = plus(spot, around(random.uniform(0, 360), random.uniform(0, 0.1)))
                heap.ball(at, (0.05, 0.05, 0.02), blend(GRASS, random.random()))
        weeds(heap, arms, 0.31, random)


def hedge(random: Random, arms: Sequence[int]) -> None:
    places = [(0.0, 0.0, 0.0), *(around(angle, reach) for angle in arms for reach in (0.2, 0.4))]
    clumps = [(plus(at, (0, 0, 0.34)), random.uniform(0.3, 0.335)) for at in places]
    if not is_straight(arms):
        clumps[0] = ((0, 0, 0.36), 0.39)
    with Heap() as heap:
        foliage(heap, clumps, HEDGE, random, leaf=0.06)
        if random.random() < 0.5:
            dots(heap, clumps, "#fff0e0", 0.028, 2, random)


def fence(random: Random, arms: Sequence[int]) -> None:
    with Heap() as heap:
        heap.brick((0, 0, 0.33), (0.2, 0.2, 0.72), blend(WOOD, random.uniform(0, 0.4)), (0, 0, random.uniform(-8, 8)))
        heap.brick((0, 0, 0.69), (0.25, 0.25, 0.06), blend(WOOD, 0.8))
        # The whole cell blocks, so low shrubs fill what the boards leave of it.
        spots = [around(angle + random.uniform(-8, 8), 0.34, 0.04) for angle in range(45, 360, 90)]
        spots += [around(angle, 0.3, 0.04) for angle in ARMS if angle not in arms]
        clumps = [(at, random.uniform(0.15, 0.2)) for at in spots]
        foliage(heap, clumps, GREEN, random, leaf=0.05)
        dots(heap, clumps, random.choice(("#fffaf0", "#fce060", "#f898c0")), 0.026, 1, random)
        for angle in arms:
            for level in (0.19, 0.43):
                heap.brick(around(angle, 0.26, level), (0.52, 0.05, 0.08), blend(WOOD, 0.2), (0, 0, angle), 0.012)
            for reach in (0.2, 0.4):
                height = random.uniform(0.52, 0.6)
                turn = (0, random.uniform(-4, 4), angle)
                color = blend(WOOD, random.uniform(0.4, 1))
                heap.brick(around(angle, reach, height / 2), (0.125, 0.085, height), color, turn, 0.025)


def is_straight(arms: Sequence[int]) -> bool:
    return len(arms) == 2 and abs(arms[0] - arms[1]) == 180


def weeds(heap: Heap, arms: Sequence[int], aside: float, random: Random, colors: Sequence[str] = GRASS) -> None:
    for angle in arms:
        for side in (-90, 90):
            at = plus(around(angle, random.uniform(0.1, 0.45)), around(angle + side, aside))
            heap.tuft(at, random.uniform(0.1, 0.22), colors, random)
