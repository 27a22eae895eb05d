"""Zombies on their way through a portal."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from numpy.typing import NDArray

from iso_runner.level.model import Cell
from iso_runner.world.events import Event, Happening
from iso_runner.world.stage import Stage
from iso_runner.world.tuning import TUNING
from iso_runner.world.zombies.state import NOWHERE


@dataclass
class Follower:
    zombie: NDArray[Any]  # one row, as it was when the hero left
    origin: Stage
    bound_for: Stage
    cell: Cell  # where it comes out
    due: int


class Followers:
    def __init__(self) -> None:
        self.queue: list[Follower] = []

    def cross(self, origin: Stage, portal: Cell, target: Stage, arrival: Cell, tick: int) -> None:
        """The hero goes through a portal. Hunters nearby follow, and those still walking to one in `target` stay."""
        zombies, delays = origin.horde.take_followers(portal, TUNING.portal.follow)
        for follower in self.queue:
            if follower.origin is target:
                follower.bound_for, follower.due = target, tick
                follower.cell = target.finder.cell(int(follower.zombie["cell"][0]))
        for index, delay in enumerate(delays.tolist()):
            self.queue.append(Follower(zombies[index : index + 1], origin, target, arrival, tick + delay))
        # Whoever stands where the hero arrives makes room.
        if len(in_the_way := target.horde.take_holder(arrival)):
            self.queue.append(Follower(in_the_way, target, target, arrival, tick))
        self.queue.sort(key=lambda follower: follower.due)

    def release(self, stage: Stage, hero: Cell, tick: int) -> Iterator[Event]:
        """Lets out each one whose time has come, as soon as there is room."""
        full = set()
        for follower in [follower for follower in self.queue if follower.due <= tick and follower.bound_for is stage]:
            zombie, stranger = follower.zombie.copy(), follower.origin is not stage
            if stranger:
                zombie["spawn"] = NOWHERE
            cell = None if follower.cell in full else stage.horde.admit(zombie, follower.cell, hero)
            if cell is None:
                full.add(follower.cell)
                continue
            self.queue = [other for other in self.queue if other is not follower]
            if stranger:
                yield Event(Happening.FOLLOWED, cell)
