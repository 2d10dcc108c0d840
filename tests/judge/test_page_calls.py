"""What the checker asks of Python around a verdict: lines to mark, own inputs, downloads."""

import pytest

from solutions.browser.own_inputs import add_own
from solutions.browser.reviewing import exam_input
from solutions.formats.reading.errors import InputError
from solutions.judge.crashes.error_lines import error_lines
from solutions.judge.runs import Outcome
from solutions.problems import find_problem

CASTLE = find_problem("castle-defense")
TRACEBACK = """Traceback (most recent call last):
  File "main.py", line 9, in <module>
  File "main.py", line 4, in go
  File "main.py", line 4, in go
  File "main.py", line 2, in go
IndexError: list index out of range"""
COMPILERS = """main.cpp:2:5: warning: unused variable 'a'
main.cpp:3:1: note: declared here
main.cpp:7:9: error: no matching function for call to 'f'
main.cpp:1:6: note: candidate function not viable
/include/c++/v1/sort.h:40:7: error: invalid operands to binary expression
/include/c++/v1/sort.h:90:3: note: in instantiation of function template
main.cpp:12:5: note: in instantiation of function template
main.cpp:20:5: note: candidate template ignored"""


def cases(count):
    return [f"3 3 1\n{' '.join(f'{n:09b}')}\n" for n in range(count)]


def test_the_innermost_frame_or_the_first_error_comes_first():
    assert error_lines(Outcome("runtime_error", stderr=TRACEBACK)) == [2, 4, 9]
    assert error_lines(Outcome("compile_error", stderr=COMPILERS)) == [7, 12]
    assert error_lines(Outcome("ok", stderr=TRACEBACK)) == []


def test_own_inputs_join_whatever_their_form_and_none_comes_twice():
    one, two = "3 3 1\n0 0 0\n0 0 0\n0 0 1\n", "3 3 2\n0 0 0\n0 1 0\n0 0 1\n"
    assert add_own(CASTLE, "en", f"1\n{one}", f"2\n{one}{two}") == {"text": f"{one}\n{two}"}
    with pytest.raises(InputError, match="My own test inputs"):
        add_own(CASTLE, "en", "3 3", one)


def test_a_download_says_when_own_inputs_are_left_out():
    assert "no room" not in exam_input(CASTLE, "en", 1, "\n".join(cases(30)))["note"]
    assert "no room for" in exam_input(CASTLE, "en", 1, "\n".join(cases(40)))["note"]
