"""The car's steering: it always makes for the middle of a lane."""

from iso_runner.level.generate.road import LANES
from iso_runner.paths.grid import CELL
from iso_runner.world.body import sign

_REPEAT_AFTER = 10  # ticks for which a direction is held before it means more than one lane


class Car:
    def __init__(self, lane: int, steering: int) -> None:
        self.lane = lane  # that it is in, or is making for
        self.across = lane * CELL  # of its middle, from the middle of lane 0
        self.turning = 0
        self._steering, self._held, self._held_for = steering, 0, 0

    def make_for(self, lane: int) -> None:
        self.lane, self._held = min(max(lane, 0), LANES - 1), 0

    def hold(self, way: int, pressed: bool) -> None:
        """A press is good for one lane, however brief. One against the present turn takes that back."""
        if pressed and way:
            against = sign(self.lane * CELL - self.across) == -way
            self.make_for((self.across + (CELL - 1) * (way > 0)) // CELL if against else self.lane + way)
        self._held, self._held_for = way, 0

    def move(self) -> None:
        self._held_for += 1
        if self.across == self.lane * CELL and self._held_for > _REPEAT_AFTER:
            self.lane = min(max(self.lane + self._held, 0), LANES - 1)
        gap = self.lane * CELL - self.across
        self.turning = sign(gap)
        self.across += self.turning * min(abs(gap), self._steering)
