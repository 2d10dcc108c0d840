from solutions.grid import SIDE_NAMES, Cell, inside
from solutions.language import Text
from solutions.problems.snake.rules import Snake
from solutions.replay import shapes
from solutions.replay.frames import Line, Look, Mark, Scene, Shape, Stamp, Step, marked
from solutions.replay.narration import Narration

SNAKE_HEAD = Shape(
    '<path class="edge" stroke-width="4" d="M50 20V11L44 5M50 11L56 5"/>'
    '<path class="body" d="M50 18C74 18 86 46 86 62Q86 90 50 90T14 62C14 46 26 18 50 18Z"/>'
    '<circle class="white" cx="34" cy="50" r="10"/><circle class="white" cx="66" cy="50" r="10"/>'
    '<circle class="black" cx="34" cy="47" r="5"/><circle class="black" cx="66" cy="47" r="5"/>',
    turns=True,
)
BEAD = Shape('<circle class="body" cx="50" cy="50" r="30"/>')
FRUIT = Shape(
    '<path class="body" d="M50 32C26 16 8 40 17 65C24 85 38 93 50 86C62 93 76 85 83 65'
    'C92 40 74 16 50 32Z"/>'
    '<path class="deep" d="M48 31Q48 8 72 8Q70 26 48 31Z"/>'
    '<ellipse class="white" opacity=".7" cx="31" cy="47" rx="4" ry="8"/>'
)

HEAD = Look(Text("head", "머리"), SNAKE_HEAD, "green", "@")
BODY = Look(Text("body", "몸"), BEAD, "green", "o")
SPINE = Look(Text("body, in order", "몸이 이어진 순서"), shapes.BAND, "green")
APPLE = Look(Text("apple", "사과"), FRUIT, "red", "A")
EATEN = Look(Text("apple eaten", "사과를 먹은 칸"), shapes.RING, "orange")
CRASH = Look(Text("crash", "충돌"), shapes.CROSS, "red", "X")

SEGMENT = Stamp(BODY)
HANDS = {"L": Text("left", "왼쪽"), "D": Text("right", "오른쪽")}


class SnakeNarration(Narration[Snake]):
    def scene(self) -> Scene:
        body, heading, second = self.rules.body, self.rules.heading, self.rules.second
        # A segment is known by its cell, so that only the two ends change from step to step.
        pieces: dict[object, Mark] = {cell: Mark(cell, SEGMENT) for cell in body[1:]}
        pieces["head"] = Mark(body[0], Stamp(HEAD, heading=heading))
        spine = [Line(body, SPINE)] if len(body) > 1 else []
        counters = {Text("second", "시각(초)"): second, Text("length", "길이"): len(body)}
        return Scene(self.rules.has_apple, {True: Stamp(APPLE)}.get, pieces, spine, counters)

    def timed(self, english: str, korean: str) -> Text:
        second = self.rules.second
        return Text(f"Second {second:,}: {english}.", f"{second:,}초: {korean}.")

    def started(self) -> Step:
        start = self.at(self.rules.body[0])
        say = Text(
            f"The snake is one cell long and starts at {start}, heading right.",
            f"길이가 1인 뱀이 {start}에서 오른쪽을 보고 출발합니다.",
        )
        return Step(say, focus=self.rules.body[0])

    def turned(self, letter: str) -> Step:
        second, hand, side = self.rules.second, HANDS[letter], SIDE_NAMES[self.rules.heading]
        say = Text(
            f"After second {second:,} comes {letter}: it turns to its own {hand.en}, "
            f"and now heads {side.en}.",
            f"{second:,}초가 끝난 뒤의 명령은 {letter}입니다. 뱀 기준 {hand.ko}으로 돌아 "
            f"화면 {side.ko}을 향합니다.",
        )
        return Step(say, focus=self.rules.body[0])

    def moved(self, cell: Cell, has_eaten: bool) -> Step:
        return self.grown(cell) if has_eaten else self.crawled(cell)

    def crawled(self, cell: Cell) -> Step:
        say = self.timed(
            f"the head moves to {self.at(cell)}; no apple, so the tail follows",
            f"머리가 {self.at(cell)} 칸으로 갑니다. 사과가 없어 꼬리도 따라옵니다",
        )
        return Step(say, focus=cell)

    def grown(self, cell: Cell) -> Step:
        length = len(self.rules.body)
        say = self.timed(
            f"it eats the apple at {self.at(cell)}, so the tail stays: length {length}",
            f"{self.at(cell)}의 사과를 먹어 꼬리가 그대로 남습니다. 길이는 {length}입니다",
        )
        return Step(say, marked([cell], EATEN), focus=cell)

    def crashed(self, cell: Cell) -> Step:
        if not inside(self.rules.has_apple, cell):
            say = self.timed("the head runs off the board", "머리가 격자 끝의 벽에 부딪힙니다")
        elif cell == self.rules.body[-1]:
            say = self.timed(
                f"the head hits the tail at {self.at(cell)}, which has not moved yet",
                f"머리가 {self.at(cell)}에서 아직 움직이지 않은 꼬리에 부딪힙니다",
            )
        else:
            say = self.timed(
                f"the head hits the body at {self.at(cell)}",
                f"머리가 {self.at(cell)}에서 몸에 부딪힙니다",
            )
        return Step(say, marked([cell], CRASH), focus=self.rules.body[0])
