"""The hero: lives, stamina and the present way of moving."""

from iso_runner.level.model import Cell
from iso_runner.paths.lines import Point
from iso_runner.world.body import Body, cells_along
from iso_runner.world.commands import MoveTo, Steer, Turn
from iso_runner.world.movers import LaneMover, Mover, RouteMover, SteerMover
from iso_runner.world.stage import Stage
from iso_runner.world.tuning import TUNING

# Stamina counts in parts so small that both draining and recovering take whole numbers of them.
FULL_STAMINA = TUNING.hero.stamina * TUNING.hero.recovery
_LEAD = 9  # cells ahead of the hero at which a stalker aims


class Hero:
    def __init__(self, position: Point, lives: int) -> None:
        self.lives = lives
        self.stamina = FULL_STAMINA
        self.wants_sprint = False
        self.sprinted = 0  # ticks of the present sprint
        self.safe = 0  # ticks for which blows do no harm
        self._breathless = 0
        self.place(position)

    @property
    def cell(self) -> Cell:
        return self.body.cell

    @property
    def course(self) -> list[Point]:
        return self._mover.course(self.body)

    @property
    def goal(self) -> Cell | None:
        """Where a click is taking the hero."""
        return self._mover.goal if isinstance(self._mover, RouteMover) and self.course else None

    def place(self, position: Point) -> None:
        self.body = Body(position)
        self._mover: Mover = SteerMover()
        self._effort = 0  # on slow ground, what was left over from the last tick

    def obey(self, command: MoveTo | Steer | Turn, stage: Stage) -> None:
        match command:
            case MoveTo(cell):
                goal = stage.finder.nearest(self.cell, cell, stage.doors.locked - {self.cell})
                if goal != self.goal:
                    self._mover = RouteMover(goal, self.body, stage)
            case Steer(direction):
                self._mover = SteerMover(direction)
            case Turn():
                if not isinstance(self._mover, LaneMover):
                    self._mover = LaneMover()
                self._mover.turn(command)

    def move(self, stage: Stage) -> None:
        tuning, walked = TUNING.hero, self.body.walked
        sprints = self.wants_sprint and self.stamina >= tuning.recovery
        speed = tuning.sprint if sprints else tuning.speed
        distance, self._effort = divmod(self._effort + speed, stage.cost_at(*self.cell))
        self._mover.advance(self.body, stage, distance)

        self.safe = max(self.safe - 1, 0)
        if sprints and self.body.walked > walked:
            self.sprinted, self._breathless = self.sprinted + 1, tuning.breather
            self.stamina -= tuning.recovery
            self.wants_sprint = self.stamina >= tuning.recovery
        elif self._breathless:
            self.sprinted, self._breathless = 0, self._breathless - 1
        else:
            self.stamina = min(self.stamina + tuning.stamina, FULL_STAMINA)

    def bound_for(self, stage: Stage) -> Cell:
        """Where the hero will be in a couple of seconds, if nothing changes."""
        last = self.cell
        for cell in cells_along(self.body.position, self.course, _LEAD):
            if not stage.cost_at(*cell):
                break
            last = cell
        return last
