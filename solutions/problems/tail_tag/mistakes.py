from solutions.problems.mistakes import Slip, Wrong
from solutions.problems.tail_tag.rules import Person, TailTag, Team, Throw
from solutions.replay.rules import Play


class FullTeamStandsStill(TailTag):
    def advance_team(self, team: Team) -> None:
        if self.front(team) != team[-1].cell:
            super().advance_team(team)


class ThrowsBeforeAdvancing(TailTag):
    def play_round(self) -> Play[None]:
        yield from self.throw_and_score()
        yield from self.advance()


class SecondSideFromTheTop(TailTag):
    def from_bottom(self) -> list[Throw]:
        return self.from_top()[::-1]


class ThirdSideDownwards(TailTag):
    def from_right(self) -> list[Throw]:
        return super().from_right()[::-1]


class FourthSideRightwards(TailTag):
    def from_top(self) -> list[Throw]:
        return super().from_top()[::-1]


class HitsEveryTeam(TailTag):
    def victims(self) -> list[tuple[Team, Person]]:
        nearest: dict[Person, tuple[Team, Person]] = {}
        for team, person in self.in_the_way():
            nearest.setdefault(team[0], (team, person))
        return list(nearest.values())


class CountsFromTheTail(TailTag):
    def place(self, team: Team, person: Person) -> int:
        return super().place(team[::-1], person)


class NeverReverses(TailTag):
    def reverse(self, team: Team) -> None:
        return


MISTAKES: dict[str, Wrong] = {
    "tail-taken-for-second": Slip("wrong_answer", ("[one[1]] == 2", "[one[1]] in (2, 3)")),
    "full-team-stands-still": FullTeamStandsStill,
    "throws-before-advancing": ThrowsBeforeAdvancing,
    "second-side-from-the-top": SecondSideFromTheTop,
    "third-side-downwards": ThirdSideDownwards,
    "fourth-side-rightwards": FourthSideRightwards,
    "never-starts-over": Slip(
        "wrong_answer", ("(round_number - 1) % (4 * size)", "round_number - 1")
    ),
    "hits-every-team": HitsEveryTeam,
    "counts-from-the-tail": CountsFromTheTail,
    "never-reverses": NeverReverses,
    "free-track-not-reversed": Slip("wrong_answer", ("free[::-1]", "free")),
}
