"""Every word that a level may use. The loader, the checks and the Tiled project file all read this one table."""

from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from typing import Literal

from iso_runner.level.kinds import KINDS, USUAL_KIND

MAX_ZOMBIES = 100_000
MAX_THING_CELLS = 250_000  # covered by portals, pickups and the like, which unlike zombies are not arrays
MAX_SPAWN_CELLS = 2 * 2048**2  # covered by zombies' areas, added up
MAX_FOOTPRINT = 64  # cells a side

COLLISION_LAYER, WALLS_LAYER = "collision", "walls"

Type = Literal["text", "name", "keyword", "int", "float", "bool", "color", "file", "object", "coins", "footprint"]


@dataclass(frozen=True)
class Word:
    """A property. A `name` is text that ignores case; `coins` is a whole number or "all"."""

    type: Type
    default: str | int | float | bool | None = None  # None: the game works it out, or does without
    low: float = 0
    high: float = 1_000_000
    keywords: tuple[str, ...] = ()


_COSTUME = {"actor": Word("file"), "scale": Word("float", 1.0, low=0.05, high=20)}
_DEPTH = Word("keyword", keywords=("ground", "upright", "overhead"))

ROLES: dict[str, dict[str, Word]] = {
    "hero": _COSTUME,
    "zombie": {
        "kind": Word("keyword", USUAL_KIND, keywords=tuple(KINDS)),
        "count": Word("int", 1, high=float("inf")),  # the limit is on the level's total
        "patrol": Word("object"),
        **_COSTUME,
    },
    "portal": {"to": Word("file"), "at": Word("name", "")},
    "exit": {"coins": Word("coins", 0)},
    "coin": {},
    "heart": {},
    "decoy": {},
    "key": {"color": Word("name", "")},
    "door": {"color": Word("name", "")},
    "light": {"color": Word("color", "#ffc882"), "radius": Word("float", 4.0, high=256)},
    "sign": {"text": Word("text", "")},
}

VOCABULARY: dict[str, dict[str, Word]] = {
    "map": {
        "title": Word("text", ""),
        "lives": Word("int", 3, low=1),
        "darkness": Word("float", 0.0, high=1),
        "floor_height": Word("float", low=-16_384, high=16_384),
        "par": Word("float", 0.0),
        "decoys": Word("int", 0),
    },
    "layer": {"depth": _DEPTH},
    "tile": {
        "solid": Word("bool"),
        "cost": Word("int", 1, high=255),
        "footprint": Word("footprint", "1x1"),
        "opaque": Word("bool"),
        "bridge": Word("bool", False),
        "shadow": Word("bool", False),
        "depth": _DEPTH,
        "axis": Word("keyword", keywords=("x", "y")),
        "open": Word("bool"),  # tells apart the two pictures of one door or exit
    },
    **ROLES,
}


def fold(word: str) -> str:
    """The form in which words are compared."""
    return word.strip().casefold()


@lru_cache(maxsize=1024)
def closest(word: str, known: tuple[str, ...]) -> str | None:
    """The known word that `word` is probably a misspelling of."""
    # Two swapped letters are too large a share of a short word for difflib.
    swapped = [other for other in known if sorted(other) == sorted(word)]
    return next(iter(swapped or get_close_matches(word[:80], known, n=1, cutoff=0.72)), None)
