"""Iso Runner's rules as a library. Nothing here opens a window."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from iso_runner.errors import InputError
    from iso_runner.level.load import load_level
    from iso_runner.paths.finder import Pathfinder
    from iso_runner.world.commands import MoveTo, Retry, SetDifficulty, Sprint, Steer, Throw, Turn
    from iso_runner.world.world import World

__all__ = [
    "InputError",
    "MoveTo",
    "Pathfinder",
    "Retry",
    "SetDifficulty",
    "Sprint",
    "Steer",
    "Throw",
    "Turn",
    "World",
    "load_level",
]

# Imported on first use, so that the slicer and --help never wait for numba.
_HOMES = {
    "InputError": "errors",
    "load_level": "level.load",
    "Pathfinder": "paths.finder",
    "World": "world.world",
} | dict.fromkeys(["MoveTo", "Retry", "SetDifficulty", "Sprint", "Steer", "Throw", "Turn"], "world.commands")


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
