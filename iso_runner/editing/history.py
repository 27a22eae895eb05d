"""Undo and redo without limit."""

from collections.abc import Callable, Hashable

# Trades what is in the map for what the swap holds. Called again, it trades them back.
Swap = Callable[[], None]


class History:
    """Changes gather in an open step, which `commit` closes. One undo takes back one step."""

    def __init__(self) -> None:
        self._done: list[list[Swap]] = [[]]  # the first stands for the map as it was opened
        self._undone: list[list[Swap]] = []
        self._open: dict[Hashable, Swap] = {}

    @property
    def mark(self) -> object:
        """The same object whenever the map is at the same point of its history."""
        return object() if self._open else self._done[-1]

    @property
    def has_open_step(self) -> bool:
        return bool(self._open)

    @property
    def can_undo(self) -> bool:
        return len(self._done) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def note(self, swap: Swap, subject: Hashable = None) -> None:
        """Of the swaps that hold the whole of one `subject`, a step needs only the first."""
        self._open.setdefault(swap if subject is None else subject, swap)

    def commit(self) -> None:
        if self._open:
            self._done.append(list(self._open.values()))
            self._open, self._undone = {}, []

    def cancel(self) -> None:
        _run_back(list(self._open.values()))
        self._open = {}

    def undo(self) -> None:
        self.commit()
        if self.can_undo:
            self._undone.append(_run_back(self._done.pop()))

    def redo(self) -> None:
        self.commit()
        if self.can_redo:
            self._done.append(_run_back(self._undone.pop()))


def _run_back(step: list[Swap]) -> list[Swap]:
    step.reverse()  # which also leaves it in the right order for the next time
    for swap in step:
        swap()
    return step
