"""What `gridbook judge` adds to a verdict, with real programs."""

import shlex
from pathlib import Path

import pytest

from solutions.cli.main import main
from tests.support.dust import LEAKY, LEAKY_CPP
from tests.support.explaining import line_of
from tests.support.tools import require

PROGRAMS = Path(__file__).with_name("programs")


def program(name):
    return (PROGRAMS / f"{name}.py.txt").read_text("utf-8")


def told_at_the_step(out, tmp_path, capsys):
    """Runs the command that a report ends with."""
    *_, step, command = out.splitlines()
    echo, paste, _, _, *arguments = shlex.split(command)
    assert echo == "echo"
    (tmp_path / "paste").write_text(paste)
    assert main([*arguments, str(tmp_path / "paste"), "--no-boards", "--lang", "en"]) == 0
    number = step.split()[3]
    [told] = [it for it in capsys.readouterr().out.splitlines() if it.startswith(f"[{number}]")]
    return told


def test_it_ends_with_a_command_whose_replay_has_that_step(judge, tmp_path, capsys):
    _, out, _ = judge("fine-dust", "main.py", LEAKY)
    assert "Your `board` agrees with the rules up to" in out
    assert "[-1]" in out
    assert "spread" in told_at_the_step(out, tmp_path, capsys)


def test_the_command_follows_the_choices_on_which_the_program_goes_wrong(judge, tmp_path, capsys):
    _, out, _ = judge("14502", "main.py", program("14502-square-bounds"), "--seed", "1")
    assert "Expected:\n3\n" in out
    assert "leaves 1 clean cell" in told_at_the_step(out, tmp_path, capsys)


def test_the_json_has_the_divergence(judge):
    found = judge("fine-dust", "main.py", LEAKY, "--json")[1]["divergence"]
    assert (found["variable"], found["line"]) == ("board", line_of(LEAKY, "-= share"))
    assert [3, 0] in found["cells"]


def test_boards_that_cpp_prints_are_compared(judge):
    require("g++")
    _, report, _ = judge("fine-dust", "main.cpp", LEAKY_CPP, "--json")
    assert [3, 0] in report["divergence"]["cells"]
    assert "debug prints" in report["notes"][0]


def test_an_endless_loop_gets_one_piece_and_its_line(judge):
    source = program("11559-endless-loop")
    _, report, _ = judge("11559", "main.py", source, "--json", "--time-limit", "0.5")
    assert (report["verdict"], report["line"]) == ("time_limit", line_of(source, "while"))
    assert sum(map(str.isalpha, report["input"])) == 1


def test_a_loop_of_one_line_is_found(judge):
    source = "n = 0\nwhile n >= 0: n += 1"
    assert judge("17135", "main.py", source, "--json", "--time-limit", "0.5")[1]["line"] == 2


@pytest.mark.parametrize(
    ("name", "mistake"),
    [
        ("13460-eleven-sometimes", "eleven-tilts"),
        ("17135-bfs-without-visited", "bfs-without-visited"),
        ("3190-stops-at-last-turn", "stops-at-last-turn"),
    ],
)
def test_a_readers_own_version_of_a_mistake_is_named(judge, name, mistake):
    report = judge(name.partition("-")[0], "main.py", program(name), "--json", "--time-limit", "2")
    assert report[1]["mistake"] == mistake
