from collections.abc import Iterator
from heapq import nsmallest
from math import inf
from typing import NamedTuple

from solutions.language import Text, counted, join, josa
from solutions.problems.tour.rules import Package, Tour
from solutions.replay import shapes
from solutions.replay.frames import Line, Look, Mark, Panel, Place, Scene, Stamp, Step
from solutions.replay.graphs import edges, graph
from solutions.replay.layouts import Sheet, between, canvas, side_by_side, table
from solutions.replay.narration import Narration

MOST_CITIES = 8
NEAREST_SHOWN = 6  # of a larger map, whose longer numbers need more room
MOST_ROADS = 14
MOST_LISTED = 6
LONGEST_RECKONING = 14
INSET = 0.85  # leaves room for the distances, outside the ring of cities
DISTANCE_AT = 1.4  # times the ring's radius

MAP, LIST = side_by_side(
    Panel(7, 7, Text("Cities", "도시"), "none"),
    Panel(1 + MOST_LISTED, 6, Text("Packages, best first", "상품(좋은 순)"), "plain"),
    gap=0,
)

CITY = Look(Text("city", "도시"), shapes.DISC, "blue", "o")
START = Look(Text("start", "출발지"), shapes.CARD, "orange", "S")
DISTANCE = Look(Text("distance from the start", "출발지에서의 거리"), shapes.plate(), "orange")
ROAD = Look(Text("road and its length", "도로와 길이"), shapes.PLAIN, "grey", "-")
ROUTE = Look(Text("shortest route", "최단 경로"), shapes.BAND, "green")
DESTINATION = Look(Text("the package's city", "상품의 도착 도시"), shapes.RING, "green")
ON_SALE = Look(Text("can be sold", "판매 가능"), shapes.plate(2, "body"), "green", "+")
OFF_SALE = Look(Text("cannot be sold now", "지금은 판매 불가"), shapes.plate(2), "grey", "x")
CURRENT = Look(Text("this command's package", "이번 명령의 상품"), shapes.plate(6, "edge"), "green")
WORDS = {wide: Look(Text("", ""), shapes.text(wide), "grey") for wide in (1, 2, 3, 6)}

HEADINGS = [
    Stamp(WORDS[2], Text("id", "번호"), size=0.8),
    Stamp(WORDS[1], Text("city", "도시")),
    Stamp(WORDS[3], Text("profit", "이득"), size=0.8),
]


class Drawing(NamedTuple):
    """The map, or the part of it that is shown."""

    panel: Panel
    places: dict[int, Place]
    roads: list[Line]


class TourNarration(Narration[Tour]):
    drawing: Drawing

    def draw_map(self) -> Drawing:
        """A large map is cut to the nearest cities, and a crowded one to its shortest routes."""
        rules, panel = self.rules, MAP
        room = MOST_CITIES if len(rules.cities) <= MOST_CITIES else NEAREST_SHOWN
        shown = sorted(nsmallest(room, rules.cities, key=self.distance_to))
        lengths: dict[tuple[int, int], int] = {}
        for u, v, length in rules.ways():
            if u != v and u in shown and v in shown:
                pair = min(u, v), max(u, v)
                lengths[pair] = min(length, lengths.get(pair, length))
        if len(lengths) > MOST_ROADS:
            before = rules.came_from.get
            lengths = {
                (u, v): w for (u, v), w in lengths.items() if u == before(v) or v == before(u)
            }
            panel = MAP._replace(title=Text("Shortest routes", "최단 경로만 표시"))
        if len(shown) < len(rules.cities):
            title = Text(
                f"Nearest {len(shown)} of {len(rules.cities):,}",
                f"가까운 도시 {len(shown)}개",
            )
            panel = MAP._replace(title=title)
        places = graph(MAP, shown, lengths, INSET)
        return Drawing(panel, places, edges(places, lengths, ROAD))

    def distance_to(self, city: int) -> float:
        return self.rules.distance.get(city, inf)

    def listed(self) -> list[Package]:
        """The best packages. If some are left out, the list's last row goes to their number."""
        packages = self.rules.packages.values()
        room = MOST_LISTED - (len(packages) > MOST_LISTED)
        return nsmallest(room, packages, key=self.rules.rank)

    def scene(self) -> Scene:
        rules, listed = self.rules, self.listed()
        pieces: dict[object, Mark] = {}
        for city, place in self.drawing.places.items():
            pieces[city] = Mark(place, Stamp(START if city == rules.start else CITY, str(city)))
            distance = Stamp(DISTANCE, str(rules.distance.get(city, "∞")), size=0.7)
            pieces[city, "distance"] = Mark(between(MAP.centre, place, DISTANCE_AT), distance)
        rows = [HEADINGS, *map(self.row, listed)]
        if hidden := len(rules.packages) - len(listed):
            more = Text(f"and {hidden:,} more", f"외 {hidden:,}개")
            rows.append([Stamp(WORDS[6], more, size=0.8)])
        counters: dict[Text, int | str] = {
            Text("command", "명령"): rules.command_number,
            Text("last output", "마지막 출력"): str(rules.printed[-1]) if rules.printed else "–",
        }
        parts = self.drawing.panel, Sheet(LIST, table(rows))
        return canvas(*parts, pieces=pieces, lines=self.drawing.roads, counters=counters)

    def row(self, package: Package) -> list[Stamp]:
        profit = self.reckoning(package)
        if len(profit) > LONGEST_RECKONING:
            profit = profit.split()[-1]
        return [
            Stamp(ON_SALE if self.rules.can_sell(package) else OFF_SALE, str(package.id)),
            Stamp(WORDS[1], str(package.city)),
            Stamp(WORDS[3], profit),
        ]

    def reckoning(self, package: Package) -> str:
        if self.rules.cost(package) == inf:
            return f"{package.revenue} − ∞"
        profit = str(self.rules.profit(package)).replace("-", "−")
        return f"{package.revenue} − {self.rules.cost(package)} = {profit}"

    def route(self, city: int) -> Iterator[int]:
        """Backwards, from the city to the start."""
        yield city
        while city in self.rules.came_from:
            city = self.rules.came_from[city]
            yield city

    def pointing_at(self, package: Package, say: Text) -> Step:
        places, listed = self.drawing.places, self.listed()
        marks, lines = [], []
        if package in listed:
            marks.append(Mark(LIST.at((1 + listed.index(package), 0)), Stamp(CURRENT)))
        if package.city in places:
            marks.append(Mark(places[package.city], Stamp(DESTINATION)))
            if len(route := [places[city] for city in self.route(package.city)]) > 1:
                lines.append(Line(route[::-1], ROUTE))
        return Step(say, marks, lines)

    def measured(self, was_on_sale: set[Package]) -> Step:
        rules = self.rules
        self.drawing = self.draw_map()
        if rules.command_number == 1:
            return Step(join(self.describe_map()))
        say = Text(
            f"Move: distances are now measured from city {rules.start}.",
            f"변경: 이제 {rules.start}번 도시에서 거리를 잽니다.",
        )
        on_sale = set(filter(rules.can_sell, rules.packages.values()))
        if gained := len(on_sale - was_on_sale):
            more = Text(
                f"{counted(gained, 'more package')} can be sold.",
                f"상품 {gained:,}개를 새로 팔 수 있게 됩니다.",
            )
            say = join([say, more])
        if lost := len(was_on_sale - on_sale):
            fewer = Text(
                f"{counted(lost, 'package')} can no longer be sold.",
                f"상품 {lost:,}개는 팔 수 없게 됩니다.",
            )
            say = join([say, fewer])
        return Step(say)

    def describe_map(self) -> Iterator[Text]:
        cities, roads = len(self.rules.cities), self.rules.roads
        yield Text(
            f"Build: {counted(cities, 'city', 'cities')} and {counted(len(roads), 'road')}. "
            "Trips start from city 0.",
            f"건설: 도시는 {cities:,}개, 도로는 {len(roads):,}개이고 출발지는 0번 도시입니다.",
        )
        if cut_off := cities - len(self.rules.distance):
            yield Text(
                f"From there, {cut_off:,} cannot be reached.",
                f"갈 수 없는 도시가 {cut_off:,}개 있습니다.",
            )
        if len({frozenset((u, v)) for u, v, _ in roads if u != v}) < len(roads):
            yield Text(
                "Repeated roads are drawn once, and loops not at all.",
                "도로는 두 도시 사이에 하나만 그리고, 제자리로 돌아오는 것은 뺍니다.",
            )

    def added(self, package: Package) -> Step:
        what = Text(
            f"Add: package {package.id} goes to city {package.city}",
            f"추가: {package.id}번 상품은 {package.city}번 도시로 갑니다.",
        )
        if self.rules.cost(package) == inf:
            worth = Text(", which cannot be reached.", " 지금은 갈 수 없는 도시입니다.")
        else:
            worth = Text(
                f". Its profit is {self.reckoning(package)}.",
                f" 이득은 {self.reckoning(package)}입니다.",
            )
        if package.id not in self.rules.packages:
            fate = Text(" It is not kept.", " 이 상품은 보관하지 않습니다.")
        elif not self.rules.can_sell(package):
            fate = Text(" It waits for another start.", " 출발지가 바뀌기를 기다립니다.")
        else:
            fate = Text("", "")
        return self.pointing_at(package, join([what, worth, fate], ""))

    def cancelled(self, id: int, package: Package | None) -> Step:
        if package:
            return Step(
                Text(f"Cancel: package {id} is cancelled.", f"취소: {id}번 상품을 취소합니다.")
            )
        return Step(
            Text(
                f"Cancel: there is no package {id}, so nothing happens.",
                f"취소: {id}번 상품이 없으므로 아무 일도 일어나지 않습니다.",
            )
        )

    def chose(self, best: Package | None) -> Step | None:
        if not best:
            return None
        profit = self.rules.profit(best)
        tied = [it.id for it in self.rules.packages.values() if self.rules.profit(it) == profit]
        say = Text(
            f"Sell: package {best.id} has the most profit, {profit}.",
            f"판매: {best.id}번 상품의 이득이 {josa(profit, '으로/로')} 가장 큽니다.",
        )
        if len(tied) > 1:
            size = Text("smallest", "작은") if best.id == min(tied) else Text("largest", "큰")
            say = Text(
                f"Sell: {len(tied):,} packages share the most profit, {profit}. "
                f"The {size.en} id is {best.id}.",
                f"판매: 상품 {len(tied):,}개의 이득이 {josa(profit, '으로/로')} 가장 큽니다. "
                f"그중 가장 {size.ko} 번호는 {best.id}입니다.",
            )
        return self.pointing_at(best, say)

    def sold(self, package: Package | None) -> Step:
        if package:
            return Step(
                Text(
                    f"Package {package.id} is sold and removed. Output {package.id}.",
                    f"{package.id}번 상품을 팔아 목록에서 지우고 "
                    f"{josa(package.id, '을/를')} 출력합니다.",
                )
            )
        if not self.rules.packages:
            return Step(
                Text("Sell: there is no package. Output -1.", "판매: 상품이 없어 -1을 출력합니다.")
            )
        return Step(
            Text(
                "Sell: no package can be sold. Output -1, and remove nothing.",
                "판매: 팔 수 있는 상품이 없습니다. -1을 출력하고 아무것도 지우지 않습니다.",
            )
        )
