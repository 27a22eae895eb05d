"""The settings panel. Each button changes its setting at once."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from arcade import key

from iso_runner.screens.buttons import Button
from iso_runner.screens.dialog import Dialog
from iso_runner.storage.settings import LOUDEST

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow

_ARROWS = {
    "screen": ("Arrows: screen directions", "Up is up, and two arrows together go between."),
    "grid": ("Arrows: along the grid", "Each arrow is one axis. A tap moves one cell."),
}


def open_settings(window: "GameWindow", back: Callable[[], object], chosen: int = 0) -> None:
    settings = window.settings

    def then_again(act: Callable[[], object]) -> Callable[[], None]:
        def act_and_reopen() -> None:
            act()
            open_settings(window, back, dialog.choice.chosen)

        return act_and_reopen

    def change(**values: object) -> Callable[[], None]:
        return then_again(lambda: window.keep_settings(settings.model_copy(update=values)))

    def volume(label: str, name: str, now: int) -> Button:
        louder = (now // 2 * 2 + 2) % (LOUDEST + 2)
        return Button(f"{label}: {f'{100 * now // LOUDEST}%' if now else 'off'}", change(**{name: louder}))

    label, meaning = _ARROWS[settings.arrows]
    buttons = [
        Button(label, change(arrows="grid" if settings.arrows == "screen" else "screen")),
        Button(f"Race your best run: {'on' if settings.ghost else 'off'}", change(ghost=not settings.ghost)),
        volume("Sounds", "effects", settings.effects),
        volume("Music", "music", settings.music),
        Button(f"Full screen: {'on' if window.fullscreen else 'off'}", then_again(window.toggle_fullscreen)),
        Button("Back", back, (key.ESCAPE,)),
    ]
    window.dialog = dialog = Dialog(window, "Settings", buttons, meaning)
    dialog.choice.chosen = chosen
