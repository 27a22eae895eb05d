"""Shows a world in real time, whoever gives the commands: the player, a recording or the bot."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from arcade import key

from iso_runner.render.rehearsal import Rehearsal
from iso_runner.render.world_view import WorldView
from iso_runner.screens import style
from iso_runner.screens.canvas import Canvas
from iso_runner.screens.hud import Hud
from iso_runner.screens.sound.listener import Listener
from iso_runner.screens.timings import Timings
from iso_runner.world.events import Happening
from iso_runner.world.tuning import TICKS_A_SECOND
from iso_runner.world.world import World

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow

# A level fades in from the dark. The crossing, the HUD's new text and the ground each get a dark frame to themselves.
# After the first, the world waits for whatever the rehearsal still has to do.
_DARK, _SETTLED = 3, 20  # frames
_ZOOM_KEYS = {
    **dict.fromkeys([key.PLUS, key.EQUAL, key.NUM_ADD], 1),
    **dict.fromkeys([key.MINUS, key.UNDERSCORE, key.NUM_SUBTRACT], -1),
}


class Theatre:
    def __init__(self, window: "GameWindow", world: World, heard: bool = True) -> None:
        self._window = window
        self._listener = Listener(window.speakers) if heard else None
        self.view = WorldView(window.renderer, world, window.wardrobe, window.ui.box[2:])
        self.hud = Hud(self.view)
        self._timings = Timings(self.view)
        self.engine = 0.0  # how hard a car's engine is heard, from 0 to 1
        self._owed = 0.0  # ticks of real time that have not been played yet
        self._since_arrival = _DARK  # frames
        self._rehearsal = Rehearsal(self.view)

    def advance(self, seconds: float, step: Callable[[], bool] | None) -> None:
        """`step` makes one tick, or returns False if it makes none. With None, the world stands still."""
        self._timings.frames.append(seconds)
        seconds *= self._window.settings.speed / 100
        if self._rehearsal.catch_up():
            self._since_arrival = 0
        elif step:
            self._window.danger, self._window.engine = self._listener.danger if self._listener else 0, self.engine
            self._owed += seconds * TICKS_A_SECOND
            while self._owed >= 1:
                self._owed -= 1
                started = time.perf_counter()
                if step():
                    self._timings.ticks.append(time.perf_counter() - started)
                    self.take_note()
                else:
                    self.view.rest()
        self.view.update(seconds, self._owed)

    def take_note(self) -> None:
        """Of a tick that the world has made."""
        world = self.view.world
        self.view.tick()
        if self._listener:
            self._listener.projection = self.view.projection
            self._listener.tick(world)
        for event in world.events:
            self.hud.notice(event)
            if event.what == Happening.ARRIVED:
                self._since_arrival = 0
                self._rehearsal.arrive()

    def key_down(self, symbol: int) -> None:
        if symbol in _ZOOM_KEYS:
            self.view.camera.zoom_by(_ZOOM_KEYS[symbol])
        elif symbol == key.TAB:
            self.view.toggle_plan()
        elif symbol == key.F3:
            self._timings.toggle()
        elif symbol == key.B:
            self.view.shows_blocked = not self.view.shows_blocked

    def draw(self, canvas: Canvas) -> None:
        self.view.camera.size, self.view.camera.enlarged = canvas.box[2:], canvas.enlarged
        self.view.calm = self._window.settings.calm
        self._since_arrival += 1
        if self._since_arrival <= _DARK:
            if self._since_arrival == _DARK:
                self.view.draw_ground()
            self._window.ctx.screen.clear(color_normalized=style.NIGHT)
            return
        if self._since_arrival > _SETTLED:
            self._rehearsal.go_on()  # first, since writing to the atlas waits for all that was drawn from it
        self.view.draw(self._owed)
        self._timings.draw(canvas)
