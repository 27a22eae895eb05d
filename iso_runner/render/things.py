"""The looks of portals, exits, pickups, doors and signs, as they are at this moment of play."""

import numpy as np

from iso_runner.level.model import Level, Thing
from iso_runner.level.scenery import Depth
from iso_runner.render.quads import Box, Quads
from iso_runner.render.scene import Found, Nearby, Scene
from iso_runner.render.tiles import Placed, Tiles
from iso_runner.world.stage import Stage
from iso_runner.world.world import World

Shown = list[tuple[Thing, int]]  # each with its look


def untouched(level: Level) -> Shown:
    things = (*level.portals, *level.exits, *level.pickups, *level.doors, *level.signs, *level.lights)
    return [(thing, thing.look) for thing in things]


def in_play(stage: Stage, coins: int) -> Shown:
    level = stage.level
    left = [level.pickups[index] for index in stage.pickups]
    shown: Shown = [(thing, thing.look) for thing in (*level.portals, *left, *level.signs, *level.lights)]
    shown += [(way, way.shut_look or way.look if stage.coins_short(way, coins) else way.look) for way in level.exits]
    return shown + [(door, door.look if stage.doors.is_shut(door.cell) else door.open_look) for door in level.doors]


class Things:
    def __init__(self) -> None:
        self._scene: Scene | None = None
        self._nearby: list[Nearby] = []

    def near(self, scene: Scene, world: World, view: Box) -> tuple[Quads, Found]:
        """What lies on the ground, shadows above all, and what stands."""

        def nearby(depth: Depth) -> Nearby:
            return Nearby(scene.tiles, lambda box: place(in_play(world.stage, world.coins), scene.tiles, depth, box))

        if scene is not self._scene:
            self._scene, self._nearby = scene, [nearby(Depth.GROUND), nearby(Depth.UPRIGHT)]
        stage = world.stage
        version = (stage.level, len(stage.pickups), len(stage.doors.whole), tuple(stage.doors.open))
        return self._nearby[0].quads(view, version), self._nearby[1].find(view, version)


def place(shown: Shown, tiles: Tiles, depth: Depth, box: Box) -> Placed:
    looks = np.array([look for _, look in shown], np.intp)
    return tiles.place(depth, looks, np.array([thing.anchor for thing, _ in shown]).reshape(-1, 2), box)
