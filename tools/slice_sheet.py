"""The sprite sheet slicer, for a checkout that is not installed. The same as `iso-runner slice`."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
    from iso_runner.cli import main

    sys.exit(main(["slice", *sys.argv[1:]]))
