from solutions.grid import ARROWS, SIDE_NAMES, Cell, Direction, placed
from solutions.language import Text, counted, join, listed
from solutions.problems.adult_shark.rules import LIMIT, AdultShark, Clashes, Move, Scent
from solutions.replay import shapes
from solutions.replay.frames import Colour, Line, Look, Mark, Scene, Shape, Stamp, Step, marked
from solutions.replay.narration import Narration

CLOUD = Shape(
    '<rect class="body" stroke-width="0" x="4" y="4" width="92" height="92" rx="24"/>',
    covers=True,
    label=(50, 50, 62),
)
# The first sharks have a colour each, shared with their scent. Labels say the same for them all.
COLOURS: tuple[Colour, ...] = ("orange", "blue", "green", "purple")

SHARKS = [
    *(
        Look(Text(f"shark {n}", f"{n}번 상어"), shapes.SHARK, colour, glyph)
        for n, (colour, glyph) in enumerate(zip(COLOURS, "ABCD"), 1)
    ),
    Look(Text("other sharks", "그 밖의 상어"), shapes.SHARK, "grey", "S"),
]
SCENTS = [
    *(
        Look(Text(f"scent of shark {n}", f"{n}번의 냄새"), CLOUD, colour, glyph)
        for n, (colour, glyph) in enumerate(zip(COLOURS, "abcd"), 1)
    ),
    Look(Text("other scents", "그 밖의 냄새"), CLOUD, "grey", "s"),
]
ADVANCE = Look(Text("to a cell with no scent", "냄새 없는 칸으로"), shapes.ARROW, "teal")
RETREAT = Look(Text("back into its own scent", "자기 냄새가 있는 칸으로"), shapes.DASHED, "red")
CLASH = Look(Text("sharks in one cell", "한 칸에 모인 상어"), shapes.FRAME, "red", "*")


def shark_stamp(number: int, heading: Direction | None = None) -> Stamp | None:
    return Stamp(SHARKS[min(number, len(SHARKS)) - 1], str(number), heading) if number else None


class AdultSharkNarration(Narration[AdultShark]):
    def scent_stamp(self, scent: Scent | None) -> Stamp | None:
        """Even a fresh scent is pale enough for its shark to stand out on it."""
        if not scent:
            return None
        owner, strength = scent
        look = SCENTS[min(owner, len(SCENTS)) - 1]
        return Stamp(look, f"{owner}:{strength}", strength=0.5 * strength / self.rules.k)

    def scene(self) -> Scene:
        rules = self.rules
        board = placed(rules.side, rules.side, None, rules.scents)
        pieces = {
            number: Mark(cell, stamp)
            for number, (cell, heading) in rules.sharks.items()
            if (stamp := shark_stamp(number, heading))
        }
        counters = {Text("second", "초"): rules.second, Text("sharks", "상어"): len(rules.sharks)}
        return Scene(board, self.scent_stamp, pieces, counters=counters)

    def started(self) -> Step:
        count, strength = len(self.rules.sharks), self.rules.fresh_strength()
        return Step(
            Text(
                f"All {count} sharks leave a scent. The label 1:{strength} means shark 1's, with "
                f"strength {strength}.",
                f"상어 {count}마리가 냄새를 뿌립니다. 1:{strength} 표시는 1번 상어의 냄새가 "
                f"{strength}초 남았다는 뜻입니다.",
            )
        )

    def moved(self, made: list[Move], clashes: Clashes) -> Step:
        """All the moves are drawn, and the most hemmed-in shark's is explained."""
        second = self.rules.second
        move = max(made, key=lambda it: (it.retreats, it.order.index(it.side)))
        order, side = "".join(ARROWS[side] for side in move.order), SIDE_NAMES[move.side]
        why = Text("the first with no scent", "살펴 냄새가 없는")
        if move.retreats:
            why = Text(
                "the first with its own scent, as none is free",
                "살펴도 냄새 없는 칸이 없어, 자기 냄새가 있는",
            )
        say = Text(
            f"Second {second}: all move at once. Shark {move.number} tries {order} and goes "
            f"{side.en}, {why.en}.",
            f"{second}초: 모두 동시에 움직입니다. {move.number}번 상어는 {order} 순서로 "
            f"{why.ko} {side.ko}으로 갑니다.",
        )
        lines = (Line([it.start, it.end], RETREAT if it.retreats else ADVANCE) for it in made)
        return Step(say, marked(clashes, CLASH), lines)

    def driven_out(self, found: Clashes) -> Step | None:
        if not found:
            return None
        told = [
            Text(
                f"At {self.at(cell)} shark {stays} drives out "
                f"{'sharks' if len(leave) > 1 else 'shark'} {listed(leave)}.",
                f"{self.at(cell)}에서 {stays}번 상어가 "
                f"{', '.join(map(str, leave))}번을 쫓아냅니다.",
            )
            for cell, (stays, *leave) in list(found.items())[:2]
        ]
        if more := len(found) - len(told):
            told.append(
                Text(
                    f"Sharks also meet in {counted(more, 'more cell')}.",
                    f"다른 {more}칸에서도 한 마리만 남습니다.",
                )
            )
        return Step(join(told), marked(found, CLASH))

    def scented(self, before: dict[Cell, Scent]) -> Step:
        gone = len(before.keys() - self.rules.scents.keys())
        if not gone:
            return Step(
                Text(
                    "Every scent loses 1, and each shark leaves a fresh one.",
                    "모든 냄새가 1씩 옅어지고, 상어마다 새 냄새를 뿌립니다.",
                )
            )
        return Step(
            Text(
                f"Every scent loses 1, which clears {counted(gone, 'cell')}, "
                "and each shark leaves a fresh one.",
                f"모든 냄새가 1씩 옅어져 {gone}칸에서 사라지고, 상어마다 새 냄새를 뿌립니다.",
            )
        )

    def repeated(self, earlier: int) -> Step:
        return Step(
            Text(
                f"Sharks and scents are exactly as they were at second {earlier}, "
                "so this goes round for ever.",
                f"상어와 냄새가 {earlier}초 때와 똑같습니다. 앞으로도 같은 움직임만 되풀이됩니다.",
            )
        )

    def timed_out(self) -> Step:
        count = len(self.rules.sharks)
        return Step(
            Text(
                f"After {LIMIT:,} seconds there are still {count} sharks.",
                f"{LIMIT:,}초가 지났는데도 상어가 {count}마리 남아 있습니다.",
            )
        )
