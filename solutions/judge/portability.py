"""C and C++ that one compiler takes and another refuses."""

import re

from solutions.judge.bare_code import bare_code, line_at
from solutions.judge.crashes.error_lines import Files, error_lines
from solutions.judge.leftovers import CONDITIONAL, blanked
from solutions.judge.runs import Outcome
from solutions.language import Text

VISUAL_STUDIO_NAMES = {
    "scanf_s": "scanf",
    "sscanf_s": "sscanf",
    "printf_s": "printf",
    "sprintf_s": "snprintf",
    "gets_s": "fgets",
    "strcpy_s": "strcpy",
    "strcat_s": "strcat",
    "memcpy_s": "memcpy",
    "__int64": "long long",
}
CLASH = re.compile(
    r"error: (?:reference to ['‘](\w+)['’] is ambiguous|redefinition of '(\w+)' as different)"
)


def about_visual_studio(text: str) -> list[Text]:
    """Whatever the verdict, since the reader's own compiler may be the one that takes them."""
    code = bare_code(text, "c")
    unconditional = CONDITIONAL.sub(blanked, code)
    return [
        _habit(name, line_at(code, used.start()))
        for name in VISUAL_STUDIO_NAMES
        if (used := re.search(rf"\b{name}\b", unconditional))
        and not re.search(rf"\b(?:define|using|int|void|long)\s+{name}\b", code)
    ]


def _habit(name: str, line: int) -> Text:
    portable = VISUAL_STUDIO_NAMES[name]
    en = f"`{name}` on line {line} is a Visual Studio habit, and a judge's GCC does not have it."
    ko = f"{line}번째 줄의 `{name}`: Visual Studio 전용이라 채점 서버의 GCC에는 없습니다."
    en, ko = f"{en} Use `{portable}`.", f"{ko} 대신 쓸 것은 `{portable}`입니다."
    if name.endswith("scanf_s"):
        en += " Leave out any buffer sizes. Visual Studio allows it after"
        en += " `#define _CRT_SECURE_NO_WARNINGS` on the first line."
        ko += " 버퍼 크기 인자는 빼세요. 첫 줄에 `#define _CRT_SECURE_NO_WARNINGS`를 쓰면"
        ko += " Visual Studio에서도 컴파일됩니다."
    return Text(en, ko)


def about_the_standard(remarks: str, files: Files) -> list[Text]:
    """Errors among the remarks on a program that was built are those of C++17."""
    if not (lines := error_lines(Outcome("compile_error", stderr=remarks), files)):
        return []  # a fault in the compiler's own headers, if any
    en = f"It was compiled as C++14, because C++17 refuses line {lines[0]}."
    ko = f"C++17에서는 {lines[0]}번째 줄이 컴파일되지 않아 C++14로 컴파일했습니다."
    if clash := CLASH.search(remarks):
        name = clash[1] or clash[2]
        en += f" There `{name}` is ambiguous, since the library has that name too. Rename yours."
        ko += f" C++17 라이브러리에도 `{name}` 이름이 있어 모호해집니다. 이름을 바꾸세요."
    return [Text(en, ko)]
