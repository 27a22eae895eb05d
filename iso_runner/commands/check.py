"""`iso-runner check`: reports every problem of levels, and how much of each can be walked."""

import argparse
import sys

import numpy as np

from iso_runner.level.checks import check_levels
from iso_runner.level.findings import Severity
from iso_runner.level.model import Level
from iso_runner.level.reach import regions_of

MARKING = (
    "To change what blocks, select the tile in Tiled's tileset editor and give it the bool property "
    '"solid": true for water, false for an archway. In play, B shades the blocked cells.'
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("levels", nargs="+", metavar="LEVEL", help="a .tmx file, a folder, a pack or builtin:NAME")


def run(args: argparse.Namespace) -> int:
    checkup = check_levels(args.levels)
    for level in checkup.levels:
        _say(f"{level.path}: {_summary(level)}")
    if checkup.levels:
        _say(MARKING)
    warnings = 0
    for finding in checkup.findings:
        warnings += finding.severity == Severity.WARNING
        print(f"{'warning' if finding.severity == Severity.WARNING else 'error'}: {finding}", file=sys.stderr)
    errors = len(checkup.findings) - warnings
    _say(f"{_count(errors, 'error')}, {_count(warnings, 'warning')}." if checkup.findings else "No problems found.")
    return 0 if checkup.passed else 1


def _say(line: str) -> None:
    print(line, flush=True)  # so that it keeps its place among the findings when both go to one file


def _summary(level: Level) -> str:
    cells = int(level.lattice.on_map().sum()) if level.lattice else level.cost.size
    sizes = np.bincount(regions_of(level).ravel())[1:]
    sizes = sizes[sizes > 0]
    regions = _count(len(sizes), "region") + (f" (the largest has {sizes.max():,} cells)" if len(sizes) > 1 else "")
    contents = {
        "zombie": sum(spawn.count for spawn in level.spawns),
        "coin": sum(pickup.role == "coin" for pickup in level.pickups),
        "portal": len(level.portals),
        "exit": len(level.exits),
    }
    counts = ", ".join(_count(number, noun) for noun, number in contents.items())
    return f"{cells:,} cells, {1 - sizes.sum() / cells:.0%} blocked, {regions}; {counts}"


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
