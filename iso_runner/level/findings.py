"""What is wrong with a level, gathered so that all of it can be told at once."""

from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import Path

from iso_runner.errors import InputError
from iso_runner.level.lattice import Lattice
from iso_runner.level.model import Cell
from iso_runner.tiled.document import FormatError, Node


class Severity(IntEnum):
    WARNING = 0  # may be meant
    ERROR = 1  # the level plays, but not as its author meant
    FATAL = 2  # the level does not load


@dataclass(frozen=True)
class Finding:
    severity: Severity
    file: Path
    place: str  # the layer, object or tile, and the cell in Tiled's coordinates
    message: str  # the problem, then the remedy
    cell: Cell | None = None  # on the lattice

    def __str__(self) -> str:
        return ": ".join(filter(None, (str(self.file), self.place, self.message)))

    @classmethod
    def of(cls, error: InputError, file: Path, severity: Severity = Severity.FATAL) -> "Finding":
        if isinstance(error, FormatError):
            return cls(severity, error.file, error.place, error.problem)
        return cls(severity, file, "", str(error).removeprefix(f"{file}: "))


@dataclass
class Report:
    """One level's findings, each kept once."""

    file: Path
    lattice: Lattice
    first_fatal: Finding | None = None
    _findings: dict[Finding, None] = field(default_factory=dict)

    @property
    def findings(self) -> list[Finding]:
        return list(self._findings)

    def at(self, place: str | Node, cell: Cell | None = None) -> "Spot":
        if isinstance(place, Node):
            return Spot(self, place.file, place.place, cell)
        return Spot(self, self.file, place, cell)

    def add(self, finding: Finding) -> None:
        self._findings[finding] = None
        if finding.severity == Severity.FATAL:
            self.first_fatal = self.first_fatal or finding


@dataclass(frozen=True)
class Spot:
    """A place in a level that findings can be made about."""

    report: Report
    file: Path
    place: str
    cell: Cell | None

    def warn(self, message: str) -> None:
        self._add(Severity.WARNING, message)

    def error(self, message: str) -> None:
        self._add(Severity.ERROR, message)

    def refuse(self, message: str) -> None:
        self._add(Severity.FATAL, message)

    def _add(self, severity: Severity, message: str) -> None:
        cell = "" if self.cell is None else f"cell {self.report.lattice.to_tiled(self.cell)}"
        self.report.add(Finding(severity, self.file, ", ".join(filter(None, (self.place, cell))), message, self.cell))
