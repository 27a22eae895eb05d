"""The looks of portals, exits, pickups, doors and signs, as they are at this moment of play."""

import math
from typing import TYPE_CHECKING

import numpy as np

from iso_runner.level.model import Cell, Level, Thing
from iso_runner.level.scenery import Depth
from iso_runner.render.quads import Box, Quads
from iso_runner.render.scene import Found, Nearby, Scene
from iso_runner.render.tiles import Placed, Tiles

if TYPE_CHECKING:  # `render` needs no rules, whose libraries take longer to load than a level
    from iso_runner.world.stage import Stage
    from iso_runner.world.world import World

_SWING, _SHAKE = 0.16, 0.3  # seconds

Shown = list[tuple[Thing, int]]  # each with its look


def untouched(level: Level) -> Shown:
    things = (*level.portals, *level.exits, *level.pickups, *level.doors, *level.signs, *level.lights)
    return [(thing, thing.look) for thing in things]


def in_play(stage: "Stage", coins: int) -> Shown:
    level = stage.level
    left = [level.pickups[index] for index in stage.pickups]
    shown: Shown = [(thing, thing.look) for thing in (*level.portals, *left, *level.signs, *level.lights)]
    shown += [(way, way.shut_look or way.look if stage.coins_short(way, coins) else way.look) for way in level.exits]
    return shown + [(door, door.look if stage.doors.is_shut(door.cell) else door.open_look) for door in level.doors]


class Things:
    def __init__(self) -> None:
        self._scene: Scene | None = None
        self._nearby: list[Nearby] = []
        self._summary: object = None
        self._still_at, self._calm = 0.0, False
        # Each one's state, and when it last moved and was hit.
        self._doors: dict[Cell, tuple[tuple[bool, int], float, float]] = {}

    def near(self, scene: Scene, world: "World", view: Box, seconds: float, calm: bool) -> tuple[Quads, Found]:
        """What lies on the ground, shadows above all, and what stands."""

        def nearby(depth: Depth) -> Nearby:
            tiles = scene.tiles
            return Nearby(
                tiles, lambda box: place(in_play(world.stage, world.coins), tiles, depth, box), staggered=True
            )

        if scene is not self._scene:
            self._scene, self._nearby = scene, [nearby(Depth.GROUND), nearby(Depth.UPRIGHT)]
        stage, self._calm = world.stage, calm
        version = (stage.level, len(stage.pickups), len(stage.doors.whole), tuple(stage.doors.open))
        found = self._nearby[1].find(view, version)
        return self._nearby[0].quads(view, version), self._with_moving_doors(found, scene, stage, view, seconds)

    def _with_moving_doors(self, found: Found, scene: Scene, stage: "Stage", view: Box, seconds: float) -> Found:
        """A door sinks into the ground as it opens, rises as it shuts, and shakes under blows."""
        quads, anchors = found
        if (summary := (tuple(stage.doors.open), sum(stage.doors.blows_left.values()))) != self._summary:
            self._summary, self._still_at = summary, seconds + _SHAKE
        for door in stage.level.doors if seconds < self._still_at else ():
            state = (stage.doors.is_shut(door.cell), stage.doors.blows_left.get(door.cell, 0))
            was, moved_at, hit_at = self._doors.get(door.cell, (state, -math.inf, -math.inf))
            moved_at, hit_at = seconds if state[0] != was[0] else moved_at, seconds if state[1] != was[1] else hit_at
            self._doors[door.cell] = (state, moved_at, hit_at)
            swung, shaken = (seconds - moved_at) / _SWING, (seconds - hit_at) / _SHAKE
            if min(swung, shaken) >= 1:
                continue
            its = anchors == np.complex64(complex(*scene.level.projection.to_pixels(*door.anchor)))
            if swung >= 1:
                quads[its, 0] += quads[its, 2] * 0.05 * (1 - shaken) * math.cos(shaken * 20) * (not self._calm)
                continue
            frame, leaf = (
                scene.tiles.quads(place([(door, look)], scene.tiles, Depth.UPRIGHT, view))
                for look in (door.open_look, door.look)
            )
            raised = swung if state[0] else 1 - swung
            leaf[:, 1] += leaf[:, 5] * (1 - raised)
            leaf[:, [5, 9]] *= raised  # its height on screen, and in the atlas
            quads = np.concatenate([quads[~its], frame, leaf])
            anchors = np.concatenate([anchors[~its], np.zeros(len(frame) + len(leaf), np.complex64)])
        return quads, anchors


def place(shown: Shown, tiles: Tiles, depth: Depth, box: Box) -> Placed:
    looks = np.array([look for _, look in shown], np.intp)
    return tiles.place(depth, looks, np.array([thing.anchor for thing, _ in shown]).reshape(-1, 2), box)
