from collections.abc import Iterator

from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, cells, rings
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

BLANK, UNCOUNTED = 0, -1  # a counted cell holds the number of its picture


class Pictures(Rules):
    def __init__(self, data: Data) -> None:
        self.sheet = [[UNCOUNTED if paint else BLANK for paint in row] for row in data["sheet"]]
        self.rows: int = data["n"]
        self.columns: int = data["m"]
        self.pictures = self.area = self.largest = 0

    def touching(self, cell: Cell) -> list[Cell]:
        r, c = cell
        return [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]

    def joined(self, cell: Cell) -> list[Cell]:
        return [
            (r, c)
            for r, c in self.touching(cell)
            if 0 <= r < self.rows and 0 <= c < self.columns and self.sheet[r][c] != BLANK
        ]

    def starts(self) -> Iterator[Cell]:
        """In reading order, the cells that are still uncounted when their turn comes."""
        return (cell for cell, value in cells(self.sheet) if value == UNCOUNTED)

    def area_of(self, wave: list[Cell]) -> int:
        return len(wave)

    def count(self, wave: list[Cell]) -> None:
        for r, c in wave:
            self.sheet[r][c] = self.pictures
        self.area += self.area_of(wave)

    def play(self) -> Play[str]:
        yield Event("started")
        for start in self.starts():
            self.pictures += 1
            self.area = 0
            for wave in rings([start], self.joined):
                self.count(wave)
                yield Event("found", start) if wave == [start] else Event("spread", wave)
            is_record = self.area > self.largest
            self.largest = max(self.largest, self.area)
            yield Checkpoint("filled", is_record)
        yield Event("ended")
        return f"{self.pictures}\n{self.largest}"

    def state(self) -> State:
        """A program marks the cells that it has counted, or erases them, or numbers them."""
        return {
            "seen": [[int(value not in (BLANK, UNCOUNTED)) for value in row] for row in self.sheet],
            "erased": [[int(value == UNCOUNTED) for value in row] for row in self.sheet],
            "numbered": self.sheet,
            "pictures": self.pictures,
            "area": self.area,
            "largest": self.largest,
        }
