"""Gift Factory 2 with shortcuts to the middle, and one function for every move."""

Shortcuts = dict[int, tuple[int, int]]  # from a gift: (a gift further back, how many links away)

NONE = -1  # as an index it is the spare last entry, so links may be written to it freely
LONGEST_SHORTCUT = 256


def walk(behind: list[int], shortcuts: Shortcuts, gift: int, steps: int) -> int:
    """From a front to a cut. Shortcuts never overlap, and none is left across the cut."""
    while steps:
        if gift not in shortcuts or shortcuts[gift][1] > steps:
            end, length, most = behind[gift], 1, min(steps, LONGEST_SHORTCUT)
            while length < most and end not in shortcuts:
                end, length = behind[end], length + 1
            shortcuts[gift] = end, length
        gift, length = shortcuts[gift]
        steps -= length
    shortcuts.pop(gift, None)
    return gift


def solve(text: str) -> str:
    numbers = map(int, text.split())
    _, _, belts, gifts = (next(numbers) for _ in range(4))
    ahead, behind = [NONE] * (gifts + 2), [NONE] * (gifts + 2)
    front, back, count = [NONE] * (belts + 1), [NONE] * (belts + 1), [0] * (belts + 1)
    shortcuts: Shortcuts = {}
    for gift, belt in zip(range(1, gifts + 1), numbers):
        ahead[gift], behind[back[belt]], back[belt] = back[belt], gift, gift
        if not count[belt]:
            front[belt] = gift
        count[belt] += 1

    def move(a: int, b: int, size: int) -> None:
        if not size:
            return
        first = front[a]
        if size == count[a]:
            last, back[a] = back[a], NONE
        else:
            last = walk(behind, shortcuts, first, size - 1)
        if not count[b]:
            back[b] = last
        front[a], ahead[behind[last]] = behind[last], NONE
        behind[last], ahead[front[b]], front[b] = front[b], last, first
        count[a] -= size
        count[b] += size

    answers = []
    for code, a in zip(numbers, numbers):
        if code == 500:
            answers.append(ahead[a] + 2 * behind[a])
        elif code == 600:
            answers.append(front[a] + 2 * back[a] + 3 * count[a])
        else:
            b = next(numbers)
            if code == 300:
                # Belt 0 is spare, and holds one gift while the other crosses.
                move(a, 0, min(1, count[a]))
                move(b, a, min(1, count[b]))
                move(0, b, count[0])
            else:
                move(a, b, count[a] if code == 200 else count[a] // 2)
            answers.append(count[b])
    return "\n".join(map(str, answers))


if __name__ == "__main__":
    with open(0) as standard_input:
        print(solve(standard_input.read()))
