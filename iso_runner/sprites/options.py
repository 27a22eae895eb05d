"""What the slicer is asked to do."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from iso_runner.sprites.decoding import Decoded

Pair = tuple[int, int]


@dataclass(frozen=True)
class Source:
    path: Path
    name: str  # Says the action and direction, where there are several sources.
    labelled: bool = False  # Whether the user typed that name.
    image: Decoded | None = field(default=None, compare=False, repr=False)  # If it has been decoded already.


@dataclass(frozen=True)
class Run:
    """Cells that make one action, as in `run=4-11@12`."""

    text: str
    action: str
    direction: str | None
    row: int | None
    cells: tuple[int, ...]  # Empty for the whole row.
    milliseconds: int | None
    optional: bool = False  # A preset's run is passed over where the sheet leaves it blank.


@dataclass(frozen=True)
class Cutting:
    cell: Pair | None = None
    columns: int | None = None
    rows: int | None = None
    margin: Pair | None = None
    spacing: Pair | None = None
    region: tuple[int, int, int, int] | None = None
    layers: tuple[Path, ...] = ()
    island_gap: int | None = None  # None cuts by a grid.
    key: tuple[int, int, int] | Literal["auto"] | None = None
    tolerance: int | None = None

    @property
    def gives_grid(self) -> bool:
        return any((self.cell, self.columns, self.rows, self.margin, self.spacing))


@dataclass(frozen=True)
class Casting:
    """How frames become an actor."""

    runs: tuple[Run, ...] = ()
    directions: tuple[str, ...] = ()  # Of successive rows.
    speeds: tuple[tuple[str | None, int], ...] = ()  # An action, or None for all, and its milliseconds a frame.
    feet: tuple[float, float] | None = None
    stride: float | None = None


@dataclass(frozen=True)
class Job:
    sources: tuple[Source, ...]
    folder: Path
    cutting: Cutting
    casting: Casting
    preset: str | None = None
    character: int | None = None
    trim: bool = False
    scale: float = 1.0
    smooth: bool | None = None  # None leaves it to the art.
    tileset: bool = False
    numbers: bool = False
