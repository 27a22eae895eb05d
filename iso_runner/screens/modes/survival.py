"""Survival and its classic setting, on the screen."""

from functools import partial
from typing import TYPE_CHECKING

from iso_runner.level.generate.arena import MINE, RANDOM, RANDOM_ARENA, RANDOM_COURT, shipped_arena, shipped_arenas
from iso_runner.level.load import read_title
from iso_runner.render.modes.classic import draw_classic
from iso_runner.render.modes.survival import draw_survival
from iso_runner.screens import style
from iso_runner.screens.hud import Readout
from iso_runner.screens.modes.form import About, ModeDialog, Option, SeedOption
from iso_runner.screens.modes.framing import frame_whole_level
from iso_runner.screens.modes.scored import ScoredPresenter
from iso_runner.screens.modes.starting import start
from iso_runner.screens.theatre import Theatre
from iso_runner.storage.choices import keep_choices, read_choices
from iso_runner.storage.contest import one_of_the_players_levels
from iso_runner.storage.scores import board_of
from iso_runner.world.events import Event
from iso_runner.world.modes.classic import Classic
from iso_runner.world.modes.survival import Survival, SurvivalRules
from iso_runner.world.modes.tuning import MODE_TUNING
from iso_runner.world.tuning import TICKS_A_SECOND

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow


class _ArenaPresenter(ScoredPresenter):
    @property
    def saveable(self) -> bool:
        return isinstance(self.view.world.mode, Survival) and self.view.world.mode.arena == RANDOM


class SurvivalPresenter(_ArenaPresenter):
    hint = "Stay alive, and snatch the coins. Click to run, or use the arrow keys"
    lost = "Overrun!"

    def __init__(self, window: "GameWindow", theatre: Theatre) -> None:
        super().__init__(window, theatre)
        self.view.decorators.append(draw_survival)
        self.view.camera.zoom = self.view.camera.wanted_zoom = 0.8  # to see where the waves rise

    @property
    def _rules(self) -> SurvivalRules:
        assert isinstance(self.view.world.rules, SurvivalRules)
        return self.view.world.rules

    def update(self, seconds: float) -> None:
        world, waves = self.view.world, self._rules.waves
        soon, horde = (waves.due - world.progress.ticks) // TICKS_A_SECOND + 1, len(world.zombies)
        line = f"{style.clock(world.progress.ticks)}    {world.rules.score:,} points"
        goal = f"{horde:,} zombie{'s' * (horde != 1)}, more in {soon}" if waves.number else "Last as long as you can"
        self.hud.readout = Readout(f"Wave {waves.number}" if waves.number else world.level.title, line, goal)

    def caption(self, event: Event) -> str:
        return f"{event.amount:,} zombie{'s' * (event.amount > 1)}"

    def feat(self) -> str:
        return f"{super().feat()}, to wave {self._rules.waves.number}"


class ClassicPresenter(_ArenaPresenter):
    hint = "Arrows or a click turn you. You never stop"
    help = "You run on until you turn.\nThe chaser always takes the shortest way."
    unit = "steps"

    def __init__(self, window: "GameWindow", theatre: Theatre) -> None:
        super().__init__(window, theatre)
        self.view.decorators.append(draw_classic)
        self._whole = max(self.view.level.cost.shape) <= MODE_TUNING.classic.side

    @property
    def along_grid(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        world = self.view.world
        self.hud.readout = Readout("Classic", f"{world.rules.score:,} steps", "", stamina=False)
        if self._whole:
            frame_whole_level(self.view)


def open_survival(window: "GameWindow") -> None:
    choices, arenas = read_choices(window.store), [*shipped_arenas(), RANDOM, MINE]
    rules = Option("Rules", choices.classic, (False, True), lambda classic: "classic" if classic else "waves")
    arena = Option("Arena", choices.arena if choices.arena in arenas else arenas[0], arenas, _arena_title)
    seed, classic = SeedOption(), rules.value

    def mode() -> Survival:
        return (Classic if rules.value else Survival)(arena=None if arena.value == MINE else arena.value)

    def describe() -> About:
        nonlocal classic
        if classic != rules.value:  # each has its usual arena
            classic, arena.value = rules.value, RANDOM if rules.value else arenas[0]
        title = (RANDOM_COURT if classic else RANDOM_ARENA) if arena.value == RANDOM else _arena_title(arena.value)
        board = "" if arena.value == MINE else board_of(mode(), title, window.settings.difficulty)
        if classic:
            return About("One life, four directions, and one chaser. You run on until you turn.", board, "steps")
        return About("Last as long as you can. The waves grow from one zombie to thousands.", board)

    def play() -> None:
        number = seed.seed()
        keep_choices(window.store, arena=arena.value, classic=rules.value)
        pick = partial(one_of_the_players_levels, mode(), number)
        window.attempt(lambda: start(window, mode(), number, pick() if arena.value == MINE else None))

    window.dialog = ModeDialog(window, "Survival", [rules, arena, seed], describe, play)


def _arena_title(name: str) -> str:
    return {RANDOM: "a random one", MINE: "one of my levels"}.get(name) or read_title(shipped_arena(name))
