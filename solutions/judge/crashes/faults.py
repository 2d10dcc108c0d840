"""What a sanitizer or a debugger saw a C or C++ program do."""

import re
from typing import NamedTuple

from solutions.judge.crashes.error_lines import LINE, Files, own_lines
from solutions.language import Text

FRAME_FORMAT = "#%n at %s:%l"  # for the sanitizers: short, and as GDB ends its frames
FRAME = re.compile(rf"^#[0-9]+ (?:.* )?at (?P<file>.+):{LINE}$", re.M)
PLACE = re.compile(rf"\A(?P<file>.+?):{LINE}:[0-9]+: (?:runtime )?error: ")
REPORT = re.compile(
    r"^(?=.*: runtime error: |==[0-9]+==ERROR: AddressSanitizer: |Program received signal "
    r"|.*: error: the function ended without)",  # in the page
    re.M,
)
# The C++ library says why it aborts before the report of that abort begins.
LIBRARY_CHECK = re.compile(r"(?:c\+\+|include)[\\/].*[Aa]ssertion .*failed.*")
THROWN = re.compile(r"(?:throwing an instance of '|uncaught exception of type )([\w:]+)")
ABORT = re.compile(r"ABRT|\bILL\b|SIGILL|TRAP")
DEADLY = re.compile(r"Program received|AddressSanitizer: (?:SEGV|BUS|FPE|ABRT|ILL|TRAP|stack-over)")

NO_RETURN = Text(
    "the function that starts there ends without returning a value",
    "여기서 시작하는 함수가 값을 반환하지 않고 끝납니다",
)
STACK_OVERFLOW = Text(
    "the stack overflows, from endless recursion or a huge local array",
    "끝나지 않는 재귀나 너무 큰 지역 배열 때문에 스택이 넘칩니다",
)
EMPTY = Text("it takes an element from an empty container", "빈 컨테이너에서 원소를 꺼냅니다")
OUTSIDE = Text(
    "it reads or writes outside an array or a container", "배열이나 컨테이너의 범위 밖에 접근합니다"
)
ABORTS = Text("it aborts", "실행이 강제로 중단됩니다")
# By a report's first line. A pattern's groups fill the braces.
MEANINGS = {
    r"index (-?\d+) out of bounds for type '(.+?)'": Text(
        "index {0} is outside `{1}`", "인덱스({0})가 `{1}`의 범위를 벗어납니다"
    ),
    r"signed integer overflow: (.+) cannot be represented in type '(.+?)'": Text(
        "`{0}` overflows `{1}`", "`{0}`의 결과가 `{1}`의 범위를 넘습니다"
    ),
    r"division by zero|FPE": Text("it divides by zero", "0으로 나눕니다"),
    r"shift exponent (-?\d+) ": Text(
        "it shifts by {0} bits, which its type does not allow",
        "자료형이 허용하지 않는 {0}비트 시프트를 합니다",
    ),
    r"without returning a value": NO_RETURN,
    r"null pointer": Text("it uses a null pointer", "널 포인터를 사용합니다"),
    r"stack-overflow": STACK_OVERFLOW,
    r"-buffer-(?:over|under)flow|container-overflow": OUTSIDE,
    r"use-after-|double-free": Text(
        "it uses memory that is no longer there, such as an element that was popped or moved",
        "꺼냈거나 옮겨진 원소처럼 이미 사라진 메모리를 사용합니다",
    ),
    r"SEGV|BUS": Text("it touches memory that is not its own", "잘못된 메모리 주소에 접근합니다"),
}


class Fault(NamedTuple):
    line: int
    what: Text
    fatal: bool  # the run ended there


def find_faults(said: str, files: Files) -> list[Fault]:
    """In the order they happened. A report that cannot be read or placed is left out."""
    faults, reports = [], REPORT.split(said)
    for before, report in zip(reports, reports[1:]):
        title = report.partition("\n")[0]
        # Further stacks, after a blank line, tell where the memory came from.
        stack = report.partition("\n\n")[0]
        lines = own_lines([*PLACE.finditer(title), *FRAME.finditer(stack)], files)
        what = _why_it_aborts(before) if ABORT.search(title) else _meaning(title)
        if lines and lines[0] and what:  # line 0 is code that the compiler made up
            faults.append(Fault(lines[0], what, what == NO_RETURN or bool(DEADLY.search(title))))
    return faults


def _meaning(title: str) -> Text | None:
    for sign, text in MEANINGS.items():
        if found := re.search(sign, title):
            return Text(text.en.format(*found.groups()), text.ko.format(*found.groups()))
    return None


def _why_it_aborts(said: str) -> Text:
    if thrown := THROWN.search(said):
        return Text(f"it throws `{thrown[1]}`", f"`{thrown[1]}` 예외가 발생합니다")
    check = LIBRARY_CHECK.search(said)
    reason = check[0].rpartition("ssertion ")[2] if check else ""
    if "empty" in reason:
        return EMPTY
    return OUTSIDE if re.search(r"size\(\)|_Nm|out of bounds", reason) else ABORTS
