"""Draws each campaign level small, for the map: python tools/islands.py"""

from PIL import Image, ImageChops

from iso_runner.folders import resource
from iso_runner.level.load import load_level
from iso_runner.render.graphics import offscreen_context
from iso_runner.storage.campaign import read_places

WIDTH = 400  # twice the size on a 1280×720 map
NIGHT = (120, 135, 200, 255)


def main() -> None:
    ctx = offscreen_context()
    from iso_runner.render.poster import poster, whole_map
    from iso_runner.render.renderer import Renderer

    renderer = Renderer(ctx)
    resource("islands").mkdir(exist_ok=True)
    for place in read_places():
        level = load_level(place.level)
        box = whole_map(level)
        picture = Image.fromarray(poster(renderer, level, box, 2 * WIDTH / box.width)).reduce(2)
        dusk = ImageChops.multiply(picture, Image.new("RGBA", picture.size, NIGHT))
        picture = Image.blend(picture, dusk, level.darkness * 0.6)
        picture.crop(picture.getbbox()).quantize(256).save(resource(f"islands/{place.name}.png"), optimize=True)


if __name__ == "__main__":
    main()
