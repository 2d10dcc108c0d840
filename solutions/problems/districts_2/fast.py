"""Districts 2 by running totals: in each row, an outer district reaches the edge of the board."""

Board = list[list[int]]


def difference(before: Board, everyone: int, x: int, y: int, d1: int, d2: int) -> int:
    one = two = three = four = 0
    bottom = y - d1 + d2
    for r, sums in enumerate(before):
        down = r - x
        if down < d1:
            one += sums[y + 1 if down < 0 else y - down]
        else:
            three += sums[bottom if down > d1 + d2 else y - 2 * d1 + down]
        if down <= d2:
            two += sums[-1] - sums[y + 1 if down < 0 else y + down + 1]
        else:
            four += sums[-1] - sums[bottom if down > d1 + d2 else y + 2 * d2 - down + 1]
    totals = one, two, three, four, everyone - one - two - three - four
    return max(totals) - min(totals)


def solve(text: str) -> str:
    numbers = map(int, text.split())
    size = next(numbers)
    people = [[next(numbers) for _ in range(size)] for _ in range(size)]
    before = [[sum(row[:c]) for c in range(size + 1)] for row in people]
    everyone = sum(sums[-1] for sums in before)
    differences = (
        difference(before, everyone, x, y, d1, d2)
        for y in range(size)
        for d1 in range(1, y + 1)
        for d2 in range(1, size - y)
        for x in range(size - d1 - d2)
    )
    return str(min(differences))


if __name__ == "__main__":
    with open(0) as standard_input:
        print(solve(standard_input.read()))
