"""The findings of the checks: a badge on each one's cell, and a list that leads to them."""

from collections import defaultdict
from functools import partial

from iso_runner.editing.review import Review
from iso_runner.level.findings import Finding, Severity
from iso_runner.level.model import Cell
from iso_runner.render.quads import Box
from iso_runner.screens import style
from iso_runner.screens.editor.lens import Lens
from iso_runner.screens.editor.widgets import HOVER, Widgets, box_at

MOST_LISTED, MOST_BADGES = 5, 60
WIDTH = 400


class Findings:
    def __init__(self, review: Review, lens: Lens) -> None:
        self._review, self._lens = review, lens
        self.is_open = True

    def draw_badges(self, widgets: Widgets) -> None:
        for cell, findings in list(self._by_cell().items())[:MOST_BADGES]:
            x, y = self._lens.to_window(cell[0] + 0.5, cell[1] + 0.5)
            if self._lens.clear.holds(x, y):
                _draw_badge(widgets, x + 16, y - 30, findings[0])

    def text_at(self, cell: Cell | None) -> str:
        return "\n".join(_sentence(each) for each in self._review.verdict.findings if cell and each.cell == cell)[:600]

    def draw_list(self, widgets: Widgets, clear: Box) -> None:
        canvas, findings = widgets.canvas, self._review.verdict.findings
        left, bottom = 8, clear.bottom - 8
        if not findings:
            if self._review.verdict.survey:
                widgets.panel(box_at(left, bottom - 32, 140, 32))
                widgets.glyph("tick", (left + 20, bottom - 16), 18, style.GREEN)
                canvas.text("No problems", left + 36, bottom - 16, 15, style.GREEN, "left")
            return
        label = f"{len(findings):,} to fix"
        widgets.button(
            box_at(left, bottom - 32, 110, 32),
            label,
            self._toggle,
            tip="Hide the list" if self.is_open else "Show the list",
        )
        bottom -= 38
        for finding in findings[:MOST_LISTED] if self.is_open else []:
            text = _sentence(finding)[:260]
            height = canvas.measure(text, 13, WIDTH - 50, "left")[1] + 12
            box = Box(left, bottom - max(height, 32), left + WIDTH, bottom)
            if box.top < clear.bottom - 170:  # the tools are above
                break
            look = partial(self._lens.look_at, (finding.cell[0] + 0.5, finding.cell[1] + 0.5)) if finding.cell else None
            hovered = widgets.spot(box, text, look) and look
            canvas.panel(box, HOVER if hovered else style.faded(style.NIGHT, 0.9), 10)
            _draw_badge(widgets, left + 20, box.middle[1], finding)
            canvas.text(text, left + 40, box.middle[1], 13, align="left", width=WIDTH - 50)
            bottom = box.top - 4

    def _by_cell(self) -> dict[Cell, list[Finding]]:
        found = defaultdict(list)
        for finding in self._review.verdict.findings:
            if finding.cell:
                found[finding.cell].append(finding)
        return found

    def _toggle(self) -> None:
        self.is_open = not self.is_open


def _sentence(finding: Finding) -> str:
    return finding.message[:1].upper() + finding.message[1:]


def _draw_badge(widgets: Widgets, x: float, y: float, finding: Finding) -> None:
    canvas, is_warning = widgets.canvas, finding.severity == Severity.WARNING
    canvas.panel(box_at(x - 12, y - 12, 24, 24), style.INK, 12)
    canvas.panel(box_at(x - 10, y - 10, 20, 20), style.GOLD if is_warning else style.RED, 10)
    widgets.glyph("bang", (x, y), 16, style.INK if is_warning else style.WHITE)
