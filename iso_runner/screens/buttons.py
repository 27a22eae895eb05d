"""Buttons that answer to the pointer and to the keys alike."""

from collections.abc import Callable
from dataclasses import dataclass, field

from arcade import key

from iso_runner.level.scenery import Vector
from iso_runner.render.quads import Box
from iso_runner.screens import style
from iso_runner.screens.canvas import Canvas

HEIGHT, GAP = 52, 12

ARROWS = {
    **dict.fromkeys([key.UP, key.W], (0, -1)),
    **dict.fromkeys([key.DOWN, key.S], (0, 1)),
    **dict.fromkeys([key.LEFT, key.A], (-1, 0)),
    **dict.fromkeys([key.RIGHT, key.D], (1, 0)),
}


@dataclass
class Button:
    label: str
    act: Callable[[], object]
    keys: tuple[int, ...] = ()
    box: Box = field(default_factory=lambda: Box(0, 0, -1, -1))  # where it was last drawn

    def draw(self, canvas: Canvas, box: Box, chosen: bool) -> None:
        self.box = box = box.grown(2 * chosen)
        canvas.panel(box._replace(top=box.top + 5), style.GOLD_EDGE if chosen else style.SLATE_EDGE)
        canvas.panel(box._replace(bottom=box.bottom - 5), style.GOLD if chosen else style.SLATE)
        x, y = box.middle
        canvas.text(canvas.fitted(self.label, 22, box.width - 24), x, y - 3, 22, style.INK if chosen else style.CREAM)


class Choice:
    """A set of buttons, of which one is chosen."""

    def __init__(self, buttons: list[Button], chosen: int = 0, columns: int = 1) -> None:
        self.buttons, self.chosen, self.columns = buttons, chosen, columns

    @property
    def height(self) -> float:
        return -(-len(self.buttons) // self.columns) * (HEIGHT + GAP) - GAP

    def draw_column(self, canvas: Canvas, left: float, top: float, width: float) -> None:
        columns, step = self.columns, (width + GAP) / self.columns
        for index, button in enumerate(self.buttons):
            x, y = left + index % columns * step, top + index // columns * (HEIGHT + GAP)
            button.draw(canvas, Box(x, y, x + step - GAP, y + HEIGHT), index == self.chosen)

    def point(self, at: Vector) -> bool:
        for index, button in enumerate(self.buttons):
            if button.box.holds(*at):
                self.chosen = index
                return True
        return False

    def press(self, at: Vector) -> None:
        if self.point(at):
            self.buttons[self.chosen].act()

    def key_down(self, symbol: int) -> None:
        if symbol in ARROWS:
            self._move(*ARROWS[symbol])
        elif symbol == key.TAB:
            self.chosen = (self.chosen + 1) % len(self.buttons)
        elif owner := next((button for button in self.buttons if symbol in button.keys), None):
            owner.act()
        elif symbol in (key.ENTER, key.NUM_ENTER, key.SPACE):
            self.buttons[self.chosen].act()

    def _move(self, dx: int, dy: int) -> None:
        """To the nearest button that lies that way; past the last, round to the farthest on the other side."""
        from_x, from_y = self.buttons[self.chosen].box.middle

        def rank(index: int) -> tuple[bool, float]:
            x, y = self.buttons[index].box.middle
            ahead, aside = (x - from_x) * dx + (y - from_y) * dy, abs((x - from_x) * dy + (y - from_y) * dx)
            return ahead < 8, ahead + 2 * aside + 8 * (index != self.chosen)

        self.chosen = min(range(len(self.buttons)), key=rank)
