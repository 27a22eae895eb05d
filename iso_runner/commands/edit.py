"""`iso-runner edit`: opens the level editor."""

import argparse

from iso_runner.commands.options import add_size
from iso_runner.screens.launch import open_window


def configure(parser: argparse.ArgumentParser) -> None:
    about = "a .tmx file, which is new if it does not exist, a pack, or builtin:NAME (default: a new level)"
    parser.add_argument("level", metavar="LEVEL", nargs="?", help=about)
    add_size(parser)


def run(args: argparse.Namespace) -> int:
    window = open_window(args.size)

    from iso_runner.screens.editor.opening import open_editor

    open_editor(window, args.level)
    window.compile_behind_menu()  # for the first playtest
    window.run_until_closed()
    return 0
