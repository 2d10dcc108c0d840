from solutions.formats.declaring.fields import Data
from solutions.language import Text
from solutions.problems.model import Mistake
from solutions.problems.paper_squares.format import SIZE, drawn, ones
from solutions.problems.paper_squares.rules import EACH, PaperSquares, Position, Sheet, under


def few_ones(data: Data) -> bool:
    """Rules that allow more sheets have far more positions to search."""
    return ones(data) <= 36


class NeverTakesBack(PaperSquares):
    def choices(self, position: Position) -> list[Sheet]:
        return super().choices(position)[:1]


class EndlessStock(PaperSquares):
    def in_stock(self, side: int, position: Position) -> bool:
        return True


class SixthSheet(PaperSquares):
    def in_stock(self, side: int, position: Position) -> bool:
        return position.used.count(side) <= EACH


class SheetsOverlap(PaperSquares):
    def fits(self, sheet: Sheet, position: Position) -> bool:
        return under(sheet) <= self.ones


class AvoidsTheEdge(PaperSquares):
    def fits(self, sheet: Sheet, position: Position) -> bool:
        return max(sheet.corner) + sheet.side < SIZE and super().fits(sheet, position)


MISTAKES = (
    Mistake(
        "biggest-first",
        Text("Laying the biggest sheets first, for good", "큰 색종이부터 붙이고 끝냄"),
        Text(
            "All the 5 × 5s that fit, then the 4 × 4s, and so on down: a big sheet can leave "
            "strips that only many small ones cover. Every size must be tried, and taken back.",
            "5 × 5를 붙일 수 있는 만큼 붙이고 4 × 4로 넘어가는 그리디는 틀립니다. 큰 색종이가 남긴 "
            "자투리에 작은 색종이가 여러 장 들 수 있습니다. 모든 크기를 붙여 보고 다시 떼어야 "
            "합니다.",
        ),
        "slips.biggest_first",
        example=drawn(".###", "####", "##.."),
    ),
    Mistake(
        "never-takes-back",
        Text("Trying only the biggest sheet on each cell", "칸마다 가장 큰 색종이만 붙여 봄"),
        Text(
            "The biggest sheet that fits on the first uncovered cell may lead to a dead end, or "
            "to more sheets later. A `break` after the first size that fits turns the search "
            "into this greedy rule. Go on to the smaller sizes.",
            "덮이지 않은 첫 칸에 가장 큰 색종이를 붙이면 나중에 막히거나 더 많은 장수가 들 수 "
            "있습니다. 들어가는 크기를 찾자마자 `break`하면 탐색이 아니라 그리디입니다. 더 작은 "
            "크기도 마저 붙여 보세요.",
        ),
        NeverTakesBack,
        example=drawn(".##.", "####", "####"),
    ),
    Mistake(
        "stops-at-first-cover",
        Text("Stopping at the first cover", "처음 찾은 방법에서 멈춤"),
        Text(
            "Trying big sheets first finds a good cover early, but not always the best. Record "
            "it and search on.",
            "큰 색종이부터 시도하면 좋은 답을 일찍 찾지만, 그것이 최소라는 보장은 없습니다. "
            "기록만 해 두고 탐색을 계속하세요.",
        ),
        "slips.first_cover",
        example=drawn(".###", "####", "##.."),
        fits=lambda data: ones(data) <= 60,
    ),
    Mistake(
        "endless-stock",
        Text("Forgetting that the sheets run out", "색종이 개수 제한을 잊음"),
        Text(
            "There are only five sheets of each size. Without that limit 1 × 1s cover any board, "
            "and the answer is never -1.",
            "색종이는 크기마다 다섯 장뿐입니다. 이 제한이 없으면 어떤 입력이든 1 × 1로 덮을 수 "
            "있어서 -1이 나올 일이 없습니다.",
        ),
        EndlessStock,
        example=drawn("######"),
        fits=few_ones,
    ),
    Mistake(
        "sixth-sheet",
        Text("Allowing a sixth sheet", "여섯 번째 장까지 붙임"),
        Text(
            "Checked before the sheet is laid, `used[side] <= 5` and `left[side] >= 0` both let "
            "a sixth through. The test is `used[side] < 5`, or `left[side] > 0`.",
            "붙이기 전에 `used[side] <= 5`나 `left[side] >= 0`으로 검사하면 여섯 번째 장도 "
            "통과합니다. `used[side] < 5` 또는 `left[side] > 0`이어야 합니다.",
        ),
        SixthSheet,
        example=drawn("######"),
        fits=few_ones,
    ),
    Mistake(
        "sheets-overlap",
        Text("Letting sheets overlap", "색종이를 겹쳐 붙임"),
        Text(
            "With a separate `visited` table, it is easy to check a sheet against the input "
            "alone. Every cell under it must be a 1 and still be uncovered.",
            "`visited` 배열을 따로 쓰면 붙일 자리를 입력 배열로만 검사하기 쉽습니다. 색종이 아래의 "
            "모든 칸은 1이면서 아직 덮이지 않은 칸이어야 합니다.",
        ),
        SheetsOverlap,
        example=drawn(".##", "###", "##."),
        fits=few_ones,
    ),
    Mistake(
        "avoids-the-edge",
        Text("Keeping off the last row and column", "마지막 행과 열에 붙이지 못함"),
        Text(
            "Counting from 0, a sheet ends on row `row + side - 1`, so `row + side == 10` is "
            "still inside. Rejecting `row + side >= 10` makes the last row impossible to cover.",
            "0부터 세면 색종이의 마지막 행은 `row + side - 1`이므로 `row + side == 10`도 범위 "
            "안입니다. `row + side >= 10`을 걸러 내면 마지막 행을 덮을 수 없습니다.",
        ),
        AvoidsTheEdge,
        example=drawn("#", top=9, left=9),
    ),
    Mistake(
        "zero-means-failure",
        Text("Printing -1 when there is nothing to cover", "덮을 칸이 없을 때 -1을 출력함"),
        Text(
            "A board without a 1 needs 0 sheets. That becomes -1 if 0 also stands for “no cover "
            "found”, or if a cover is recognised only after a sheet has been laid.",
            "1이 하나도 없으면 답은 0입니다. 0을 ‘찾지 못함’의 뜻으로도 쓰거나, 색종이를 붙인 "
            "직후에만 완성 여부를 검사하면 -1이 나옵니다.",
        ),
        "slips.zero_means_failure",
        example=drawn(),
    ),
    Mistake(
        "tries-every-order",
        Text("Going on to the next uncovered cell", "첫 칸을 시도한 뒤 다음 칸으로 넘어감"),
        Text(
            "Once every size has been tried on the first uncovered cell, the call must `return`. "
            "If its loops run on to the other cells, a cover of k sheets is found in each of its "
            "k! orders.",
            "덮이지 않은 첫 칸에 모든 크기를 붙여 보았다면 바로 `return`해야 합니다. 반복문이 다음 "
            "칸으로 계속 돌면 k장짜리 배치 하나를 순서만 바꿔 k!번 찾게 됩니다.",
        ),
        "slips.every_order",
        example=drawn(*["#" * 7] * 7),
        verdict="time_limit",
        fits=lambda data: ones(data) <= 9,
    ),
)
