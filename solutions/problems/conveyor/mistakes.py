from solutions.problems.conveyor.rules import Conveyor
from solutions.problems.mistakes import Slip, Wrong
from solutions.replay.rules import Play


class NewestWalksFirst(Conveyor):
    def walking_order(self) -> list[int]:
        return sorted(self.robots, reverse=True)


class WalksOntoARobot(Conveyor):
    def is_free(self, position: int) -> bool:
        return True


class LoadsBeforeWalking(Conveyor):
    def phases(self) -> Play[None]:
        yield from self.turning()
        yield from self.loading()
        yield from self.walking()


MISTAKES: dict[str, Wrong] = {
    "leaves-late": Slip("wrong_answer", ("    robots[-1] = False  # carried to position N\n", "")),
    "newest-walks-first": NewestWalksFirst,
    "walks-onto-a-robot": WalksOntoARobot,
    "loads-before-walking": LoadsBeforeWalking,
    "plates-turn-backwards": Slip(
        "wrong_answer", ("plates.insert(0, plates.pop())", "plates.append(plates.pop(0))")
    ),
    "exactly-k": Slip("time_limit", ("count(0) < limit", "count(0) != limit")),
}
