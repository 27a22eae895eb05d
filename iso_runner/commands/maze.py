"""iso-runner maze"""

import argparse
import sys
from contextlib import suppress

from iso_runner.commands import modes
from iso_runner.commands.options import add_export, add_record, add_seed, add_size, sides_within, within
from iso_runner.level.generate.maze import MOST_ZOMBIES, SIDES


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "sides",
        metavar="WxH",
        nargs="?",
        type=sides_within(SIDES, "31x21"),
        default=(21, 21),
        help=f"in cells, walls included; each from {SIDES[0]} to {SIDES[-1]} (default 21x21)",
    )
    add_seed(parser, "carves the maze")
    parser.add_argument(
        "--loops", metavar="F", type=_share, default=0.0, help="the share of the inner walls to open (default 0)"
    )
    parser.add_argument(
        "--zombies", metavar="N", type=within(range(MOST_ZOMBIES + 1)), default=0, help="how many hunt you (default 0)"
    )
    add_export(parser, "the maze")
    add_record(parser)
    add_size(parser)


def run(args: argparse.Namespace) -> int:
    from iso_runner.world.modes.maze import Maze

    maze, words = Maze(width=args.sides[0], height=args.sides[1], loops=args.loops, zombies=args.zombies).settled()
    for word in words:
        print(f"iso-runner: {word}", file=sys.stderr)
    return (modes.export if args.export else modes.play)(args, maze, modes.seed_of(args))


def _share(text: str) -> float:
    with suppress(ValueError):
        if 0 <= float(text) <= 1:
            return float(text)
    raise argparse.ArgumentTypeError("give a share from 0 to 1, such as 0.2")
