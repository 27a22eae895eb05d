"""The hero's body: a square that slides along what it cannot enter."""

from collections.abc import Callable, Iterable, Iterator
from math import isqrt

from iso_runner.level.model import Cell
from iso_runner.paths.grid import CELL
from iso_runner.paths.lines import Point

RADIUS = 76
_LEANING = 24  # how far off a lane's middle counts as aiming for the next lane

IsOpen = Callable[[int, int], bool]


def centre(cell: Cell) -> Point:
    return cell[0] * CELL + CELL // 2, cell[1] * CELL + CELL // 2


def sign(number: int) -> int:
    return (number > 0) - (number < 0)


def length(dx: int, dy: int) -> int:
    return isqrt(dx * dx + dy * dy)


def cells_along(start: Point, corners: Iterable[Point], cells: int) -> Iterator[Cell]:
    """The cells under a chain of straight runs, sampled twice a cell, for about this many cells."""
    samples = 2 * cells
    for end in corners:
        dx, dy = end[0] - start[0], end[1] - start[1]
        count = length(dx, dy) // (CELL // 2) + 1
        for sample in range(1, min(count, samples) + 1):
            yield (start[0] + dx * sample // count) // CELL, (start[1] + dy * sample // count) // CELL
        start, samples = end, samples - count
        if samples <= 0:
            return


class Body:
    def __init__(self, position: Point) -> None:
        self._at = list(position)
        self.heading = (1, 1)  # any length
        self.walked = 0

    @property
    def position(self) -> Point:
        return self._at[0], self._at[1]

    @property
    def cell(self) -> Cell:
        return self._at[0] // CELL, self._at[1] // CELL

    def touched(self) -> list[Cell]:
        return [(x, y) for y in self._lanes(1) for x in self._lanes(0)]

    def glide(self, position: Point) -> None:
        """Takes the next position of a recorded track, whatever is in the way."""
        moved = (position[0] - self._at[0], position[1] - self._at[1])
        self._at = list(position)
        if any(moved):
            self.heading = moved
            self.walked += length(*moved)

    def ride(self, position: Point, heading: tuple[int, int]) -> None:
        """Is carried somewhere, without taking a step."""
        self._at, self.heading = list(position), heading

    def approach(self, is_open: IsOpen, point: Point, distance: int) -> int:
        """Goes straight for a point. Returns the distance that is left over on arrival."""
        dx, dy = point[0] - self._at[0], point[1] - self._at[1]
        way = length(dx, dy)
        if way:
            self.push(is_open, (dx, dy), min(way, distance))
        return max(distance - way, 0) if self.position == point else 0

    def push(self, is_open: IsOpen, direction: tuple[int, int], distance: int) -> None:
        """Moves one axis at a time. What a wall takes from one axis goes to the other."""
        before, size = self.position, length(*direction)
        if size < distance:
            direction = (direction[0] * CELL, direction[1] * CELL)
            size = length(*direction)
        wanted = [sign(part) * ((abs(part) * distance + size // 2) // size) for part in direction]
        major = int(abs(direction[1]) > abs(direction[0]))
        minor = 1 - major
        slanted = 2 * abs(direction[minor]) > abs(direction[major])

        lost = self._move(is_open, major, wanted[major])
        side = wanted[minor]
        if lost and slanted:
            side = sign(direction[minor]) * max(distance - abs(wanted[major]) + lost, 0)
        elif lost:
            side = lost * self._side_of_opening(is_open, major, sign(direction[major])) or side
        lost_aside = self._move(is_open, minor, side)
        if lost_aside and not lost:
            self._move(is_open, major, sign(direction[major]) * min(lost_aside, distance - abs(wanted[major])))

        moved = (self._at[0] - before[0], self._at[1] - before[1])
        self.walked += length(*moved)
        self.heading = moved if slanted and (lost or lost_aside) and any(moved) else direction

    def _lanes(self, axis: int) -> range:
        return range((self._at[axis] - RADIUS) // CELL, (self._at[axis] + RADIUS - 1) // CELL + 1)

    def _move(self, is_open: IsOpen, axis: int, amount: int) -> int:
        """Moves up to the first obstacle, and returns how much of the way that cost."""
        if not amount:
            return 0
        here, way, allowed = self._at[axis], sign(amount), abs(amount)
        # The front edge meets walls. The middle meets a zombie that has stepped under the body's rim.
        front = here + (RADIUS - 1 if way > 0 else -RADIUS)
        middle_lane = self._at[1 - axis] // CELL
        for edge, lanes in ((front, self._lanes(1 - axis)), (here, range(middle_lane, middle_lane + 1))):
            room = CELL - 1 - edge % CELL if way > 0 else edge % CELL
            if room < allowed and not all(_open_at(is_open, axis, edge // CELL + way, lane) for lane in lanes):
                allowed = room
        self._at[axis] += way * allowed
        return abs(amount) - allowed

    def _side_of_opening(self, is_open: IsOpen, axis: int, way: int) -> int:
        """Which way to sidestep, to round a corner or slip into a gap that the hero nearly hit."""
        along, lane = self._at[axis] // CELL, self._at[1 - axis] // CELL
        off_middle = self._at[1 - axis] % CELL - CELL // 2
        if _open_at(is_open, axis, along + way, lane):
            return -sign(off_middle)
        lean = sign(off_middle) if abs(off_middle) > _LEANING else 0
        return lean * all(_open_at(is_open, axis, along + ahead, lane + lean) for ahead in (0, way))


def _open_at(is_open: IsOpen, axis: int, along: int, lane: int) -> bool:
    return is_open(lane, along) if axis else is_open(along, lane)
