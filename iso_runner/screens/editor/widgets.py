"""Small buttons. A panel declares them as it draws, and clicks are matched against the last frame."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from iso_runner.level.scenery import Vector
from iso_runner.render.quads import Box
from iso_runner.screens import style
from iso_runner.screens.canvas import Canvas
from iso_runner.screens.editor.glyphs import glyph

Act = Callable[[], object]

PANEL = style.faded(style.NIGHT, 0.94)
HOVER: style.Colour = (0.3, 0.38, 0.51, 1.0)
LIP = 3  # the darker edge under a button


def box_at(left: float, top: float, width: float, height: float) -> Box:
    return Box(left, top, left + width, top + height)


@dataclass(frozen=True)
class Spot:
    box: Box
    name: str
    act: Act | None
    tip: str


class Widgets:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.pointer: Vector | None = None
        self.spots: list[Spot] = []

    def begin(self) -> None:
        self.spots = []

    def at(self, point: Vector | None) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if point and spot.box.holds(*point)), None)

    def spot(self, box: Box, name: str = "", act: Act | None = None, tip: str = "") -> bool:
        """Keeps clicks there from the map. Returns whether the pointer is over it."""
        self.spots.append(Spot(box, name, act, tip))
        return self.pointer is not None and box.holds(*self.pointer)

    def panel(self, box: Box, edge: style.Colour | None = None) -> None:
        self.spot(box)
        if edge:
            self.canvas.panel(box.grown(2), edge, 16)
        self.canvas.panel(box, style.NIGHT if edge else PANEL)

    def button(self, box: Box, name: str, act: Act | None, *, icon: str = "", on: bool = False, tip: str = "") -> None:
        """With no `act` it is greyed out. One too narrow for its name shows only its icon."""
        hovered, canvas = self.spot(box, name, act, tip) and act is not None, self.canvas
        face = style.GOLD if on else HOVER if hovered else style.SLATE if act else style.SLATE_EDGE
        box = box.grown(on and hovered)
        canvas.panel(box._replace(top=box.top + LIP), style.GOLD_EDGE if on else style.SLATE_EDGE, 9)
        canvas.panel(box._replace(bottom=box.bottom - LIP), face, 9)
        ink = style.INK if on else style.faded(style.CREAM, 1 if act else 0.35)
        (x, y), side = box.middle, min(box.height * 0.58, 26)
        if icon and box.width < box.height * 1.6:
            self.glyph(icon, (x, y - LIP / 2), side, ink)
            return
        if icon:
            self.glyph(icon, (box.left + 10 + side / 2, y - LIP / 2), side * 0.85, ink)
        room = box.width - 12 - side * bool(icon)
        canvas.text(canvas.fitted(name, 16, room), x + side / 2 * bool(icon), y - LIP / 2, 16, ink)

    def glyph(self, name: str, at: Vector, side: float, colour: style.Colour) -> None:
        box = box_at(at[0] - side / 2, at[1] - side / 2, side, side)
        self.canvas.picture(("glyph", name), partial(glyph, name, 48), box, colour)

    def bubble(self, text: str, at: Vector, edge: style.Colour = style.GOLD) -> None:
        """Beside a point, and always inside the window."""
        canvas = self.canvas
        width, height = canvas.measure(text, 15, 340, "left")
        left = min(at[0] + 14, canvas.box.right - width - 30)
        top = at[1] + 22 if at[1] + height + 50 < canvas.box.bottom else at[1] - height - 30
        box = box_at(left, top, width + 22, height + 14)
        canvas.panel(box.grown(1.5), edge, 10)
        canvas.panel(box, style.NIGHT, 9)
        canvas.text(text, left + 11, box.middle[1], 15, align="left", width=340)

    def draw_tip(self) -> None:
        if self.pointer and (spot := self.at(self.pointer)) and spot.tip:
            self.canvas.flush()
            self.bubble(spot.tip, self.pointer)
