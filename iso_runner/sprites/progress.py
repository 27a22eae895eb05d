"""A count on standard error, shown only once a step has been slow."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

Item = TypeVar("Item")

QUIET_SECONDS = 1.0


@dataclass(frozen=True)
class Progress:
    label: str
    clock: Callable[[], float] = time.monotonic

    def over(self, items: Iterable[Item], total: int) -> Iterator[Item]:
        # A terminal gets one line that changes; a log gets a line now and then.
        ending, interval = ("\r", 0.1) if sys.stderr.isatty() else ("\n", 2.0)
        due, shown = self.clock() + QUIET_SECONDS, False
        for done, item in enumerate(items):
            if self.clock() >= due:
                print(f"{self.label} {done:,}/{total:,}", end=ending, file=sys.stderr, flush=True)
                due, shown = self.clock() + interval, True
            yield item
        if shown:
            print(f"{self.label} {total:,}/{total:,}", file=sys.stderr)
