"""Options that several commands share."""

import argparse
import re
from collections.abc import Callable
from pathlib import Path

from iso_runner.errors import InputError
from iso_runner.level.generate.dice import SEEDS

_SIDES = range(200, 16385)


def add_level(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("level", metavar="LEVEL", help="a .tmx file, a pack, or builtin:NAME")


def add_size(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--size",
        metavar="WxH",
        type=sides_within(_SIDES, "1280x720"),
        default=(1280, 720),
        help="of the window (default 1280x720)",
    )


def add_seed(parser: argparse.ArgumentParser, does: str, default: int | None = None) -> None:
    usual = "random" if default is None else default
    parser.add_argument("--seed", metavar="N", type=within(SEEDS), default=default, help=f"{does} (default: {usual})")


def add_export(parser: argparse.ArgumentParser, what: str) -> None:
    parser.add_argument("--export", metavar="FILE.tmx", type=Path, help=f"write {what} as a level, and do not play")
    parser.add_argument("--force", action="store_true", help="let --export replace a file")


def within(allowed: range) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,18}", text.strip()) or int(text) not in allowed:
            raise argparse.ArgumentTypeError(f"give a whole number from {allowed[0]} to {allowed[-1]}")
        return int(text)

    return number


def sides_within(allowed: range, example: str) -> Callable[[str], tuple[int, int]]:
    def sides(text: str) -> tuple[int, int]:
        found = re.fullmatch(r"([0-9]{1,18})[xX×]([0-9]{1,18})", text.strip())
        if not found or not all(int(side) in allowed for side in found.groups()):
            raise argparse.ArgumentTypeError(
                f"give a width and a height from {allowed[0]} to {allowed[-1]}, such as {example}"
            )
        return int(found[1]), int(found[2])

    return sides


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
