"""Pieces that a grid numbers from 1 up, and that own entries of other tables."""

from collections.abc import Collection, Iterator
from typing import Any

from solutions.formats.declaring.constraints import Change, Fault, TableConstraint
from solutions.formats.declaring.fields import Data
from solutions.formats.declaring.parts import Slot, Table
from solutions.formats.declaring.sizes import evaluate
from solutions.grid import cells, find
from solutions.language import Text, josa


class Numbered(TableConstraint):
    """A grid holds each of 1 to `count` once, and each number owns its share of other tables."""

    def __init__(self, table: Table, count: str, noun: Text, owns: Collection[Table]) -> None:
        self.table, self.count, self.noun, self.owns = table, count, noun, owns
        self.about = Text(
            f"Each {noun.en} from 1 to {count} appears exactly once.",
            f"1번부터 {count}번까지의 {josa(noun.ko, '이/가')} 정확히 한 번씩 나옵니다.",
        )

    def faults(self, data: Data) -> Iterator[Fault]:
        missing = set(range(1, data[self.count] + 1))
        for cell, number in cells(data[self.table.name]):
            if number and number not in missing:
                text = Text(
                    f"{self.noun.en} {number} appears twice",
                    f"{number}번 {josa(self.noun.ko, '이/가')} 두 번 나옵니다",
                )
                yield Fault(text, Slot(self.table.name, *cell))
            missing.discard(number)
        if missing:
            yield Fault(
                Text(
                    f"{self.noun.en} {min(missing)} is not on the board",
                    f"{min(missing)}번 {josa(self.noun.ko, '이/가')} 격자에 없습니다",
                )
            )

    def mend(self, data: Data, change: Change | None) -> None:
        """Close the gaps that removed pieces leave, and give a new piece blank entries.

        A piece given another's number trades numbers with it, and each keeps its own entries.
        """
        board, before = data[self.table.name], data[self.count]
        shares = [self._share(table) for table in self.owns]
        owned = [[entry for _, entry in table.entries(data)] for table in self.owns]
        if any(len(entries) != share * before for entries, share in zip(owned, shares)):
            return  # entries were dropped without their piece, and nothing says whose
        traded = self._undo_taken_number(board, change)
        present = sorted(
            {number for _, number in cells(board) if number}, key=lambda n: traded.get(n, n)
        )
        if not present or present == list(range(1, before + 1)):
            return
        renamed = {old: new for new, old in enumerate(present, 1)}
        data[self.table.name] = [[renamed.get(number, 0) for number in line] for line in board]
        data[self.count] = len(present)
        for table, entries, share in zip(self.owns, owned, shares):
            entries += [table.blank(data) for _ in range(share)]
            kept: list[Any] = [e for n in present for e in entries[(n - 1) * share : n * share]]
            data[table.name] = kept if table.kind == "records" else [[e[0] for e in kept]]

    def _share(self, table: Table) -> int:
        """How many of the table's entries belong to one piece."""
        alone = {self.count: 1}
        return evaluate(table.rows, alone) * evaluate(table.columns, alone)

    def _undo_taken_number(self, board: list[list[int]], change: Change | None) -> dict[int, int]:
        """The two numbers to trade, if the change gave one piece the number of another."""
        if change is None or change.slot.table != self.table.name or not change.old:
            return {}
        old, (_, r, c) = int(change.old), change.slot
        new = board[r][c]
        if not new or len(find(board, new)) < 2:
            return {}
        board[r][c] = old
        return {old: new, new: old}
