"""The names that `javac` and `java` insist on, read from the source rather than the file's name."""

import re
from typing import NamedTuple

COMMENT_OR_LITERAL = re.compile(
    r"""//[^\n]*|/\*.*?\*/|"{3}(?:\\.|[^\\])*?"{3}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""", re.S
)
PACKAGE = re.compile(r"\bpackage\s+([\w$.]+)\s*;")
LANDMARK = re.compile(
    r"(?P<brace>[{}])"
    r"|(?P<public>\bpublic\b)"
    r"|\b(?:class|interface|enum|record)\s+(?P<type>[\w$]+)"
    r"|(?P<main>\bvoid\s+main\s*\()"
)


class JavaNames(NamedTuple):
    file: str
    main_class: str


def java_names(source: str) -> JavaNames:
    code = COMMENT_OR_LITERAL.sub(" ", source)
    public = current = ""
    with_main = []
    depth, is_public = 0, False
    for mark in LANDMARK.finditer(code):
        if mark["brace"]:
            depth += 1 if mark["brace"] == "{" else -1
            is_public = False
        elif mark["public"]:
            is_public = True
        elif mark["type"] and depth == 0:
            current = mark["type"]
            public = current if is_public and not public else public
        elif mark["main"] and depth == 1:
            with_main.append(current)
    likely = [name for name in ("Main", public) if name in with_main]
    main = next(iter(likely + with_main), public or "Main")
    package = PACKAGE.search(code)
    return JavaNames(f"{public or main}.java", f"{package[1]}.{main}" if package else main)
