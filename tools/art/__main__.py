"""`python -m tools.art [PART...]` bakes the named parts, or all of them."""

import argparse
import importlib
import time

PARTS = ("scenery", "figures", "road")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description="Bake the game's art into resources/.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{' or '.join(PARTS)}; by default, all")
    parts = parser.parse_args().parts or PARTS
    for part in parts:
        if part not in PARTS:
            parser.error(f"there is no part {part!r}; choose from {', '.join(PARTS)}")
    for part in parts:
        started = time.monotonic()
        try:
            module = importlib.import_module(f"tools.art.{part}")
        except ModuleNotFoundError as error:
            if error.name not in ("bpy", "imagequant"):
                raise
            parser.exit(1, f'Baking needs {error.name}: under Python 3.11, run pip install "bpy==4.5.*" imagequant\n')
        module.bake()
        print(f"Baked {part} in {time.monotonic() - started:.0f} s")


if __name__ == "__main__":
    main()
