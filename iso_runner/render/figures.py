"""An actor on the graphics card: any number of its poses become quads in one look-up."""

import math
from collections.abc import Callable
from dataclasses import replace
from enum import IntEnum
from functools import partial

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image

from iso_runner.level.projection import Projection
from iso_runner.level.scenery import Picture
from iso_runner.render.atlas import Atlas
from iso_runner.render.pieces import LANE
from iso_runner.render.quads import ACROSS, COLUMNS, CORNER, DEPTH, DOWN, REGION, SHARP, TINT, Quads
from iso_runner.sprites.actor import DIRECTIONS, Actor, Pose

_SLOTS = 96  # each clip is sampled this finely, so that frames may last different times
_TALLEST = 256  # pixels; a larger actor is stored smaller

Indices = int | NDArray[np.integer]


class Action(IntEnum):
    IDLE = 0
    RUN = 1
    SPRINT = 2
    ATTACK = 3
    HURT = 4
    DIE = 5
    SLEEP = 6


_USUAL = (Action.IDLE, Action.RUN, Action.SPRINT, Action.SLEEP)


def bearing(projection: Projection, dx: float, dy: float) -> float:
    """A direction on the lattice as a place in DIRECTIONS, from 0 up to 8."""
    east, south = (dx - dy, dx + dy) if projection.isometric else (dx, dy)
    return math.atan2(east, -south) / (math.pi / 4) % 8


class Figure:
    def __init__(self, actor: Actor, atlas: Atlas) -> None:
        self.actor, self._atlas = actor, atlas
        self.seconds = np.zeros(len(Action))  # that each action lasts
        self._slots = np.zeros((len(Action), len(DIRECTIONS), _SLOTS), np.intp)
        rows: dict[Pose, int] = {}
        for action in Action:
            for facing, direction in enumerate(DIRECTIONS):
                clip = actor.clip(action.name.lower(), direction)
                ends = np.cumsum([max(pose.milliseconds, 1) for pose in clip])
                frames = np.searchsorted(ends, (np.arange(_SLOTS) + 0.5) / _SLOTS * ends[-1])
                self._slots[action, facing] = np.array([rows.setdefault(pose, len(rows)) for pose in clip])[frames]
                self.seconds[action] = ends[-1] / 1000
        self._poses = np.zeros((len(rows), COLUMNS), np.float32)
        self._waiting = sorted(rows.items(), key=lambda row: row[0].height)  # poses of one height fill a shelf
        # Half of the poses are seldom seen, so they stay packed until they are.
        self._is_packed = np.isin(np.arange(len(rows)), self._slots[_USUAL,], invert=True)
        self._packed: dict[int, tuple[Pose, Picture]] = {}

    @property
    def whole(self) -> bool:
        return not self._waiting

    def upload(self, most: int | None = None) -> None:
        """Puts its poses in the atlas, or only the next few of them."""
        for _ in range(min(most or len(self._waiting), len(self._waiting))):
            pose, row = self._waiting[-1]
            if self._is_packed[row]:
                self._packed[row] = (pose, Picture("", self._cut_out(pose)))
            else:
                self._poses[row] = self._quad(pose, partial(self._cut_out, pose))
            self._waiting.pop()
            if not self._waiting:
                self.actor = replace(self.actor, image=Image.new("RGBA", (0, 0)))  # all of it is cut out now

    def quads(
        self, action: Indices, facing: Indices, phase: ArrayLike, feet: NDArray[np.float64], scale: float
    ) -> Quads:
        """`phase` is how far each is through its clip, from 0 to 1. `feet` is (n, 2) in map pixels."""
        slot = np.clip(np.multiply(phase, _SLOTS), 0, _SLOTS - 1).astype(np.intp)
        rows = self._slots.ravel().take(np.ravel_multi_index((action, facing, slot), self._slots.shape))
        for row in set(np.extract(self._is_packed.take(rows), rows).tolist()):
            pose, picture = self._packed.pop(row)
            self._poses[row], self._is_packed[row] = self._quad(pose, picture.unpack), False
        poses = self._poses.copy()
        poses[:, :6] *= scale
        quads: Quads = poses.take(rows, axis=0).reshape(-1, COLUMNS)
        quads[:, 0] += feet[:, 0]
        quads[:, 1] += feet[:, 1]
        quads[:, DEPTH] = feet[:, 1]
        return quads

    def _quad(self, pose: Pose, cut_out: Callable[[], Image.Image]) -> Quads:
        # A clear rim smooths the outline of a frame that was trimmed to its last pixel.
        left, width = pose.left - 1, pose.width + 2
        quad = np.zeros(COLUMNS, np.float32)
        quad[CORNER], quad[DOWN] = (left + width * pose.mirrored, pose.top - 1), (0, pose.height + 2)
        quad[ACROSS] = (-width if pose.mirrored else width, 0)
        quad[REGION] = self._atlas.region((self, pose.x, pose.y, pose.width, pose.height), cut_out, self)
        quad[TINT], quad[SHARP] = 1, self.actor.pixel_art
        return quad

    def _cut_out(self, pose: Pose) -> Image.Image:
        image = self.actor.image.crop((pose.x, pose.y, pose.x + pose.width, pose.y + pose.height))
        image = image.crop((-1, -1, image.width + 1, image.height + 1))
        return image.reduce(self._shrink(*image.size))

    def _shrink(self, width: int, height: int) -> int:
        return math.ceil(max(self.actor.height / _TALLEST, max(width, height) / (LANE - 2)))
