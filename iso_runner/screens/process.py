"""Sets the interpreter and the allocator up for a game: even frames, and memory that is given back."""

import ctypes
import gc
import sys

from PIL import Image

_GLIBC = ctypes.CDLL(None) if sys.platform == "linux" else None
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8


def tune() -> None:
    """Before any thread is started."""
    # While a thread reads a level, a frame would wait 5 ms for it after every call into C.
    sys.setswitchinterval(0.00025)
    # In small blocks, a decoded sheet fits in the gaps of the heap.
    Image.core.set_block_size(1 << 20)  # type: ignore[attr-defined]
    if _GLIBC:  # it would keep what a decoded image took, for each thread that has read one
        for option, value in ((_M_MMAP_THRESHOLD, 2 << 20), (_M_TRIM_THRESHOLD, 4 << 20), (_M_ARENA_MAX, 1)):
            _GLIBC.mallopt(option, value)


def settle() -> None:
    """Once the libraries are loaded. They leave so many objects that one look through them would drop frames."""
    gc.freeze()
    gc.set_threshold(5_000, 1, 200)  # the young in small lots, and all else only now and then


def sweep() -> None:
    """Between screens. The last one's arrays are large but few, so the collector would be slow to come by itself."""
    gc.collect()
    if _GLIBC:
        _GLIBC.malloc_trim(0)
