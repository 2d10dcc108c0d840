from solutions.grid import ARROWS, SIDE_NAMES, Cell, Direction, filled
from solutions.language import Text, counted, josa, listed
from solutions.problems.game_2048.rules import Game2048, Place
from solutions.replay import shapes
from solutions.replay.frames import Fork, Look, Mark, Option, Scene, Shape, Stamp, Step, marked
from solutions.replay.narration import Narration

CARD = '<rect class="body" x="10" y="10" width="80" height="80" rx="12"/>'
LABEL = (50, 50, 70)
PLAIN = Shape(CARD, label=LABEL)
UNDERLINED = Shape(CARD + '<path class="detail" d="M32 80H68"/>', label=LABEL)
RULED = Shape(CARD + '<path class="detail" d="M32 20H68M32 80H68"/>', label=LABEL)
CHEVRONS = Shape('<path class="edge" d="M32 48L50 30L68 48M32 70L50 52L68 70"/>', turns=True)

SMALL = Look(Text("tile up to 8", "8 이하의 블록"), PLAIN, "yellow", "t")
MEDIUM = Look(Text("16 to 128", "16~128 블록"), UNDERLINED, "orange", "t")
LARGE = Look(Text("256 and up", "256 이상의 블록"), RULED, "red", "t")
MERGED = Look(Text("merged", "합쳐진 블록"), shapes.FRAME, "blue")
WAY = Look(Text("this line slides", "밀리는 줄"), CHEVRONS, "blue")

MOST_SPELLED_OUT = 3  # merges in one sentence


def tile(value: int) -> Stamp:
    return Stamp(SMALL if value <= 8 else MEDIUM if value <= 128 else LARGE, str(value))


class Narration2048(Narration[Game2048]):
    def __init__(self, rules: Game2048) -> None:
        super().__init__(rules)
        # A tile is known by the place it started in, so that it can be seen to slide.
        self.tiles = {place: (place, value) for place, value in enumerate(rules.values) if value}

    def cell(self, place: Place) -> Cell:
        return divmod(place, self.rules.side)

    def scene(self) -> Scene:
        pieces = {key: Mark(self.cell(at), tile(value)) for key, (at, value) in self.tiles.items()}
        counters = {
            Text("moves", "이동"): self.rules.moves,
            Text("largest", "최댓값"): max(self.rules.values),
        }
        ground = filled(self.rules.side, self.rules.side, 0)
        return Scene(ground, lambda _: None, pieces, counters=counters)

    def started(self) -> Step:
        largest = max(self.rules.values)
        say = Text(
            f"At the start the largest tile is {largest}.",
            f"처음에 가장 큰 블록은 {largest}입니다.",
        )
        return Step(say)

    def offered(self, prospects: dict[Direction, int]) -> Step:
        options = []
        for way, best in prospects.items():
            name = SIDE_NAMES[way]
            label = Text(
                f"{ARROWS[way]} {name.en}: {best} at best", f"{ARROWS[way]} {name.ko}: 최대 {best}"
            )
            options.append(Option(name.en, label))
        best, left = max(prospects.values()), self.rules.most_moves() - self.rules.moves
        good = [SIDE_NAMES[way] for way in prospects if prospects[way] == best]
        advice = Text(
            listed((name.en for name in good), "or"),
            "이나 ".join(name.ko for name in good) + "으로 밀면",
        )
        if len(good) == len(prospects):
            advice = Text("any way", "어느 쪽으로 밀어도")
        say = Text(
            f"With {counted(left, 'move')} to go, {best} is the best in reach: slide {advice.en}.",
            f"{left}번 더 밀어 얻을 수 있는 최댓값은 {best}입니다. {advice.ko} 됩니다.",
        )
        return Step(say, fork=Fork(Text("Move", "밀 방향"), options))

    def slid(self, way: Direction) -> Step:
        ends = dict(self.rules.journeys(self.rules.values, way))
        self.tiles = {key: (ends[place], value) for key, (place, value) in self.tiles.items()}
        sliding = {start for start, end in ends.items() if start != end}
        name = SIDE_NAMES[way]
        what = Text("nothing can slide", "움직이는 블록이 없습니다")
        if sliding:
            what = Text(
                counted(len(sliding), "tile slides", "tiles slide"),
                f"블록 {len(sliding)}개가 움직입니다",
            )
        say = Text(
            f"Move {self.rules.moves}, {name.en}: {what.en}.",
            f"{self.rules.moves}회차: {name.ko}으로 밉니다. {what.ko}.",
        )
        vacated = [lane[-1] for lane in self.rules.lanes[way] if sliding.intersection(lane)]
        return Step(say, [Mark(self.cell(p), Stamp(WAY, heading=way)) for p in vacated])

    def merge_tiles(self) -> dict[Place, list[int]]:
        """Make one tile of those that share a place, and return the values that met there."""
        arrived: dict[Place, list[Place]] = {}
        for key, (place, _) in self.tiles.items():
            arrived.setdefault(place, []).append(key)
        sums = {}
        for place, keys in sorted(arrived.items()):
            if len(keys) > 1:
                sums[place] = [self.tiles.pop(key)[1] for key in keys]
                self.tiles[keys[0]] = place, self.rules.values[place]
        return sums

    def moved(self) -> Step | None:
        if not (sums := self.merge_tiles()):
            return None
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
        return Step(say, marked(map(self.cell, sums), MERGED))

    def ended(self) -> Step:
        moves, largest = self.rules.moves, max(self.rules.values)
        if moves < self.rules.most_moves():
            return Step(Text("No move changes the board.", "어느 쪽으로 밀어도 그대로입니다."))
        say = Text(
            f"All {moves} moves are used, and the largest tile is {largest}.",
            f"이동 {moves}번을 모두 썼습니다. 가장 큰 블록은 {largest}입니다.",
        )
        return Step(say)
