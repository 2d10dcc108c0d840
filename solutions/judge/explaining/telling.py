"""A divergence in words. What is only likely is worded as a guess."""

from solutions.judge.explaining.course import END, Moment
from solutions.judge.explaining.divergence import Divergence
from solutions.judge.explaining.printed import PRINTED
from solutions.judge.explaining.repairs import Repair
from solutions.language import Text, join
from solutions.problems.model import Problem

MOST_CELLS_NAMED = 4
A_GUESS = Text(
    "This is a guess: too few inputs confirm that it should always agree.",
    "추측입니다. 늘 일치해야 하는 값인지 확인할 입력이 부족했습니다.",
)


def variable_of(divergence: Divergence) -> str | None:
    """As the program writes it; None for printed boards."""
    variable = divergence.witness.reading.variable
    return None if variable == PRINTED else variable.rpartition(":")[2]


def when(problem: Problem, moment: Moment) -> Text:
    if moment.checkpoint == END:
        return Text("the end", "다 끝난 뒤")
    phase = problem.checkpoints[moment.checkpoint]
    # Not "turn 3": a phase such as the snake's turning does not come on every turn.
    return Text(
        f"the moment {phase.en} for the {_ordinal(moment.turn)} time",
        f"{moment.turn}번째로 {phase.ko}",
    )


def _ordinal(number: int) -> str:
    if number % 100 in (11, 12, 13):
        return f"{number}th"
    return str(number) + {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")


def sentences(problem: Problem, divergence: Divergence) -> list[Text]:
    guess = [A_GUESS] if divergence.trust == "likely" else []
    step = _about_the_step(problem, divergence)
    return [step, *_about_the_unseen(problem, divergence), *_about_the_line(divergence), *guess]


def _about_the_unseen(problem: Problem, divergence: Divergence) -> list[Text]:
    if divergence.unseen is None:
        return []
    at = when(problem, divergence.unseen)
    return [
        Text(
            f"It may have gone wrong as early as {at.en}, which could not be compared.",
            f"{at.ko}의 값은 비교하지 못했으므로, 그때 이미 틀렸을 수도 있습니다.",
        )
    ]


def _about_the_step(problem: Problem, divergence: Divergence) -> Text:
    name, at = variable_of(divergence), when(problem, divergence.at.moment)
    subject = Text(f"Your `{name}`", f"내 코드의 `{name}` 값은")
    if name is None:
        subject = Text("The board that you print", "출력한 격자는")
    place = _place(problem, divergence)
    differs = Text(f"at {at.en}, it differs{place.en}.", f"{at.ko}{place.ko} 규칙과 달라집니다.")
    if divergence.witness.clock is None:
        differs = Text(
            f"it never takes the rules' value at {at.en}. Its nearest value differs{place.en}.",
            f"{at.ko} 나와야 할 값이 끝내 나오지 않습니다. 가장 비슷한 값과는{place.ko} 다릅니다.",
        )
    if divergence.agreed is None:
        return join([Text(f"{subject.en} parts from the rules:", subject.ko), differs])
    until = when(problem, divergence.agreed)
    agrees = Text(f"agrees with the rules up to {until.en};", f"{until.ko}까지는 규칙과 같지만,")
    return join([subject, agrees, differs])


def _place(problem: Problem, divergence: Divergence) -> Text:
    ours, cells, origin = divergence.at.ours, divergence.at.cells, problem.rules.origin
    if len(ours) == 1:
        return Text("", "")
    named = ", ".join(f"({r + origin}, {c + origin})" for r, c in cells[:MOST_CELLS_NAMED])
    if (more := len(cells) - MOST_CELLS_NAMED) > 0:
        return Text(f" in {named} and {more} more", f" {named} 외 {more}칸에서")
    return Text(f" in {named}", f" {named}에서")


def _about_the_line(divergence: Divergence) -> list[Text]:
    if divergence.writer is None:
        return []
    line, wrote_them = divergence.writer
    if not wrote_them:
        return [
            Text(
                f"Your program made no change there. Line {line} is where it usually makes this "
                "step's changes, so see why it did not this time.",
                f"내 코드는 그 값을 바꾸지 않았습니다. 이 단계의 값은 보통 {line}번째 줄에서 "
                "바꾸니, 이번에는 왜 바꾸지 않았는지 보세요.",
            )
        ]
    return [
        Text(
            f"Line {line} last wrote what differs; the cause is there or in what it was given.",
            f"다른 값을 마지막으로 쓴 곳은 {line}번째 줄입니다. 원인은 그 줄이나, "
            "그 줄이 쓰는 값을 만든 곳에 있습니다.",
        )
    ]


def about_the_repair(repair: Repair) -> Text:
    line, code, count = repair.line, repair.text, repair.cases
    change = Text(f"With line {line} as `{code}`,", f"{line}번째 줄을 `{code}`처럼 고치면")
    if code == "pass":
        change = Text(f"Without line {line},", f"{line}번째 줄을 지우면")
    elif repair.indentation:
        way = (
            Text("further in", "더 들여 쓰면")
            if repair.indentation > 0
            else Text("less", "내어 쓰면")
        )
        change = Text(f"With line {line} indented {way.en},", f"{line}번째 줄을 {way.ko}")
    result = Text(
        f"the program is right on all {count} small inputs tried. Work out why before you change "
        "it: that may only make up for a slip elsewhere.",
        f"실행해 본 작은 입력 {count}개에서 모두 맞습니다. 다른 곳의 실수를 덮기만 하는 것일 수도 "
        "있으니, 이유를 이해한 뒤에 고치세요.",
    )
    return join([change, result])


def about_the_loop(line: int) -> Text:
    return Text(
        f"The loop on line {line} was still running.",
        f"{line}번째 줄의 반복문이 끝나지 않고 돌고 있었습니다.",
    )
