from itertools import takewhile

from solutions.formats.declaring.fields import Data
from solutions.grid import Cell
from solutions.language import Text
from solutions.problems.model import Mistake
from solutions.problems.teen_shark.rules import Fish, TeenShark


class StopsAtEmptyCell(TeenShark):
    def landings(self) -> list[Cell]:
        return list(takewhile(lambda cell: cell in self.fish, self.in_front()))


class EatsTheLargest(TeenShark):
    def landings(self) -> list[Cell]:
        return sorted(super().landings(), key=lambda cell: self.fish[cell].number)[-1:]


class ForgetsTheTurn(TeenShark):
    def __init__(self, data: Data) -> None:
        super().__init__(data)
        self.as_given = {fish.number: fish for fish in self.fish.values()}

    def swim(self, cell: Cell) -> Cell:
        there = super().swim(cell)
        self.fish[there] = self.as_given[self.fish[there].number]
        return there


class TurnsClockwise(TeenShark):
    turn_degrees = 45


class LeavesOutFirstFish(TeenShark):
    def enter(self) -> Fish:
        prey = super().enter()
        self.total = 0
        return prey


class FishAvoidEmptyCells(TeenShark):
    def is_open(self, cell: Cell) -> bool:
        return cell in self.fish


MISTAKES = (
    Mistake(
        "stops-at-empty-cell",
        Text("Stopping at the first empty cell", "빈칸을 만나면 상어를 멈춤"),
        Text(
            "The shark cannot stop on an empty cell, but it can pass over one. In the loop along "
            "its ray, the edge is a `break` and an empty cell is a `continue`.",
            "상어는 빈칸에 멈출 수 없을 뿐, 지나갈 수는 있습니다. 상어의 앞쪽을 훑는 반복문에서 "
            "격자 밖은 `break`, 빈칸은 `continue`입니다.",
        ),
        StopsAtEmptyCell,
        example="1 5 2 1 3 1 4 1\n5 1 7 1 6 1 8 1\n9 1 10 1 11 1 12 1\n13 1 14 1 15 1 16 1\n",
    ),
    Mistake(
        "shallow-copy",
        Text("A shallow copy of the board", "격자를 얕게 복사함"),
        Text(
            "`board.copy()` and `board[:]` keep the same rows, so the second branch starts from "
            "whatever the first one left behind. Copy every level that you change.",
            "`board.copy()`와 `board[:]`는 행을 원본과 공유합니다. 그래서 두 번째 분기가 첫 번째 "
            "분기가 헤집어 놓은 격자에서 시작합니다. 값을 바꾸는 깊이까지 모두 복사하세요.",
        ),
        "slips.shallow_copy",
        example="1 5 2 1 3 1 4 1\n5 1 6 1 7 1 8 1\n9 1 10 1 11 1 12 1\n13 1 14 1 15 1 16 1\n",
    ),
    Mistake(
        "shared-fish",
        Text("Branches that share the fish's directions", "분기끼리 물고기의 방향을 공유함"),
        Text(
            "`[row[:] for row in board]` is one level short if each cell is a list "
            "`[number, direction]` that a turn changes in place: a turn in one branch then shows "
            "in all. An undo that restores places but not directions does the same. Keep each "
            "fish in a tuple, or copy the directions too.",
            "칸마다 `[번호, 방향]` 리스트를 두고 방향을 직접 고치면 `[row[:] for row in board]`도 "
            "한 단계 모자란 복사입니다. 한 분기의 회전이 다른 분기에도 남습니다. 위치만 되돌리고 "
            "방향을 빠뜨려도 마찬가지입니다. 물고기를 튜플에 담거나 방향까지 복사하세요.",
        ),
        "slips.shared_fish",
        example="1 5 2 1 3 1 4 1\n5 1 6 1 7 1 8 1\n9 1 10 1 11 1 12 1\n13 1 14 1 15 1 16 1\n",
    ),
    Mistake(
        "eaten-everywhere",
        Text("A fish eaten in every branch at once", "먹은 물고기가 다른 분기에서도 사라짐"),
        Text(
            "`board[r][c][0] = 0` changes the fish's own list, which slicing the rows does not "
            "copy. The fish is then missing from all later branches. Put a new value in the cell "
            "instead, or use `copy.deepcopy`.",
            "`board[r][c][0] = 0`은 칸에 든 리스트를 직접 고치는데, 행만 슬라이스해서는 이 "
            "리스트가 복사되지 않습니다. 그래서 먹은 물고기가 다음 분기에도 없습니다. 칸에 새 값을 "
            "대입하거나 `copy.deepcopy`를 쓰세요.",
        ),
        "slips.eaten_everywhere",
        example="1 5 2 1 3 1 4 1\n5 1 6 1 7 1 8 1\n9 1 10 1 11 1 12 1\n13 1 14 1 15 1 16 1\n",
    ),
    Mistake(
        "incomplete-undo",
        Text("Undoing the meal but not the fish's moves", "먹은 물고기만 되돌림"),
        Text(
            "Putting the eaten fish back is not enough: the call also moved all the others. Take "
            "back every swap and turn, last first, or give each branch a copy.",
            "먹은 물고기를 제자리에 놓는 것만으로는 부족합니다. 재귀 호출 안에서 다른 물고기도 "
            "모두 움직였습니다. 교환과 회전을 역순으로 전부 되돌리거나 분기마다 복사본을 쓰세요.",
        ),
        "slips.incomplete_undo",
        example="1 5 2 1 3 1 4 1\n5 1 6 1 7 1 8 1\n9 1 10 1 11 1 12 1\n13 1 14 1 15 1 16 1\n",
    ),
    Mistake(
        "forgets-the-turn",
        Text("Forgetting the turned direction", "회전한 방향을 저장하지 않음"),
        Text(
            "A fish keeps the direction that it turned to, and hands it to the shark that eats "
            "it. Write the new direction back before the swap.",
            "물고기는 회전한 방향을 계속 유지하고, 그 물고기를 먹은 상어도 그 방향을 물려받습니다. "
            "자리를 바꾸기 전에 새 방향을 저장하세요.",
        ),
        ForgetsTheTurn,
        example="1 5 2 1 3 1 4 1\n5 1 6 1 7 1 8 1\n9 1 10 1 11 1 12 1\n13 1 14 1 15 1 16 1\n",
    ),
    Mistake(
        "turns-clockwise",
        Text("Turning clockwise", "시계 방향으로 회전함"),
        Text(
            "The directions are numbered counter-clockwise, ↑ ↖ ← ↙ ↓ ↘ → ↗, so with a table in "
            "that order a turn adds 1. Subtracting 1 turns the wrong way.",
            "방향 번호는 ↑ ↖ ← ↙ ↓ ↘ → ↗ 순서로 이미 반시계 방향입니다. 방향 배열이 이 순서라면 "
            "회전은 1을 더하는 것이고, 1을 빼면 반대로 돕니다.",
        ),
        TurnsClockwise,
        example="1 5 2 1 3 1 4 1\n5 1 6 1 7 1 8 1\n9 1 10 1 11 1 13 1\n14 1 15 1 12 1 16 1\n",
    ),
    Mistake(
        "eats-the-largest",
        Text("Always eating the largest fish", "항상 가장 큰 물고기를 먹음"),
        Text(
            "A fish also decides where the shark stands and faces next, and a large one may point "
            "it at the edge. Try every fish on the ray.",
            "어느 물고기를 먹느냐에 따라 상어의 다음 위치와 방향도 정해집니다. 큰 물고기를 먹고 "
            "격자 밖을 보게 될 수도 있으니, 갈 수 있는 칸을 모두 시도하세요.",
        ),
        EatsTheLargest,
        example="1 5 2 1 4 1 3 1\n5 1 6 1 7 1 8 1\n10 1 13 1 11 1 14 1\n9 1 12 1 15 1 16 1\n",
    ),
    Mistake(
        "leaves-out-first-fish",
        Text("Leaving out the first fish", "처음 먹은 물고기를 빠뜨림"),
        Text(
            "The fish in the top-left cell counts, even if the shark never moves again. The total "
            "starts at its number, not at 0.",
            "왼쪽 위 칸의 물고기도 합에 들어갑니다. 상어가 한 번도 움직이지 못해도 마찬가지입니다. "
            "합은 0이 아니라 그 물고기의 번호에서 시작합니다.",
        ),
        LeavesOutFirstFish,
        example="1 1 2 1 3 1 4 1\n5 1 6 1 7 1 8 1\n9 1 10 1 11 1 12 1\n13 1 14 1 15 1 16 1\n",
    ),
    Mistake(
        "fish-avoid-empty-cells",
        Text("Fish that refuse an empty cell", "물고기가 빈칸으로 가지 않음"),
        Text(
            "Only the edge and the shark make a fish turn. This often comes from marking the "
            "shark's cell and an empty cell with the same value.",
            "물고기를 회전시키는 것은 격자 밖과 상어뿐입니다. 상어의 칸과 빈칸을 같은 값으로 "
            "표시하지 않았는지 확인하세요.",
        ),
        FishAvoidEmptyCells,
        example="1 5 2 1 3 1 4 1\n5 1 6 1 7 1 8 1\n9 1 10 1 11 1 12 1\n13 1 14 1 15 1 16 1\n",
    ),
)
