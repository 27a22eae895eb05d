"""Long rows of numbers, one for each tick, as short text."""

import base64
import zlib
from array import array

import numpy as np
from numpy.typing import NDArray

MOST_TICKS = 24 * 60 * 60 * 60  # a day of play


def pack(numbers: "array[int]", columns: int) -> str:
    """Stores the change from each row to the next, which repeats and so compresses."""
    rows = np.array(numbers, np.int32).reshape(-1, columns)
    changes = np.diff(rows, axis=0, prepend=0).astype("<i4")
    return base64.b64encode(zlib.compress(changes.T.tobytes())).decode()


def unpack(text: str, rows: int, columns: int) -> NDArray[np.int32]:
    size = rows * columns * 4
    try:
        raw = zlib.decompressobj().decompress(base64.b64decode(text), size + 1)
    except zlib.error as error:
        raise ValueError(f"its track cannot be unpacked ({error})") from error
    if len(raw) != size:
        raise ValueError(f"its track does not have {rows} ticks")
    return np.frombuffer(raw, "<i4").reshape(columns, rows).cumsum(axis=1, dtype=np.int32).T
