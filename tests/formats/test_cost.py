"""Below the limits a paste costs about linear time, and past them it is refused at once."""

import time
import tracemalloc
from contextlib import suppress
from random import Random

import pytest

from solutions.formats.reading.errors import InputError
from solutions.formats.reading.lines import MOST_LINES
from solutions.formats.reading.pastes import read_paste
from tests.support.formats import MAZE, POND
from tests.support.shapes import DANCES, INPUTS, LIBRARY

CASES = {
    MAZE: "3 4\n####\n#K.#\n####\n",
    POND: "3 3 1\n1 1 1\n",
    DANCES: INPUTS[DANCES],
    LIBRARY: INPUTS[LIBRARY],
}
PIECES = [
    *' \n\t\r#/*>-=.,:|[]("`1aK_가',
    *(
        "\\n",
        "```",
        "//",
        "=>",
        "1,000",
        "1\n",
        "1 ",
        "3 3 ",
        "xy\n",
        "#1 ",
        "N=",
        "답: ",
        "Output 1\n",
    ),
]
SHORT, GROWTH = 400, 30
# Linear cost grows 30 times and quadratic cost 900 times, so noise cannot turn one into the other.
MOST_GROWTH = 5 * GROWTH


def cost(format, paste):
    started = time.process_time()
    with suppress(InputError):
        read_paste(format, paste)
    return time.process_time() - started


def assert_linear(format, before, unit, after):
    short, long = (before + unit * (size // len(unit)) + after for size in (SHORT, SHORT * GROWTH))
    # A coarse clock may read 0 for the short paste, so that is repeated until it does not.
    costs = [cost(format, short)]
    while not sum(costs):
        costs.append(cost(format, short))
    limit = MOST_GROWTH * sum(costs) / len(costs)
    assert any(cost(format, long) <= limit for _ in range(3)), (before, unit, after)


@pytest.mark.parametrize("format", CASES)
def test_any_piece_repeated_before_a_remark(format):
    for piece in PIECES:
        assert_linear(format, "", piece, "remark\n" + CASES[format])


@pytest.mark.parametrize("format", CASES)
def test_any_mixture_repeated_anywhere(format):
    rng, case = Random(CASES[format]), CASES[format]
    for _ in range(40):
        lead, unit, end = ("".join(rng.choices(PIECES, k=rng.randint(1, 3))) for _ in range(3))
        cut = rng.choice([0, rng.randrange(len(case)), len(case)])
        assert_linear(format, case[:cut] + lead, unit, end + case[cut:])


@pytest.mark.parametrize("end", ["\n", "\r", "\f", "\v", "\u2028", "\\n", "][", " 답:"])
def test_every_kind_of_line_end_counts_towards_the_limit(end):
    with pytest.raises(InputError, match="size limit of 250,000 lines"):
        read_paste(POND, f"1{end}" * (MOST_LINES + 2))


def test_lines_past_the_limit_are_never_built():
    paste = "1\f" * 2_000_000
    tracemalloc.start()
    with pytest.raises(InputError, match="lines"):
        read_paste(POND, paste)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 5 * len(paste)
