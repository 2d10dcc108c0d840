"""Constraints on lists, graphs and commands."""

from collections import Counter
from collections.abc import Iterator, Mapping

from solutions.formats.declaring.constraints import Change, Fault, TableConstraint
from solutions.formats.declaring.fields import Data
from solutions.formats.declaring.parts import Slot, Table
from solutions.formats.declaring.sizes import Size, evaluate, spelled
from solutions.language import Text, josa, listed


class Total(TableConstraint):
    """The values on a table's one line add up to `total`."""

    def __init__(self, table: Table, total: Size) -> None:
        self.table, self.total = table, total
        self.about = Text(
            f"The values add up to {spelled(total)}.", f"값을 모두 더하면 {spelled(total)}입니다."
        )

    def faults(self, data: Data) -> Iterator[Fault]:
        found, wanted = sum(data[self.table.name][0]), evaluate(self.total, data)
        if found != wanted:
            text = Text(
                f"the values add up to {found}, but should add up to {wanted}",
                f"값의 합은 {josa(wanted, '이어야/여야')} 하는데 {found}입니다",
            )
            yield Fault(text, Slot(self.table.name, 0, 0))

    def mend(self, data: Data, change: Change | None) -> None:
        """The largest value gives or takes, so that as many as possible stay above 0."""
        [values] = data[self.table.name]
        kept = change.slot if change else None
        free = [i for i in range(len(values)) if Slot(self.table.name, 0, i) != kept]
        excess = sum(values) - evaluate(self.total, data)
        for _ in range(abs(excess)):
            values[max(free, key=values.__getitem__)] += -1 if excess > 0 else 1


class Mutual(TableConstraint):
    """Lists of neighbours describe an undirected graph with no loops or repeated edges."""

    def __init__(self, table: Table, noun: Text) -> None:
        self.table, self.noun = table, noun
        self.first = int(table.fields[0].simplest({}))
        self.about = Text(
            f"If {noun.en} a lists b, then b lists a. "
            f"No {noun.en} lists itself, or the same {noun.en} twice.",
            f"{noun.ko} a의 목록에 b가 있으면 b의 목록에도 a가 있습니다. "
            "목록에 자기 자신은 없고, 같은 번호가 두 번 나오지도 않습니다.",
        )

    def _edges(self, data: Data) -> list[tuple[int, int]]:
        lines = enumerate(data[self.table.name], self.first)
        return [(own, other) for own, others in lines for other in others]

    def faults(self, data: Data) -> Iterator[Fault]:
        edges = Counter(self._edges(data))
        for (own, other), times in edges.items():
            if own == other:
                text = Text("lists itself", "자기 자신이 있습니다")
            elif times > 1:
                text = Text(f"lists {other} twice", f"{other}번이 두 번 나옵니다")
            elif (other, own) not in edges:
                text = Text(
                    f"lists {other}, but {other} does not list {own}",
                    f"{other}번이 있는데 {other}번의 목록에는 {own}번이 없습니다",
                )
            else:
                continue
            yield Fault(
                Text(
                    f"{self.noun.en} {own} {text.en}", f"{own}번 {self.noun.ko}의 목록에 {text.ko}"
                ),
                Slot(self.table.name, own - self.first, 0),
            )

    def mend(self, data: Data, change: Change | None) -> None:
        """An edge that one end has lost is gone."""
        edges = set(self._edges(data))
        for own, others in enumerate(data[self.table.name], self.first):
            others[:] = [it for it in dict.fromkeys(others) if it != own and (it, own) in edges]


class AtMost(TableConstraint):
    """How often commands may come, by their codes."""

    def __init__(self, table: Table, times: Mapping[int, int]) -> None:
        self.table, self.times = table, times
        english = listed(f"command `{code}` at most {most:,} times" for code, most in times.items())
        korean = ", ".join(f"`{code}` 명령은 최대 {most:,}번" for code, most in times.items())
        self.about = Text(f"The input holds {english}.", f"{korean} 나옵니다.")

    def faults(self, data: Data) -> Iterator[Fault]:
        for code, most in self.times.items():
            lines = [line for line, it in enumerate(data[self.table.name]) if it[0] == code]
            if len(lines) > most:
                text = Text(
                    f"command {code} comes {len(lines):,} times, but the limit is {most:,}",
                    f"{code} 명령은 최대 {most:,}번인데 {len(lines):,}번 나옵니다",
                )
                yield Fault(text, Slot(self.table.name, lines[most], 0))
