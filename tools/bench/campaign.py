"""Plays each level of the campaign alone, one try for each seed, and prints a Markdown table of how it went.

python tools/bench/campaign.py [--seeds 10] [--difficulty hard] [LEVEL ...]
"""

import argparse
import statistics
from typing import get_args

from iso_runner.level.load import load_level
from iso_runner.level.model import Level
from iso_runner.storage.campaign import read_places
from iso_runner.world.bot.naive import NaivePlayer
from iso_runner.world.bot.player import Bot
from iso_runner.world.bot.trial import try_level
from iso_runner.world.commands import SetDifficulty
from iso_runner.world.library import Library
from iso_runner.world.results import Result
from iso_runner.world.tuning import TICKS_A_SECOND, Difficulty
from iso_runner.world.world import World

HEADER = """\
| Level | Zombies | Naive wins | Bot wins | Bot's time | Wins with every coin | Time | Three stars | Par |
|---|--:|--:|--:|--:|--:|--:|--:|--:|"""


def median_time(results: list[Result]) -> str:
    return f"{statistics.median(result.ticks for result in results) / TICKS_A_SECOND:.0f} s" if results else "–"


def row(level: Level, seeds: range, others: list[Level], difficulty: Difficulty) -> str:
    library = Library(level, *others)

    def start(seed: int) -> World:
        world = World(level, seed, library=library)
        if difficulty != world.difficulty:
            world.step(SetDifficulty(difficulty))
        return world

    # Sleepers and patrols do not depend on the seed, so the bot's temper varies with it too.
    naive = [result for seed in seeds if (result := try_level(NaivePlayer(start(seed))))]
    direct = [result for seed in seeds if (result := try_level(Bot(start(seed), seed)))]
    thorough = [result for seed in seeds if (result := try_level(Bot(start(seed), seed, every_coin=True)))]
    cells = (
        level.title,
        f"{sum(spawn.count for spawn in level.spawns):,}",
        f"{len(naive)}/{len(seeds)}",
        f"{len(direct)}/{len(seeds)}",
        median_time(direct),
        f"{len(thorough)}/{len(seeds)}",
        median_time(thorough),
        f"{sum(result.stars == 3 for result in thorough)}/{len(seeds)}",
        f"{level.par:.0f} s",
    )
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("levels", metavar="LEVEL", nargs="*", help="default: the whole campaign")
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--difficulty", choices=get_args(Difficulty), default="normal")
    args = parser.parse_args()
    print(HEADER)
    levels = [load_level(name) for name in args.levels or [place.level for place in read_places()]]
    for level in levels:
        print(row(level, range(args.seeds), levels, args.difficulty), flush=True)


if __name__ == "__main__":
    main()
