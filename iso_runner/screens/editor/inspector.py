"""The panel with the properties of the selected object, and the same fields for the level's own."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from iso_runner.editing import linking, objects
from iso_runner.editing.bench import Bench
from iso_runner.editing.hand import Hand
from iso_runner.editing.items import Item
from iso_runner.editing.session import Session
from iso_runner.level.vocabulary import VOCABULARY
from iso_runner.render.quads import Box
from iso_runner.screens import style
from iso_runner.screens.editor.fields import GAP, ROW, Field, Form
from iso_runner.screens.editor.widgets import Act, Widgets, box_at
from iso_runner.world.tuning import TUNING

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow

MARGIN, PADDING = 8, 10
KEY_COLORS = ("red", "blue", "gold")
LABELS = {"color": "Colour", "scale": "Size", "actor": "Actor file", "count": "How many", "par": "Par time"}
STEPS = {"scale": 0.25, "darkness": 0.1, "par": 5}
BY_BUTTON = ("patrol", "to", "at", "floor_height")  # chosen on the map, or measured


def fields_of(bench: Bench, element: Element | None) -> list[Field]:
    """With no element, the level's."""

    def read(name: str) -> str:
        return objects.word_of(bench, bench.items.get(element), name) if is_there() else ""

    def write(name: str, text: str) -> None:
        if is_there():
            objects.set_word(bench, bench.items.get(element), name, text)
            bench.history.commit()

    def is_there() -> bool:
        return element is None or bench.items.get(element) is not None

    item, fields = bench.items.get(element), []
    role = item.role if item else "map"
    for name, word in VOCABULARY.get(role, {}).items():
        choices = {"key": KEY_COLORS, "door": ("none", *KEY_COLORS)}.get(role, word.keywords)
        step = STEPS.get(name, word.type in ("int", "float", "coins"))
        if name not in BY_BUTTON:
            label = LABELS.get(name, name.capitalize())
            fields.append(Field(label, partial(read, name), partial(write, name), choices, step, name == "text"))
    return fields


class Inspector:
    def __init__(
        self,
        window: "GameWindow",
        session: Session,
        hand: Hand,
        link: Callable[[Element], None],
        visit: Callable[[Path], None],
    ) -> None:
        """`link` asks where a portal is to lead, and `visit` opens another level."""
        self._window, self._session, self._hand, self._link, self._visit = window, session, hand, link, visit
        self._element: Element | None = None
        self.form = Form(window, [])

    def follow(self) -> None:
        """Turns to whatever is selected now."""
        item, bench = self._hand.selected, self._session.bench
        if (element := item.element if item else None) is self._element:
            return
        self.form.commit()
        self._element, self.form = (
            element,
            Form(self._window, [*fields_of(bench, element), self._name_field(element)] if element is not None else []),
        )
        if item and item.role == "sign" and not item.settings["text"]:
            self.form.focus(self.form.fields[0])

    def draw(self, widgets: Widgets, room: Box) -> float:
        """At the foot of `room`. Returns where it starts."""
        if not (item := self._hand.selected):
            return room.bottom
        canvas, width, buttons = widgets.canvas, room.width - 2 * (MARGIN + PADDING), self._buttons(item)
        note = self._note(item)
        note_height = canvas.measure(note, 14, width, "left")[1] + GAP if note else 0
        rows = self.form.height(widgets, width)
        box = room.grown(-MARGIN)
        top = box.bottom - (50 + note_height + rows + len(buttons) * (ROW + GAP) + PADDING - GAP)
        widgets.spot(room._replace(top=top - MARGIN))
        widgets.panel(box._replace(top=top), style.GOLD)
        left, title = (
            box.left + PADDING,
            item.role or ("patrol" if item.is_path else "prop" if item.source.stamp else "place"),
        )
        canvas.text(title.capitalize(), left, top + 26, 22, style.GOLD, "left")
        close = partial(self._hand.select, None)
        widgets.button(box_at(box.right - PADDING - 30, top + 11, 30, 30), "Close", close, icon="close")
        if note:
            canvas.text(note, left, top + 50 + (note_height - GAP) / 2, 14, style.FAINT, "left", width)
        self.form.draw(widgets, left, top + 50 + note_height, width)
        y = top + 50 + note_height + rows
        for index, (name, act, urged) in enumerate(buttons):
            widgets.button(box_at(left, y + index * (ROW + GAP), width, ROW), name, act, on=urged)
        return top - MARGIN

    def _buttons(self, item: Item) -> list[tuple[str, Act, bool]]:
        """Each with whether it is the obvious next step."""
        buttons: list[tuple[str, Act, bool]] = []
        if self._hand.patrol is not None:
            buttons.append(("End the patrol here", self._hand.end_patrol, True))
        elif item.role == "zombie":
            has_patrol = item.settings["patrol"] is not None
            buttons.append(("Draw the patrol again" if has_patrol else "Draw a patrol", self._hand.start_patrol, False))
            if has_patrol:
                buttons.append(("No patrol", self._hand.clear_patrol, False))
        elif item.role == "portal":
            beyond = linking.destination(self._session, item)
            buttons.append(("Choose where it leads", partial(self._link, item.element), beyond is None))
            if beyond and beyond != self._session.target:
                buttons.append(("Edit that level", partial(self._visit, beyond), False))
        return [*buttons, ("Delete", self._hand.delete, False)]

    def _note(self, item: Item) -> str:
        if item.role == "zombie" and item.settings["patrol"] and TUNING.zombie[item.settings["kind"]].always_hunts:
            return "This kind always hunts. Choose one that keeps to its patrol."
        if item.role == "exit":
            return 'It stays shut until the hero has this many coins. Type "all" for every one.'
        if item.role != "portal" or not (beyond := linking.destination(self._session, item)):
            return ""
        level = "this level" if beyond == self._session.target else beyond.name
        return f"Leads to {level[:60]}" + (f', at "{item.settings["at"][:60]}".' if item.settings["at"] else ".")

    def _name_field(self, element: Element) -> Field:
        bench = self._session.bench

        def write(name: str) -> None:
            objects.rename(bench, element, name)
            bench.history.commit()

        return Field("Name", lambda: element.get("name", ""), write)
