"""`iso-runner slice`: the options of the sprite sheet slicer."""

import argparse
import io
import os
import sys
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from threading import Thread
from typing import Any

from iso_runner.sprites import notation
from iso_runner.sprites.decoding import decode_if_plain
from iso_runner.sprites.options import Casting, Cutting, Job
from iso_runner.sprites.presets import PRESETS

EXAMPLES = """examples:
  %(prog)s sheet.png -o out
  %(prog)s zombie.png -o out --preset classic-zombie
  %(prog)s hero.png -o out --directions S,W,E,N --action idle=0 --action run=1-6@12
  %(prog)s idle.png walk.png death.png -o out
  %(prog)s tiles.png -o out --cell 64x32 --tileset"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.usage = "%(prog)s SHEET... -o DIR [options]"
    parser.epilog = EXAMPLES
    parser.set_defaults(refuse=parser.error)
    sources = "an image, Aseprite's or TexturePacker's JSON, or a folder of frames; or one for each action"
    parser.add_argument("sources", nargs="+", type=notation.source, metavar="SHEET", help=sources)
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="DIR", help="where to write")

    cut = parser.add_argument_group("cutting (with none of these, the grid is found)")
    _option(cut, "--cell WxH", notation.size, "the size of a cell in pixels")
    _option(cut, "--grid COLSxROWS", notation.size, "the number of cells")
    _option(cut, "--columns N", notation.count, "the number of cells across")
    _option(cut, "--rows N", notation.count, "the number of cells down")
    _option(cut, "--margin PX", notation.gap, "the border round all the cells; XxY if it differs")
    _option(cut, "--spacing PX", notation.gap, "the gap between cells; XxY if it differs")
    _option(cut, "--region X,Y,W,H", notation.region, "use only this part of the sheet")
    cut.add_argument("--islands", action="store_true", help="cut round each separate figure, with no grid")
    _option(cut, "--gap PX", notation.whole, "with --islands, join pieces up to this far apart")

    look = parser.add_argument_group("pixels")
    _option(look, "--layer FILE", Path, "a sheet of the same size to lay on top; repeat for more", many=True)
    _option(look, "--key COLOUR", notation.key_colour, "make this colour transparent: ff00ff, magenta or auto")
    _option(look, "--tolerance N", notation.whole, "also colours this near the key (default 0; 32 for JPEG)")
    look.add_argument("--trim", action="store_true", help="crop each frame to its visible pixels")
    _option(look, "--scale FACTOR", notation.positive, "resize the frames")
    look.add_argument(
        "--filter", type=str.lower, choices=("nearest", "smooth"), help="how to resize (default: nearest for pixel art)"
    )

    actor = parser.add_argument_group("making an actor (rows, columns and cells count from 0)")
    actor.add_argument("--preset", type=str.lower, choices=PRESETS, metavar="NAME", help=", ".join(PRESETS))
    _option(actor, "--character N", notation.whole, "which of an RPG Maker sheet's eight, from 0")
    _option(actor, "--directions LIST", notation.directions, "which way each row faces on screen, as S,W,E,N")
    _option(actor, "--action SPEC", notation.run, "ACTION[_DIRECTION]=[ROW:]CELLS[@FPS], as run=4-11@12", many=True)
    _option(actor, "--fps SPEED", notation.speed, "frames a second, as 10 or die=6", many=True)
    _option(actor, "--feet X,Y", notation.point, "where the feet touch the ground in a cell (default: found)")
    _option(actor, "--stride PX", notation.positive, "how far one cycle of the run carries the figure")

    more = parser.add_argument_group("more to write")
    more.add_argument("--numbers", action="store_true", help="numbers.png, which shows each cell's number")
    more.add_argument("--tileset", action="store_true", help="tileset.tsx, for Tiled")


def run(args: argparse.Namespace) -> int:
    job = _job(args)
    if job.cutting.island_gap is not None and (job.cutting.gives_grid or job.preset):
        args.refuse("--islands is for sheets with no grid; leave out the grid options and --preset")
    if args.grid and (args.columns or args.rows):
        args.refuse("give either --grid, or --columns and --rows")
    if job.character is not None and job.preset != "rpg-maker":
        args.refuse("--character goes with --preset rpg-maker")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A Windows pipe cannot show every name.
    _slice(job)
    return 0


def _slice(job: Job) -> None:
    """Loading numpy takes as long as decoding a large sheet, so the two go side by side."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Or numpy starts threads that we have no work for.
    loading = Thread(target=import_module, args=["iso_runner.sprites.slicer"])
    loading.start()
    try:
        first = replace(job.sources[0], image=decode_if_plain(job.sources[0].path))
    finally:
        loading.join()
    from iso_runner.sprites.slicer import slice_sheet

    slice_sheet(replace(job, sources=(first, *job.sources[1:])))


def _job(args: argparse.Namespace) -> Job:
    columns, rows = args.grid or (args.columns, args.rows)
    cutting = Cutting(
        cell=args.cell,
        columns=columns,
        rows=rows,
        margin=args.margin,
        spacing=args.spacing,
        region=args.region,
        layers=tuple(args.layer),
        island_gap=args.gap or 0 if args.islands else args.gap,
        key=args.key,
        tolerance=args.tolerance,
    )
    return Job(
        tuple(args.sources),
        args.output,
        cutting,
        Casting(tuple(args.action), args.directions or (), tuple(args.fps), args.feet, args.stride),
        preset=args.preset,
        character=args.character,
        trim=args.trim,
        scale=args.scale or 1.0,
        smooth=None if args.filter is None else args.filter == "smooth",
        tileset=args.tileset,
        numbers=args.numbers,
    )


def _option(group: Any, usage: str, parse: Callable[[str], object], summary: str, *, many: bool = False) -> None:
    def checked(text: str) -> object:
        try:
            return parse(text)
        except ValueError as error:  # argparse would drop the reason.
            raise argparse.ArgumentTypeError(f"{text!r}: {error}") from error

    flag, metavar = usage.split()
    repeats = {"action": "append", "default": []} if many else {}
    group.add_argument(flag, type=checked, metavar=metavar, help=summary, **repeats)
