import io
import re
import sys
from types import SimpleNamespace

import pytest

from solutions.cli.main import main
from solutions.problems import all_problems, find_problem
from tests.support.pastes import PASTES

EXAMPLE = find_problem("castle-defense").examples[0]


@pytest.fixture
def gridbook(capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")

    def run(*arguments, text=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        return main(list(map(str, arguments))), *capsys.readouterr()

    return run


@pytest.mark.parametrize("paste", PASTES, ids=lambda paste: paste.path.name)
def test_pastes(gridbook, paste):
    status, out, err = gridbook("solve", paste.problem, paste.path)
    assert (status, out.split()) == (paste.status, paste.answers)
    assert paste.message in err
    assert bool(err) == (paste.path.name != "17135-clean.txt")


def test_list_has_a_line_for_each_problem(gridbook):
    _, out, _ = gridbook("list")
    listed = [line.split()[:2] for line in out.splitlines()]
    assert listed == [[str(problem.id), problem.slug] for problem in all_problems()]


def test_solve_reads_standard_input_and_runs_any_approach(gridbook):
    result = gridbook("solve", "castle-defense", "--approach", "simulation", text=EXAMPLE.input)
    assert result == (0, "10\n", "")


def test_replay_prints_boards_and_follows_a_choice(gridbook):
    status, out, _ = gridbook("replay", 17135, text=EXAMPLE.input)
    assert status == 0
    assert "archers 1 and 2 both pick (4, 2): one kill" in out
    assert re.search(r"5 +A1 += +A2 += +A3", out)
    assert out.endswith("Result: 10\n")
    _, out, _ = gridbook("replay", 17135, "--choose", "1,2,3", text=EXAMPLE.input)
    assert out.endswith("Result: 6\n")


def test_replay_prints_the_state_at_each_checkpoint(gridbook):
    _, out, _ = gridbook("replay", 17135, "--checkpoints", text="3 3 1\n0 0 0\n0 1 0\n1 0 0\n")
    blocks = out.split("\n\n")
    assert blocks[1] == (
        "[1] after the enemies step down\nboard:\n0 0 0\n0 0 0\n0 1 0\n"
        "unmoved:\n0 0 0\n0 1 0\n0 0 0\nkills: 1"
    )
    assert blocks[2].startswith("[2] after the archers shoot")


def test_replay_refuses_a_choice_that_is_not_offered(gridbook):
    status, _, err = gridbook("replay", 17135, "--choose", "9,9,9", text=EXAMPLE.input)
    assert status == 2
    assert "9,9,9" in err


def test_tests_writes_pairs_and_overwrites_nothing(gridbook, tmp_path):
    assert gridbook("tests", "castle-defense", tmp_path)[0] == 0
    inputs = sorted(tmp_path.glob("*.in"))
    assert len(inputs) == len(list(tmp_path.glob("*.out"))) > 100
    assert inputs[0].read_text() == EXAMPLE.input
    assert inputs[0].with_suffix(".out").read_text() == "10\n"
    inputs[0].write_text("mine")
    status, _, err = gridbook("tests", "castle-defense", tmp_path)
    assert (status, inputs[0].read_text()) == (2, "mine")
    assert inputs[0].name in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "castle"], "castle-defense?"),
        (["solve", "캐슬디펜스"], "castle-defense?"),
        (["solve", "17135", "no-such-file"], "no-such-file"),
        (["solve", "17135", "--approach", "magic"], "magic"),
        (["solve"], "PROBLEM"),
        (["fly"], "fly"),
        (["judge", "17135"], "--command"),
        (["judge", "17135", "no-such-file.py"], "no-such-file.py"),
        (["judge", "17135", "a.py", "--time-limit", "nan"], "nan"),
        (["serve", "--port", "70000"], "70000"),
    ],
)
@pytest.mark.parametrize("language", ["en", "ko"])
def test_bad_usage_names_its_cause(gridbook, arguments, cause, language):
    status, out, err = gridbook(*arguments, "--lang", language)
    message = err.splitlines()[-1].partition(": ")[2]
    assert (status, out) == (2, "")
    assert cause in message
    assert bool(re.search("(니다|세요)", message)) == (language == "ko")


def test_the_locale_chooses_the_language_unless_it_is_given(gridbook, monkeypatch):
    monkeypatch.setenv("LC_ALL", "ko_KR.UTF-8")
    assert "캐슬 디펜스" in gridbook("list")[1]
    assert "Castle Defense" in gridbook("--lang", "en", "list")[1]


def test_the_help_of_judge_warns_of_its_rights(gridbook, capsys):
    with pytest.raises(SystemExit):
        gridbook("judge", "--help")
    assert "your own rights" in " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize(("platform", "python"), [("win32", "py"), ("darwin", "python3")])
def test_advice_names_this_systems_python(gridbook, monkeypatch, platform, python):
    monkeypatch.setattr("solutions.cli.server.built_site", lambda: None)
    monkeypatch.setattr("solutions.cli.commands.sys", SimpleNamespace(platform=platform))
    assert f"`{python} scripts/dev.py build`" in gridbook("serve")[2]


def test_a_replay_is_cut_short_even_in_the_middle_of_a_step(gridbook, monkeypatch):
    def stuck(transcript, walk):
        yield "first step"
        while True:
            pass

    monkeypatch.setattr("solutions.cli.commands.Transcript.lines", stuck)
    status, out, err = gridbook("replay", 17135, "--time-limit", "0.2", text=EXAMPLE.input)
    assert (status, out) == (0, "first step\n")
    assert "cut short after 0.2 s" in err
