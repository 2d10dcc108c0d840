from collections.abc import Iterator
from functools import lru_cache

from solutions.formats.declaring.constraints import Change, Constraint, Count, Distinct, Fault
from solutions.formats.declaring.fields import Choice, Data, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, Slot, grid, records
from solutions.grid import inside
from solutions.language import Text
from solutions.problems.bread_run.narration import OPEN_CAMP, OPEN_SHOP
from solutions.problems.bread_run.rules import CAMP, BreadRun, CutOffError
from solutions.replay.frames import Stamp

Lines = tuple[tuple[int, ...], ...]


class ShopsOffCamps(Constraint):
    about = Text("No shop is on a camp.", "베이스캠프가 있는 칸에는 편의점이 없습니다.")

    def faults(self, data: Data) -> Iterator[Fault]:
        for line, (r, c) in enumerate(data["shops"]):
            if data["town"][r - 1][c - 1] == CAMP:
                text = Text(
                    f"the shop at ({r}, {c}) is on a camp; rows and columns count from 1",
                    f"편의점이 있는 ({r}, {c}) 칸에 베이스캠프가 있습니다. 행과 열은 1부터 셉니다",
                )
                yield Fault(text, Slot("shops", line, 0))

    def mend(self, data: Data, change: Change | None) -> None:
        """A camp gives way to a shop."""
        for r, c in data["shops"]:
            if inside(data["town"], (r - 1, c - 1)):
                data["town"][r - 1][c - 1] = 0


@lru_cache(maxsize=1024)  # the judge reads each input several times
def first_cut_off(town: Lines, shops: Lines) -> tuple[int, int] | None:
    try:
        BreadRun({"N": len(town), "town": town, "shops": shops}).answer()
    except CutOffError as error:
        return error.person, error.minute
    return None


class NobodyCutOff(Constraint):
    about = Text(
        "Each person finds an open camp with a way to their shop, and is never cut off from it.",
        "누구에게나 자기 편의점으로 갈 수 있는 열린 베이스캠프가 있고, "
        "가는 도중에 길이 모두 막히는 일도 없습니다.",
    )

    def faults(self, data: Data) -> Iterator[Fault]:
        town, shops = (tuple(map(tuple, data[name])) for name in ("town", "shops"))
        if found := first_cut_off(town, shops):
            person, minute = found
            text = Text(
                f"in minute {minute}, closed cells cut person {person} off from this shop, "
                "which the problem promises never happens",
                f"{minute}분에 {person}번 사람이 이 편의점으로 가는 길이 모두 막힙니다. "
                "문제에서는 이런 입력이 주어지지 않습니다",
            )
            yield Fault(text, Slot("shops", person - 1, 0))


TOWN = grid(
    "town",
    "N",
    "N",
    Choice("cell", {0: Text("no camp", "빈칸"), CAMP: OPEN_CAMP.name}, Text("cell", "칸")),
    about=Text("the board", "격자"),
    draw={CAMP: Stamp(OPEN_CAMP)}.get,
)
SHOPS = records(
    "shops",
    "M",
    Number("r", 1, "N", Text("row", "행"), role="row"),
    Number("c", 1, "N", Text("column", "열"), role="column"),
    about=Text("shop", "편의점"),
    draw=lambda shop: Stamp(OPEN_SHOP),
)
APART = Text("No two shops share a cell.", "편의점의 위치는 모두 다릅니다.")

FORMAT = Format(
    Header(
        Number("N", 2, 15, Text("size of the board", "격자의 크기")),
        Number("M", 1, "min(N*N, 30)", Text("number of people", "사람의 수")),
    ),
    TOWN,
    SHOPS,
    constraints=[
        Count(TOWN, [CAMP], "M", "N*N-M", Text("camps", "베이스캠프")),
        Distinct(SHOPS, "r", "c", noun=Text("cell", "칸"), about=APART),
        ShopsOffCamps(),
        NobodyCutOff(),
    ],
    output=Text(
        "Print the number of the minute in which the last person to arrive reaches their shop.",
        "모든 사람이 자기 편의점에 도착하는 때가 몇 분인지 출력합니다.",
    ),
)
