"""Writing an actor file: frames trimmed, stored once each, and packed on one sheet."""

import json
import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from iso_runner.files import write_atomically
from iso_runner.sprites.actor import FORMAT_KEY, FORMAT_VERSION
from iso_runner.sprites.decoding import check_size
from iso_runner.sprites.figure import Box, bounds, find_feet, is_pixel_art
from iso_runner.sprites.images import Pixels
from iso_runner.sprites.names import ACTIONS, DIRECTIONS
from iso_runner.sprites.png import compact_png

PADDING = 2  # Clear pixels round each frame, so that smoothing never picks up a neighbour.

FrameClips = Mapping[tuple[str, str], Sequence[tuple[Image.Image, int]]]
Size = tuple[int, int]
Identity = tuple[tuple[int, ...], bytes]  # A picture's shape and content.


def write_actor(
    path: Path,
    clips: FrameClips,
    *,
    feet: tuple[float, float] | None = None,
    stride: float | None = None,
    sprint_stride: float | None = None,
    pixel_art: bool | None = None,
) -> None:
    """Writes `path` and the PNG beside it. `clips` maps (action, direction) to (untrimmed frame, milliseconds).

    Frames of different sizes share their bottom centre, and `feet` is measured in the largest.
    """
    keys = sorted(clips, key=_playing_order)
    if not keys or not all(clips.values()):
        raise ValueError("an actor needs a clip, and every clip needs a frame")
    size = (
        max(image.width for clip in clips.values() for image, _ in clip),
        max(image.height for clip in clips.values() for image, _ in clip),
    )
    if feet is None:
        feet = find_feet([_on_canvas(clips[key][0][0], size) for key in keys if key[0] == keys[0][0]])

    pictures: dict[Identity, Pixels] = {}
    uses: list[tuple[str, Identity, Box, int]] = []
    tags = []
    for action, direction in keys:
        first = len(uses)
        for number, (image, milliseconds) in enumerate(clips[action, direction]):
            box, picture = _trim(_on_canvas(image, size))
            identity = (picture.shape, picture.tobytes())
            pictures.setdefault(identity, picture)
            uses.append((f"{action}_{direction}_{number}", identity, box, milliseconds))
        tags.append({"name": f"{action}_{direction}", "from": first, "to": len(uses) - 1, "direction": "forward"})

    sheet, corners = _pack(path, list(pictures.values()))
    corner_of = dict(zip(pictures, corners, strict=True))
    ours = {
        "version": FORMAT_VERSION,
        "pixelArt": is_pixel_art(sheet) if pixel_art is None else pixel_art,
        "stride": stride,
        "sprintStride": sprint_stride,
    }
    image_path = path.with_suffix(".png")
    meta = {
        "app": "iso-runner",
        "image": image_path.name,
        "format": "RGBA8888",
        "size": {"w": sheet.shape[1], "h": sheet.shape[0]},
        "scale": "1",
        FORMAT_KEY: {key: value for key, value in ours.items() if value is not None},
        "slices": [_feet_slice(feet, size)],
        "frameTags": tags,
    }
    frames = [_entry(name, corner_of[identity], box, size, milliseconds) for name, identity, box, milliseconds in uses]
    write_atomically(image_path, compact_png(sheet))
    write_atomically(path, _one_entry_a_line(frames, meta).encode())


def _playing_order(key: tuple[str, str]) -> tuple[int, int]:
    action, direction = key
    if action not in ACTIONS or direction not in DIRECTIONS:
        raise ValueError(f"{key}: the actions are {ACTIONS} and the directions are {DIRECTIONS}")
    return ACTIONS.index(action), DIRECTIONS.index(direction)


def _on_canvas(image: Image.Image, size: Size) -> Pixels:
    canvas = Image.new("RGBA", size)
    canvas.paste(image.convert("RGBA"), ((size[0] - image.width) // 2, size[1] - image.height))
    return np.asarray(canvas)


def _trim(frame: Pixels) -> tuple[Box, Pixels]:
    box = bounds(frame[..., 3] > 0) or Box(0, 0, 1, 1)
    picture = box.of(frame).copy()
    picture[picture[..., 3] == 0] = 0  # Colour that cannot be seen would make equal frames differ.
    return box, picture


def _pack(path: Path, pictures: list[Pixels]) -> tuple[Pixels, list[Size]]:
    sizes = [(picture.shape[1] + PADDING, picture.shape[0] + PADDING) for picture in pictures]
    side = math.sqrt(sum(width * height for width, height in sizes))
    widest = max(width for width, _ in sizes)
    layouts = [_shelve(sizes, max(widest, round(side * stretch))) for stretch in (0.95, 1, 1.05, 1.1, 1.15, 1.2)]
    (width, height), corners = min(layouts, key=lambda layout: layout[0][0] * layout[0][1])
    check_size(path.with_suffix(".png"), width, height)
    sheet = np.zeros((height, width, 4), np.uint8)
    for picture, (x, y) in zip(pictures, corners, strict=True):
        sheet[y : y + picture.shape[0], x : x + picture.shape[1]] = picture
    return sheet, corners


def _shelve(sizes: list[Size], width: int) -> tuple[Size, list[Size]]:
    """Tallest first, each on the first shelf with room. Returns the sheet's size and each picture's corner."""
    corners = [(0, 0)] * len(sizes)
    shelves: list[Size] = []  # Where the next picture on each would go.
    bottom = PADDING
    for index in sorted(range(len(sizes)), key=lambda index: sizes[index][::-1], reverse=True):
        across, down = sizes[index]
        shelf = next((n for n, (x, _) in enumerate(shelves) if x + across <= width + PADDING), len(shelves))
        if shelf == len(shelves):
            shelves.append((PADDING, bottom))
            bottom += down
        x, y = corners[index] = shelves[shelf]
        shelves[shelf] = (x + across, y)
    return (max(x for x, _ in shelves), bottom), corners


def _entry(name: str, corner: Size, box: Box, size: Size, milliseconds: int) -> dict[str, Any]:
    extent = {"w": box.right - box.left, "h": box.bottom - box.top}
    return {
        "filename": name,
        "frame": {"x": corner[0], "y": corner[1], **extent},
        "rotated": False,
        "trimmed": box != (0, 0, *size),
        "spriteSourceSize": {"x": box.left, "y": box.top, **extent},
        "sourceSize": {"w": size[0], "h": size[1]},
        "duration": int(milliseconds),
    }


def _feet_slice(feet: tuple[float, float], size: Size) -> dict[str, Any]:
    x, y = (int(value) if value == int(value) else float(value) for value in feet)
    key = {"frame": 0, "bounds": {"x": 0, "y": 0, "w": size[0], "h": size[1]}, "pivot": {"x": x, "y": y}}
    return {"name": "feet", "color": "#0000ffff", "keys": [key]}


def _one_entry_a_line(frames: list[dict[str, Any]], meta: dict[str, Any]) -> str:
    """Indenting every field would make a file of ten thousand lines."""
    entries = ",\n".join(f"  {json.dumps(frame)}" for frame in frames)
    return f'{{"frames": [\n{entries}\n],\n"meta": {json.dumps(meta, indent=1)}}}\n'
