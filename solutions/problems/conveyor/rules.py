from solutions.formats.declaring.fields import Data
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State


class Conveyor(Rules):
    """Positions count from 0 here, and a robot is known by the step in which it was put on."""

    def __init__(self, data: Data) -> None:
        self.length: int = data["N"]
        self.limit: int = data["K"]
        self.plates: list[int] = list(data["plates"][0])  # the durability at each position
        self.robots: dict[int, int] = {}  # the position of each
        self.step = 0

    def unload(self) -> bool:
        """Returns whether a robot left."""
        count = len(self.robots)
        self.robots = {robot: at for robot, at in self.robots.items() if at != self.length - 1}
        return len(self.robots) < count

    def turn(self) -> None:
        self.plates = [self.plates[-1], *self.plates[:-1]]
        self.robots = {robot: at + 1 for robot, at in self.robots.items()}

    def walking_order(self) -> list[int]:
        return sorted(self.robots)

    def is_free(self, position: int) -> bool:
        return position not in self.robots.values()

    def can_enter(self, position: int) -> bool:
        return self.is_free(position) and self.plates[position] >= 1

    def turning(self) -> Play[None]:
        self.turn()
        yield Event("carried")
        if self.unload():
            yield Event("left")
        yield Checkpoint("turned")

    def walking(self) -> Play[None]:
        for robot in self.walking_order():
            target = self.robots[robot] + 1
            if self.can_enter(target):
                self.robots[robot] = target
                self.plates[target] -= 1
                yield Event("stepped", target)
            else:
                yield Event("blocked", target)
            if self.unload():
                yield Event("left")
        yield Checkpoint("walked")

    def loading(self) -> Play[None]:
        if has_room := self.plates[0] >= 1:
            self.robots[self.step] = 0
            self.plates[0] -= 1
        yield Checkpoint("loaded", has_room)

    def phases(self) -> Play[None]:
        yield from self.turning()
        yield from self.walking()
        yield from self.loading()

    def worn(self) -> int:
        return self.plates.count(0)

    def play(self) -> Play[int]:
        yield Event("started")
        while self.worn() < self.limit:
            self.step += 1
            yield from self.phases()
        yield Event("stopped")
        return self.step

    def state(self) -> State:
        taken = set(self.robots.values())
        return {"plates": self.plates, "robots": [int(at in taken) for at in range(self.length)]}
