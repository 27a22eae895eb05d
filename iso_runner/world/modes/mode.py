"""What a mode is. These two classes play the ordinary game of levels; a mode overrides what it does differently."""

from typing import TYPE_CHECKING, ClassVar

from pydantic import BaseModel

from iso_runner.level.model import Level
from iso_runner.tiled.document import Document
from iso_runner.world.commands import Command

if TYPE_CHECKING:
    from iso_runner.world.world import World


class Rules:
    """One attempt at a mode. Retry makes new ones. Like the world, they hold only whole numbers."""

    def __init__(self, world: "World") -> None:
        self.world = world

    @property
    def score(self) -> int:
        return self.world.progress.score

    def obey(self, command: Command) -> None:
        """Any command but Retry and SetDifficulty, while the game is undecided."""
        self.world.command_hero(command)

    def step(self) -> None:
        """One tick. It goes on after the game is decided, so that the scene does not freeze."""
        world = self.world
        if world.outcome is None:
            world.move_hero()
            world.pick_up()
            world.leave_if_on_way_out()
        if world.outcome != "won":
            world.move_horde()

    def facts(self) -> object:
        """The state that these rules add, for the world's checksum."""
        return ()


class Mode(BaseModel, frozen=True, extra="forbid", defer_build=True):
    """Its fields are the player's choices that affect play. A recording holds them."""

    name: ClassVar[str] = "levels"
    must_win: ClassVar[bool] = True  # for a score to count

    @property
    def heeds_difficulty(self) -> bool:
        """Not where there are no zombies, or where the mode leads them itself."""
        return True

    def rules(self, world: "World") -> Rules:
        return Rules(world)

    def own_level(self, seed: int) -> Level | None:
        """None where the player names the level."""
        return None

    def document(self, seed: int) -> Document | None:
        """Its own level as a map that can be saved, where it is generated as one."""
        return None

    def adapt(self, level: Level) -> Level:
        """Whichever level it is played on, as the mode needs it."""
        return level

    def level_for(self, seed: int, named: Level | None) -> Level:
        level = self.own_level(seed) or named
        if level is None:
            raise ValueError(f"{self!r} has no level of its own, so it needs one")
        return self.adapt(level)

    def board(self, title: str) -> str:
        """Names the table of best scores that a game on a level with this title competes in."""
        return title
