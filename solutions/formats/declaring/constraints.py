"""What must hold between values. A problem with a rule of its own subclasses `Constraint`."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator
from typing import NamedTuple

from solutions.formats.declaring.fields import Data, Number, Value
from solutions.formats.declaring.parts import Slot, Table
from solutions.formats.declaring.sizes import Size, evaluate, spelled
from solutions.grid import cells
from solutions.language import Text, josa, listed


class Fault(NamedTuple):
    text: Text
    slot: Slot | None = None  # gives the message its line
    fatal: bool = True  # otherwise the input is answered, with this as a note


class Change(NamedTuple):
    """The value that was just set, which mending must keep."""

    slot: Slot
    old: Value | None  # None in a new record


class Constraint(ABC):
    about: Text  # one sentence for the statement's Input section

    @abstractmethod
    def faults(self, data: Data) -> Iterator[Fault]: ...

    def mend(self, data: Data, change: Change | None) -> None:
        """After an edit or a shrinking step, restore the constraint in place if there is a way."""
        return


class TableConstraint(Constraint):
    """A constraint on one table, which the statement gives right after that table."""

    table: Table


class Count(TableConstraint):
    """Between `low` and `high` cells of a grid hold one of `values`."""

    def __init__(
        self,
        table: Table,
        values: Collection[Value],
        low: Size,
        high: Size | None,
        noun: Text,
        stretch: tuple[int, int] | None = None,
        unit: str = "개",  # the Korean word that counts them
    ) -> None:
        self.table, self.values, self.noun, self.unit = table, values, noun, unit
        self.low, self.high, self.stretch = low, high, stretch
        bounds = self._bounds(low, high)
        if low == 0 and high is not None:
            bounds = Text(f"at most {spelled(high)}", f"최대 {spelled(high)}{unit}")
        english = f"The number of {noun.en} is {bounds.en}."
        if low == high == 1:
            english = f"There is exactly one {listed((f'`{it}`' for it in values), 'or')}."
        verb = "입니다" if bounds.ko.endswith("이하") else " 있습니다"
        self.about = Text(english, f"{josa(noun.ko, '은/는')} {bounds.ko}{verb}.")

    def _bounds(self, low: Size, high: Size | None) -> Text:
        least, unit = spelled(low), self.unit
        if high is None:
            return Text(f"at least {least}", f"{least}{unit} 이상")
        if low == high:
            return Text(f"exactly {least}", f"정확히 {least}{unit}")
        most = spelled(high)
        return Text(f"from {least} to {most}", f"{least}{unit} 이상 {most}{unit} 이하")

    def _slots(self, data: Data) -> list[Slot]:
        name = self.table.name
        return [Slot(name, *cell) for cell, value in cells(data[name]) if value in self.values]

    def faults(self, data: Data) -> Iterator[Fault]:
        slots = self._slots(data)
        count, least = len(slots), evaluate(self.low, data)
        most = count if self.high is None else evaluate(self.high, data)
        if not least <= count <= most:
            bounds = self._bounds(least, None if self.high is None else most)
            text = Text(
                f"the number of {self.noun.en} is {count}, but should be {bounds.en}",
                f"{josa(self.noun.ko, '은/는')} {josa(bounds.ko, '이어야/여야')} 하는데 "
                f"{count}{self.unit}입니다",
            )
            tolerated = self.stretch is not None and self.stretch[0] <= count <= self.stretch[1]
            yield Fault(text, slots[most] if count > most else None, fatal=not tolerated)

    def mend(self, data: Data, change: Change | None) -> None:
        """Placing the one and only piece somewhere else moves it."""
        slots = self._slots(data)
        if self.high == 1 and change and change.slot in slots:
            for slot in set(slots) - {change.slot}:
                data[slot.table][slot.line][slot.offset] = self.table.blank(data)[0]


class Distinct(TableConstraint):
    """No two entries of a table, or no two of one `command`, agree in all the named fields."""

    def __init__(
        self,
        table: Table,
        *names: str,
        noun: Text,
        command: int | None = None,
        about: Text | None = None,
    ) -> None:
        self.table, self.noun, self.command = table, noun, command
        self.fields = table.fields_on([command])
        self.indices = [i for i, field in enumerate(self.fields) if field.name in names]
        self.about = Text(
            f"No {noun.en} appears twice.", f"같은 {josa(noun.ko, '이/가')} 두 번 나오지 않습니다."
        )
        if command is not None:
            self.about = Text(
                f"No {noun.en} appears twice among the `{command}` commands.",
                f"`{command}` 명령에는 {self.about.ko}",
            )
        self.about = about or self.about

    def _entries(self, data: Data) -> Iterator[tuple[Slot, list[Value]]]:
        return (it for it in self.table.entries(data) if self.command in (None, it[1][0]))

    def faults(self, data: Data) -> Iterator[Fault]:
        seen = set()
        for slot, entry in self._entries(data):
            key = tuple(entry[index] for index in self.indices)
            if key in seen:
                shown = key if len(key) > 1 else key[0]
                text = Text(
                    f"{self.noun.en} {shown} appears twice",
                    f"{self.noun.ko} {josa(shown, '이/가')} 두 번 나옵니다",
                )
                yield Fault(text, slot)
            seen.add(key)

    def mend(self, data: Data, change: Change | None) -> None:
        """Taking another entry's value swaps the two; a new record takes a free value instead."""
        if len(self.indices) > 1:
            return
        lines, index = data[self.table.name], self.indices[0]
        field = self.fields[index]
        if change is None and isinstance(field, Number) and field.role == "serial":
            self._close_gaps(data, field, index)
        if change is None or change.slot.table != self.table.name:
            return
        held = {(slot.line, slot.offset + index): e[index] for slot, e in self._entries(data)}
        mine = change.slot[1:]
        for line, offset in held if mine in held else ():
            if (line, offset) == mine or held[line, offset] != held[mine]:
                continue
            if change.old is not None:
                lines[line][offset] = change.old
            else:
                taken = set(held.values())
                free = (v for v in field.values(data) if v not in taken)
                lines[mine[0]][mine[1]] = next(free, held[mine])

    def _close_gaps(self, data: Data, field: Number, index: int) -> None:
        """Serial numbers keep their order when a record goes."""
        in_order = sorted(self._entries(data), key=lambda found: found[1][index])
        for serial, (slot, _) in enumerate(in_order, field.simplest(data)):
            data[slot.table][slot.line][slot.offset + index] = serial


class Increasing(TableConstraint):
    """The first field grows from each record to the next."""

    def __init__(self, table: Table) -> None:
        self.table, self.name = table, table.fields[0].name
        self.about = Text(
            f"{self.name} increases from line to line.", f"{self.name} 값은 줄마다 커집니다."
        )

    def faults(self, data: Data) -> Iterator[Fault]:
        values = [record[0] for record in data[self.table.name]]
        for line, (before, value) in enumerate(zip(values, values[1:]), 1):
            if value <= before:
                text = Text(
                    f"{self.name} = {value} must be larger than the {before} before it",
                    f"{self.name} 값은 앞 줄의 {before}보다 커야 하는데 {value}입니다",
                )
                yield Fault(text, Slot(self.table.name, line, 0))


class Permutations(TableConstraint):
    """Each line of a table holds every value of its fields once."""

    def __init__(self, table: Table, about: Text) -> None:
        self.table, self.about = table, about

    def faults(self, data: Data) -> Iterator[Fault]:
        for line, values in enumerate(data[self.table.name]):
            if len(set(values)) < len(values):
                twice = next(value for value in values if values.count(value) > 1)
                text = Text(
                    f"{twice} appears twice, but the line must hold each value once",
                    f"각 값이 한 번씩 나와야 하는데 {josa(twice, '이/가')} 두 번 나옵니다",
                )
                yield Fault(text, Slot(self.table.name, line, 0))

    def mend(self, data: Data, change: Change | None) -> None:
        every = self.table.fields[0].values(data)
        for line, values in enumerate(data[self.table.name]):
            for offset, value in reversed(list(enumerate(values))):
                kept = change is not None and change.slot == (self.table.name, line, offset)
                if values.count(value) > 1 and not kept:
                    values[offset] = [spare for spare in every if spare not in values][-1]


class Border(TableConstraint):
    """The outer ring of a grid is all wall."""

    about = Text("The outer ring is all wall.", "가장자리는 모두 벽입니다.")

    def __init__(self, table: Table, wall: Value) -> None:
        self.table, self.wall = table, wall

    def _gaps(self, data: Data) -> Iterator[tuple[Slot, Value]]:
        board = data[self.table.name]
        for (r, c), value in cells(board):
            if value != self.wall and (r in (0, len(board) - 1) or c in (0, len(board[0]) - 1)):
                yield Slot(self.table.name, r, c), value

    def faults(self, data: Data) -> Iterator[Fault]:
        for slot, value in self._gaps(data):
            place = slot.offset + 1
            text = Text(
                f"value {place} is '{value}', but the outer ring must be wall, '{self.wall}'",
                f"가장자리는 벽('{self.wall}')이어야 하는데 {place}번째 값이 '{value}'입니다",
            )
            yield Fault(text, slot)

    def mend(self, data: Data, change: Change | None) -> None:
        for slot, _ in self._gaps(data):
            data[slot.table][slot.line][slot.offset] = self.wall
