"""Lines that swap standard input or output for a file on the author's computer.

Each is disarmed where it stands, so that line numbers stay and the logic can still be judged.
"""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from solutions.judge.limits import Kind

COMMENT_OR_LITERAL = re.compile(
    r"""(?P<comment>//[^\n]*|/\*.*?\*/)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""", re.S
)
# What stands under an #if is taken to be for the author's computer only.
CONDITIONAL = re.compile(r"^[ \t]*#[ \t]*if.*?^[ \t]*#[ \t]*endif", re.S | re.M)
JAVA_CONDITION = re.compile(r"ONLINE_JUDGE|\.exists\(\)")

PATH = r'\s*+(?!NULL|nullptr|0|"/dev/)(?:"[^"\n]*"|\w+)\s*'
C_REWRITES = (
    (rf'\b(?:std::)?freopen\s*\({PATH},\s*"[^"]*"\s*,\s*(stdin|stdout)\s*\)', r"(\1)"),
    (rf'\bfreopen_s\s*\([^,;]*,{PATH},\s*"[^"]*"\s*,\s*(?:stdin|stdout)\s*\)', "(0)"),
    (rf'\b(?:std::)?fopen\s*\({PATH},\s*"r[tb]?"\s*\)', "(stdin)"),
)
# The file stays in a branch that never runs, or a `catch` of its exception would not compile.
NEW = r"new\s+(?:java\.io\.)?"
JAVA_REWRITES = (
    (rf"(?<=\()\s*({NEW}FileInputStream\s*\((?![^()]*FileDescriptor))", r"true ? System.in : \1"),
    (rf"(?<=\()\s*({NEW}FileReader\b)", r"true ? new java.io.InputStreamReader(System.in) : \1"),
    (
        rf"(?<=Scanner\()\s*({NEW}File\([^()]*\))",
        r"true ? System.in : new java.io.FileInputStream(\1)",
    ),
    (
        rf"(?<=setOut\()\s*({NEW}PrintStream\b(?![^;]*(?:System|Descriptor)))",
        r"true ? System.out : \1",
    ),
)


class Leftover(NamedTuple):
    start: int
    end: int
    replacement: str


def find_leftovers(text: str, kind: Kind) -> list[Leftover]:
    if kind == "python":
        return sorted(_in_python(text))
    code = COMMENT_OR_LITERAL.sub(lambda it: blanked(it) if it["comment"] else it[0], text)
    if kind == "c":
        return _matching(C_REWRITES, CONDITIONAL.sub(blanked, code))
    if kind == "java" and not JAVA_CONDITION.search(code):
        return _matching(JAVA_REWRITES, code)
    return []


def disarmed(text: str, leftovers: list[Leftover]) -> str:
    for start, end, replacement in reversed(leftovers):
        lost_lines = text.count("\n", start, end) - replacement.count("\n")
        text = text[:start] + replacement + "\n" * lost_lines + text[end:]
    return text


def blanked(match: re.Match[str]) -> str:
    return re.sub(r"[^\n]", " ", match[0])


def _matching(rewrites: tuple[tuple[str, str], ...], code: str) -> list[Leftover]:
    return sorted(
        Leftover(*match.span(), match.expand(replacement))
        for pattern, replacement in rewrites
        for match in re.finditer(pattern, code)
    )


def python_tree(text: str) -> ast.Module:
    """Empty if the text does not parse, which its run will report."""
    try:
        return ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ast.Module([], [])


def _in_python(text: str) -> Iterator[Leftover]:
    lines = text.encode(errors="replace").splitlines(keepends=True)

    def offset(line: int | None, column: int | None) -> int:
        before = (line or 1) - 1
        return len((b"".join(lines[:before]) + lines[before][:column]).decode())

    for parent in _unconditional(python_tree(text)):
        to_stdout = isinstance(parent, ast.Assign) and "stdout" in ast.unparse(parent.targets[0])
        for call in ast.iter_child_nodes(parent):
            if isinstance(call, ast.Call) and _opens_a_file(call) and (to_stdout or _reads(call)):
                path = call.args[0]
                start = offset(path.lineno, path.col_offset)
                end = offset(path.end_lineno, path.end_col_offset)
                yield Leftover(start, end, "1" if to_stdout else "0")


def _unconditional(tree: ast.AST) -> Iterator[ast.AST]:
    """A file opened under `if` or `try` may be meant for the author's computer only."""
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        is_guard = isinstance(node, ast.If | ast.IfExp) and "__name__" not in _names(node.test)
        if not is_guard and not isinstance(node, ast.Try):
            yield node
            waiting += ast.iter_child_nodes(node)


def _names(node: ast.AST) -> set[str]:
    return {it.id for it in ast.walk(node) if isinstance(it, ast.Name)}


def _strings(*nodes: ast.AST) -> list[str]:
    constants = (it for node in nodes for it in ast.walk(node) if isinstance(it, ast.Constant))
    return [it.value for it in constants if isinstance(it.value, str)]


def _opens_a_file(call: ast.Call) -> bool:
    is_open = isinstance(call.func, ast.Name) and call.func.id == "open"
    return is_open and any(not path.startswith("/dev/") for path in _strings(*call.args[:1]))


def _reads(call: ast.Call) -> bool:
    modes = _strings(*call.args[1:2], *(it.value for it in call.keywords if it.arg == "mode"))
    return all(set(mode) <= set("rbt") for mode in modes)
