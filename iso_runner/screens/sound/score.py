"""The tune: thirty-two bars of tiptoeing swing in D minor, arranged in three layers that add up."""

from collections.abc import Iterator
from typing import NamedTuple

TEMPO = 132  # beats a minute
SWING = 0.6  # the share of a beat that its first eighth takes

# The MIDI key at which each instrument is recorded, in `resources/sounds/notes`. Drums are played as they are.
DRUM = 60
RECORDED_AT = {"bass": 43, "pluck": 60, "marimba": 69, "bell": 81, "ghost": 74, "organ": 60, "reed": 43, "brass": 65}

# Each chord's bass note, its other bass note, and three upper voices that move by small steps.
_CHORDS = {
    "Dm": "D2 A2 A3 D4 F4",
    "Gm": "G2 D2 Bb3 D4 G4",
    "Bb7": "Bb2 F2 Ab3 D4 F4",
    "A7": "A2 E2 A3 C#4 G4",
    "E7": "E2 B2 G#3 D4 E4",
    "Eb": "Eb2 Bb2 Bb3 Eb4 G4",
}

# A bar: its chord, a long note against the melody, and the melody in eighths, where a dot is a rest.
_THEME = """
    Dm   A4   D4  .   F4  .   A4  G#4 A4  .
    Dm   D5   .   .   F4  .   D4  .   A3  .
    Gm   Bb4  D4  .   G4  .   Bb4 A4  Bb4 .
    Gm   D5   .   .   G4  .   D4  .   Bb3 .
    Bb7  F5   D5  .   D5  C#5 D5  .   Bb4 .
"""
_QUESTION = """
    A7   E5   C#5 .   C#5 C5  C#5 .   A4  .
    E7   D5   B4  .   G#4 .   E4  F4  G#4 B4
    A7   C#5  A4  .   .   .   A3  .   B3  C#4
"""
_ANSWER = """
    Dm   F5   A4  .   A4  G#4 A4  .   F4  .
    A7   E5   Bb4 A4  G4  .   E4  F4  G4  C#4
    Dm   D5   D4  .   A3  .   D4  .   .   .
"""
_BRIDGE = """
    Gm   D5   Bb4 .   .   A4  Bb4 .   D5  .
    Gm   Bb4  G4  .   .   .   .   G4  A4  Bb4
    Dm   D5   A4  .   .   G#4 A4  .   D5  .
    Dm   A4   F4  .   .   .   .   D4  E4  F4
    Eb   Bb4  G4  .   .   F#4 G4  .   Bb4 .
    Eb   G5   Eb5 .   .   D5  Eb5 .   Bb4 .
    E7   E5   D5  .   B4  .   G#4 .   F4  E4
    A7   C#5  A4  .   G4  .   E4  .   C#4 .
"""
# Each section, with how loudly the marimba and the music box carry its melody.
_FORM = (
    (_THEME + _QUESTION, 1.0, 0.0),
    (_THEME + _ANSWER, 1.0, 0.0),
    (_BRIDGE, 0.0, 1.0),
    (_THEME + _ANSWER, 0.85, 0.6),
)


class Note(NamedTuple):
    instrument: str
    key: int
    eighth: int  # from the start of its bar
    volume: float
    pan: float = 0.0


class Bar(NamedTuple):
    root: int
    fifth: int
    chord: list[int]
    long_note: int
    melody: dict[int, int]  # the key at each eighth that has one
    marimba: float
    music_box: float
    ends_section: bool


def key_of(name: str) -> int:
    return "C.D.EF.G.A.B".index(name[0]) + name.count("#") - name.count("b") + 12 * (int(name[-1]) + 1)


def bars() -> Iterator[Bar]:
    for section, marimba, music_box in _FORM:
        rows = [line.split() for line in section.splitlines() if line.strip()]
        for number, (chord, long_note, *eighths) in enumerate(rows, 1):
            root, fifth, *upper = map(key_of, _CHORDS[chord].split())
            melody = {eighth: key_of(name) for eighth, name in enumerate(eighths) if name != "."}
            yield Bar(root, fifth, upper, key_of(long_note), melody, marimba, music_box, number == len(rows))


def calm(bar: Bar) -> Iterator[Note]:
    """The melody over a plucked oom-pah."""
    yield Note("bass", bar.root, 0, 0.9)
    yield Note("bass", bar.fifth, 4, 0.75)
    for eighth in (2, 6):
        for key, pan in zip(bar.chord, (-0.6, -0.3, 0.5), strict=True):
            yield Note("pluck", key, eighth, 0.3, pan)
    for eighth, key in bar.melody.items():
        accent = 0.75 if eighth % 2 else 1.0
        if bar.marimba:
            yield Note("marimba", key, eighth, 0.9 * accent * bar.marimba, 0.15)
        if bar.music_box:
            yield Note("bell", key + 12, eighth, 0.6 * accent * bar.music_box, -0.25)


def tense(bar: Bar) -> Iterator[Note]:
    """A trembling organ, a ghost's wail, a clock and a heartbeat."""
    yield Note("ghost", bar.long_note, 0, 0.36, 0.4)
    for eighth in (0, 4):
        for key, pan in zip(bar.chord, (0.5, -0.1, -0.6), strict=True):
            yield Note("organ", key, eighth, 0.24, pan)
        yield Note("kick", DRUM - 2, eighth, 0.55)
        yield Note("kick", DRUM - 4, eighth + 1, 0.35)
    for beat in range(4):
        yield Note("block", DRUM - 5 * (beat % 2), 2 * beat, 0.4, 0.6 if beat % 2 else -0.6)


def chase(bar: Bar) -> Iterator[Note]:
    """Drums, a galloping reed bass, and brass on the melody."""
    gallop = (bar.root, bar.root + 12) * 2 + (bar.fifth, bar.fifth + 12, bar.root + 12, bar.fifth)
    for eighth, key in enumerate(gallop):
        yield Note("reed", key, eighth, 0.5 if eighth % 2 else 0.62, -0.1)
        yield Note("hat", DRUM, eighth, 0.55 if eighth % 2 else 0.35, 0.45)
    for eighth in (0, 3, 4):
        yield Note("kick", DRUM, eighth, 0.6)
    for eighth in (2, 5, 6, 7) if bar.ends_section else (2, 6):
        yield Note("snare", DRUM, eighth, 0.95, -0.15)
    for eighth, key in bar.melody.items():
        yield Note("brass", key, eighth, 0.7, -0.3)


LAYERS = (calm, tense, chase)
