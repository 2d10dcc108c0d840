from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, neighbours, placed, steps_to
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

Route = list[Cell]  # with both ends
Distances = dict[int, int]  # by passenger


class Taxi(Rules):
    def __init__(self, data: Data) -> None:
        self.board: list[list[int]] = data["board"]
        self.fuel: int = data["F"]
        [[row, column]] = data["taxi"]
        self.cell: Cell = (row - 1, column - 1)
        numbered = list(enumerate(data["passengers"], 1))
        self.waiting = {number: (r - 1, c - 1) for number, (r, c, _, _) in numbered}
        self.goals = {number: (r - 1, c - 1) for number, (_, _, r, c) in numbered}

    def roads_beside(self, cell: Cell) -> list[Cell]:
        return [(r, c) for r, c in neighbours(self.board, cell) if not self.board[r][c]]

    def steps_from(self, start: Cell) -> dict[Cell, int]:
        return steps_to(start, self.roads_beside)

    def route_to(self, end: Cell) -> Route | None:
        steps = self.steps_from(end)
        if self.cell not in steps:
            return None
        route = [self.cell]
        while route[-1] != end:
            route.append(min(self.roads_beside(route[-1]), key=steps.__getitem__))
        return route

    def within_reach(self) -> Distances:
        steps = self.steps_from(self.cell)
        return {number: steps[cell] for number, cell in self.waiting.items() if cell in steps}

    def choose(self, distances: Distances) -> int:
        return min(distances, key=lambda number: (distances[number], self.waiting[number]))

    def enough_for(self, steps: int, carrying: bool) -> bool:
        return steps <= self.fuel

    def reward(self, fetching: int, riding: int) -> int:
        return 2 * riding

    def drive(self, end: Cell, carrying: bool) -> Play[Route | None]:
        """The route taken, or None if the day ends here."""
        route = self.route_to(end)
        if route is None:
            yield Event("cut_off", [end])
            return None
        steps = len(route) - 1
        if not self.enough_for(steps, carrying):
            driven = route[: self.fuel + 1]
            self.cell, self.fuel = driven[-1], 0
            yield Event("ran_dry", driven, route)
            return None
        self.cell = end
        self.fuel -= steps
        return route

    def play(self) -> Play[int]:
        yield Event("started")
        while self.waiting:
            if not (distances := self.within_reach()):
                yield Event("cut_off", list(self.waiting.values()))
                return -1
            number = self.choose(distances)
            yield Event("chosen", number, distances)
            if not (fetch := (yield from self.drive(self.waiting[number], carrying=False))):
                return -1
            del self.waiting[number]
            yield Checkpoint("fetched", number, fetch)
            if not (ride := (yield from self.drive(self.goals[number], carrying=True))):
                return -1
            del self.goals[number]
            yield Checkpoint("delivered", number, ride)
            gain = self.reward(len(fetch) - 1, len(ride) - 1)
            self.fuel += gain
            yield Checkpoint("refuelled", gain)
        return self.fuel

    def state(self) -> State:
        side = len(self.board)
        numbers = {cell: number for number, cell in self.waiting.items()}
        return {
            "taxi": [self.cell[0] + 1, self.cell[1] + 1],
            "fuel": self.fuel,
            "waiting": placed(side, side, 0, numbers),
        }
