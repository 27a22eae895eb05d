"""A thrown decoy flies over walls, lands, and rings for a while."""

from dataclasses import dataclass

from iso_runner.level.model import Cell
from iso_runner.paths.finder import Pathfinder
from iso_runner.paths.grid import CELL
from iso_runner.paths.lines import Point
from iso_runner.world.body import Body, cells_along, centre, length
from iso_runner.world.tuning import TUNING

RING_EVERY = 40  # ticks


@dataclass
class Decoy:
    start: Point
    cell: Cell
    age: int = 0

    @property
    def rings(self) -> bool:
        return self.age >= TUNING.decoy.flight and (self.age - TUNING.decoy.flight) % RING_EVERY == 0

    @property
    def spent(self) -> bool:
        return self.age >= TUNING.decoy.flight + TUNING.decoy.rings


def landing(body: Body, target: Cell, finder: Pathfinder) -> Cell:
    """The last free cell on the way to the target that is within range."""
    (x, y), (to_x, to_y) = centre(body.cell), centre(target)
    reach, way = TUNING.decoy.range * CELL, max(length(to_x - x, to_y - y), 1)
    end = (x + (to_x - x) * min(reach, way) // way, y + (to_y - y) * min(reach, way) // way)
    cells = cells_along((x, y), [end], TUNING.decoy.range + 1)
    return [body.cell, *(cell for cell in cells if finder.is_free(cell))][-1]
