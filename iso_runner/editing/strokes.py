"""One press, drag and release of the pointer, and what it does to the map. Each is one step of undo."""

from abc import ABC, abstractmethod

import numpy as np

from iso_runner.editing import ground, objects
from iso_runner.editing.area import Area, line
from iso_runner.editing.bench import Bench
from iso_runner.editing.items import Item
from iso_runner.editing.paints import Erasing, Paint
from iso_runner.level.model import Cell
from iso_runner.paths.regions import label_regions


class Stroke(ABC):
    """The map shows the result while the pointer is still down."""

    def __init__(self, bench: Bench, paint: Paint, start: Cell, side: int = 1) -> None:
        self._bench, self._paint, self._side = bench, paint, side
        self.start = start
        self.end: Cell | None = None

    def reach(self, cell: Cell) -> None:
        if cell != self.end:
            self._reach(cell)
            self.end = cell

    def finish(self) -> None:
        self._bench.history.commit()

    @abstractmethod
    def _reach(self, cell: Cell) -> None: ...


class Freehand(Stroke):
    def _reach(self, cell: Cell) -> None:
        self._paint.put(self._bench, Area.of(line(self.end or self.start, cell), self._side))


class Rubbing(Freehand):
    """The eraser takes the ground's paths and ponds only if it finds nothing on top of them."""

    def __init__(self, bench: Bench, paint: Erasing, start: Cell, side: int = 1) -> None:
        super().__init__(bench, paint, start, side)
        self._trail, self._strips = [start], paint.sheet is None

    def _reach(self, cell: Cell) -> None:
        super()._reach(cell)
        self._trail += line(self._trail[-1], cell)

    def finish(self) -> None:
        if self._strips and not self._bench.history.has_open_step:
            ground.strip(self._bench, Area.of(self._trail, self._side))
        super().finish()


class Line(Stroke):
    def _reach(self, cell: Cell) -> None:
        self._bench.history.cancel()
        self._paint.put(self._bench, Area.of(line(self.start, cell), self._side))


class Rectangle(Stroke):
    def _reach(self, cell: Cell) -> None:
        self._bench.history.cancel()
        self._paint.put_rectangle(self._bench, self.start, cell)


class Spot(Stroke):
    """For something that is placed once, and follows the pointer until it is let go."""

    def _reach(self, cell: Cell) -> None:
        self._bench.history.cancel()
        self._paint.put(self._bench, Area.of([cell]))


class Fill(Stroke):
    """Spreads over cells like the first, and stops at walls, props and doors."""

    def _reach(self, cell: Cell) -> None:
        bench, (x, y) = self._bench, self.start
        if self.end or not bench.contains(self.start):
            return
        whole = Area((0, 0), bench.chart.on_map((0, 0), bench.chart.lattice.shape))
        closed = bench.standing(whole) | bench.occupied(whole, "door")
        kinds = np.zeros(whole.shape, np.uint32) if closed[y, x] else self._paint.kinds(bench, whole)
        labels = label_regions(whole.mask & (closed == closed[y, x]) & (kinds == kinds[y, x]))
        self._paint.put(bench, whole.where(labels == labels[y, x]).cropped())


class Carrying(Paint):
    """Moves an object that was picked up at `grip`. It does not go off the map."""

    def __init__(self, item: Item, grip: Cell) -> None:
        self._item, self._grip = item, grip
        self._to = item.cell

    def put(self, bench: Bench, area: Area) -> None:
        (x, y), (from_x, from_y), (at_x, at_y) = area.corner, self._grip, self._item.cell
        if bench.contains(to := (at_x + x - from_x, at_y + y - from_y)):
            self._to = to
        objects.move(bench, self._item, self._to)
