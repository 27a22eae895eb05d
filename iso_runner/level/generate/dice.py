"""Random numbers made of whole-number arithmetic alone, so that a seed means the same on every machine."""

import zlib
from collections.abc import Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

SEEDS = range(1 << 31)

Item = TypeVar("Item")

# The constants of the SplitMix64 generator.
_STRIDE, _FIRST, _SECOND = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB
_MASK = (1 << 64) - 1


class Dice:
    """Each `purpose` has its own stream, so rolling more for one never changes what another gets."""

    def __init__(self, seed: int, purpose: str) -> None:
        self._state = (seed << 32 | zlib.crc32(purpose.encode())) & _MASK

    def below(self, limit: int) -> int:
        self._state = number = self._state + _STRIDE & _MASK
        number = (number ^ number >> 30) * _FIRST & _MASK
        number = (number ^ number >> 27) * _SECOND & _MASK
        return (number >> 33) % limit

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + self.below(high - low + 1)

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def many(self, count: int, limit: int = 1 << 31) -> NDArray[np.int64]:
        """What that many calls of `below` would give."""
        numbers = np.arange(1, count + 1, dtype=np.uint64) * np.uint64(_STRIDE) + np.uint64(self._state)
        numbers = (numbers ^ numbers >> np.uint64(30)) * np.uint64(_FIRST)
        numbers = (numbers ^ numbers >> np.uint64(27)) * np.uint64(_SECOND)
        self._state = self._state + count * _STRIDE & _MASK
        return np.asarray((numbers >> np.uint64(33)) % np.uint64(limit), np.int64)

    def sample(self, items: NDArray[np.int64], count: int) -> NDArray[np.int64]:
        """Up to `count` different rows, in a random order."""
        lots = self.many(len(items)) << 32 | np.arange(len(items))  # no two lots are equal
        return np.asarray(items[np.sort(lots)[:count] & 0xFFFFFFFF])
