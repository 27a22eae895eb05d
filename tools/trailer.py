"""Records the README's animation from the game, with the bot playing: python tools/trailer.py"""

import os
import tempfile
from pathlib import Path

from PIL import Image

from iso_runner.level.load import load_level
from iso_runner.render.graphics import prefer_no_display
from iso_runner.screens.launch import open_window
from iso_runner.world.bot.player import Bot
from iso_runner.world.world import World

OUT = Path(__file__).resolve().parent.parent / "docs" / "images" / "trailer.webp"
SCENES = (
    ("village", 0.3, 2.0),
    ("orchard", 4.0, 1.8),
    ("crypt", 3.5, 1.8),
    ("causeway", 5.0, 2.2),
)  # from, for seconds
TICKS_A_PICTURE = 4
SIZE = (720, 405)


def film(name: str, start: float, seconds: float) -> list[Image.Image]:
    import arcade

    from iso_runner.screens.theatre import Theatre
    from iso_runner.screens.window import GameWindow

    window = arcade.get_window()
    assert isinstance(window, GameWindow)
    world = World(load_level(f"builtin:{name}"))
    theatre, bot, pictures = Theatre(window, world, heard=False), Bot(world), []

    def step() -> bool:
        world.step(*bot.commands())
        return True

    for tick in range(round((start + seconds) * 60)):
        theatre.advance(1 / 60, step)
        if tick >= start * 60 and tick % TICKS_A_PICTURE == 0:
            window.paint()
            theatre.draw(window.ui)
            theatre.hud.draw(window.ui)
            window.ui.flush()
            pictures.append(arcade.get_image().convert("RGB").resize(SIZE, Image.Resampling.LANCZOS))
    return pictures


def main() -> None:
    prefer_no_display()
    with tempfile.TemporaryDirectory() as home:
        os.environ["ISO_RUNNER_HOME"] = home
        open_window((1280, 720))
        first, *rest = (picture for scene in SCENES for picture in film(*scene))
    first.save(OUT, save_all=True, append_images=rest, duration=1000 * TICKS_A_PICTURE // 60, quality=42, method=4)


if __name__ == "__main__":
    main()
