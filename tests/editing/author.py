"""Edits a level as the screen does, through a hand, but with no window."""

from textwrap import dedent

from iso_runner.editing import catalogue
from iso_runner.editing.hand import Hand, Tool
from iso_runner.editing.review import Review
from iso_runner.editing.session import Session, editable
from iso_runner.editing.starting import Recipe
from iso_runner.level.load import load_level
from iso_runner.storage.store import Store


class Author:
    def __init__(self, session):
        self.session, self.bench, self.hand = session, session.bench, Hand(session.bench)

    @classmethod
    def new(cls, width=7, height=5, path=None, **recipe):
        return cls(Session.new(Store(), Recipe(width=width, height=height, **recipe), path))

    @classmethod
    def open(cls, level):
        return cls(Session.open(Store(), editable(level)))

    def entries(self, setting="village"):
        return [entry for shelf in catalogue.shelves(self.bench, setting).values() for entry in shelf]

    def paint(self, name, setting="village"):
        return next(entry.paint for entry in self.entries(setting) if entry.name == name)

    def drag(self, *cells):
        self.hand.press(cells[0])
        for cell in cells[1:]:
            self.hand.drag(cell)
        self.hand.release()

    def use(self, tool, *cells):
        self.hand.take(tool)
        self.drag(*cells)

    def put(self, name, *cells, tool=Tool.BRUSH, setting="village"):
        self.hand.dip(self.paint(name, setting))
        self.use(tool, *cells)

    def item(self, cell):
        return self.bench.items.at(cell)

    @property
    def tmx(self):
        return self.bench.chart.snapshot()().to_bytes()

    @property
    def level(self):
        """What the game makes of the map as it would be saved."""
        return load_level(self.session.snapshot()())

    @property
    def verdict(self):
        return Review(self.session).finish()

    def sees(self, sketch):
        """# blocks, and a digit is a cell that costs that much."""
        marks = {0: "#", 1: "."}
        rows = ["".join(marks.get(cost, str(cost)) for cost in row) for row in self.level.cost.tolist()]
        assert rows == dedent(sketch).split()

    def masks(self, name):
        """How each tile of a terrain or a wall meets its neighbours, by cell."""
        paint = self.paint(name)
        first, found = self.bench.chart.first_gid(paint.tileset), {}
        for sheet in self.bench.sheets:
            for y, row in enumerate(sheet.gids.tolist()):
                found |= {
                    (x, y): paint.terrain.masks[gid - first]
                    for x, gid in enumerate(row)
                    if gid - first in paint.terrain.masks
                }
        return found
