"""Chooses which zombie is heard when, so that one is company and a thousand are not a wall of noise."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from iso_runner.level.kinds import KINDS
from iso_runner.screens.sound.earshot import Nearby
from iso_runner.world.zombies.state import NOWHERE, TRAITS, Mood, Record

_GROANS, _ALARMS = ([kind[sound] for kind in KINDS.values()] for sound in ("groan", "alarm"))

# In ticks.
_BETWEEN_ALARMS = 25
_BETWEEN_WARNINGS = 12
_ALONE, _IN_A_CROWD = 240, 40  # between groans


class Cry(NamedTuple):
    name: str
    cell: int
    volume: float
    pitch: float


class Chorus:
    def __init__(self, chance: random.Random) -> None:
        self._chance = chance
        self._hunting: set[int] = set()  # ids
        self._warned_until = 0  # the tick of the latest blow that has had its warning
        self._next_alarm = self._next_warning = self._next_groan = 0

    def cries(self, near: Nearby, tick: int) -> Iterator[Cry]:
        """`tick` is the horde's own."""
        yield from self._warning(near, tick)
        yield from self._alarm(near, tick)
        yield from self._groan(near, tick)

    def _warning(self, near: Nearby, tick: int) -> Iterator[Cry]:
        if tick >= self._next_warning:
            for zombie in near.zombies[near.zombies["blow"] > max(tick, self._warned_until)]:
                if zombie["door"] == NOWHERE and not TRAITS["flies"][zombie["kind"]]:
                    self._warned_until, self._next_warning = int(zombie["blow"]), tick + _BETWEEN_WARNINGS
                    yield Cry("wind_up", int(zombie["cell"]), 1.0, 1.0)
                    return

    def _alarm(self, near: Nearby, tick: int) -> Iterator[Cry]:
        """Of a zombie that has just joined the hunt, or come within earshot on it."""
        hunters = near.zombies[near.zombies["mood"] >= int(Mood.TRACKING)]
        ids, before = hunters["id"].tolist(), self._hunting
        self._hunting = set(ids)
        if tick >= self._next_alarm and not self._hunting <= before:
            for number, kind, zombie in zip(ids, hunters["kind"].tolist(), hunters, strict=True):
                if number not in before and _ALARMS[kind]:
                    self._next_alarm = tick + _BETWEEN_ALARMS
                    self._next_groan = max(self._next_groan, tick + _IN_A_CROWD)
                    yield _cry(_ALARMS[kind], zombie, 1.0)
                    return

    def _groan(self, near: Nearby, tick: int) -> Iterator[Cry]:
        if tick >= self._next_groan and (count := len(near.zombies)):
            self._next_groan = tick + round(max(_ALONE / count**0.6, _IN_A_CROWD) * self._chance.uniform(0.7, 1.3))
            zombie = near.zombies[int(count * self._chance.random() ** 2)]  # the nearer, the likelier
            volume = 0.9 if zombie["mood"] >= Mood.STARTLED else 0.45
            yield _cry(_GROANS[zombie["kind"]], zombie, volume)


def _cry(name: str, zombie: Record, volume: float) -> Cry:
    """Each zombie keeps a pitch of its own."""
    return Cry(name, int(zombie["cell"]), volume, 0.88 + int(zombie["id"]) * 7 % 11 * 0.025)
