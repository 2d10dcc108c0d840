from solutions.problems.mistakes import Slip, Wrong
from solutions.problems.operators.rules import Arrangement, Operators


class RoundsDown(Operators):
    def divide(self, value: int, number: int) -> int:
        return value // number


class MultipliesFirst(Operators):
    def evaluate(self, arrangement: Arrangement) -> int:
        terms = [self.numbers[0]]
        for operator, number in zip(arrangement, self.numbers[1:]):
            if operator in "*/":
                terms[-1] = self.apply(terms[-1], operator, number)
            else:
                terms.append(self.apply(0, operator, number))
        return sum(terms)


MISTAKES: dict[str, Wrong] = {
    "rounds-down": RoundsDown,
    "multiplies-first": MultipliesFirst,
    "operator-not-returned": Slip("wrong_answer", ("            stock[operator] += 1\n", "")),
    "largest-starts-at-zero": Slip("wrong_answer", ("= -BOUND, BOUND", "= 0, BOUND")),
    "bound-too-small": Slip("wrong_answer", ("1_000_000_000", "987_654_321")),
    "bound-is-a-float": Slip("wrong_answer", ("1_000_000_000", "1e9")),
}
