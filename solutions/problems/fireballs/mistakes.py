from solutions.problems.fireballs.rules import Ball, Fireballs
from solutions.problems.mistakes import Wrong


class ParityOfTheSum(Fireballs):
    def alike(self, met: list[Ball]) -> bool:
        return sum(ball.direction for ball in met) % 2 == 0


class AllOddForgotten(Fireballs):
    def alike(self, met: list[Ball]) -> bool:
        return all(ball.direction % 2 == 0 for ball in met)


class SpeedReduced(Fireballs):
    def moved(self, ball: Ball) -> Ball:
        return super().moved(ball._replace(speed=ball.speed % self.size))


class NegativeMirrored(Fireballs):
    def wrapped(self, index: int) -> int:
        return abs(index) % self.size


class MasslessBallsStay(Fireballs):
    def vanishes(self, mass: int) -> bool:
        return False


class NewBallsFlyAtOnce(Fireballs):
    def split(self, met: list[Ball]) -> list[Ball]:
        return [self.moved(ball) for ball in super().split(met)]


class MovedTwice(Fireballs):
    def moved(self, ball: Ball) -> Ball:
        """A scan in reading order finds the ball again whenever it lands further on."""
        while (after := super().moved(ball)).cell > ball.cell:
            ball = after
        return after


MISTAKES: dict[str, Wrong] = {
    "parity-of-the-sum": ParityOfTheSum,
    "all-odd-forgotten": AllOddForgotten,
    "speed-reduced": SpeedReduced,
    "negative-mirrored": NegativeMirrored,
    "massless-balls-stay": MasslessBallsStay,
    "new-balls-fly-at-once": NewBallsFlyAtOnce,
    "moved-twice": MovedTwice,
}
