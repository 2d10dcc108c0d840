"""One broken value is blamed on its own line, however the cases around it are laid out."""

import re
from random import Random

import pytest

from solutions.formats.reading.errors import InputError
from solutions.formats.reading.pastes import read_paste
from solutions.problems import find_problem
from tests.support.shapes import CLUB, INPUTS, LIBRARY

PASTES_EACH = 150
UNLIKE_BOARDS = [
    "adult-shark",
    "bishop",
    "castle-defense",
    "marble-escape",
    "pictures",
    "puyo-puyo",
    "robot-vacuum",
    "snake",
    "teen-shark",
]
# What stands before the cases, before each case and after each.
ARRANGEMENTS = [
    ("", "", ""),
    ("", "", "\n"),
    ("{count}\n", "", ""),
    ("BOJ 12345\n{count}\n", "", "\n"),
    ("", "예제 입력 {place}\n", "예제 출력 {place}\n{answer}\n"),
    ("", "Case {place}:\n", ""),
    ("", "이것도 넣어 보세요\n", ""),
    ("", "", "답: {answer}\n"),
    ("", "", "=====\n"),
]
BREAKAGES = [
    lambda value: [value + "x"],
    lambda value: [value + ".5"],
    lambda value: ["7654321"],
    lambda value: [],
    lambda value: [value, value],
]
BISHOP = "3\n" + "1 1 1\n" * 3
CASTLE = "3 3 1\n1 0 1\n0 1 0\n1 1 0\n"


def refusal(format, paste):
    with pytest.raises(InputError) as raised:
        read_paste(format, paste)
    return raised.value.text.en


def broken_paste(format, texts, rng):
    """A paste of the texts with one value broken, and the number of that value's line."""
    opening, heading, closing = rng.choice(ARRANGEMENTS)
    is_fixed = isinstance(format.answer_length, int)
    answer = " ".join(["77"] * format.answer_length) if is_fixed else "77"
    if not format.answer_word.fullmatch("77"):
        answer = "xy"
    lines, own = opening.format(count=len(texts)).splitlines(), []
    for place, text in enumerate(texts, 1):
        lines += heading.format(place=place).splitlines()
        own += range(len(lines), len(lines) + text.count("\n"))
        lines += (text + closing.format(place=place, answer=answer)).splitlines()
    index = rng.choice(own)
    values = lines[index].split()
    at = rng.randrange(len(values))
    # A lone number may be a count, a size or an answer, and a line that tells its own length may
    # be another legal line. Where that hides the fault, `test_the_cause_is_named` has examples.
    keeps_length = len(values) < 3 or format in (CLUB, LIBRARY)
    breakage = rng.choice(BREAKAGES[: 2 if len(values) == 1 else 3 if keeps_length else None])
    lines[index] = " ".join(values[:at] + breakage(values[at]) + values[at + 1 :])
    return "\n".join(lines), index + 1


def assert_blamed(format, texts, rng):
    for _ in range(PASTES_EACH):
        paste, line = broken_paste(format, rng.choices(texts, k=rng.randint(1, 3)), rng)
        message = refusal(format, paste)
        assert re.match(rf"line {line}\b", message), f"line {line} of\n{paste}\n{message}"


@pytest.mark.parametrize("slug", UNLIKE_BOARDS)
def test_in_each_kind_of_board(slug):
    problem = find_problem(slug)
    texts = sorted((example.input for example in problem.examples), key=len)[:3]
    assert_blamed(problem.format, texts, Random(problem.slug))


@pytest.mark.parametrize("format", INPUTS)
def test_in_each_shape(format):
    assert_blamed(format, [INPUTS[format]], Random(INPUTS[format]))


@pytest.mark.parametrize(
    ("slug", "paste", "message"),
    [
        ("bishop", BISHOP + "Case 2\n3\n1 1 1\n1 1\n1 1 1", "line 8 has 2 values, not 3"),
        ("bishop", BISHOP + "\n3\n1 1\n1 1 1\n1 1 1", "line 7 has 2 values, not 3"),
        ("bishop", BISHOP + "4\n\n3\n1 1\n1 1 1\n1 1 1", "line 8 has 2 values, not 3"),
        ("bishop", BISHOP + "\n3\n1 1 1\n1 1 1", "3 rows were announced and 2 given"),
        ("bishop", "three\n1 1 1\n1 1 1\n1 1 1", "line 1: three is not a whole number"),
        ("castle-defense", CASTLE.replace("3 1", "3 one"), "line 1: one is not a whole number"),
        ("castle-defense", CASTLE.replace("3 3 1", "3"), "line 1 has 1 value, not 3"),
        ("castle-defense", "101\n" + CASTLE * 101, "size limit of 100 cases"),
        ("castle-defense", CASTLE + "5\n6 7", "line 6: found “6 7” where the input should end"),
        ("castle-defense", "2\n3 3\n" + CASTLE[6:] + CASTLE, "line 2 has 2 values, not 3"),
        ("castle-defense", CASTLE + "\n3 3\n" + CASTLE[6:], "line 6 has 2 values, not 3"),
        ("bishop", BISHOP + "99\n" + BISHOP[2:], "line 5: N = 99 is past the size limit"),
        ("bishop", "3\n1 0\n0 0 0\n1 0 1", "line 2 has 2 values, not 3"),
        ("pictures", "4\n1 0 1\n1 3\n1 0 1", "line 1 has 1 value, not 2"),
        ("pictures", "1 3\n1 0 1\n3\n1 0 1", "line 3"),
        ("pictures", "BOJ 1926\n1 9999\n1", "line 2: "),
        ("puyo-puyo", "......\n" * 22 + "R.....\n......", "line 23"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_the_cause_is_named(slug, paste, message):
    assert message in refusal(find_problem(slug).format, paste)


def test_a_last_line_that_may_be_a_row_or_the_answer_says_how_to_tell():
    assert refusal(CLUB, INPUTS[CLUB] + "\n0").endswith("write “answer:” before it")
    assert read_paste(CLUB, INPUTS[CLUB] + "\nanswer: 0").cases[0].posted_answer == "0"


@pytest.mark.parametrize(
    "title", ["BOJ 17135", "[BOJ] 17135", "boj17135", "No. 17135", "boj.kr/17135", "17135번"]
)
def test_a_title_is_not_data(title):
    [case] = read_paste(find_problem("castle-defense").format, f"{title}\n{CASTLE}").cases
    assert case.text == CASTLE
