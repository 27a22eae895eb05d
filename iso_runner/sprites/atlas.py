"""The JSON that Aseprite and TexturePacker write beside a packed sheet, in its hash and array forms."""

import json
import re
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any

import numpy as np

from iso_runner.errors import InputError
from iso_runner.sprites.decoding import MAX_SIDE
from iso_runner.sprites.images import Pixels
from iso_runner.sprites.names import natural_order

MAX_FRAMES = 65_536
MAX_BYTES = 256 * 2**20
MAX_MILLISECONDS = 3_600_000
DEFAULT_MILLISECONDS = 100  # Aseprite's own.


@dataclass(frozen=True)
class AtlasFrame:
    name: str
    x: int
    y: int
    width: int  # Upright: in the sheet, a rotated frame takes up height x width.
    height: int
    rotated: bool
    offset: tuple[int, int]  # Of the trimmed rectangle within the whole frame.
    whole_size: tuple[int, int]
    milliseconds: int | None

    def trimmed(self, sheet: Pixels) -> Pixels:
        if self.rotated:  # Packers turn a frame a quarter clockwise.
            return np.rot90(sheet[self.y : self.y + self.width, self.x : self.x + self.height])
        return sheet[self.y : self.y + self.height, self.x : self.x + self.width]

    def whole(self, sheet: Pixels) -> Pixels:
        (left, top), (width, height) = self.offset, self.whole_size
        pixels = np.zeros((height, width, 4), sheet.dtype)
        pixels[top : top + self.height, left : left + self.width] = self.trimmed(sheet)
        return pixels


@dataclass(frozen=True)
class Atlas:
    path: Path
    image: Path
    frames: tuple[AtlasFrame, ...]
    tags: dict[str, tuple[int, ...]]  # Indices into frames, in playing order.
    feet: tuple[float, float] | None
    meta: "Fields"

    def check_fits(self, sheet: Pixels) -> None:
        for frame in self.frames:
            if frame.trimmed(sheet).shape[:2] != (frame.height, frame.width):
                raise InputError(
                    f"{self.path}: frame {frame.name!r} lies outside the {sheet.shape[1]}x{sheet.shape[0]} px "
                    "sheet. Export the image and the JSON again, together."
                )


class Fields:
    """A JSON object whose getters check types and ranges, and name the place of what is wrong."""

    def __init__(self, path: Path, place: str, value: Any) -> None:
        self.path, self.place = path, place
        if not isinstance(value, dict):
            raise self.error("", "an object")
        self.values: dict[str, Any] = {key: item for key, item in value.items() if item is not None}

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def error(self, key: str, expected: str) -> InputError:
        place = self._place_of(key) or "the file"
        return InputError(f"{self.path}: {place} must be {expected}. Correct it, or export the sheet again.")

    def child(self, key: str) -> "Fields":
        return Fields(self.path, self._place_of(key), self.values.get(key, {}))

    def children(self, key: str) -> list["Fields"]:
        items = self.values.get(key, [])
        if not isinstance(items, list):
            raise self.error(key, "a list")
        return [Fields(self.path, f"{self._place_of(key)}[{index}]", item) for index, item in enumerate(items)]

    def number(self, key: str, low: float, high: float) -> float:
        value = self.values.get(key)
        if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high:
            raise self.error(key, f"a number from {low:,} to {high:,}")
        return value

    def whole(self, key: str, low: int = 0, high: int = MAX_SIDE) -> int:
        value = self.number(key, low, high)
        if value != int(value):
            raise self.error(key, "a whole number")
        return int(value)

    def text(self, key: str, default: str = "") -> str:
        value = self.values.get(key, default)
        if not isinstance(value, str):
            raise self.error(key, "text")
        return value

    def flag(self, key: str) -> bool:
        value = self.values.get(key, False)
        if value not in (True, False):
            raise self.error(key, "true or false")
        return bool(value)

    def _place_of(self, key: str) -> str:
        return ".".join(part for part in (self.place, key) if part)


def read_atlas(path: Path) -> Atlas:
    root = Fields(path, "", _parse(path))
    if isinstance(root.values.get("frames"), dict):
        by_name = root.child("frames")
        entries = [(name, by_name.child(name)) for name in _frame_order(list(by_name.values), root.child("meta"))]
    else:
        entries = [(entry.text("filename"), entry) for entry in root.children("frames")]
    if not 0 < len(entries) <= MAX_FRAMES:
        raise root.error("frames", f"1 to {MAX_FRAMES:,} frames, in Aseprite's or TexturePacker's JSON Hash or Array")
    frames = tuple(_frame(name, entry) for name, entry in entries)
    if sum(frame.whole_size[0] * frame.whole_size[1] for frame in frames) > MAX_SIDE**2:
        raise root.error("frames", f"within the limit of {MAX_SIDE:,} px squared in all")
    meta = root.child("meta")
    return Atlas(path, _image_path(path, meta), frames, _tags(meta, len(frames)), _feet(meta), meta)


def _frame_order(names: list[str], meta: Fields) -> list[str]:
    """Tags count frames by position, which an editor that sorts keys upsets. Aseprite's names hold the position."""
    if "frameTags" not in meta or len({re.sub(r"\d+", "", name) for name in names}) > 1:
        return names
    return sorted(names, key=natural_order)


def _parse(path: Path) -> Any:
    try:
        if not path.is_file():
            raise InputError(f"{path}: there is no such file. Check the name.")
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path}: is past the limit of {MAX_BYTES >> 20} MB. Give the sheet's .json file.")
        return json.loads(path.read_bytes())
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}). Check its name and permissions.") from error
    except (ValueError, RecursionError) as error:
        raise InputError(
            f"{path}: is not JSON ({error}). Give the .json file from `iso-runner slice`, Aseprite or TexturePacker."
        ) from error


def _frame(name: str, entry: Fields) -> AtlasFrame:
    box = entry.child("frame")
    x, y, width, height = box.whole("x"), box.whole("y"), box.whole("w"), box.whole("h")
    left = top = 0
    if "spriteSourceSize" in entry:
        left, top = (entry.child("spriteSourceSize").whole(key) for key in "xy")
    whole_size = (max(1, left + width), max(1, top + height))
    if "sourceSize" in entry:
        size = entry.child("sourceSize")
        # Aseprite's inner padding makes a rectangle larger than the frame that it came from.
        whole_size = (max(whole_size[0], size.whole("w")), max(whole_size[1], size.whole("h")))
    milliseconds = round(entry.number("duration", 0, MAX_MILLISECONDS)) if "duration" in entry else 0
    return AtlasFrame(name, x, y, width, height, entry.flag("rotated"), (left, top), whole_size, milliseconds or None)


def _image_path(path: Path, meta: Fields) -> Path:
    # Windows' rules read both kinds of slash. Aseprite may write the full path on the artist's machine.
    written = PureWindowsPath(meta.text("image") or f"{path.stem}.png")
    if "\0" in str(written) or any(len(part) > 255 for part in written.parts):
        raise meta.error("image", "a file name")
    return path.parent / written.name if written.anchor else path.parent.joinpath(*written.parts)


def _tags(meta: Fields, count: int) -> dict[str, tuple[int, ...]]:
    tags: dict[str, tuple[int, ...]] = {}
    room = 4 * MAX_FRAMES
    for tag in meta.children("frameTags"):
        first = tag.whole("from", 0, count - 1)
        order = tuple(range(first, tag.whole("to", first, count - 1) + 1))
        playing = tag.text("direction").strip().lower()
        if playing.endswith("reverse"):
            order = order[::-1]
        if playing.startswith("pingpong"):
            order += order[-2:0:-1]
        room -= len(order)
        if room < 0:
            raise meta.error("frameTags", f"within the limit of {4 * MAX_FRAMES:,} frames in all")
        tags.setdefault(tag.text("name"), order)
    return tags


def _feet(meta: Fields) -> tuple[float, float] | None:
    """Aseprite marks a point with a slice: its pivot, or failing that its middle."""
    for mark in meta.children("slices"):
        if mark.text("name").strip().lower() == "feet" and (keys := mark.children("keys")):
            bounds = keys[0].child("bounds")
            x, y, width, height = (bounds.number(key, -MAX_SIDE, MAX_SIDE) for key in "xywh")
            if "pivot" not in keys[0]:
                return x + width / 2, y + height / 2
            across, down = (keys[0].child("pivot").number(key, -MAX_SIDE, MAX_SIDE) for key in "xy")
            return x + across, y + down
    return None
