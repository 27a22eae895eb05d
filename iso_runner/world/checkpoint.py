"""A snapshot of what the player has done, taken at each portal. Retry and saved games start from one.

It leaves the zombies out. They start again from their posts, so no checkpoint can hold a certain death, and a save
outlives any change to the rules.
"""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from iso_runner.documents import FileName
from iso_runner.level.model import Cell

Count = Annotated[int, Field(ge=0, lt=2**31)]


@dataclass
class Visit:
    """What the hero has done on one level."""

    came_from: str = ""  # the level from which it was first entered
    ticks: Count = 0
    hits: Count = 0
    finished: bool = False
    taken: list[tuple[str, Cell]] = field(default_factory=list)  # role and cell, which survive edits to the level
    broken: list[Cell] = field(default_factory=list)  # doors


@dataclass
class Progress:
    ticks: Count = 0
    score: Count = 0
    coins: Count = 0
    decoys: Count = 0
    keys: list[str] = field(default_factory=list)
    visits: dict[str, Visit] = field(default_factory=dict)


@dataclass(frozen=True)
class Checkpoint:
    level: FileName  # levels go by the names that Library gives them
    position: tuple[Count, Count]  # in parts of a cell
    lives: Count
    progress: Progress
