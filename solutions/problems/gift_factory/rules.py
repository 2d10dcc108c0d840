from solutions.formats.declaring.fields import Data
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

NONE = -1

Gifts = list[int]  # from the front to the back


class GiftFactory(Rules):
    def __init__(self, data: Data) -> None:
        self.homes: list[int] = data["belts"][0]  # the belt on which each gift starts
        self.belts: dict[int, Gifts] = {belt: [] for belt in range(1, data["n"] + 1)}
        self.commands: list[list[int]] = data["commands"]
        self.printed: list[int] = []
        self.command_number = 1
        self.build()

    def build(self) -> None:
        for gift, belt in enumerate(self.homes, 1):
            self.belts[belt].append(gift)

    def take(self, belt: int, count: int) -> Gifts:
        taken, self.belts[belt] = self.belts[belt][:count], self.belts[belt][count:]
        return taken

    def put(self, belt: int, gifts: Gifts) -> None:
        self.belts[belt] = gifts + self.belts[belt]

    def move_all(self, a: int, b: int) -> None:
        self.put(b, self.take(a, len(self.belts[a])))

    def swap_fronts(self, a: int, b: int) -> None:
        from_a, from_b = self.take(a, 1), self.take(b, 1)
        self.put(a, from_b)
        self.put(b, from_a)

    def half(self, belt: int) -> int:
        return len(self.belts[belt]) // 2

    def move_half(self, a: int, b: int) -> None:
        self.put(b, self.take(a, self.half(a)))

    def belt_of(self, gift: int) -> int:
        return next(belt for belt, gifts in self.belts.items() if gift in gifts)

    def neighbours(self, gift: int) -> tuple[int, int]:
        line = [NONE, *self.belts[self.belt_of(gift)], NONE]
        place = line.index(gift)
        return line[place - 1], line[place + 1]

    def ends(self, belt: int) -> tuple[int, int]:
        gifts = self.belts[belt]
        return (gifts[0], gifts[-1]) if gifts else (NONE, NONE)

    def obey(self, command: list[int]) -> Play[None]:
        code, *named = command
        if code == 500:
            x, y = self.neighbours(*named)
            self.printed.append(x + 2 * y)
            yield Event("asked_gift", *named, x, y)
        elif code == 600:
            (x, y), z = self.ends(*named), len(self.belts[named[0]])
            self.printed.append(x + 2 * y + 3 * z)
            yield Event("asked_belt", *named, x, y, z)
        else:
            yield from self.rearrange(code, *named)

    def rearrange(self, code: int, a: int, b: int) -> Play[None]:
        before, after, move = {
            200: ("moving_all", "moved_all", self.move_all),
            300: ("swapping", "swapped", self.swap_fronts),
            400: ("moving_half", "moved_half", self.move_half),
        }[code]
        yield Event(before, a, b)
        move(a, b)
        self.printed.append(len(self.belts[b]))
        yield Checkpoint(after, b)

    def play(self) -> Play[str]:
        yield Event("built")
        for command in self.commands:
            self.command_number += 1
            yield from self.obey(command)
        return "\n".join(map(str, self.printed))

    def state(self) -> State:
        """A program holds the belts as lists, or else the links and each belt's ends."""
        links = [self.neighbours(gift) for gift in range(1, len(self.homes) + 1)]
        ends = [self.ends(belt) for belt in self.belts]
        return {
            "belts": [list(gifts) for gifts in self.belts.values()],
            "prev": [ahead for ahead, _ in links],
            "next": [behind for _, behind in links],
            "front": [front for front, _ in ends],
            "back": [back for _, back in ends],
            "count": [len(gifts) for gifts in self.belts.values()],
        }
