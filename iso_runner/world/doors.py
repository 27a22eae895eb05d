"""Doors open for a hero with the key, shut behind them, and hold until they are battered down."""

from collections.abc import Collection, Iterator

from iso_runner.level.model import Cell, Door
from iso_runner.paths.grid import CELL
from iso_runner.world.body import RADIUS, Body, centre
from iso_runner.world.events import Event, Happening
from iso_runner.world.tuning import TUNING
from iso_runner.world.zombies.horde import Horde

# Less than a cell, so a door stays shut while the hero waits in the middle of the next one.
_REACH = CELL // 2 + RADIUS + 40


def strength(door: Door) -> int:
    return TUNING.door.locked_blows if door.color else TUNING.door.blows


class Doors:
    def __init__(self, doors: Collection[Door], broken: list[Cell], horde: Horde) -> None:
        self._horde, self._broken = horde, broken
        self.whole = {door.cell: door for door in doors if door.cell not in broken}
        self.blows_left = {cell: strength(door) for cell, door in self.whole.items()}
        self.open: list[Cell] = []
        self.locked: frozenset[Cell] = frozenset()
        self._rattled: list[Cell] = []
        for cell in self.whole:
            self._shut(cell)

    def is_shut(self, cell: Cell) -> bool:
        return cell in self.whole and cell not in self.open

    def bars(self, cell: Cell) -> bool:
        """A locked door lets out a hero who was set down in it."""
        return cell in self.locked and cell not in self.open

    def unlock(self, keys: Collection[str]) -> None:
        self.locked = frozenset(cell for cell, door in self.whole.items() if door.color and door.color not in keys)

    def swing(self, body: Body) -> Iterator[Event]:
        if not self.whole:
            return
        (x, y), (px, py) = body.cell, body.position
        near = [(x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if (x + dx, y + dy) in self.whole]
        for cell in near:
            if cell in self.locked and cell not in self._rattled:
                yield Event(Happening.REFUSED, cell, f"Locked. Find the {self.whole[cell].color} key.")
        self._rattled = near

        at_hand = [cell for cell in near if max(abs(centre(cell)[0] - px), abs(centre(cell)[1] - py)) < _REACH]
        for cell in at_hand:
            if cell not in self.open and (cell not in self.locked or cell == body.cell):
                self.open.append(cell)
                self._horde.set_door(cell, 0, 0)
        for cell in self.open.copy():
            if cell not in at_hand and not self._horde.holder[cell[1], cell[0]]:
                self.open.remove(cell)
                self._shut(cell)

    def take_blows(self) -> Iterator[Event]:
        for cell in list(self.whole):
            left = self._horde.blows_left(cell)
            if cell in self.open or left == self.blows_left[cell]:
                continue
            self.blows_left[cell] = left
            if not left:
                del self.whole[cell]
                self.locked -= {cell}
                self._broken.append(cell)
                self._horde.set_door(cell, 0, 0)
            yield Event(Happening.BATTERED if left else Happening.DOOR_BROKE, cell)

    def _shut(self, cell: Cell) -> None:
        self._horde.set_door(cell, self.blows_left[cell], TUNING.door.toll)
