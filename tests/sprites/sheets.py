"""Sheets made for tests, and reading back what the slicer wrote."""

import json

import numpy as np
from PIL import Image, ImageDraw


def noise(width, height, seed=0):
    """Every channel random, but no pixel wholly clear."""
    pixels = np.random.default_rng(seed).integers(0, 256, (height, width, 4), np.uint8)
    pixels[..., 3] |= 1
    return pixels


def figure(number, width=32, height=48, shadow=False):
    """A walker whose coat tells its number, with its soles 4 px above the cell's bottom and a nose to the right."""
    image = Image.new("RGBA", (width, height))
    draw = ImageDraw.Draw(image)
    middle, soles, step = width // 2, height - 4, number % 3
    if shadow:
        draw.ellipse((middle - 8, soles - 4, width, soles + 2), (0, 0, 0, 90))
    draw.rectangle((middle - 3, 6, middle + 2, 13), (240, 200, 160, 255))
    draw.rectangle((middle + 3, 9, middle + 4, 10), (240, 160, 120, 255))
    draw.rectangle((middle - 6, 14, middle + 5, soles - 11), (number % 256, number // 256, 77, 255))
    draw.rectangle((middle - 4 - step, soles - 10, middle - 2 - step, soles - 1), (20, 30, 90, 255))
    draw.rectangle((middle + 1 + step, soles - 10, middle + 3 + step, soles - 1), (20, 30, 90, 255))
    return np.asarray(image)


def figures(count, **shape):
    return [figure(number, **shape) for number in range(count)]


def lay_out(frames, columns, margin=0, spacing=0):
    """None leaves a cell empty."""
    first = next(frame for frame in frames if frame is not None)
    height, width = first.shape[:2]
    rows = -(-len(frames) // columns)
    border = 2 * margin - spacing
    sheet = np.zeros((rows * (height + spacing) + border, columns * (width + spacing) + border, 4), first.dtype)
    for number, frame in enumerate(frames):
        if frame is not None:
            x, y = margin + number % columns * (width + spacing), margin + number // columns * (height + spacing)
            sheet[y : y + height, x : x + width] = frame
    return sheet


def on_colour(pixels, colour):
    backdrop = Image.new("RGBA", pixels.shape[1::-1], colour)
    return np.asarray(Image.alpha_composite(backdrop, Image.fromarray(pixels)).convert("RGB"))


def save(path, pixels, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(pixels).save(path, **options)
    return path


def read(path):
    with Image.open(path) as image:
        return np.asarray(image.convert("RGBA"))


def same(first, second):
    return len(first) == len(second) and all(map(np.array_equal, first, second))


def coats(actor, action, direction):
    """The numbers of the figures in a clip."""
    numbers = []
    for pose in actor.clip(action, direction):
        pixels = np.asarray(actor.image)[pose.y : pose.y + pose.height, pose.x : pose.x + pose.width]
        red, green, _, _ = pixels[pixels[..., 2] == 77][0]
        numbers.append(int(red) + 256 * int(green))
    return numbers


def write_atlas(folder, frames, *, form="hash", rotate=False, meta=None, duration=None):
    """Packs named frames, trimmed, as Aseprite and TexturePacker do."""
    sheet, entries, x = Image.new("RGBA", (64 * len(frames), 64)), {}, 0
    for name, pixels in frames.items():
        whole = Image.fromarray(pixels)
        left, top, right, bottom = whole.getbbox()
        trimmed = whole.crop((left, top, right, bottom))
        sheet.paste(trimmed.transpose(Image.Transpose.ROTATE_270) if rotate else trimmed, (x, 1))
        extent = {"w": trimmed.width, "h": trimmed.height}
        entries[name] = {
            "frame": {"x": x, "y": 1, **extent},
            "rotated": rotate,
            "trimmed": True,
            "spriteSourceSize": {"x": left, "y": top, **extent},
            "sourceSize": {"w": whole.width, "h": whole.height},
        } | ({"duration": duration} if duration else {})
        x += trimmed.height if rotate else trimmed.width
    sheet.save(folder / "packed.png")
    listed = entries if form == "hash" else [{"filename": name} | entry for name, entry in entries.items()]
    path = folder / "packed.json"
    path.write_text(json.dumps({"frames": listed, "meta": {"image": "packed.png"} | (meta or {})}), encoding="utf-8")
    return path
