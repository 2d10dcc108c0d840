from fractions import Fraction
from math import trunc

from solutions.formats.declaring.fields import Data
from solutions.replay.rules import Checkpoint, Decision, Event, Play, Rules, State

OPERATORS = "+-*/"  # in the order of their counts
GOALS = {"largest": max, "smallest": min}

Arrangement = str  # an operator for each gap, from the left


class Operators(Rules):
    def __init__(self, data: Data) -> None:
        self.numbers: list[int] = data["numbers"][0]
        self.counts: dict[str, int] = dict(zip(OPERATORS, data["counts"][0]))
        self.goal = "largest"
        self.placed: dict[str, Arrangement] = {self.goal: ""}

    def divide(self, value: int, number: int) -> int:
        return trunc(Fraction(value, number))

    def apply(self, value: int, operator: str, number: int) -> int:
        if operator == "/":
            return self.divide(value, number)
        return {"+": value + number, "-": value - number, "*": value * number}[operator]

    def evaluate(self, arrangement: Arrangement) -> int:
        """From left to right, as far as there are operators."""
        value = self.numbers[0]
        for operator, number in zip(arrangement, self.numbers[1:]):
            value = self.apply(value, operator, number)
        return value

    def arrangements(self) -> set[Arrangement]:
        found = {""}
        for operator, count in self.counts.items():
            for _ in range(count):
                found = {it[:at] + operator + it[at:] for it in found for at in range(len(it) + 1)}
        return found

    def left(self, operator: str) -> int:
        return self.counts[operator] - self.placed[self.goal].count(operator)

    def outlooks(self, results: dict[Arrangement, int]) -> dict[str, int]:
        """For each operator that the next gap can take, the best result that can follow."""
        best, placed = GOALS[self.goal], self.placed[self.goal]
        return {
            operator: best(results[it] for it in results if it.startswith(placed + operator))
            for operator in filter(self.left, OPERATORS)
        }

    def fill(self, goal: str, results: dict[Arrangement, int]) -> Play[int]:
        self.goal, self.placed[goal] = goal, ""
        yield Event("started", len(results))
        for _ in self.numbers[1:]:
            outlooks = self.outlooks(results)
            ends = list(outlooks.values())
            taken = yield Decision("offered", outlooks, best=ends.index(GOALS[goal](ends)))
            self.placed[goal] += list(outlooks)[taken]
            yield Checkpoint("placed")
        return results[self.placed[goal]]

    def play(self) -> Play[str]:
        results = {arrangement: self.evaluate(arrangement) for arrangement in self.arrangements()}
        largest = yield from self.fill("largest", results)
        smallest = yield from self.fill("smallest", results)
        return f"{largest}\n{smallest}"

    def state(self) -> State:
        placed = self.placed[self.goal]
        return {
            "value": self.evaluate(placed),
            "left": [self.left(operator) for operator in OPERATORS],
            "operators": [OPERATORS.index(operator) for operator in placed],
        }
