"""The bot's attempt at the open level, a slice of time in each frame."""

import threading
from concurrent.futures import CancelledError, Future, wait

from iso_runner.level.model import Cell, Level
from iso_runner.world.bot.solve import Verdict, solve
from iso_runner.world.commands import Command
from iso_runner.world.recording import Recorder
from iso_runner.world.world import World


class _PacedRecorder(Recorder):
    """Holds the bot back between slices. Running freely, its thread would starve the one that draws."""

    def __init__(self, world: World) -> None:
        super().__init__(world, world.level.path)
        self.may_run, self.cancelled = threading.Event(), False
        self.trail: list[Cell] = []
        self._first = world.level

    def step(self, *commands: Command) -> None:
        self.may_run.wait()
        if self.cancelled:
            raise CancelledError
        if self.world.outcome == "lost":
            self.trail = []
        super().step(*commands)
        if self.world.level is self._first and self.trail[-1:] != [self.world.hero.cell]:
            self.trail.append(self.world.hero.cell)


class Trial:
    def __init__(self, level: Level) -> None:
        self.world = World(level)
        self._recorder = _PacedRecorder(self.world)
        self._verdict: Future[Verdict] = Future()
        threading.Thread(target=self._play, name="bot", daemon=True).start()

    @property
    def trail(self) -> list[Cell]:
        """Where the bot has run on this level, since it was last caught."""
        return self._recorder.trail

    def advance(self, seconds: float) -> Verdict | None:
        """Lets the bot play for that long. Returns None until it has won or given up."""
        self._recorder.may_run.set()
        wait([self._verdict], seconds)
        self._recorder.may_run.clear()
        return self._verdict.result() if self._verdict.done() else None

    def cancel(self) -> None:
        self._recorder.cancelled = True
        self._recorder.may_run.set()

    def _play(self) -> None:
        try:
            self._verdict.set_result(solve(self._recorder))
        except Exception as error:  # raised again on the thread that asks
            self._verdict.set_exception(error)
