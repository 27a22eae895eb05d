"""Options that several commands share."""

import argparse
import re
from pathlib import Path

from iso_runner.errors import InputError

_SIDES = range(200, 16385)


def add_level(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("level", metavar="LEVEL", help="a .tmx file, a pack, or builtin:NAME")


def add_size(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--size", metavar="WxH", type=_size, default=(1280, 720), help="of the window (default 1280x720)"
    )


def add_record(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--record", metavar="FILE", type=Path, help="keep a recording of the game, for `replay`")


def make_room_for_recording(path: Path | None) -> None:
    """Finds out before the game, not after it, that a recording cannot be kept or would replace something else."""
    if path is None:
        return
    try:
        existed = path.exists()
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a+b") as file:
            file.seek(0)
            start = file.read(200)
        if not existed:
            path.unlink()
    except OSError as error:
        raise InputError(f"{path}: cannot be written ({error.strerror}). Choose another place to record to.") from error
    if start and b"iso-runner recording" not in start:
        raise InputError(f"{path}: exists and is not a recording, so it is left alone. Choose another name.")


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d+)[xX×](\d+)", text.strip())
    if not found or not all(int(side) in _SIDES for side in found.groups()):
        raise argparse.ArgumentTypeError(
            f"give a width and a height from {_SIDES[0]} to {_SIDES[-1]}, such as 1280x720"
        )
    return int(found[1]), int(found[2])
