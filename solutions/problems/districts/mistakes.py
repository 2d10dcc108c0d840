from solutions.problems.districts.rules import Areas, Border, Districts
from solutions.problems.mistakes import Slip, Wrong


class WalksThroughTheOtherDistrict(Districts):
    def usable_borders(self, district: Areas) -> list[Border]:
        return self.borders


class ChecksOneDistrict(Districts):
    def is_legal(self) -> bool:
        return any(map(self.is_connected, self.split))


class ANeighbourIsEnough(Districts):
    def is_connected(self, district: Areas) -> bool:
        return len(district) == 1 or all(len(self.piece_of[area]) > 1 for area in district)


class RefusesALoneArea(Districts):
    def is_connected(self, district: Areas) -> bool:
        return len(district) > 1 and super().is_connected(district)


class GivesUpOnIslands(Districts):
    def is_legal(self) -> bool:
        first = self.split[0]
        return super().is_legal() and any((a in first) != (b in first) for a, b in self.borders)


class SkipsTheMiddleSize(Districts):
    def is_legal(self) -> bool:
        return super().is_legal() and min(map(len, self.split)) < len(self.areas) // 2


MISTAKES: dict[str, Wrong] = {
    "walks-through-the-other-district": WalksThroughTheOtherDistrict,
    "checks-one-district": ChecksOneDistrict,
    "a-neighbour-is-enough": ANeighbourIsEnough,
    "refuses-a-lone-area": RefusesALoneArea,
    "gives-up-on-islands": GivesUpOnIslands,
    "skips-the-middle-size": SkipsTheMiddleSize,
    "prints-infinity": Slip("wrong_answer", ("str(-1 if best == NO_SPLIT else best)", "str(best)")),
    "areas-counted-from-one": Slip(
        "runtime_error", ("next(numbers) - 1", "next(numbers)"), raises=IndexError
    ),
}
