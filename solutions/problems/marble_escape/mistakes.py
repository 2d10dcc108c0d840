from solutions.grid import Cell, Direction
from solutions.problems.marble_escape.rules import MarbleEscape, Position
from solutions.problems.mistakes import Slip, Wrong


class BothDroppingWins(MarbleEscape):
    def won(self, position: Position) -> bool:
        return position.red == self.hole


class FirstMarblePlugsTheHole(MarbleEscape):
    def blocks(self, other: Cell, cell: Cell) -> bool:
        return cell == other


class MarblesShareACell(MarbleEscape):
    def blocks(self, other: Cell, cell: Cell) -> bool:
        return False


class RedAlwaysRollsFirst(MarbleEscape):
    def tilt(self, position: Position, side: Direction) -> Position:
        red, blue = position
        while (cell := self.nudge(red, blue, side)) != red:
            red = cell
        while (cell := self.nudge(blue, red, side)) != blue:
            blue = cell
        return Position(red, blue)


class NineTilts(MarbleEscape):
    def allows(self, tilts: int) -> bool:
        return tilts < 10


class ElevenTilts(MarbleEscape):
    def allows(self, tilts: int) -> bool:
        return tilts <= 11


class NoLimit(MarbleEscape):
    def allows(self, tilts: int) -> bool:
        return True


MISTAKES: dict[str, Wrong] = {
    "both-dropping-wins": BothDroppingWins,
    "marble-plugs-the-hole": FirstMarblePlugsTheHole,
    "marbles-share-a-cell": MarblesShareACell,
    "red-always-rolls-first": RedAlwaysRollsFirst,
    "red-alone-seen": Slip(
        "wrong_answer",
        ("[start], {start}", "[start], {start[0]}"),
        ("if (red, blue) not in seen", "if red not in seen"),
        ("seen.add((red, blue))", "seen.add(red)"),
    ),
    "nine-tilts": NineTilts,
    "eleven-tilts": ElevenTilts,
    "no-limit": NoLimit,
}
