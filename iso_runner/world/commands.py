"""All that a player, a recording or the bot can ask of the world."""

from dataclasses import dataclass

from iso_runner.level.model import Cell
from iso_runner.world.tuning import Difficulty


class _WithPair:
    """Takes any two whole numbers for its first field, such as a row of a route."""

    def __post_init__(self) -> None:
        name, (x, y) = next(iter(vars(self).items()))
        object.__setattr__(self, name, (int(x), int(y)))


@dataclass(frozen=True)
class MoveTo(_WithPair):
    """Runs to a cell by the shortest route, or to the nearest one that can be reached."""

    cell: Cell


@dataclass(frozen=True)
class Steer(_WithPair):
    """Runs in a direction, in map axes, until told otherwise. (0, 0) stops."""

    direction: tuple[int, int]


@dataclass(frozen=True)
class Turn(_WithPair):
    """Holds a direction along one grid axis, and takes it at the next opening. (0, 0) lets go.

    A press is good for one cell even if it is let go at once. Without `pressed`, only what is held changes.
    """

    direction: tuple[int, int]
    pressed: bool = True


@dataclass(frozen=True)
class Sprint:
    """Sprints whenever the hero moves, until it is switched off or stamina runs out."""

    on: bool = True


@dataclass(frozen=True)
class Throw(_WithPair):
    """Throws a decoy at a cell, or as far towards it as the hero can."""

    cell: Cell


@dataclass(frozen=True)
class Flood:
    """In a maze, lets the water in. After that, it shows the way out. Elsewhere it does nothing."""


@dataclass(frozen=True)
class SetDifficulty:
    """Changes how fast zombies walk and strike, from their next step on. It outlasts Retry."""

    difficulty: Difficulty


@dataclass(frozen=True)
class Retry:
    """Starts again from the last portal, with full lives."""


Command = MoveTo | Steer | Turn | Sprint | Throw | Flood | SetDifficulty | Retry
