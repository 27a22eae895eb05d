"""Readies the level behind the portal that the hero makes for, or the nearest, so that a crossing does not stall.

What there was no time or no room for is made up after the crossing, in frames of their own.
"""

import math
import time
from collections.abc import Iterator

from iso_runner.level.model import Level, Portal
from iso_runner.render.camera import Camera
from iso_runner.render.world_view import WorldView

_NEAR = 22  # cells from a portal at which its other side is got ready
_SHARE = 0.001  # seconds of each frame
_HURRIED = ((5, 0.01), (11, 0.004))  # more, within so many cells of a portal that the hero is closing in on
_CATCHING_UP = 0.02  # seconds of each frame


class Rehearsal:
    def __init__(self, view: WorldView) -> None:
        self._view = view
        self._level: Level | None = None
        self._beyond: Level | None = None
        self._away, self._share = 0.0, _SHARE
        self._steps: Iterator[bool] = iter(())
        self._is_behind = False  # with the level that the hero is on

    def arrive(self) -> None:
        view = self._view
        view.renderer.enter(view.level, actors := view.wardrobe.files(view.world.level))
        self._steps = view.renderer.rehearse(view.level, actors, view.camera.view)
        self._level, self._is_behind = None, True
        self.catch_up(_SHARE)  # where nothing is left, the world does not wait at all

    def catch_up(self, seconds: float = _CATCHING_UP) -> bool:
        """Whether this frame was needed for that."""
        until, was_behind = time.perf_counter() + seconds, self._is_behind
        while self._is_behind and time.perf_counter() < until:
            self._is_behind = next(self._steps, None) is not None
        return was_behind

    def go_on(self) -> None:
        world = self._view.world
        if world.level is not self._level:
            self._level, self._beyond, self._steps = world.level, None, iter(())
            self._away, self._share = 0.0, _SHARE
            world.library.read_ahead(world.level)
        here = world.hero.cell
        portal = min(
            world.level.portals,
            key=lambda portal: (world.hero.goal not in portal.cells, math.dist(portal.cell, here)),
            default=None,
        )
        if not portal or (away := math.dist(portal.cell, here)) > _NEAR:
            return
        if away != self._away:
            hurried = [share for cells, share in _HURRIED if away < min(cells, self._away)]
            self._away, self._share = away, max(hurried, default=_SHARE)
        if world.library.is_reading and self._share == _SHARE:
            return  # both at once would slow the frames, and hold two decoded sheets
        beyond = next((each for each in world.library.in_hand() if each.path == portal.to), None)
        if beyond and beyond is not self._beyond and beyond is not world.level:
            self._beyond, self._steps = beyond, self._rehearse(portal, beyond)
        until = time.perf_counter() + self._share
        while next(self._steps, False) and time.perf_counter() < until:
            pass

    def _rehearse(self, portal: Portal, beyond: Level) -> Iterator[bool]:
        """Yields False where there is nothing to do for now."""
        view = self._view
        camera = Camera(beyond, view.camera.size, view.camera.zoom)
        x, y = beyond.arrival(portal, view.world.level.path)
        camera.look_at(beyond, beyond.projection.to_pixels(x + 0.5, y + 0.5))
        return view.renderer.rehearse(beyond, view.wardrobe.files(beyond), camera.view)
