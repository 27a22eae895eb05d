"""What is kept when the game itself is at fault."""

import platform
import sys
import time
import traceback
from contextlib import suppress
from functools import cache
from pathlib import Path

from iso_runner.errors import InputError
from iso_runner.files import write_atomically
from iso_runner.folders import user_folder


def version() -> str:
    from importlib import metadata  # slow to load, and seldom needed

    with suppress(metadata.PackageNotFoundError):
        return metadata.version("iso-runner")
    return "(a checkout that is not installed)"


@cache
def crash_folder() -> Path:
    return user_folder() / "crashes" / time.strftime("%Y-%m-%d %H.%M.%S")


def report(error: Exception) -> str:
    """Writes the log, and returns what to tell the player."""
    setting = f"Iso Runner {version()}, Python {platform.python_version()}, {platform.platform()}\n{sys.argv}\n\n"
    log = setting + "".join(traceback.format_exception(error))
    try:
        write_atomically(crash_folder() / "log.txt", log.encode(errors="backslashreplace"))
    except InputError:
        return f"stopped by a fault of its own, and could not write this log:\n{log}"
    kept = " and ".join(sorted(path.name for path in crash_folder().iterdir()))
    return f"stopped by a fault of its own ({error!r}). Please send us {kept} from {crash_folder()}."
