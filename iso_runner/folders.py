"""Where the game's own files and the player's files are."""

import os
from functools import cache
from pathlib import Path

import platformdirs


@cache
def install_folder() -> Path:
    """The folder that holds `resources` and `levels`: the package in a wheel, its parent in a checkout."""
    package = Path(__file__).resolve().parent
    return package if (package / "resources").is_dir() else package.parent


def resource(name: str) -> Path:
    return install_folder() / "resources" / name


def shipped_levels() -> Path:
    return install_folder() / "levels"


def user_folder() -> Path:
    """Holds settings and the player's levels. It may not exist yet."""
    return Path(os.environ.get("ISO_RUNNER_HOME") or platformdirs.user_data_dir("iso-runner", appauthor=False))


def user_levels() -> Path:
    return user_folder() / "levels"


def cache_folder() -> Path:
    """Holds only what can be made again."""
    return user_folder() / "cache"
