"""A picture that is copied to and from the window pixel for pixel."""

from arcade import gl
from pyglet import gl as raw

from iso_runner.render.quads import Box
from iso_runner.render.textures import new_texture


class Slate:
    """Its rows run from the top and blue comes first, as in a window's own memory.

    Software OpenGL then copies it ten times as fast as it draws a texture.
    """

    def __init__(self, ctx: gl.Context, size: tuple[int, int]) -> None:
        self.size, self._screen = size, ctx.screen
        self.texture = new_texture(ctx, size)
        self.framebuffer = ctx.framebuffer(color_attachments=[self.texture])

    def show(self, part: Box, place: Box) -> None:
        """Copies a part of it to a place in the window. Both are in pixels from the top left."""
        self._copy(raw.GL_READ_FRAMEBUFFER, part, self._upright(place))

    def take(self, place: Box) -> None:
        """Copies from the window to the same place here."""
        self._copy(raw.GL_DRAW_FRAMEBUFFER, self._upright(place), place)

    def _upright(self, place: Box) -> Box:
        height = self._screen.viewport[3]
        return place._replace(top=height - place.top, bottom=height - place.bottom)

    def _copy(self, role: int, source: Box, target: Box) -> None:
        raw.glBindFramebuffer(role, self.framebuffer.glo)  # type: ignore[attr-defined]
        raw.glBlitFramebuffer(*map(int, (*source, *target, raw.GL_COLOR_BUFFER_BIT, raw.GL_NEAREST)))
        raw.glBindFramebuffer(role, self._screen.glo)  # type: ignore[attr-defined]
