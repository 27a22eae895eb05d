"""The panel on which a mode's options are chosen, and the start of its game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from arcade import key

from iso_runner.errors import InputError
from iso_runner.level.generate.dice import SEEDS
from iso_runner.level.load import load_level
from iso_runner.screens import style
from iso_runner.screens.buttons import ARROWS, Button
from iso_runner.screens.dialog import Dialog
from iso_runner.storage.contest import Contest, fresh_seed
from iso_runner.storage.scores import read_scores
from iso_runner.storage.store import Store
from iso_runner.world.modes.mode import Mode
from iso_runner.world.world import World

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow

Value = TypeVar("Value")

_PLACES_SHOWN = 3
_LONGEST_TYPED = 10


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


def table(store: Store, board: str, unit: str = "points") -> str:
    entries = read_scores(store, board)[:_PLACES_SHOWN]
    return "\n".join(
        f"{place}.  {entry.score:,} {unit}  ·  {style.clock(entry.ticks)}  ·  seed {entry.seed}"
        for place, entry in enumerate(entries, 1)
    )


@dataclass
class Option(Generic[Value]):
    """A click or a sideways arrow takes the next of its values. Where they are `typed`, any other can be typed."""

    label: str
    value: Value
    values: Sequence[Value]
    show: Callable[[Value], str] = str
    typed: str = ""  # the characters that it takes
    fresh: bool = True  # the next character replaces the value

    def turn(self, by: int = 1) -> None:
        place = self.values.index(self.value) + by if self.value in self.values else 0
        self.value, self.fresh = self.values[place % len(self.values)], True


class SeedOption(Option[str]):
    def __init__(self) -> None:
        super().__init__("Seed", "", ("", "1"), lambda seed: seed or "random (or type one)", "0123456789")

    def seed(self) -> int:
        if self.value and int(self.value) not in SEEDS:
            raise InputError(f"Give a seed from {SEEDS[0]} to {SEEDS[-1]}.")
        return int(self.value) if self.value else fresh_seed()


class Form(Dialog):
    """`describe` and `play` read the options, and raise InputError where those make no game."""

    def __init__(
        self,
        window: "GameWindow",
        title: str,
        options: Sequence[Option[Any]],
        describe: Callable[[], str],
        play: Callable[[], object],
    ) -> None:
        self._options, self._describe, self._play = options, describe, play
        rows = [Button("", partial(self._turn, option, 1)) for option in options]
        super().__init__(
            window, title, [Button("Play", self._submit), *rows, Button("Back", window.close_dialog, (key.ESCAPE,))]
        )
        self._refresh()

    def key_down(self, symbol: int) -> None:
        option = self._chosen()
        if option and symbol in ARROWS and ARROWS[symbol][0]:
            self._turn(option, ARROWS[symbol][0])
        elif option and option.typed and symbol == key.BACKSPACE:
            self._retype(option, option.value[:-1])
        elif option and not option.fresh and symbol in (key.ENTER, key.NUM_ENTER):
            self._submit()
        else:
            super().key_down(symbol)

    def type(self, text: str) -> None:
        """With no such option chosen, it goes to the first that takes it."""
        takers = [option for option in (self._chosen(), *self._options) if option and text and text in option.typed]
        if takers:
            option = takers[0]
            self.choice.chosen = 1 + [each is option for each in self._options].index(True)
            self._retype(option, (option.value * (not option.fresh) + text)[:_LONGEST_TYPED])

    def _chosen(self) -> Option[Any] | None:
        return self._options[self.choice.chosen - 1] if 0 < self.choice.chosen <= len(self._options) else None

    def _retype(self, option: Option[str], text: str) -> None:
        option.value, option.fresh = text, False
        self._refresh()

    def _turn(self, option: Option[Any], by: int) -> None:
        option.turn(by)
        self._refresh()

    def _refresh(self) -> None:
        try:
            self._text = self._describe().strip()
        except InputError as error:
            self._text = str(error)
        for option, button in zip(self._options, self.choice.buttons[1:], strict=False):
            button.label = f"{option.label}: {option.show(option.value)}"

    def _submit(self) -> None:
        try:
            self._play()
        except InputError as error:
            self._text = str(error)
