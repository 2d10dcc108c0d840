from solutions.language import Text
from solutions.replay import frames, shapes
from solutions.replay.frames import Line, Look, Mark, Place, Stamp, Step
from solutions.replay.layouts import Sheet, between, canvas, table
from solutions.techniques.linked_lists import example
from solutions.techniques.panels import Panel

CARS = 6
FIRST, LAST, SPOT = 2, 3, 6
RUN = range(FIRST, LAST + 1)
# A car is drawn in the same place throughout, since only its links change.
PLACES: dict[int, Place] = {
    1: (2.5, 0),
    2: (0, 1),
    3: (0, 4),
    4: (2.5, 2),
    5: (2.5, 4),
    6: (2.5, 6),
}
RING: dict[int, Place] = {4: (0, 2), 1: (2.5, 0), 2: (2.5, 2), 3: (2.5, 4), 5: (0, 6)}
OWN_LOOP: list[Place] = [(0.2, 5.8), (1.5, 5.4), (1.5, 6.4), (0.2, 6.15)]

CAR = Look(Text("car", "차량"), shapes.DISC, "blue")
MOVED = Look(Text("the run that moves", "옮길 구간"), shapes.CARD, "orange")
SENTINEL = Look(Text("sentinel", "더미 노드"), shapes.DIAMOND, "purple")
NEXT = Look(Text("next", "다음(next)"), shapes.ARROW, "grey")
CHANGED = Look(Text("just changed", "방금 바뀐 연결"), shapes.DASHED, "red")
VALUE = Look(Text("", ""), shapes.plate(), "grey")
NAME = Look(Text("", ""), shapes.text(2), "grey")


def _arrow(start: Place, end: Place, look: Look) -> Line:
    return Line([between(start, end, 0.1), between(start, end, 0.9)], look)


def arrays() -> list[Panel]:
    yard = example.build(CARS, 1)
    example.move(yard, FIRST, LAST, SPOT)
    cars = range(1, CARS + 1)
    rows = [[Stamp(NAME, "id"), *(Stamp(CAR, str(car)) for car in cars)]]
    for name, links in ("prev", yard.prev), ("next", yard.next):
        labels = (str(links[car]) if links[car] in cars else "–" for car in cars)
        rows.append([Stamp(NAME, name), *(Stamp(VALUE, label) for label in labels)])
    order = ", ".join(map(str, example.cars_on(yard, 1)))
    say = Text(f"The train {order}.", f"차량이 {order} 순서로 이어진 열차입니다.")
    return [Panel(canvas(Sheet(frames.Panel(3, 2 + CARS, paper="none"), table(rows))), Step(say))]


def _train(say: Text, yard: example.Yard, changed: set[int]) -> Panel:
    """An arrow is left out unless `prev` agrees with it."""
    pieces = {
        car: Mark(at, Stamp(MOVED if car in RUN else CAR, str(car))) for car, at in PLACES.items()
    }
    arrows = [
        _arrow(at, PLACES[behind], CHANGED if car in changed else NEXT)
        for car, at in PLACES.items()
        if (behind := yard.next[car]) in PLACES and yard.prev[behind] == car
    ]
    return Panel(canvas(frames.Panel(4, 7, paper="none"), pieces=pieces, lines=arrows), Step(say))


def move() -> list[Panel]:
    yard = example.build(CARS, 1)
    say = Text("Cars 2 to 3 are to go in front of 6.", "2번부터 3번까지를 6번 앞으로 옮깁니다.")
    before = _train(say, yard, set())
    example.cut(yard, FIRST, LAST)
    cut = _train(Text("Cut: link 1 to 4.", "자르기: 1번과 4번을 잇습니다."), yard, {1})
    example.splice(yard, FIRST, LAST, SPOT)
    say = Text("Splice: link 5 to 2, and 3 to 6.", "끼우기: 5번과 2번, 3번과 6번을 잇습니다.")
    return [before, cut, _train(say, yard, {5, LAST})]


def rings() -> list[Panel]:
    yard = example.build(3, 2)
    pieces = {
        node: Mark(at, Stamp(CAR if node <= yard.cars else SENTINEL, str(node)))
        for node, at in RING.items()
    }
    arrows = [
        Line(OWN_LOOP, NEXT) if yard.next[node] == node else _arrow(at, RING[yard.next[node]], NEXT)
        for node, at in RING.items()
    ]
    say = Text(
        "Three cars and two tracks. Track 1 has sentinel 4. Track 2, with sentinel 5, is empty.",
        "차량 셋, 선로 둘입니다. 1번 선로의 더미 노드는 4, 비어 있는 2번 선로의 것은 5입니다.",
    )
    return [Panel(canvas(frames.Panel(4, 7, paper="none"), pieces=pieces, lines=arrows), Step(say))]
