"""Every mode, by the name that recordings know it by."""

from iso_runner.world.modes.classic import Classic
from iso_runner.world.modes.maze import Maze
from iso_runner.world.modes.mode import Mode
from iso_runner.world.modes.road import Road
from iso_runner.world.modes.survival import Survival

MODES: dict[str, type[Mode]] = {mode.name: mode for mode in (Mode, Survival, Classic, Maze, Road)}
