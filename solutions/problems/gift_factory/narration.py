from collections.abc import Iterable, Iterator

from solutions.grid import Cell
from solutions.language import Text, counted, join, josa
from solutions.problems.gift_factory.rules import GiftFactory, Gifts
from solutions.replay import shapes
from solutions.replay.frames import Line, Look, Mark, Panel, Scene, Shape, Stamp, Step, marked
from solutions.replay.layouts import Sheet, canvas
from solutions.replay.narration import Narration

MOST_BELTS = 6
FEWEST_SLOTS, MOST_SLOTS = 5, 10
LANE, FRONT = 1, 2  # columns: the belt's number, room for the arrows, and then the gifts

BOX = Shape(
    '<path class="edge" stroke-width="5" d="M50 23L35 8L30 19ZM50 23L65 8L70 19Z"/>'
    '<rect class="body" x="9" y="23" width="82" height="59" rx="7"/>',
    label=(50, 53, 76),
)
ROLLERS = Shape(
    '<rect class="tint" y="83" width="100" height="14"/>'
    '<circle class="deep" cx="25" cy="90" r="4"/><circle class="deep" cx="75" cy="90" r="4"/>'
)

GIFT = Look(Text("gift", "선물"), BOX, "yellow", "g")
BELT = Look(Text("belt, front on the left", "벨트(왼쪽이 앞)"), ROLLERS, "grey")
CHOSEN = Look(Text("this command's gifts", "이번 명령의 선물"), shapes.FRAME, "blue")
ASKED = Look(Text("the gift asked about", "조회한 선물"), shapes.RING, "red")
WAY = Look(Text("goes to the front of", "맨 앞으로 이동"), shapes.ARROW, "blue")
NUMBER = Look(Text("", ""), shapes.plate(), "grey")
WORD = Look(Text("", ""), shapes.text(), "grey")


def reckoning(total: int, first: int, *others: int) -> Text:
    """The output as the sum x + 2y + 3z, as far as that goes."""
    terms = (f"{k} × {it if it >= 0 else f'({it})'}" for k, it in enumerate(others, 2))
    written = f"{' + '.join([str(first), *terms])} = {total}".replace("-", "−")
    return Text(f"Output {written}.", f"출력은 {written}입니다.")


class GiftFactoryNarration(Narration[GiftFactory]):
    def __init__(self, rules: GiftFactory) -> None:
        super().__init__(rules)
        self.slots = min(max(len(rules.homes), FEWEST_SLOTS), MOST_SLOTS)
        self.recent: list[int] = []  # the belts on show, the last to be named first
        self.chosen: Gifts = []
        self.focus = 0  # a gift that stays in view, with its neighbours, however long its belt

    def show(self, *belts: int) -> None:
        self.recent = list(dict.fromkeys([*belts, *self.recent]))[:MOST_BELTS]

    def row_of(self, belt: int) -> int:
        return 1 + sorted(self.recent).index(belt)

    def visible(self, gifts: Gifts) -> Iterator[int | None]:
        """A belt that is too long keeps its ends and the focus. None stands for what is cut."""
        if len(gifts) <= self.slots:
            yield from gifts
            return
        centre = gifts.index(self.focus) if self.focus in gifts else 3
        wanted = {0, 1, centre - 1, centre, centre + 1, len(gifts) - 2, len(gifts) - 1}
        places = sorted(it for it in wanted if 0 <= it < len(gifts))
        for before, place in zip([-1, *places], places):
            if place > before + 1:
                yield None
            yield gifts[place]

    def slots_in_use(self) -> Iterator[tuple[Cell, int | None]]:
        for belt in self.recent:
            for column, gift in enumerate(self.visible(self.rules.belts[belt]), FRONT):
                yield (self.row_of(belt), column), gift

    def scene(self) -> Scene:
        rules = self.rules
        headings: list[Stamp | None] = [None] * (FRONT + self.slots + 1)
        headings[0] = Stamp(WORD, Text("belt", "벨트"))
        headings[FRONT] = Stamp(WORD, Text("front", "앞"))
        headings[-1] = Stamp(WORD, Text("gifts", "개수"))
        rows = [headings]
        for belt in sorted(self.recent):
            count = Stamp(WORD, str(len(rules.belts[belt])))
            rows.append([Stamp(NUMBER, str(belt)), None, *[Stamp(BELT)] * self.slots, count])
        pieces = {
            gift or cell: Mark(cell, Stamp(GIFT, str(gift)) if gift else Stamp(WORD, "…"))
            for cell, gift in self.slots_in_use()
        }
        counters: dict[Text, int | str] = {
            Text("command", "명령"): rules.command_number,
            Text("last output", "마지막 출력"): str(rules.printed[-1]) if rules.printed else "–",
        }
        panel = Panel(len(rows), len(headings), paper="plain")
        return canvas(Sheet(panel, rows), pieces=pieces, counters=counters)

    def marks(self, gifts: Iterable[int], look: Look = CHOSEN) -> list[Mark]:
        wanted = set(gifts)
        return marked((cell for cell, gift in self.slots_in_use() if gift in wanted), look)

    def way(self, source: int, target: int) -> Line:
        start, end = self.row_of(source), self.row_of(target)
        return Line([(start, FRONT - 0.3), (start, LANE), (end, LANE), (end, FRONT - 0.2)], WAY)

    def announce(self, say: Text, a: int, b: int, from_a: Gifts, from_b: Gifts) -> Step:
        self.show(a, b)
        self.chosen = from_a + from_b
        self.focus = from_a[-1] if from_a else 0
        ways = [self.way(*pair) for pair, gifts in (((a, b), from_a), ((b, a), from_b)) if gifts]
        return Step(say, self.marks(self.chosen), ways)

    def built(self) -> Step:
        rules = self.rules
        self.show(*rules.homes, *rules.belts)
        belts, gifts = len(rules.belts), len(rules.homes)
        say = Text(
            f"Build: {belts:,} belts and {counted(gifts, 'gift')}.",
            f"설치: 벨트는 {belts:,}개, 선물은 {gifts:,}개입니다.",
        )
        if belts > MOST_BELTS:
            note = Text(
                f"Only the {MOST_BELTS} belts used last are drawn.",
                f"최근에 쓴 벨트 {MOST_BELTS}개만 그립니다.",
            )
            say = join([say, note])
        return Step(say)

    def moving_all(self, a: int, b: int) -> Step:
        gifts = self.rules.belts[a]
        say = Text(
            f"Move all: belt {a} gives {counted(len(gifts), 'gift')} to belt {b}.",
            f"모두 옮기기: {a}번 벨트의 선물 {len(gifts):,}개를 {b}번 벨트로 옮깁니다.",
        )
        if not gifts:
            say = Text(
                f"Move all: belt {a} is empty, so belt {b} gets nothing.",
                f"모두 옮기기: {a}번 벨트가 비어 있어 {b}번 벨트로 옮길 것이 없습니다.",
            )
        return self.announce(say, a, b, gifts, [])

    def swapping(self, a: int, b: int) -> Step:
        from_a, from_b = self.rules.belts[a][:1], self.rules.belts[b][:1]
        if from_a and from_b:
            say = Text(
                f"Swap the fronts: gift {from_a[0]} of belt {a}, and gift {from_b[0]} of belt {b}.",
                f"맨 앞 바꾸기: {a}번 벨트의 {from_a[0]}번 선물과 "
                f"{b}번 벨트의 {from_b[0]}번 선물입니다.",
            )
        elif from_a or from_b:
            [gift], full, empty = (from_a, a, b) if from_a else (from_b, b, a)
            say = Text(
                f"Swap the fronts: belt {full} has gift {gift} to give, and belt {empty} has none.",
                f"맨 앞 바꾸기: {full}번 벨트의 맨 앞은 {gift}번 선물이고, "
                f"{empty}번 벨트는 비어 있습니다.",
            )
        else:
            say = Text(
                f"Swap the fronts: belts {a} and {b} are both empty.",
                f"맨 앞 바꾸기: {a}번과 {b}번 벨트가 모두 비어 있습니다.",
            )
        return self.announce(say, a, b, from_a, from_b)

    def moving_half(self, a: int, b: int) -> Step:
        gifts, half = self.rules.belts[a], self.rules.half(a)
        say = Text(
            f"Move half: belt {a} has {counted(len(gifts), 'gift')}, "
            f"so it gives {half:,} to belt {b}.",
            f"절반 옮기기: {a}번 벨트의 선물 {len(gifts):,}개 중 {half:,}개를 "
            f"{b}번 벨트로 옮깁니다.",
        )
        return self.announce(say, a, b, gifts[:half], [])

    def moved_all(self, b: int) -> Step:
        count = self.rules.printed[-1]
        say = Text(
            f"Belt {b} now has {counted(count, 'gift')}. Output {count}.",
            f"이제 {b}번 벨트의 선물은 {count:,}개입니다. {josa(count, '을/를')} 출력합니다.",
        )
        return Step(say, self.marks(self.chosen))

    swapped = moved_half = moved_all

    def asked_gift(self, gift: int, x: int, y: int) -> Step:
        self.show(self.rules.belt_of(gift))
        self.focus = gift
        ahead, behind = (
            Text(f"gift {it}", f"{it}번 선물이 있") if it > 0 else Text("nothing", "아무것도 없")
            for it in (x, y)
        )
        say = Text(
            f"Ask about gift {gift}: {ahead.en} is in front, and {behind.en} behind.",
            f"{gift}번 선물 조회: 앞에는 {ahead.ko}고 뒤에는 {behind.ko}습니다.",
        )
        marks = self.marks([x, y]) + self.marks([gift], ASKED)
        return Step(join([say, reckoning(self.rules.printed[-1], x, y)]), marks)

    def asked_belt(self, belt: int, x: int, y: int, z: int) -> Step:
        self.show(belt)
        say = Text(
            f"Ask about belt {belt}: front {x}, back {y}, count {z}.",
            f"{belt}번 벨트 조회: 맨 앞은 {x}번, 맨 뒤는 {y}번, 개수는 {z}입니다.",
        )
        if not z:
            say = Text(
                f"Ask about belt {belt}: it is empty.", f"{belt}번 벨트 조회: 비어 있습니다."
            )
        return Step(join([say, reckoning(self.rules.printed[-1], x, y, z)]), self.marks([x, y]))
