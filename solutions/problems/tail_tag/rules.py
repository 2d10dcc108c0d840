from dataclasses import dataclass

from solutions.formats.declaring.fields import Data
from solutions.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction, ahead, find, neighbours, placed
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

OFF, HEAD, MEMBER, TAIL, FREE = range(5)

Throw = tuple[Cell, Direction]  # the first cell that the ball crosses, and its way


@dataclass(eq=False)
class Person:
    cell: Cell


Team = list[Person]  # the head first


class TailTag(Rules):
    def __init__(self, data: Data) -> None:
        self.size: int = data["N"]
        self.rounds: int = data["K"]
        self.given: list[list[int]] = data["board"]
        self.teams = [self.line_up(head) for head in find(self.given, HEAD)]
        self.round = self.score = 0

    def beside(self, cell: Cell) -> list[Cell]:
        """The two neighbours on the track."""
        return [(r, c) for r, c in neighbours(self.given, cell) if self.given[r][c] != OFF]

    def beyond(self, cell: Cell, behind: Cell) -> Cell:
        [other] = (near for near in self.beside(cell) if near != behind)
        return other

    def line_up(self, head: Cell) -> Team:
        [second] = ((r, c) for r, c in self.beside(head) if self.given[r][c] == MEMBER)
        line = [head, second]
        while self.given[line[-1][0]][line[-1][1]] != TAIL:
            line.append(self.beyond(line[-1], line[-2]))
        return [Person(cell) for cell in line]

    def front(self, team: Team) -> Cell:
        """Where the head steps next."""
        return self.beyond(team[0].cell, team[1].cell)

    def advance_team(self, team: Team) -> None:
        targets = [self.front(team), *(person.cell for person in team)]
        for person, target in zip(team, targets):
            person.cell = target

    def advance(self) -> Play[None]:
        for team in self.teams:
            self.advance_team(team)
        yield Checkpoint("advanced")

    def from_left(self) -> list[Throw]:
        return [((row, 0), RIGHT) for row in range(self.size)]

    def from_bottom(self) -> list[Throw]:
        return [((self.size - 1, column), UP) for column in range(self.size)]

    def from_right(self) -> list[Throw]:
        return [((row, self.size - 1), LEFT) for row in reversed(range(self.size))]

    def from_top(self) -> list[Throw]:
        return [((0, column), DOWN) for column in reversed(range(self.size))]

    def schedule(self) -> list[Throw]:
        return self.from_left() + self.from_bottom() + self.from_right() + self.from_top()

    def present_throw(self) -> Throw:
        schedule = self.schedule()
        return schedule[(self.round - 1) % len(schedule)]

    def in_the_way(self) -> list[tuple[Team, Person]]:
        """Everyone on the ball's line, the nearest first."""
        first, way = self.present_throw()
        standing = {person.cell: (team, person) for team in self.teams for person in team}
        line = (ahead(first, way, steps) for steps in range(self.size))
        return [standing[cell] for cell in line if cell in standing]

    def victims(self) -> list[tuple[Team, Person]]:
        return self.in_the_way()[:1]

    def place(self, team: Team, person: Person) -> int:
        return team.index(person) + 1

    def reverse(self, team: Team) -> None:
        team.reverse()

    def throw_and_score(self) -> Play[None]:
        victims = self.victims()
        if not victims:
            yield Event("missed")
        for team, person in victims:
            place = self.place(team, person)
            self.score += place**2
            yield Event("hit", person, place)
            self.reverse(team)
            yield Event("reversed", team)
        yield Checkpoint("scored")

    def play_round(self) -> Play[None]:
        yield from self.advance()
        yield from self.throw_and_score()

    def play(self) -> Play[int]:
        yield Event("started")
        while self.round < self.rounds:
            self.round += 1
            yield from self.play_round()
        return self.score

    def state(self) -> State:
        """A program keeps the board in the input's codes, or each person's place in the team."""
        places = {it.cell: place for team in self.teams for place, it in enumerate(team, 1)}
        board = [[OFF if value == OFF else FREE for value in row] for row in self.given]
        for team in self.teams:
            for person, code in zip(team, [HEAD, *[MEMBER] * (len(team) - 2), TAIL]):
                board[person.cell[0]][person.cell[1]] = code
        return {
            "board": board,
            "places": placed(self.size, self.size, 0, places),
            "score": self.score,
        }
