from random import Random

from solutions.formats.declaring.fields import Data
from solutions.grid import filled, find, rings, transposed
from solutions.problems.generating import grow, scatter, sprinkle, walled
from solutions.problems.marble_escape.solver import DIRECTIONS, Position, fewest_tilts, tilt

Board = list[list[str]]

ATTEMPTS = 40
FAR = 30  # tilts: enough to tell a long win from none


def _floor(rng: Random, rows: int, columns: int, walls: float, pieces: str) -> Board:
    inner = scatter(rng, rows, columns, {".": 1 - walls, "#": walls})
    sprinkle(rng, inner, "." * (len(pieces) - len(find(inner, "."))), over="#")
    sprinkle(rng, inner, pieces, over=".")
    return walled(inner, "#")


def _needs(board: Board) -> int:
    return fewest_tilts(["".join(row) for row in board], FAR)


def scattered(rng: Random, size: float) -> Data:
    rows, columns = grow(rng, size, 2, 8), grow(rng, size, 2, 8)
    return {"board": _floor(rng, rows, columns, rng.uniform(0, 0.35), "RBO")}


def narrow(rng: Random, size: float) -> Data:
    """One or two lanes, where the marbles are always in each other's way."""
    board = _floor(rng, rng.randint(1, 2), grow(rng, size, 3, 8), 0.1, "RBO")
    return {"board": rng.choice((board, transposed(board)))}


def side_by_side(rng: Random, size: float) -> Data:
    """A board that can be won, if one turns up, with the marbles starting in one row."""
    for _ in range(ATTEMPTS):
        board = _floor(rng, grow(rng, size, 3, 8), grow(rng, size, 3, 8), 0.2, "O")
        row = rng.choice(board[1:-1])
        if len(sprinkle(rng, [row], "RB", over=".")) == 2 and _needs(board) > 1:
            return {"board": board}
    return scattered(rng, size)


def _with_remote_hole(board: Board, wanted: int) -> Board:
    """Put the hole on the last new cell that red comes to rest on within `wanted` tilts."""
    rows, floor = ["".join(row) for row in board], find(board, ".")
    [red], [blue] = find(board, "R"), find(board, "B")

    def tilted(position: Position) -> list[Position]:
        return [tilt(rows, position, direction) for direction in DIRECTIONS]

    search = zip(range(wanted + 1), rings([(red, blue)], tilted))
    rests = dict.fromkeys(cell for _, ring in search for cell, _ in ring if cell in floor)
    row, column = next(reversed(rests), floor[0])
    board[row][column] = "O"
    return board


def near_the_limit(rng: Random, size: float) -> Data:
    """Aims at a shortest win of exactly 10 or 11 tilts, and now and then 9 or 12."""
    wanted, boards = rng.choice((9, 10, 10, 11, 11, 12)), []
    for _ in range(ATTEMPTS):
        board = _floor(rng, grow(rng, size, 6, 8), grow(rng, size, 6, 8), 0.28, ".RB")
        boards.append(_with_remote_hole(board, wanted))
        if _needs(board) == wanted:
            return {"board": board}
    return {"board": max(boards, key=_needs)}


GENERATORS = (scattered, narrow, side_by_side, near_the_limit)


def _staircase(tilts: int) -> Data:
    """Each stair takes one tilt. Blue is walled in."""
    stairs = [(n // 2, (n + 1) // 2) for n in range(tilts + 1)]
    inner = filled(stairs[-1][0] + 1, stairs[-1][1] + 1, "#")
    for (r, c), value in zip(stairs, "R" + "." * (tilts - 1) + "O"):
        inner[r][c] = value
    inner[-1][0] = "B"
    return {"board": walled(inner, "#")}


def edge_cases() -> list[Data]:
    lanes = ("ROB", "RBO", "BRO", "ORB", "OBR", "BOR", "R#OB", "B#OR", "B#R....O")
    return [
        *({"board": walled([lane], "#")} for lane in lanes),
        *({"board": walled(lane, "#")} for lane in lanes),
        *map(_staircase, (9, 10, 11, 12)),
    ]


def slowest() -> list[Data]:
    """Nothing ever drops, so no search ends early: long rolls, and then many positions."""
    bare = ["R......B", *["........"] * 2, "...O....", *["........"] * 4]
    pillars = [
        "R..#...B",
        ".#....#.",
        "....#...",
        "#.#....#",
        ".....#..",
        "..#.....",
        "....#..#",
        ".#....#O",
    ]
    return [{"board": walled(inner, "#")} for inner in (bare, pillars)]
