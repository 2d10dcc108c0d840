"""What a solve page says before the reader asks for help."""

import html
import re

import pytest

from solutions.problems import all_problems

GIVEAWAYS = re.compile(
    r"backtrack|\bBFS\b|\bDFS\b|breadth-first|depth-first|bitmask|\bheaps?\b|Dijkstra|greedy"
    r"|flood.fill|brute.force|\bprun"
    r"|백트래킹|비트마스|다익스트라|그리디|가지치기|완전 탐색|우선 탐색|\b힙",
    re.I,
)


def visible_text(path):
    page = re.search(r"(?s)<article\b.*</article>", path.read_text("utf-8"))[0]
    return html.unescape(re.sub(r"(?s)<script.*?</script>|<[^>]*>", " ", page))


@pytest.mark.parametrize(("folder", "language"), [("", "en"), ("ko", "ko")])
def test_a_solve_page_names_no_technique_approach_hint_or_mistake(site, folder, language):
    for problem in all_problems():
        text = visible_text(site / folder / "solve" / problem.slug / "index.html")
        assert problem.examples[0].input.strip() in text
        assert GIVEAWAYS.findall(text) == [], problem
        titles = [it.title for it in (*problem.mistakes, *problem.approaches)]
        secrets = [it.into(language) for it in (*titles, *problem.hints)]
        assert [it for it in secrets if it in text] == [], problem
