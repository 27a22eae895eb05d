"""The player's own keys. The play screen knows only the stock ones, and the window translates."""

from collections.abc import Mapping

from arcade import key
from pyglet.window.key import symbol_string

Slot = tuple[str, int]  # an action, and which of its two keys

ACTIONS = {
    "Run up": (key.UP, key.W),
    "Run down": (key.DOWN, key.S),
    "Run left": (key.LEFT, key.A),
    "Run right": (key.RIGHT, key.D),
    "Sprint": (key.LSHIFT, key.RSHIFT),
    "Throw a decoy": (key.E, key.Q),
    "Pause": (key.SPACE, key.P),
}
FIXED = {
    key.TAB: "Plan",
    key.PLUS: "Zoom in",
    key.EQUAL: "Zoom in",
    key.MINUS: "Zoom out",
    key.B: "Blocked cells",
    key.F: "Flood the maze",
    key.R: "Retry",
    key.F2: "Editor",
    key.F3: "Timings",
}
RESERVED = (key.ESCAPE, key.F8, key.F11, key.F12)  # the window's own, which would leave no way back


def key_name(symbol: int) -> str:
    name = symbol_string(symbol).lstrip("_").replace("NUM_", "pad ").replace("_", " ").capitalize()
    return f"{'Left' if name[0] == 'L' else 'Right'} {name[1:]}" if name[1:] in ("shift", "ctrl", "alt") else name


class Keymap:
    def __init__(self, chosen: Mapping[str, tuple[int, int]]) -> None:
        self.keys = {action: chosen.get(action, stock) for action, stock in ACTIONS.items()}
        self._stock: dict[int, int | None] = {symbol: None for stock in ACTIONS.values() for symbol in stock}
        for action, stock in reversed(ACTIONS.items()):
            self._stock |= dict(zip(self.keys[action], stock, strict=True))

    def translate(self, symbol: int) -> int | None:
        """None for a stock key that the player has given up."""
        return self._stock.get(symbol, symbol)

    def rebound(self, slot: Slot, symbol: int) -> dict[str, tuple[int, int]]:
        (action, index), (first, second) = slot, self.keys[slot[0]]
        return self.keys | {action: (first, symbol) if index else (symbol, second)}

    def rival(self, slot: Slot) -> str | None:
        """Another action that has the same key."""
        symbol = self.keys[slot[0]][slot[1]]
        others = (action for action, symbols in self.keys.items() if symbol in symbols and action != slot[0])
        return next(others, FIXED.get(symbol))
