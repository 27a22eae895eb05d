"""Turns the mouse and the keys into commands."""

import math
from collections import deque

from arcade import key

from iso_runner.level.model import Cell
from iso_runner.level.scenery import Vector
from iso_runner.paths.grid import CELL
from iso_runner.render.world_view import WorldView
from iso_runner.screens.buttons import ARROWS
from iso_runner.world.commands import Command, MoveTo, Sprint, Steer, Throw, Turn
from iso_runner.world.tuning import TUNING

SPRINT_KEYS = (key.LSHIFT, key.RSHIFT)
THROW_KEYS = (key.E, key.Q)

_HOLD = 0.25  # seconds after which a press is a hold, not a click or a tap
_DOUBLE_CLICK = 0.35
_STIR = 14  # units that a resting hand may move the pointer
_STOPS = (Steer((0, 0)), Turn((0, 0), pressed=False))


class Controls:
    def __init__(self, view: WorldView) -> None:
        self._view = view
        self.along_grid = False
        self.follows_by_toggle = False  # a click starts or stops what holding the button does
        self.aiming = False  # the next click throws a decoy
        self.pointer: Vector | None = None  # None while it is over the interface, or the keys are in use
        self._pending: deque[Command] = deque()
        self._arrows: list[int] = []  # that are down, the latest last
        self._keys_drive = False
        self._clicked: tuple[float, Vector] = (-math.inf, (0, 0))
        self._held: tuple[Vector, Cell] | None = None  # where the pointer last chose a goal, and that goal
        self._sprint_key_at: float | None = None
        self._sprints_by_click = False

    @property
    def has_orders(self) -> bool:
        return any(command not in _STOPS for command in self._pending)

    def take(self) -> list[Command]:
        """The commands for the next tick. The end of a tap waits a tick, so that the briefest one still moves."""
        self._steer_by_pointer()
        commands: list[Command] = []
        while self._pending and not (commands and self._pending[0] in _STOPS):
            commands.append(self._pending.popleft())
        return commands

    def press(self, at: Vector) -> None:
        if self.aiming:
            self.throw(at)
            return
        now, (then, there) = self._view.seconds, self._clicked
        double = now - then < _DOUBLE_CLICK and math.dist(at, there) < 2 * _STIR
        if self.follows_by_toggle and self._held and not double:
            self._go(at, self._view.pick(at))
            self._held = None
            return
        if double or self._sprints_by_click:
            self._pending.append(Sprint(double))
        self._clicked, self._sprints_by_click, self._keys_drive, self.pointer = (now, at), double, False, at
        if double and self._view.world.hero.goal:  # the camera has moved since the first click, but the goal has not
            self._held = (at, self._view.pick(at))
        else:
            self._go(at, self._view.pick(at))

    def order(self, command: Command) -> None:
        self._pending.append(command)

    def travel(self, cell: Cell) -> None:
        self._keys_drive = False
        self._pending.append(MoveTo(cell))

    def release(self) -> None:
        if not self.follows_by_toggle:
            self._held = None

    def throw(self, at: Vector | None) -> None:
        """At a point of the window, or else straight ahead."""
        body, self.aiming = self._view.world.hero.body, False
        reach = TUNING.decoy.range / math.hypot(*body.heading)
        ahead = (body.cell[0] + round(body.heading[0] * reach), body.cell[1] + round(body.heading[1] * reach))
        self._pending.append(Throw(self._view.camera.pick(*at) if at else ahead))

    def toggle_sprint(self) -> None:
        self._sprints_by_click = False
        self._pending.append(Sprint(not self._view.world.hero.wants_sprint))

    def key_down(self, symbol: int) -> None:
        if symbol in ARROWS:
            self._arrows = [*(arrow for arrow in self._arrows if arrow != symbol), symbol]
            self._keys_drive, self._held, self.pointer = True, None, None
            self._steer_by_keys(pressed=True)
        elif symbol in SPRINT_KEYS:
            self._sprint_key_at = self._view.seconds
            self.toggle_sprint()
        elif symbol in THROW_KEYS:
            self.throw(self.pointer)

    def key_up(self, symbol: int) -> None:
        if symbol in self._arrows:
            self._arrows.remove(symbol)
            self._steer_by_keys(pressed=False)
        elif symbol in SPRINT_KEYS and self._sprint_key_at is not None:
            # A tap leaves the sprint on, so nobody has to hold two keys.
            if self._view.seconds - self._sprint_key_at > _HOLD:
                self._pending.append(Sprint(False))
            self._sprint_key_at = None

    def let_go(self) -> None:
        """For when the keys and buttons may be released unseen."""
        self._held, self.aiming = None, False
        for symbol in (*self._arrows, *SPRINT_KEYS):
            self.key_up(symbol)

    def arrive(self) -> None:
        """On a new level a held key still means its direction, but a held button would point anywhere."""
        self._held = None
        if self._arrows:
            self._steer_by_keys(pressed=True)

    def _steer_by_keys(self, pressed: bool) -> None:
        if not self._keys_drive:
            return
        if self.along_grid:
            self._pending.append(Turn(ARROWS[self._arrows[-1]] if self._arrows else (0, 0), pressed))
            return
        # Of two opposite keys, the later one counts.
        right, down = (
            next((ARROWS[arrow][axis] for arrow in self._arrows[::-1] if ARROWS[arrow][axis]), 0) for axis in (0, 1)
        )
        isometric = self._view.projection.isometric
        self._pending.append(Steer((down + right, down - right) if isometric else (right, down)))

    def _go(self, at: Vector, cell: Cell) -> None:
        self._held = (at, cell)
        self._pending.append(MoveTo(cell))

    def _steer_by_pointer(self) -> None:
        """While the button is held, the camera slides the map under a resting pointer, and each new cell there could
        turn the hero round. So a resting pointer only ever moves the goal farther out, and never breaks off a detour.
        """
        if not self._held or not self.pointer:
            return
        (rested_at, goal), hero = self._held, self._view.world.hero
        cell = self._view.pick(self.pointer)
        if cell == goal:
            return
        if math.dist(self.pointer, rested_at) > _STIR:
            self._go(self.pointer, cell)
        elif self._view.seconds - self._clicked[0] > _HOLD and len(hero.course) <= 1:
            x, y = (part / CELL - 0.5 for part in hero.body.position)
            if (cell[0] - goal[0]) * (cell[0] - x) + (cell[1] - goal[1]) * (cell[1] - y) > 0:
                self._go(self.pointer, cell)
                self._held = (rested_at, cell)
