from solutions.grid import Cell
from solutions.problems.mistakes import Wrong
from solutions.problems.monominodomino.rules import DEPTH, PALE, Monominodomino, Well
from solutions.replay.rules import Play


class LandsInTheDeepestGap(Monominodomino):
    def landing(self, well: Well, tiles: list[Cell]) -> list[Cell]:
        places = ([(line + steps, lane) for line, lane in tiles] for steps in range(2 * DEPTH))
        return max(place for place in places if self.fits(well, place))


class DominoSplits(Monominodomino):
    def landing(self, well: Well, tiles: list[Cell]) -> list[Cell]:
        landed: list[Cell] = []
        for tile in reversed(tiles):
            landed = super().landing(well | set(landed), [tile]) + landed
        return landed


class TilesFallAfterClearing(Monominodomino):
    def after_clearing(self, well: Well, lines: list[int]) -> Well:
        if not lines:
            return well
        settled = {tile for tile in well if tile[0] > max(lines)}
        for tile in sorted((tile for tile in well if tile[0] < min(lines)), reverse=True):
            settled.update(self.landing(settled, [tile]))
        return settled


class SkipsTheSecondFullLine(Monominodomino):
    def full_lines(self, well: Well) -> list[int]:
        return super().full_lines(well)[-1:]


class PushesBeforeClearing(Monominodomino):
    def tidy(self) -> Play[None]:
        yield from self.push()
        yield from self.clear()


class CountsPaleTiles(Monominodomino):
    def excess(self, well: Well) -> int:
        return sum(line in PALE for line, _ in well)


class PushesOnlyOnce(Monominodomino):
    def excess(self, well: Well) -> int:
        return min(1, super().excess(well))


MISTAKES: dict[str, Wrong] = {
    "lands-in-the-deepest-gap": LandsInTheDeepestGap,
    "domino-splits": DominoSplits,
    "tiles-fall-after-clearing": TilesFallAfterClearing,
    "skips-the-second-full-line": SkipsTheSecondFullLine,
    "pushes-before-clearing": PushesBeforeClearing,
    "counts-pale-tiles": CountsPaleTiles,
    "pushes-only-once": PushesOnlyOnce,
}
