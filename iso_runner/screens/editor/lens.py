"""Which part of the map the editor shows, and the keys and drags that move it."""

import math

from iso_runner.level.model import Cell, Level
from iso_runner.level.scenery import Vector
from iso_runner.render.camera import zoom_factor
from iso_runner.render.quads import Box
from iso_runner.screens.buttons import ARROWS

ZOOM_RANGE = (0.14, 2.0)  # window units for one pixel of the stock art
WORKING_ZOOM = 0.6
LEAST_OPENING_ZOOM = 0.28  # a map that does not fit even so opens at the hero instead
PAN_SPEED = 900  # window units a second


class Lens:
    """Unlike the game's camera it follows nobody, and can bring any edge of the map to the middle."""

    def __init__(self, level: Level, window: Box, clear: Box) -> None:
        self.level = level
        self.window, self.clear = window, clear  # `clear` is the part of the window that no panel covers
        self.held: set[int] = set()
        self._zoom = WORKING_ZOOM
        self.show_all()
        if self._zoom < LEAST_OPENING_ZOOM:
            self._zoom = WORKING_ZOOM
            self.look_at(level.start)

    @property
    def scale(self) -> float:
        """Window units for one map pixel."""
        return self._zoom / self.level.projection.stock_scale

    def view(self, pixels: int) -> Box:
        """On whole pixels of a window that many across, so that still scenery never shimmers."""
        (left, top), fine = self._corner, self.scale * pixels / self.window.width
        left, top = round(left * fine) / fine, round(top * fine) / fine
        return Box(left, top, left + self.window.width / self.scale, top + self.window.height / self.scale)

    def to_window(self, x: float, y: float) -> Vector:
        """From a point of the lattice."""
        (x, y), (left, top) = self.level.projection.to_pixels(x, y), self._corner
        return (x - left) * self.scale, (y - top) * self.scale

    def pick(self, at: Vector) -> Cell:
        x, y = self._to_lattice(at)
        return math.floor(x), math.floor(y)

    def show_all(self) -> None:
        """Or as much of it as the widest view holds."""
        level, bounds = self.level, Box(*self.level.scenery.canvas)
        bounds = bounds.grown(level.projection.tile_height)
        fitting = min(self.clear.width / bounds.width, self.clear.height / bounds.height) * level.projection.stock_scale
        self._zoom = min(max(fitting, ZOOM_RANGE[0]), WORKING_ZOOM)
        self.look_at(level.projection.to_cells(*bounds.middle))

    def look_at(self, point: Vector) -> None:
        height, width = self.level.cost.shape
        self._focus = min(max(float(point[0]), 0), width), min(max(float(point[1]), 0), height)

    def slide(self, dx: float, dy: float) -> None:
        """Moves the map across the window."""
        x, y = self.clear.middle
        self.look_at(self._to_lattice((x - dx, y - dy)))

    def zoom_by(self, notches: float, at: Vector | None = None) -> None:
        """What is under `at` stays there."""
        at = at or self.clear.middle
        point = self._to_lattice(at)
        self._zoom = min(max(self._zoom * zoom_factor(notches), ZOOM_RANGE[0]), ZOOM_RANGE[1])
        x, y = self.to_window(*point)
        self.slide(at[0] - x, at[1] - y)

    def update(self, seconds: float) -> None:
        for dx, dy in {ARROWS[symbol] for symbol in self.held if symbol in ARROWS}:
            self.slide(-dx * PAN_SPEED * seconds, -dy * PAN_SPEED * seconds)

    @property
    def _corner(self) -> Vector:
        (x, y), (middle_x, middle_y) = self.level.projection.to_pixels(*self._focus), self.clear.middle
        return x - middle_x / self.scale, y - middle_y / self.scale

    def _to_lattice(self, at: Vector) -> Vector:
        left, top = self._corner
        return self.level.projection.to_cells(left + at[0] / self.scale, top + at[1] / self.scale)


class Grip:
    """A button that drags the map. If it is let go where it was pressed, it was a click."""

    SLACK = 6  # window units

    def __init__(self, lens: Lens, at: Vector, button: int) -> None:
        self._lens, self._at, self.button = lens, at, button
        self.has_moved = False

    def point(self, at: Vector) -> None:
        self.has_moved |= math.dist(at, self._at) > self.SLACK
        if self.has_moved:
            self._lens.slide(at[0] - self._at[0], at[1] - self._at[1])
            self._at = at
