from solutions.grid import SIDE_NAMES, Cell, Direction, ahead, inside, placed
from solutions.language import Text, counted, join, josa
from solutions.problems.battleground.rules import Battleground, Player
from solutions.replay import shapes
from solutions.replay.frames import (
    Line,
    Look,
    Mark,
    Panel,
    Place,
    Scene,
    Shape,
    Stamp,
    Step,
    marked,
)
from solutions.replay.layouts import Sheet, between, canvas, shifted, side_by_side, table
from solutions.replay.narration import Narration

FEWEST_LISTED = 6
LONGEST_PILE = 8  # characters

# The powers are at the top, so that they can be read above a player.
PISTOL = Shape(
    '<rect class="tint" width="100" height="100"/>'
    '<path class="deep" d="M26 48H78V61H50L45 83H30L35 61H26Z"/>',
    covers=True,
    label=(50, 18, 88),
    type_size=32,
)
ROUND = Shape(
    '<path class="body" d="M50 2L77 35A35 35 0 1 1 23 35Z"/>',
    turns=True,
    label=(50, 52, 56),
    type_size=50,
)
SQUARE = ROUND._replace(art='<path class="body" d="M50 2L85 36V88H15V36Z"/>')
OUTLINE = Shape('<rect class="edge" stroke-width="4" x="2" y="2" width="96" height="96"/>')

GUN = Look(Text("guns on the ground, by power", "바닥의 총과 공격력"), PISTOL, "yellow", "g")
PLAYER = Look(Text("player without a gun", "총이 없는 플레이어"), ROUND, "blue", "p")
ARMED = Look(Text("player with a gun", "총을 든 플레이어"), SQUARE, "orange", "P")
FIGHT = Look(Text("fight", "싸움"), shapes.FRAME, "red")
REARMING = Look(Text("rearming", "총 고르기"), OUTLINE, "green")
BLOCKED = Look(Text("no way out here", "물러날 수 없는 쪽"), shapes.CROSS, "red")
STEP = Look(Text("step", "이동"), shapes.ARROW, "blue")
SUM = Look(Text("", ""), shapes.text(2), "grey")
POINTS = Look(Text("", ""), shapes.plate(2), "grey", "=")

HEADINGS = [
    None,
    Stamp(SUM, Text("skill + gun", "능력치 + 총"), size=0.8),
    None,
    Stamp(SUM, Text("score", "점수"), size=0.7),
]


def tile(pile: tuple[int, ...]) -> Stamp | None:
    if not pile:
        return None
    powers = ",".join(map(str, pile))
    return Stamp(GUN, powers if len(powers) <= LONGEST_PILE else f"{pile[0]},…")


def badge(player: Player) -> Stamp:
    return Stamp(ARMED if player.gun else PLAYER, str(player.number), player.heading, size=0.72)


def strength(player: Player) -> str:
    return f"{player.skill} + {player.gun}"


class BattlegroundNarration(Narration[Battleground]):
    def __init__(self, rules: Battleground) -> None:
        super().__init__(rules)
        self.listed = list(range(min(len(rules.players), max(rules.size - 1, FEWEST_LISTED))))

    def list_first(self, player: Player) -> None:
        """A table that cannot hold everyone keeps the players who were named last."""
        self.listed = list(dict.fromkeys([player.number - 1, *self.listed]))[: len(self.listed)]

    def scene(self) -> Scene:
        rules = self.rules
        board, roster = side_by_side(
            Panel(rules.size, rules.size, axes="both"),
            Panel(1 + len(self.listed), 5, paper="none"),
        )
        piles = {cell: tuple(sorted(guns, reverse=True)) for cell, guns in rules.guns.items()}
        rows = table(
            (badge(it), Stamp(SUM, strength(it), size=0.8), Stamp(POINTS, str(it.score), size=0.8))
            for it in (rules.players[index] for index in sorted(self.listed))
        )
        return canvas(
            Sheet(board, placed(rules.size, rules.size, (), piles), tile),
            Sheet(roster, [HEADINGS, *rows]),
            pieces={it.number: self.standing(it) for it in rules.players},
            counters={Text("round", "라운드"): rules.round},
        )

    def standing(self, player: Player) -> Mark:
        """Below the cell's guns, and to one side during a fight."""
        stamp = badge(player)
        for rival in self.rules.others_at(player.cell, player):
            aside = -0.23 if player.number < rival.number else 0.23
            return Mark(shifted(player.cell, 0.13, aside), stamp._replace(size=0.5))
        return Mark(shifted(player.cell, 0.13, 0), stamp)

    def stride(self, start: Place, end: Cell) -> Line:
        """It stops short, so as not to hide the player."""
        return Line([between(start, end, -0.1), between(start, end, 0.75)], STEP)

    def started(self) -> Step:
        count = len(self.rules.players)
        return Step(
            Text(
                f"{counted(count, 'player')}, with no guns and no points yet.",
                f"플레이어는 {count}명이고, 아직 총도 점수도 없습니다.",
            )
        )

    def moved(self, player: Player, start: Cell, bounced: bool) -> Step:
        self.list_first(player)
        end = self.at(player.cell)
        turn = (
            Text("reverses at the edge and ", "가장자리에서 뒤로 돌아 ")
            if bounced
            else Text("", "")
        )
        say = Text(
            f"Move: player {player.number} {turn.en}steps to {end}.",
            f"이동: {player.number}번이 {turn.ko}{end} 칸으로 갑니다.",
        )
        for rival in self.rules.others_at(player.cell, player):
            self.list_first(rival)
            meeting = Text(
                f"Player {rival.number} is there.", f"그 칸에 {rival.number}번이 있습니다."
            )
            say = join([say, meeting])
        return Step(say, lines=[self.stride(start, player.cell)], focus=player.cell)

    def fought(self, winner: Player, loser: Player, prize: int) -> Step:
        sums = Text(
            f"Fight: player {winner.number} has {strength(winner)}, "
            f"and player {loser.number} has {strength(loser)}.",
            f"싸움: {winner.number}번은 {strength(winner)}, "
            f"{loser.number}번은 {strength(loser)}입니다.",
        )
        why = Text("", "")
        if winner.strength == loser.strength:
            why = Text(" the tie by its gun", "합이 같아 총이 더 센 ")
            if winner.skill > loser.skill:
                why = Text(" the tie by its skill", "합이 같아 능력치가 더 높은 ")
        result = Text(
            f"Player {winner.number} wins{why.en}, and scores {prize}.",
            f"{why.ko}{winner.number}번이 이겨 {prize}점을 얻습니다.",
        )
        return Step(join([sums, result]), marked([winner.cell], FIGHT), focus=winner.cell)

    def obstacle(self, start: Cell, way: Direction) -> Text:
        side = SIDE_NAMES[way]
        if inside(self.rules.board, ahead(start, way)):
            return Text(f"{side.en} is taken", f"{side.ko}은 다른 플레이어의 칸")
        return Text(f"{side.en} is off the board", f"{side.ko}은 격자 밖")

    def retreated(self, loser: Player, start: Cell, had: int, tried: list[Direction]) -> Step:
        drop = Text("", "")
        if had != loser.gun:
            drop = Text(f"drops gun {had} and ", f"총 {josa(had, '을/를')} 내려놓고 ")
        end = self.at(loser.cell)
        say = Text(
            f"Retreat: player {loser.number} {drop.en}steps to {end}.",
            f"후퇴: {loser.number}번이 {drop.ko}{end} 칸으로 물러납니다.",
        )
        if tried:
            why = join((self.obstacle(start, way) for way in tried), ", ")
            say = join(
                [say, Text(f"It had to turn: {why.en}.", f"{why.ko}이라 방향을 틀었습니다.")]
            )
        cross = Stamp(BLOCKED, size=0.4)
        marks = [Mark(between(start, ahead(start, way), 0.5), cross) for way in tried]
        return Step(say, marks, [self.stride(between(start, loser.cell, 0.3), loser.cell)], start)

    def rearmed(self, player: Player, had: int) -> Step | None:
        number, gun = player.number, player.gun
        if gun == had and not self.rules.guns[player.cell]:
            return None
        if gun == had:
            say = Text(
                f"Player {number} keeps gun {gun}.",
                f"{number}번은 총 {josa(gun, '을/를')} 그대로 듭니다.",
            )
        elif had:
            say = Text(
                f"Player {number} trades gun {had} for gun {gun}.",
                f"{number}번이 총 {josa(had, '을/를')} 총 {josa(gun, '으로/로')} 바꿉니다.",
            )
        else:
            say = Text(
                f"Player {number} picks up gun {gun}.",
                f"{number}번이 총 {josa(gun, '을/를')} 줍습니다.",
            )
        return Step(say, marked([player.cell], REARMING), focus=player.cell)
