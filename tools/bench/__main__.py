"""Runs the game and its peers on the same work, checks the answers, and prints the table of docs/performance.md."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from iso_runner.storage.campaign import read_places
from tools.bench import features, processes
from tools.bench.frames import Stand
from tools.bench.levels import town
from tools.bench.sprites import race_sprites
from tools.bench.table import HEAD, Row, duration
from tools.bench.ticks import time_ticks

PARTS = ("frames", "launch", "horde", "crowds", "routes", "memory", "features", "commands")


def frame_rows(stand: Stand, folder: Path) -> Iterator[Row]:
    rates = {place.name: stand.campaign_level(place.level) for place in read_places()}
    slowest = min(rates, key=rates.__getitem__)
    figures = f"{rates[slowest]:.0f} ({slowest}) to {max(rates.values()):.0f}"
    yield Row(
        f"Median frames a second on each of the {len(rates)} campaign levels", figures, "", "60", rates[slowest] >= 60
    )
    worst = stand.worst_frames(folder)
    figures = "; ".join(f"{name} {duration(seconds)}" for name, seconds in worst.items())
    yield Row(
        "The longest frame after an event on 1024×1024",
        figures,
        "",
        "50 ms",
        max(worst.values()) <= 0.05,
    )
    longest, waits = np.transpose(stand.crossings(processes.campaign_run(folder)))
    figures = (
        f"{duration(longest.max())}; the median crossing {duration(np.median(longest))}. "
        f"{np.count_nonzero(waits > 0.1)} stay dark for over 0.1 s, the longest for {duration(waits.max())}"
    )
    yield Row(
        f"The longest frame at the campaign's {len(longest)} portal crossings",
        figures,
        "",
        "50 ms",
        longest.max() <= 0.05,
    )


def horde_rows(stand: Stand, folder: Path, harness: Path) -> Iterator[Row]:
    level = folder / "peer.tmx"
    subprocess.run([sys.executable, harness, "5000", "--tmx", level], check=True)
    races = []
    for _ in range(3):  # in turns, since a busy spell costs Flare far more than it costs us
        theirs = json.loads(subprocess.check_output([sys.executable, harness, "5000"]))
        races.append((1 / np.median(stand.wander(level, 14)), theirs["fps"], theirs["tick_ms"] / 1e3))
    rate, their_rate, their_tick = np.median(races, axis=0).tolist()
    ratios = [ours / theirs for ours, theirs, _ in races]
    beside = f"Flare: {their_rate:.1f}, **{rate / their_rate:.1f}×**; {min(ratios):.1f}× to {max(ratios):.1f}× by turn"
    yield Row(
        "Frames a second, 5,000 zombies on 128×128",
        f"{rate:.0f}",
        beside,
        "8×, and 40",
        rate >= max(40, 8 * their_rate),
    )
    ticks = time_ticks(level)
    yield Row.race("`World.step` on that level", ticks.mean, "Flare", their_tick, 50, ticks.note)


def crowd_rows(stand: Stand, folder: Path) -> Iterator[Row]:
    small, large = (float(np.median(stand.wander(town(folder, side, 200)))) for side in (64, 2048))
    beside = f"64×64: {duration(small)}, **{large / small:.2f}×** as long"
    yield Row("Frame time on 2048×2048, 200 zombies", duration(large), beside, "1.2×", large <= 1.2 * small)
    ours, theirs = race_sprites(stand, folder)
    yield Row.race("Python time a frame, 10,000 animated actors", ours, "Arcade sprites", theirs, 20)
    for side, zombies in ((48, 50), (1024, 100_000), (512, 50_000)):
        ticks = time_ticks(town(folder, side, zombies))
        figures = f"mean {duration(ticks.mean)}, 99.9% under {duration(ticks.rare)}{ticks.note}"
        target = ("1.5 ms; 4 ms", ticks.mean <= 1.5e-3 and ticks.rare <= 4e-3) if zombies == 50_000 else ("", None)
        yield Row(f"`World.step`, {zombies:,} zombies on {side}×{side}", figures, "", *target)


def rows(args: argparse.Namespace, folder: Path) -> Iterator[Row]:
    parts = args.parts or PARTS
    if "launch" in parts:  # before this process has a window of the same name
        yield from processes.launch_rows(folder)
    stand = Stand()
    if "frames" in parts:
        yield from frame_rows(stand, folder)
    if "horde" in parts and args.flare:
        yield from horde_rows(stand, folder, args.flare)
    if "crowds" in parts:
        yield from crowd_rows(stand, folder)
    if "routes" in parts and args.maps:
        from tools.bench import routes

        yield from routes.rows(args.maps)
    if "memory" in parts:
        yield from processes.memory_rows(folder)
    if "features" in parts:
        yield from features.rows(stand, folder)
    if "commands" in parts:
        yield from processes.command_rows(folder)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("--only", dest="parts", nargs="+", choices=PARTS)
    parser.add_argument("--maps", type=Path, nargs="+", help="folders of Moving AI .map and .map.scen files")
    parser.add_argument(
        "--flare", type=Path, help="a script that times Flare; docs/performance.md says what it must do"
    )
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ISO_RUNNER_HOME"] = folder
        print(HEAD)
        for row in rows(args, Path(folder)):
            print(row, flush=True)


if __name__ == "__main__":
    main()
