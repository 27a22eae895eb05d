"""Starts a game of a mode in the window."""

from pathlib import Path
from typing import TYPE_CHECKING

from iso_runner.level.load import load_level
from iso_runner.storage.contest import Contest
from iso_runner.world.modes.mode import Mode
from iso_runner.world.world import World

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow


def start(
    window: "GameWindow", mode: Mode, seed: int, named: str | Path | None = None, record: Path | None = None
) -> None:
    from iso_runner.screens.play import PlayScreen  # it imports the modes

    def play() -> None:
        world = World.of_mode(mode, seed, load_level(named) if named else None)
        window.show(PlayScreen(window, Contest(window.store, world, named, record)))
        if record:
            window.notify(f"This game is recorded as {record.name}.")

    window.attempt(play)
