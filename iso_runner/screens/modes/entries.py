"""Every mode's presenter, and its entry in the menu."""

from functools import partial
from typing import TYPE_CHECKING

from iso_runner.screens.buttons import Button
from iso_runner.screens.modes.maze import MazePresenter, open_maze
from iso_runner.screens.modes.presenter import Presenter
from iso_runner.screens.modes.road import RoadPresenter, open_road
from iso_runner.screens.modes.scored import ScoredPresenter
from iso_runner.screens.modes.survival import ClassicPresenter, SurvivalPresenter, open_survival
from iso_runner.screens.theatre import Theatre

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow

_PRESENTERS: dict[str, type[Presenter]] = {
    "levels": Presenter,
    "survival": SurvivalPresenter,
    "classic": ClassicPresenter,
    "maze": MazePresenter,
    "road": RoadPresenter,
}
_MENU = {"Survival": open_survival, "Maze": open_maze, "Road": open_road}


def presenter_for(window: "GameWindow", theatre: Theatre) -> Presenter:
    return _PRESENTERS.get(theatre.view.world.mode.name, ScoredPresenter)(window, theatre)


def mode_buttons(window: "GameWindow") -> list[Button]:
    return [Button(label, partial(open_options, window)) for label, open_options in _MENU.items()]
