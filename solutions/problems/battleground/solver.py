"""Battleground by direct simulation: one function for each phase of a player's turn."""

from collections.abc import Iterator
from typing import Optional

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # up, right, down, left: clockwise


class Player:
    def __init__(self, row: int, column: int, heading: int, skill: int) -> None:
        self.row, self.column, self.heading, self.skill = row, column, heading, skill
        self.gun = 0  # no gun adds nothing in a fight
        self.score = 0


class Field:
    def __init__(self, size: int) -> None:
        self.size = size
        self.guns: list[list[list[int]]] = [[[] for _ in range(size)] for _ in range(size)]
        self.occupant: list[list[Optional[Player]]] = [[None] * size for _ in range(size)]


def ahead(player: Player) -> tuple[int, int]:
    down, right = STEPS[player.heading]
    return player.row + down, player.column + right


def inside(field: Field, row: int, column: int) -> bool:
    return 0 <= row < field.size and 0 <= column < field.size


def drop(field: Field, player: Player) -> None:
    if player.gun > 0:
        field.guns[player.row][player.column].append(player.gun)
    player.gun = 0


def rearm(field: Field, player: Player) -> None:
    """With its own gun on the pile, the player simply takes the best."""
    drop(field, player)
    pile = field.guns[player.row][player.column]
    if pile:
        player.gun = max(pile)
        pile.remove(player.gun)


def claim(field: Field, player: Player) -> None:
    field.occupant[player.row][player.column] = player
    rearm(field, player)


def move(field: Field, player: Player) -> None:
    """The player is in no cell of `occupant` until it claims one."""
    field.occupant[player.row][player.column] = None
    if not inside(field, *ahead(player)):
        player.heading = (player.heading + 2) % 4
    player.row, player.column = ahead(player)


def fight(player: Player, rival: Player) -> tuple[Player, Player]:
    """Returns the winner and the loser."""
    lead = (player.skill + player.gun) - (rival.skill + rival.gun)
    if lead > 0 or (lead == 0 and player.skill > rival.skill):
        player.score += lead
        return player, rival
    rival.score -= lead
    return rival, player


def retreat(field: Field, loser: Player) -> None:
    drop(field, loser)
    for _ in range(4):
        row, column = ahead(loser)
        if inside(field, row, column) and field.occupant[row][column] is None:
            loser.row, loser.column = row, column
            break
        loser.heading = (loser.heading + 1) % 4
    claim(field, loser)


def take_turn(field: Field, player: Player) -> None:
    move(field, player)
    rival = field.occupant[player.row][player.column]
    if rival is None:
        claim(field, player)
    else:
        winner, loser = fight(player, rival)
        retreat(field, loser)
        claim(field, winner)


def main(words: Iterator[str]) -> str:
    numbers = map(int, words)
    size, player_count, rounds = next(numbers), next(numbers), next(numbers)
    field = Field(size)
    for row in range(size):
        for column in range(size):
            power = next(numbers)
            if power > 0:
                field.guns[row][column].append(power)
    players = []
    for _ in range(player_count):
        player = Player(next(numbers) - 1, next(numbers) - 1, next(numbers), next(numbers))
        field.occupant[player.row][player.column] = player
        players.append(player)
    for _ in range(rounds):
        for player in players:
            take_turn(field, player)
    return " ".join(str(player.score) for player in players)


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
