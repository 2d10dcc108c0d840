from collections.abc import Hashable

from solutions.formats.declaring.fields import Data
from solutions.grid import DOWN, LEFT, RIGHT, UP, Cell, ahead, inside, placed
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

WHITE, RED, BLUE = 0, 1, 2
HEADINGS = {1: RIGHT, 2: LEFT, 3: UP, 4: DOWN}
OPPOSITE = {1: 2, 2: 1, 3: 4, 4: 3}
TALL = 4
LAST_TURN = 1000
NEVER = -1

Stack = tuple[int, ...]  # from the bottom up


class StackingGame(Rules):
    def __init__(self, data: Data) -> None:
        self.board: list[list[int]] = data["board"]
        self.stacks: dict[Cell, Stack] = {}
        self.directions: dict[int, int] = {}
        for piece, (r, c, direction) in enumerate(data["pieces"], 1):
            self.stacks[r - 1, c - 1] = (piece,)
            self.directions[piece] = direction
        self.turn = 0

    def cell_of(self, piece: int) -> Cell:
        return next(cell for cell, stack in self.stacks.items() if piece in stack)

    def cell_ahead(self, piece: int) -> Cell:
        return ahead(self.cell_of(piece), HEADINGS[self.directions[piece]])

    def colour(self, cell: Cell) -> int:
        return self.board[cell[0]][cell[1]] if inside(self.board, cell) else BLUE

    def is_blocked(self, piece: int) -> bool:
        return self.colour(self.cell_ahead(piece)) == BLUE

    def load_of(self, piece: int) -> Stack:
        stack = self.stacks[self.cell_of(piece)]
        return stack[stack.index(piece) :]

    def reverse(self, piece: int) -> None:
        self.directions[piece] = OPPOSITE[self.directions[piece]]

    def stay(self, piece: int) -> Event:
        return Event("stayed", piece)

    def landed(self, below: Stack, load: Stack, colour: int) -> Stack:
        return below + (load[::-1] if colour == RED else load)

    def advance(self, piece: int) -> Event:
        start, end, load = self.cell_of(piece), self.cell_ahead(piece), self.load_of(piece)
        if left := self.stacks.pop(start)[: -len(load)]:
            self.stacks[start] = left
        self.stacks[end] = self.landed(self.stacks.get(end, ()), load, self.colour(end))
        return Event("advanced", piece, load, start, end)

    def move(self, piece: int) -> Play[None]:
        if self.is_blocked(piece):
            obstacle = self.cell_ahead(piece)
            self.reverse(piece)
            yield Event("turned", piece, obstacle)
        yield self.stay(piece) if self.is_blocked(piece) else self.advance(piece)

    def tallest(self) -> int:
        return max(map(len, self.stacks.values()))

    def ends_after(self, piece: int) -> bool:
        return self.tallest() >= TALL

    def position(self) -> Hashable:
        return frozenset(self.stacks.items()), tuple(self.directions.values())

    def play(self) -> Play[int]:
        yield Event("started")
        # A position that comes back will do so for ever, and the replay need not show that.
        seen: dict[Hashable, int] = {}
        while self.turn < LAST_TURN and self.position() not in seen:
            seen[self.position()] = self.turn
            self.turn += 1
            for piece in self.directions:
                yield from self.move(piece)
                yield Checkpoint("moved")
                if self.ends_after(piece):
                    yield Event("ended")
                    return self.turn
        yield Event("abandoned", seen.get(self.position()))
        return NEVER

    def state(self) -> State:
        size = len(self.board)
        places = {piece: self.cell_of(piece) for piece in self.directions}
        heights = {cell: len(stack) for cell, stack in self.stacks.items()}
        return {
            "pieces": [[r + 1, c + 1, self.directions[piece]] for piece, (r, c) in places.items()],
            "heights": placed(size, size, 0, heights),
        }
