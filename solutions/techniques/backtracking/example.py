"""N-Queens: put N queens on an N × N board with no two in line."""

Placement = list[int]  # the column of the queen in each row


def placements(size: int) -> list[Placement]:
    column_used = [False] * size
    rising_used = [False] * (2 * size - 1)  # by row + column
    falling_used = [False] * (2 * size - 1)  # by row - column + size - 1
    queens: Placement = []
    found: list[Placement] = []

    def attacked(row: int, column: int) -> bool:
        return (
            column_used[column]
            or rising_used[row + column]
            or falling_used[row - column + size - 1]
        )

    def mark(row: int, column: int, used: bool) -> None:
        column_used[column] = used
        rising_used[row + column] = used
        falling_used[row - column + size - 1] = used

    def place(row: int) -> None:
        if row == size:
            found.append(queens[:])  # a copy: it is about to be undone
            return
        for column in range(size):
            if attacked(row, column):  # prune
                continue
            queens.append(column)  # set
            mark(row, column, True)
            place(row + 1)  # recurse
            mark(row, column, False)  # undo
            queens.pop()

    place(0)
    return found


def solve(text: str) -> str:
    size = int(text)
    found = placements(size)
    lines = [str(len(found))]
    for column in found[0] if found else []:
        cells = ["Q" if c == column else "." for c in range(size)]
        lines.append(" ".join(cells))
    return "\n".join(lines)


if __name__ == "__main__":
    print(solve(input()))
