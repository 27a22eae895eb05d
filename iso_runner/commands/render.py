"""iso-runner render"""

import argparse
import math
from pathlib import Path

from iso_runner.commands.options import add_level
from iso_runner.errors import InputError
from iso_runner.files import write_atomically
from iso_runner.tiled.limits import MAX_IMAGE_SIDE


def configure(parser: argparse.ArgumentParser) -> None:
    add_level(parser)
    parser.add_argument("-o", "--output", metavar="OUT.png", type=Path, required=True)
    parser.add_argument("--scale", metavar="S", type=_scale, default=1.0, help="1 is the size in Tiled (default)")


def run(args: argparse.Namespace) -> int:
    from iso_runner.level.load import load_level
    from iso_runner.render.graphics import offscreen_context

    level = load_level(args.level)
    if args.output.resolve() in level.sources:
        raise InputError(f"{args.output}: is a part of the level itself. Choose another name for the picture.")
    ctx = offscreen_context()

    from iso_runner.render.poster import poster_bands, poster_size, whole_map
    from iso_runner.render.renderer import Renderer
    from iso_runner.sprites.png import banded_png

    box = whole_map(level)
    width, height = poster_size(box, args.scale)
    if max(width, height) > MAX_IMAGE_SIDE:
        fits = math.floor(MAX_IMAGE_SIDE / max(box.width, box.height) * 10_000) / 10_000
        raise InputError(
            f"{level.path}: the picture would be {width:,} by {height:,} px, and the limit is {MAX_IMAGE_SIDE:,} "
            f"a side. Give --scale {fits} or less."
        )
    write_atomically(args.output, banded_png(poster_bands(Renderer(ctx), level, box, args.scale)))
    print(f"Wrote {args.output}, {width} by {height} px.")
    return 0


def _scale(text: str) -> float:
    if not 0 < (scale := float(text)) <= 64:
        raise argparse.ArgumentTypeError("must be more than 0 and at most 64")
    return scale
