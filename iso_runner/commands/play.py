"""iso-runner play"""

import argparse
from pathlib import Path

from iso_runner.commands.options import add_level, add_record, add_seed, add_size, make_room_for_recording
from iso_runner.screens.launch import compile_now, open_window


def configure(parser: argparse.ArgumentParser) -> None:
    add_level(parser)
    add_seed(parser, "places the scattered zombies")
    add_record(parser)
    add_size(parser)
    parser.add_argument("--hero", metavar="FILE", type=Path, help="an actor file for the hero to wear")
    parser.add_argument("--zombie", metavar="FILE", type=Path, help="an actor file for every zombie to wear")


def run(args: argparse.Namespace) -> int:
    from iso_runner.level.load import load_level
    from iso_runner.sprites.actor import load_actor

    level = load_level(args.level)
    worn = {args.hero or level.costume.actor, *(args.zombie or spawn.costume.actor for spawn in level.spawns)}
    for actor in filter(None, worn):
        load_actor(actor)
    make_room_for_recording(args.record)
    window = open_window(args.size, args.hero, args.zombie)
    compile_now()

    from iso_runner.storage.game import Game

    window.play(Game.start(window.store, args.level, level, args.seed, args.record))
    window.run_until_closed()
    return 0
