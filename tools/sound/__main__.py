"""`python -m tools.sound` writes every sound of the game."""

import argparse
import wave
from pathlib import Path

import numpy as np

from iso_runner.folders import resource
from iso_runner.screens.sound.samples import RATE
from tools.sound.catalogue import everything


def write_sounds(folder: Path) -> list[Path]:
    paths = []
    for name, sound in everything():
        paths.append(path := folder / f"{name}.wav")
        path.parent.mkdir(parents=True, exist_ok=True)
        with wave.open(str(path), "wb") as file:
            file.setparams((1, 2, RATE, len(sound), "NONE", ""))
            file.writeframes(np.round(sound * 32767).astype(np.int16).tobytes())
    return paths


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sound", description="Synthesise the game's sounds.")
    parser.add_argument("-o", "--output", metavar="DIR", type=Path, help="where to (default resources/sounds)")
    folder = parser.parse_args().output or resource("sounds")
    paths = write_sounds(folder)
    print(f"Wrote {len(paths)} files, {sum(path.stat().st_size for path in paths) / 1e6:.2f} MB, to {folder}")


if __name__ == "__main__":
    main()
