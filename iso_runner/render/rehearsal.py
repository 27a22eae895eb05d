"""Readies the levels behind the portals while the hero is still on this side, so that a crossing does not stall."""

import math
import time
from collections.abc import Iterator

from iso_runner.level.model import Level
from iso_runner.render.camera import Camera
from iso_runner.render.world_view import WorldView

_SHARE = 0.0008  # seconds of each frame
_NEAR = 22  # cells from a portal at which its other side is got ready


class Rehearsal:
    def __init__(self, view: WorldView) -> None:
        self._view = view
        self._level: Level | None = None
        self._steps: Iterator[bool] = iter(())

    def go_on(self) -> None:
        if self._view.world.level is not self._level:
            self._level = self._view.world.level
            self._steps = self._rehearse(self._level)
        until = time.perf_counter() + _SHARE
        while next(self._steps, False) and time.perf_counter() < until:
            pass

    def _rehearse(self, level: Level) -> Iterator[bool]:
        """Yields False where there is nothing to do for now."""
        view, portals = self._view, list(level.portals)
        view.world.library.read_ahead(level)
        while portals:
            portal = min(portals, key=lambda portal: math.dist(portal.cell, view.world.hero.cell))
            beyond = next((each for each in view.world.library.in_hand() if each.path == portal.to), None)
            if beyond and math.dist(portal.cell, view.world.hero.cell) < _NEAR:
                portals.remove(portal)
                camera, (x, y) = Camera(beyond, view.camera.size, view.camera.zoom), beyond.arrival(portal, level.path)
                camera.look_at(beyond, beyond.projection.to_pixels(x + 0.5, y + 0.5))
                scale = view.renderer.scale(camera.view)
                yield from view.renderer.rehearse(beyond, view.wardrobe.files(beyond), camera.view.grown(40), scale)
            yield False
