"""Coins, decoys and the odd heart, which appear a short run from the hero and do not wait for long."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from iso_runner.level.generate.dice import Dice
from iso_runner.level.model import Pickup
from iso_runner.world.modes.surroundings import Surroundings
from iso_runner.world.modes.tuning import MODE_TUNING

if TYPE_CHECKING:
    from iso_runner.world.world import World

_TUNING = MODE_TUNING.survival
_DISTANCES = (5, 9)
_DECOY_EVERY, _HEART_EVERY = 5, 18  # prizes


@dataclass(frozen=True)
class Prize:
    pickup: Pickup
    until: int


class Prizes:
    def __init__(self, world: "World") -> None:
        self._world, self._dice, self._around = world, Dice(world.seed, "prizes"), Surroundings(world)
        self.lying: list[Prize] = []
        self._count = 0

    def step(self) -> None:
        world, now = self._world, self._world.progress.ticks
        touched = world.hero.body.touched()
        for prize in self.lying:
            if prize.pickup.cell in touched:
                world.collect(prize.pickup)
        self.lying = [prize for prize in self.lying if prize.until > now and prize.pickup.cell not in touched]
        if now % _TUNING.prize_every == 1:
            self._drop(now)

    def _drop(self, now: int) -> None:
        world, (x, y) = self._world, self._world.hero.cell
        rim = self._around.rim(self._dice.between(*_DISTANCES))
        cell = world.stage.finder.cell(int(rim[self._dice.below(len(rim))]))
        regions = world.stage.finder.regions(world.stage.doors.locked)
        if regions[cell[1], cell[0]] != regions[y, x] or any(prize.pickup.cell == cell for prize in self.lying):
            return
        self._count += 1
        role: Literal["coin", "heart", "decoy"] = "coin" if self._count % _DECOY_EVERY else "decoy"
        if self._count % _HEART_EVERY == 0 and world.hero.lives < _TUNING.lives:
            role = "heart"
        self.lying.append(Prize(Pickup(cell=cell, cells=frozenset([cell]), role=role), now + _TUNING.prize_lasts))
