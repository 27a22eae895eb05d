"""A line of the benchmark's table."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

HEAD = "| Work | Iso Runner | Beside | Target | Met |\n|---|---|---|---|---|"


def timed(call: Callable[..., Any], *arguments: Any, **options: Any) -> tuple[float, Any]:
    start = time.perf_counter()
    answer = call(*arguments, **options)
    return time.perf_counter() - start, answer


def duration(seconds: float) -> str:
    for unit, size in (("s", 1), ("ms", 1e-3)):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e6:.3g} µs"


@dataclass(frozen=True)
class Row:
    work: str
    ours: str
    beside: str = ""
    target: str = ""
    met: bool | None = None

    @classmethod
    def race(cls, work: str, ours: float, peer: str, theirs: float, wanted: float, note: str = "") -> Self:
        beside = f"{peer}: {duration(theirs)}, **{theirs / ours:.1f}×**"
        return cls(work, duration(ours) + note, beside, f"{wanted:g}×", theirs / ours >= wanted)

    def __str__(self) -> str:
        verdict = {True: "yes", False: "**no**", None: ""}[self.met]
        return f"| {self.work} | {self.ours} | {self.beside} | {self.target} | {verdict} |"
