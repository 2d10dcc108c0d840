"""Fine Dust on one big integer: each cell is a lane of bits, and all lanes move at once."""

Lanes = int  # a number for every cell, row by row; the first cell has the lowest bits
Step = int  # from a cell to its neighbour: -1, 1, -columns or columns
Flow = dict[Step, Lanes]  # for each step, a mask of the cells whose dust takes it

PURIFIER = -1
WIDTH = 18  # no cell ever holds more than 1,004, and 1,004 * 205 < 2 ** 18
FULL = (1 << WIDTH) - 1


def pack(values: list[int]) -> Lanes:
    return int("".join(f"{value:0{WIDTH}b}" for value in reversed(values)), 2)


def mask(cells: list[int]) -> Lanes:
    return sum(FULL << cell * WIDTH for cell in cells)


def move(dust: Lanes, amounts: Lanes, flow: Flow) -> Lanes:
    """Each cell of the flow hands its amount to the cell one step on."""
    for step, givers in flow.items():
        given = amounts & givers
        dust += (given << step * WIDTH if step > 0 else given >> -step * WIDTH) - given
    return dust


def spreading(values: list[int], columns: int) -> Flow:
    """Two open cells side by side give to each other, and so do two on top of each other."""
    room = {cell for cell, value in enumerate(values) if value != PURIFIER}
    right = mask([cell for cell in room if cell % columns < columns - 1])
    down = mask([cell for cell in room if cell + columns in room])
    return {1: right, -1: right << WIDTH, columns: down, -columns: down << columns * WIDTH}


def blowing(top: int, rows: int, columns: int) -> Flow:
    """Walk both loops, and note which way the air leaves each cell."""
    flow = {1: 0, -1: 0, columns: 0, -columns: 0}
    for row, away, height in ((top, -columns, top), (top + 1, columns, rows - top - 2)):
        cell = row * columns
        for step in [1] * (columns - 1) + [away] * height + [-1] * (columns - 1) + [-away] * height:
            flow[step] |= mask([cell])
            cell += step
    return flow


def solve(text: str) -> str:
    rows, columns, seconds, *values = map(int, text.split())
    top = values.index(PURIFIER) // columns
    spread, wind = spreading(values, columns), blowing(top, rows, columns)
    room = pack([0 if value == PURIFIER else FULL for value in values])
    low_bytes = pack([255] * len(values))
    dust = pack([max(value, 0) for value in values])
    for _ in range(seconds):
        fifths = (dust * 205 >> 10) & low_bytes  # x * 205 >> 10 is x // 5 for x up to 1,023
        dust = move(dust, fifths, spread)
        dust = move(dust, dust, wind) & room  # the mask empties the purifier
    return str(sum(dust >> cell * WIDTH & FULL for cell in range(len(values))))


if __name__ == "__main__":
    with open(0) as standard_input:
        print(solve(standard_input.read()))
