import subprocess
import sys

PLAY = """
import gc, sys
from numba.core.dispatcher import Dispatcher
from iso_runner import World, load_level
from iso_runner.world.bot.player import Bot
from iso_runner.world.warm_up import warm_up

def kernels():
    return sum(len(each.signatures) for each in gc.get_objects() if isinstance(each, Dispatcher))

warm_up("rules")
warm_up("bot")
before, bot = kernels(), Bot(World(load_level("builtin:crypt")))
for _ in range(600):
    bot.world.step(*bot.commands())
print(kernels() - before, "numba.np.arraymath" in sys.modules)
"""


def test_after_the_warm_up_a_game_needs_no_other_kernel_and_has_never_loaded_the_compiler():
    assert subprocess.check_output([sys.executable, "-c", PLAY], text=True).split() == ["0", "False"]
