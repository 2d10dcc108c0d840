from solutions.formats.reading.pastes import read_paste
from solutions.judge.exam_inputs import first_cases
from solutions.judge.exporting import exam_files
from solutions.judge.forms import output_of
from solutions.judge.reviewing import review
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


def test_the_exams_input_reads_back_and_its_output_passes(problem):
    cases = first_cases(problem)
    files = dict(exam_files(problem, cases))
    paste = read_paste(problem.format, files["input.txt"] + files["output.txt"])
    assert tuple(case.text for case in paste.cases) == cases
    posted = [case.posted_answer for case in paste.cases]
    assert output_of("exam", posted).split() == files["output.txt"].split()
    assert {it.example for it in problem.mistakes if it.verdict != "time_limit"} <= set(cases)
    assert review(problem, cases, files["output.txt"], 1).report.verdict == "accepted"
