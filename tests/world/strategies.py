import random

from hypothesis import strategies as st

from iso_runner import MoveTo, Sprint, Steer, Throw, Turn

cells = st.tuples(st.integers(-1, 14), st.integers(-1, 14))
directions = st.tuples(st.integers(-1, 1), st.integers(-1, 1))
commands = st.one_of(
    st.builds(MoveTo, cells),
    st.builds(Steer, directions),
    st.builds(Turn, directions, st.booleans()),
    st.builds(Sprint, st.booleans()),
    st.builds(Throw, cells),
)
scripts = st.lists(st.tuples(commands, st.integers(1, 70)), min_size=8, max_size=20)


@st.composite
def sketches(draw, ground, once="@", largest=13):
    """A random level of the marks in `ground`, with one of each in `once`."""
    dice = random.Random(draw(st.integers(0, 2**32)))
    width, height = dice.randint(3, largest), dice.randint(3, largest)
    marks = dice.choices(ground, k=width * height)
    for mark, place in zip(once, dice.sample(range(len(marks)), len(once)), strict=True):
        marks[place] = mark
    return "\n".join("".join(marks[y * width :][:width]) for y in range(height))
