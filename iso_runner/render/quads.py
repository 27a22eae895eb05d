"""Everything on screen is a row of an array of quads, and an array is one draw."""

from typing import NamedTuple

import numpy as np
from arcade import gl
from numpy.typing import ArrayLike, NDArray

from iso_runner.render.atlas import Region

Quads = NDArray[np.float32]

# The columns of a quad. Lengths are in map pixels, with y down.
CORNER, ACROSS, DOWN = slice(0, 2), slice(2, 4), slice(4, 6)
REGION, TINT = slice(6, 10), slice(10, 14)
ALPHA = 13
SHARP = 14  # 1 shows texels as squares
DEPTH = 15  # where it stands on the screen's y axis; greater is nearer
COLUMNS = 16

NO_QUADS: Quads = np.zeros((0, COLUMNS), np.float32)


class Layers(NamedTuple):
    floor: Quads = NO_QUADS  # in the order given
    upright: Quads = NO_QUADS  # sorted with everything else that stands
    above: Quads = NO_QUADS  # over all scenery, and unlit


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.left + across, self.top + down, self.right + across, self.bottom + down)

    def joined(self, other: "Box") -> "Box":
        return Box(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def within(self, other: "Box") -> "Box":
        left, top = map(max, self[:2], other[:2])
        return Box(left, top, max(min(self.right, other.right), left), max(min(self.bottom, other.bottom), top))

    def meets(self, other: "Box") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom


def stamps(
    region: Region, x: ArrayLike, y: ArrayLike, width: ArrayLike, height: ArrayLike, tint: ArrayLike = 1
) -> Quads:
    """Upright copies of one picture, centred on points."""
    quads = np.zeros((np.size(x), COLUMNS), np.float32)
    quads[:, 2], quads[:, 5], quads[:, REGION], quads[:, TINT] = width, height, region, tint
    quads[:, 0], quads[:, 1], quads[:, DEPTH] = x, y, y
    quads[:, CORNER] -= quads[:, 2:6:3] / 2
    return quads


def extents(quads: Quads) -> tuple[Quads, Quads]:
    """The least and the greatest (x, y) of each."""
    corner, across, down = quads[:, CORNER], quads[:, ACROSS], quads[:, DOWN]
    return corner + np.minimum(across, 0) + np.minimum(down, 0), corner + np.maximum(across, 0) + np.maximum(down, 0)


def touching(quads: Quads, box: Box) -> NDArray[np.bool_]:
    low, high = extents(quads)
    return (low[:, 0] < box.right) & (high[:, 0] > box.left) & (low[:, 1] < box.bottom) & (high[:, 1] > box.top)


def back_to_front(quads: Quads) -> Quads:
    """Equals keep their order. Sorting depth and place as one integer is five times faster than a stable argsort."""
    keys = (quads[:, DEPTH] * 16).astype(np.int64) << 32 | np.arange(len(quads))
    keys.sort()
    return quads.take(keys & 0xFFFFFFFF, axis=0)


def parted_by_tint(quads: Quads, least: float) -> list[Quads]:
    """In order, with each stretch that has no tint and covers more than `least` square pixels as a part of its own."""
    is_tinted = np.ones(len(quads) + 2, bool)
    is_tinted[1:-1] = _is_tinted(quads)
    starts, stops = np.flatnonzero(is_tinted[1:] != is_tinted[:-1]).reshape(-1, 2).T
    covered = np.zeros(len(quads) + 1)
    np.cumsum(np.abs(quads[:, 2] * quads[:, 5]), out=covered[1:])
    large = covered[stops] - covered[starts] > least
    return np.split(quads, np.column_stack([starts, stops])[large].ravel())


def _is_tinted(quads: Quads) -> NDArray[np.bool_]:
    return (quads[:, TINT] != 1).view(np.uint32)[:, 0] != 0  # type: ignore[no-any-return]  # four flags at a look


_VERTEX = """
#version 330
uniform vec4 view;  // the map pixel in the middle, and the share of the screen that one map pixel takes
uniform vec2 texel;
// The variants share one vertex array, so each input has a fixed place.
layout(location = 0) in vec2 along;
layout(location = 1) in vec2 corner;
layout(location = 2) in vec2 across;
layout(location = 3) in vec2 down;
layout(location = 4) in vec4 region;
layout(location = 5) in vec4 tint;
layout(location = 6) in float sharp;
out vec4 colour;  // first, or the fast path of Mesa 22 reads the wrong input
out vec2 vu;  // turned round, or the fast path of Mesa 26 does not recognise the look-up
flat out float squares;
void main() {
    vec2 place = (corner - view.xy + along.x * across + along.y * down) * view.zw, share = along;
    // Left to Mesa, an upright quad over the edge would be cut into triangles, which its fast path does not take.
    if (across.y == 0.0 && down.x == 0.0 && across.x * down.y != 0.0) {
        vec2 inside = clamp(place, -1.0, 1.0);
        share += (inside - place) / (vec2(across.x, down.y) * view.zw);
        place = inside;
    }
    gl_Position = vec4(place, 0.0, 1.0);
    vu = ((region.xy + share * region.zw) * texel).yx;
    colour = vec4(tint.rgb * tint.a, tint.a);
    squares = sharp;
}
"""

_FRAGMENT = """
#version 330
#define SHARP 0
#define TINTED 0
uniform sampler2D pictures;
uniform vec2 texel;
in vec4 colour;
in vec2 vu;
flat in float squares;
out vec4 pixel;
void main() {
    vec2 uv = vu.yx;
#if SHARP
    pixel = texture(pictures, mix(uv, (floor(uv / texel) + 0.5) * texel, squares)) * colour;
#elif TINTED
    pixel = texture(pictures, uv) * colour;
#else
    pixel = texture(pictures, uv);
#endif
}
"""

OVER = (gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
TWICE_THE_PRODUCT = (gl.DST_COLOR, gl.SRC_COLOR)


class QuadBatch:
    def __init__(self, ctx: gl.Context) -> None:
        self.ctx = ctx
        self.is_software = any(name in ctx.info.RENDERER.lower() for name in ("llvmpipe", "softpipe", "software"))
        self._buffer = ctx.buffer(reserve=COLUMNS * 4, usage="stream")
        along = ctx.buffer(data=np.array([0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1], np.float32).tobytes())
        names = ["corner", "across", "down", "region", "tint", "sharp"]
        self._geometry = ctx.geometry(
            [
                gl.BufferDescription(along, "2f", ["along"]),
                gl.BufferDescription(self._buffer, "2f 2f 2f 4f 4f 1f 1x4", names, instanced=True),
            ],
            mode=ctx.TRIANGLES,
        )
        self._programs: dict[tuple[bool, bool], gl.Program] = {}
        self._settings: dict[gl.Program, object] = {}  # what its uniforms were last set for

    def draw(
        self,
        quads: Quads,
        texture: gl.Texture2D,
        view: Box,
        *,
        blend: tuple[int, int] | None = OVER,
        smooth: bool = True,
    ) -> None:
        """Draws in order into the active framebuffer, which shows `view`."""
        if not len(quads):
            return
        ctx, program = self.ctx, self._program(bool(quads[:, SHARP].any()), bool(_is_tinted(quads).any()))
        if self._settings.get(program) != (settings := (view, texture.size)):
            self._settings[program] = settings
            program["view"] = (*view.middle, 2 / view.width, -2 / view.height)
            program["texel"] = (1 / texture.width, 1 / texture.height)
        if texture.filter != (wanted := (ctx.LINEAR if smooth else ctx.NEAREST,) * 2):
            texture.filter = wanted
        texture.use(0)
        self._buffer.orphan(quads.nbytes)
        self._buffer.write(quads.tobytes())
        (ctx.enable if blend else ctx.disable)(ctx.BLEND)
        ctx.blend_func = blend or OVER
        self._geometry.render(program, vertices=6, instances=len(quads))

    def _program(self, sharp: bool, tinted: bool) -> gl.Program:
        """Software OpenGL pays for every line of a shader on every pixel, so each case has its own."""
        if (sharp, tinted) not in self._programs:
            defines = {"SHARP": str(int(sharp)), "TINTED": str(int(tinted))}
            program = self.ctx.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT, defines=defines)
            self._programs[sharp, tinted] = program
        return self._programs[sharp, tinted]
