"""A report in words. The page and the terminal say the same."""

from solutions.judge.forms import Form
from solutions.judge.limits import Kind, Limits
from solutions.judge.report import Report, Verdict
from solutions.judge.runs import MOST_MEMORY_MB, MOST_OUTPUT_BYTES
from solutions.judge.trials import STAGE_NAMES
from solutions.language import Text, counted, join
from solutions.problems.mistakes import Mistake, ProgrammingLanguage

VERDICT_NAMES: dict[Verdict, Text] = {
    "accepted": Text("Accepted", "통과"),
    "wrong_answer": Text("Wrong answer", "틀렸습니다"),
    "runtime_error": Text("Runtime error", "런타임 에러"),
    "compile_error": Text("Compile error", "컴파일 에러"),
    "time_limit": Text("Time limit exceeded", "시간 초과"),
    "memory_limit": Text("Memory limit exceeded", "메모리 초과"),
    "output_limit": Text("Output limit exceeded", "출력 초과"),
    "browser_limit": Text("Browser limit reached", "브라우저 한계"),
}
FAILURES: dict[Verdict, Text] = {
    "wrong_answer": Text("The answer is wrong on this input.", "이 입력에서 답이 틀립니다."),
    "runtime_error": Text(
        "The program crashes on this input.", "이 입력에서 프로그램이 비정상 종료합니다."
    ),
    "compile_error": Text("The program could not be started.", "프로그램을 실행하지 못했습니다."),
    "time_limit": Text(
        "The program did not finish in time.", "프로그램이 제한 시간 안에 끝나지 않았습니다."
    ),
    "memory_limit": Text(
        f"The program ran into the memory cap of {MOST_MEMORY_MB:,} MB. That is a safety cap, "
        "not the judge's limit.",
        f"메모리 상한 {MOST_MEMORY_MB:,} MB에 걸렸습니다. 이 값은 안전장치일 뿐, 문제의 메모리 "
        "제한이 아닙니다.",
    ),
    "output_limit": Text(
        f"The program printed more than {MOST_OUTPUT_BYTES >> 20} MB.",
        f"출력이 {MOST_OUTPUT_BYTES >> 20} MB를 넘었습니다.",
    ),
    "browser_limit": Text(
        "The browser cannot do what the program needs here, such as very deep recursion. That is "
        "not your program's fault. Choose “Any language” and run it in your own IDE, or use "
        "`gridbook judge` in a terminal.",
        "아주 깊은 재귀처럼 브라우저에서는 할 수 없는 일이 있었습니다. 코드의 잘못이 아닙니다. "
        "“모든 언어”를 골라 내 IDE에서 실행하거나, 터미널에서 `gridbook judge`를 쓰세요.",
    ),
}
FORM_NAMES: dict[Form, Text] = {
    "single": Text(
        "It was judged as a program that reads one case.",
        "케이스 하나를 읽는 프로그램으로 채점했습니다.",
    ),
    "exam": Text(
        "It was judged in the exam's form: `T`, then T cases, and `#k` before each answer.",
        "시험 형식으로 채점했습니다. `T`와 케이스 T개를 읽고 답마다 `#k`를 붙이는 형식입니다.",
    ),
}
ADVISED_AS: dict[Kind, ProgrammingLanguage] = {"python": "python", "java": "java", "c": "cpp"}
PYPY = Text("It may still pass under PyPy.", "PyPy로는 통과할 수도 있습니다.")
DEBUG_PRINTS_SET_ASIDE = Text(
    "The program prints more than the answer. This check set the rest aside, but a real judge "
    "will refuse it until those debug prints go.",
    "답 말고도 출력하는 것이 있습니다. 여기서는 답만 골라 채점했지만, 실제 채점에서는 디버깅용 "
    "출력을 지워야 통과합니다.",
)
ONLY_TOGETHER = Text(
    "Each of these cases is right alone, but not one after the other.",
    "케이스를 하나씩 주면 맞지만, 이어서 주면 맞지 않습니다.",
)
NOT_RESET = Text(
    "Something is not reset between cases. Set every board, list, queue, counter and best value "
    "anew inside the loop over the cases, and read each case's input to its end.",
    "케이스 사이에 초기화되지 않는 것이 있습니다. 격자, 리스트, 큐, 카운터, 최댓값과 최솟값을 "
    "모두 케이스 반복문 안에서 새로 만들고, 케이스마다 입력을 끝까지 읽으세요.",
)
UNSTEADY = Text(
    "Its result on this input changes from run to run. Look for a variable that is never set, an "
    "index out of range, the order of a set or hash table, or randomness.",
    "같은 입력인데 실행할 때마다 결과가 달라집니다. 초기화하지 않은 변수, 범위를 벗어난 인덱스, "
    "집합이나 해시의 순서, 난수에 기대는 곳이 없는지 보세요.",
)
NOT_OFFICIAL = Text(
    "This is not the official judge, whose tests differ.",
    "공식 채점이 아니며, 실제 채점 데이터와는 다릅니다.",
)


def headline(report: Report) -> Text:
    return (
        Text("Correct, slow", "정답이지만 느림")
        if report.correct_but_slow
        else VERDICT_NAMES[report.verdict]
    )


def findings(report: Report, kind: Kind) -> list[Text]:
    return [
        *_about_the_verdict(report),
        *([PYPY] if report.correct_but_slow and kind == "python" else []),
        *about_memory(report.most_megabytes, report.limits),
        *([] if report.verdict == "compile_error" else [FORM_NAMES[report.form]]),
    ]


def about_memory(used: float, limits: Limits) -> list[Text]:
    if limits.megabytes is None or used <= limits.megabytes:
        return []
    return [
        Text(
            f"It used about {used:,.0f} MB of memory, and the problem's limit is "
            f"{limits.megabytes:,} MB. A real judge may refuse it, though some allow Python and "
            "Java more.",
            f"메모리를 약 {used:,.0f} MB 썼는데 문제의 제한은 {limits.megabytes:,} MB입니다. "
            "Python과 Java에 더 허용하는 곳도 있지만, 실제 채점에서는 메모리 초과일 수 있습니다.",
        )
    ]


def _about_the_verdict(report: Report) -> list[Text]:
    passed = report.passed.total()
    if report.verdict == "accepted":
        return [Text(f"Right on all {passed:,} inputs.", f"입력 {passed:,}개에서 모두 맞았습니다.")]
    if report.not_reset:
        return [ONLY_TOGETHER, *_shrinking(report)]
    if report.correct_but_slow:
        slow = Text(
            f"Your program was right on all {counted(passed, 'input')} it finished; "
            "too slow on this one.",
            f"끝까지 실행한 입력 {passed:,}개에서는 모두 맞았지만, 이 입력에서는 너무 느립니다.",
        )
        return [slow]
    if report.verdict == "output_limit" and report.prints_more and report.failed_on != "tiny":
        flood = Text(
            f"Its answer was right on all {counted(passed, 'input')} it finished.",
            f"끝까지 실행한 입력 {passed:,}개에서는 답이 모두 맞았습니다.",
        )
        return [FAILURES[report.verdict], flood]
    if report.verdict == "time_limit" and report.failed_on == "tiny":
        seconds = f"{report.limits.tiny_seconds:.3g}"
        return [
            Text(
                f"This tiny input was not finished in {seconds} s. Look for an endless loop.",
                f"아주 작은 입력인데 {seconds}초 안에 끝나지 않았습니다. "
                "무한 루프가 없는지 보세요.",
            ),
            *_shrinking(report),
        ]
    return [FAILURES[report.verdict], *([UNSTEADY] if report.unsteady else _shrinking(report))]


def _shrinking(report: Report) -> list[Text]:
    if report.shrinking == "stopped":
        return [
            Text(
                "Shrinking stopped early at its time budget, so a smaller input may fail too.",
                "정해진 시간이 지나 반례 줄이기를 도중에 멈췄습니다. "
                "더 작은 반례가 있을 수 있습니다.",
            )
        ]
    if report.shrinking == "complete":
        return [
            Text("No single step makes it smaller.", "한 단계라도 더 줄이면 반례가 되지 않습니다.")
        ]
    return []


def what_was_tried(report: Report) -> list[Text]:
    if report.verdict == "compile_error":
        return []
    tried = [Text(f"Seed {report.seed}.", f"시드는 {report.seed}입니다.")]
    if report.passed:
        counts = join(
            (
                join([STAGE_NAMES[stage], Text(f"({n})", f"{n}개")])
                for stage, n in report.passed.items()
            ),
            ", ",
        )
        slowest = f"{report.slowest_seconds:.2f}"
        tried.append(
            Text(
                f"Passed: {counts.en}; the longest took {slowest} s.",
                f"통과한 입력은 {counts.ko}이고, 가장 오래 걸린 것은 {slowest}초입니다.",
            )
        )
    if report.thinned:
        tried.append(
            Text(
                "Most large random inputs were left out to save time.",
                "시간을 아끼려고 큰 랜덤 입력은 일부만 실행했습니다.",
            )
        )
    seconds, basis = f"{report.limits.seconds:.3g}", report.limits.basis
    allowance = Text(
        f"Time allowed: {seconds} s ({basis.en}).", f"허용 시간은 {seconds}초입니다({basis.ko})."
    )
    given = report.limits.seconds_for(report.failed_on)
    if report.verdict == "time_limit" and given < report.limits.seconds:
        note = Text(
            f"An input this small gets {given:.3g} s.", f"작은 입력에는 {given:.3g}초만 줍니다."
        )
        allowance = join([allowance, note])
    return [*tried, allowance, NOT_OFFICIAL]


def explanation(mistake: Mistake, kind: Kind) -> Text:
    """With the advice for the program's language, where that is known and has any."""
    advice = mistake.advice.get(ADVISED_AS[kind]) if kind in ADVISED_AS else None
    return join([mistake.explanation, advice]) if advice else mistake.explanation


def diagnosis_lead(report: Report) -> Text:
    if report.is_variant:
        return Text(
            "This may be a variant of a known mistake, which gives all of your wrong answers "
            "and some more",
            "다음 실수의 변형일 수 있습니다. 틀린 답은 모두 이 실수의 답과 같지만, 이 실수가 "
            "틀리는 입력 중 일부는 맞혔습니다",
        )
    if len(report.mistakes) > 1:
        return Text(
            "Your program behaves like these mistakes, which no input tried tells apart",
            "다음 실수들과 똑같이 동작합니다. 실행해 본 입력으로는 서로 구별되지 않습니다",
        )
    return Text("Your program behaves like this mistake", "다음 실수와 똑같이 동작합니다")
