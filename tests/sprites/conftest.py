import itertools
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest

from iso_runner.cli import main
from iso_runner.sprites.actor import load_actor
from tests.sprites.sheets import read, save


@dataclass
class Outcome:
    status: int
    said: str
    error: str
    folder: Path

    @property
    def names(self):
        assert self.status == 0, self.error
        return sorted(path.name for path in (self.folder / "frames").iterdir())

    @property
    def frames(self):
        return [read(self.folder / "frames" / name) for name in self.names]

    @property
    def actor(self):
        assert self.status == 0, self.error
        return load_actor(self.folder / "actor.json")


@pytest.fixture
def slicer(tmp_path, capsys):
    """Runs `iso-runner slice` on a path, or on pixels saved as a PNG."""

    def run(source, *options, folder=tmp_path / "out"):
        if isinstance(source, np.ndarray):
            source = save(tmp_path / "sheet.png", source)
        try:
            status = main(["slice", str(source), *map(str, options), "-o", str(folder)])
        except SystemExit as refusal:
            status = refusal.code
        return Outcome(status, *capsys.readouterr(), folder)

    return run


@pytest.fixture
def afresh(slicer, tmp_path):
    """The same, in a new folder each time, so that a property test's examples do not meet."""
    numbers = itertools.count()

    def run(pixels, *options):
        place = tmp_path / str(next(numbers))
        return slicer(save(place / "sheet.png", pixels), *options, folder=place / "out")

    return run
