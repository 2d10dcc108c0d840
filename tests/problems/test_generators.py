from solutions.formats.reading.pastes import read_paste
from tests.support.cases import cases


def test_there_are_enough_kinds_of_case(problem):
    assert len(problem.generators) >= 3, "write at least three generators"
    assert problem.edge_cases(), "list the edge cases"
    assert problem.slowest(), "give the slowest inputs"


def test_every_case_is_legal_and_needs_no_tidying(problem):
    for text, data, _ in cases(problem):
        paste = read_paste(problem.format, text)
        [case] = paste.cases
        assert (case.data, case.text, case.posted_answer) == (data, text, None)
        assert (case.beyond_bounds, paste.tidied) == ([], [])
