"""A regular grid of cells on a sheet."""

from typing import NamedTuple

from iso_runner.sprites.figure import Box


class Cuts(NamedTuple):
    """The cells along one axis."""

    size: int
    cells: int
    margin: int = 0
    spacing: int = 0

    @property
    def pitch(self) -> int:
        return self.size + self.spacing

    @property
    def end(self) -> int:
        return self.margin + self.cells * self.pitch - self.spacing

    def spans(self) -> list[tuple[int, int]]:
        return [(start, start + self.size) for start in range(self.margin, self.end, self.pitch)]


class Grid(NamedTuple):
    across: Cuts
    down: Cuts

    def boxes(self) -> list[Box]:
        """In reading order."""
        columns = self.across.spans()
        return [Box(left, top, right, bottom) for top, bottom in self.down.spans() for left, right in columns]

    def options(self) -> str:
        """What to type to get this grid."""
        return " ".join([f"--cell {self.across.size}x{self.down.size}", *(f"--{gap}" for gap in self._gaps())])

    def __str__(self) -> str:
        cells = f"{self.across.cells}x{self.down.cells} cells of {self.across.size}x{self.down.size} px"
        return ", ".join([cells, *self._gaps()])

    def _gaps(self) -> list[str]:
        pairs = {"margin": (self.across.margin, self.down.margin), "spacing": (self.across.spacing, self.down.spacing)}
        return [f"{name} {x}" if x == y else f"{name} {x}x{y}" for name, (x, y) in pairs.items() if x or y]


def cuts_for(length: int, size: int | None, cells: int | None, margin: int, spacing: int) -> Cuts | None:
    """Completes the size from the count or the count from the size. None if not one cell fits."""
    if size is None and cells is not None:
        size = (length - 2 * margin + spacing) // cells - spacing
    if size is None or size < 1:
        return None
    within_margins, spare = divmod(length - 2 * margin + spacing, size + spacing)
    # Unless the sheet plainly has the margin on both sides, Tiled's rule holds: it is needed only at the start.
    fitting = (length - margin + spacing) // (size + spacing) if spare else within_margins
    cuts = Cuts(size, cells or fitting, margin, spacing)
    return cuts if cuts.cells > 0 and cuts.end <= length else None


def sizes_that_fit(length: int, near: Cuts) -> list[int]:
    """The few cell sizes closest to this one that leave nothing over."""
    room = length - 2 * near.margin + near.spacing
    sizes = [pitch - near.spacing for pitch in range(near.spacing + 1, room + 1) if room % pitch == 0]
    return sorted(sorted(sizes, key=lambda size: max(size / near.size, near.size / size))[:4])
