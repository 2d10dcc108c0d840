"""Tornado on one flat list, with a margin that catches the lost sand."""

MARGIN = 2


def blow_along(sand: list[int], cells: range, aside: int) -> None:
    """One straight run of the spiral."""
    ahead = cells.step
    for cell in cells:
        amount = sand[cell]
        ten, seven, five = amount // 10, amount * 7 // 100, amount // 20
        two, one = amount // 50, amount // 100
        front, left, right = cell + ahead, cell + aside, cell - aside
        sand[cell] = 0
        sand[front] += amount - five - 2 * (ten + seven + two + one)
        sand[front + ahead] += five
        sand[left + ahead] += ten
        sand[right + ahead] += ten
        sand[left] += seven
        sand[right] += seven
        sand[left + aside] += two
        sand[right - aside] += two
        sand[left - ahead] += one
        sand[right - ahead] += one


def solve(text: str) -> str:
    size, *values = map(int, text.split())
    width = size + 2 * MARGIN
    sand = [0] * (width * width)
    starts = [(row + MARGIN) * width + MARGIN for row in range(size)]
    for row, start in enumerate(starts):
        sand[start : start + size] = values[row * size : (row + 1) * size]
    steps, cell = [-1, width, 1, -width], len(sand) // 2
    for run in range(2 * size - 1):
        step, length = steps[run % 4], min(run // 2 + 1, size - 1)
        cells = range(cell + step, cell + step * (length + 1), step)
        blow_along(sand, cells, steps[(run + 1) % 4])
        cell = cells[-1]
    return str(sum(values) - sum(sum(sand[start : start + size]) for start in starts))


if __name__ == "__main__":
    with open(0) as standard_input:
        print(solve(standard_input.read()))
