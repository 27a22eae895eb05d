"""iso-runner survival"""

import argparse

from iso_runner.commands import modes
from iso_runner.commands.options import add_export, add_record, add_seed, add_size
from iso_runner.level.generate.arena import MINE, RANDOM, shipped_arenas


def configure(parser: argparse.ArgumentParser) -> None:
    where = parser.add_mutually_exclusive_group()
    where.add_argument("level", metavar="LEVEL", nargs="?", help="a .tmx file, a pack, or builtin:NAME")
    where.add_argument(
        "--arena",
        choices=[*shipped_arenas(), RANDOM, MINE],
        help=f"a shipped arena, a random one, or one of your own levels (default {shipped_arenas()[0]})",
    )
    parser.add_argument(
        "--classic",
        action="store_true",
        help="one life, four directions and one chaser; by default on a random 15x15 arena",
    )
    add_seed(parser, "places the waves and the prizes, and makes a random arena")
    add_export(parser, "a random arena")
    add_record(parser)
    add_size(parser)


def run(args: argparse.Namespace) -> int:
    from iso_runner.storage.contest import one_of_the_players_levels
    from iso_runner.world.modes.classic import Classic
    from iso_runner.world.modes.survival import Survival

    kind, seed = Classic if args.classic else Survival, modes.seed_of(args)
    usual = RANDOM if args.classic or args.export else shipped_arenas()[0]
    mode = kind(arena=None if args.level or args.arena == MINE else args.arena or usual)
    if args.export:
        return modes.export(args, mode, seed)
    return modes.play(args, mode, seed, one_of_the_players_levels(mode, seed) if args.arena == MINE else args.level)
