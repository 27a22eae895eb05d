"""The numbers of `resources/tuning.toml`, in the whole units that the rules count in."""

import json
import zlib
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, Field

from iso_runner.level.kinds import KINDS, TUNING_FILE
from iso_runner.paths.grid import CELL

TICKS_A_SECOND = 60

Difficulty = Literal["easy", "normal", "hard"]  # the easiest first

Ticks = Annotated[int, BeforeValidator(lambda seconds: round(seconds * TICKS_A_SECOND))]
Speed = Annotated[int, BeforeValidator(lambda cells: round(cells * CELL / TICKS_A_SECOND))]  # parts of a cell a tick
Pace = Annotated[int, BeforeValidator(lambda cells: round(100 * TICKS_A_SECOND / cells))]  # ticks for 100 cells
Percent = Annotated[int, BeforeValidator(lambda share: round(share * 100))]


class Section(BaseModel, frozen=True, extra="forbid", defer_build=True):
    """Its checks are built once, with the whole file's, which shortens every start."""


class HeroTuning(Section, frozen=True):
    speed: Speed
    sprint: Speed
    stamina: Ticks
    recovery: Ticks
    breather: Ticks
    sprint_noise: int
    safe_after_hit: Ticks
    safe_after_portal: Ticks


class DecoyTuning(Section, frozen=True):
    range: int
    flight: Ticks
    rings: Ticks
    noise: int


class DoorTuning(Section, frozen=True):
    blows: int
    locked_blows: int
    toll: int


class PortalTuning(Section, frozen=True):
    follow: int


class ScoreTuning(Section, frozen=True):
    coin: int
    level: int
    star: int
    second: int


class DifficultyTuning(Section, frozen=True):
    speed: Percent
    wind_up: Percent


class Kind(Section, frozen=True):
    speed: Pace
    stroll: Pace
    wind_up: Ticks
    recover: Ticks
    always_hunts: bool
    sight: int
    hearing: Percent
    notice: Ticks
    search: Ticks
    dash: int
    rest: Ticks
    call_noise: int
    call_every: Ticks
    lunges: bool
    cuts_off: bool
    flies: bool
    # The rules never read these.
    note: str = Field(exclude=True)
    groan: str = Field(exclude=True)
    alarm: str = Field(exclude=True)


class Tuning(Section, frozen=True):
    hero: HeroTuning
    decoy: DecoyTuning
    door: DoorTuning
    portal: PortalTuning
    score: ScoreTuning
    difficulty: dict[Difficulty, DifficultyTuning]
    zombie: dict[str, Kind]

    def fingerprints(self) -> dict[str, int]:
        """A number for each section, so that a recording can name the one that changed."""
        sections = self.model_dump()
        sections |= {f"zombie.{name}": kind for name, kind in sections.pop("zombie").items()}
        return {name: zlib.crc32(json.dumps(section).encode()) for name, section in sections.items()}


TUNING = Tuning.model_validate(TUNING_FILE | {"zombie": KINDS})
