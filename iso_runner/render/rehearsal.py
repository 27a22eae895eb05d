"""Readies the level behind the nearest portal in advance, so that a crossing does not stall."""

import math
import time
from collections.abc import Iterator

from iso_runner.level.model import Level, Portal
from iso_runner.render.camera import Camera
from iso_runner.render.world_view import WorldView

_SHARE = 0.0015  # seconds of each frame
_NEAR = 22  # cells from a portal at which its other side is got ready


class Rehearsal:
    def __init__(self, view: WorldView) -> None:
        self._view = view
        self._level: Level | None = None
        self._beyond: Level | None = None
        self._steps: Iterator[bool] = iter(())

    def go_on(self) -> None:
        world = self._view.world
        if world.level is not self._level:
            self._level, self._beyond, self._steps = world.level, None, iter(())
            world.library.read_ahead(world.level)
        portal = min(world.level.portals, key=lambda portal: math.dist(portal.cell, world.hero.cell), default=None)
        if portal and math.dist(portal.cell, world.hero.cell) < _NEAR:
            beyond = next((each for each in world.library.in_hand() if each.path == portal.to), None)
            if beyond and beyond is not self._beyond and beyond is not world.level:
                self._beyond, self._steps = beyond, self._rehearse(portal, beyond)
        until = time.perf_counter() + _SHARE
        while next(self._steps, False) and time.perf_counter() < until:
            pass

    def _rehearse(self, portal: Portal, beyond: Level) -> Iterator[bool]:
        """Yields False where there is nothing to do for now."""
        view = self._view
        camera, (x, y) = (
            Camera(beyond, view.camera.size, view.camera.zoom),
            beyond.arrival(portal, view.world.level.path),
        )
        camera.look_at(beyond, beyond.projection.to_pixels(x + 0.5, y + 0.5))
        scale = view.renderer.scale(camera.view)
        return view.renderer.rehearse(beyond, view.wardrobe.files(beyond), camera.view.grown(40), scale)
