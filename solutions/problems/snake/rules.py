from solutions.formats.declaring.fields import Data
from solutions.grid import RIGHT, SIDE_NAMES, Cell, ahead, filled, inside, turned
from solutions.language import Text
from solutions.problems.snake import looks
from solutions.replay.frames import Line, Mark, Scene, Stamp, Step, marked
from solutions.replay.rules import Play, Rules

Timetable = dict[int, str]  # the turn that follows each second, if one does

SEGMENT = Stamp(looks.BODY)
DEGREES = {"L": -90, "D": 90}
HANDS = {"L": Text("left", "왼쪽"), "D": Text("right", "오른쪽")}


class Snake(Rules):
    def __init__(self, data: Data) -> None:
        self.has_apple = filled(data["N"], data["N"], False)
        for row, column in data["apples"]:
            if inside(self.has_apple, cell := self.apple_cell(row, column)):
                self.has_apple[cell[0]][cell[1]] = True
        self.turns = self.timetable(data["turns"])
        self.body: list[Cell] = [(0, 0)]  # the head first
        self.heading = RIGHT
        self.second = 0

    def apple_cell(self, row: int, column: int) -> Cell:
        return row - 1, column - 1

    def timetable(self, turns: list[tuple[int, str]]) -> Timetable:
        return dict(turns)

    def bites(self, cell: Cell) -> bool:
        return cell in self.body

    def eat(self, cell: Cell) -> None:
        self.has_apple[cell[0]][cell[1]] = False

    def advance(self, cell: Cell) -> bool:
        """Whether there was an apple."""
        self.body.insert(0, cell)
        if self.has_apple[cell[0]][cell[1]]:
            self.eat(cell)
            return True
        self.body.pop()
        return False

    def tick_at_crash(self) -> None:
        """The move that fails takes a second like any other."""
        self.second += 1

    def play(self) -> Play[int]:
        yield self.tell_start()
        while True:
            if hand := self.turns.get(self.second):
                self.heading = turned(self.heading, DEGREES[hand])
                yield self.tell_turn(hand)
            cell = ahead(self.body[0], self.heading)
            if not inside(self.has_apple, cell) or self.bites(cell):
                self.tick_at_crash()
                yield self.tell_crash(cell)
                return self.second
            self.second += 1
            yield self.tell_apple(cell) if self.advance(cell) else self.tell_move(cell)

    def scene(self) -> Scene:
        # A segment is known by its cell, so that only the two ends change from step to step.
        pieces: dict[object, Mark] = {cell: Mark(cell, SEGMENT) for cell in self.body[1:]}
        pieces["head"] = Mark(self.body[0], Stamp(looks.HEAD, heading=self.heading))
        spine = [Line(self.body, looks.SPINE)] if len(self.body) > 1 else []
        counters = {Text("second", "시각(초)"): self.second, Text("length", "길이"): len(self.body)}
        return Scene(self.has_apple, {True: Stamp(looks.APPLE)}.get, pieces, spine, counters)

    def timed(self, english: str, korean: str) -> Text:
        return Text(f"Second {self.second:,}: {english}.", f"{self.second:,}초: {korean}.")

    def tell_start(self) -> Step:
        start = self.at(self.body[0])
        say = Text(
            f"The snake is one cell long and starts at {start}, heading right.",
            f"길이가 1인 뱀이 {start}에서 오른쪽을 보고 출발합니다.",
        )
        return Step(say, focus=self.body[0])

    def tell_turn(self, letter: str) -> Step:
        hand, side = HANDS[letter], SIDE_NAMES[self.heading]
        say = Text(
            f"After second {self.second:,} comes {letter}: it turns to its own {hand.en}, "
            f"and now heads {side.en}.",
            f"{self.second:,}초가 끝난 뒤의 명령은 {letter}입니다. 뱀 기준 {hand.ko}으로 돌아 "
            f"화면 {side.ko}을 향합니다.",
        )
        return Step(say, focus=self.body[0])

    def tell_move(self, cell: Cell) -> Step:
        say = self.timed(
            f"the head moves to {self.at(cell)}; no apple, so the tail follows",
            f"머리가 {self.at(cell)} 칸으로 갑니다. 사과가 없어 꼬리도 따라옵니다",
        )
        return Step(say, focus=cell)

    def tell_apple(self, cell: Cell) -> Step:
        length = len(self.body)
        say = self.timed(
            f"it eats the apple at {self.at(cell)}, so the tail stays: length {length}",
            f"{self.at(cell)}의 사과를 먹어 꼬리가 그대로 남습니다. 길이는 {length}입니다",
        )
        return Step(say, marked([cell], looks.EATEN), focus=cell)

    def tell_crash(self, cell: Cell) -> Step:
        if not inside(self.has_apple, cell):
            say = self.timed("the head runs off the board", "머리가 격자 끝의 벽에 부딪힙니다")
        elif cell == self.body[-1]:
            say = self.timed(
                f"the head hits the tail at {self.at(cell)}, which has not moved yet",
                f"머리가 {self.at(cell)}에서 아직 움직이지 않은 꼬리에 부딪힙니다",
            )
        else:
            say = self.timed(
                f"the head hits the body at {self.at(cell)}",
                f"머리가 {self.at(cell)}에서 몸에 부딪힙니다",
            )
        return Step(say, marked([cell], looks.CRASH), focus=self.body[0])
