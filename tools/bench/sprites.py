"""Python's share of a frame with 10,000 moving, animated, sorted actors on screen: ours, and plain Arcade sprites."""

import time
from pathlib import Path
from statistics import median

from iso_runner import World, load_level
from iso_runner.folders import resource
from iso_runner.sprites.actor import load_actor
from tools.bench.frames import Stand
from tools.bench.levels import town

ACTORS, SIDE, FRAMES = 10_000, 160, 40


def race_sprites(stand: Stand, folder: Path) -> tuple[float, float]:
    """Each side is timed until its data is on the graphics card. The drawing itself is the driver's, and left out."""
    import arcade

    from iso_runner.render.horde_view import horde_quads
    from iso_runner.render.marks import Marks
    from iso_runner.render.quads import Box, back_to_front

    window, world = stand.window, World(load_level(town(folder, SIDE, ACTORS)), seed=1)
    level, buffer = world.level, window.ctx.buffer(reserve=ACTORS * 64)
    marks, everything = Marks(window.renderer.atlas, level.projection), Box(*level.scenery.bounds)
    walker = load_actor(resource("actors/walker.json"))
    run = [
        arcade.Texture(walker.image.crop((at.x, at.y, at.x + at.width, at.y + at.height)))
        for at in walker.clip("run", "S")
    ]
    sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
    sprites.extend([arcade.Sprite(run[0], 1, x * 64, y * 32) for x, y in world.zombies.cells.tolist()])

    ours, theirs = [], []
    for frame in range(FRAMES):
        for _ in range(10):
            world.step()
        start = time.perf_counter()
        quads = back_to_front(
            horde_quads(world, level, window.wardrobe, marks, everything, 0.5, frame / 60, None).upright
        )
        buffer.write(quads.data)
        middle = time.perf_counter()
        for index, sprite in enumerate(sprites):
            sprite.position = (sprite.center_x + 1, sprite.center_y + index % 3 - 1)
            sprite.texture = run[(frame // 4 + index) % len(run)]
        sprites.sort(key=lambda sprite: -sprite.center_y)
        sprites.write_sprite_buffers_to_gpu()
        ours.append(middle - start)
        theirs.append(time.perf_counter() - middle)
        if len(quads) != len(sprites):
            raise AssertionError(f"{len(quads)} actors were drawn")
    return median(ours), median(theirs)
