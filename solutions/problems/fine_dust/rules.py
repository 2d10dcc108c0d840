from solutions.formats.declaring.fields import Data
from solutions.grid import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Cell,
    Direction,
    cells,
    copied,
    find,
    neighbours,
    ray,
)
from solutions.language import Text, counted, josa
from solutions.problems.fine_dust import looks
from solutions.problems.fine_dust.format import PURIFIER
from solutions.replay.frames import Line, Mark, Scene, Stamp, Step
from solutions.replay.rules import Play, Rules

Loop = list[Cell]  # from the cell that the purifier blows into, to the one that it sucks from


def towards(cell: Cell, neighbour: Cell) -> Direction:
    return neighbour[0] - cell[0], neighbour[1] - cell[1]


class FineDust(Rules):
    def __init__(self, data: Data) -> None:
        self.seconds: int = data["T"]
        self.purifier = find(data["board"], PURIFIER)
        self.board: list[list[int]] = copied(data["board"])
        self.near = {cell: self.receivers(cell) for cell, _ in cells(self.board)}
        self.loops = [self.loop(*way) for way in zip(self.purifier, self.courses())]
        self.rounds = [[end, *loop, end] for end, loop in zip(self.purifier, self.loops)]
        self.second = self.gusts = 0

    def receivers(self, cell: Cell) -> list[Cell]:
        return [near for near in neighbours(self.board, cell) if near not in self.purifier]

    def share(self, dust: int) -> int:
        return dust // 5

    def loss(self, cell: Cell, share: int) -> int:
        return share * len(self.near[cell])

    def before_spreading(self) -> list[list[int]]:
        """All cells give at once, so each share comes from the board as it was."""
        return copied(self.board)

    def spread(self) -> None:
        for cell, dust in cells(self.before_spreading()):
            if dust > 0 and (share := self.share(dust)):
                self.board[cell[0]][cell[1]] -= self.loss(cell, share)
                for r, c in self.near[cell]:
                    self.board[r][c] += share

    def courses(self) -> list[list[Direction]]:
        return [[RIGHT, UP, LEFT, DOWN], [RIGHT, DOWN, LEFT, UP]]

    def loop(self, start: Cell, course: list[Direction]) -> Loop:
        """The air goes straight on until a wall or the purifier's row turns it."""
        path = [start]
        for direction in course:
            for cell in ray(self.board, path[-1], direction):
                path.append(cell)
                if cell[0] == start[0] and direction in (UP, DOWN):
                    break
        return path[1:-1]

    def fresh_air(self, outlet: int) -> int:
        return 0

    def blow(self, loop: Loop) -> int:
        """Returns the dust that enters the purifier."""
        amounts = [self.board[r][c] for r, c in loop]
        for (r, c), dust in zip(loop, [self.fresh_air(amounts[0]), *amounts]):
            self.board[r][c] = dust
        return amounts[-1]

    def total(self) -> int:
        return sum(map(sum, self.board)) - PURIFIER * len(self.purifier)

    def play(self) -> Play[int]:
        yield self.tell_start()
        while self.second < self.seconds:
            self.second += 1
            spreading = self.tell_spread()
            self.spread()
            yield spreading
            upper, lower = map(self.blow, self.loops)
            self.gusts += 1
            yield self.tell_wind(upper, lower)
        return self.total()

    def scene(self) -> Scene:
        # Dust on a loop is a piece, known by when it left the purifier, so it rides the wind.
        still, riding = copied(self.board), {}
        for number, loop in enumerate(self.loops):
            for place, (r, c) in enumerate(loop):
                if stamp := looks.stamp(still[r][c]):
                    riding[number, self.gusts - place] = Mark((r, c), stamp)
                still[r][c] = 0
        counters = {
            Text("second", "시각(초)"): self.second,
            Text("total dust", "먼지 합계"): self.total(),
        }
        lines = [Line(path, looks.LOOP) for path in self.rounds]
        return Scene(still, looks.stamp, riding, lines, counters)

    def with_gusts(self, say: Text) -> Step:
        gusts = (
            Mark(cell, Stamp(looks.WIND, heading=towards(cell, following)))
            for path in self.rounds
            for cell, following in zip(path, path[1:])
        )
        return Step(say, gusts)

    def tell_start(self) -> Step:
        return self.with_gusts(
            Text(
                f"The room holds {self.total():,} dust. The purifier drives the upper loop "
                "counter-clockwise and the lower one clockwise.",
                f"방 안의 먼지는 모두 {self.total():,}입니다. 공기청정기의 위쪽 바람은 반시계 "
                "방향으로, 아래쪽 바람은 시계 방향으로 돕니다.",
            )
        )

    def tell_spread(self) -> Step:
        """Worded before the dust spreads, with the dustiest cell as the example."""
        dust = max(map(max, self.board))
        if not (share := self.share(dust)):
            return Step(
                Text(
                    f"Second {self.second}: no cell has enough dust to spread.",
                    f"{self.second}초: 확산할 만큼 먼지가 많은 칸이 없습니다.",
                )
            )
        cell = next((r, row.index(dust)) for r, row in enumerate(self.board) if dust in row)
        near, kept = self.near[cell], dust - self.loss(cell, share)
        say = Text(
            f"Second {self.second}: all cells spread at once. {self.at(cell)} had {dust:,}: it "
            f"gives {share} each to {counted(len(near), 'neighbour')} and keeps {kept}.",
            f"{self.second}초: 모든 칸이 동시에 확산합니다. {self.at(cell)} 칸은 {dust:,} 중에서 "
            f"이웃 {len(near)}칸에 {share}씩 주고 {josa(kept, '을/를')} 남깁니다.",
        )
        shares = [Mark(cell, Stamp(looks.SHARE, heading=towards(cell, other))) for other in near]
        return Step(say, [Mark(cell, Stamp(looks.SOURCE)), *shares])

    def tell_wind(self, upper: int, lower: int) -> Step:
        taken = Text("no dust reaches the purifier", "공기청정기에 들어간 먼지는 없습니다")
        if upper or lower:
            taken = Text(
                f"the purifier swallows {upper:,} from the upper and {lower:,} from the lower",
                f"공기청정기가 위쪽에서 {upper:,}, 아래쪽에서 {lower:,}만큼 빨아들입니다",
            )
        return self.with_gusts(
            Text(
                f"Both loops move one cell, and {taken.en}.",
                f"바람길의 먼지가 한 칸씩 밀립니다. {taken.ko}.",
            )
        )
