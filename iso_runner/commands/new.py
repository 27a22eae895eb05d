"""`iso-runner new`: a folder with a level, the tilesets, templates and a Tiled project."""

import argparse
import os
from pathlib import Path

from iso_runner.errors import InputError
from iso_runner.files import write_atomically
from iso_runner.level.archive import FIRST_LEVEL
from iso_runner.level.project import PROJECT_FILE
from iso_runner.level.starter import starter_files


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="where to put it; no file there is replaced")
    parser.add_argument("--from", dest="shipped", metavar="NAME", help="copy this shipped level, such as village")


def run(args: argparse.Namespace) -> int:
    folder: Path = args.folder
    files = starter_files(folder.resolve().name, args.shipped)
    for name in sorted(files, key=lambda name: str(name) != FIRST_LEVEL):
        if os.path.lexists(folder / name):
            raise InputError(f"{folder / name}: already exists, so nothing was written. Choose a new folder.")
    for name, content in files.items():
        write_atomically(folder / name, content)
    print(f"Open {folder / PROJECT_FILE} in Tiled, and then {FIRST_LEVEL} in it.")
    print(f'Or use the game\'s own editor: iso-runner edit "{folder / FIRST_LEVEL}"')
    print(f'Play it with: iso-runner play "{folder / FIRST_LEVEL}"')
    return 0
