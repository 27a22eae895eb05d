"""iso-runner"""

import argparse

from iso_runner.commands.options import add_size
from iso_runner.screens.launch import open_window


def configure(parser: argparse.ArgumentParser) -> None:
    add_size(parser)


def run(args: argparse.Namespace) -> int:
    window = open_window(args.size)
    window.compile_behind_menu()
    window.show_menu()
    window.run_until_closed()
    return 0
