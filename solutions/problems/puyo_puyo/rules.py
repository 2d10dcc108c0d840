from collections.abc import Collection, Sequence
from typing import NamedTuple

from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, cells, filled, neighbours, rings
from solutions.language import Text, counted
from solutions.problems.puyo_puyo import looks
from solutions.problems.puyo_puyo.format import COLUMNS, EMPTY, ROWS
from solutions.replay.frames import Mark, Scene, Stamp, Step, marked
from solutions.replay.rules import Play, Rules

Group = list[Cell]
BACKGROUND = filled(ROWS, COLUMNS, EMPTY)


class Puyo(NamedTuple):
    colour: str
    key: object  # tells it from the others of its colour while it falls


class PuyoPuyo(Rules):
    def __init__(self, data: Data) -> None:
        self.pieces = {
            cell: Puyo(colour, cell) for cell, colour in cells(data["field"]) if colour != EMPTY
        }
        self.chain = 0

    def joined(self, cell: Cell) -> list[Cell]:
        return [
            near
            for near in neighbours(BACKGROUND, cell)
            if near in self.pieces and self.pieces[near].colour == self.pieces[cell].colour
        ]

    def group_at(self, cell: Cell) -> Group:
        return [member for ring in rings([cell], self.joined) for member in ring]

    def groups(self) -> list[Group]:
        found: list[Group] = []
        seen: set[Cell] = set()
        for cell in sorted(self.pieces):
            if cell not in seen:
                found.append(self.group_at(cell))
                seen.update(found[-1])
        return found

    def pops(self, group: Group) -> bool:
        return len(group) >= 4

    def vanishing(self, group: Group) -> Group:
        return group

    def links(self, groups: Sequence[Group]) -> int:
        """What one round adds to the chain, however many groups pop in it."""
        return 1

    def landing_row(self, cell: Cell) -> int:
        """A piece drops by as many rows as there are empty cells under it."""
        row, column = cell
        return row + sum((below, column) not in self.pieces for below in range(row + 1, ROWS))

    def fallen(self) -> dict[Cell, Puyo]:
        return {(self.landing_row(cell), cell[1]): puyo for cell, puyo in self.pieces.items()}

    def pop_and_fall(self, groups: Sequence[Group], links: int) -> Play[None]:
        for shown in range(1, len(groups) + 1):
            yield self.tell_group(groups[:shown])
        gone = [cell for group in groups for cell in self.vanishing(group)]
        for cell in gone:
            del self.pieces[cell]
        self.chain += links
        yield self.tell_pop(gone, len(groups))
        before, self.pieces = self.pieces, self.fallen()
        if moved := [cell for cell, puyo in self.pieces.items() if before.get(cell) != puyo]:
            yield self.tell_fall(moved)

    def play_round(self) -> Play[bool]:
        """Whether anything popped."""
        groups = [group for group in self.groups() if self.pops(group)]
        if groups:
            yield from self.pop_and_fall(groups, self.links(groups))
        return bool(groups)

    def play(self) -> Play[int]:
        yield self.tell_start()
        while (yield from self.play_round()):
            pass
        yield self.tell_end()
        return self.chain

    def scene(self) -> Scene:
        pieces = {
            puyo.key: Mark(cell, Stamp(looks.PIECES[puyo.colour]))
            for cell, puyo in self.pieces.items()
        }
        return Scene(
            BACKGROUND, lambda _: None, pieces, counters={Text("chain", "연쇄"): self.chain}
        )

    def tell_start(self) -> Step:
        count = len(self.pieces)
        return Step(
            Text(
                f"The field holds {counted(count, 'piece')}. Look for groups of four or more.",
                f"필드에 뿌요가 {count}개 있습니다. 같은 색이 4개 이상 이어진 곳을 찾습니다.",
            )
        )

    def tell_group(self, found: Sequence[Group]) -> Step:
        group = found[-1]
        size, colour = len(group), looks.PIECES[self.pieces[group[0]].colour].name
        say = Text(
            f"{size} {colour.en} pieces are joined: enough to pop.",
            f"{colour.ko} 뿌요 {size}개가 이어져 있어 터질 수 있습니다.",
        )
        if len(found) > 1:
            say = Text(
                f"A group of {size} {colour.en} pieces will pop in the same round.",
                f"{colour.ko} 뿌요 {size}개도 같은 차례에 함께 터집니다.",
            )
        doomed = marked((cell for each in found for cell in each), looks.DOOMED)
        return Step(say, doomed + marked(group, looks.GROUP))

    def tell_pop(self, gone: Collection[Cell], groups: int) -> Step:
        say = Text(
            f"{len(gone)} pieces pop. The chain count is {self.chain}.",
            f"뿌요 {len(gone)}개가 터집니다. {self.chain}연쇄입니다.",
        )
        if groups > 1:
            say = Text(
                f"{groups} groups pop together, in one round. The chain count is {self.chain}.",
                f"그룹 {groups}개가 한꺼번에 터집니다. {self.chain}연쇄입니다.",
            )
        return Step(say, marked(gone, looks.POPPED))

    def tell_fall(self, moved: Collection[Cell]) -> Step:
        say = Text(
            f"{counted(len(moved), 'piece falls', 'pieces fall')} straight down.",
            f"받침을 잃은 뿌요 {len(moved)}개가 아래로 떨어집니다.",
        )
        return Step(say, marked(moved, looks.LANDED))

    def tell_end(self) -> Step:
        if not self.pieces:
            return Step(
                Text("The field is empty: nothing can pop.", "필드가 비어 터질 것이 없습니다.")
            )
        largest = max(self.groups(), key=len)
        say = Text(
            f"The largest group has {counted(len(largest), 'piece')}, and nothing pops.",
            f"가장 큰 그룹은 {len(largest)}개짜리입니다. 아무것도 터지지 않아 끝납니다.",
        )
        return Step(say, marked(largest, looks.GROUP))
