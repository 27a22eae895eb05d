"""One level in play: all about it that can change. It stands still while the hero is elsewhere."""

from collections import defaultdict

from iso_runner.level.model import Cell, Exit, Level, Pickup, Portal
from iso_runner.paths.finder import Pathfinder
from iso_runner.world.checkpoint import Visit
from iso_runner.world.decoys import Decoy
from iso_runner.world.doors import Doors
from iso_runner.world.zombies.horde import Horde
from iso_runner.world.zombies.muster import Cast


class Stage:
    def __init__(self, level: Level, finder: Pathfinder, entry: Cell, visit: Visit, cast: Cast) -> None:
        self.level, self.finder, self.visit = level, finder, visit
        self.horde = Horde(level, finder, entry, cast)
        self.doors = Doors(level.doors, visit.broken, self.horde)
        self.decoys: list[Decoy] = []
        self.ways_out: tuple[Portal | Exit, ...] = (*level.portals, *level.exits)
        self.way_out_at = {cell: way for way in self.ways_out for cell in way.cells if finder.is_free(cell)}

        taken = set(visit.taken)
        self.pickups = dict.fromkeys(
            index for index, pickup in enumerate(level.pickups) if (pickup.role, pickup.cell) not in taken
        )
        self.coins_left = sum(level.pickups[index].role == "coin" for index in self.pickups)
        self._pickups_at: dict[Cell, list[int]] = defaultdict(list)
        for index in self.pickups:
            for cell in level.pickups[index].cells:
                self._pickups_at[cell].append(index)

        # Python reads one number from a memoryview several times faster than from an array.
        self._cost, self._holder = finder.cost.data, self.horde.holder.data
        self._height, self._width = level.cost.shape

    def cost_at(self, x: int, y: int) -> int:
        return self._cost[y, x] if 0 <= x < self._width and 0 <= y < self._height else 0

    def is_open(self, x: int, y: int) -> bool:
        """Whether the hero may enter a cell now."""
        return self.cost_at(x, y) > 0 and not self._holder[y, x] and not self.doors.bars((x, y))

    def has_goal_on(self, cell: Cell) -> bool:
        return cell in self.way_out_at or any(index in self.pickups for index in self._pickups_at.get(cell, ()))

    def take(self, cell: Cell) -> list[Pickup]:
        taken = []
        for index in self._pickups_at.pop(cell, ()):
            if index in self.pickups:
                del self.pickups[index]
                pickup = self.level.pickups[index]
                self.visit.taken.append((pickup.role, pickup.cell))
                self.coins_left -= pickup.role == "coin"
                taken.append(pickup)
        return taken

    def coins_short(self, way: Exit, coins: int) -> int:
        """How many more an exit asks for."""
        return self.coins_left if way.coins == "all" else max(way.coins - coins, 0)
