from collections.abc import Iterable, Iterator
from math import ceil

from solutions.grid import Cell
from solutions.language import Text, counted, join, josa, listed
from solutions.problems.baggage.rules import HEADINGS, Bag, Baggage
from solutions.replay import shapes
from solutions.replay.frames import Line, Look, Mark, Panel, Scene, Shape, Stamp, Step, marked
from solutions.replay.layouts import Sheet, canvas, row, shifted, side_by_side
from solutions.replay.narration import Narration

RACK_COLUMNS = 4
MOST_NAMED = 5

ROLLERS = Shape(
    '<path class="edge" stroke-width="5" d="M30 46L50 28L70 46M30 72L50 54L70 72"/>', turns=True
)
DOOR = Shape(
    '<rect class="tint" width="100" height="100"/>'
    '<path class="edge" stroke-width="6" d="M18 82H82M30 82V20H70V82M58 50V56"/>',
    covers=True,
)
HANDLE = '<path class="edge" stroke-width="5" d="M38 28V17H62V28"/>'
CASE = Shape(
    HANDLE + '<rect class="body" x="17" y="28" width="66" height="52" rx="9"/>', label=(50, 54, 50)
)
TORN_CASE = CASE._replace(
    art=HANDLE + '<path class="body" d="M17 28H83L74 41L85 52L74 65L83 80H17L26 66L15 55L26 42Z"/>'
)
TAG = shapes.CARD._replace(type_size=66)
TALLY = shapes.DISC._replace(type_size=66)

WALL = Look(Text("wall", "벽"), shapes.WALL, "grey", "#")
BELT = Look(Text("belt", "벨트"), ROLLERS, "grey", "=")
EXIT = Look(Text("exit", "출구"), DOOR, "green", "E")
BAG = Look(Text("bag, with its number", "수하물과 번호"), CASE, "blue", "B")
DAMAGED = Look(Text("damaged bag", "파손된 수하물"), TORN_CASE, "red", "X")
WEIGHT = Look(Text("weight", "무게"), TAG, "yellow")
STAYED = Look(Text("stays in a row", "연속으로 멈춘 턴 수"), TALLY, "orange")
RESULT = Look(Text("the bag's answer", "그 수하물의 답"), shapes.plate(), "green", "@")
EXPLAINED = Look(Text("the cell in the caption", "설명하는 칸"), shapes.FRAME, "purple")
MAY_GO = Look(Text("wins the cell", "경쟁에서 이김"), shapes.ARROW, "green")
HELD = Look(Text("cannot go", "가지 못함"), shapes.DASHED, "red")


def floor(code: int) -> Stamp:
    if code in HEADINGS:
        return Stamp(BELT, heading=HEADINGS[code])
    return Stamp(EXIT if code else WALL)


def subject(bags: Iterable[Bag], one: str, several: str) -> Text:
    """The bags by number, or counted if they are many. The English goes on with a verb."""
    numbers = [bag.number for bag in bags]
    if len(numbers) > MOST_NAMED:
        return Text(f"{len(numbers)} bags {several}", f"수하물 {len(numbers)}개가")
    english = f"Bags {listed(numbers)} {several}" if numbers[1:] else f"Bag {numbers[0]} {one}"
    return Text(english, f"{', '.join(map(str, numbers))}번이")


class BaggageNarration(Narration[Baggage]):
    """Each bag has a place on a rack, which it leaves for the belts and where its answer goes."""

    def __init__(self, rules: Baggage) -> None:
        super().__init__(rules)
        size, count = rules.size, len(rules.bags)
        columns = min(RACK_COLUMNS, ceil(count / size))
        self.hall, self.rack = side_by_side(
            Panel(size, size, Text("belts", "벨트"), axes="both"),
            Panel(ceil(count / columns), columns, Text("bags", "수하물"), "plain"),
        )
        self.slots = dict(zip(rules.bags, row(self.rack, count)))
        self.turn_told = 0

    def scene(self) -> Scene:
        rules = self.rules
        parts = {(part, bag.number): mark for bag in rules.bags for part, mark in self.parts(bag)}
        # Sorting puts every bag before the tags, which are then drawn on top.
        pieces = {f"{part}{number}": parts[part, number] for part, number in sorted(parts)}
        counters = {Text("turn", "턴"): rules.turn, Text("taken off", "내림"): len(rules.taken_off)}
        belts = Sheet(self.hall, rules.belts, floor)
        return canvas(belts, self.rack, pieces=pieces, counters=counters)

    def parts(self, bag: Bag) -> Iterator[tuple[str, Mark]]:
        rules = self.rules
        if bag in rules.taken_off:
            yield "result", Mark(self.slots[bag], Stamp(RESULT, str(rules.result(bag))))
            return
        cell, heading = self.slots[bag], None
        if bag in rules.riding:
            r, c = cell = rules.riding[bag]
            heading = HEADINGS.get(rules.belts[r][c])
        look = DAMAGED if bag in rules.damaged else BAG
        strength = 1 if rules.is_due(bag) else 0.4
        yield "bag", Mark(cell, Stamp(look, str(bag.number), heading, strength))
        yield "weight", Mark(shifted(cell, 0.3, 0.3), Stamp(WEIGHT, str(bag.weight), size=0.42))
        if stayed := rules.stayed[bag]:
            yield "stayed", Mark(shifted(cell, -0.3, -0.3), Stamp(STAYED, str(stayed), size=0.46))

    def told(self, *sentences: Text) -> Text:
        """The first step of a turn says which turn it is."""
        turn, say = self.rules.turn, join(sentences)
        if turn == self.turn_told:
            return say
        self.turn_told = turn
        return join([Text(f"Turn {turn}.", f"{turn}번째 턴입니다."), say])

    def attempt(self, bag: Bag, look: Look) -> Line:
        return Line([self.rules.riding[bag], self.rules.aim(bag)], look)

    def started(self) -> Step:
        count = len(self.rules.bags)
        say = Text(
            f"The belts are empty, with {counted(count, 'bag')} to come. "
            "A bag is pale until it is due.",
            f"벨트는 비어 있고 수하물은 {count}개입니다. 예정 턴이 되기 전에는 흐리게 보입니다.",
        )
        return Step(say)

    def contested(self, cell: Cell, rivals: list[Bag]) -> Step:
        best, second = rivals[:2]
        who, place = subject(sorted(rivals), "aims", "aim"), self.at(cell)
        verdict = Text(
            f"Bag {best.number} wins, by weight {best.weight} against {second.weight}.",
            f"무게가 {best.weight} 대 {josa(second.weight, '으로/로')} {best.number}번이 이깁니다.",
        )
        if best.weight == second.weight:
            verdict = Text(
                f"The weights tie at {best.weight}, and bag {best.number} wins by its number.",
                f"무게가 같아 번호에 따라 {best.number}번이 이깁니다.",
            )
        claim = Text(f"{who.en} at {place}.", f"{who.ko} {place} 칸으로 가려 합니다.")
        lines = [self.attempt(bag, MAY_GO if bag == best else HELD) for bag in rivals]
        return Step(self.told(claim, verdict), marked([cell], EXPLAINED), lines, focus=cell)

    def jammed(self, blocked: list[Bag]) -> Step:
        who = subject(blocked, "is", "are")
        say = Text(
            f"{who.en} held up: the cell ahead is not free this turn.",
            f"{who.ko} 앞 칸이 비지 않아 가지 못합니다.",
        )
        cells = [self.rules.riding[bag] for bag in blocked]
        lines = [self.attempt(bag, HELD) for bag in blocked]
        return Step(self.told(say), marked(cells, EXPLAINED), lines, focus=cells[0])

    def moved(self, moving: list[Bag], staying: list[Bag]) -> Step | None:
        sentences = []
        if moving:
            who = subject(moving, "moves", "move")
            sentences.append(Text(f"{who.en} on.", f"{who.ko} 한 칸 이동합니다."))
        if staying:
            who = subject(staying, "stays", "stay")
            sentences.append(Text(f"{who.en}.", f"{who.ko} 제자리에 멈춥니다."))
        return Step(self.told(*sentences)) if sentences else None

    def inspected(self, arrived: dict[Bag, Cell], damaged: list[Bag]) -> Step | None:
        rules, sentences = self.rules, []
        if arrived:
            who = subject(arrived, "is", "are")
            sentences.append(Text(f"{who.en} taken off.", f"{who.ko} 출구로 나갑니다."))
        if damaged:
            who, stays = subject(damaged, "is", "are"), rules.stayed[damaged[0]]
            sentences.append(
                Text(
                    f"{who.en} damaged, after {counted(stays, 'stay')} in a row.",
                    f"{who.ko} {stays}턴 연속으로 멈춰 파손됩니다.",
                )
            )
        cells = [*arrived.values(), *(rules.riding.get(bag, self.slots[bag]) for bag in damaged)]
        return Step(self.told(*sentences), marked(cells, EXPLAINED)) if sentences else None

    def loaded(self, entering: list[Bag], waiting: list[Bag]) -> Step | None:
        sentences = []
        if entering:
            who = subject(entering, "enters", "enter")
            sentences.append(Text(f"{who.en}.", f"{who.ko} 벨트에 올라갑니다."))
        if waiting:
            who = subject(waiting, "waits", "wait")
            places = [self.at(cell) for cell in sorted({bag.entry for bag in waiting})]
            sentences.append(
                Text(
                    f"{who.en} for room at {listed(places)}.",
                    f"{who.ko} {', '.join(places)} 칸이 비기를 기다립니다.",
                )
            )
        cells = [bag.entry for bag in entering] + [self.slots[bag] for bag in waiting]
        return Step(self.told(*sentences), marked(cells, EXPLAINED)) if sentences else None
