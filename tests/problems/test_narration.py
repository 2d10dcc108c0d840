import re
from itertools import islice

import pytest

from solutions.language import LANGUAGES
from solutions.replay.recording import Recording
from tests.support.cases import sample


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_replay_ends_with_the_solvers_answer(problem, language):
    for _, data, answer in sample(problem, problem.rules_fit)[:60:3]:
        chunk = Recording(problem.story(data), language).take()
        assert chunk["frames"][-1]["result"] == answer
        for frame in chunk["frames"]:
            assert bool(re.search("[가-힣]", frame["say"])) == (language == "ko"), frame["say"]
        drawings = [(it["art"], it["wide"], it["stroke"], it["glyph"]) for it in chunk["looks"]]
        assert len(set(drawings)) == len(drawings), "two looks differ in colour alone"


def test_every_option_of_the_first_fork_plays_to_an_end(problem):
    data = problem.read(problem.examples[0].input)
    frames = Recording(problem.story(data), "en").take()["frames"]
    assert frames[problem.thumbnail_step]
    for fork in islice((frame["fork"] for frame in frames if "fork" in frame), 1):
        for option in fork["options"]:
            assert Recording(problem.story(data), "en", [option["key"]]).take()["end"] == "done"
