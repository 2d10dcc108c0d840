"""Where a problem is from: its judge, its tier and its exam."""

from solutions.language import Text, join

JUDGES = {"Baekjoon": Text("Baekjoon", "백준"), "Codetree": Text("Codetree", "코드트리")}
METALS = {"Bronze": "브론즈", "Silver": "실버", "Gold": "골드", "Platinum": "플래티넘"}
GRADES = ("V", "IV", "III", "II", "I")
LISTS = {
    "A": Text("Samsung A-type list", "삼성 A형 기출 목록"),
    "SW": Text("Samsung SW competency list", "삼성 SW 역량테스트 기출 목록"),
}
SAMSUNG = Text("Samsung SW competency test", "삼성 SW 역량테스트")
WORDS = {
    "H1": Text("H1", "상반기"),
    "H2": Text("H2", "하반기"),
    "am": Text("morning", "오전"),
    "pm": Text("afternoon", "오후"),
}


def sitting_name(words: str) -> Text:
    year, *rest = words.split()
    return join([Text(year, year), *(WORDS[word] for word in rest)])


def tier_name(tier: str) -> Text:
    """A tier is solved.ac's, such as `Gold III`, or else the half-year, such as `2022 H1`."""
    metal, grade = tier.split()
    return Text(tier, f"{METALS[metal]} {grade}") if metal in METALS else sitting_name(tier)


def tier_order(tier: str) -> tuple[int, int]:
    """The rated problems from easy to hard, then the others by year."""
    first, second = tier.split()
    if first in METALS:
        return list(METALS).index(first), GRADES.index(second)
    return int(first), list(WORDS).index(second)


def recency(exam: str) -> tuple[int, ...]:
    """Larger for a later sitting. A list counts as older than any, and no exam as older still."""
    if exam in LISTS or not exam:
        return (int(exam in LISTS), exam == "SW")
    year, *rest = exam.split()
    return int(year), *map(list(WORDS).index, rest)


def exam_name(exam: str, place: int | None) -> Text:
    """An exam is a sitting, such as `2019 H1 pm`, or the list that is all we know of it."""
    if exam in LISTS:
        return LISTS[exam]
    sitting = join([SAMSUNG, sitting_name(exam)])
    return Text(f"{sitting.en}, problem {place}", f"{sitting.ko} {place}번") if place else sitting
