"""New levels: blank, or ready to play from a random arena or a maze."""

from dataclasses import dataclass

import numpy as np

from iso_runner.errors import InputError
from iso_runner.level.generate.arena import scatter_arena
from iso_runner.level.generate.dice import Dice
from iso_runner.level.generate.draft import Placed, draft
from iso_runner.level.generate.maze import SIDES as MAZE_SIDES
from iso_runner.level.generate.maze import carve_maze
from iso_runner.level.joining import Flags
from iso_runner.level.stock import FIRST_SETTING
from iso_runner.tiled.document import Document
from iso_runner.tiled.limits import MAX_EXTENT

LAYOUTS = ("blank", "random", "maze")
LEAST_SIDE = 5
MAZE_LOOPS = 0.15  # so that there is a way round a zombie
CELLS_FOR_A_COIN, MOST_COINS = 25, 200
CELLS_FOR_A_ZOMBIE, MOST_ZOMBIES = 120, 100


@dataclass
class Recipe:
    title: str = "My level"
    width: int = 16
    height: int = 16
    setting: str = FIRST_SETTING
    layout: str = LAYOUTS[0]
    seed: int = 0


def cook(recipe: Recipe) -> Document:
    most = MAZE_SIDES[-1] if recipe.layout == "maze" else MAX_EXTENT
    if not LEAST_SIDE <= min(recipe.width, recipe.height) <= max(recipe.width, recipe.height) <= most:
        raise InputError(f"Give each side from {LEAST_SIDE} to {most:,} cells.")
    match recipe.layout:
        case "maze":
            walls = carve_maze(recipe.width, recipe.height, recipe.seed, MAZE_LOOPS).walls
        case "random":
            walls = scatter_arena(recipe.width, recipe.height, recipe.seed)
        case _:
            walls = np.zeros((recipe.height, recipe.width), np.bool_)
    cast = [] if recipe.layout == "blank" else _cast(walls, Dice(recipe.seed, "cast"))
    return draft(walls, setting=recipe.setting, seed=recipe.seed, properties={"title": recipe.title}, objects=cast)


def _cast(walls: Flags, dice: Dice) -> list[Placed]:
    """The hero is in the left corner and the exit in the right one, and the zombies start in the far half."""
    free = np.argwhere(~walls)[:, ::-1]
    free = free[np.argsort(free[:, 0] - free[:, 1], kind="stable")]
    between = np.arange(1, len(free) - 1)
    zombies = dice.sample(between[len(between) // 2 :], min(walls.size // CELLS_FOR_A_ZOMBIE, MOST_ZOMBIES))
    coins = dice.sample(np.setdiff1d(between, zombies), min(len(free) // CELLS_FOR_A_COIN + 1, MOST_COINS))
    roles = {"hero": free[:1], "exit": free[-1:], "zombie": free[zombies], "coin": free[coins]}
    return [Placed(role, (x, y)) for role, cells in roles.items() for x, y in cells.tolist()]
