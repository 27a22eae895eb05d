"""The window: it runs the frames, hands input to the dialog or the screen, and leads from one screen to the next."""

import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

import arcade
import numpy as np
import pyglet
from arcade import key
from PIL import Image
from pyglet.image import ImageData
from pyglet.math import Mat4

from iso_runner.crashes import crash_folder
from iso_runner.errors import InputError
from iso_runner.files import write_atomically, writing_turn
from iso_runner.folders import resource
from iso_runner.level.load import load_level
from iso_runner.level.locate import BUILTIN, portable_name
from iso_runner.level.scenery import Vector
from iso_runner.render.renderer import Renderer
from iso_runner.render.scene import VOID
from iso_runner.render.wardrobe import Wardrobe
from iso_runner.screens import process, style
from iso_runner.screens.buttons import Button
from iso_runner.screens.canvas import Canvas
from iso_runner.screens.dialog import Dialog
from iso_runner.screens.gamepad import Gamepads
from iso_runner.screens.inputs import Inputs
from iso_runner.screens.keymap import Keymap
from iso_runner.screens.launch import compile_rules
from iso_runner.screens.menu import MenuScreen
from iso_runner.screens.notices import Notices
from iso_runner.screens.play import PlayScreen
from iso_runner.screens.screen import Screen
from iso_runner.screens.sound.speakers import Speakers
from iso_runner.screens.systems import on_quit_from_menu_bar
from iso_runner.screens.thumbnails import Thumbnails
from iso_runner.sprites.png import compact_png
from iso_runner.storage.game import Game, source_of
from iso_runner.storage.saves import Save, read_saves
from iso_runner.storage.settings import read_settings, with_recent, write_settings
from iso_runner.storage.store import Store
from iso_runner.turns import TURNS

_FRAME = 1 / 60
_LONGEST_FRAME = 0.1  # seconds; after a stall the game goes on from where it was, and does not rush to catch up
_NEVER = 1e9


class _Flat(pyglet.window.Window):  # type: ignore[misc]
    """Arcade asks for a depth buffer. Nothing here uses one, and it bars Mesa's fast path for flat work."""

    def __init__(self, config: pyglet.gl.Config, **options: Any) -> None:
        config.depth_size = config.stencil_size = 0
        super().__init__(config=config, **options)


class GameWindow(arcade.Window, _Flat):
    _fault: Exception | None = None

    def __init__(
        self, size: tuple[int, int], store: Store, hero: Path | None = None, zombie: Path | None = None
    ) -> None:
        # Arcade's own clock skips a drawing whenever a frame comes a hair early, so the window keeps its own.
        super().__init__(
            *size,
            "Iso Runner",
            resizable=True,
            antialiasing=False,
            vsync=True,
            visible=False,
            enable_polling=False,
            update_rate=_NEVER,
            draw_rate=_NEVER,
        )
        # A Mac takes the first face of a family whatever the weight, so it is offered no other.
        arcade.load_font(":system:fonts/ttf/Liberation/Liberation_Sans_Bold.ttf")
        self.set_minimum_size(320, 200)
        with Image.open(resource("icons/app.png")) as icon:  # pyglet is slow to put the colours in this order itself
            pixels = icon.convert("RGBA").tobytes("raw", "BGRA")
            self.set_icon(ImageData(icon.width, icon.height, "BGRA", pixels, -4 * icon.width))
        self.store, self.settings = store, read_settings(store)
        self.renderer = Renderer(self.ctx)
        self.wardrobe = Wardrobe(self.renderer, hero, zombie)
        self.speakers = Speakers()
        self.danger = self.engine = 0.0  # for the music and the car; a screen sets them on each frame
        self.thumbnails = Thumbnails(self.renderer)
        self.ui = Canvas(self.renderer.batch)
        self.ui.begin(self._pixels)
        self.keymap, self.inputs = Keymap(self.settings.keys), Inputs(self)
        self.gamepads = Gamepads(self.inputs)
        self._dialog: Dialog | None = None
        self.subtitle = ""
        self.modifiers = 0  # Shift, Ctrl and the like, as of the latest key or click
        self._windowed = size
        self.compiled = 1.0  # the share of the kernels that is ready
        self._notices = Notices()
        self.shown, self._has_moved_on = Screen(self), False
        self._after_compiling: Callable[[], object] | None = None

    def _create(self) -> None:
        self._file_drops = True  # Arcade's constructor does not pass this option on to pyglet
        super()._create()

    def run_until_closed(self) -> None:
        try:
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, lambda *_: self.quit())  # between frames, so no recording is cut in mid-tick
            on_quit_from_menu_bar(self.on_close)
            self.frame(0)  # the window appears with its first picture ready
            self.set_visible(True)
            self.gamepads.watch()
            pyglet.clock.schedule_interval(partial(self._guarded, self.frame), _FRAME)
            pyglet.app.run(None)
            if self._fault:
                raise self._fault
        except Exception:
            with suppress(Exception):  # the first fault is the one to report
                self.shown.keep_evidence(crash_folder())
            raise
        finally:
            self.speakers.close()
            self.shown.leave()

    def compile_behind_menu(self) -> None:
        self.compiled = 0.0
        report = partial(setattr, self, "compiled")
        start = threading.Thread(target=self._guarded, args=[compile_rules, report], daemon=True).start
        pyglet.clock.schedule_once(lambda _: start(), 0.1)  # once the menu is up

    def dispatch_event(self, *event: Any) -> None:
        self._guarded(super().dispatch_event, *event)

    def _guarded(self, act: Callable[..., object], *args: object) -> None:
        """Windows and macOS call through ctypes, which would print an exception and go on. So would a thread."""
        try:
            act(*args)
        except Exception as error:
            self._fault = self._fault or error
            self.quit()

    # Getting about

    @property
    def dialog(self) -> Dialog | None:
        return self._dialog

    @dialog.setter
    def dialog(self, dialog: Dialog | None) -> None:
        left, self._dialog = self._dialog, dialog
        if left:
            left.leave()

    def show(self, screen: Screen) -> None:
        left, self.shown, self.dialog, self.subtitle = self.shown, screen, None, ""
        self._has_moved_on = type(left) is not Screen
        try:
            left.leave()
        except InputError as error:
            self.notify(str(error))

    def show_menu(self) -> None:
        self.show(MenuScreen(self))

    def play(self, game: Game) -> None:
        if not game.name.startswith(BUILTIN):
            self.change_settings(recent=with_recent(self.settings, game.name))
        self.show(PlayScreen(self, game))

    def open_level(self, named: str | Path) -> None:
        """Offers its saved games first, if it has any."""

        def ask_or_start() -> None:
            level = load_level(named)
            start = partial(self.attempt, lambda: self.play(Game.start(self.store, named, level)))
            if saves := read_saves(self.store, portable_name(source_of(named, level))):
                buttons = [Button(f"Continue: {save.title}", partial(self.resume, save)) for save in saves]
                self.dialog = Dialog(self, level.title, [*buttons, Button("Start again", start), self._back()])
            else:
                start()

        self.attempt(ask_or_start)

    def resume(self, save: Save) -> None:
        self.attempt(lambda: self.play(Game.resume(self.store, save)))

    def edit(self, level: Path | None = None) -> None:
        from iso_runner.screens.editor.opening import open_editor  # most games never need it

        self.attempt(partial(open_editor, self, level))

    def close_dialog(self) -> None:
        self.dialog = None

    def quit(self) -> None:
        pyglet.clock.schedule_once(lambda _: pyglet.app.exit(), 0)  # this holds even before the loop has begun

    def change_settings(self, **values: object) -> None:
        """Starts from the file, so that two copies of the game do not undo each other's changes."""
        with writing_turn():
            write_settings(self.store, read_settings(self.store).model_copy(update=values))
        self.settings = self.settings.model_copy(update=values)
        self.keymap = Keymap(self.settings.keys)

    def take_screenshot(self) -> None:
        self.paint()
        path = self.store.folder / "screenshots" / f"{datetime.now():%Y-%m-%d %H.%M.%S.%f}.png"
        pixels = self.ctx.screen.read(viewport=(0, 0, *self._pixels))
        try:
            write_atomically(path, compact_png(np.frombuffer(pixels, np.uint8).reshape(*self._pixels[::-1], 3)[::-1]))
            self.notify(f"Saved {path}")
        except InputError as error:
            self.notify(str(error))

    def notify(self, text: str) -> None:
        print(f"iso-runner: {text}", file=sys.stderr)
        self._notices.add(text)

    def _back(self) -> Button:
        return Button("Back", self.close_dialog, (key.ESCAPE,))

    def attempt(self, act: Callable[[], object]) -> None:
        """Does something that needs the compiled rules, once they are ready, and shows its InputError if it fails."""
        if self.compiled < 1:
            self._after_compiling = act
            return
        try:
            act()
        except InputError as error:
            self.dialog = Dialog(self, "That cannot be opened", [self._back()], str(error)[:900], colour=style.RED)

    # Frames

    @property
    def _pixels(self) -> tuple[int, int]:
        width, height = self.get_framebuffer_size()
        return max(width, 1), max(height, 1)

    def _toggle_fullscreen(self) -> None:
        if self.fullscreen:
            self.set_fullscreen(False)
            self.set_size(*self._windowed)  # not every window manager gives the size back
        else:
            self._windowed = self.get_size()
            self.set_fullscreen(True)

    def frame(self, seconds: float) -> None:
        if self.settings.fullscreen != self.fullscreen and self.visible:
            self._toggle_fullscreen()
        self.switch_to()
        with TURNS.frame():
            self.update(min(seconds, _LONGEST_FRAME))
            if not all(self.get_size()):  # a minimised window may have no size
                return
            self.paint()
        self.flip()

    def draw(self, dt: float) -> None:
        """pyglet calls this while Windows drags the window. Frames go on, and a second flip would show an old one."""

    def update(self, seconds: float) -> None:
        if self._after_compiling and self.compiled >= 1:
            act, self._after_compiling = self._after_compiling, None
            self.attempt(act)
        if self._has_moved_on and self.compiled >= 1:
            self._has_moved_on = False
            process.sweep()
        self.danger = self.engine = 0.0
        self.inputs.update(seconds)
        self.shown.update(seconds)
        self.speakers.set_volumes(self.settings.effects / 100, self.settings.music / 100)
        self.speakers.update(seconds, self.danger, self.engine)
        if self.dialog:
            self.dialog.update(seconds)
        for troubles in (self.store.notices, self.wardrobe.faults):
            while troubles:
                self.notify(troubles.pop(0))
        self._notices.update(seconds)
        caption = " · ".join(filter(None, ["Iso Runner", self.subtitle[:80], self.dialog.title if self.dialog else ""]))
        if caption != self.caption:
            self.set_caption(caption)

    def paint(self) -> None:
        canvas, (width, height) = self.ui, self._pixels
        self.ctx.screen.use()
        self.ctx.screen.viewport = (0, 0, *self.get_size())
        self.projection = Mat4.orthogonal_projection(0, width, 0, height, -1, 1)
        if not self.shown.is_opaque:
            self.ctx.screen.clear(color=(*VOID, 255))
        canvas.begin((width, height), self.settings.interface / 100)
        for layer in filter(None, (self.shown, self.dialog)):
            layer.draw(canvas)
            canvas.flush()
        self._notices.draw(canvas, self.compiled, waited_for=self._after_compiling is not None)
        self.inputs.draw(canvas)
        canvas.flush()

    # Input

    def _on_canvas(self, x: float, y: float) -> Vector:
        """The middle of the pixel under the pointer. pyglet counts its rows from the bottom."""
        (width, height), box = self.get_size(), self.ui.box
        half = 0.5 * width / self._pixels[0]
        return (x + half) * box.width / max(width, 1), (height - 1 - y + half) * box.height / max(height, 1)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.inputs.point(self._on_canvas(x, y))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, dx, dy)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.modifiers = modifiers
        self.inputs.press(self._on_canvas(x, y), button)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.inputs.click(button, False)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self.inputs.listener.scroll(scroll_y)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self.modifiers = modifiers
        self.inputs.key_down(symbol)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        if symbol is not None:  # a Mac has no symbol for a key outside ASCII
            self.inputs.key_up(symbol)

    def on_text(self, text: str) -> None:
        self.inputs.type(text)

    def on_text_motion(self, motion: int) -> None:
        self.inputs.listener.move_caret(motion)

    def on_deactivate(self) -> None:
        self.inputs.lose_focus()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self.shown.may_leave(partial(self.open_level, paths[0]))

    def on_close(self) -> None:
        self.shown.may_leave(self.quit)
