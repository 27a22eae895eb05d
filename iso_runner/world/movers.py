"""The three ways in which a command moves the hero: by route, by direction, and from cell to cell."""

from typing import Protocol

from iso_runner.level.model import Cell
from iso_runner.paths.grid import CELL
from iso_runner.paths.lines import Point
from iso_runner.world.body import RADIUS, Body, cells_along, centre, sign
from iso_runner.world.commands import Turn
from iso_runner.world.stage import Stage

_STILL = (0, 0)
_CLEARANCE = 6  # keeps rounding from grazing a corner
_LOOK_AHEAD = 3  # cells of the route that are watched for zombies
_LOOK_AROUND = 8  # cells within which zombies are planned round
_REPLAN_TICKS = 4


class Mover(Protocol):
    def advance(self, body: Body, stage: Stage, distance: int) -> None: ...

    def course(self, body: Body) -> list[Point]:
        """The corners of the way that the hero means to go."""


class RouteMover:
    def __init__(self, goal: Cell, body: Body, stage: Stage) -> None:
        self.goal = goal
        self._corners: list[Point] = []
        self._patience = 0  # ticks until the way ahead is looked at again
        self._stalled = False
        self._plan(body, stage)

    def course(self, body: Body) -> list[Point]:
        return self._corners

    def advance(self, body: Body, stage: Stage, distance: int) -> None:
        self._patience -= 1
        if self._corners and self._patience <= 0:
            self._patience = _REPLAN_TICKS
            ahead = cells_along(body.position, self._corners, _LOOK_AHEAD)
            if self._stalled or not all(stage.is_open(*cell) for cell in ahead):
                self._plan(body, stage)
        before = body.position
        while distance and self._corners:
            distance = body.approach(stage.is_open, self._corners[0], distance)
            if body.position == self._corners[0]:
                del self._corners[0]
            self._stalled = body.position == before

    def _plan(self, body: Body, stage: Stage) -> None:
        """Keeps off zombies and ways out if it can. Where it cannot, the hero goes as far as the way is clear."""
        finder, locked = stage.finder, stage.doors.locked - {body.cell}
        ways_out = {
            cell
            for way in stage.ways_out
            if self.goal not in way.cells and body.cell not in way.cells
            for cell in way.cells
        }
        zombies = set(stage.horde.held_near(body.cell, _LOOK_AROUND)) - {self.goal}
        corners = None
        for avoid in dict.fromkeys([locked | ways_out | zombies, locked | zombies, locked | ways_out, locked]):
            if corners := finder.runs(body.position, self.goal, RADIUS + _CLEARANCE, avoid):
                break
        self._corners, self._patience, self._stalled = corners or [], _REPLAN_TICKS, False


class SteerMover:
    def __init__(self, direction: tuple[int, int] = _STILL) -> None:
        self._direction = direction

    def course(self, body: Body) -> list[Point]:
        (x, y), (dx, dy) = body.position, self._direction
        scale = 16 * CELL // max(abs(dx), abs(dy), 1) + 1
        return [(x + dx * scale, y + dy * scale)] if dx or dy else []

    def advance(self, body: Body, stage: Stage, distance: int) -> None:
        if self._direction != _STILL and distance:
            body.push(stage.is_open, self._direction, distance)


class LaneMover:
    """Goes from the middle of one cell to the middle of the next, and turns only there."""

    def __init__(self) -> None:
        self._held = self._pressed = self._going = _STILL
        self._target: Cell | None = None

    def turn(self, turn: Turn) -> None:
        dx, dy = turn.direction
        self._held = (sign(dx), 0) if abs(dx) >= abs(dy) else (0, sign(dy))
        if not turn.pressed or self._held == _STILL:
            return
        self._pressed = self._held
        if self._target and self._held == (-self._going[0], -self._going[1]):
            self._set_out(self._target, self._held)

    def course(self, body: Body) -> list[Point]:
        return SteerMover(self._going).course(body)

    def advance(self, body: Body, stage: Stage, distance: int) -> None:
        while distance:
            if self._target is None:
                self._choose(body.cell, stage)
            elif not stage.is_open(*self._target):
                self._target = body.cell
            if self._target is None:
                return
            distance = body.approach(stage.is_open, centre(self._target), distance)
            if body.position == centre(self._target):
                self._target = None

    def _choose(self, cell: Cell, stage: Stage) -> None:
        running_on = self._going if self._held != _STILL else _STILL
        for dx, dy in (self._pressed, self._held, running_on):
            if (dx or dy) and stage.is_open(cell[0] + dx, cell[1] + dy):
                self._set_out(cell, (dx, dy))
                return
        self._pressed = self._going = _STILL

    def _set_out(self, cell: Cell, direction: tuple[int, int]) -> None:
        self._going, self._target = direction, (cell[0] + direction[0], cell[1] + direction[1])
        if direction == self._pressed:
            self._pressed = _STILL
