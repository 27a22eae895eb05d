"""Well-known sheet layouts, written in the command line's own notation."""

from dataclasses import dataclass, replace

from iso_runner.sprites import notation
from iso_runner.sprites.options import Pair, Run

CLASSIC_ROWS = ("W", "NW", "N", "NE", "E", "SE", "S", "SW")


@dataclass(frozen=True)
class Preset:
    actions: str
    directions: tuple[str, ...] = ()
    shape: Pair | None = None  # Columns and rows of one character, at any resolution.
    cell: Pair | None = None
    feet: tuple[float, float] | None = None  # In cell sizes.

    @property
    def runs(self) -> tuple[Run, ...]:
        return tuple(replace(notation.run(text), optional=True) for text in self.actions.split())


PRESETS = {
    "classic-zombie": Preset(
        "idle=0-3,2,1@7 run=4-11@10 attack=16-19@10 hurt=22-23@12 die=22-27@10",
        CLASSIC_ROWS,
        shape=(36, 8),
        feet=(0.5, 0.75),
    ),
    "classic-hero": Preset(
        "idle=0-3,2,1@6 run=4-11@15 attack=12-15@10 hurt=18-19@12 die=18-23@8",
        CLASSIC_ROWS,
        shape=(32, 8),
        feet=(0.5, 0.75),
    ),
    # The first frame of the walk is the standing pose. Newer sheets add rows below the first 21.
    "lpc": Preset(
        "idle=8:0 idle=22:0-1@3 run=8:1-8@12 attack=12:0-5@12 hurt_S=20:0-2@12 die_S=20:0-5@10 sprint=38:0-7@14",
        ("N", "W", "S", "E"),
        cell=(64, 64),
    ),
    "rpg-maker": Preset("idle=1 run=0,1,2,1@8", ("S", "W", "E", "N"), shape=(3, 4)),
    "rpg-maker-xp": Preset("idle=0 run=0-3@8", ("S", "W", "E", "N"), shape=(4, 4)),
    "rows": Preset("idle=0:@8 run=1:@12 attack=2:@12 hurt=3:@12 die=4:@10"),
}
