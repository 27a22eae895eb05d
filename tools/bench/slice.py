"""Times the slicer against ImageMagick on a 4608x1024 sheet of 288 frames: whole processes, taking turns."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np
from PIL import Image

from iso_runner.sprites.actor import ACTIONS, DIRECTIONS, load_actor

ROOT = Path(__file__).resolve().parents[2]
CELL, COLUMNS, FEET, FIGURE_HEIGHT = 128, 36, (64, 96), 64


def classic_sheet(path: Path) -> None:
    """The stock zombie, laid out as the classic sheets are."""
    actor = load_actor(ROOT / "resources" / "actors" / "walker.json")
    scale = FIGURE_HEIGHT / actor.height
    sheet = Image.new("RGBA", (COLUMNS * CELL, len(DIRECTIONS) * CELL))
    for row, direction in enumerate(DIRECTIONS):
        poses = [pose for action in ACTIONS for pose in actor.clip(action, direction)]
        for column in range(COLUMNS):
            pose = poses[column % len(poses)]
            figure = actor.image.crop((pose.x, pose.y, pose.x + pose.width, pose.y + pose.height))
            figure = figure.resize((round(pose.width * scale), round(pose.height * scale)))
            cell = Image.new("RGBA", (CELL, CELL))
            cell.paste(figure, (FEET[0] + round(pose.left * scale), FEET[1] + round(pose.top * scale)))
            sheet.paste(cell, (column * CELL, row * CELL))
    sheet.save(path)


def timed(command: list[str], folder: Path, environment: dict[str, str]) -> tuple[float, float]:
    """Wall and CPU seconds. Windows does not report a child's CPU time."""
    folder.mkdir()
    before, start = os.times(), time.perf_counter()
    subprocess.run(command, cwd=folder, env=environment, check=True, stdout=subprocess.DEVNULL)
    wall, after = time.perf_counter() - start, os.times()
    return wall, after.children_user + after.children_system - before.children_user - before.children_system


def visible_pixels(folder: Path) -> list[bytes]:
    frames = [np.asarray(Image.open(path).convert("RGBA")) for path in sorted(folder.rglob("*.png"))]
    return [(frame * (frame[..., 3:] > 0)).tobytes() for frame in frames if frame[..., 3].any()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sheet", type=Path, help="a sheet of 128x128 cells (default: made from the stock zombie)")
    parser.add_argument("--rounds", type=int, default=11)
    args = parser.parse_args()
    magick = shutil.which("magick") or shutil.which("convert")
    if magick is None:
        sys.exit("Install ImageMagick to compare with it.")

    with tempfile.TemporaryDirectory() as scratch:
        sheet = args.sheet.resolve() if args.sheet else Path(scratch, "sheet.png")
        if not args.sheet:
            classic_sheet(sheet)
        # With compiled bytecode, as an installed program has, even where the shell turns that off.
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(Path(scratch, "pyc"))}
        slicer = [sys.executable, str(ROOT / "tools" / "slice_sheet.py"), str(sheet), "-o", "."]
        contenders = {
            "convert -crop 128x128": [magick, str(sheet), "-crop", f"{CELL}x{CELL}", "+repage", "%03d.png"],
            "slice --cell 128": [*slicer, "--cell", str(CELL)],
            "slice, finding the grid": slicer,
        }
        rounds = [
            [timed(command, Path(scratch, f"{turn}-{n}"), environment) for n, command in enumerate(contenders.values())]
            for turn in range(1 + args.rounds)
        ][1:]  # The first round warms the caches.
        folders = [Path(scratch, f"0-{n}") for n in range(len(contenders))]
        frames = [visible_pixels(folder) for folder in folders]
        if any(other != frames[0] for other in frames):
            sys.exit("The frames differ, so the times mean nothing.")
        sizes = [sum(path.stat().st_size for path in folder.rglob("*.png")) for folder in folders]

    print(f"{len(frames[0])} identical frames; medians of {args.rounds}; {os.cpu_count()} cores, {platform.machine()}")
    print(f"{'':<26}{'wall s':>8}{'CPU s':>8}{'speed-up':>10}{'MB':>7}")
    walls = [median(turn[n][0] for turn in rounds) for n in range(len(contenders))]
    for n, name in enumerate(contenders):
        cpu = median(turn[n][1] for turn in rounds)
        print(f"{name:<26}{walls[n]:>8.3f}{cpu:>8.2f}{walls[0] / walls[n]:>9.1f}x{sizes[n] / 1e6:>7.2f}")


if __name__ == "__main__":
    main()
