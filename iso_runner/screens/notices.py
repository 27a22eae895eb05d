"""Messages that belong to no one screen: trouble with a file, and the first launch's compiling."""

from iso_runner.render.quads import Box
from iso_runner.screens import style
from iso_runner.screens.canvas import Canvas

_WIDTH = 520


class Notices:
    def __init__(self) -> None:
        self._queue: list[str] = []
        self._shown_for = 0.0
        self._age = 0.0
        self._bar = 0.0

    def add(self, text: str) -> None:
        if text[:600] not in self._queue:
            self._queue.append(text[:600])

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._bar += (1 - self._bar) * seconds / 6  # the compiler reports seldom, so the bar creeps in between
        self._shown_for = self._shown_for + seconds if self._queue else 0
        if self._queue and self._shown_for > 4 + len(self._queue[0]) / 25:
            self._shown_for = 0
            del self._queue[0]

    def draw(self, canvas: Canvas, compiled: float, waited_for: bool) -> None:
        right, bottom = canvas.box.right - 16, canvas.box.bottom - 16
        if compiled < 1 and (waited_for or self._age > 1.5):
            self._bar = max(self._bar, compiled)
            box = Box(right - _WIDTH, bottom - 70, right, bottom)
            canvas.panel(box, style.SLATE_EDGE)
            text = (
                "Your game starts in a moment"
                if waited_for
                else "Getting ready. Only the first launch takes this long."
            )
            canvas.text(text, box.middle[0], box.top + 24, 17)
            bar = Box(box.left + 20, bottom - 24, right - 20, bottom - 14)
            canvas.panel(bar, style.SLATE, 5)
            canvas.panel(bar._replace(right=bar.left + bar.width * self._bar), style.GOLD, 5)
            bottom = box.top - 10
        if self._queue:
            width, height = canvas.measure(self._queue[0], 16, _WIDTH - 32, "left")
            box = Box(right - width - 32, bottom - height - 28, right, bottom)
            canvas.panel(box.grown(2), style.GOLD, 16)
            canvas.panel(box, style.NIGHT)
            canvas.text(self._queue[0], box.left + 16, box.middle[1], 16, align="left", width=_WIDTH - 32)
