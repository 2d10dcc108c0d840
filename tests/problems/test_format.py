import re

import pytest

from scripts.site.input_section import describe
from solutions.formats import editing
from solutions.formats.changing import board_size, clone
from solutions.formats.declaring.sizes import FUNCTIONS
from solutions.formats.reading.cases import is_official, read_clean
from solutions.formats.reading.pastes import read_paste
from tests.support.judging import check


def test_the_input_section_shows_no_internal_name(problem):
    # Among Korean words a name stands out. Only a command's spelling may introduce one.
    section = describe(problem.format).ko
    spelled = {word for code in re.findall("`(.*?)`", section) for word in code.split()}
    assert set(re.findall("[a-z_]{2,}", section)) <= spelled | FUNCTIONS


def test_the_output_section_is_whole_sentences(problem):
    assert "print" in problem.format.output.en.lower()
    assert "출력합니다." in problem.format.output.ko


def test_an_untidy_paste_gives_the_example_and_its_posted_answer(problem):
    for example in problem.examples:
        paste = f"예제 입력 1\n\n{example.input}\n예제 출력 1\n{example.answer}\n"
        [case] = read_paste(problem.format, paste.replace(" ", "\xa0").replace("\n", "\r\n")).cases
        assert case.text == example.input
        assert (case.posted_answer or "").split() == example.answer.split()


def test_an_unknown_bug_gets_a_legal_smallest_input_and_no_name(problem):
    report = check(problem, lambda text: problem.solve(text) + "7")
    assert (report.verdict, report.mistakes) == ("wrong_answer", [])
    assert report.shrinking == "complete"
    assert problem.is_official(report.failure.input)
    assert len(report.failure.input) <= min(len(example.input) for example in problem.examples)


def test_every_brush_and_size_leaves_a_board_that_can_be_drawn(problem):
    format = problem.format
    if not format.drawable:
        pytest.skip("there is nothing to draw")
    start = read_clean(format, problem.examples[0].input)
    rows, columns = board_size(format, start)
    results = []
    for brush in editing.brushes(format, start):
        for cell in ((0, 0), (1, 1), (rows // 2, 0), (rows - 2, columns - 2)):
            results.append(clone(start))
            editing.paint(format, results[-1], brush, [], cell)
    for number in editing.settable_numbers(format):
        for value in (0, start[number.name] + 1):
            results.append(clone(start))
            editing.set_number(format, results[-1], number.name, value)
    assert any(data != start and is_official(format, format.write(data)) for data in results)
    for data in results:
        [case] = read_paste(format, format.write(data), lenient=True).cases
        assert case.data == data
        assert len(editing.scene(format, data).board) == board_size(format, data)[0]
