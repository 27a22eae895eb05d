"""The editor's screen: it lays out the panels, and passes each click and key to the part that it is meant for."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
from arcade import MOUSE_BUTTON_LEFT, MOUSE_BUTTON_MIDDLE, MOUSE_BUTTON_RIGHT, key

from iso_runner.editing.hand import Hand, Tool
from iso_runner.editing.review import Review
from iso_runner.editing.session import Session
from iso_runner.errors import InputError
from iso_runner.level.model import Cell
from iso_runner.level.scenery import Vector
from iso_runner.render.quads import Box, Layers
from iso_runner.screens import style
from iso_runner.screens.canvas import Canvas
from iso_runner.screens.editor import bars, palette
from iso_runner.screens.editor.commands import Commands, interrupts_typing
from iso_runner.screens.editor.filing import Filing
from iso_runner.screens.editor.findings import Findings
from iso_runner.screens.editor.guides import BLOCKED, UNREACHABLE, Guides
from iso_runner.screens.editor.inspector import Inspector
from iso_runner.screens.editor.lens import Grip
from iso_runner.screens.editor.map_view import MapView
from iso_runner.screens.editor.portals import choose_level
from iso_runner.screens.editor.widgets import Act, Spot, Widgets
from iso_runner.screens.screen import Screen

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow

SAY_FOR = 5.0  # seconds


class EditorScreen(Screen):
    is_opaque = True

    def __init__(self, window: "GameWindow", session: Session) -> None:
        super().__init__(window)
        self.session, self.bench = session, session.bench
        self.hand, self.review = Hand(self.bench), Review(session)
        self.filing = Filing(window, session, self.say)
        self.widgets = Widgets(window.ui)
        self.map = MapView(window, self.bench, self._clear)
        self.palette = palette.Palette(self.bench, self.hand)
        self.commands = Commands(self)
        self.inspector = Inspector(window, session, self.hand, partial(choose_level, self), self.commands.open)
        self._findings = Findings(self.review, self.map.lens)
        self.shows_grid: bool = False
        self.shows_blocked: bool = False
        self._grip: Grip | None = None
        self._panels: tuple[object, list[Spot]] = (None, [])  # the moment that their kept picture shows
        self._said, self._said_colour, self._said_at = "", style.GREEN, -SAY_FOR
        self._trail: tuple[int, list[Cell]] = (-1, [])  # the bot's, and the version of the map that it ran on

    def resume(self) -> None:
        """Shows this screen, at first or again."""
        self.window.show(self)
        self.review.forget()
        self.widgets.pointer = None  # it has moved since

    def leave(self) -> None:
        self.settle()
        self.session.keep_draft()
        self.session.wait()

    def may_leave(self, leave: Act) -> None:
        self.settle()
        self.filing.before_leaving(leave)

    def ask_to_leave(self, leave: Act) -> None:
        """For a playtest and other screens that this one waits behind."""
        self.resume()
        self.may_leave(leave)

    def settle(self) -> None:
        """Finishes whatever is half done."""
        self.hand.release()
        self.inspector.form.commit()
        self.map.lens.held.clear()
        self._grip = None

    lose_focus = settle

    def say(self, text: str, colour: style.Colour = style.GREEN) -> None:
        self._said, self._said_colour, self._said_at = text, colour, self.map.seconds

    def show_trail(self, cells: list[Cell]) -> None:
        self._trail = self.bench.chart.version, cells

    @property
    def cell(self) -> Cell | None:
        """Under the pointer, unless a panel or a dialog is."""
        pointer = self.widgets.pointer
        if not pointer or self.window.dialog or (self.widgets.at(pointer) and not self.hand.stroke):
            return None
        return self.map.lens.pick(pointer)

    @property
    def _clear(self) -> Box:
        box = self.window.ui.box
        return Box(bars.LEFT, bars.TOP, box.right - palette.WIDTH, box.bottom - bars.BOTTOM)

    @contextmanager
    def _editing(self) -> Iterator[None]:
        """An edit that cannot be made is taken back whole, with a word on why."""
        version = self.bench.chart.version
        try:
            yield
        except InputError as error:
            self.hand.drop()
            self.say(str(error), style.RED)
            self.window.speakers.play("refused")
        if version != self.bench.chart.version:
            self.window.speakers.play("step")
        self.inspector.follow()

    # Frames

    def update(self, seconds: float) -> None:
        self.map.update(seconds)
        self._drag()  # the map may have moved under a still pointer
        self.review.update(seconds, busy=self.hand.stroke is not None)
        self.window.subtitle = f"Editing {self.session.title}" + " *" * self.session.is_dirty

    def draw(self, canvas: Canvas) -> None:
        widgets, clear, cell = self.widgets, self._clear, self.cell
        self.map.prepare(canvas.box, clear)
        self.map.draw(self._guides(cell))
        widgets.begin()
        self._findings.draw_badges(widgets)
        self._findings.draw_list(widgets, clear)
        bars.draw_tools(widgets, self.hand)
        self._draw_panels(canvas)
        is_said = self.map.seconds < self._said_at + SAY_FOR
        text, colour = (self._said, self._said_colour) if is_said else (bars.advice(self.hand), style.CREAM)
        in_tiled = self.bench.chart.lattice.to_tiled(cell) if cell and self.bench.contains(cell) else None
        bars.draw_bottom(widgets, Box(0, clear.bottom, clear.right, canvas.box.bottom), text, colour, in_tiled)
        if not self.window.dialog and not self.hand.stroke:
            widgets.draw_tip()
            if widgets.pointer and (finding := self._findings.text_at(cell)):
                canvas.flush()
                widgets.bubble(finding, widgets.pointer, style.RED)

    def _draw_panels(self, canvas: Canvas) -> None:
        """They cost as much as the map does, and stand still during a stroke, so then they are only copied."""
        widgets, hand, first = self.widgets, self.hand, len(self.widgets.spots)
        side = Box(self._clear.right, bars.TOP, canvas.box.right, canvas.box.bottom)
        moment = (hand.stroke, hand.tool, hand.paint, self.palette.shelf, self.session.is_dirty, self.window.get_size())
        is_still = hand.stroke and hand.tool != Tool.SELECT and self.window.renderer.batch.is_software
        canvas.flush()
        if is_still and moment == self._panels[0]:
            canvas.repeat()
            canvas.flush()
            widgets.spots += self._panels[1]
            return
        canvas.fill(side, style.NIGHT)
        self.palette.draw(widgets, side._replace(bottom=self.inspector.draw(widgets, side)))
        bars.draw_top(widgets, self.session, self.commands.by_name)
        canvas.keep([side, canvas.box._replace(bottom=bars.TOP)] if is_still else [])
        self._panels = (moment, widgets.spots[first:])

    def _guides(self, cell: Cell | None) -> Layers:
        guides = Guides(self.bench, self.map, self.window.renderer.atlas)
        hand = guides.of_hand(self.hand, None if self._grip and self._grip.has_moved else cell, self.palette.picture)
        floor = [
            guides.shade(self.review.verdict.unreachable, UNREACHABLE),
            guides.outlines(self.hand.selected),
            hand.floor,
        ]
        above = [
            guides.shade(self.map.level.cost == 0, BLOCKED) if self.shows_blocked else guides.unseen_walls(),
            hand.above,
        ]
        if self.shows_grid or cell:
            floor.insert(0, guides.grid(None if self.shows_grid else cell))
        if self._trail[0] == self.bench.chart.version:
            floor.append(guides.trail(self._trail[1]))
        return Layers(np.concatenate(floor), above=np.concatenate(above))

    # The pointer

    def point(self, at: Vector) -> None:
        self.widgets.pointer = at
        if self._grip:
            self._grip.point(at)
        self._drag()

    def press(self, at: Vector, button: int) -> None:
        self.widgets.pointer = at
        if self.hand.stroke:
            return
        spot, modifiers = self.widgets.at(at), self.window.modifiers
        is_in_field = spot and any(spot.name == field.label for field in self.inspector.form.fields)
        if not is_in_field and not self.inspector.form.commit():
            return
        with self._editing():
            if spot:
                if spot.act and button == MOUSE_BUTTON_LEFT:
                    spot.act()
            elif button != MOUSE_BUTTON_LEFT or key.SPACE in self.map.lens.held:
                self._grip = Grip(self.map.lens, at, button)
            elif modifiers & (key.MOD_CTRL | key.MOD_ACCEL):  # a trackpad has no other buttons
                self._click(MOUSE_BUTTON_RIGHT, self.map.lens.pick(at))
            elif modifiers & key.MOD_SHIFT:
                self._click(MOUSE_BUTTON_MIDDLE, self.map.lens.pick(at))
            elif modifiers & key.MOD_ALT or self.hand.tool == Tool.PICKER:
                self.hand.pick(self.map.lens.pick(at))
                self.palette.find(self.hand.paint)
            else:
                self.hand.press(self.map.lens.pick(at))

    def release(self, button: int) -> None:
        with self._editing():
            if self._grip and self._grip.button == button:
                grip, self._grip = self._grip, None
                if not grip.has_moved and (cell := self.cell):
                    self._click(button, cell)
            elif button == MOUSE_BUTTON_LEFT:
                self.hand.release()

    def scroll(self, notches: float) -> None:
        pointer = self.widgets.pointer
        if pointer and pointer[0] > self._clear.right:
            self.palette.scroll(notches)
        else:
            self.map.lens.zoom_by(notches, pointer)

    def _drag(self) -> None:
        if self.hand.stroke and (cell := self.cell):
            with self._editing():
                self.hand.drag(cell)

    def _click(self, button: int, cell: Cell) -> None:
        if button == MOUSE_BUTTON_MIDDLE:
            self.hand.cast(cell)
        elif button == MOUSE_BUTTON_RIGHT and self.hand.patrol is not None:
            self.hand.end_patrol()
        elif button == MOUSE_BUTTON_RIGHT:
            self.hand.mark_wall(cell)

    # The keys

    def key_down(self, symbol: int) -> None:
        form, modifiers = self.inspector.form, self.window.modifiers
        with self._editing():
            if form.typing and not interrupts_typing(symbol, modifiers):
                form.key_down(symbol)
            elif form.commit():
                self.commands.key_down(symbol, modifiers)

    def key_up(self, symbol: int) -> None:
        self.map.lens.held.discard(symbol)

    def type(self, text: str) -> None:
        with self._editing():
            if self.inspector.form.typing:
                self.inspector.form.type(text)
            else:
                self.commands.type(text)

    def move_caret(self, motion: int) -> None:
        self.inspector.form.move_caret(motion)
