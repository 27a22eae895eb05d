"""iso-runner solve"""

import argparse

from iso_runner.commands.options import add_level, add_record, add_seed, make_room_for_recording
from iso_runner.errors import InputError


def configure(parser: argparse.ArgumentParser) -> None:
    add_level(parser)
    add_record(parser)
    add_seed(parser, "places the scattered zombies", default=0)


def run(args: argparse.Namespace) -> int:
    from iso_runner.level.load import load_level

    level = load_level(args.level)
    make_room_for_recording(args.record)

    from iso_runner.storage.game import source_of
    from iso_runner.world.bot.solve import solve
    from iso_runner.world.recording import Recorder
    from iso_runner.world.tuning import TICKS_A_SECOND
    from iso_runner.world.world import World

    world = World(level, args.seed)
    recorder = Recorder(world, source_of(args.level, level))
    verdict = solve(recorder)
    if args.record:
        recorder.save(args.record)
    if verdict.gave_up:
        cell = world.level.lattice.to_tiled(world.hero.cell) if world.level.lattice else world.hero.cell
        raise InputError(
            f"{world.level.path}, cell {cell}: the bot gave up, because {verdict.gave_up}. "
            "`iso-runner check` finds what cannot be reached, and --record shows what the bot tried."
        )
    print(
        f"Won in {world.progress.ticks / TICKS_A_SECOND:.1f} s of play. "
        f"Retries: {verdict.retries}. Lives left: {world.hero.lives}. Coins: {world.coins}."
    )
    return 0
