"""Times `load_level` against pytiled_parser, which Arcade installs, on maps of four layers.

python tools/bench/load.py [--sides 512 1024 2048]
"""

import argparse
import base64
import tempfile
import time
import tracemalloc
import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pytiled_parser
from numpy.typing import NDArray

from iso_runner.folders import resource
from iso_runner.level.load import load_level

ENCODINGS = ("csv", "base64", "zlib")
# Each layer's tileset, how many of its tiles are used, and the share of cells that hold one.
LAYERS = (
    ("village_ground", 200, 1),
    ("village_decals", 24, 0.3),
    ("village_walls", 48, 0.1),
    ("village_props", 8, 0.05),
)
IDS_PER_TILESET = 1000


def encoded(gids: NDArray[np.uint32], encoding: str) -> str:
    if encoding == "csv":
        rows = ",\n".join(",".join(map(str, row)) for row in gids.tolist())
        return f'<data encoding="csv">\n{rows}\n</data>'
    content = gids.astype("<u4").tobytes()
    compression, content = (' compression="zlib"', zlib.compress(content, 1)) if encoding == "zlib" else ("", content)
    return f'<data encoding="base64"{compression}>{base64.b64encode(content).decode()}</data>'


def write_map(path: Path, side: int, encoding: str) -> None:
    random = np.random.default_rng(1)
    tilesets, layers = [], []
    for number, (name, tiles, share) in enumerate(LAYERS):
        first = 1 + number * IDS_PER_TILESET
        gids = random.integers(first, first + tiles, (side, side), np.uint32) * (random.random((side, side)) < share)
        tilesets.append(f'<tileset firstgid="{first}" source="{resource(f"tilesets/{name}.tsx").as_posix()}"/>')
        layers.append(
            f'<layer id="{number + 1}" name="{name}" width="{side}" height="{side}">{encoded(gids, encoding)}</layer>'
        )
    path.write_text(
        f'<map version="1.10" tiledversion="1.10.2" orientation="isometric" renderorder="right-down" width="{side}" '
        f'height="{side}" tilewidth="128" tileheight="64" infinite="0" nextlayerid="5" nextobjectid="1">'
        f"{''.join(tilesets + layers)}</map>",
        encoding="utf-8",
    )


def best_seconds(load: Callable[[Path], object], path: Path, repeats: int) -> float:
    """Processor time, which other programs on the machine disturb less than they do the clock."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        load(path)
        times.append(time.process_time() - start)
    return min(times)


def peak_megabytes(path: Path) -> float:
    tracemalloc.start()
    load_level(path)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 2**20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sides", type=int, nargs="+", default=[512, 1024, 2048], help="map sizes, in cells")
    parser.add_argument("--repeats", type=int, default=3, help="the best of this many runs counts")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "level.tmx"
        write_map(path, args.sides[0], "csv")
        print(f"First load, which also decodes the images: {best_seconds(load_level, path, 1):.3f} s\n")
        print("| Cells | Format | `load_level` | Peak memory | pytiled_parser |\n|---|---|--:|--:|--:|")
        for side in args.sides:
            for encoding in ENCODINGS:
                write_map(path, side, encoding)
                ours = best_seconds(load_level, path, args.repeats)
                theirs = best_seconds(pytiled_parser.parse_map, path, args.repeats if side <= 512 else 1)
                print(
                    f"| {side} x {side} | {encoding} | {ours:.3f} s | {peak_megabytes(path):.0f} MB | {theirs:.3f} s |"
                )


if __name__ == "__main__":
    main()
