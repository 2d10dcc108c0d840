from solutions.formats.declaring.fields import Data
from solutions.grid import RIGHT, SIDES, Cell, ahead, copied, filled, inside, turned
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

Timetable = dict[int, str]  # the turn that follows each second, if one does

DEGREES = {"L": -90, "D": 90}


class Snake(Rules):
    def __init__(self, data: Data) -> None:
        self.has_apple = filled(data["N"], data["N"], False)
        for row, column in data["apples"]:
            if inside(self.has_apple, cell := self.apple_cell(row, column)):
                self.has_apple[cell[0]][cell[1]] = True
        self.turns = self.timetable(data["turns"])
        self.body: list[Cell] = [(0, 0)]  # the head first
        self.heading = RIGHT
        self.second = 0

    def apple_cell(self, row: int, column: int) -> Cell:
        return row - 1, column - 1

    def timetable(self, turns: list[tuple[int, str]]) -> Timetable:
        return dict(turns)

    def bites(self, cell: Cell) -> bool:
        return cell in self.body

    def eat(self, cell: Cell) -> None:
        self.has_apple[cell[0]][cell[1]] = False

    def advance(self, cell: Cell) -> bool:
        """Whether there was an apple."""
        self.body.insert(0, cell)
        if self.has_apple[cell[0]][cell[1]]:
            self.eat(cell)
            return True
        self.body.pop()
        return False

    def tick_at_crash(self) -> None:
        """The move that fails takes a second like any other."""
        self.second += 1

    def play(self) -> Play[int]:
        yield Event("started")
        while True:
            if hand := self.turns.get(self.second):
                self.heading = turned(self.heading, DEGREES[hand])
                yield Checkpoint("turned", hand)
            cell = ahead(self.body[0], self.heading)
            if not inside(self.has_apple, cell) or self.bites(cell):
                self.tick_at_crash()
                yield Event("crashed", cell)
                return self.second
            self.second += 1
            has_eaten = self.advance(cell)
            yield Checkpoint("moved", cell, has_eaten)

    def state(self) -> State:
        """A program marks the body on the apples' board, or keeps the apples apart."""
        apples = [list(map(int, line)) for line in self.has_apple]
        board = copied(apples)
        for row, column in self.body:
            board[row][column] = 2
        return {
            "board": board,
            "apples": apples,
            "body": self.body[::-1],
            "head": self.body[0],
            "heading": SIDES.index(self.heading),
            "second": self.second,
        }
