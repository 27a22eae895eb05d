"""The endless road's course: what lies in each lane of each row. Rows count up in the direction of travel.

A chunk is laid round a hidden line that a car can follow at that chunk's speed with half its steering to spare.
Nothing is put on the line, and no walker is near it when the car comes by, so there is always a way through.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from iso_runner.level.generate.dice import Dice

LANES = 10
CHUNK = 64  # rows
LEVEL_ROWS = 3 * CHUNK

Spot = tuple[int, int]  # lane, row

_LINE_STEERING = 4500  # thousandths of a lane a second that the line asks for, at most
_MARGIN = 3  # rows before and after each part of the line that are kept clear in its lane
_CALM = 14  # rows without danger as a level begins
_ROADBLOCK_EVERY = 32  # rows
_WALKING = 1500  # thousandths of a lane a second
_CHUNKS_KEPT = 4


class Difficulty(NamedTuple):
    speed: int  # thousandths of a row a second
    density: int  # thousandths: the chance that a row has obstacles


class Obstacle(NamedTuple):
    spot: Spot  # its first row
    tile: int  # of the tileset road_props


class _Sort(NamedTuple):
    tile: int
    rows: int
    widest: int  # lanes that a group of them covers


_SMALL = (_Sort(0, 1, 3), _Sort(1, 1, 4), _Sort(2, 1, 2), _Sort(3, 1, 2), _Sort(4, 1, 2), _Sort(5, 1, 4))
_WRECKS = (_Sort(6, 2, 1), _Sort(7, 2, 1), _Sort(8, 2, 1))
_ROADBLOCKS = (_SMALL[0], _SMALL[1], _SMALL[5])


class Crossing(NamedTuple):
    """A zombie that walks along a row, and is in `lane` as the car reaches that row."""

    lane: int
    row: int
    way: int
    rows_a_lane: int  # that the car drives while it walks one

    def lane_left(self, car_row: int) -> int:
        return self.lane + self.way * ((car_row - self.row) // self.rows_a_lane)

    def across(self, car_along: int, parts: int) -> int:
        """Both in `parts` of a cell."""
        return self.lane * parts + self.way * (car_along - self.row * parts) // self.rows_a_lane


@dataclass
class Chunk:
    obstacles: dict[Spot, Obstacle] = field(default_factory=dict)  # by every spot that each covers
    crossings: dict[int, list[Crossing]] = field(default_factory=dict)  # by row
    bonuses: dict[Spot, Literal["coin", "heart"]] = field(default_factory=dict)


class Course:
    """Each chunk follows from the seed and its own number, so none has to be remembered."""

    def __init__(self, seed: int, difficulty: Callable[[int], Difficulty]) -> None:
        self.seed, self._difficulty = seed, difficulty
        self._chunks: dict[int, Chunk] = {}

    def chunk_at(self, row: int) -> Chunk:
        if (number := row // CHUNK) not in self._chunks:
            self._chunks = dict(list(self._chunks.items())[1 - _CHUNKS_KEPT :])
            self._chunks[number] = self._lay(number) if number >= 0 else Chunk()
        return self._chunks[number]

    def _lay(self, number: int) -> Chunk:
        dice, first, chunk = Dice(self.seed, f"chunk {number}"), number * CHUNK, Chunk()
        speed, density = self._difficulty(1 + first // LEVEL_ROWS)
        line = _line(dice, self._first_lane(number), self._first_lane(number + 1), -(-speed // _LINE_STEERING) + 1)
        for step in range(CHUNK - 1):
            row, near = first + step, line[max(step - _MARGIN, 0) : step + _MARGIN + 2]
            clear = range(min(near), max(near) + 1)
            if row % LEVEL_ROWS < _CALM * (1 + (row < LEVEL_ROWS)) or any(
                (x, row) in chunk.obstacles for x in range(LANES)
            ):
                continue
            if step % _ROADBLOCK_EVERY == _ROADBLOCK_EVERY // 2:
                _block(chunk, dice.pick(_ROADBLOCKS), row, range(LANES), range(clear.start - 1, clear.stop + 1))
            elif dice.below(1000) < density:
                sort, lane = dice.pick(_SMALL + _WRECKS), dice.between(-1, LANES - 1)
                _block(
                    chunk,
                    sort,
                    row,
                    range(max(lane, 0), min(lane + dice.between(1, sort.widest) + (lane < 0), LANES)),
                    clear,
                )
            elif dice.below(1000) < 50 + density // 4:
                _cross(chunk, dice, row, clear, speed // _WALKING)
        _strew_bonuses(chunk, dice, first, line)
        return chunk

    def _first_lane(self, number: int) -> int:
        return Dice(self.seed, f"lane {number}").below(LANES) if number else LANES // 2


def _line(dice: Dice, lane: int, last_lane: int, rows_a_lane: int) -> list[int]:
    """The lane of the line in each row. It runs straight where two chunks meet."""
    line, goal = [lane] * _MARGIN, dice.below(LANES)
    for moves_left in range((CHUNK - _MARGIN) // rows_a_lane, 0, -1):
        if abs(last_lane - lane) >= moves_left - 1:
            goal = last_lane
        elif lane == goal:
            goal = dice.below(LANES)
        lane += (goal > lane) - (goal < lane)
        line += [lane] * rows_a_lane
    return line + [lane] * (CHUNK - len(line))


def _block(chunk: Chunk, sort: _Sort, row: int, lanes: range, clear: range) -> None:
    for lane in lanes:
        if lane not in clear:
            chunk.obstacles |= {(lane, row + more): Obstacle((lane, row), sort.tile) for more in range(sort.rows)}


def _cross(chunk: Chunk, dice: Dice, row: int, clear: range, rows_a_lane: int) -> None:
    """Those of one row walk the same way, at least two lanes apart, so they never meet."""
    way, first = dice.pick((-1, 1)), dice.below(LANES)
    lanes = range(first, min(first + 2 * dice.between(1, 3), LANES), 2)
    if walkers := [Crossing(x, row, way, rows_a_lane) for x in lanes if not clear.start - 1 <= x <= clear.stop]:
        chunk.crossings[row] = walkers


def _strew_bonuses(chunk: Chunk, dice: Dice, first: int, line: list[int]) -> None:
    """Some trails of coins show the line. The others lead off it, to tempt."""
    for start in range(2, CHUNK - 10, 16):
        lane, on_line = dice.below(LANES), dice.chance(55)
        for step in range(start, start + 10, 2):
            spot = (line[step] if on_line else lane, first + step)
            if any((spot[0], spot[1] + more) in chunk.obstacles for more in range(-1, 4)):
                break
            if first + step > _MARGIN:
                chunk.bonuses[spot] = "coin"
    if first % (2 * LEVEL_ROWS) == 2 * LEVEL_ROWS - CHUNK:
        chunk.bonuses[line[-2], first + CHUNK - 2] = "heart"
