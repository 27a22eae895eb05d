"""Survival: last as long as you can against waves that grow."""

from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar

from iso_runner.level.generate.arena import RANDOM, arena_document, shipped_arena
from iso_runner.level.load import load_level
from iso_runner.level.model import Level
from iso_runner.tiled.document import Document
from iso_runner.world.modes.mode import Mode, Rules
from iso_runner.world.modes.prizes import Prizes
from iso_runner.world.modes.tuning import MODE_TUNING
from iso_runner.world.modes.waves import Waves
from iso_runner.world.tuning import TICKS_A_SECOND

if TYPE_CHECKING:
    from iso_runner.world.world import World

_TUNING = MODE_TUNING.survival


class SurvivalRules(Rules):
    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self.waves, self.prizes = Waves(world), Prizes(world)

    def step(self) -> None:
        world = self.world
        if world.outcome is None:
            world.move_hero()
            world.pick_up()
            self.prizes.step()
            self.waves.step()
            world.progress.score += _TUNING.second * (world.progress.ticks % TICKS_A_SECOND == 0)
        world.move_horde()

    def facts(self) -> object:
        return self.waves.number, [(prize.pickup.cell, prize.until) for prize in self.prizes.lying]


class Survival(Mode, frozen=True):
    name: ClassVar[str] = "survival"
    must_win: ClassVar[bool] = False

    arena: str | None = None  # a shipped one, or RANDOM; None for a level that the player names

    def rules(self, world: "World") -> Rules:
        return SurvivalRules(world)

    def own_level(self, seed: int) -> Level | None:
        return load_level(self.document(seed) or shipped_arena(self.arena)) if self.arena else None

    def document(self, seed: int) -> Document | None:
        return arena_document(seed) if self.arena == RANDOM else None

    def adapt(self, level: Level) -> Level:
        """There is no way out, and the level's own zombies only lend the waves their costumes."""
        spawns = tuple(replace(spawn, count=0, patrol=()) for spawn in level.spawns)
        return replace(level, lives=_TUNING.lives, decoys=_TUNING.decoys, spawns=spawns, portals=(), exits=(), signs=())

    def board(self, title: str) -> str:
        return f"Survival: {title}"
