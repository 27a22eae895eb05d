"""An actor, ready to draw: any number of its poses become quads in one look-up."""

import math
from dataclasses import replace
from enum import IntEnum
from functools import cache, partial

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image

from iso_runner.level.projection import Projection
from iso_runner.level.scenery import Picture
from iso_runner.render.atlas import Atlas
from iso_runner.render.pieces import LANE
from iso_runner.render.quads import ACROSS, COLUMNS, CORNER, DEPTH, DOWN, REGION, SHARP, TINT, Quads
from iso_runner.sprites.actor import DIRECTIONS, Actor, Pose
from iso_runner.turns import TURNS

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


def bearing(projection: Projection, dx: float, dy: float) -> float:
    """A direction on the lattice as a place in DIRECTIONS, from 0 up to 8."""
    east, south = (dx - dy, dx + dy) if projection.isometric else (dx, dy)
    return math.atan2(east, -south) / (math.pi / 4) % 8


class Figure:
    """Its poses stay packed, and each goes into the atlas when it is first drawn. Any thread may make one."""

    def __init__(self, actor: Actor, atlas: Atlas) -> None:
        self._atlas = atlas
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
        self._poses = np.array([_quad(pose, actor.pixel_art) for pose in rows], np.float32)
        cut_out = cache(partial(_cut_out, actor))  # mirrored poses share a picture
        self._pictures = [cut_out(pose.x, pose.y, pose.width, pose.height) for pose in rows]
        self._is_stored = np.zeros(len(rows), bool)
        self.actor = replace(actor, image=Image.new("RGBA", (0, 0)))

    @property
    def takes_room(self) -> bool:
        return bool(self._is_stored.any())

    def give_up_room(self) -> None:
        self._is_stored[:] = False
        self._atlas.release(self)

    def quads(
        self, action: Indices, facing: Indices, phase: ArrayLike, feet: NDArray[np.float64], scale: float
    ) -> Quads:
        """`phase` is how far each is through its clip, from 0 to 1. `feet` is (n, 2) in map pixels."""
        slot = np.minimum(np.maximum(np.multiply(phase, _SLOTS), 0), _SLOTS - 1).astype(np.intp)
        rows = self._slots.ravel().take((action * len(DIRECTIONS) + facing) * _SLOTS + slot).reshape(-1)
        for row in set(rows[~self._is_stored.take(rows)].tolist()):
            picture = self._pictures[row]
            self._poses[row, REGION] = self._atlas.region((self, picture), picture.unpack, self)
            self._is_stored[row] = True
        poses = self._poses.copy()
        poses[:, :6] *= scale
        quads: Quads = poses.take(rows, axis=0)
        quads[:, 0] += feet[:, 0]
        quads[:, 1] += feet[:, 1]
        quads[:, DEPTH] = feet[:, 1]
        return quads


def _quad(pose: Pose, sharp: bool) -> Quads:
    left, width = pose.left - 1, pose.width + 2
    quad = np.zeros(COLUMNS, np.float32)
    quad[CORNER], quad[DOWN] = (left + width * pose.mirrored, pose.top - 1), (0, pose.height + 2)
    quad[ACROSS], quad[TINT], quad[SHARP] = (-width if pose.mirrored else width, 0), 1, sharp
    return quad


def _cut_out(actor: Actor, x: int, y: int, width: int, height: int) -> Picture:
    """With a clear rim, which smooths the outline of a frame that was trimmed to its last pixel."""
    TURNS.give_way()
    image = actor.image.crop((x, y, x + width, y + height)).crop((-1, -1, width + 1, height + 1))
    shrink = math.ceil(max(actor.height / _TALLEST, max(image.size) / (LANE - 2)))
    return Picture(f"{x},{y},{width},{height}", image.reduce(shrink))
