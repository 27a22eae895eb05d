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
_FITS, _SIZES_KEPT = 64, 3  # sizes up to its own that it can be stored at, and how many outlast a zoom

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
        self._sizes: dict[float, tuple[Quads, NDArray[np.bool_]]] = {}  # its poses, and which are in the atlas
        self._zoom = 0
        self.actor = replace(actor, image=Image.new("RGBA", (0, 0)))

    @property
    def takes_room(self) -> bool:
        return any(is_stored.any() for _, is_stored in self._sizes.values())

    def give_up_room(self) -> None:
        self._sizes.clear()
        self._atlas.release(self)

    def quads(
        self,
        action: Indices,
        facing: Indices,
        phase: ArrayLike,
        feet: NDArray[np.float64],
        scale: float,
        fit: float = 0,
    ) -> Quads:
        """`phase` is how far each is through its clip, from 0 to 1. `feet` is (n, 2) in map pixels.

        Given the window's pixels for one of the map as `fit`, they are stored at the very size that they are drawn.
        """
        if fit and self._zoom != (zoom := round(fit * _FITS)):  # not between the costumes of one frame
            self._zoom = zoom
            if len(self._sizes) >= _SIZES_KEPT:
                self.give_up_room()
        size = round(scale * fit * _FITS) / _FITS
        size, scale = (size, 1 / fit) if 0 < size < 1 and not self.actor.pixel_art else (1, scale)
        poses, is_stored = self._at_size(size)
        slot = np.minimum(np.maximum(np.multiply(phase, _SLOTS), 0), _SLOTS - 1).astype(np.intp)
        rows = self._slots.ravel().take((action * len(DIRECTIONS) + facing) * _SLOTS + slot).reshape(-1)
        for row in set(rows[~is_stored.take(rows)].tolist()):
            picture, (across, down) = self._pictures[row], np.abs(poses[row, [2, 5]]).astype(int).tolist()
            draw = picture.unpack if size == 1 else partial(_resized, picture, (across, down))
            poses[row, REGION], is_stored[row] = self._atlas.region((self, picture, size), draw, self), True
        poses = poses.copy()
        poses[:, :6] *= scale
        quads: Quads = poses.take(rows, axis=0)
        quads[:, 0] += feet[:, 0]
        quads[:, 1] += feet[:, 1]
        quads[:, DEPTH] = feet[:, 1]
        if size != 1:
            quads[:, CORNER] = (quads[:, CORNER] * fit).round() / fit
        return quads

    def _at_size(self, size: float) -> tuple[Quads, NDArray[np.bool_]]:
        if size not in self._sizes:
            poses = self._poses.copy()
            poses[:, :6] *= size
            poses[:, 2:6] = np.sign(poses[:, 2:6]) * np.maximum(np.abs(poses[:, 2:6]).round(), 1)
            self._sizes[size] = poses, np.zeros(len(poses), bool)
        return self._sizes[size]


def _resized(picture: Picture, size: tuple[int, int]) -> Image.Image:
    return picture.unpack().resize(size, Image.Resampling.HAMMING)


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
