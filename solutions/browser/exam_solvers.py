"""Our programs, which read one case, rewritten to read the exam's `T` cases."""

import re

from solutions.judge.limits import Kind
from solutions.language import Language
from solutions.problems.model import Problem
from solutions.replay.encoding import Json

PYTHON_START = "    print(main(read_words()))"
PYTHON_LOOP = """\
    words = read_words()
    for test_case in range(1, int(next(words)) + 1):
        print(f"#{test_case} {main(words)}")"""

CPP_SET_UP = re.compile(r"^ +(?:ios::sync_with_stdio|cin\.tie)\(.*\n", re.M)
CPP_MAIN = """
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int T;
    cin >> T;
    for (int test_case = 1; test_case <= T; test_case++) {
        cout << "#" << test_case << " ";
        run_case();
    }
}
"""

# A reader takes more than it hands out, so all the cases must share one.
JAVA_START = re.compile(
    r"public static void main\(String\[\] args\)(?P<throws>[\w ]*)\{\n"
    r"(?P<declaration> +(?P<type>\w+) (?P<name>\w+) =[^;]*System\.in[^;]*;\n)"
)
JAVA_COUNTS = {
    "Scanner": "int T = {0}.nextInt();",
    "BufferedReader": "int T = Integer.parseInt({0}.readLine().trim());",
    "StreamTokenizer": "{0}.nextToken();\n        int T = (int) {0}.nval;",
}
JAVA_MAIN = """
    public static void main(String[] args){throws}{{
{declaration}        {count}
        for (int testCase = 1; testCase <= T; testCase++) {{
            System.out.print("#" + testCase + " ");
            runCase({name});
        }}
    }}
}}
"""


def exam_solver(problem: Problem, language: Language, source: str, kind: Kind) -> Json:
    return {"text": in_exam_form(source.rstrip() + "\n", kind)}


def in_exam_form(source: str, kind: Kind) -> str:
    if kind == "python":
        return source.replace(PYTHON_START, PYTHON_LOOP)
    if kind == "c":
        return CPP_SET_UP.sub("", source).replace("int main()", "void run_case()") + CPP_MAIN
    start = JAVA_START.search(source)
    assert start, "`main` must begin by declaring its reader"
    head = start.expand(r"static void runCase(\g<type> \g<name>)\g<throws>{\n")
    body = source.replace(start[0], head).replace("class Main", "class Solution")
    count = JAVA_COUNTS[start["type"]].format(start["name"])
    return body.removesuffix("}\n") + JAVA_MAIN.format(count=count, **start.groupdict())
