from solutions.grid import Cell
from solutions.problems.blizzard.rules import Blizzard, Marble, Run
from solutions.problems.mistakes import Slip, Wrong


class OneWaveOnly(Blizzard):
    def explosive(self, wave: int) -> list[Run]:
        return super().explosive(wave) if wave == 1 else []


class OneRunAtATime(Blizzard):
    def explosive(self, wave: int) -> list[Run]:
        return super().explosive(wave)[:1]


class LastRunNeverExplodes(Blizzard):
    def explosive(self, wave: int) -> list[Run]:
        last = self.runs()[-1:]
        return [run for run in super().explosive(wave) if run not in last]


class LastRunNotRewritten(Blizzard):
    def pairs(self) -> list[tuple[int, int]]:
        return super().pairs()[:-1]


class BrokenMarblesScore(Blizzard):
    def strike(self, struck: list[Cell]) -> list[Marble]:
        broken = super().strike(struck)
        self.score += sum(marble.number for marble in broken)
        return broken


MISTAKES: dict[str, Wrong] = {
    "indices-shift": Slip(
        "wrong_answer",
        (
            "range(reach, 0, -1):  # farthest first, so that the other indices stay true",
            "range(1, reach + 1):",
        ),
    ),
    "broken-marbles-score": BrokenMarblesScore,
    "one-wave-only": OneWaveOnly,
    "one-run-at-a-time": OneRunAtATime,
    "last-run-never-explodes": LastRunNeverExplodes,
    "last-run-not-rewritten": LastRunNotRewritten,
    "one-marble-too-many": Slip("wrong_answer", ("line, size * size - 1)", "line, size * size)")),
    "empty-track": Slip(
        "runtime_error",
        ("found: list[list[int]] = []", "found = [[0, line[0]]]"),
        raises=IndexError,
    ),
}
