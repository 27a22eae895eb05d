"""The yardstick for difficulty: a player who only clicks on the goal."""

from iso_runner.world.bot.errands import Errands
from iso_runner.world.commands import Command, MoveTo
from iso_runner.world.tuning import TICKS_A_SECOND
from iso_runner.world.world import World

_BETWEEN_CLICKS = TICKS_A_SECOND // 2


class NaivePlayer:
    """Clicks on the next key or coin that is needed, else on the way on. Never sprints, throws or backs off."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._errands = Errands(world)
        self._known: object = None
        self._goal = world.hero.cell

    def commands(self) -> list[Command]:
        """For the next tick. Raises UnwinnableError."""
        world = self.world
        if world.outcome or world.tick % _BETWEEN_CLICKS:
            return []
        if (known := (world.hero.body, world.stage.doors.locked, len(world.stage.pickups))) != self._known:
            distances = world.stage.finder.distances(world.hero.cell)
            cells = (cell for thing in self._errands.choices() for cell in thing.cells)
            self._known, self._goal = known, min(cells, key=lambda cell: (distances[cell[1], cell[0]], cell))
        return [MoveTo(self._goal)]
