"""What the modes that are played for a score have in common: the table, the way to a new game, and the fanfare."""

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from arcade import key

from iso_runner.errors import InputError
from iso_runner.screens import style
from iso_runner.screens.buttons import Button
from iso_runner.screens.canvas import Canvas
from iso_runner.screens.modes.presenter import Ending, Presenter
from iso_runner.screens.modes.starting import start
from iso_runner.screens.theatre import Theatre
from iso_runner.storage.contest import Contest, fresh_seed
from iso_runner.storage.game import Game
from iso_runner.storage.scores import read_scores
from iso_runner.world.events import Event, Happening

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow

_PLACES_SHOWN = 3
_FANFARE = 1.8  # seconds
_SILENCE = ("", "", -math.inf)


class ScoredPresenter(Presenter):
    unit = "points"
    lost = "Caught!"

    def __init__(self, window: "GameWindow", theatre: Theatre) -> None:
        super().__init__(window, theatre)
        self._fanfare = _SILENCE

    @property
    def saveable(self) -> bool:
        """Whether its level is a generated map."""
        return False

    def caption(self, event: Event) -> str:
        """Under the name of a new wave or level."""
        return ""

    def feat(self) -> str:
        """Beside the score at the end."""
        return f"in {style.clock(self.view.world.progress.ticks, tenths=True)}"

    def new_game(self, game: Contest) -> Button:
        again = partial(start, self.window, game.world.mode, fresh_seed(), game.named, game.next_recording())
        return Button("New game", again, (key.N,))

    def tick(self) -> None:
        for event in self.view.world.events:
            if event.what == Happening.ARRIVED:
                self._fanfare = _SILENCE
            elif event.what == Happening.ESCALATED:
                self._fanfare = (event.detail, self.caption(event), self.view.seconds)

    def draw(self, canvas: Canvas) -> None:
        title, caption, born = self._fanfare
        if (age := self.view.seconds - born) < _FANFARE and not self.view.world.outcome and not self.window.dialog:
            alpha, x, y = min(age * 8, (_FANFARE - age) * 3), canvas.box.middle[0], 112 - 40 * math.exp(-age * 12)
            canvas.text(title, x, y, 48, style.faded(style.GOLD, alpha), outline=True)
            canvas.text(caption, x, y + 42, 22, style.faded(style.CREAM, alpha), outline=True)

    def pause_text(self) -> str:
        return f"{super().pause_text()}\nSeed {self.view.world.seed}"

    def buttons(self, game: Game, retry: Callable[[], object]) -> list[Button]:
        assert isinstance(game, Contest)
        new = self.new_game(game)
        buttons = [Button("Retry", retry, () if key.R in new.keys else (key.R,)), new]
        return buttons + [Button("Save as a level", partial(self._save, game))] * self.saveable

    def ending(self, game: Game) -> Ending:
        assert isinstance(game, Contest)
        usual, world = super().ending(game), game.world
        lines = [
            f"{world.rules.score:,} {self.unit} {self.feat()}",
            "A new best!" if game.place == 1 else f"Seed {world.seed}",
            "",
            *(
                f"{place}.  {entry.score:,} {self.unit}  ·  {style.clock(entry.ticks)}  ·  seed {entry.seed}"
                for place, entry in enumerate(read_scores(self.window.store, game.board)[:_PLACES_SHOWN], 1)
            ),
        ]
        return Ending(self.lost if world.outcome == "lost" else usual.title, "\n".join(lines).strip(), usual.stars)

    def _save(self, game: Contest) -> None:
        try:
            self.window.notify(f"Saved among your levels as {game.save_level().name}.")
        except InputError as error:
            self.window.notify(str(error))
