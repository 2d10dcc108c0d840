from solutions.language import Text
from solutions.replay import frames, shapes
from solutions.replay.frames import Line, Look, Mark, Place, Stamp, Step
from solutions.replay.layouts import canvas
from solutions.techniques.heaps import example
from solutions.techniques.panels import Panel

URGENCIES = {1: 5, 2: 9, 3: 7, 4: 5, 5: 8}
PAPER = frames.Panel(4, 7, paper="none")
# Where each index of the heap's list is drawn. Its children are at 2i + 1 and 2i + 2.
PLACES: list[Place] = [(0, 3), (1.5, 1.25), (1.5, 5), (3, 0.25), (3, 2.25), (3, 4.25)]

CURRENT = Look(
    Text("entry: −urgency, ticket", "항목: −긴급도, 번호"), shapes.plate(2, "body"), "blue"
)
STALE = Look(Text("out of date", "낡은 항목"), shapes.plate(2), "grey")
LINK = Look(Text("parent and child", "부모와 자식"), shapes.PLAIN, "grey")


def _tree(say: Text, room: example.Room) -> Panel:
    pieces = {}
    for index, (entry, (row, column)) in enumerate(zip(room.heap, PLACES)):
        look = CURRENT if example.is_current(room, entry) else STALE
        pieces[index] = Mark((row, column - 0.5), Stamp(look, f"−{-entry[0]}, {entry[1]}"))
    links = [Line([PLACES[(i - 1) // 2], PLACES[i]], LINK) for i in range(1, len(room.heap))]
    return Panel(canvas(PAPER, pieces=pieces, lines=links), Step(say))


def _room(patients: int) -> example.Room:
    room = example.Room()
    for ticket in range(1, patients + 1):
        example.rate(room, ticket, URGENCIES[ticket])
    return room


def push() -> list[Panel]:
    before = Text(
        "Four patients. No entry is smaller than its parent.",
        "환자가 넷입니다. 부모보다 작은 항목은 없습니다.",
    )
    after = Text(
        "Ticket 5 joins at the bottom, and changes places with its larger parent.",
        "5번이 맨 아래에 들어와, 자기보다 큰 부모와 자리를 바꿉니다.",
    )
    return [_tree(before, _room(4)), _tree(after, _room(5))]


def lazy() -> list[Panel]:
    room = _room(5)
    example.leave(room, 2)
    left = _tree(Text("Ticket 2 leaves. Its entry stays.", "2번이 떠나도 항목은 남습니다."), room)
    example.rate(room, 5, 3)
    say = Text(
        "Ticket 5 drops to urgency 3, and gets a second entry.",
        "5번의 긴급도가 3으로 내려가 항목이 하나 더 생깁니다.",
    )
    changed = _tree(say, room)
    called = example.call_next(room)
    say = Text(
        f"The next call throws two entries away, and takes ticket {called}.",
        f"다음 호출은 낡은 항목 둘을 버리고 {called}번을 꺼냅니다.",
    )
    return [left, changed, _tree(say, room)]
