"""A tile layer's data, from any of its encodings to an array."""

import base64
import io
import zlib
from dataclasses import dataclass

import numpy as np
import zstandard
from numpy.typing import NDArray

from iso_runner.tiled.document import SAVE_AGAIN, FormatError, Node
from iso_runner.tiled.limits import MAX_DIFFERENT_TILES, MAX_EXTENT
from iso_runner.tiled.tilesets import ID_BITS, Box

CHUNK_SLACK = 512  # whole chunks may reach this far past the tiles in them
DIRECT_TABLE = 1 << 22  # below this, a table indexed by id beats sorting


@dataclass(frozen=True, eq=False)
class Cells:
    """A layer uses few different tiles, so it is kept as a list of those and a small index for each cell."""

    gids: list[int]  # with their flips; gids[0] is 0, no tile
    index: NDArray[np.unsignedinteger]  # [y, x] into gids
    corner: tuple[int, int]  # Tiled's coordinates of index[0, 0]

    @property
    def box(self) -> Box:
        (x, y), (height, width) = self.corner, self.index.shape
        return x, y, x + width, y + height


def check_extent(node: Node, width: int, height: int, slack: int = 0) -> None:
    if min(width, height) < 0:
        raise node.error(f"its size, {width} x {height} cells, is negative. {SAVE_AGAIN}")
    if max(width, height) > MAX_EXTENT + slack:
        raise node.error(
            f"{width:,} x {height:,} cells is past the limit of {MAX_EXTENT:,} x {MAX_EXTENT:,}. "
            "Split it into levels joined by portals."
        )


def union(boxes: list[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def read_cells(layer: Node, map_size: tuple[int, int], infinite: bool) -> Cells | None:
    """Cut down to the tiles that it holds; None if it holds none."""
    data = layer.child("data")
    if data is None:
        return None
    if chunks := list(data.children("chunk")):
        gids, (x, y) = _join_chunks(data, chunks)
    elif infinite and not data.content.strip() and not data.child("tile"):
        return None
    else:
        width, height = layer.integer("width", map_size[0]), layer.integer("height", map_size[1])
        check_extent(layer, width, height)
        gids, x, y = _decode(data, data, width, height), 0, 0
    rows, columns = np.flatnonzero(gids.any(axis=1)), np.flatnonzero(gids.any(axis=0))
    if not len(rows):
        return None
    corner = x + int(layer.number("x", 0)) + int(columns[0]), y + int(layer.number("y", 0)) + int(rows[0])
    return Cells(*_index(layer, gids[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]), corner)


def _join_chunks(data: Node, chunks: list[Node]) -> tuple[NDArray[np.uint32], tuple[int, int]]:
    boxes = []
    for chunk in chunks:
        x, y, width, height = int(chunk.number("x")), int(chunk.number("y")), *map(chunk.integer, ("width", "height"))
        check_extent(chunk, width, height)
        boxes.append((x, y, x + width, y + height))
    left, top, right, bottom = union(boxes)
    check_extent(data, right - left, bottom - top, CHUNK_SLACK)
    if sum((x1 - x0) * (y1 - y0) for x0, y0, x1, y1 in boxes) > (MAX_EXTENT + CHUNK_SLACK) ** 2:
        raise data.error(f"its chunks lie on top of each other. {SAVE_AGAIN}")
    gids = np.zeros((bottom - top, right - left), np.uint32)
    for chunk, (x0, y0, x1, y1) in zip(chunks, boxes, strict=True):
        named = chunk.called(f"{chunk.place}, chunk at ({x0}, {y0})")
        gids[y0 - top : y1 - top, x0 - left : x1 - left] = _decode(data, named, x1 - x0, y1 - y0)
    return gids, (left, top)


def _decode(data: Node, holder: Node, width: int, height: int) -> NDArray[np.uint32]:
    count = width * height
    match data.text("encoding"):
        case "csv":
            gids = _from_numbers(holder, holder.content, width, height)
        case "":
            numbers = ",".join(tile.get("gid") or "0" for tile in holder.element.iterfind("tile"))
            gids = _from_numbers(holder, numbers, width, height)
        case "base64":
            content = _unpack(holder, data.text("compression"), count * 4)
            if len(content) != count * 4:
                raise _wrong_length(holder, len(content) / 4, width, height)
            gids = np.frombuffer(content, "<u4")
        case other:
            raise holder.error(f'its encoding, "{other}", is unknown. Set Tile Layer Format to CSV in Tiled.')
    return gids.reshape(height, width)


def _wrong_length(holder: Node, found: float, width: int, height: int) -> FormatError:
    return holder.error(
        f"wrong data length: {found:,.10g} tiles, where {width} x {height} cells need {width * height:,}. {SAVE_AGAIN}"
    )


def _from_numbers(holder: Node, text: str, width: int, height: int) -> NDArray[np.uint32]:
    text = text.strip().removesuffix(",")
    squeezed = text.encode().translate(None, b" \t\r\n")
    commas = np.frombuffer(squeezed, np.uint8) == ord(",")
    found = int(np.count_nonzero(commas)) + 1 if text else 0
    if found != width * height:
        raise _wrong_length(holder, found, width, height)
    try:
        numbers = np.fromstring(text, np.int64, sep=",")
    except ValueError:
        numbers = np.zeros(0, np.int64)
    has_blanks = (commas[1:] & commas[:-1]).any()  # numpy would read them as numbers
    if len(numbers) != found or has_blanks or (numbers >> 32).any():
        raise holder.error(f"its data holds something that is not a tile id. {SAVE_AGAIN}")
    return numbers.astype(np.uint32)


def _unpack(holder: Node, compression: str, size: int) -> bytes:
    """Stops one byte past `size`, so that a small file cannot fill the memory."""
    try:
        content = base64.b64decode(holder.content)
        if compression in ("zlib", "gzip"):
            inflater = zlib.decompressobj(zlib.MAX_WBITS | 32)  # either header
            content = inflater.decompress(content, size + 1)
            if len(content) == size and not inflater.eof:
                raise ValueError("its checksum is cut off")
        elif compression == "zstd":
            content = zstandard.ZstdDecompressor().stream_reader(io.BytesIO(content)).read(size + 1)
        elif compression:
            raise holder.error(f'its compression, "{compression}", is unknown. Set Tile Layer Format to CSV in Tiled.')
    except (ValueError, zlib.error, zstandard.ZstdError) as error:
        raise holder.error(f"its {compression or 'base64'} data is damaged ({error}). {SAVE_AGAIN}") from None
    if compression and len(content) > size:
        raise holder.error(f"its data inflates past the layer's size, the limit of {size // 4:,} tiles. {SAVE_AGAIN}")
    return content


def _index(layer: Node, gids: NDArray[np.uint32]) -> tuple[list[int], NDArray[np.unsignedinteger]]:
    keys = gids << 4 | gids >> 28  # flips go to the low bits, which keeps the keys small
    highest = int(keys.max())
    if highest < DIRECT_TABLE:
        present = np.zeros(highest + 1, np.bool_)
        present[keys] = True
        found = np.flatnonzero(present)
    else:
        ordered = np.sort(keys, axis=None)
        found = ordered[np.append(True, ordered[1:] != ordered[:-1])].astype(np.int64)
    used = np.append(0, found[found >= 16])  # flips alone are no tile
    if len(used) - 1 > MAX_DIFFERENT_TILES:
        raise layer.error(
            f"it holds {len(used) - 1:,} different tile ids, past the limit of {MAX_DIFFERENT_TILES:,}. "
            f"Its data is probably damaged. {SAVE_AGAIN}"
        )
    small = np.min_scalar_type(len(used) - 1)
    if highest < DIRECT_TABLE:
        table = np.zeros(highest + 1, small)
        table[used] = np.arange(len(used))
        index = table.take(keys)
    else:
        index = (np.searchsorted(used, keys, side="right") - 1).astype(small)
    return [key >> 4 & ID_BITS | (key & 15) << 28 for key in used.tolist()], index
