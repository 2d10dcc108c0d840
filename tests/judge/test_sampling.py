"""What a mock under way says of a program: how it does on the samples, and nothing more."""

import pytest

from solutions.browser.judging import carry_on
from solutions.browser.sampling import review_samples, sample_files, start_blind_run, start_samples
from solutions.formats.reading.errors import InputError
from solutions.problems import find_problem

CASTLE = find_problem("castle-defense")
FILES = sample_files(CASTLE, "en")
RIGHT = FILES["output"]
LINES = RIGHT.splitlines(keepends=True)


def finished(**outcome):
    return carry_on(CASTLE, "en", [outcome])["report"]


@pytest.mark.parametrize(
    ("status", "stdout", "verdict", "finding"),
    [
        ("ok", RIGHT, "accepted", "All 10"),
        ("ok", RIGHT.replace("#3 ", "#3 9"), "wrong_answer", "9 of the 10 samples"),
        ("ok", f"debug\n{RIGHT}", "wrong_answer", "nothing else"),
        ("ok", "10\n", "wrong_answer", "not in the exam's form"),
        ("time_limit", "".join(LINES[:8]), "time_limit", "missing: #9, #10."),
    ],
)
def test_one_run_takes_all_the_samples(status, stdout, verdict, finding):
    [run] = start_samples(CASTLE, "en", "pass", "python")["runs"]
    assert run["input"] == FILES["input"]
    report = finished(status=status, stdout=stdout)
    assert (report["verdict"], report["expected"]) == (verdict, RIGHT.strip())
    assert finding in report["finding"]


def test_a_run_on_the_readers_input_does_not_tell_whether_it_is_right():
    reports = []
    for stdout in (LINES[0], "#1 999\n"):
        [run] = start_blind_run(CASTLE, "en", "pass", "python", FILES["first"])["runs"]
        assert run["input"] == FILES["first"]
        reports.append(finished(status="ok", stdout=stdout) | {"outcome": None})
    assert reports[0] == reports[1]
    assert reports[0]["expected"] is None


def test_an_output_from_an_ide_may_have_its_noise_round_it():
    noisy = f"java Solution\n{RIGHT}\nProcess finished with exit code 0\n"
    assert review_samples(CASTLE, "en", noisy)["verdict"] == "accepted"
    assert review_samples(CASTLE, "en", "".join(LINES[:9]))["verdict"] == "wrong_answer"
    with pytest.raises(InputError, match="no line of this output"):
        review_samples(CASTLE, "en", "10\n")
