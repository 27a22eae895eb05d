"""Every mode's presenter, and its entry in the menu."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from iso_runner.screens.buttons import Button
from iso_runner.screens.modes.maze import MazePresenter, open_maze
from iso_runner.screens.modes.presenter import Presenter
from iso_runner.screens.modes.road import RoadPresenter, open_road
from iso_runner.screens.modes.scored import ScoredPresenter
from iso_runner.screens.modes.survival import ClassicPresenter, SurvivalPresenter, open_survival
from iso_runner.screens.theatre import Theatre
from iso_runner.world.modes.classic import Classic
from iso_runner.world.modes.maze import Maze
from iso_runner.world.modes.mode import Mode
from iso_runner.world.modes.road import Road
from iso_runner.world.modes.survival import Survival

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow


class _Entry(NamedTuple):
    presenter: type[Presenter] = ScoredPresenter
    button: str = ""  # in the menu
    opens: Callable[["GameWindow"], None] | None = None


_ENTRIES: dict[type[Mode], _Entry] = {
    Mode: _Entry(Presenter),
    Survival: _Entry(SurvivalPresenter, "Survival", open_survival),
    Classic: _Entry(ClassicPresenter),
    Maze: _Entry(MazePresenter, "Maze", open_maze),
    Road: _Entry(RoadPresenter, "Road", open_road),
}


def presenter_for(window: "GameWindow", theatre: Theatre) -> Presenter:
    return _ENTRIES.get(type(theatre.view.world.mode), _Entry()).presenter(window, theatre)


def mode_buttons(window: "GameWindow") -> list[Button]:
    return [Button(entry.button, partial(entry.opens, window)) for entry in _ENTRIES.values() if entry.opens]
