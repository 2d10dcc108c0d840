from collections import Counter

from solutions.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction, turned
from solutions.problems.fish_copies.rules import FishCopies, Path
from solutions.problems.mistakes import Slip, Wrong
from solutions.replay.rules import Play


class TurnsClockwise(FishCopies):
    def turn(self, heading: Direction) -> Direction:
        return turned(heading, 45)


class CountsACellTwice(FishCopies):
    def catch(self, path: Path, numbers: Counter[Cell]) -> int:
        return sum(numbers[cell] for cell in path)


class NeverRevisits(FishCopies):
    def paths(self) -> list[Path]:
        return [path for path in super().paths() if len(set(path)) == len(path)]


class StepsInAnotherOrder(FishCopies):
    def step_order(self) -> tuple[Direction, ...]:
        return UP, DOWN, LEFT, RIGHT


class SmellOnTheWholePath(FishCopies):
    def leaves_smell(self, removed: int) -> bool:
        return True


class SmellFadesEarly(FishCopies):
    def smell_rounds(self) -> int:
        return 1


class TrappedFishVanish(FishCopies):
    def swim(self) -> Play[None]:
        for school in [it for it in self.fish if self.after_swimming(it) == it]:
            del self.fish[school]
        yield from super().swim()


MISTAKES: dict[str, Wrong] = {
    "turns-clockwise": TurnsClockwise,
    "counts-a-cell-twice": CountsACellTwice,
    "never-revisits": NeverRevisits,
    "steps-in-another-order": StepsInAnotherOrder,
    "smell-on-the-whole-path": SmellOnTheWholePath,
    "smell-fades-early": SmellFadesEarly,
    "trapped-fish-vanish": TrappedFishVanish,
    "best-starts-at-zero": Slip(
        "runtime_error",
        ("most = -1  # so that a path with no fish is still taken", "most = 0"),
        raises=IndexError,
    ),
}
