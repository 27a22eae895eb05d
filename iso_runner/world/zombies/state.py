"""What is known about each zombie, and what the kernels share."""

from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from iso_runner.paths.compiled import inner
from iso_runner.paths.grid import DX, DY, Grid, neighbour
from iso_runner.world.tuning import TUNING, Difficulty, Kind

Record = Any  # one row of a structured array; kernels reach its fields as attributes

NOWHERE = -1


class Mood(IntEnum):
    IDLE = 0  # asleep, on guard or on patrol
    RETURNING = 1  # to its post or patrol
    STARTLED = 2  # has just noticed the hero
    SEARCHING = 3  # wanders where the trail ended
    LURED = 4  # by a decoy, and blind to all else
    TRACKING = 5  # goes to a noise, or to where it last saw the hero
    HUNTING = 6


ZOMBIE = np.dtype(
    [
        ("id", np.int32),  # stays the same through portals
        ("cell", np.int32),  # the cell that it holds, from the moment it starts to enter it
        ("left", np.int32),  # the cell that it came from
        ("set_out", np.int32),  # the tick at which that step began
        ("due", np.int32),  # the tick of its next decision, and the end of a step
        ("walked", np.int32),  # parts of a cell, before this step
        ("blow", np.int32),  # the tick at which its latest blow or call lands; 0 for none
        ("door", np.int32),  # the cell at which that blow is aimed; NOWHERE for the hero
        ("goal", np.int32),  # of its errand: a cell, or home_of(spawn)
        ("until", np.int32),  # the tick at which its mood ends
        ("rested", np.int32),  # the tick from which it can run again
        ("spawn", np.int32),  # NOWHERE once it has left its own level
        ("leg", np.int32),  # its place in the patrol
        ("costume", np.uint16),
        ("dashed", np.uint16),  # steps at full speed since its last rest
        ("kind", np.uint8),
        ("mood", np.uint8),
        ("facing", np.uint8),  # a step of the grid
        ("standing", np.uint8),  # and so adds a toll to its cell
    ]
)

KIND_NAMES = tuple(TUNING.zombie)
TRAITS = np.array(
    [tuple(kind.model_dump().values()) for kind in TUNING.zombie.values()],
    [(name, np.int64) for name, field in Kind.model_fields.items() if not field.exclude],
)


def traits_at(difficulty: Difficulty) -> NDArray[Any]:
    traits, times = TRAITS.copy(), TUNING.difficulty[difficulty]
    traits["speed"] = traits["speed"] * 100 // times.speed  # it counts ticks, so fewer is faster
    traits["wind_up"] = traits["wind_up"] * times.wind_up // 100
    return traits


MOMENT = np.dtype(
    [
        (name, np.int64)
        for name in (
            "tick",
            "seed",
            "hero",  # the hero's cell
            "lead",  # the cost of the way from there to where the hero is heading
            "fresh",  # the newer of the two far fields
            # The kernels answer in the rest.
            "hit_by",  # the cell of a zombie whose blow met the hero
            "battered",  # blows that met doors
            "called",  # how far a call carried
            "wanted",  # the goal of an errand that has no field
            "digest",  # of every step so far
        )
    ]
)

# The rows of Crowd.fields. Each holds the cost of the way *to* its goal.
NEAR = 0  # the hero, fresh but only close by
FAR = 1  # and 2: the hero, spread over many ticks; one is whole while the other grows
AHEAD = 3  # where the hero is heading
ERRANDS = 4  # and the rest: noises, last sightings and homes
FIELDS = 12

ERRAND = np.dtype([("goal", np.int64), ("used", np.int64), ("finished", np.int64), ("short", np.int64)])


class Crowd(NamedTuple):
    zombies: NDArray[Any]
    agenda: NDArray[np.int32]  # room for the index of each
    moment: NDArray[Any]
    grid: Grid  # its tolls are doors and standing zombies
    holder: NDArray[np.int32]  # for each cell, 1 + the index of the zombie that holds it
    shut: NDArray[np.uint8]  # for each cell, the blows that a shut door there can still take
    opaque: NDArray[np.bool_]
    fields: NDArray[np.int64]
    errands: NDArray[Any]  # for each row of `fields`
    patrols: NDArray[np.int64]  # the cells of every patrol, end to end
    posts: NDArray[np.int64]  # for each spawn: where its patrol begins and ends in `patrols`, and its middle cell
    kinds: NDArray[Any]


@inner
def home_of(spawn: int) -> int:
    return -2 - spawn


@inner
def scramble(number: int) -> int:
    """Turns a number into one below 2**31 that looks random. Plain integers give the same on every machine."""
    for _ in range(3):
        number = ((number ^ number >> 15) & 0x7FFFFFFF) * 0x2C1B3C6D + 0x297A2D39 & 0x7FFFFFFF
    return number ^ number >> 15


@inner
def chance(crowd: Crowd, zombie: Record) -> int:
    return scramble(scramble(crowd.moment[0].seed + zombie.id) + crowd.moment[0].tick)


@inner
def squared_distance(grid: Grid, cell: int, other: int) -> int:
    dx, dy = cell % grid.width - other % grid.width, cell // grid.width - other // grid.width
    return dx * dx + dy * dy


@inner
def step_to(grid: Grid, cell: int, other: int) -> int:
    """The legal step between two cells, or NOWHERE."""
    if abs(cell - other) <= grid.width + 1:
        for step in range(8):
            if grid.moves[cell] >> step & 1 and neighbour(grid, cell, step) == other:
                return step
    return NOWHERE


@inner
def step_towards(grid: Grid, cell: int, other: int) -> int:
    """The step that points at another cell, whatever is in the way; NOWHERE at that cell."""
    dx, dy = other % grid.width - cell % grid.width, other // grid.width - cell // grid.width
    for step in range(8):
        if DX[step] == np.sign(dx) * (2 * abs(dx) > abs(dy)) and DY[step] == np.sign(dy) * (2 * abs(dy) > abs(dx)):
            return step
    return NOWHERE
