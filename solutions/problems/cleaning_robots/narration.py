from solutions.grid import ARROWS, SIDE_NAMES, Cell, Direction, placed, rings
from solutions.language import Text, counted, join, josa
from solutions.problems.cleaning_robots.rules import CAP, GROWTH, OBSTACLE, Amounts, CleaningRobots
from solutions.replay import shapes
from solutions.replay.frames import Line, Look, Mark, Scene, Shape, Stamp, Step, marked
from solutions.replay.layouts import shifted
from solutions.replay.narration import Narration, tie_break

PUCK = Shape(
    '<circle class="body" cx="50" cy="50" r="44"/>'
    '<path class="detail" d="M22 73A36 36 0 0 0 78 73"/>',
    label=(50, 47, 64),
    type_size=58,
)
# The amount is at the top, so that it can be read above a robot.
FILM = shapes.FLOOR._replace(label=(50, 22, 84), type_size=36)
OUTLINE = Shape('<rect class="edge" stroke-width="4" x="2" y="2" width="96" height="96" rx="6"/>')

ROBOT = Look(Text("robot", "로봇"), PUCK, "blue", "R")
CRATE = Look(Text("obstacle", "장애물"), shapes.WALL, "grey", "#")
DUST = Look(Text("dust", "먼지"), FILM, "brown", ".")
WAY = Look(Text("a shortest way", "최단 경로"), shapes.DASHED, "blue")
RIVAL = Look(Text("dust just as near", "거리가 같은 먼지"), shapes.RING, "orange")
COVERED = Look(Text("covered by the robot", "로봇이 청소하는 칸"), OUTLINE, "green", "+")
FACING = Look(Text("the way it faces", "바라보는 방향"), shapes.DART, "yellow")
SPARED = Look(Text("behind the robot", "로봇의 뒤쪽"), shapes.HATCH, "red")
SETTLED = Look(Text("new dust", "새로 생긴 먼지"), OUTLINE, "purple", "*")


def floor(value: int) -> Stamp | None:
    if value == OBSTACLE:
        return Stamp(CRATE)
    return Stamp(DUST, str(value)) if value else None


class RobotNarration(Narration[CleaningRobots]):
    def scene(self) -> Scene:
        rules = self.rules
        pieces = {
            number: Mark(shifted(cell, 0.18, 0), Stamp(ROBOT, str(number), size=0.6))
            for number, cell in rules.robots.items()
        }
        counters = {Text("round", "라운드"): rules.round, Text("dust", "먼지"): rules.total()}
        board = placed(rules.size, rules.size, OBSTACLE, rules.dust)
        return Scene(board, floor, pieces, counters=counters)

    def started(self) -> Step:
        total = self.rules.total()
        say = Text(
            f"The total dust is {total:,}. The robots act in the order of their numbers.",
            f"먼지는 모두 {total:,}입니다. 로봇은 번호 순서대로 움직입니다.",
        )
        return Step(say)

    def stayed(self, number: int) -> Step:
        cell, now = self.rules.robots[number], self.rules.round
        why = Text("it can reach no dust", "갈 수 있는 칸에 먼지가 없어")
        if self.rules.dust[cell]:
            why = Text("its own cell has dust", "자기 칸에 먼지가 있어")
        say = Text(
            f"Round {now}: robot {number} stays, because {why.en}.",
            f"{now}라운드: {number}번 로봇은 {why.ko} 움직이지 않습니다.",
        )
        return Step(say, focus=cell)

    def way(self, start: Cell, end: Cell) -> list[Cell]:
        """Found from the end, since the robot now blocks that cell and has left the start."""
        searched = []
        for ring in rings([end], self.rules.open_neighbours):
            if start in ring:
                break
            searched.append(ring)
        way = [start]
        for ring in reversed(searched):
            way.append(next(cell for cell in self.rules.beside[way[-1]] if cell in ring))
        return way

    def drove(self, number: int, start: Cell, tied: list[Cell]) -> Step:
        end, now = self.rules.robots[number], self.rules.round
        way, place = self.way(start, end), self.at(end)
        steps = counted(len(way) - 1, "step")
        say = Text(
            f"Round {now}: robot {number} drives {steps} to the nearest dust, on {place}.",
            f"{now}라운드: {number}번 로봇이 {len(way) - 1}칸을 움직여 "
            f"가장 가까운 먼지가 있는 {josa(place, '으로/로')} 갑니다.",
        )
        if len(tied) > 1:
            why = tie_break(end, sorted(tied))
            say = Text(
                f"Round {now}: {len(tied)} dusty cells are {steps} from robot {number}. "
                f"It drives to {place}{why.en}.",
                f"{now}라운드: {number}번 로봇에서 거리가 {len(way) - 1}인 먼지가 "
                f"{len(tied)}칸입니다. {why.ko}{josa(place, '으로/로')} 갑니다.",
            )
        rivals = [cell for cell in tied if cell != end]
        return Step(say, marked(rivals, RIVAL), [Line(way, WAY)], focus=end)

    def faced(self, number: int, facing: Direction, worths: dict[Direction, int]) -> Step | None:
        if not worths[facing]:
            return None
        cell, name = self.rules.robots[number], SIDE_NAMES[facing]
        sums = ", ".join(f"{ARROWS[way]}\N{NO-BREAK SPACE}{it}" for way, it in worths.items())
        why = Text("", "")
        if list(worths.values()).count(worths[facing]) > 1:
            why = Text(", the first of the best", "최댓값 중 순서가 앞선 ")
        say = Text(
            f"Robot {number} could take {sums}. It faces {name.en}{why.en}.",
            f"{number}번 로봇이 치울 수 있는 양은 {sums}입니다. {why.ko}{name.ko}을 봅니다.",
        )
        covered = self.rules.covered(cell, facing)
        spared = [near for near in self.rules.beside[cell] if near not in covered]
        marks = marked(covered, COVERED) + marked(spared, SPARED)
        border = shifted(cell, facing[0] / 2, facing[1] / 2)
        nose = Mark(border, Stamp(FACING, heading=facing, size=0.36))
        return Step(say, [*marks, nose], focus=cell)

    def swept(self, number: int, taken: Amounts) -> Step | None:
        amounts = [amount for amount in taken.values() if amount]
        if not amounts:
            return None
        total = " + ".join(map(str, amounts)) + (f" = {sum(amounts)}" if amounts[1:] else "")
        say = Text(
            f"Robot {number} takes {total}, at most {CAP} from a cell.",
            f"{number}번 로봇이 한 칸에서 {CAP}까지, 모두 {josa(total, '을/를')} 치웁니다.",
        )
        return Step(say, marked(taken, COVERED), focus=self.rules.robots[number])

    def thickened(self, dusty: list[Cell]) -> Step | None:
        if not dusty:
            return None
        say = Text(
            f"Every cell that still has dust gains {GROWTH}.",
            f"먼지가 남은 칸마다 먼지가 {GROWTH}씩 늘어납니다.",
        )
        return Step(say)

    def spread(self, shares: Amounts) -> Step:
        rules = self.rules
        settled = [cell for cell, share in shares.items() if share]
        how = Text("No dust spreads.", "확산되는 먼지가 없습니다.")
        if settled:
            cell = max(settled, key=shares.__getitem__)
            terms = [str(rules.dust[near]) for near in rules.beside[cell] if near not in shares]
            around = f"({' + '.join(terms)})" if terms[1:] else terms[0]
            share = f"⌊{around}/10⌋ = {shares[cell]}"
            how = Text(
                f"Dust spreads to {counted(len(settled), 'clean cell')}; "
                f"{self.at(cell)} gets {share}.",
                f"깨끗한 {len(settled)}칸에 먼지가 확산됩니다. "
                f"{josa(self.at(cell), '은/는')} {share}입니다.",
            )
        report = Text(
            f"Round {rules.round} ends with a total of {rules.total():,}.",
            f"{rules.round}라운드가 끝났을 때 총량은 {rules.total():,}입니다.",
        )
        return Step(join([how, report]), marked(settled, SETTLED))
