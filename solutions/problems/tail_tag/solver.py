"""Tail Tag with each track as a list of cells: the team first, and then the free track."""

from collections.abc import Iterator

Board = list[list[int]]
Cell = tuple[int, int]  # row and column, from 0

SIDES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


class Team:
    def __init__(self, track: list[Cell], people: int) -> None:
        self.track = track  # from the head to the tail, and on to the cell in front of the head
        self.people = people


def beside(board: Board, cell: Cell) -> list[Cell]:
    """The two neighbours on the track."""
    size = len(board)
    cells = []
    for down, right in SIDES:
        r, c = cell[0] + down, cell[1] + right
        if 0 <= r < size and 0 <= c < size and board[r][c] != 0:
            cells.append((r, c))
    return cells


def trace(board: Board, head: Cell) -> Team:
    one, other = beside(board, head)
    # The tail may touch the head, so only a 2 is sure to be the second person.
    cell = one if board[one[0]][one[1]] == 2 else other
    track = [head]
    people = 0
    while cell != head:
        track.append(cell)
        if board[cell[0]][cell[1]] == 3:
            people = len(track)
        one, other = beside(board, cell)
        cell = other if one == track[-2] else one
    return Team(track, people)


def advance_teams(teams: list[Team]) -> None:
    for team in teams:
        team.track.insert(0, team.track.pop())


def throw_ball(size: int, round_number: int) -> list[Cell]:
    """The cells that the ball would cross, in order."""
    side, line = divmod((round_number - 1) % (4 * size), size)
    last = size - 1
    if side == 0:
        return [(line, step) for step in range(size)]
    if side == 1:
        return [(last - step, line) for step in range(size)]
    if side == 2:
        return [(last - line, last - step) for step in range(size)]
    return [(step, last - line) for step in range(size)]


def turn_round(team: Team) -> None:
    """The free track is reversed too, so that the list still ends in front of the head."""
    members, free = team.track[: team.people], team.track[team.people :]
    team.track = members[::-1] + free[::-1]


def hit(teams: list[Team], ball: list[Cell]) -> int:
    for cell in ball:
        for team in teams:
            if cell in team.track[: team.people]:
                place = team.track.index(cell) + 1
                turn_round(team)
                return place * place
    return 0


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    size, _, rounds = next(numbers), next(numbers), next(numbers)
    board = [[next(numbers) for _ in range(size)] for _ in range(size)]
    teams = []
    for row in range(size):
        for column in range(size):
            if board[row][column] == 1:
                teams.append(trace(board, (row, column)))
    score = 0
    for round_number in range(1, rounds + 1):
        advance_teams(teams)
        score += hit(teams, throw_ball(size, round_number))
    return str(score)


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
