"""What only a whole process shows: the time to launch, the time that each command takes, and peak memory."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

import numpy as np
from PIL import Image

from iso_runner.level.generate.draft import Placed
from iso_runner.storage.shelf import FIRST_LEVEL
from tools.bench.levels import town
from tools.bench.table import Row, duration, timed

GAME = [sys.executable, "-m", "iso_runner"]
_SIDES = (48, 152)


def launch(*words: str, key: str = "o", answer: str = "Settings", cold: Path | None = None) -> float:
    """Seconds until the window has answered a key. With `cold`, an empty folder stands in for the compiled kernels."""

    def xdotool(*words: str) -> str:
        return subprocess.run(["xdotool", *words], capture_output=True, text=True).stdout.strip()

    start = time.perf_counter()
    with subprocess.Popen([*GAME, *words], env=os.environ | ({"NUMBA_CACHE_DIR": str(cold)} if cold else {})) as game:
        window = ""
        while answer not in (xdotool("getwindowname", window) if window else ""):
            if window := xdotool("search", "--onlyvisible", "--name", "^Iso Runner") or window:
                xdotool("windowfocus", window, "key", key)
            if time.perf_counter() > start + 60:
                game.kill()
                raise TimeoutError("the window did not answer")
            time.sleep(0.03)
        seconds = time.perf_counter() - start
        game.kill()
    return seconds


def peak_memory(code: str) -> float:
    """In MB, of a fresh process that plays in a window, as `stand`."""
    script = f"from tools.bench.frames import *; stand = Stand(); {code}; print(Path('/proc/self/status').read_text())"
    status = subprocess.check_output([sys.executable, "-c", script], text=True)  # rusage would count the parent's too
    return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def launch_rows(folder: Path) -> Iterator[Row]:
    warm, cold = median(launch() for _ in range(5)), launch(cold=folder / "no kernels")
    yield Row(
        "Launch to a menu that answers",
        f"{duration(warm)}; the first launch {duration(cold)}",
        "",
        "1.5 s",
        max(warm, cold) <= 1.5,
    )
    maze = median(launch("maze", "1001x1001", key="p", answer="Paused") for _ in range(9))
    yield Row("Launch to the largest maze, which answers", duration(maze), "", "2 s", maze <= 2)


def campaign_run(folder: Path) -> Path:
    if not (run := folder / "campaign.json").exists():
        subprocess.run([*GAME, "solve", FIRST_LEVEL, "--seed", "1", "--record", run], check=True, capture_output=True)
    return run


def memory_rows(folder: Path) -> Iterator[Row]:
    campaign = peak_memory(f"stand.tour(Path({str(campaign_run(folder))!r}))")
    yield Row("Peak memory, the menu and then the whole campaign", f"{campaign:.0f} MB", "", "500 MB", campaign <= 500)
    largest = peak_memory(f"stand.wander(Path({str(town(folder, 2048, 100_000))!r}), 20)")
    yield Row("Peak memory, 2048×2048 with 100,000 zombies", f"{largest:.0f} MB", "", "2 GB", largest <= 2000)


def command_rows(folder: Path) -> Iterator[Row]:
    """Each at its usual size, and with ten times the cells or pixels."""

    def seconds(*words: object) -> float:
        def once() -> float:
            shutil.rmtree(out, ignore_errors=True)
            out.mkdir()
            unseen = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
            return timed(subprocess.run, list(map(str, words)), check=True, capture_output=True, env=unseen)[0]

        return median(once() for _ in range(3))

    def level(side: int) -> Path:
        return town(folder, side, side // 4, (Placed("exit", (2, 2)),))

    def sheet(side: int) -> Path:
        cell = np.pad(np.random.default_rng(1).integers(128, 255, (40, 40, 4), np.uint8), ((12, 12), (12, 12), (0, 0)))
        Image.fromarray(np.tile(cell, (side // 6, side // 6, 1))).save(path := folder / f"sheet-{side}.png")
        return path

    out = folder / "out"
    jobs: dict[str, Callable[[int], tuple[object, ...]]] = {
        "`check`": lambda side: ("check", level(side)),
        "`render --scale 0.5`": lambda side: ("render", level(side), "-o", out / "map.png", "--scale", 0.5),
        "`solve --record`": lambda side: ("solve", level(side), "--record", folder / f"run-{side}.json"),
        "`replay --no-window`": lambda side: ("replay", folder / f"run-{side}.json", "--no-window"),
        "`pack`": lambda side: ("pack", level(side), "-o", out / "level.zip"),
        "`maze --export`": lambda side: ("maze", f"{side + 1}x{side + 1}", "--export", out / "maze.tmx"),
        "`slice`, 64 and 625 frames": lambda side: ("slice", sheet(side), "-o", out),
    }
    for name, words in jobs.items():
        ours, beside = [seconds(*GAME, *words(side)) for side in _SIDES], ""
        if "render" in name and shutil.which("tmxrasterizer"):
            theirs = [seconds("tmxrasterizer", "--scale", 0.5, level(side), out / "map.png") for side in _SIDES]
            races = (f"{duration(peer)}, **{peer / own:.1f}×**" for own, peer in zip(ours, theirs, strict=True))
            beside = f"tmxrasterizer: {' and '.join(races)}"
        work = f"{name}{'' if 'slice' in name else ', 48×48 and 152×152'}, whole process"
        yield Row(work, " and ".join(map(duration, ours)), beside)
