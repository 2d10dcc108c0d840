from dataclasses import dataclass

from solutions.formats.declaring.fields import Data
from solutions.grid import SIDES, Cell, Direction, ahead, cells, inside, placed, turned
from solutions.replay.rules import Checkpoint, Event, Play, Rules, State

UNARMED = 0


@dataclass
class Player:
    number: int
    cell: Cell
    heading: Direction
    skill: int
    gun: int = UNARMED
    score: int = 0

    @property
    def strength(self) -> int:
        return self.skill + self.gun


class Battleground(Rules):
    def __init__(self, data: Data) -> None:
        self.size: int = data["N"]
        self.rounds: int = data["K"]
        self.board: list[list[int]] = data["board"]
        self.guns = {cell: [power] if power else [] for cell, power in cells(self.board)}
        self.players = [
            Player(number, (r - 1, c - 1), SIDES[d], skill)
            for number, (r, c, d, skill) in enumerate(data["players"], 1)
        ]
        self.round = 0

    def others_at(self, cell: Cell, player: Player) -> list[Player]:
        return [it for it in self.players if it.cell == cell and it is not player]

    def faces_the_edge(self, player: Player) -> bool:
        return not inside(self.board, ahead(player.cell, player.heading))

    def move(self, player: Player) -> None:
        if self.faces_the_edge(player):
            player.heading = turned(player.heading, 180)
        player.cell = ahead(player.cell, player.heading)

    def swap_guns(self, player: Player) -> None:
        own = [player.gun] if player.gun else []
        guns = sorted(self.guns[player.cell] + own)
        player.gun = guns.pop() if guns else UNARMED
        self.guns[player.cell] = guns

    def rearm(self, player: Player) -> Play[None]:
        had = player.gun
        self.swap_guns(player)
        yield Checkpoint("rearmed", player, had)

    def rank(self, player: Player) -> tuple[int, int]:
        return player.strength, player.skill

    def prize(self, winner: Player, loser: Player) -> int:
        return winner.strength - loser.strength

    def drop_gun(self, loser: Player) -> None:
        if loser.gun:
            self.guns[loser.cell].append(loser.gun)
        loser.gun = UNARMED

    def ways_out(self, loser: Player) -> list[Direction]:
        return [turned(loser.heading, degrees) for degrees in (0, 90, 180, 270)]

    def is_free(self, cell: Cell, loser: Player) -> bool:
        return inside(self.board, cell) and not self.others_at(cell, loser)

    def step_away(self, loser: Player, way: Direction) -> None:
        loser.cell, loser.heading = ahead(loser.cell, way), way

    def retreat(self, loser: Player) -> Play[None]:
        start, had, ways = loser.cell, loser.gun, self.ways_out(loser)
        self.drop_gun(loser)
        way = next(it for it in ways if self.is_free(ahead(start, it), loser))
        self.step_away(loser, way)
        yield Checkpoint("retreated", loser, start, had, ways[: ways.index(way)])

    def after_fight(self, winner: Player, loser: Player) -> Play[None]:
        yield from self.retreat(loser)
        yield from self.rearm(loser)
        yield from self.rearm(winner)

    def fight(self, mover: Player, rival: Player) -> Play[None]:
        loser, winner = sorted((mover, rival), key=self.rank)
        prize = self.prize(winner, loser)
        winner.score += prize
        yield Checkpoint("fought", winner, loser, prize)
        yield from self.after_fight(winner, loser)

    def act(self, player: Player) -> Play[None]:
        start, bounced = player.cell, self.faces_the_edge(player)
        self.move(player)
        yield Checkpoint("moved", player, start, bounced)
        if rivals := self.others_at(player.cell, player):
            yield from self.fight(player, rivals[0])
        else:
            yield from self.rearm(player)

    def play(self) -> Play[str]:
        yield Event("started")
        while self.round < self.rounds:
            self.round += 1
            for player in self.players:
                yield from self.act(player)
        return " ".join(str(player.score) for player in self.players)

    def state(self) -> State:
        players, size = self.players, self.size
        strongest = {cell: max(guns, default=0) for cell, guns in self.guns.items()}
        return {
            "cells": [[it.cell[0] + 1, it.cell[1] + 1] for it in players],
            "headings": [SIDES.index(it.heading) for it in players],
            "held": [it.gun for it in players],
            "scores": [it.score for it in players],
            "occupant": placed(size, size, 0, {it.cell: it.number for it in players}),
            "strongest": placed(size, size, 0, strongest),
        }
