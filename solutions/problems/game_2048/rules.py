from functools import cache

from solutions.formats.declaring.fields import Data
from solutions.grid import ARROWS, DOWN, LEFT, RIGHT, SIDE_NAMES, UP, Cell, Direction, filled
from solutions.language import Text, counted, josa, listed
from solutions.problems.game_2048 import looks
from solutions.replay.frames import Fork, Mark, Option, Scene, Stamp, Step, marked
from solutions.replay.rules import Play, Rules

Values = tuple[int, ...]  # of the whole board row by row, or of one lane
Lane = range  # the places of a row or a column, from the side that its tiles slide towards
Groups = list[list[int]]  # for each place from that side on, the tiles that end there

MOST_SPELLED_OUT = 3  # merges in one sentence


class Game2048(Rules):
    def __init__(self, data: Data) -> None:
        self.side: int = data["N"]
        self.values: Values = tuple(value for row in data["board"] for value in row)
        # A tile is known by the place it started in.
        self.tiles = {place: (place, value) for place, value in enumerate(self.values) if value}
        self.moves = 0
        rows = [range(r * self.side, (r + 1) * self.side) for r in range(self.side)]
        columns = [range(c, self.side**2, self.side) for c in range(self.side)]
        self.lanes: dict[Direction, list[Lane]] = {
            LEFT: rows,
            RIGHT: [row[::-1] for row in rows],
            UP: columns,
            DOWN: [column[::-1] for column in columns],
        }
        self.known_groups = cache(self.groups)
        self.known_best = cache(self.best)

    def most_moves(self) -> int:
        return 5

    def merges(self, lane: Values, group: list[int], index: int) -> bool:
        """Whether the tile at `index` joins the group in front of it."""
        return len(group) == 1 and lane[group[0]] == lane[index]

    def groups(self, lane: Values) -> Groups:
        groups: Groups = []
        for index in (index for index, value in enumerate(lane) if value):
            if groups and self.merges(lane, groups[-1], index):
                groups[-1].append(index)
            else:
                groups.append([index])
        return groups

    def journeys(self, values: Values, way: Direction) -> list[tuple[int, int]]:
        """Where each tile is, and where it ends."""
        return [
            (lane[index], end)
            for lane in self.lanes[way]
            for end, group in zip(lane, self.known_groups(tuple([values[p] for p in lane])))
            for index in group
        ]

    def moved(self, values: Values, way: Direction) -> Values:
        after = [0] * len(values)
        for start, end in self.journeys(values, way):
            after[end] += values[start]
        return tuple(after)

    def best(self, values: Values, moves: int) -> int:
        """The largest tile that can still be made, with this many moves used."""
        if moves == self.most_moves():
            return max(values)
        return max(self.known_best(self.moved(values, way), moves + 1) for way in self.lanes)

    def play(self) -> Play[int]:
        yield self.tell_start()
        while self.moves < self.most_moves():
            results = {way: self.moved(self.values, way) for way in self.lanes}
            if all(after == self.values for after in results.values()):
                yield Step(Text("No move changes the board.", "어느 쪽으로 밀어도 그대로입니다."))
                return max(self.values)
            way = list(results)[(yield self.offer(results))]
            yield from self.move(way)
        yield self.tell_end()
        return max(self.values)

    def move(self, way: Direction) -> Play[None]:
        self.moves += 1
        ends = dict(self.journeys(self.values, way))
        arrived: dict[int, list[int]] = {}
        for key, (place, value) in self.tiles.items():
            self.tiles[key] = ends[place], value
            arrived.setdefault(ends[place], []).append(key)
        met = {place: keys for place, keys in sorted(arrived.items()) if len(keys) > 1}
        yield self.tell_slide(way, {start for start, end in ends.items() if start != end})
        sums = {place: [self.tiles.pop(key)[1] for key in keys] for place, keys in met.items()}
        self.tiles |= {keys[0]: (place, sum(sums[place])) for place, keys in met.items()}
        self.values = self.moved(self.values, way)
        if met:
            yield self.tell_merges(sums)

    def cell(self, place: int) -> Cell:
        return divmod(place, self.side)

    def scene(self) -> Scene:
        pieces = {k: Mark(self.cell(p), looks.tile(value)) for k, (p, value) in self.tiles.items()}
        counters = {Text("moves", "이동"): self.moves, Text("largest", "최댓값"): max(self.values)}
        return Scene(filled(self.side, self.side, 0), lambda _: None, pieces, counters=counters)

    def tell_start(self) -> Step:
        largest = max(self.values)
        say = Text(
            f"At the start the largest tile is {largest}.",
            f"처음에 가장 큰 블록은 {largest}입니다.",
        )
        return Step(say)

    def offer(self, results: dict[Direction, Values]) -> Step:
        options, merits = [], []
        for way, after in results.items():
            best, name = self.known_best(after, self.moves + 1), SIDE_NAMES[way]
            label = Text(
                f"{ARROWS[way]} {name.en}: {best} at best", f"{ARROWS[way]} {name.ko}: 최대 {best}"
            )
            options.append(Option(name.en, label))
            # Of equally good moves, show one in which something happens.
            merits.append((best, max(after), after.count(0), after != self.values))
        best, left = max(merits)[0], self.most_moves() - self.moves
        good = [SIDE_NAMES[way] for way, merit in zip(results, merits) if merit[0] == best]
        ways = Text(
            listed((name.en for name in good), "or"), "이나 ".join(name.ko for name in good)
        )
        if len(good) == len(results):
            ways = Text("any way", "어느 쪽")
        say = Text(
            f"With {counted(left, 'move')} to go, {best} is the best in reach: slide {ways.en}.",
            f"{left}번 더 밀어 얻을 수 있는 최댓값은 {best}입니다. {ways.ko}으로 "
            f"{'밀어도' if len(good) == len(results) else '밀면'} 됩니다.",
        )
        return Step(say, fork=Fork(Text("Move", "밀 방향"), options, merits.index(max(merits))))

    def tell_slide(self, way: Direction, sliding: set[int]) -> Step:
        name = SIDE_NAMES[way]
        what = Text("nothing can slide", "움직이는 블록이 없습니다")
        if sliding:
            what = Text(
                counted(len(sliding), "tile slides", "tiles slide"),
                f"블록 {len(sliding)}개가 움직입니다",
            )
        say = Text(
            f"Move {self.moves}, {name.en}: {what.en}.",
            f"{self.moves}회차: {name.ko}으로 밉니다. {what.ko}.",
        )
        vacated = [lane[-1] for lane in self.lanes[way] if sliding.intersection(lane)]
        return Step(say, [Mark(self.cell(p), Stamp(looks.WAY, heading=way)) for p in vacated])

    def tell_merges(self, sums: dict[int, list[int]]) -> Step:
        spelled = [f"{'+'.join(map(str, parts))}={sum(parts)}" for parts in sums.values()]
        say = Text(
            f"The tiles that met merge: {listed(spelled)}.",
            f"만난 블록이 합쳐집니다: {', '.join(spelled)}.",
        )
        if len(sums) > MOST_SPELLED_OUT:
            largest = max(map(sum, sums.values()))
            say = Text(
                f"{len(sums)} pairs merge; the largest of them makes {largest}.",
                f"{len(sums)}쌍이 합쳐지고, 그중 가장 큰 쌍은 {josa(largest, '이/가')} 됩니다.",
            )
        return Step(say, marked(map(self.cell, sums), looks.MERGED))

    def tell_end(self) -> Step:
        largest = max(self.values)
        say = Text(
            f"All {self.moves} moves are used, and the largest tile is {largest}.",
            f"이동 {self.moves}번을 모두 썼습니다. 가장 큰 블록은 {largest}입니다.",
        )
        return Step(say)
