"""The editor's icons: white line drawings on a grid of 24, which the canvas tints."""

from itertools import pairwise

from PIL import Image, ImageDraw

Points = tuple[float, ...]  # x, y, x, y and so on

# For each icon, its lines and then its filled shapes.
GLYPHS: dict[str, tuple[list[Points], list[Points]]] = {
    "quick": (
        [(3, 5, 21, 5, 21, 19, 3, 19, 3, 5), (3, 12, 21, 12), (12, 5, 12, 12), (8, 12, 8, 19), (16, 12, 16, 19)],
        [],
    ),
    "select": ([(13, 14, 16.5, 21)], [(6, 2, 19.5, 13.5, 11.5, 14, 6, 19.5)]),
    "brush": (
        [],
        [(20, 2, 22, 4, 13.5, 15, 9.5, 11.5), (8, 13, 12, 16.5, 10.5, 20, 6.5, 21.5, 2, 21, 4.5, 18, 5, 14.5)],
    ),
    "line": ([(5, 18, 19, 6)], [(2, 15, 8, 15, 8, 21, 2, 21), (16, 3, 22, 3, 22, 9, 16, 9)]),
    "rectangle": ([(12, 5.5, 22.5, 12, 12, 18.5, 1.5, 12, 12, 5.5)], []),
    "fill": (
        [(7, 2.5, 17.5, 12.5, 10, 20, 2.5, 12.5, 9.7, 5.3)],
        [(3, 12.5, 17, 12.5, 10, 19.5), (20.5, 14, 23, 19, 22, 21, 19, 21, 18, 19)],
    ),
    "eraser": ([(8, 20, 3, 15, 14, 4, 21, 11, 12, 20, 8, 20, 21, 20)], [(8.5, 9.5, 14, 4, 21, 11, 15.5, 16.5)]),
    "picker": (
        [(13, 7.5, 4.5, 16, 3, 21, 8, 19.5, 16.5, 11), (11, 5.5, 18.5, 13)],
        [(13, 7, 18, 2, 20.5, 1.8, 22.2, 3.5, 22, 6, 17, 11)],
    ),
    "undo": ([(6, 9, 15, 9, 18.5, 10.3, 20, 14, 18.5, 17.7, 15, 19, 9, 19)], [(2, 9, 9, 3, 9, 15)]),
    "redo": ([(18, 9, 9, 9, 5.5, 10.3, 4, 14, 5.5, 17.7, 9, 19, 15, 19)], [(22, 9, 15, 3, 15, 15)]),
    "menu": ([(4, 6, 20, 6), (4, 12, 20, 12), (4, 18, 20, 18)], []),
    "play": ([], [(6, 3, 21, 12, 6, 21)]),
    "tick": ([(4, 13, 9.5, 18.5, 20, 6)], []),
    "left": ([(15, 5, 8, 12, 15, 19)], []),
    "right": ([(9, 5, 16, 12, 9, 19)], []),
    "less": ([(6, 12, 18, 12)], []),
    "more": ([(6, 12, 18, 12), (12, 6, 12, 18)], []),
    "bang": ([], [(9.5, 2, 14.5, 2, 13.8, 15, 10.2, 15), (9.8, 18, 14.2, 18, 14.2, 22, 9.8, 22)]),
    "close": ([(6, 6, 18, 18), (18, 6, 6, 18)], []),
}
STROKE = 2.1
FINE = 4  # drawn this many times too large, for smooth edges


def glyph(name: str, side: int) -> Image.Image:
    mask, unit = Image.new("L", (side * FINE,) * 2), side * FINE / 24
    draw, (lines, shapes), radius = ImageDraw.Draw(mask), GLYPHS[name], STROKE * unit / 2
    for points in lines:
        corners = [(x * unit, y * unit) for x, y in zip(points[::2], points[1::2], strict=True)]
        for ends in pairwise(corners):
            draw.line(ends, 255, round(2 * radius))
        for corner in corners:
            draw.circle(corner, radius - 0.5, 255)
    for points in shapes:
        draw.polygon([value * unit for value in points], 255)
    image = Image.new("RGBA", (side, side), "white")
    image.putalpha(mask.reduce(FINE))
    return image


def soft_line() -> Image.Image:
    """Stretched along a quad, it is a line with smooth edges."""
    image = Image.new("RGBA", (1, 4), "white")
    image.putalpha(Image.frombytes("L", (1, 4), bytes([0, 255, 255, 0])))
    return image
