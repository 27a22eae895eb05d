"""What a player waits for inside the window, at the usual size and at ten times that."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from iso_runner import load_level
from iso_runner.editing import catalogue
from iso_runner.editing.hand import Hand, Tool
from iso_runner.editing.session import Session
from iso_runner.editing.starting import Recipe
from iso_runner.storage.saves import Save, write_save
from iso_runner.storage.store import Store
from iso_runner.world.checkpoint import Checkpoint, Progress, Visit
from tools.bench.frames import Stand
from tools.bench.table import Row, duration, timed


def edit(stand: Stand, folder: Path, side: int) -> tuple[float, float]:
    """A fill of the whole map until it is on the screen, and a save."""
    from iso_runner.screens.editor.screen import EditorScreen

    session = Session.new(stand.window.store, Recipe(width=side, height=side), folder / f"fill-{side}" / "level.tmx")
    (editor := EditorScreen(stand.window, session)).resume()
    editor.review.finish()
    stand.frames(0.3)
    grounds = {entry.name: entry.paint for entry in catalogue.shelves(session.bench, "village")["Ground"]}

    def fill(hand: Hand, name: str) -> None:
        hand.dip(grounds[name])
        hand.take(Tool.FILL)
        hand.press((side // 2, side // 2))
        hand.release()
        stand.window.frame(0)
        stand.window.ctx.finish()

    times = [(timed(fill, editor.hand, name)[0], timed(session.save)[0]) for name in ("dirt", "cobbles", "mud")]
    if not (load_level(session.target).cost > 1).all():
        raise AssertionError("the mud did not fill the map")
    fills, saves = zip(*times, strict=True)
    return median(fills), median(saves)


def save_game(levels: int) -> float:
    visits = {str(level): Visit(taken=[("coin", (coin, level)) for coin in range(20)]) for level in range(levels)}
    checkpoint = Checkpoint("builtin:village", (0, 0), 3, Progress(visits=visits))
    save = Save(game=f"{levels} levels", title="", written=0, seed=1, checkpoint=checkpoint)
    return median(timed(write_save, Store(), save)[0] for _ in range(5))


def rows(stand: Stand, folder: Path) -> Iterator[Row]:
    fills, saves = zip(*(edit(stand, folder, side) for side in (48, 152, 512)), strict=True)
    for name, times in (("fill of the whole map", fills), ("save", saves)):
        yield Row(f"The editor's {name}, 48×48, 152×152 and 512×512", ", ".join(map(duration, times)))
    yield Row("Saving a game of 12 and of 120 levels", " and ".join(duration(save_game(count)) for count in (12, 120)))
