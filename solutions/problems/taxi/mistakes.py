from solutions.grid import DOWN, LEFT, RIGHT, UP, Cell, ahead, reachable
from solutions.problems.mistakes import Slip, Wrong
from solutions.problems.taxi.rules import Distances, Taxi


class FirstFound(Taxi):
    def choose(self, distances: Distances) -> int:
        def in_reading_order(cell: Cell) -> list[Cell]:
            around = (ahead(cell, side) for side in (UP, LEFT, RIGHT, DOWN))
            return [near for near in around if near in self.roads_beside(cell)]

        met = reachable(self.cell, in_reading_order)
        return min(distances, key=lambda number: met.index(self.waiting[number]))


class OverlooksOwnCell(Taxi):
    def within_reach(self) -> Distances:
        return {number: steps for number, steps in super().within_reach().items() if steps}


class EmptyOnArrivalFails(Taxi):
    def enough_for(self, steps: int, carrying: bool) -> bool:
        return steps < self.fuel


class RefillsBeforeChecking(Taxi):
    def enough_for(self, steps: int, carrying: bool) -> bool:
        return carrying or steps <= self.fuel


class PaidForFetching(Taxi):
    def reward(self, fetching: int, riding: int) -> int:
        return 2 * (fetching + riding)


MISTAKES: dict[str, Wrong] = {
    "first-found": FirstFound,
    "overlooks-own-cell": OverlooksOwnCell,
    "empty-on-arrival-fails": EmptyOnArrivalFails,
    "refills-before-checking": RefillsBeforeChecking,
    "paid-for-fetching": PaidForFetching,
    "unreachable-as-a-distance": Slip(
        "wrong_answer", ("FAR = 10**9  # more than any tank holds", "FAR = -1")
    ),
    "search-for-each-passenger": Slip(
        "time_limit",
        (
            "        trip = choose(waiting, steps)\n",
            """        for r, c, _, _ in waiting:
            steps[r][c] = distances(board, r, c)[row][column]
        trip = choose(waiting, steps)
""",
        ),
    ),
}
