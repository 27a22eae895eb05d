"""A sheet flattened onto one axis, and how well a row of evenly spaced cuts suits it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from iso_runner.sprites.images import Mask, Pixels

Floats = NDArray[np.float64]

SAMPLED_LINES = 256  # Colours are compared on about this many lines; opacity on all of them.
VALLEY_DEPTH = 0.15  # A valley this low, against the peaks on either side, parts two figures...
VALLEY_SHARE = 0.15  # ...if each side holds this share of the ink...
VALLEY_WIDTH = 0.4  # ...and it is this wide, against the gaps between cells.

SMALLEST_PITCH = 6
# Levels of the measures of `Fit`.
CLEAN_DAMAGE = 0.03
ALIKE = 0.25
MOST_WANDER = 0.16
MOST_EMPTINESS = 0.3
MOST_CROWDING = 0.4


class Profile:
    """Along x. For y, give it the transposed arrays."""

    def __init__(self, opacity: Pixels, colours: Pixels) -> None:
        self.length = opacity.shape[1]
        self.ink: Floats = opacity.sum(axis=0, dtype=np.uint32).astype(float)
        # link[x] is the ink that a cut between x - 1 and x would pass through.
        straight = np.minimum(opacity[:, 1:], opacity[:, :-1]).sum(axis=0, dtype=np.uint32)
        diagonal = np.minimum(opacity[1:, 1:], opacity[:-1, :-1]).sum(axis=0, dtype=np.uint32)  # Dithered shadows.
        self.link: Floats = np.pad(np.maximum(straight, diagonal).astype(float), (1, 0))
        self._opacity, self._colours = opacity, colours

    @cached_property
    def change(self) -> Floats:
        """change[x] is how much the picture differs between x - 1 and x."""
        lines = slice(None, None, len(self._opacity) // SAMPLED_LINES | 1)  # Odd, to visit all parts of even cells.
        opacity = self._opacity[lines]
        channels = [np.minimum(self._colours[lines, :, channel], opacity) for channel in range(3)]
        steps = [np.abs(np.diff(channel.astype(np.int16))) for channel in (*channels, opacity)]
        # The root lets a faint seam right across the sheet outweigh a strong edge within one tile.
        return np.pad(np.sqrt(np.maximum.reduce(steps), dtype=np.float32).sum(axis=0, dtype=float), (1, 0))

    def likely_pitches(self, smallest: int) -> list[int]:
        """Where the profile best repeats, by autocorrelation."""
        pitches: set[int] = set()
        for signal in (self.ink, np.diff(self.ink, prepend=self.ink[0]), self.change):
            spectrum = np.fft.rfft(signal - signal.mean(), 2 * self.length)
            match = np.fft.irfft(np.abs(spectrum) ** 2)[: self.length * 2 // 3]
            peaks = np.flatnonzero((match[1:-1] > match[:-2]) & (match[1:-1] >= match[2:])) + 1
            peaks = peaks[peaks >= smallest]
            pitches.update(int(peak) + step for peak in peaks[np.argsort(-match[peaks])[:4]] for step in (-1, 0, 1))
        return sorted(pitch for pitch in pitches if pitch >= smallest)

    def fold(self, values: Floats, pitch: int, origin: int) -> Floats:
        """One row for each cell, with a cut at `origin`; what lies outside the sheet counts as nothing."""
        before = -origin % pitch
        return np.pad(values, (before, -(before + self.length) % pitch)).reshape(-1, pitch)


@dataclass
class Fit:
    """Cuts at origin + k * pitch, judged by several measures that each run from 0 (ideal) to about 1."""

    profile: Profile
    pitch: int
    origin: int = 0

    def __post_init__(self) -> None:
        ink = self.profile.fold(self.profile.ink, self.pitch, self.origin)
        used = np.flatnonzero(ink.any(axis=1))
        self._span = slice(used[0], used[-1] + 1)
        self._ink = ink[self._span]
        self._used = self._ink.any(axis=1)
        self._link = self.profile.fold(self.profile.link, self.pitch, self.origin)[self._span]
        self._shapes = self._ink[self._used] / self._ink[self._used].sum(axis=1, keepdims=True)
        self.figures = len(used)
        self.first_cut = int(used[0]) * self.pitch - (-self.origin % self.pitch)

    @property
    def cells(self) -> int:
        """From the first in use to the last."""
        return len(self._ink)

    @property
    def emptiness(self) -> float:
        return 1 - self.figures / self.cells

    @property
    def orderly(self) -> bool:
        """Whether most cells hold something, and at about the same place."""
        return self.emptiness <= MOST_EMPTINESS and self.wander <= MOST_WANDER

    @cached_property
    def damage(self) -> float:
        """How deep the cuts go into the figures on either side of them."""
        return float(self._depths.mean()) if self.cells > 1 else 0.0

    @cached_property
    def worst_damage(self) -> float:
        return float(self._depths.max(initial=0))

    @cached_property
    def _depths(self) -> Floats:
        peaks = self._link.max(axis=1)
        depths: Floats = self._link[1:, 0] / np.maximum(np.minimum(peaks[1:], peaks[:-1]), 1)
        return depths

    @cached_property
    def wander(self) -> float:
        """How far the figures stray from a common place in their cells."""
        return float((self._shapes @ np.arange(self.pitch)).std() / self.pitch)

    @cached_property
    def drift(self) -> float:
        """How many pixels the figures creep by from each cell to the next, as they do when the pitch is wrong."""
        steps = np.flatnonzero(self._used) - np.flatnonzero(self._used).mean()
        return float(abs(steps @ self._shapes @ np.arange(self.pitch)) / max(0.5, steps @ steps))

    @cached_property
    def unlikeness(self) -> float:
        """How much the cells' profiles differ from their average."""
        return float(np.abs(self._shapes - self._shapes.mean(axis=0)).sum(axis=1).mean())

    @cached_property
    def clearance(self) -> float:
        """The share of a cell that lies clear on either side of its figure."""
        return float(self._outskirts.mean())

    @cached_property
    def crowding(self) -> float:
        """The share of cells that seem to hold two figures or more: with a gap inside like the gaps between."""
        share = self._shapes.cumsum(axis=1)
        valleys = (self._shapes < VALLEY_DEPTH * self._lower_peak) & (share > VALLEY_SHARE) & (share < 1 - VALLEY_SHARE)
        return float((valleys.sum(axis=1) > VALLEY_WIDTH * self._outskirts.sum(axis=1)).mean())

    @cached_property
    def _lower_peak(self) -> Floats:
        """At each place, the lower of the highest points to its left and to its right."""
        from_right = np.maximum.accumulate(self._shapes[:, ::-1], axis=1)[:, ::-1]
        return np.minimum(np.maximum.accumulate(self._shapes, axis=1), from_right)

    @cached_property
    def _outskirts(self) -> Mask:
        outside: Mask = self._lower_peak < VALLEY_DEPTH * self._shapes.max(axis=1, keepdims=True)
        return outside

    @cached_property
    def seamlessness(self) -> float:
        """The strongest change inside the cells against the change at the cuts, for frames with no gap between."""
        if self.cells < 2:
            return 1.0
        change = self.profile.fold(self.profile.change, self.pitch, self.origin)[self._span]
        seams = np.sort(change[1:, 0])
        weak, strong = seams[len(seams) // 3], seams[len(seams) * 4 // 5]
        inside = np.sort(change[self._used, 2:-1], axis=0)[self.figures // 2].max(initial=0)
        # Where only every second or third cut is a real seam, the weak ones give it away.
        return float((max(inside, strong / 3) + 1) / (weak + 1))

    @cached_property
    def at_narrowest(self) -> bool:
        """Whether no other place for the cuts would cross less ink."""
        crossed = self._link[1:].sum(axis=0)
        return bool(crossed[0] <= crossed.min())

    def extent(self) -> tuple[int, int, float]:
        """Where ink starts and ends within a cell, and how full the thinner of those two edges is."""
        total = self._ink.sum(axis=0)
        start, last = np.flatnonzero(total)[[0, -1]]
        return int(start), int(last) + 1, float(min(total[start], total[last]) / total.max())
