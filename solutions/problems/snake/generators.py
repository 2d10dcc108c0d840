from random import Random

from solutions.formats.declaring.fields import Data
from solutions.grid import RIGHT, Cell, ahead, turned
from solutions.problems.generating import grow

MOST = 100  # of the side, the apples and the turns alike
LATEST = 10_000
HANDS = {"D": 90, "L": -90}


class Route:
    """A game written as it is played, so that the snake survives long enough to be of interest."""

    def __init__(self, side: int) -> None:
        self.side, self.heading = side, RIGHT
        self.trail: list[Cell] = [(1, 1)]
        self.apples: list[Cell] = []
        self.turns: list[tuple[int, str]] = []

    def next_cell(self, hand: str) -> Cell:
        return ahead(self.trail[-1], turned(self.heading, HANDS.get(hand, 0)))

    def is_safe(self, hand: str) -> bool:
        cell = self.next_cell(hand)
        on_board = min(cell) >= 1 and max(cell) <= self.side
        return on_board and cell not in self.trail[-len(self.apples) - 1 :]

    def move(self, hand: str = "", apple: bool = False) -> None:
        """Turn, if a hand is given, and step. Only a cell never seen before can get an apple."""
        cell = self.next_cell(hand)
        if apple and len(self.apples) < MOST and self.is_safe(hand) and cell not in self.trail:
            self.apples.append(cell)
        if hand:
            self.turns.append((len(self.trail) - 1, hand))
            self.heading = turned(self.heading, HANDS[hand])
        self.trail.append(cell)

    def wander(self, rng: Random, turns: int, appetite: float, stride: float) -> None:
        """Keep clear of walls and body until that many turns are made or there is no way on."""
        self.move(apple=rng.random() < appetite)
        while len(self.turns) < turns and (safe := list(filter(self.is_safe, ("", *HANDS)))):
            [hand] = rng.choices(safe, [1 if hand else stride for hand in safe])
            self.move(hand, rng.random() < appetite)

    def data(self) -> Data:
        turns = [list(turn) for turn in self.turns[:MOST]]
        return {"N": self.side, "apples": [list(cell) for cell in self.apples], "turns": turns}


def board_side(rng: Random, size: float) -> int:
    return grow(rng, size**0.8, 2, MOST)


def careless(rng: Random, size: float) -> Data:
    """Apples and turns anywhere: the game is short, and most turns are never reached."""
    side, count = board_side(rng, size), grow(rng, size, 1, MOST)
    spots = rng.sample(range(1, side * side), min(side * side - 1, grow(rng, size, 0, MOST)))
    seconds = sorted(rng.sample(range(1, count * side + 1), count))
    return {
        "N": side,
        "apples": [[spot // side + 1, spot % side + 1] for spot in spots],
        "turns": [[second, rng.choice("DDL")] for second in seconds],
    }


def survivor(rng: Random, size: float) -> Data:
    route = Route(board_side(rng, size))
    route.wander(rng, grow(rng, size**0.5, 1, MOST), rng.random() ** 2, route.side / 2)
    return route.data()


def cramped(rng: Random, size: float) -> Data:
    """A small board, where the snake keeps crossing its own track and its eaten apples."""
    route = Route(rng.randint(2, 6))
    route.wander(rng, grow(rng, size**0.5, 2, MOST), rng.uniform(0.1, 0.6), 2)
    return route.data()


def chasing_its_tail(rng: Random, size: float) -> Data:
    """Laps of a rectangle, by a snake just short enough to fit or just too long."""
    route = Route(board_side(rng, size))
    across, down = (rng.randint(1, min(route.side - 1, 25)) for _ in range(2))
    length = 2 * (across + down) + rng.randint(-2, 0)
    for leg in range(grow(rng, size, 5, 16)):
        for step in range(down if leg % 2 else across):
            route.move("D" if leg and not step else "", len(route.apples) + 1 < length)
    return route.data()


def curling_up(rng: Random, size: float) -> Data:
    """A wander that ends in a tight loop, where the exact length decides."""
    route = Route(grow(rng, size, 4, MOST))
    route.wander(rng, grow(rng, size, 1, 30), 0, route.side / 2)
    hand, length = rng.choice("DL"), rng.randint(3, 8)
    for _ in range(6):
        for step in range(rng.randint(1, 2)):
            route.move("" if step else hand, len(route.apples) + 1 < length)
    return route.data()


GENERATORS = (careless, survivor, cramped, chasing_its_tail, curling_up)


def laps(side: int, apples: int, turns: int) -> Data:
    """Clockwise along the walls, eating from the first second on."""
    route = Route(side)
    for second in range(turns * (side - 1) + 1):
        route.move("D" if second and second % (side - 1) == 0 else "", second < apples)
    return route.data()


def edge_cases() -> list[Data]:
    lone_turns = [
        {"N": side, "apples": [], "turns": [[second, hand]]}
        for side in (2, MOST)
        for second in (1, side - 1, side, LATEST)
        for hand in HANDS
    ]
    return [*lone_turns, *(laps(2, apples, 9) for apples in range(4)), laps(3, 6, MOST)]


def slowest() -> list[Data]:
    """The longest game there is, with the longest snake."""
    return [laps(MOST, MOST, MOST)]
