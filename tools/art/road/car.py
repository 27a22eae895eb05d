"""The hero in an open car. It is an actor like any other, with three headings: straight on, and a turn to each side."""

from typing import Any

from PIL import Image

from iso_runner.sprites.pack import write_actor
from tools.art import stage
from tools.art.figures import hero
from tools.art.figures.finish import grounded, outlined
from tools.art.figures.paints import luminous, paint, shiny
from tools.art.figures.palette import save_with_palette
from tools.art.shapes import box, cylinder, group

CHROME, GLASS = "#dce4ec", "#38587c"
FRAME, FEET = (240, 220), (120, 150)
HEADINGS = {"N": 108, "NE": 90, "E": 72}  # degrees from +X; a car that changes lane turns far less than an eighth


def chassis(body: Any, parent: Any, length: float) -> None:
    """Wheels, hull, bumpers and lamps, facing +X."""
    half = length / 2
    box((0, 0, 0.33), (length, 0.76, 0.32), body, bevel=0.12, parent=parent)
    for end, lamp in ((1, "#fff4c0"), (-1, "#ff5030")):
        box((end * half, 0, 0.22), (0.09, 0.74, 0.08), shiny(CHROME), bevel=0.035, parent=parent)
        for side in (1, -1):
            box((end * (half - 0.03), side * 0.24, 0.36), (0.08, 0.15, 0.09), luminous(lamp), parent=parent)
            at = (end * (half - 0.33), side * 0.36, 0.19)
            cylinder(at, 0.19, 0.17, paint("#2c2a32"), bevel=0.05, turn=(90, 0, 0), parent=parent)
            cylinder(at, 0.1, 0.19, shiny(CHROME), bevel=0.02, turn=(90, 0, 0), parent=parent)


def bake_car() -> None:
    clips: dict[tuple[str, str], list[tuple[Image.Image, int]]] = {}
    for direction, heading in HEADINGS.items():
        lean = (heading - 90) / 4
        clips["idle", direction] = clips["run", direction] = [(_shoot(heading, lean), 100)]
    spin = [(_shoot(90 + turn, 5), 80) for turn in (40, 100, 160, 205, 232, 245)]
    clips |= {("die", direction): spin for direction in HEADINGS}
    path = stage.RESOURCES / "actors" / "car.json"
    write_actor(path, clips, feet=FEET, stride=200, pixel_art=False)
    with Image.open(path.with_suffix(".png")) as file:
        sheet = file.copy()
    save_with_palette(sheet, path.with_suffix(".png"))


def _shoot(heading: float, lean: float) -> Image.Image:
    stage.reset()
    red, white = shiny("#f0302c"), paint("#fffaf0")
    car = group(turn=(lean, 0, heading))
    chassis(red, car, length=1.45)
    box((0, 0, 0.34), (1.4, 0.16, 0.31), white, bevel=0.07, parent=car)
    box((-0.1, 0, 0.47), (0.56, 0.56, 0.07), paint("#3c2820"), bevel=0.03, parent=car)
    box((0.26, 0, 0.58), (0.035, 0.6, 0.24), shiny("#a8e0f8"), turn=(0, -24, 0), parent=car)
    box((-0.66, 0, 0.62), (0.17, 0.8, 0.04), white, turn=(0, 10, 0), parent=car)
    for side in (1, -1):
        box((-0.62, side * 0.24, 0.54), (0.07, 0.04, 0.14), red, parent=car)

    driver = hero.model()
    driver.strike(hero.HERO.clips["run"][0][0])  # for the scarf, which streams behind a runner
    seat = group((-0.13, 0, 0.17), parent=car)
    seat.scale = (0.72,) * 3
    driver.root.parent = seat
    picture = outlined(stage.render(*FRAME, FEET, samples=12))
    return grounded(picture, FEET, 1.15, 0.72, heading)
