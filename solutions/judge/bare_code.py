"""A program's text with what is not code blanked out, so that every line keeps its number."""

import re

from solutions.judge.leftovers import blanked
from solutions.judge.limits import Kind

LITERAL = r'''"""(?:\\.|[^\\])*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*\''''
IN_PYTHON = re.compile(rf"#[^\n]*|'''(?:\\.|[^\\])*?'''|{LITERAL}", re.S)
IN_C_AND_JAVA = re.compile(rf"//[^\n]*|/\*.*?\*/|{LITERAL}", re.S)


def bare_code(text: str, kind: Kind) -> str:
    return (IN_PYTHON if kind == "python" else IN_C_AND_JAVA).sub(blanked, text)


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
