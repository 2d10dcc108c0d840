from solutions.grid import ARROWS, Cell, Direction, ahead, inside
from solutions.language import Text, counted, join, josa, listed
from solutions.problems.teen_shark.rules import SEA, Fish, TeenShark
from solutions.replay import shapes
from solutions.replay.frames import Fork, Line, Look, Mark, Option, Scene, Stamp, Step, marked
from solutions.replay.narration import Narration

FISH = Look(Text("fish", "물고기"), shapes.FISH, "yellow", "f")
SHARK = Look(Text("shark", "상어"), shapes.SHARK, "blue", "S")
MOVING = Look(Text("its turn to move", "움직일 차례"), shapes.FLOOR, "green")
SWAPPED = Look(Text("swapped with it", "자리를 내준 물고기"), shapes.FRAME, "green")
SHARK_RAY = Look(Text("ahead of the shark", "상어의 앞쪽"), shapes.BLOCK, "teal")
EATEN = Look(Text("just eaten", "방금 먹은 자리"), shapes.RING, "red")
SWIM = Look(Text("the shark's move", "상어의 이동"), shapes.BAND, "blue")


class TeenSharkNarration(Narration[TeenShark]):
    def scene(self) -> Scene:
        pieces: dict[object, Mark] = {
            number: Mark(cell, Stamp(FISH, str(number), heading))
            for cell, (number, heading) in self.rules.fish.items()
        }
        if self.rules.heading:
            pieces["shark"] = Mark(self.rules.shark, Stamp(SHARK, heading=self.rules.heading))
        counters = {Text("total eaten", "먹은 번호의 합"): self.rules.total}
        return Scene(SEA, lambda _: None, pieces, counters=counters)

    def started(self) -> Step:
        say = Text(
            "Sixteen fish, each facing its own way. The shark will enter at the top left.",
            "물고기 16마리가 저마다의 방향을 보고 있습니다. 상어는 왼쪽 위 칸으로 들어옵니다.",
        )
        return Step(say)

    def entered(self, prey: Fish) -> Step:
        number, arrow, total = prey.number, ARROWS[prey.heading], self.rules.total
        say = Text(
            f"The shark eats fish {number} and takes its direction, {arrow}. Total: {total}.",
            f"상어가 {number}번을 먹고 {arrow} 방향을 물려받습니다. 합은 {total}입니다.",
        )
        return Step(say, marked([self.rules.shark], EATEN))

    def obstacle(self, cell: Cell) -> Text:
        if cell == self.rules.shark:
            return Text("the shark", "쪽에 상어가 있어")
        if inside(SEA, cell):
            return Text("an empty cell", "쪽이 빈칸이라")
        return Text("the edge", "쪽이 격자 밖이라")

    def turned(self, cell: Cell, before: Direction, degrees: int) -> Step:
        number, after = self.rules.fish[cell]
        obstacle = self.obstacle(ahead(cell, before))
        way = Text("clockwise", "시계") if degrees > 0 else Text("counter-clockwise", "반시계")
        say = Text(
            f"Fish {number} faces {obstacle.en}, so it turns {abs(degrees)}° {way.en}, "
            f"from {ARROWS[before]} to {ARROWS[after]}.",
            f"{number}번 물고기는 {ARROWS[before]} {obstacle.ko} {way.ko} 방향으로 "
            f"{abs(degrees)}° 돌아 {ARROWS[after]} 쪽을 봅니다.",
        )
        return Step(say, marked([cell], MOVING))

    def swam(self, fish: Fish, start: Cell, end: Cell) -> Step:
        number, arrow = fish.number, ARROWS[fish.heading]
        if other := self.rules.fish.get(start):
            say = Text(
                f"Fish {number} swims {arrow} and swaps with fish {other.number}.",
                f"{number}번 물고기가 {arrow} 쪽의 {other.number}번과 자리를 바꿉니다.",
            )
            return Step(say, marked([end], MOVING) + marked([start], SWAPPED))
        say = Text(
            f"Fish {number} swims {arrow} into an empty cell.",
            f"{number}번 물고기가 {arrow} 쪽 빈칸으로 이동합니다.",
        )
        return Step(say, marked([end], MOVING))

    def offered(self, landings: list[Cell], totals: list[int]) -> Step:
        """`totals` has the best final total behind each landing."""
        numbers = [self.rules.fish[cell].number for cell in landings]
        options = []
        for cell, number, total in zip(landings, numbers, totals):
            label = Text(f"fish {number}: best total {total}", f"{number}번: 최대 합 {total}")
            options.append(Option(f"{cell[0]},{cell[1]}", label, cell, str(total)))
        most = max(totals)
        best = numbers[totals.index(most)]
        say = Text(
            f"The shark's only option is fish {best}, which leads to {most} at best.",
            f"상어가 먹을 수 있는 것은 {best}번뿐이고, 최종 합은 최대 {most}입니다.",
        )
        if len(landings) > 1:
            say = Text(
                f"The shark may eat fish {listed(numbers, 'or')}. "
                f"Fish {best} leads to the best total, {most}.",
                f"상어는 {', '.join(map(str, numbers))}번 중 하나를 먹을 수 있습니다. "
                f"{best}번을 먹을 때 최종 합이 {josa(most, '으로/로')} 가장 큽니다.",
            )
        fork = Fork(Text("The shark eats", "상어가 먹을 물고기"), options)
        return Step(say, marked(self.rules.in_front(), SHARK_RAY), fork=fork)

    def passing(self, cells: list[Cell]) -> Text:
        passed = []
        if fish := sum(cell in self.rules.fish for cell in cells):
            passed.append(Text(counted(fish, "fish", "fish"), f"물고기 {fish}마리"))
        if gaps := len(cells) - fish:
            passed.append(Text(counted(gaps, "empty cell"), f"빈칸 {gaps}개"))
        if not passed:
            return Text("", "")
        return Text(
            f"passes over {join(passed, ' and ').en}, ", f"{join(passed, '와 ').ko}를 지나 "
        )

    def landed(self, prey: Fish, start: Cell, passed: list[Cell]) -> Step:
        number, arrow, total = prey.number, ARROWS[prey.heading], self.rules.total
        way = self.passing(passed)
        say = Text(
            f"The shark {way.en}eats fish {number} and now faces {arrow}. Total: {total}.",
            f"상어가 {way.ko}{number}번을 먹고 {arrow} 쪽을 봅니다. 합은 {total}입니다.",
        )
        return Step(say, marked([self.rules.shark], EATEN), [Line([start, self.rules.shark], SWIM)])

    def stuck(self) -> Step:
        why = Text("The shark faces the edge", "상어 앞이 격자 밖이라")
        if in_front := self.rules.in_front():
            why = Text("The shark has no fish to land on", "상어 앞에 먹을 물고기가 없어")
        say = Text(
            f"{why.en}, so the hunt ends with {self.rules.total}.",
            f"{why.ko} 사냥이 끝납니다. 합은 {self.rules.total}입니다.",
        )
        return Step(say, marked(in_front, SHARK_RAY))
