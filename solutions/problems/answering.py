"""Answer a paste. The page and `gridbook solve` both show what this returns."""

import time
from typing import NamedTuple

from solutions.formats.reading.pastes import Paste
from solutions.language import QUOTE_LENGTH, Text, join, quoted
from solutions.problems.manifest import Approach
from solutions.problems.model import Problem

SMALL_NUMBERS = dict(enumerate(["two", "three", "four", "five", "six", "seven", "eight"], 2))


class Answers(NamedTuple):
    answers: list[str]
    notes: list[Text]
    seconds: float


def answer(problem: Problem, paste: Paste, approach: str | None = None) -> Answers:
    started = time.perf_counter()
    answers = [problem.solve(case.text, approach) for case in paste.cases]
    seconds = time.perf_counter() - started
    return Answers(answers, notes(paste, answers), seconds)


def notes(paste: Paste, answers: list[str] | None = None) -> list[Text]:
    """What was tidied and found, and whether posted answers agree with `answers`."""
    found = []
    if paste.tidied:
        kinds = join(paste.tidied, "; ")
        found.append(Text(f"tidied: {kinds.en}", f"정리한 것: {kinds.ko}"))
    if (count := len(paste.cases)) > 1:
        english = f"{SMALL_NUMBERS.get(count, count)} cases were found"
        found.append(Text(english, f"케이스 {count}개를 찾았습니다"))
    for index, case in enumerate(paste.cases):
        remarks = list(case.beyond_bounds)
        if answers and case.posted_answer is not None:
            remarks.append(_compare(case.posted_answer, answers[index]))
        label = Text(f"case {index + 1}: ", f"케이스 {index + 1}: ") if count > 1 else Text("", "")
        found += [join([label, remark], "") for remark in remarks]
    return found


def _compare(posted: str, computed: str) -> Text:
    if posted.split() == computed.split():
        return Text("the posted answer agrees", "함께 적힌 답과 일치합니다")
    theirs, ours = posted.split(), computed.split()
    if not theirs:
        return Text(
            "the posted answer is empty, but ours is not",
            "함께 적힌 답은 비어 있지만 계산한 답은 그렇지 않습니다",
        )
    shown = " ".join(ours)
    if max(len(posted), len(shown)) <= QUOTE_LENGTH or len(theirs) == len(ours) == 1:
        both = Text(shown or "our empty answer", shown or "출력 없음")
        return Text(
            f"the posted answer, {quoted(posted)}, differs from {both.en}",
            f"함께 적힌 답({quoted(posted)})이 계산한 답({both.ko})과 다릅니다",
        )
    for place, (their, our) in enumerate(zip(theirs, ours), 1):
        if their != our:
            return Text(
                f"the posted answer differs at value {place:,}: it has {quoted(their)}, not {our}",
                f"함께 적힌 답의 {place:,}번째 값({quoted(their)})이 계산한 값({our})과 다릅니다",
            )
    return Text(
        f"the posted answer differs in length: it has {len(theirs):,} values, not {len(ours):,}",
        f"함께 적힌 답의 값은 {len(theirs):,}개인데 계산한 답은 {len(ours):,}개입니다",
    )


def slowness_warning(approach: Approach, paste: Paste) -> Text | None:
    if all(approach.fits(case.data) for case in paste.cases):
        return None
    return Text(
        f"“{approach.title.en}” may take very long on an input this large",
        f"입력이 커서 “{approach.title.ko}” 풀이는 아주 오래 걸릴 수 있습니다",
    )
