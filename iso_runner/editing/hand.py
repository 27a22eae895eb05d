"""The author's hand: the tool and the paint that it holds, and what each click then does."""

from dataclasses import replace
from enum import Enum
from xml.etree.ElementTree import Element

from iso_runner.editing import catalogue, objects
from iso_runner.editing.area import Area
from iso_runner.editing.bench import Bench
from iso_runner.editing.items import Item
from iso_runner.editing.paints import ONE_AT_A_TIME, Clearing, Erasing, Paint, Role, Single, UnseenWall, Wall
from iso_runner.editing.sheet import Sheet
from iso_runner.editing.strokes import Carrying, Fill, Freehand, Line, Rectangle, Rubbing, Spot, Stroke
from iso_runner.level.model import Cell

WIDEST_BRUSH = 9
NEEDS_WORDS = ("portal", "sign")  # selected as soon as they are placed


class Tool(Enum):
    QUICK = "Quick walls"
    SELECT = "Select and move"
    BRUSH = "Brush"
    LINE = "Line"
    RECTANGLE = "Rectangle"
    FILL = "Fill"
    ERASER = "Eraser"
    PICKER = "Picker"


PAINTING: dict[Tool, type[Stroke]] = {Tool.BRUSH: Freehand, Tool.LINE: Line, Tool.RECTANGLE: Rectangle, Tool.FILL: Fill}


class Hand:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self.tool = Tool.QUICK
        self.wall = self.paint = catalogue.usual_wall(bench)
        self.side = 1  # of the brush, in cells
        self.sheet: Sheet | None = None  # for single tiles and the eraser; None leaves the choice to the editor
        self.stroke: Stroke | None = None
        self.post: Cell | None = None  # the first of the two cells that a wall is to join
        self.patrol: list[Cell] | None = None  # its corners so far, while one is drawn for the selected zombie
        self._selected: Element | None = None

    @property
    def selected(self) -> Item | None:
        return self._bench.items.get(self._selected)

    @property
    def width(self) -> int:
        """Of what the tool in hand would paint."""
        if self.tool == Tool.ERASER:
            return self.side
        is_large = isinstance(self.paint, Single) and self.paint.footprint(self._bench) != (1, 1)
        is_narrow = is_large or isinstance(self.paint, Role) or self.tool not in (Tool.BRUSH, Tool.LINE)
        return 1 if is_narrow else self.side

    def take(self, tool: Tool) -> None:
        self.drop()
        self.tool, self._selected = tool, self._selected if tool == Tool.SELECT else None

    def dip(self, paint: Paint) -> None:
        """A line or a rectangle stays in hand for what can be drawn with it. A fill is too sweeping to stay."""
        is_single = isinstance(paint, Role) and paint.role in ONE_AT_A_TIME
        self.take(self.tool if self.tool in (Tool.LINE, Tool.RECTANGLE) and not is_single else Tool.BRUSH)
        self.paint = paint
        if isinstance(paint, Wall | UnseenWall):
            self.wall = paint

    def widen(self, by: int) -> None:
        self.side = min(max(self.side + by, 1), WIDEST_BRUSH)

    def drop(self) -> bool:
        """Gives up whatever is half done. Returns whether anything was."""
        was_busy = bool(self.stroke or self.post or self.patrol)
        self._bench.history.cancel()
        self.stroke = self.post = self.patrol = None
        return was_busy

    def undo(self) -> None:
        if not self.drop():
            self._bench.history.undo()

    def redo(self) -> None:
        self.drop()
        self._bench.history.redo()

    def select(self, item: Item | None) -> None:
        self._selected, self.patrol = item.element if item else None, None

    def target(self, cell: Cell) -> Item | None:
        """What a click there would pick up."""
        items = self._bench.items
        if self.tool == Tool.SELECT:
            # A figure is taller than its cell, so a click on its head lands on the cell behind it.
            ahead = (cell[0] + self._bench.preview.stage.grid.isometric, cell[1] + 1)
            return items.at(cell) or items.at(ahead) or items.covering(cell)
        holds_role = self.tool == Tool.BRUSH and isinstance(self.paint, Role)
        found = items.at(cell) if self.tool == Tool.QUICK or holds_role else None
        return found if found and found.role else None

    # The main button

    def press(self, cell: Cell) -> None:
        if self.patrol is not None:
            self._add_corner(self.patrol, cell)
            return
        self.drop()
        self.select(item := self.target(cell))
        if self.tool == Tool.PICKER:
            self.pick(cell)
        elif item:
            self.stroke = Spot(self._bench, Carrying(item, cell), cell)
        elif self.tool != Tool.SELECT:
            self.stroke = self._stroke_from(cell)
        self.drag(cell)

    def drag(self, cell: Cell) -> None:
        if self.stroke:
            self.stroke.reach(cell)

    def release(self) -> None:
        stroke, self.stroke = self.stroke, None
        if not stroke:
            return
        changed = self._bench.history.has_open_step
        stroke.finish()
        if changed and not self.selected and self.tool in PAINTING and isinstance(self.paint, Role):
            is_crowd = isinstance(stroke, Rectangle) and self.paint.role == "zombie"
            if self.paint.role in NEEDS_WORDS or is_crowd:
                self.select(max(self._bench.items.all, key=lambda item: item.source.id))

    def _stroke_from(self, cell: Cell) -> Stroke:
        bench = self._bench
        if self.tool == Tool.QUICK:
            return Freehand(bench, Clearing() if bench.standing(Area.of([cell])).any() else self.wall, cell)
        if self.tool == Tool.ERASER:
            return Rubbing(bench, Erasing(self.sheet), cell, self.width)
        paint = replace(self.paint, sheet=self.sheet) if isinstance(self.paint, Single) else self.paint
        is_single = isinstance(paint, Role) and paint.role in ONE_AT_A_TIME
        return (Spot if is_single else PAINTING[self.tool])(bench, paint, cell, self.width)

    # The other buttons

    def pick(self, cell: Cell) -> None:
        if paint := catalogue.paint_at(self._bench, cell):
            self.dip(paint)

    def mark_wall(self, cell: Cell) -> None:
        """The first call sets a post, and the second builds a wall from it."""
        post = self.post
        self.drop()
        if post is None:
            self.post = cell
        else:
            self._once(Line(self._bench, self.wall, post), cell)

    def cast(self, cell: Cell) -> None:
        """Places the hero, and once there is one, a zombie."""
        self.drop()
        self._once(Spot(self._bench, Role("zombie" if self.has_hero else "hero"), cell), cell)

    @property
    def has_hero(self) -> bool:
        painted = (marker for marker in self._bench.preview.survey.stage.markers if marker.anchor is None)
        return bool(self._bench.items.with_role("hero")) or any(marker.role == "hero" for marker in painted)

    def _once(self, stroke: Stroke, end: Cell) -> None:
        stroke.reach(end)
        stroke.finish()

    # The selected object

    def delete(self) -> None:
        self.drop()
        if self.selected:
            objects.delete(self._bench, [self.selected])
            self._bench.history.commit()

    def start_patrol(self) -> None:
        self.drop()
        self.patrol = [self.selected.cell] if self.selected and self.selected.role == "zombie" else None

    def clear_patrol(self) -> None:
        self.start_patrol()
        self.end_patrol()

    def end_patrol(self, closed: bool = False) -> None:
        if self.patrol is not None and self.selected:
            objects.set_patrol(self._bench, self.selected, self.patrol, closed)
            self._bench.history.commit()
        self.patrol = None

    def _add_corner(self, corners: list[Cell], cell: Cell) -> None:
        """A click on the first corner closes the round, and one on the last ends it there."""
        if cell in (corners[0], corners[-1]):
            if len(corners) > 1:
                self.end_patrol(closed=cell == corners[0] and len(corners) > 2)
        elif self._bench.contains(cell):
            corners.append(cell)
