"""Characters that come with code copied from a web page, and only look like plain ones."""

import re

from solutions.judge.bare_code import bare_code
from solutions.judge.leftovers import python_tree
from solutions.judge.limits import Kind
from solutions.language import Text

MOST_LINES_NAMED = 5
LOOKALIKES = {
    "\u00a0": Text(
        "a non-breaking space (U+00A0), which only looks like a space",
        "공백처럼 보이는 특수 문자인 줄 바꿈 없는 공백(U+00A0)",
    ),
    "\u3000": Text(
        "a full-width space (U+3000), which only looks like a space",
        "공백처럼 보이는 특수 문자인 전각 공백(U+3000)",
    ),
    "\u200b": Text(
        "a zero-width space (U+200B), which cannot be seen", "눈에 보이지 않는 폭 없는 공백(U+200B)"
    ),
    "[\u2018\u2019\u201c\u201d]": Text(
        "a curly quote, which only looks like a straight one", "곧은 따옴표처럼 보이는 둥근 따옴표"
    ),
}


def about_lookalikes(text: str, kind: Kind) -> list[Text]:
    """Whatever the verdict, since Clang takes such a space and a judge's GCC does not."""
    if kind == "other" or text.isascii() or (kind == "python" and python_tree(text).body):
        return []
    code, notes = bare_code(text, kind).split("\n"), []
    for sign, name in LOOKALIKES.items():
        if lines := [number for number, line in enumerate(code, 1) if re.search(sign, line)]:
            notes.append(_note(name, lines))
    return notes


def _note(name: Text, lines: list[int]) -> Text:
    named = ", ".join(map(str, lines[:MOST_LINES_NAMED]))
    place = Text(f"On line{'s' if lines[1:] else ''} {named}", f"{named}번째 줄")
    if (more := len(lines) - MOST_LINES_NAMED) > 0:
        place = Text(f"{place.en} and {more} more", f"{place.ko} 외 {more}줄")
    return Text(
        f"{place.en} there is {name.en}. Code copied from a web page often has them, and a judge "
        "may refuse it. Type those places again.",
        f"{place.ko}에 이런 문자가 있습니다: {name.ko}. 웹 페이지에서 복사한 코드에 흔하고, "
        "채점에서 컴파일 에러가 날 수 있습니다. 그 부분을 다시 입력하세요.",
    )
