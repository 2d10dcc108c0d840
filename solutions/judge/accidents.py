"""Common accidents that have nothing to do with the problem."""

import re

from solutions.judge.forms import ANY_LABEL
from solutions.judge.lookalikes import about_lookalikes
from solutions.judge.report import Attempt
from solutions.judge.source import Source
from solutions.language import Text

OTHER_LANGUAGE = re.compile(
    r"^\s*#\s*include\s*[<\"]|\b(?:void|int)\s+main\s*\(|^import java\.", re.M
)
NO_SUCH_FILE = re.compile(r"FileNotFound|NoSuchFile")
FILE_STREAM = re.compile(r"^[^/\n]*\bifstream\s+\w+\s*[({]", re.M)  # which fails silently
ODD_CHARACTER = re.compile(
    r"invalid (?:non-printable )?character"  # Python
    r"|illegal character: '\\u"  # javac
    r"|stray .\\\d{3}. in program|extended character . is not valid"  # GCC
    r"|unexpected character <U\+|character <U\+\w+> not allowed"  # Clang
)
PROMPT = re.compile(r"^[^#\n]*\binput\s*\(\s*f?(?:\"[^\"]|'[^'])", re.M)
MISSING_MODULE = re.compile(r"No module named '([\w.]{1,40})'")

NOT_PYTHON = Text(
    "This looks like Java, C or C++, and was run as Python. In the page, choose its language. In "
    "a terminal, name the file `.java`, `.c` or `.cpp`.",
    "Java나 C/C++ 코드로 보이는데 Python으로 실행했습니다. 페이지에서는 언어를 바꾸고, "
    "터미널에서는 `.java`, `.c`, `.cpp` 파일로 저장하세요.",
)
OPENS_A_FILE = Text(
    "The program opens a file. Remove that line: the input comes on standard input.",
    "파일을 여는 줄이 남아 있습니다. 입력은 표준 입력으로 들어오니 그 줄을 지우세요.",
)
MISLABELLED = Text(
    "The answers are right, but their labels are not. Start each with `#`, its case's number "
    "counted from 1, and a space.",
    "답은 맞지만 케이스 번호 표시가 틀렸습니다. 답마다 `#`, 1부터 세는 케이스 번호, 공백을 "
    "차례로 붙이세요.",
)
PROMPTED = Text(
    '`input("prompt")` prints its prompt, which becomes part of the answer. Call `input()` '
    "with nothing in it.",
    '`input("안내 문구")`는 그 문구를 출력하므로 답에 섞입니다. 빈 `input()`을 쓰세요.',
)
DEBUG_PRINTS = Text(
    "The program prints more than the answer. Remove debug prints.",
    "답 말고도 출력한 것이 있습니다. 디버깅용 출력을 지우세요.",
)
SILENT = Text(
    "The program printed nothing on this input. Does every path through it end in a print?",
    "이 입력에서는 아무것도 출력하지 않았습니다. 어느 경우에나 답을 출력하는지 확인하세요.",
)
ONLY_BLANKS = Text(
    "The program printed only spaces or blank lines on this input.",
    "이 입력에서는 공백이나 빈 줄만 출력했습니다.",
)
FLOOD = Text(
    "Look for a print inside a loop that never ends, or for debug prints. Blank lines count too.",
    "끝나지 않는 반복문 안의 출력이나 디버깅용 출력이 없는지 보세요. 빈 줄도 출력입니다.",
)
COPIED_CHARACTERS = Text(
    "The code holds a character that only looks like a space or a quote, as code copied from a "
    "web page often does. Type that place again.",
    "공백이나 따옴표처럼 보이는 특수 문자가 들어 있습니다. 웹 페이지에서 복사한 코드에 흔합니다. "
    "그 부분을 다시 입력하세요.",
)
TOO_DEEP = Text(
    "The recursion went too deep. If it does end, use a loop with a stack or a queue instead.",
    "재귀가 너무 깊습니다. 끝나는 재귀가 맞다면 스택이나 큐를 쓰는 반복문으로 바꾸세요.",
)


def explain_accidents(source: Source, attempt: Attempt) -> list[Text]:
    verdict, stderr = attempt.verdict, attempt.outcome.stderr
    if verdict == "compile_error":
        if "SyntaxError" in stderr and OTHER_LANGUAGE.search(source.text):
            return [NOT_PYTHON]
        named = about_lookalikes(source.text, source.kind)  # among the source's own notes
        return [COPIED_CHARACTERS] if ODD_CHARACTER.search(stderr) and not named else []
    if verdict in ("accepted", "browser_limit"):
        return []
    if NO_SUCH_FILE.search(stderr) or FILE_STREAM.search(source.text):
        return [OPENS_A_FILE]
    if missing := MISSING_MODULE.search(stderr):
        return [
            Text(
                f"`{missing[1]}` is not available. Like most coding tests, this allows the "
                "standard library only; plain lists will do.",
                f"`{missing[1]}` 모듈은 쓸 수 없습니다. 대부분의 코딩 테스트처럼 표준 "
                "라이브러리만 쓸 수 있고, 리스트로 충분합니다.",
            )
        ]
    if "RecursionError" in stderr or "StackOverflowError" in stderr:
        return [TOO_DEEP]
    return _about_output(source, attempt) if verdict in ("wrong_answer", "output_limit") else []


def _about_output(source: Source, attempt: Attempt) -> list[Text]:
    printed = attempt.printed.split()
    if attempt.verdict == "output_limit":
        return [FLOOD]
    if not printed:
        return [ONLY_BLANKS if attempt.outcome.stdout else SILENT]
    if attempt.form == "exam" and _only_the_labels_are_wrong(attempt):
        return [MISLABELLED]
    prompts = source.kind == "python" and PROMPT.search(source.text)
    if prompts and not all(word.lstrip("-").isdigit() for word in printed):
        return [PROMPTED]
    return [DEBUG_PRINTS] if len(printed) > len(attempt.expected.split()) > 0 else []


def _only_the_labels_are_wrong(attempt: Attempt) -> bool:
    printed = attempt.printed
    lacks_spaces = "".join(printed.split()) == "".join(attempt.expected.split())
    return lacks_spaces or ANY_LABEL.sub("", printed).split() == " ".join(attempt.answers).split()
