"""The short forms typed on the command line. Each parser raises ValueError that says what it expects."""

import math
import re
from pathlib import Path
from typing import Literal

from PIL import ImageColor

from iso_runner.sprites.names import ACTIONS, DIRECTION_WORDS, DIRECTIONS, action_of, split_name
from iso_runner.sprites.options import Pair, Run, Source

MOST_CELLS = 65_536
BETWEEN_NUMBERS = r"[xX×,]"


def whole(text: str) -> int:
    if not text.strip().isdecimal():
        raise ValueError("give a whole number, 0 or more")
    return int(text)


def count(text: str) -> int:
    if not text.strip().isdecimal() or int(text) == 0:
        raise ValueError("give a whole number, 1 or more")
    return int(text)


def positive(text: str) -> float:
    if not re.fullmatch(r"\d+\.?\d*|\.\d+", text.strip()) or not 0.01 <= float(text) <= 100_000:
        raise ValueError("give a number from 0.01 to 100000, as 0.5 or 2")
    return float(text)


def gap(text: str) -> Pair:
    parts = re.split(BETWEEN_NUMBERS, text)
    if len(parts) > 2 or not all(part.strip().isdecimal() for part in parts):
        raise ValueError("give one whole number, or two as 64x32")
    return int(parts[0]), int(parts[-1])


def size(text: str) -> Pair:
    pair = gap(text)
    if 0 in pair:
        raise ValueError("give numbers above 0")
    return pair


def point(text: str) -> tuple[float, float]:
    if not (found := re.fullmatch(rf"\s*(\d{{1,4}}(?:\.\d+)?)\s*{BETWEEN_NUMBERS}\s*(\d{{1,4}}(?:\.\d+)?)\s*", text)):
        raise ValueError("give X,Y in pixels from the frame's top left, as 64,96")
    return float(found[1]), float(found[2])


def region(text: str) -> tuple[int, int, int, int]:
    parts = re.split(BETWEEN_NUMBERS, text)
    if len(parts) != 4:
        raise ValueError("give X,Y,WIDTH,HEIGHT in pixels, as 0,128,512,256")
    return whole(parts[0]), whole(parts[1]), count(parts[2]), count(parts[3])


def key_colour(text: str) -> tuple[int, int, int] | Literal["auto"]:
    text = text.strip().lower()
    if text == "auto":
        return "auto"
    prefix, suffix = ("rgb(", ")") if "," in text else ("#" * bool(re.fullmatch("[0-9a-f]+", text)), "")
    try:
        red, green, blue = (min(255, value) for value in ImageColor.getrgb(prefix + text + suffix)[:3])
    except ValueError:
        raise ValueError("give a colour as ff00ff, 255,0,255 or magenta, or auto") from None
    return red, green, blue


def direction(text: str) -> str:
    if (word := re.sub(r"[\s_-]", "", text.lower())) not in DIRECTION_WORDS:
        raise ValueError(f"the directions are {', '.join(DIRECTIONS)}, and up, down, left, right")
    return DIRECTION_WORDS[word]


def directions(text: str) -> tuple[str, ...]:
    order = tuple(direction(word) for word in text.split(","))
    if len(set(order)) < len(order):
        raise ValueError("name each direction once")
    return order


def action(text: str) -> str:
    if not (name := action_of(text.strip().lower())):
        raise ValueError(f"the actions are {', '.join(ACTIONS)}")
    return name


def milliseconds(text: str) -> int:
    """From frames a second, or from `80ms`."""
    text = text.strip().lower()
    value = positive(text.removesuffix("ms").removesuffix("fps"))
    return math.ceil(value) if text.endswith("ms") else max(1, round(1000 / value))


def speed(text: str) -> tuple[str | None, int]:
    name, _, value = text.rpartition("=")
    return action(name) if name else None, milliseconds(value)


def run(text: str) -> Run:
    found = re.fullmatch(r"([a-zA-Z]+)(?:[_-]([\w-]+))?=(?:(\d+):)?([\d,-]*)(?:@(.+))?", text.replace(" ", ""))
    if not found or not (found[3] or found[4]):
        raise ValueError("give ACTION[_DIRECTION]=[ROW:]CELLS[@FPS], as run=4-11 or idle_S=2:0-3@6")
    name, facing, row, cells, pace = found.groups()
    return Run(
        text,
        action(name),
        direction(facing) if facing else None,
        int(row) if row else None,
        tuple(cell for part in cells.split(",") for cell in _span(part)) if cells else (),
        milliseconds(pace) if pace else None,
    )


def source(text: str) -> Source:
    """A path, or `ACTION=PATH` where the file's own name does not say the action."""
    name, _, rest = text.partition("=")
    if rest and re.fullmatch(r"[\w-]+", name) and split_name(name)[0] and not Path(text).exists():
        return Source(Path(rest).expanduser(), name, labelled=True)
    return Source(Path(text), Path(text).stem)


def _span(text: str) -> range:
    if not re.fullmatch(r"\d+(-\d+)?", text):
        raise ValueError("give cells as 4-11, or 0,1,2,1")
    first, last = int(text.split("-")[0]), int(text.split("-")[-1])
    if max(first, last) >= MOST_CELLS:
        raise ValueError(f"a sheet has at most {MOST_CELLS:,} cells")
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)
