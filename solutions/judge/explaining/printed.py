"""The boards that a program prints, as the trace of one variable."""

import json
import re
from collections.abc import Iterator
from typing import Any

from solutions.judge.explaining.traces import Trace

PRINTED = ""  # that variable's name
MOST_LINES = 5_000
PUNCTUATION = re.compile(r"""[,;|\[\](){}'"]""")
NUMBER = re.compile(r"-?[0-9]{1,18}")
DIGITS = re.compile(r"[0-9]+")
HEADING = re.compile(r"^[-*~_]+$|[=:]|[a-z]{4}|^[A-Z][a-z]")  # which may be as wide as a row

Row = list[int | str]


def printed_boards(text: str, rows: int, columns: int) -> Trace:
    """A board's heading, less its numbers, stands for the line that printed it."""
    values: list[Any] = []
    headings: dict[str, int] = {}
    lines: list[int] = []
    for heading, board in _boards(text.splitlines()[:MOST_LINES], rows, columns):
        values.append(board)
        lines.append(headings.setdefault(DIGITS.sub("", heading), len(headings) + 1))
    return Trace(values, lines, {PRINTED: [(time, 0, time) for time in range(len(values))]})


def _boards(lines: list[str], rows: int, columns: int) -> Iterator[tuple[str, Any]]:
    heading = ""
    board: list[Row] = []
    for line in lines:
        if nested := _nested_list(line):
            yield heading + line.partition("[")[0], nested
            heading = ""
        elif row := _row(line, columns):
            board = [*board, row] if board and len(row) == len(board[0]) else [row]
            if len(board) == rows + len(row) - columns:  # it has as much padding as its rows do
                yield heading, board
                heading, board = "", []
        else:
            heading, board = line.strip() or heading, []


def _nested_list(line: str) -> Any:
    if "[[" not in line:
        return None
    written = line[line.index("[[") :].translate({ord("'"): '"', ord("("): "[", ord(")"): "]"})
    try:
        return json.loads(written.replace("True", "1").replace("False", "0"))
    except (ValueError, RecursionError):
        return None


def _row(line: str, columns: int) -> Row | None:
    words = PUNCTUATION.sub(" ", line).split()
    if len(words) == 1 and columns > 1:
        if HEADING.search(words[0]):
            return None
        words = list(words[0])
    is_a_row = all(len(word) == 1 or NUMBER.fullmatch(word) for word in words)
    if not (is_a_row and columns <= len(words) <= columns + 2):
        return None
    return [int(word) if NUMBER.fullmatch(word) else word for word in words]
