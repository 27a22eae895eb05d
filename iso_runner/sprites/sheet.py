"""A sheet as the user means it: layers stacked, cropped to the region, the key colour taken out."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from PIL import Image

from iso_runner.errors import InputError
from iso_runner.sprites.backdrop import NOISE, Colour, find_backdrop, key_out, matches
from iso_runner.sprites.decoding import Decoded
from iso_runner.sprites.images import Mask, Pixels, read_pixels, to_8_bit, to_image, to_pixels
from iso_runner.sprites.options import Cutting


@dataclass
class Sheet:
    path: Path
    pixels: Pixels
    backdrop: Colour | None  # Of a sheet that is still opaque. It counts as empty, but stays in the frames.
    tolerance: int

    @cached_property
    def ink(self) -> Mask:
        return ~matches(self.pixels, self.backdrop, self.tolerance) if self.backdrop else self.pixels[..., 3] > 0

    @property
    def opacity(self) -> Pixels:
        """For finding the grid, which compression noise round the figures would blur."""
        if self.backdrop:
            return ~matches(self.pixels, self.backdrop, max(NOISE, self.tolerance)) * np.uint8(255)
        return np.ascontiguousarray(to_8_bit(self.pixels[..., 3]))


def load_sheet(path: Path, cutting: Cutting, decoded: Decoded | None = None) -> Sheet:
    pixels = to_pixels(decoded) if decoded else read_pixels(path)
    size = pixels.shape[1::-1]
    pixels = prepare(path, pixels, cutting)
    for layer_path in cutting.layers:
        layer = read_pixels(layer_path)
        if layer.shape[1::-1] != size:
            raise InputError(
                f"{layer_path}: is {layer.shape[1]}x{layer.shape[0]} px, but {path} is {size[0]}x{size[1]}. "
                "Give layers of one size."
            )
        pixels = np.asarray(Image.alpha_composite(to_image(pixels), to_image(prepare(layer_path, layer, cutting))))
    return Sheet(path, pixels, None if cutting.key else find_backdrop(pixels), tolerance_for(path, cutting))


def prepare(path: Path, pixels: Pixels, cutting: Cutting) -> Pixels:
    if cutting.region:
        x, y, width, height = cutting.region
        if x + width > pixels.shape[1] or y + height > pixels.shape[0]:
            raise InputError(
                f"{path}: the region ends at {x + width},{y + height}, outside the {pixels.shape[1]}x{pixels.shape[0]} "
                "px sheet. Give --region as X,Y,WIDTH,HEIGHT."
            )
        pixels = pixels[y : y + height, x : x + width]
    if cutting.key is None:
        return pixels
    if cutting.key != "auto":
        return key_out(pixels, cutting.key, tolerance_for(path, cutting))
    red, green, blue, alpha = (int(value) for value in to_8_bit(pixels[0, 0]))
    colour = find_backdrop(pixels) or (red, green, blue)
    return key_out(pixels, colour, tolerance_for(path, cutting)) if alpha else pixels


def tolerance_for(path: Path, cutting: Cutting) -> int:
    if cutting.tolerance is not None:
        return cutting.tolerance
    return NOISE if path.suffix.lower() in (".jpg", ".jpeg") else 0
