"""Linking a portal: choose a level, click a place on it, and say whether there is a way back."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from arcade import MOUSE_BUTTON_LEFT, key

from iso_runner.editing import catalogue, linking
from iso_runner.editing.linking import Link
from iso_runner.editing.session import Session, free_path
from iso_runner.editing.starting import Recipe
from iso_runner.errors import InputError
from iso_runner.level.model import Cell
from iso_runner.level.scenery import Vector
from iso_runner.render.quads import Box, Layers
from iso_runner.screens import style
from iso_runner.screens.buttons import Button
from iso_runner.screens.canvas import Canvas
from iso_runner.screens.dialog import Dialog
from iso_runner.screens.editor.chooser import Chooser
from iso_runner.screens.editor.guides import Guides
from iso_runner.screens.editor.lens import Grip
from iso_runner.screens.editor.map_view import MapView
from iso_runner.screens.editor.questions import ask_new
from iso_runner.screens.editor.widgets import Act, Widgets, box_at
from iso_runner.screens.screen import Screen

if TYPE_CHECKING:
    from iso_runner.screens.editor.screen import EditorScreen

BAR = 64


def choose_level(editor: "EditorScreen", portal: Element) -> None:
    window, here = editor.window, editor.session

    def show(there: Session) -> None:
        window.show(PlaceScreen(editor, Link(here, portal, there)))

    def open_level(level: Path) -> None:
        window.attempt(lambda: show(Session.open(window.store, level)))

    def make(recipe: Recipe) -> None:
        show(Session.new(window.store, recipe, free_path(window.store, here.target.parent, recipe.title, here.target)))

    more = [
        Button("A new level", partial(ask_new, window, make, catalogue.own_setting(here.bench), "Next level")),
        Button("This level", partial(show, here)),
    ]
    window.dialog = Chooser(window, "Where does it lead?", linking.levels_near(here), open_level, more)


class PlaceScreen(Screen):
    def __init__(self, editor: "EditorScreen", link: Link) -> None:
        super().__init__(editor.window)
        self._editor, self._link = editor, link
        self.widgets = Widgets(self.window.ui)
        self.map = MapView(self.window, link.there.bench, self._clear)
        self._grip: Grip | None = None

    @property
    def _clear(self) -> Box:
        return self.window.ui.box._replace(top=BAR)

    @property
    def _cell(self) -> Cell | None:
        pointer = self.widgets.pointer
        return self.map.lens.pick(pointer) if pointer and not self.widgets.at(pointer) else None

    def update(self, seconds: float) -> None:
        self.map.update(seconds)
        self.window.subtitle = f"Arriving in {self._link.there.title}"

    def draw(self, canvas: Canvas) -> None:
        link, cell, widgets = self._link, self._cell, self.widgets
        self.map.prepare(canvas.box, self._clear)
        guides = Guides(link.there.bench, self.map, self.window.renderer.atlas)
        cursor = guides.frames([cell] if cell else [], style.WHITE if cell and link.allows(cell) else style.RED)
        self.map.draw(Layers(guides.frames(link.places(), style.GOLD), above=cursor))
        widgets.begin()
        widgets.spot(bar := canvas.box._replace(bottom=BAR))
        canvas.fill(bar, style.NIGHT)
        where = "a marked place" if link.is_read_only else "where the hero arrives"
        canvas.text(
            canvas.fitted(f"Click {where} in {link.there.title}", 24, bar.width - 330),
            20,
            BAR / 2,
            24,
            style.GOLD,
            "left",
        )
        widgets.button(box_at(bar.right - 112, 13, 100, 38), "Cancel", self._editor.resume)
        if link.there is not link.here:
            widgets.button(box_at(bar.right - 270, 13, 150, 38), "At its start", partial(self._finish, None, False))

    def point(self, at: Vector) -> None:
        self.widgets.pointer = at
        if self._grip:
            self._grip.point(at)

    def press(self, at: Vector, button: int) -> None:
        self.widgets.pointer = at
        if not (spot := self.widgets.at(at)):
            self._grip = Grip(self.map.lens, at, button)
        elif spot.act and button == MOUSE_BUTTON_LEFT:
            spot.act()

    def release(self, button: int) -> None:
        grip, self._grip, cell = self._grip, None, self._cell
        if grip and not grip.has_moved and button == MOUSE_BUTTON_LEFT and cell and self._link.allows(cell):
            self._offer_way_back(cell)

    def scroll(self, notches: float) -> None:
        self.map.lens.zoom_by(notches, self.widgets.pointer)

    def key_down(self, symbol: int) -> None:
        self.map.lens.held.add(symbol)
        if symbol == key.ESCAPE:
            self._editor.resume()

    def key_up(self, symbol: int) -> None:
        self.map.lens.held.discard(symbol)

    def lose_focus(self) -> None:
        self.map.lens.held.clear()

    def may_leave(self, leave: Act) -> None:
        self._editor.ask_to_leave(leave)

    def _offer_way_back(self, cell: Cell) -> None:
        link, window = self._link, self.window
        if not link.can_lead_back(cell):
            self._finish(cell, False)
            return
        buttons = [
            Button("Yes, both ways", partial(self._finish, cell, True), (key.Y,)),
            Button("No, one way", partial(self._finish, cell, False), (key.N,)),
            Button("Choose another place", window.close_dialog, (key.ESCAPE,)),
        ]
        text = "A portal there can lead back to this one." + "\nYes saves both levels." * (link.there is not link.here)
        window.dialog = Dialog(window, "Add the way back?", buttons, text)

    def _finish(self, cell: Cell | None, both_ways: bool) -> None:
        editor, link = self._editor, self._link
        editor.resume()
        try:
            link.make(cell, both_ways)
        except InputError as error:
            back = Button("Keep editing", self.window.close_dialog, (key.ESCAPE,))
            self.window.dialog = Dialog(self.window, "Not linked", [back], str(error)[:600], colour=style.RED)
            return
        if both_ways and link.there is not link.here:
            editor.filing.save()  # or the way back would lead to a level that lacks this portal
        editor.say(f"This portal now leads to {link.there.title}" + (", and back." if both_ways else "."))
