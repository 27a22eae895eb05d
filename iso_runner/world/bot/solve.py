"""Lets the bot play until it wins, pressing Retry as a player would."""

from dataclasses import dataclass

from iso_runner.world.bot.errands import UnwinnableError
from iso_runner.world.bot.player import Bot
from iso_runner.world.checkpoint import Checkpoint
from iso_runner.world.commands import Retry
from iso_runner.world.recording import Recorder

ATTEMPTS = 30


@dataclass(frozen=True)
class Verdict:
    retries: int
    gave_up: str = ""  # why; empty after a win


def _gains(checkpoint: Checkpoint) -> int:
    return sum(1 + len(visit.taken) for visit in checkpoint.progress.visits.values())


def solve(recorder: Recorder, attempts: int = ATTEMPTS) -> Verdict:
    """`attempts` counts from the last portal that the bot had not crossed before."""
    world, retries, failures = recorder.world, 0, 0
    bot, progress, checkpoint, idle_crossings = Bot(world), 0, world.checkpoint, 0
    while world.outcome != "won":
        try:
            recorder.step(*bot.commands())
        except UnwinnableError as error:
            return Verdict(retries, str(error))
        if world.checkpoint is not checkpoint:
            idle_crossings = (idle_crossings + 1) * (_gains(world.checkpoint) == _gains(checkpoint))
            checkpoint = world.checkpoint
        if world.outcome == "lost" or world.tick > bot.deadline or idle_crossings > 2 * len(world.progress.visits) + 4:
            gains, idle_crossings = _gains(checkpoint), 0
            failures, progress = 1 if gains > progress else failures + 1, max(gains, progress)
            if failures >= attempts:
                return Verdict(retries, f"it was caught or stuck {attempts} times running")
            retries += 1
            recorder.step(Retry())
            bot = Bot(world, retries)
    return Verdict(retries)
