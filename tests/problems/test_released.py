"""What the release promised. Its own code wrote `released.json`."""

import json
from pathlib import Path

import pytest

from solutions.problems import load_problem
from solutions.replay.recording import Recording

RELEASED = json.loads(Path(__file__).with_name("released.json").read_bytes())


@pytest.fixture(params=RELEASED)
def problem(request):
    return load_problem(request.param)


def test_the_names_of_approaches_and_mistakes_stay(problem):
    released = RELEASED[problem.slug]
    assert set(released["mistakes"].split()) <= {mistake.name for mistake in problem.mistakes}
    worked = released["replays"][0]
    for name in released["approaches"].split():
        assert problem.solve(worked["input"], name) == worked["answer"]


def test_solve_still_takes_an_input_on_one_line(problem):
    for replay in RELEASED[problem.slug]["replays"]:
        assert problem.solve(" ".join(replay["input"].split()), "solver") == replay["answer"]


def test_a_shared_links_step_and_choices_mean_what_they_did(problem):
    for replay in RELEASED[problem.slug]["replays"]:
        frames = Recording(problem.story(problem.read(replay["input"])), "en").take()["frames"]
        forks = {step: frame["fork"] for step, frame in enumerate(frames) if "fork" in frame}
        taken = [f"{step}:{it['options'][it['taken']]['key']}" for step, it in forks.items()]
        assert (len(frames), taken) == (replay["steps"], replay["forks"].split())
