"""iso-runner road"""

import argparse

from iso_runner.commands import modes
from iso_runner.commands.options import add_record, add_seed, add_size


def configure(parser: argparse.ArgumentParser) -> None:
    add_seed(parser, "lays the road")
    add_record(parser)
    add_size(parser)


def run(args: argparse.Namespace) -> int:
    from iso_runner.world.modes.road import Road

    return modes.play(args, Road(), modes.seed_of(args))
