"""The numbers of `resources/modes/tuning.toml`, in the whole units that the rules count in."""

import tomllib
import zlib
from typing import Annotated

from pydantic import BaseModel, BeforeValidator

from iso_runner.folders import resource
from iso_runner.world.tuning import Percent, Speed, Ticks

Thousandths = Annotated[int, BeforeValidator(lambda number: round(number * 1000))]


class _Section(BaseModel, frozen=True, extra="forbid"):
    pass


class SurvivalTuning(_Section, frozen=True):
    lives: int
    decoys: int
    wave_every: Ticks
    growth: Percent
    warning: Ticks
    clearance: int
    distance: int
    crowding: Percent
    most: int
    stalkers_from: int
    runners_from: int
    prize_every: Ticks
    prize_lasts: Ticks
    second: int


class ClassicTuning(_Section, frozen=True):
    side: int
    first_step: Ticks
    last_step: Ticks
    quicken_every: int


class MazeTuning(_Section, frozen=True):
    zombie_loops: float
    par: float


class RoadTuning(_Section, frozen=True):
    lives: int
    steering: Speed
    first_speed: Thousandths
    top_speed: Thousandths
    first_density: Thousandths
    top_density: Thousandths
    halfway: int
    row: int
    level: int


class ModeTuning(_Section, frozen=True):
    survival: SurvivalTuning
    classic: ClassicTuning
    maze: MazeTuning
    road: RoadTuning

    def fingerprints(self, mode: str) -> dict[str, int]:
        """Of the one section that a mode reads, if it has one."""
        return {name: zlib.crc32(section.model_dump_json().encode()) for name, section in self if name == mode}


MODE_TUNING = ModeTuning.model_validate(tomllib.loads(resource("modes/tuning.toml").read_text(encoding="utf-8-sig")))
