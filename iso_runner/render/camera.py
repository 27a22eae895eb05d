"""Which part of the map the window shows."""

import math

from iso_runner.level.model import Cell, Level
from iso_runner.level.projection import Number
from iso_runner.level.scenery import Vector
from iso_runner.render.quads import Box

ZOOM_RANGE = (0.5, 2.5)
_STOCK_SCALE = 0.72  # of the stock art at zoom 1
_FOLLOW_RATE = 5.5  # a second; the gap to the hero shrinks by e in 1 / rate
_ZOOM_RATE = 14.0


def zoom_factor(notches: float) -> float:
    """A wheel gives whole notches, and a trackpad fractions of them."""
    return float(1.15 ** min(max(notches, -20), 20))


class Camera:
    """Window coordinates count from the top left, in the units of `size`, whatever the pixels under them."""

    def __init__(self, level: Level, size: Vector, zoom: float = 1.0) -> None:
        self.size = size
        self.pixels = 0  # across the window, once that is known
        self.enlarged = 1.0  # the units are this much larger than usual, and the map is not to grow with them
        self.inset = 0.0  # units at the left that something covers; the hero is centred in the rest
        self.zoom = self.wanted_zoom = zoom
        self.look_at(level, (0.0, 0.0))

    def look_at(self, level: Level, point: Vector, closeness: float = 1.0) -> None:
        self._closeness = closeness
        self._projection, self._bounds = level.projection, Box(*level.scenery.bounds)
        # An actor at the top of a bare map needs room for its head.
        self._bounds = self._bounds._replace(top=self._bounds.top - 110 * level.projection.stock_scale)
        self._focus = self._within_bounds(point)

    @property
    def scale(self) -> float:
        """Window units for one map pixel."""
        return _STOCK_SCALE * self._closeness * self.zoom / self.enlarged / self._projection.stock_scale

    @property
    def view(self) -> Box:
        (x, y), scale = self._within_bounds(self._focus), self.scale
        x -= self.inset / scale / 2
        half_width, half_height = self.size[0] / scale / 2, self.size[1] / scale / 2
        left, top = x - half_width, y - half_height
        if pixels := scale * self.pixels / self.size[0]:  # to a whole pixel, so that still scenery never shimmers
            left, top = round(left * pixels) / pixels, round(top * pixels) / pixels
        return Box(left, top, left + 2 * half_width, top + 2 * half_height)

    def zoom_by(self, notches: float) -> None:
        wanted = self.wanted_zoom * zoom_factor(notches)
        self.wanted_zoom = min(max(wanted, ZOOM_RANGE[0]), ZOOM_RANGE[1])

    def follow(self, point: Vector, seconds: float) -> None:
        self.zoom = _ease(self.zoom, self.wanted_zoom, _ZOOM_RATE * seconds, 0.002)
        (x, y), (to_x, to_y), near = self._focus, self._within_bounds(point), 0.1 / self.scale
        self._focus = (_ease(x, to_x, _FOLLOW_RATE * seconds, near), _ease(y, to_y, _FOLLOW_RATE * seconds, near))

    def slide(self, dx: int, dy: int) -> None:
        """By whole cells, at once."""
        x, y = self._projection.to_cells(*self._focus)
        self._focus = self._projection.to_pixels(x + dx, y + dy)

    def to_window(self, x: Number, y: Number) -> tuple[Number, Number]:
        """From a point of the lattice."""
        (x, y), view = self._projection.to_pixels(x, y), self.view
        return (x - view.left) * self.scale, (y - view.top) * self.scale

    def pick(self, x: float, y: float) -> Cell:
        view = self.view
        x, y = self._projection.to_cells(view.left + x / self.scale, view.top + y / self.scale)
        return math.floor(x), math.floor(y)

    def _within_bounds(self, point: Vector) -> Vector:
        bounds, scale = self._bounds, self.scale
        return (
            _confine(point[0], bounds.left, bounds.right, self.size[0] / scale / 2),
            _confine(point[1], bounds.top, bounds.bottom, self.size[1] / scale / 2),
        )


def _confine(middle: float, low: float, high: float, half: float) -> float:
    return (low + high) / 2 if high - low <= 2 * half else min(max(middle, low + half), high - half)


def _ease(value: float, wanted: float, rate: float, near: float) -> float:
    return wanted if abs(wanted - value) < near else wanted + (value - wanted) * math.exp(-rate)
