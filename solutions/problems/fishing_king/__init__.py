from solutions.formats.declaring.fields import Data
from solutions.language import Text
from solutions.problems.fishing_king import generators
from solutions.problems.fishing_king.format import FORMAT
from solutions.problems.fishing_king.mistakes import MISTAKES
from solutions.problems.fishing_king.rules import FishingKing
from solutions.problems.model import Approach, Example, Problem


def rules_fit(data: Data) -> bool:
    cells_a_second = sum(speed + 20 for _, _, speed, _, _ in data["sharks"])
    return bool(data["C"] * cells_a_second <= 40_000)


PROBLEM = Problem(
    package=__name__,
    id=17143,
    title=Text("Fishing King", "낚시왕"),
    summary=Text(
        "An angler walks along the shore while sharks bounce between the walls.",
        "낚시왕이 한 열씩 옮겨 가는 동안 상어는 벽 사이를 오갑니다.",
    ),
    tier="Gold I",
    seconds=1,
    megabytes=512,
    tags=("simultaneous-updates", "directions"),
    speed_target=5.8,
    format=FORMAT,
    examples=(
        Example(
            Text("Bounces, a meal and a miss", "돌아서기, 잡아먹기, 허탕"),
            "4 5 5\n2 1 1 3 4\n4 1 5 3 6\n1 3 2 1 8\n3 4 1 4 2\n2 5 7 2 5\n",
            "17",
        ),
        Example(
            Text("Passing is not meeting", "스쳐 가는 두 상어"),
            "2 3 2\n1 2 1 3 7\n1 3 1 4 3\n",
            "3",
        ),
        Example(
            Text("A thousand cells a second", "1초에 1,000칸"),
            "3 4 2\n2 2 1000 3 9\n1 4 999 2 5\n",
            "14",
        ),
    ),
    thumbnail_step=1,
    approaches=(
        Approach(
            "stepping",
            Text("Step by step", "한 칸씩 이동"),
            fits=lambda data: data["M"] * data["C"] * max(data["R"], data["C"]) <= 2_000_000,
        ),
        Approach("unfolding", Text("Unfolding the line", "줄 펼치기")),
        Approach("solver", Text("Laps", "순환 경로")),
    ),
    rules=FishingKing,
    rules_fit=rules_fit,
    mistakes=MISTAKES,
    generators=generators.GENERATORS,
    random_cases=300,
    edge_cases=generators.edge_cases,
    slowest=generators.slowest,
)
