"""The settings panel. Each button goes on to its setting's next value, which applies at once."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, get_args

from arcade import key

from iso_runner.screens.buttons import Button
from iso_runner.screens.dialog import Dialog
from iso_runner.screens.keys_page import KeysPage
from iso_runner.world.tuning import Difficulty

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow


class _Option(NamedTuple):
    label: str
    values: Mapping[Any, str]
    meaning: str


def _percents(*shares: int) -> dict[int, str]:
    return {share: f"{share}%" if share else "off" for share in shares}


_SWITCH = {False: "off", True: "on"}
_OPTIONS = {
    "effects": _Option("Sounds", _percents(0, 20, 40, 60, 80, 100), "Steps, groans and pickups."),
    "music": _Option("Music", _percents(0, 20, 40, 60, 80, 100), "It rises with the danger."),
    "fullscreen": _Option("Full screen", _SWITCH, "F11 does this too."),
    "interface": _Option("Interface size", _percents(80, 100, 120), "Text, buttons and the minimap."),
    "speed": _Option("Game speed", _percents(50, 75, 100, 125), "Everyone and the clock go at this speed."),
    "difficulty": _Option(
        "Difficulty",
        {difficulty: difficulty for difficulty in get_args(Difficulty)},
        "How fast zombies walk and strike. Stars count on any.",
    ),
    "calm": _Option("Reduce flashing", _SWITCH, "A hit shows a soft rim, and nothing flickers or shakes."),
    "arrows": _Option(
        "Arrows",
        {"screen": "as on screen", "grid": "along the grid"},
        "Along the grid, each arrow is one axis and a tap moves one cell.",
    ),
    "follow": _Option(
        "Follow the pointer",
        {"hold": "hold", "toggle": "toggle"},
        "As a toggle, one click starts to follow and the next one stops.",
    ),
    "ghost": _Option("Race your best run", _SWITCH, "It comes back as a blue ghost."),
}


class SettingsPanel(Dialog):
    def __init__(self, window: "GameWindow", back: Callable[[], object]) -> None:
        buttons = [Button("", partial(self._advance, name)) for name in _OPTIONS]
        buttons += [Button("Controls", self._show_keys), Button("Back", back, (key.ESCAPE,))]
        super().__init__(window, "Settings", buttons, columns=2)
        self.update(0)

    def update(self, seconds: float) -> None:
        self.text = " "
        for index, (name, option) in enumerate(_OPTIONS.items()):
            value = getattr(self.window.settings, name)
            self.choice.buttons[index].label = f"{option.label}: {option.values.get(value, value)}"
            self.text = option.meaning if index == self.choice.chosen else self.text

    def _advance(self, name: str) -> None:
        values, now = list(_OPTIONS[name].values), getattr(self.window.settings, name)
        self.window.change_settings(**{name: values[(values.index(now) + 1) % len(values) if now in values else 0]})

    def _show_keys(self) -> None:
        self.window.dialog = KeysPage(self.window, partial(setattr, self.window, "dialog", self))


def open_settings(window: "GameWindow", back: Callable[[], object]) -> None:
    window.dialog = SettingsPanel(window, back)
