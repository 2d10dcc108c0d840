from math import inf

from solutions.language import Text, counted, listed
from solutions.problems.paper_squares.rules import SIDES, PaperSquares, Sheet, under
from solutions.replay import shapes
from solutions.replay.frames import (
    Colour,
    Fork,
    Look,
    Mark,
    Option,
    Scene,
    Shape,
    Stamp,
    Step,
    marked,
)
from solutions.replay.narration import Narration

COLOURS: dict[int, Colour] = {1: "yellow", 2: "green", 3: "blue", 4: "purple", 5: "orange"}
DOTTED = Shape(
    f'{shapes.FLOOR.art}<circle class="body" stroke-width="0" cx="50" cy="50" r="9"/>', covers=True
)


def _size(side: int) -> str:
    return f"{side}×{side}"


def _sheet(side: int) -> Look:
    """The art is scaled up by `side`, so its margin and its lines are scaled down first."""
    near, far, fold, line = (round(it, 1) for it in (6 / side, 100 - 6 / side, 26 / side, 3 / side))
    art = (
        f'<path class="body" stroke-width="{line}" '
        f'd="M{near} {near}H{far}V{far - fold:g}L{far - fold:g} {far}H{near}Z"/>'
        f'<path class="deep" d="M{far} {far - fold:g}h-{fold}v{fold}Z"/>'
    )
    name = Text(f"{_size(side)} sheet", f"{_size(side)} 색종이")
    return Look(name, Shape(art, span=side), COLOURS[side], str(side))


SHEETS = {side: _sheet(side) for side in COLOURS}
TO_COVER = Look(Text("to cover", "덮을 칸"), DOTTED, "brown", "#")
CORNER = Look(Text("first uncovered cell", "덮이지 않은 첫 칸"), shapes.TARGET, "orange", "?")
STUCK = Look(Text("dead end", "막힌 칸"), shapes.CROSS, "red", "x")
LIFTED = Look(Text("taken back", "떼어 낸 자리"), shapes.HATCH, "red", "-")
STAMPS = {1: Stamp(TO_COVER)}


def _outlook(total: float) -> Text:
    if total == inf:
        return Text("a dead end", "막힘")
    return Text(f"{counted(int(total), 'sheet')} in all", f"모두 {total}장")


def _option(sheet: Sheet, total: float) -> Option:
    size, outlook = _size(sheet.side), _outlook(total)
    return Option(str(sheet.side), Text(f"{size}: {outlook.en}", f"{size}: {outlook.ko}"))


class PaperNarration(Narration[PaperSquares]):
    def scene(self) -> Scene:
        pieces = {
            sheet: Mark(sheet.corner, Stamp(SHEETS[sheet.side], str(sheet.side)))
            for sheet in self.rules.laid
        }
        counters = {Text("laid", "붙인 수"): len(self.rules.laid)}
        for side in sorted(SIDES):
            counters[Text(f"{_size(side)} left", f"남은 {_size(side)}")] = self.rules.left(side)
        return Scene(self.rules.board, STAMPS.get, pieces, counters=counters)

    def bared(self, lifted: list[Sheet]) -> list[Mark]:
        cells = {cell for sheet in lifted for cell in under(sheet)}
        return marked(sorted(cells & self.rules.now.uncovered), LIFTED)

    def began(self) -> Step:
        cells = len(self.rules.ones)
        if not cells:
            return Step(Text("There is nothing to cover.", "덮을 칸이 하나도 없습니다."))
        say = Text(
            f"The board has {counted(cells, 'cell')} to cover, and no sheet on it yet.",
            f"덮을 칸은 {cells}개입니다. 아직 붙인 색종이는 없습니다.",
        )
        return Step(say)

    def laid(self, sheet: Sheet) -> Step:
        number, left = len(self.rules.laid), self.rules.left(sheet.side)
        size, place = _size(sheet.side), self.at(sheet.corner)
        say = Text(
            f"Sheet {number} is a {size} at {place}, which leaves {left} of that size.",
            f"{number}장째: {place}에 {size} 색종이를 붙입니다. 이 크기는 {left}장 남습니다.",
        )
        return Step(say, focus=sheet.corner)

    tried = laid

    def stuck(self) -> Step:
        now = self.rules.now
        corner = min(now.uncovered)
        place = self.at(corner)
        sizes = [_size(side) for side in sorted(SIDES) if self.rules.fits(Sheet(corner, side), now)]
        say = Text(
            f"A dead end: no sheet fits at {place}.",
            f"막혔습니다. {place}에 맞는 색종이가 없습니다.",
        )
        if sizes:
            say = Text(
                f"A dead end: only a {listed(sizes, 'or')} fits at {place}, and none is left.",
                f"막혔습니다. {place}에는 {', '.join(sizes)} 색종이만 들어가는데 "
                "남은 것이 없습니다.",
            )
        return Step(say, marked([corner], STUCK), focus=corner)

    def covered(self) -> Step:
        sheets = len(self.rules.laid)
        say = Text(
            f"All is covered with {counted(sheets, 'sheet')}: the record to beat.",
            f"{sheets}장으로 모두 덮었습니다. 이제 이보다 적게 쓰는 방법만 찾습니다.",
        )
        return Step(say)

    def pruned(self, record: int) -> Step:
        say = Text(
            f"Even one more sheet would only equal the record of {record}: this is no better.",
            f"한 장만 더 붙여도 지금의 기록인 {record}장이 되므로 더 나을 수 없습니다.",
        )
        return Step(say)

    def retreated(self, lifted: list[Sheet]) -> Step:
        count, place = len(lifted), self.at(lifted[0].corner)
        say = Text(
            f"Take back {counted(count, 'sheet')}, and try a smaller one at {place}.",
            f"{count}장을 떼어 내고 {place}에 더 작은 색종이를 붙여 봅니다.",
        )
        return Step(say, self.bared(lifted))

    def searched(self, is_over: bool, fewest: float, lifted: list[Sheet]) -> Step:
        how = Text("Other attempts are skipped", "나머지 시도는 건너뜁니다.")
        if is_over:
            how = Text("Nothing else is worth trying", "더 해 볼 방법이 없습니다.")
        if fewest == inf:
            say = Text(
                f"{how.en}: there is no cover. Lay sheets as you like, and you will get stuck.",
                f"{how.ko} 모두 덮는 방법은 없습니다. 어떻게 골라 붙여도 도중에 막힙니다.",
            )
        else:
            say = Text(
                f"{how.en}: the best cover has {counted(int(fewest), 'sheet')}. Now to lay it.",
                f"{how.ko} 최소는 {fewest}장입니다. 이제 처음부터 붙여 봅니다.",
            )
        return Step(say, self.bared(lifted))

    def offered(self, sheets: list[Sheet], totals: list[float]) -> Step:
        corner = sheets[0].corner
        question = Text(f"Sheet at {self.at(corner)}", f"{self.at(corner)}에 붙일 색종이")
        fork = Fork(question, list(map(_option, sheets, totals)))
        return Step(self.advice(sheets, totals), marked([corner], CORNER), focus=corner, fork=fork)

    def advice(self, sheets: list[Sheet], totals: list[float]) -> Text:
        total = min(totals)
        best = sheets[totals.index(total)]
        size, place = _size(best.side), self.at(best.corner)
        if total == inf:
            return Text(
                f"{len(sheets)} sizes can go at {place}, but each leads to a dead end.",
                f"{place}에는 {len(sheets)}가지 크기를 붙일 수 있지만 "
                "어느 쪽도 끝까지 덮지 못합니다.",
            )
        if best == sheets[0]:
            return Text(
                f"At {place} the biggest sheet, the {size}, is best: {_outlook(total).en}.",
                f"{place}에는 가장 큰 {size} 색종이가 최선입니다. 모두 {total}장이 듭니다.",
            )
        return Text(
            f"A bigger sheet fits at {place}, but the {size} is best: {_outlook(total).en}.",
            f"{place}에는 더 큰 것도 들어가지만 {size} 색종이가 낫습니다. 모두 {total}장이 듭니다.",
        )
