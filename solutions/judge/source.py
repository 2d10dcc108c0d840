"""What can be told from the text of the reader's program."""

import ast
import re

from solutions.judge.crashes.error_lines import USUAL_FILES, Files
from solutions.judge.forms import Form
from solutions.judge.leftovers import disarmed, find_leftovers, python_tree
from solutions.judge.limits import Kind
from solutions.judge.lookalikes import about_lookalikes
from solutions.judge.portability import about_visual_studio
from solutions.language import Text, listed

PRINTS_A_LABEL = re.compile(r"""#%d|["']#\{|["']#["']\s*(?:\+|<<)|print\(["']#["']""")
FORBIDDEN_MODULES = ("sys", "itertools")


def imported_modules(python: str) -> set[str]:
    nodes = list(ast.walk(python_tree(python)))
    imported = {it.name for node in nodes if isinstance(node, ast.Import) for it in node.names}
    return imported | {node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)}


class Source:
    def __init__(self, text: str = "", kind: Kind = "other", files: Files = USUAL_FILES) -> None:
        self.text, self.kind, self.files = text, kind, files
        self.likely_form: Form = "exam" if PRINTS_A_LABEL.search(text) else "single"
        self._leftovers = find_leftovers(text, kind)
        self.runnable = disarmed(text, self._leftovers)

    def notes(self) -> list[Text]:
        """What a real judge would object to, whatever the answers."""
        return [
            *about_lookalikes(self.text, self.kind),
            *(about_visual_studio(self.text) if self.kind == "c" else []),
            *self._about_leftovers(),
            *self._about_imports(),
        ]

    def _about_leftovers(self) -> list[Text]:
        lines = dict.fromkeys(self.text.count("\n", 0, it.start) + 1 for it in self._leftovers)
        return [
            Text(
                f"Line {line} opens a file on your computer. This check used standard input and "
                "output instead, but a real judge will refuse the program until that line goes.",
                f"{line}번째 줄에 내 컴퓨터의 파일을 여는 코드가 남아 있습니다. 여기서는 표준 "
                "입출력으로 바꿔 채점했지만, 실제 채점에서는 이 줄을 지워야 통과합니다.",
            )
            for line in lines
        ]

    def _about_imports(self) -> list[Text]:
        imported = imported_modules(self.text) if self.kind == "python" else set()
        if not (names := [f"`{name}`" for name in FORBIDDEN_MODULES if name in imported]):
            return []
        return [
            Text(
                f"The program imports {listed(names)}. Candidates report that Samsung's exam "
                "forbids that; check your own notice. `input()` and a recursion will do instead.",
                f"{', '.join(names)} 모듈을 가져옵니다. 삼성 시험에서는 금지라는 응시자 후기가 "
                "있으니 안내문을 확인하세요. `input()`과 재귀로 대신할 수 있습니다.",
            )
        ]
