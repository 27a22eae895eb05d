"""iso-runner replay"""

import argparse
import json
from pathlib import Path

from iso_runner.commands.options import add_size
from iso_runner.screens.launch import compile_now, open_window


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="made by --record, in any mode")
    parser.add_argument("--no-window", action="store_true", help="play it at once, and print how it ended as JSON")
    parser.add_argument("--level", metavar="LEVEL", help="where its first level is now, if that has moved")
    add_size(parser)


def run(args: argparse.Namespace) -> int:
    from iso_runner.world.replay import Replay

    replay = Replay(args.file, args.level)
    if args.no_window:
        print(json.dumps(replay.run().model_dump()))
        return 0
    window = open_window(args.size)
    compile_now()

    from iso_runner.screens.replay import ReplayScreen

    window.show(ReplayScreen(window, replay))
    window.run_until_closed()
    return 0
