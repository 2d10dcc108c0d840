from solutions.problems.mistakes import Slip, Wrong
from solutions.problems.stacking_game.rules import OPPOSITE, RED, TALL, WHITE, Stack, StackingGame
from solutions.replay.rules import Event, Play


class CarriesThoseBelow(StackingGame):
    def load_of(self, piece: int) -> Stack:
        return self.stacks[self.cell_of(piece)]


class RedFlipsTheWholeCell(StackingGame):
    def landed(self, below: Stack, load: Stack, colour: int) -> Stack:
        return (below + load)[::-1] if colour == RED else below + load


class NoFlipAfterReversing(StackingGame):
    has_reversed = False

    def move(self, piece: int) -> Play[None]:
        self.has_reversed = self.is_blocked(piece)
        return super().move(piece)

    def landed(self, below: Stack, load: Stack, colour: int) -> Stack:
        return super().landed(below, load, WHITE if self.has_reversed else colour)


class RidersReverseToo(StackingGame):
    def reverse(self, piece: int) -> None:
        for carried in self.load_of(piece):
            self.directions[carried] = OPPOSITE[self.directions[carried]]


class StuckKeepsItsDirection(StackingGame):
    def stay(self, piece: int) -> Event:
        self.reverse(piece)
        return super().stay(piece)


class ChecksAfterTheTurn(StackingGame):
    def ends_after(self, piece: int) -> bool:
        return piece == len(self.directions) and self.tallest() >= TALL


MISTAKES: dict[str, Wrong] = {
    "checks-after-the-turn": ChecksAfterTheTurn,
    "carries-those-below": CarriesThoseBelow,
    "red-flips-the-whole-cell": RedFlipsTheWholeCell,
    "no-flip-after-reversing": NoFlipAfterReversing,
    "riders-reverse-too": RidersReverseToo,
    "stuck-keeps-its-direction": StuckKeepsItsDirection,
    "exactly-four": Slip("wrong_answer", (">= 4", "== 4")),
}
