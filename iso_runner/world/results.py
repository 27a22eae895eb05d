"""Stars and score for a finished level."""

from dataclasses import dataclass

from iso_runner.world.stage import Stage
from iso_runner.world.tuning import TICKS_A_SECOND, TUNING

_USUAL_PAR = 120  # seconds; what the score counts down from where a level sets no par


@dataclass(frozen=True)
class Result:
    ticks: int
    all_coins: bool
    flawless: bool  # never hit, and within the level's par if it has one
    score: int  # the level's share of the total

    @property
    def stars(self) -> int:
        return 1 + self.all_coins + self.flawless


def judge(stage: Stage) -> tuple[Result, int]:
    """The result, and the part of its score that the hero's coins have not already brought."""
    visit, points = stage.visit, TUNING.score
    par = round(stage.level.par * TICKS_A_SECOND)
    all_coins, flawless = not stage.coins_left, not visit.hits and (not par or visit.ticks <= par)
    spare_seconds = max((par or _USUAL_PAR * TICKS_A_SECOND) - visit.ticks, 0) // TICKS_A_SECOND
    bonus = points.level + points.star * (all_coins + flawless) + points.second * spare_seconds
    coins = sum(role == "coin" for role, _ in visit.taken)
    return Result(visit.ticks, all_coins, flawless, bonus + points.coin * coins), bonus
