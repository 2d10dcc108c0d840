from itertools import takewhile

from solutions.grid import Cell, Direction, distance
from solutions.problems.hide_and_seek.rules import ALARM, HideAndSeek, Runner
from solutions.problems.mistakes import Slip, Wrong
from solutions.replay.rules import Play


class TurnsRoundLate(HideAndSeek):
    def looks_towards(self, came: Direction) -> Direction:
        return came if self.walked == 0 else super().looks_towards(came)


class FacesItsLastStep(HideAndSeek):
    def looks_towards(self, came: Direction) -> Direction:
        return came


class EveryoneFlees(HideAndSeek):
    def is_alarmed(self, cell: Cell) -> bool:
        return True


class CalmAtThree(HideAndSeek):
    def is_alarmed(self, cell: Cell) -> bool:
        return distance(cell, self.seeker) < ALARM


class ReversingTakesTheTurn(HideAndSeek):
    def may_step(self, runner: Runner, has_reversed: bool) -> bool:
        return not has_reversed and super().may_step(runner, has_reversed)


class ReversesOntoTheSeeker(HideAndSeek):
    def may_step(self, runner: Runner, has_reversed: bool) -> bool:
        return has_reversed or super().may_step(runner, has_reversed)


class TreeBlocksTheView(HideAndSeek):
    def searched_cells(self) -> list[Cell]:
        return list(takewhile(lambda cell: cell not in self.trees, self.sight()))


class OwnCellNotSearched(HideAndSeek):
    def sight(self) -> list[Cell]:
        return super().sight()[1:]


class ScoresCells(HideAndSeek):
    def points(self, found: list[Runner]) -> int:
        return self.turn * len({runner.cell for runner in found})


class SeekerWalksFirst(HideAndSeek):
    def play_turn(self) -> Play[None]:
        yield from self.walk()
        yield from self.flee()
        yield from self.look()


MISTAKES: dict[str, Wrong] = {
    "turns-round-late": TurnsRoundLate,
    "faces-its-last-step": FacesItsLastStep,
    "rests-at-the-ends": Slip("wrong_answer", ("path[-2:0:-1]", "path[::-1]")),
    "everyone-flees": EveryoneFlees,
    "calm-at-three": CalmAtThree,
    "reversing-takes-the-turn": ReversingTakesTheTurn,
    "reverses-onto-the-seeker": ReversesOntoTheSeeker,
    "seeker-walks-first": SeekerWalksFirst,
    "tree-blocks-the-view": TreeBlocksTheView,
    "own-cell-not-searched": OwnCellNotSearched,
    "scores-cells": ScoresCells,
    "removes-while-looping": Slip(
        "wrong_answer",
        ("left = []\n    for runner in runners:", "left = runners[:]\n    for runner in left:"),
        ("not in sight or trees", "in sight and not trees"),
        ("left.append(runner)", "left.remove(runner)"),
    ),
}
