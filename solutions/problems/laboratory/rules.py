from collections.abc import Iterable, Iterator
from itertools import combinations

from solutions.formats.declaring.fields import Data
from solutions.grid import Cell, cells, find, neighbours
from solutions.language import Text, counted
from solutions.problems.laboratory import looks
from solutions.problems.laboratory.format import EMPTY, STAMPS, VIRUS
from solutions.replay.frames import Fork, Line, Option, Scene, Stamp, Step, marked
from solutions.replay.rules import Play, Rules

Plan = tuple[Cell, ...]  # where walls are to be built
WALLS = 3


class Laboratory(Rules):
    def __init__(self, data: Data) -> None:
        self.board: list[list[int]] = data["board"]
        self.empty = frozenset(find(self.board, EMPTY))
        self.beside = {cell: self.next_to(cell) for cell, _ in cells(self.board)}
        self.viruses = self.sources()
        self.walls: list[Cell] = []
        self.infected: set[Cell] = set()
        self.picture = [[STAMPS.get(value) for value in row] for row in self.board]

    def plans(self) -> Iterable[Plan]:
        return combinations(sorted(self.empty), WALLS)

    def sources(self) -> list[Cell]:
        return find(self.board, VIRUS)

    def next_to(self, cell: Cell) -> list[Cell]:
        return neighbours(self.board, cell)

    def spread(self, walls: Iterable[Cell]) -> Iterator[frozenset[Cell]]:
        """The cells that are newly infected, ring after ring."""
        clean = self.empty.difference(walls)
        ring: Iterable[Cell] = self.viruses
        while ring := clean.intersection([near for cell in ring for near in self.beside[cell]]):
            clean -= ring
            yield ring

    def clean(self, walls: Iterable[Cell], infected: Iterable[Cell]) -> frozenset[Cell]:
        return self.empty.difference(walls, infected)

    def reach(self, walls: Plan) -> set[Cell]:
        return set().union(*self.spread(walls))

    def play(self) -> Play[int]:
        yield self.tell_threat()
        totals = {plan: len(self.clean(plan, self.reach(plan))) for plan in self.plans()}
        for number in range(1, WALLS + 1):
            best = best_by_site(totals)
            taken = yield self.offer(number, best)
            site = list(best)[taken]
            totals = {without(plan, site): total for plan, total in totals.items() if site in plan}
            self.walls.append(site)
            self.draw([site], Stamp(looks.NEW_WALL, str(number)))
            yield self.tell_wall(site)
        front = self.viruses
        for number, ring in enumerate(map(sorted, self.spread(self.walls)), 1):
            self.infected.update(ring)
            self.draw(ring, Stamp(looks.INFECTED, str(number)))
            yield self.tell_ring(number, front, ring)
            front = ring
        clean = self.clean(self.walls, self.infected)
        yield self.tell_end(clean)
        return len(clean)

    def draw(self, places: Iterable[Cell], stamp: Stamp) -> None:
        for row, column in places:
            self.picture[row][column] = stamp

    def scene(self) -> Scene:
        counters: dict[Text, int | str] = {
            Text("new walls", "세운 벽"): f"{len(self.walls)}/{WALLS}",
            Text("still clean", "남은 빈칸"): len(self.clean(self.walls, self.infected)),
        }
        return Scene(self.picture, lambda stamp: stamp, counters=counters)

    def tell_threat(self) -> Step:
        lost, empty = self.reach(()), len(self.empty)
        say = Text(
            f"With no new wall, the virus would reach {len(lost)} of the {empty} empty cells.",
            f"벽을 세우지 않으면 빈칸 {empty}개 중 {len(lost)}개에 바이러스가 퍼집니다.",
        )
        return Step(say, marked(sorted(lost), looks.THREATENED))

    def offer(self, number: int, best: dict[Cell, int]) -> Step:
        options = [
            Option(
                f"{site[0] + 1},{site[1] + 1}",
                Text(
                    f"{self.at(site)}: at best {total} clean",
                    f"{self.at(site)}: 최대 {total}칸 안전",
                ),
                site,
                str(total),
            )
            for site, total in best.items()
        ]
        most = max(best.values())
        say = Text(
            f"Wall {number} has {counted(len(best), 'possible site')}; "
            f"the best leads to {counted(most, 'clean cell')}.",
            f"{number}번 벽을 세울 자리는 {len(best)}곳이고, 가장 좋은 자리를 고르면 "
            f"{most}칸을 지킬 수 있습니다.",
        )
        question = Text(f"Wall {number}", f"{number}번 벽")
        return Step(say, fork=Fork(question, options, list(best.values()).index(most)))

    def tell_wall(self, site: Cell) -> Step:
        lost = self.reach(tuple(self.walls))
        say = Text(
            f"A wall goes up at {self.at(site)}. "
            f"The virus can now reach {counted(len(lost), 'cell')}.",
            f"{self.at(site)}에 벽을 세웁니다. 이제 감염될 빈칸은 {len(lost)}개입니다.",
        )
        return Step(say, marked(sorted(lost), looks.THREATENED), focus=site)

    def tell_ring(self, number: int, front: list[Cell], ring: list[Cell]) -> Step:
        say = Text(
            f"Ring {number}: the virus enters {counted(len(ring), 'neighbouring cell')}.",
            f"{number}차 확산: 바이러스가 이웃한 빈칸 {len(ring)}개로 퍼집니다.",
        )
        carriers = [next(old for old in front if new in self.beside[old]) for new in ring]
        return Step(say, lines=[Line(hop, looks.SPREAD) for hop in zip(carriers, ring)])

    def tell_end(self, clean: frozenset[Cell]) -> Step:
        say = Text(
            f"The virus has nowhere left to go, which leaves {counted(len(clean), 'clean cell')}.",
            f"바이러스가 더 퍼질 곳이 없습니다. 안전 영역은 {len(clean)}칸입니다.",
        )
        return Step(say, marked(sorted(clean), looks.CLEAN))


def best_by_site(totals: dict[Plan, int]) -> dict[Cell, int]:
    """For each cell, the best total among the plans that build on it."""
    best: dict[Cell, int] = {}
    for plan, total in totals.items():
        for site in plan:
            best[site] = max(total, best.get(site, 0))
    return dict(sorted(best.items()))


def without(plan: Plan, site: Cell) -> Plan:
    index = plan.index(site)
    return plan[:index] + plan[index + 1 :]
