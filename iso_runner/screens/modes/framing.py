"""Points the camera somewhere other than at the hero."""

from iso_runner.level.scenery import Vector
from iso_runner.render.quads import Box
from iso_runner.render.world_view import WorldView


def look_at(view: WorldView, point: Vector) -> None:
    x, y = view.hero.at(1)
    view.lead = (point[0] - x, point[1] - y)


def zoom_to_fit(view: WorldView) -> float:
    camera, canvas = view.camera, Box(*view.level.scenery.bounds).grown(20)
    return min(camera.size[0] / canvas.width, camera.size[1] / canvas.height) * camera.zoom / camera.scale


def frame_whole_level(view: WorldView) -> None:
    height, width = view.level.cost.shape
    look_at(view, (width / 2, height / 2))
    view.camera.wanted_zoom = min(zoom_to_fit(view), 1.2)
