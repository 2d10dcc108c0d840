"""The kinds of mistake that cut across problems, each with the habit that prevents it."""

from typing import NamedTuple

from solutions.language import Text


class MistakeKind(NamedTuple):
    title: Text
    advice: Text  # shown to readers with problems still to solve, so it spoils none
    technique: str  # a page of docs/techniques/, perhaps with an #anchor of both languages


# Readers' browsers store these names: add to them, but never rename or remove one.
KINDS: dict[str, MistakeKind] = {
    "missed-rule": MistakeKind(
        Text("A rule missed or misread", "빠뜨리거나 잘못 읽은 규칙"),
        Text(
            "Copy the statement's rules into a numbered list before you code. "
            "Before you submit, point to the line that carries out each.",
            "코드를 쓰기 전에 지문의 규칙을 번호를 붙여 옮겨 적으세요. "
            "제출하기 전에는 규칙마다 그것을 구현한 줄을 짚어 보세요.",
        ),
        "counterexamples#every-rule",
    ),
    "in-place": MistakeKind(
        Text("Updating in place", "동시에 일어날 일을 하나씩 반영"),
        Text(
            "When things happen at once, decide them all from the old state, "
            "and write the results to a new board or a list of changes.",
            "동시에 일어나는 일은 모두 이전 상태를 보고 정하고, "
            "결과는 새 격자나 변경 목록에 쓰세요.",
        ),
        "simultaneous-updates",
    ),
    "phase-order": MistakeKind(
        Text("Steps in the wrong order", "뒤바뀐 처리 순서"),
        Text(
            "Write one function for each step of a turn, "
            "and a main loop that only calls them in the statement's order.",
            "한 턴의 단계마다 함수를 하나씩 만들고, "
            "메인 반복문에서는 지문의 순서대로 호출만 하세요.",
        ),
        "simultaneous-updates#order-of-phases",
    ),
    "stale-state": MistakeKind(
        Text("State left out of date", "빠뜨린 상태 갱신"),
        Text(
            "Keep each fact in one place if you can. For every event, "
            "go through all your variables and ask which of them it changes.",
            "같은 정보는 되도록 한 곳에만 두세요. "
            "무언가 일어날 때마다 변수를 모두 훑으며 바뀌어야 할 것을 확인하세요.",
        ),
        "simultaneous-updates#state-in-step",
    ),
    "tie-break": MistakeKind(
        Text("A wrong priority or tie-break", "우선순위와 동점 처리"),
        Text(
            "Write the statement's whole order as one key, and take the smallest. "
            "Never leave a tie to the order of a loop.",
            "지문의 우선순위 전체를 비교 기준 하나로 적고 최솟값을 고르세요. "
            "동점 처리를 반복문의 순서에 맡기지 마세요.",
        ),
        "tie-breaks",
    ),
    "directions": MistakeKind(
        Text("Directions and axes mixed up", "방향과 행·열 혼동"),
        Text(
            "Draw the statement's directions beside your table of steps, and try each once. "
            "Say row and column, never x and y.",
            "지문의 방향을 그려서 방향 배열과 맞춰 보고, 방향마다 한 번씩 실행해 보세요. "
            "변수 이름은 x, y 대신 행과 열로 지으세요.",
        ),
        "directions",
    ),
    "off-by-one": MistakeKind(
        Text("Off by one", "하나 차이로 어긋난 경계"),
        Text(
            "For every range, comparison and countdown, "
            "try the last value that is allowed and the first that is not.",
            "범위, 부등호, 남은 시간마다 허용되는 마지막 값과 그 바로 다음 값을 넣어 보세요.",
        ),
        "counterexamples#off-by-one",
    ),
    "stopping": MistakeKind(
        Text("Stopping too soon, too late or never", "종료 조건과 무한 루프"),
        Text(
            "List every way that the process can end before you write its loop. "
            "Check that each pass brings one of them nearer.",
            "반복문을 쓰기 전에 끝나는 경우를 모두 적어 두세요. "
            "한 바퀴 돌 때마다 그중 하나에 가까워지는지도 확인하세요.",
        ),
        "simultaneous-updates#when-to-stop",
    ),
    "tally": MistakeKind(
        Text("The answer counted wrongly", "답을 세거나 갱신할 때의 실수"),
        Text(
            "Say in one sentence what the answer counts, and update it in one place. "
            "Check its starting value on an input where nothing happens.",
            "답이 무엇을 세는 값인지 한 문장으로 적고, 한 곳에서만 갱신하세요. "
            "초깃값은 아무 일도 일어나지 않는 입력으로 확인하세요.",
        ),
        "counterexamples#the-answer",
    ),
    "traversal": MistakeKind(
        Text("Neighbours and visited marks", "이웃 판정과 방문 처리"),
        Text(
            "Say in one function what a neighbour is. Mark a state as it enters the queue, "
            "the start too, and put in it all that affects the future.",
            "이웃의 조건은 함수 하나에 모으세요. 방문 표시는 시작점을 포함해 큐에 넣을 때 하고, "
            "상태에는 이후에 영향을 주는 것을 모두 담으세요.",
        ),
        "flood-fill",
    ),
    "missed-choices": MistakeKind(
        Text("Choices never tried", "탐색에서 빠뜨린 경우"),
        Text(
            "Unless you can prove that a choice is safe to skip, try it. "
            "On a tiny input, compare the number of cases visited with a count on paper.",
            "건너뛰어도 된다고 증명하지 못한 선택지는 모두 해 보세요. "
            "작은 입력에서 탐색한 경우의 수를 손으로 센 값과 비교하세요.",
        ),
        "backtracking#every-choice",
    ),
    "shared-state": MistakeKind(
        Text("Not copying or undoing", "빠뜨린 복사와 되돌리기"),
        Text(
            "List all that a choice changes, not only the board. "
            "Copy every level of it for each branch, or put all of it back.",
            "격자뿐 아니라 선택 하나가 바꾸는 것을 모두 적어 보세요. "
            "갈래마다 안쪽까지 복사하거나, 빠짐없이 되돌려야 합니다.",
        ),
        "copying-state",
    ),
    "not-reset": MistakeKind(
        Text("State not reset between cases", "테스트 케이스 사이의 초기화 누락"),
        Text(
            "Create all state inside the function that solves one case. "
            "Run the same case twice in one input: the answers must match.",
            "상태는 모두 케이스 하나를 푸는 함수 안에서 만드세요. "
            "한 입력에 같은 케이스를 두 번 넣어 답이 같은지 확인하세요.",
        ),
        "copying-state#between-cases",
    ),
    "too-slow": MistakeKind(
        Text("Too slow", "시간 초과"),
        Text(
            "Before you code, multiply the number of cases or turns by the work for each, "
            "at the largest bounds. Run such an input before you submit.",
            "코드를 쓰기 전에 최대 제한에서 경우의 수나 턴 수에 한 번의 연산량을 곱해 보세요. "
            "제출하기 전에는 최대 크기의 입력을 돌려 보세요.",
        ),
        "backtracking#too-slow",
    ),
    "crash": MistakeKind(
        Text("A crash", "런타임 에러"),
        Text(
            "Test the bounds before you read a cell. Wherever you divide, "
            "or take the first or best of something, ask whether there may be none.",
            "칸을 읽기 전에 범위부터 확인하세요. "
            "나눗셈을 하거나 첫 원소, 최댓값을 꺼낼 때는 대상이 하나도 없을 수 있는지 따져 보세요.",
        ),
        "counterexamples#crashes",
    ),
}
