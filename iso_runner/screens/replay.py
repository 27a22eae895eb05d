"""The viewer for recordings."""

from typing import TYPE_CHECKING

from arcade import key

from iso_runner.level.scenery import Vector
from iso_runner.render.quads import Box
from iso_runner.screens import style
from iso_runner.screens.buttons import Button, Choice
from iso_runner.screens.canvas import Canvas
from iso_runner.screens.modes.entries import presenter_for
from iso_runner.screens.screen import ChoiceScreen
from iso_runner.screens.theatre import Theatre
from iso_runner.world.replay import Replay

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)


class ReplayScreen(ChoiceScreen):
    def __init__(self, window: "GameWindow", replay: Replay) -> None:
        super().__init__(window)
        self._replay, self._theatre = replay, Theatre(window, replay.world)
        self._presenter = presenter_for(window, self._theatre)
        self._paused, self._speed = False, _SPEEDS.index(1)
        self._pause = Button("", self._toggle_pause, (key.SPACE, key.ESCAPE, key.P))
        self.choice = Choice(
            [
                self._pause,
                Button("Slower", lambda: self._change_speed(-1)),
                Button("Faster", lambda: self._change_speed(1)),
                Button("Restart", self._rewind, (key.R,)),
                Button("Menu", window.show_menu, (key.M,)),
            ]
        )

    def update(self, seconds: float) -> None:
        self._theatre.view.shows_zombies = not self._replay.fault
        self._theatre.advance(seconds * _SPEEDS[self._speed], None if self._paused else self._step)
        self._presenter.update(seconds)
        self.window.subtitle = f"Replay of {self._replay.world.level.title}"

    def draw(self, canvas: Canvas) -> None:
        replay, (x, _), bottom = self._replay, canvas.box.middle, canvas.box.bottom
        if replay.fault:
            self._theatre.hud.announce(f"{replay.fault} Only the hero's track is shown.")
        self._theatre.draw(canvas)
        self._theatre.hud.draw(canvas, footer=True)
        self._presenter.draw(canvas)

        tick, ticks = replay.world.tick, replay.recording.end.ticks
        panel = Box(x - 420, bottom - 86, x + 420, bottom - 8)
        canvas.panel(panel, style.faded(style.NIGHT, 0.8))
        bar = Box(panel.left + 14, panel.top + 9, panel.right - 14, panel.top + 15)
        canvas.panel(bar, style.SLATE, 3)
        canvas.panel(bar._replace(right=bar.left + bar.width * tick / max(ticks, 1)), style.GOLD, 3)
        status = f"{style.clock(tick)} / {style.clock(ticks)}   {_SPEEDS[self._speed]:g}×"
        canvas.text(status, bar.right, panel.top + 45, 20, align="right")
        self._pause.label = "Play" if self._paused else "Pause"
        for index, button in enumerate(self.choice.buttons):
            left = bar.left + index * 124
            button.draw(canvas, Box(left, panel.top + 24, left + 114, panel.bottom - 8), index == self.choice.chosen)

    def press(self, at: Vector, button: int) -> None:
        super().press(at, button)
        if self._theatre.hud.part_at(at) == "pause":
            self._toggle_pause()

    def scroll(self, notches: float) -> None:
        self._theatre.view.camera.zoom_by(notches)

    def key_down(self, symbol: int) -> None:
        if symbol in (key.LEFT, key.DOWN, key.RIGHT, key.UP):
            self._change_speed(1 if symbol in (key.RIGHT, key.UP) else -1)
        else:
            self._theatre.key_down(symbol)
            self.choice.key_down(symbol)

    def _step(self) -> bool:
        if self._replay.over:
            return False
        self._replay.step()
        self._presenter.tick()
        return True

    def _toggle_pause(self) -> None:
        self._paused = not self._paused

    def _change_speed(self, by: int) -> None:
        self._speed = min(max(self._speed + by, 0), len(_SPEEDS) - 1)

    def _rewind(self) -> None:
        self._replay.rewind()
        self._theatre.view.watch(self._replay.world)
        self._presenter.tick()
