"""What happened in a tick, for the screens to show. The rules never read these."""

from dataclasses import dataclass
from enum import Enum, auto

from iso_runner.level.model import Cell


class Happening(Enum):
    HIT = auto()
    PICKED_UP = auto()  # the detail is the pickup's role
    NOISE = auto()  # the amount is how far it carries
    BATTERED = auto()
    DOOR_BROKE = auto()
    REFUSED = auto()  # the detail says why, in the player's words
    ARRIVED = auto()  # on a level, by a portal or a retry
    FOLLOWED = auto()  # a zombie came out of a portal
    FINISHED = auto()  # a level; see World.results
    ESCALATED = auto()  # a mode has grown harder; the detail names the new wave or level
    KNOCKED = auto()  # the car has sent something flying; the detail says what


@dataclass(frozen=True)
class Event:
    what: Happening
    cell: Cell
    detail: str = ""
    amount: int = 0
