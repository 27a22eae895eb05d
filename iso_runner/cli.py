"""The command line: finds the command's module and turns errors into an exit status."""

import argparse
import gc
import glob
import io
import sys
from collections.abc import Sequence
from importlib import import_module

from iso_runner.errors import InputError

# Each has a module in `commands` with configure(parser) and run(args), imported only when it is asked for.
COMMANDS = {
    "menu": "open the main menu (the default)",
    "play": "play a level",
    "replay": "show a recording",
    "survival": "last as long as you can against growing waves",
    "maze": "play a generated maze, or write it as a level",
    "road": "drive down an endless road",
    "edit": "make or change a level",
    "check": "report every problem of levels and of those they lead to",
    "render": "draw a whole level to a PNG file",
    "new": "start a level pack that opens in Tiled",
    "pack": "gather a level and all that it needs into one file",
    "solve": "let a bot play a level, to show that it can be won",
    "slice": "cut a sprite sheet into frames, an actor or a tileset",
}

EXAMPLES = """examples:
  iso-runner                                   open the menu
  iso-runner play my.tmx --record run.json     play a level, and keep a recording
  iso-runner maze 41x31 --loops 0.1            play a maze with loops
  iso-runner new my-pack                       start a level to edit in Tiled
  iso-runner check my-pack/level.tmx           list what is wrong with it
  iso-runner slice sheet.png -o out            cut a sprite sheet into frames
  iso-runner COMMAND --help                    a command's options
  iso-runner --version"""


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name in any script can be printed to any console
    gc.set_threshold(100_000)  # the usual 700 spends a third of a second of every start on the libraries' objects
    words = list(sys.argv[1:] if argv is None else argv) or ["menu"]
    if sys.platform == "win32":  # its shells leave patterns to the program
        words = [name for word in words for name in ("*" in word and sorted(glob.glob(word))) or [word]]  # noqa: PTH207
    parser = argparse.ArgumentParser(
        prog="iso-runner",
        description="Outrun zombies across levels made in Tiled.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    if "--version" in words:  # looking it up would slow every other start
        from iso_runner.crashes import version

        parser.add_argument("--version", action="version", version=f"Iso Runner {version()}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if name == words[0]:
            module = import_module(f"iso_runner.commands.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(words)
    try:
        return int(args.run(args))
    except InputError as error:
        print(f"iso-runner: {error}", file=sys.stderr)
        return 1
    except Exception as error:
        from iso_runner.crashes import report

        print(f"iso-runner: {report(error)}", file=sys.stderr)
        return 3
    except KeyboardInterrupt:
        return 130
