"""Adult Shark with expiry times: a scent is never counted down, only compared with the clock."""

Cell = int  # row * (side + 1) + column: the spare column and a spare last row are wall
Step = int  # a heading, as the difference between two neighbouring cells
Orders = dict[Step, list[Step]]  # for each heading, the steps that a shark prefers, best first
Shark = tuple[int, Orders, Step]  # number, preferences, heading
Sharks = dict[Cell, Shark]  # lowest number first

LIMIT = 1000
FOREVER = 10**9


def read_sharks(side: int, count: int, values: list[int]) -> Sharks:
    width = side + 1
    step_of = {1: -width, 2: width, 3: -1, 4: 1}
    board, steps = values[: side * side], [step_of[value] for value in values[side * side :]]
    orders = [steps[start : start + 4] for start in range(count, len(steps), 4)]
    sharks = {}
    for number in range(1, count + 1):
        row, column = divmod(board.index(number), side)
        own = dict(zip(step_of.values(), orders[4 * (number - 1) : 4 * number]))
        sharks[row * width + column] = number, own, steps[number - 1]
    return sharks


def move(sharks: Sharks, second: int, owner: list[int], lasts_until: list[int]) -> Sharks:
    moved: Sharks = {}
    for cell, (number, orders, heading) in sharks.items():
        for step in orders[heading]:
            if lasts_until[cell + step] < second:
                break
        else:  # every neighbour smells, so no owner around here is out of date
            for step in orders[heading]:
                if owner[cell + step] == number:
                    break
        if cell + step not in moved:  # otherwise a lower number is there already
            moved[cell + step] = number, orders, step
    return moved


def second_alone(text: str, limit: int) -> int:
    side, count, k, *values = map(int, text.split())
    sharks = read_sharks(side, count, values)
    # A wall is nobody's scent that never fades. Negative indices wrap round into the last row.
    lasts_until = ([0] * side + [FOREVER]) * side + [FOREVER] * (side + 1)
    owner = [0] * len(lasts_until)
    for second in range(1, limit + 1):
        expiry = second + k - 1  # a scent left now is met by this move and k - 1 more
        for cell, shark in sharks.items():
            owner[cell] = shark[0]
            lasts_until[cell] = expiry
        sharks = move(sharks, second, owner, lasts_until)
        if len(sharks) == 1:
            return second
    return -1


def solve(text: str) -> str:
    return str(second_alone(text, LIMIT))


if __name__ == "__main__":
    with open(0) as standard_input:
        print(solve(standard_input.read()))
