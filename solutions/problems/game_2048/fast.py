"""2048 on a string, where `replace` merges the pairs, and hopeless boards are left early."""

Level = int  # the tile 2**level
Board = str  # a letter for each cell, and a slash between rows

MOVES = 5
LETTERS = ".abcdefghijklmno"  # by level: an empty cell, 2, 4, and so on up to 32,768


def slide_left(board: Board, side: int, top: Level) -> Board:
    board = board.replace(".", "")
    for level in range(top, 0, -1):  # largest first, so that no new tile merges again
        board = board.replace(LETTERS[level] * 2, LETTERS[level + 1])
    return "/".join([row.ljust(side, ".") for row in board.split("/")])


def views(board: Board, side: int) -> list[Board]:
    """The board with its left, right, top and bottom side on the left."""
    columns = "/".join([board[column :: side + 1] for column in range(side)])
    return [board, board[::-1], columns, columns[::-1]]


def search(board: Board, side: int, top: Level, moves_left: int, best: Level) -> Level:
    """The highest level within reach of a board whose highest is `top`, or `best` if higher."""
    for view in views(board, side):
        if top + moves_left <= best:  # a move gains one level at most
            break
        after = slide_left(view, side, top)
        new_top = top + 1 if LETTERS[top + 1] in after else top
        best = max(best, new_top)
        if moves_left > 1:
            best = search(after, side, new_top, moves_left - 1, best)
    return best


def solve(text: str) -> str:
    side, *values = map(int, text.split())
    levels = [value.bit_length() - 1 if value else 0 for value in values]
    cells = "".join(LETTERS[level] for level in levels)
    board = "/".join(cells[row * side : (row + 1) * side] for row in range(side))
    top = max(levels)
    return str(2 ** search(board, side, top, MOVES, top))


if __name__ == "__main__":
    with open(0) as standard_input:
        print(solve(standard_input.read()))
