"""One try at one level, as when it is started from the level map."""

from typing import Protocol

from iso_runner.world.commands import Command
from iso_runner.world.results import Result
from iso_runner.world.tuning import TICKS_A_SECOND
from iso_runner.world.world import World

_PATIENCE = 180 * TICKS_A_SECOND


class Player(Protocol):
    world: World

    def commands(self) -> list[Command]: ...


def try_level(player: Player) -> Result | None:
    """None if the player is caught, leaves without finishing, or is still there after three minutes."""
    world, level = player.world, player.world.level
    while world.level is level and not world.outcome and world.tick < _PATIENCE:
        world.step(*player.commands())
    return world.results.get(level.path)
