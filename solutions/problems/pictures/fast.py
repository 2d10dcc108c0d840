"""Pictures on a flat sheet with a blank margin: a cell is one number, and the fill erases it."""

from itertools import compress, count

Cell = int  # row * width + column
Sheet = list[int]  # the rows end to end; 1 where there is paint

AS_CELLS = bytes.maketrans(b"01", bytes([0, 1]))


def read(text: str) -> tuple[Sheet, int]:
    """The sheet and its width. A blank row at the end is also the row above the first."""
    _, second, body = text.split(maxsplit=2)
    columns, cells = int(second), body.encode().translate(AS_CELLS, delete=b" \t\r\n")
    rows = [cells[start : start + columns] for start in range(0, len(cells), columns)]
    width = columns + 1  # a blank cell keeps each row apart from the next
    return list(bytes(1).join([*rows, bytes(width)])), width


def erase(sheet: Sheet, width: int, start: Cell) -> int:
    """Rub out the picture around `start`, and return its area."""
    sheet[start] = 0
    found = [start]
    for cell in found:  # the list grows as we walk along it, so it is its own queue
        if sheet[near := cell - width]:
            sheet[near] = 0
            found.append(near)
        if sheet[near := cell + width]:
            sheet[near] = 0
            found.append(near)
        if sheet[near := cell - 1]:
            sheet[near] = 0
            found.append(near)
        if sheet[near := cell + 1]:
            sheet[near] = 0
            found.append(near)
    return len(found)


def solve(text: str) -> str:
    sheet, width = read(text)
    still_painted = compress(count(), sheet)  # lazy, so it skips what is erased meanwhile
    areas = [erase(sheet, width, start) for start in still_painted]
    return f"{len(areas)}\n{max(areas, default=0)}"


if __name__ == "__main__":
    with open(0) as standard_input:
        print(solve(standard_input.read()))
