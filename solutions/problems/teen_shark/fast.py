"""Teen Shark on three flat lists: each fish is looked up by its number, so nothing is scanned."""

Cell = int  # numbered row by row, from 0 to 15
Fish = int  # its number; 0 stands for none
Direction = int  # 0 is up, and adding 1 turns counter-clockwise

DIRECTIONS = ((-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1))
GONE = -1  # the cell of an eaten fish


def ray(cell: Cell, down: int, right: int) -> list[Cell]:
    line = [(cell // 4 + down * steps, cell % 4 + right * steps) for steps in (1, 2, 3)]
    return [r * 4 + c for r, c in line if 0 <= r < 4 and 0 <= c < 4]


# RAYS[cell][direction] holds the cells up to the edge, nearest first.
RAYS = [[ray(cell, *direction) for direction in DIRECTIONS] for cell in range(16)]


def move_fish(fish_at: list[Fish], place: list[Cell], facing: list[Direction], shark: Cell) -> None:
    for fish, here in enumerate(place):
        if here == GONE:
            continue
        ahead = RAYS[here][facing[fish]]
        while not ahead or ahead[0] == shark:
            facing[fish] = (facing[fish] + 1) % 8
            ahead = RAYS[here][facing[fish]]
        there = ahead[0]
        other = fish_at[there]
        fish_at[here], fish_at[there] = other, fish
        place[fish] = there
        if other:
            place[other] = here


def hunt(fish_at: list[Fish], place: list[Cell], facing: list[Direction], shark: Cell) -> int:
    """The most that the shark can eat, starting with the fish on its cell."""
    fish_at, place, facing = fish_at[:], place[:], facing[:]
    prey = fish_at[shark]
    fish_at[shark], place[prey] = 0, GONE
    move_fish(fish_at, place, facing, shark)
    best = 0
    for cell in RAYS[shark][facing[prey]]:
        if fish_at[cell]:
            best = max(best, hunt(fish_at, place, facing, cell))
    return prey + best


def solve(text: str) -> str:
    values = list(map(int, text.split()))
    fish_at, place, facing = values[::2], [GONE] * 17, [0] * 17
    for cell, (fish, direction) in enumerate(zip(fish_at, values[1::2])):
        place[fish], facing[fish] = cell, direction - 1
    return str(hunt(fish_at, place, facing, 0))


if __name__ == "__main__":
    with open(0) as standard_input:
        print(solve(standard_input.read()))
