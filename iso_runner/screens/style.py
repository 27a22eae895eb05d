"""The colours and type of every screen."""

from iso_runner.world.tuning import TICKS_A_SECOND

Colour = tuple[float, float, float, float]

FONT = "Liberation Sans"  # Arcade carries it, and it covers Latin, Greek and Cyrillic

INK: Colour = (0.16, 0.11, 0.09, 1.0)
CREAM: Colour = (1.0, 0.96, 0.87, 1.0)
FAINT: Colour = (0.74, 0.78, 0.84, 1.0)
GOLD: Colour = (1.0, 0.79, 0.26, 1.0)
GOLD_EDGE: Colour = (0.72, 0.45, 0.1, 1.0)
RED: Colour = (0.93, 0.27, 0.22, 1.0)
GREEN: Colour = (0.5, 0.85, 0.36, 1.0)
SLATE: Colour = (0.22, 0.28, 0.38, 1.0)
SLATE_EDGE: Colour = (0.13, 0.17, 0.25, 1.0)
NIGHT: Colour = (0.07, 0.09, 0.14, 1.0)
WHITE: Colour = (1.0, 1.0, 1.0, 1.0)


def faded(colour: Colour, alpha: float) -> Colour:
    return colour[0], colour[1], colour[2], colour[3] * min(max(alpha, 0.0), 1.0)


def clock(ticks: int, tenths: bool = False) -> str:
    minutes, rest = divmod(ticks * 10 // TICKS_A_SECOND, 600)
    return f"{minutes}:{rest // 10:02}" + f".{rest % 10}" * tenths
