from collections.abc import Iterator

from solutions.formats.declaring.constraints import Change, Constraint, Distinct, Fault
from solutions.formats.declaring.fields import Choice, Data, Number
from solutions.formats.declaring.format import Format
from solutions.formats.declaring.parts import Header, Slot, grid, records
from solutions.grid import SIDE_NAMES, SIDES, inside
from solutions.language import Text
from solutions.problems.battleground.narration import GUN, PLAYER
from solutions.replay.frames import Stamp


def draw_player(record: tuple[int, ...]) -> Stamp:
    *_, heading, skill = record
    return Stamp(PLAYER, str(skill), SIDES[heading])


class StartWithoutGuns(Constraint):
    about = Text(
        "No player starts in a cell with a gun.", "플레이어가 시작하는 칸에는 총이 없습니다."
    )

    def faults(self, data: Data) -> Iterator[Fault]:
        for line, (r, c, *_) in enumerate(data["players"]):
            if data["board"][r - 1][c - 1]:
                text = Text(
                    f"player {line + 1} must start in a cell without a gun, but ({r}, {c}) has one",
                    f"{line + 1}번 플레이어는 총이 없는 칸에서 시작해야 하는데 "
                    f"({r}, {c}) 칸에 총이 있습니다",
                )
                yield Fault(text, Slot("players", line, 0))

    def mend(self, data: Data, change: Change | None) -> None:
        """A gun gives way to a player."""
        for r, c, *_ in data["players"]:
            if inside(data["board"], (r - 1, c - 1)):
                data["board"][r - 1][c - 1] = 0


PLAYERS = records(
    "players",
    "M",
    Number("r", 1, "N", Text("row", "행"), role="row"),
    Number("c", 1, "N", Text("column", "열"), role="column"),
    Choice("d", {d: SIDE_NAMES[side] for d, side in enumerate(SIDES)}, Text("heading", "방향")),
    Number("s", 1, 100, Text("skill", "능력치")),
    about=Text("player", "플레이어"),
    draw=draw_player,
)

FORMAT = Format(
    Header(
        Number("N", 2, 20, Text("size of the board", "격자의 크기")),
        Number("M", 1, "min(N*N, 30)", Text("number of players", "플레이어의 수")),
        Number("K", 1, 500, Text("number of rounds", "라운드의 수")),
    ),
    grid(
        "board",
        "N",
        "N",
        Number(
            "power",
            0,
            100_000,
            Text("power of the cell's gun", "그 칸에 놓인 총의 공격력"),
            named={0: Text("no gun", "총 없음")},
        ),
        about=Text("the board", "격자"),
        draw=lambda power: Stamp(GUN, str(power)) if power else None,
    ),
    PLAYERS,
    constraints=[
        Distinct(
            PLAYERS,
            "r",
            "c",
            noun=Text("cell", "위치"),
            about=Text("The players start in different cells.", "시작하는 칸은 모두 다릅니다."),
        ),
        Distinct(
            PLAYERS,
            "s",
            noun=Text("skill", "능력치"),
            about=Text("Their skills are all different.", "능력치도 모두 다릅니다."),
        ),
        StartWithoutGuns(),
    ],
    answer_length="M",
    output=Text(
        "Print the M scores after round K on one line, player 1's first, with spaces between them.",
        "K라운드가 끝난 뒤의 점수 M개를 1번 플레이어부터 공백으로 구분해 한 줄에 출력합니다.",
    ),
)
