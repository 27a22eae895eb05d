"""iso-runner render"""

import argparse
import io
import math
from pathlib import Path

from iso_runner.commands.options import add_level
from iso_runner.errors import InputError
from iso_runner.files import write_atomically

_LARGEST_SIDE = 16384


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

    from iso_runner.render.poster import poster, poster_size, whole_map
    from iso_runner.render.renderer import Renderer

    box = whole_map(level)
    width, height = poster_size(box, args.scale)
    if max(width, height) > _LARGEST_SIDE:
        fits = math.floor(_LARGEST_SIDE / max(box.width, box.height) * 10_000) / 10_000
        raise InputError(
            f"{level.path}: the picture would be {width:,} by {height:,} px, and the limit is {_LARGEST_SIDE:,} "
            f"a side. Give --scale {fits} or less."
        )
    png = io.BytesIO()
    poster(Renderer(ctx), level, box, args.scale).save(png, "PNG", compress_level=3)
    write_atomically(args.output, png.getvalue())
    print(f"Wrote {args.output}, {width} by {height} px.")
    return 0


def _scale(text: str) -> float:
    if not 0 < (scale := float(text)) <= 64:
        raise argparse.ArgumentTypeError("must be more than 0 and at most 64")
    return scale
