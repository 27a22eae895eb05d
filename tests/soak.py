"""What the long tests share. ISO_RUNNER_SOAK multiplies their length."""

import gc
import os
import sys

SOAK = int(os.environ.get("ISO_RUNNER_SOAK", "1"))


def objects_alive():
    """Python's own blocks of memory. Every array and picture has one, so a leak of those shows too."""
    gc.collect()
    return sys.getallocatedblocks()
