"""Tries edits on a reader's program, and prints the first that makes it right on every case.

This file's text is the program that the judge runs, so it stands alone, on Python 3.9 and PyPy.
"""

import io
import json
import sys
import warnings
from contextlib import suppress
from types import CodeType, FrameType
from typing import Any, Optional

FILE = "<program>"
MOST_LINES = 3_000_000  # for the search, and as many again to confirm what it finds
MOST_LINES_A_RUN = 100_000
QUICK = 10_000
COMPILING = 25  # lines that could run in the time that it takes to compile one
PATIENCE = 3  # times the lines that the unedited program takes
GENERATOR = 0x20  # inspect.CO_GENERATOR


class OutOfLines(BaseException):
    pass


class Trier:
    def __init__(self, lines: list[str], cases: list[list[str]], prints_more: bool) -> None:
        """A case is an input and its answer. The first is the counterexample."""
        self.lines, self.cases, self.prints_more = lines, cases, prints_more
        self.original = compile("\n".join(lines), FILE, "exec")
        self.spent = self.allowed = 0
        self.reached: set[int] = set()

    def first_repair(self, edits: list[tuple[int, str]]) -> Optional[tuple[int, int]]:
        """Its place among the edits, and on how many cases it is right."""
        if self.is_right(self.original, self.cases[0], MOST_LINES_A_RUN) is not False:
            return None
        usual, reached = PATIENCE * self.spent + 1_000, set(self.reached)
        for place, (line, text) in enumerate(edits):
            if self.spent > MOST_LINES:
                break
            code = self.edited(line, text) if reached & {line - 1, line} else None
            fits = code and self.is_right(code, self.cases[0], usual)
            if code and fits and (right := self.confirmed(code)):
                return place, right
        return None

    def edited(self, line: int, text: str) -> Optional[CodeType]:
        self.spent += COMPILING * len(self.lines)
        source = "\n".join([*self.lines[: line - 1], text, *self.lines[line:]])
        try:
            return compile(source, FILE, "exec")
        except SyntaxError:
            return None

    def confirmed(self, code: CodeType) -> int:
        """A case that takes too long is left out, unless the edit is what made it so."""
        right, last_line = 1, self.spent + MOST_LINES
        for case in self.cases[1:]:
            if self.spent > last_line:
                break
            if result := self.is_right(code, case, MOST_LINES_A_RUN):
                right += 1
            elif result is False or self.is_right(self.original, case, QUICK):
                return 0
        return right

    def is_right(self, code: CodeType, case: list[str], most_lines: int) -> Optional[bool]:
        """None if it runs more lines than that, as it may for ever after an edit."""
        given, expected = case
        sys.stdin = stdin = io.TextIOWrapper(io.BytesIO(given.encode()))
        sys.stdout = stdout = io.StringIO()
        self.allowed = self.spent + most_lines
        sys.settrace(self.on_call)
        try:
            with suppress(SystemExit):
                exec(code, {"__name__": "__main__", "open": lambda *_, **__: stdin})
        except OutOfLines:
            return None
        except Exception:
            return False
        finally:
            sys.settrace(None)
        words, answer = stdout.getvalue().split(), expected.split()
        return (words[-len(answer) :] if self.prints_more else words) == answer

    def on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        return self.on_line if frame.f_code.co_filename == FILE else None

    def on_line(self, frame: FrameType, event: str, argument: object) -> Any:
        self.spent += 1
        self.reached.add(frame.f_lineno)
        # A generator that is being closed would swallow it, and tracing ends with any exception.
        if self.spent > self.allowed and not frame.f_code.co_flags & GENERATOR:
            raise OutOfLines
        return self.on_line


def main() -> None:
    job, stdout = json.load(sys.stdin), sys.stdout
    warnings.simplefilter("ignore")
    sys.stderr = io.StringIO()
    # The cases are small, and an edit may make a recursion endless.
    sys.setrecursionlimit = lambda limit: None
    found = Trier(job["lines"], job["cases"], job["prints_more"]).first_repair(job["edits"])
    sys.stdout = stdout
    print(json.dumps(found))


if __name__ == "__main__":
    main()
