"""Actions and directions, and the words that artists use for them."""

import re

DIRECTIONS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")  # As seen on screen: N is up.
ACTIONS = ("idle", "run", "attack", "hurt", "die", "sprint", "sleep")

# Best first: a sheet that has both `run` and `walk` runs with `run`.
ACTION_WORDS = {
    "idle": ("idle", "stance", "stand", "standing"),
    "run": ("run", "running", "walk", "walking", "move"),
    "attack": ("attack", "attacking", "bite", "slash", "swing", "slam", "punch"),
    "hurt": ("hurt", "hit", "damage"),
    "die": ("die", "death", "dying", "dead"),
    "sprint": ("sprint", "dash"),
    "sleep": ("sleep", "sleeping"),
}
DIRECTION_WORDS = {
    word: direction
    for direction, words in {
        "N": "n north up back",
        "NE": "ne northeast upright",
        "E": "e east right side",
        "SE": "se southeast downright",
        "S": "s south down front",
        "SW": "sw southwest downleft",
        "W": "w west left",
        "NW": "nw northwest upleft",
    }.items()
    for word in words.split()
}
UNNAMED_DIRECTION = "E"  # Side views are drawn facing right.


def action_of(word: str) -> str | None:
    return next((action for action, words in ACTION_WORDS.items() if word in words), None)


def split_name(name: str) -> tuple[str | None, str | None]:
    """The action word and the direction in a name such as `run_NE`, `Walk left` or `zombieDie03`."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())
    action = next((word for word in reversed(words) if action_of(word)), None)
    compass = [word for word in words if word in DIRECTION_WORDS]
    direction = DIRECTION_WORDS.get("".join(compass[-2:])) or DIRECTION_WORDS.get("".join(compass[-1:]))
    return action, direction


def choose_clips(names: list[str]) -> dict[tuple[str, str], str]:
    """Which of these names plays each action in each direction. Names with no known action are left out."""
    ranked = []
    for name in names:
        word, direction = split_name(name)
        if word and (action := action_of(word)):
            rank = (ACTION_WORDS[action].index(word), len(name))
            ranked.append((rank, (action, direction or UNNAMED_DIRECTION), name))
    chosen: dict[tuple[str, str], str] = {}
    for _, clip, name in sorted(ranked, key=lambda entry: entry[0]):
        chosen.setdefault(clip, name)
    return chosen


def natural_order(name: str) -> list[tuple[int, int | str]]:
    """Sorts frame2 before frame10."""
    return [(0, int(part)) if part.isdecimal() else (1, part) for part in re.findall(r"\d{1,18}|\D+", name.casefold())]
