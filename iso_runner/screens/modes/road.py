"""The road, on the screen."""

from typing import TYPE_CHECKING

from iso_runner.level.generate.road import LANES, LEVEL_ROWS
from iso_runner.level.generate.roadside import VERGE
from iso_runner.level.scenery import Vector
from iso_runner.render.modes.road import RoadView
from iso_runner.render.world_view import WorldView
from iso_runner.screens.buttons import ARROWS
from iso_runner.screens.controls import Controls
from iso_runner.screens.hud import Readout
from iso_runner.screens.modes.form import About, ModeDialog, SeedOption
from iso_runner.screens.modes.scored import ScoredPresenter
from iso_runner.screens.modes.starting import start
from iso_runner.screens.theatre import Theatre
from iso_runner.storage.scores import board_of
from iso_runner.world.commands import Command, Turn
from iso_runner.world.events import Event
from iso_runner.world.modes.road import Road
from iso_runner.world.modes.tuning import MODE_TUNING

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow

_LOOK_AHEAD = 5.0  # cells, standing still
_LOOK_AHEAD_SECONDS = 0.26  # more at speed, most of which only makes up for the camera's lag
_ZOOM, _ZOOM_STEP, _FARTHEST_ZOOM = 0.86, 0.025, 0.66


class Wheel(Controls):
    """Left and up steer to the far side, right and down to the near. After a click the car follows the pointer."""

    def __init__(self, view: WorldView) -> None:
        super().__init__(view)
        self._lane: int | None = None  # under the pointer, while that drives

    def take(self) -> list[Command]:
        if self._lane is not None and self.pointer and self._view.camera.pick(*self.pointer)[0] != self._lane:
            self.press(self.pointer)
        return super().take()

    def press(self, at: Vector) -> None:
        cell = self._view.camera.pick(*at)
        self._lane = cell[0]
        self.travel(cell)

    def throw(self, at: Vector | None) -> None: ...

    def _steer_by_keys(self, pressed: bool) -> None:
        if self._keys_drive:
            self._lane = None
            self.order(Turn((sum(ARROWS[self._arrows[-1]]) if self._arrows else 0, 0), pressed))


class RoadPresenter(ScoredPresenter):
    hint = "Steer with the arrow keys, or click and steer with the pointer"
    help = "A tap on an arrow is one lane.\nAfter a click, the car follows the pointer."
    lost = "Wrecked!"

    def __init__(self, window: "GameWindow", theatre: Theatre) -> None:
        super().__init__(window, theatre)
        self._road = RoadView(self.view)
        self.view.decorators.append(self._road)
        self.view.camera.zoom = self.view.camera.wanted_zoom = self._zoom = _ZOOM
        self.update(0)
        self.view.watch(self.view.world)  # so that the camera starts where it belongs

    def controls(self) -> Controls:
        return Wheel(self.view)

    def tick(self) -> None:
        super().tick()
        self._road.tick()

    def update(self, seconds: float) -> None:
        view, rules, tuning = self.view, self._road.rules, MODE_TUNING.road
        speed = 0 if view.world.outcome else rules.speed
        view.pointer, self.theatre.engine = None, speed and 0.25 + 0.75 * speed / tuning.top_speed
        # The camera keeps to the middle of the road, so the lane under a resting pointer stays the same.
        view.lead = (VERGE + LANES / 2 - view.hero.at(1)[0], -_LOOK_AHEAD - _LOOK_AHEAD_SECONDS * speed / 1000)
        # It draws back a step with each level. A zoom that never rested would have the ground drawn on every frame.
        zoom = max(_ZOOM - _ZOOM_STEP * (rules.level - 1), _FARTHEST_ZOOM)
        view.camera.wanted_zoom, self._zoom = view.camera.wanted_zoom * (zoom / self._zoom), zoom
        goal = f"{100 * (rules.row % LEVEL_ROWS) // LEVEL_ROWS // 5 * 5}% of the way to level {rules.level + 1}"
        self.hud.readout = Readout(
            f"Level {rules.level}", f"{rules.score:,} points", goal, stamina=False, minimap=False
        )

    def caption(self, event: Event) -> str:
        return f"+{event.amount:,}"

    def feat(self) -> str:
        return f"{super().feat()}, to level {self._road.rules.level}"


def open_road(window: "GameWindow") -> None:
    seed = SeedOption()

    def describe() -> About:
        text = "Dodge the wrecks and the zombies, and take the coins. Each level is faster and denser."
        return About(text, board_of(Road(), "", window.settings.difficulty))

    window.dialog = ModeDialog(window, "Road", [seed], describe, lambda: start(window, Road(), seed.seed()))
