"""The numbers of `resources/modes/tuning.toml`, in the whole units that the rules count in."""

import tomllib
import zlib
from typing import Annotated

from pydantic import BeforeValidator

from iso_runner.folders import resource
from iso_runner.world.tuning import Percent, Section, Speed, Ticks

Thousandths = Annotated[int, BeforeValidator(lambda number: round(number * 1000))]


class SurvivalTuning(Section, frozen=True):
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


class ClassicTuning(Section, frozen=True):
    side: int
    first_step: Ticks
    last_step: Ticks
    quicken_every: int


class MazeTuning(Section, frozen=True):
    zombie_loops: float
    par: float


class RoadTuning(Section, frozen=True):
    lives: int
    steering: Speed
    first_speed: Thousandths
    top_speed: Thousandths
    first_density: Thousandths
    top_density: Thousandths
    halfway: int
    row: int
    level: int


class ModeTuning(Section, frozen=True):
    survival: SurvivalTuning
    classic: ClassicTuning
    maze: MazeTuning
    road: RoadTuning

    def fingerprints(self, mode: str) -> dict[str, int]:
        """Of the one section that a mode reads, if it has one."""
        return {name: zlib.crc32(section.model_dump_json().encode()) for name, section in self if name == mode}


MODE_TUNING = ModeTuning.model_validate(tomllib.loads(resource("modes/tuning.toml").read_text(encoding="utf-8-sig")))
