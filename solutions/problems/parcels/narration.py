from solutions.grid import LEFT, SIDE_NAMES, Direction, placed
from solutions.language import Text, counted, join, listed
from solutions.problems.parcels.rules import Parcel, Parcels
from solutions.replay import shapes
from solutions.replay.frames import Line, Look, Mark, Place, Scene, Stamp, Step, marked
from solutions.replay.layouts import boxed, shifted
from solutions.replay.narration import Narration

MOST_NAMED = 6
INSET = 0.44  # from a corner cell's centre to the outline, which leaves a seam between parcels

PARCEL = Look(Text("parcel, with its number", "택배와 그 번호"), shapes.FLOOR, "brown", "#")
OUTLINE = Look(Text("", ""), shapes.PLAIN, "brown")
MOVING = Look(Text("the parcel that moves", "움직이는 택배"), shapes.BLOCK, "orange")
FREE = Look(Text("could leave too", "역시 내릴 수 있는 택배"), shapes.CHECK, "green")
BLOCKING = Look(Text("in the way", "길을 막는 칸"), shapes.HATCH, "red")
HOLE = Look(Text("where it was", "택배가 있던 자리"), shapes.FRAME, "grey")
MOVE = Look(Text("its way", "움직이는 길"), shapes.ARROW, "blue")


def tile(number: int) -> Stamp | None:
    return Stamp(PARCEL, str(number)) if number else None


def middle(parcel: Parcel) -> Place:
    return (parcel.rows[0] + parcel.rows[-1]) / 2, (parcel.columns[0] + parcel.columns[-1]) / 2


def outline(parcel: Parcel) -> Line:
    return boxed(
        (parcel.rows[0], parcel.columns[0]), (parcel.rows[-1], parcel.columns[-1]), INSET, OUTLINE
    )


def tick(parcel: Parcel) -> Mark:
    return Mark(shifted((parcel.rows[0], parcel.columns[-1]), -0.25, 0.25), Stamp(FREE, size=0.55))


def fall(parcel: Parcel, top: int) -> Line:
    """From the row where its top was, down to where that is now."""
    column = middle(parcel)[1]
    return Line([(top - 0.5, column), (parcel.rows[0] - 0.1, column)], MOVE)


def named(parcels: list[Parcel]) -> Text:
    numbers = sorted(it.number for it in parcels)
    if len(numbers) > MOST_NAMED:
        return Text(f"{len(numbers)} parcels", f"택배 {len(numbers)}개")
    noun = "parcels" if numbers[1:] else "parcel"
    return Text(f"{noun} {listed(numbers)}", f"{', '.join(map(str, numbers))}번 택배")


class ParcelNarration(Narration[Parcels]):
    def scene(self) -> Scene:
        rules = self.rules
        numbers = {cell: it.number for it in rules.held for cell in it.cells()}
        return Scene(
            placed(rules.size, rules.size, 0, numbers),
            tile,
            lines=[outline(it) for it in rules.held],
            counters={
                Text("in the hold", "실린 택배"): len(rules.held),
                Text("unloaded", "내린 택배"): len(rules.order),
            },
        )

    def started(self) -> Step:
        count = len(self.rules.arriving)
        say = Text(
            f"The hold, seen from the side, is empty. It is to take {counted(count, 'parcel')}.",
            f"옆에서 본 빈 적재함입니다. 택배 {count}개를 싣습니다.",
        )
        return Step(say)

    def loaded(self, parcel: Parcel) -> Step:
        supports = self.rules.supports(parcel)
        ground = named(supports) if supports else Text("the floor", "바닥")
        say = Text(
            f"Parcel {parcel.number} drops in and comes to rest on {ground.en}.",
            f"{parcel.number}번 택배가 떨어져 {ground.ko} 위에 놓입니다.",
        )
        lines = [fall(parcel, 0)] if parcel.rows[0] > 0 else []
        return Step(say, marked(parcel.cells(), MOVING), lines, middle(parcel))

    def chose(self, parcel: Parcel, side: Direction, free: list[Parcel]) -> Step:
        rules, door, able = self.rules, SIDE_NAMES[side], named(free)
        say = Text(
            f"By the {door.en}, {able.en} can leave, and {parcel.number} goes.",
            f"{door.ko}으로 내릴 수 있는 {able.ko} 중 {parcel.number}번을 내립니다.",
        )
        if len(free) == 1:
            say = Text(
                f"By the {door.en}, only {able.en} can leave.",
                f"{door.ko}으로 내릴 수 있는 것은 {able.ko}뿐입니다.",
            )
        marks = marked(parcel.cells(), MOVING)
        smallest = min(rules.held, key=lambda it: it.number)
        if blockers := rules.blockers(smallest, side):
            others = named(blockers)
            why = Text(
                f"Parcel {smallest.number} is blocked by {others.en}.",
                f"{smallest.number}번은 {others.ko}에 막혀 있습니다.",
            )
            say = join([say, why])
            rows, columns = rules.lane_rows(smallest), rules.lane_columns(smallest, side)
            cells = (cell for it in blockers for cell in it.cells())
            marks += marked(((r, c) for r, c in cells if r in rows and c in columns), BLOCKING)
        row = middle(parcel)[0]
        start, end = (parcel.columns[0], -1) if side == LEFT else (parcel.columns[-1], rules.size)
        marks += [tick(it) for it in free if it is not parcel]
        return Step(say, marks, [Line([(row, start), (row, end)], MOVE)], middle(parcel))

    def unloaded(self, parcel: Parcel) -> Step | None:
        loose = [it for it in self.rules.held if self.rules.can_sink(it)]
        if not loose:
            return None
        hanging = named(loose)
        say = Text(
            f"Parcel {parcel.number} is out, which leaves nothing under {hanging.en}.",
            f"{parcel.number}번이 빠져 {hanging.ko}를 받치는 것이 없습니다.",
        )
        return Step(say, marked(parcel.cells(), HOLE), focus=middle(parcel))

    def settled(self, tops: dict[int, int]) -> Step | None:
        fallen = [it for it in self.rules.held if it.rows.start != tops[it.number]]
        if not fallen:
            return None
        which = named(fallen)
        say = Text(
            f"The load settles: {which.en} {'fall' if fallen[1:] else 'falls'}.",
            f"{which.ko}가 아래로 떨어집니다.",
        )
        marks = marked((cell for it in fallen for cell in it.cells()), MOVING)
        return Step(say, marks, [fall(it, tops[it.number]) for it in fallen], middle(fallen[0]))
