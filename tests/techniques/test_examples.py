"""Each technique's example, against published counts and answers found in another way."""

import ast
import importlib
import itertools
import math
import random
import subprocess
import sys

import pytest

from scripts.site.technique_page import EXAMPLES
from solutions import grid
from solutions.techniques.backtracking import example as queens
from solutions.techniques.bitmasks import example as lights
from solutions.techniques.copying_state import example as mine
from solutions.techniques.counterexamples import example as stress
from solutions.techniques.counterexamples.figures import FOUND
from solutions.techniques.directions import example as box
from solutions.techniques.flood_fill import example as rooms
from solutions.techniques.heaps import example as clinic
from solutions.techniques.shortest_paths import example as walker
from solutions.techniques.simultaneous_updates import example as floe
from tests.support.imports import imported_by
from tests.support.tools import require

FOLDERS = sorted(path.parent for path in EXAMPLES.glob("*/example.py"))


def random_boards(values, most=5, count=60):
    rng = random.Random(1)
    for _ in range(count):
        rows, columns = rng.randint(1, most), rng.randint(1, most)
        yield [rng.choices(values, k=columns) for _ in range(rows)]


def own_input(name):
    return (EXAMPLES / name / "input.txt").read_text("utf-8")


@pytest.mark.parametrize("python", ["cpython", "pypy3"])
@pytest.mark.parametrize("folder", FOLDERS, ids=lambda it: it.name)
def test_an_example_runs_alone(folder, python, tmp_path):
    interpreter = sys.executable if python == "cpython" else require(python)
    source, text = (folder / "example.py").read_bytes(), own_input(folder.name)
    ast.parse(source, feature_version=(3, 9))
    (tmp_path / "main.py").write_bytes(source)
    command = [interpreter, "-I", "-S", tmp_path / "main.py"]
    run = subprocess.run(command, input=text, capture_output=True, text=True)
    example = importlib.import_module(f"solutions.techniques.{folder.name}.example")
    assert (run.stdout, run.stderr) == (example.solve(text) + "\n", "")


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda it: it.name)
def test_an_example_imports_nothing_that_the_exam_forbids(folder):
    assert not imported_by((folder / "example.py").read_text("utf-8")) & {"sys", "itertools"}


def test_queens_have_the_known_counts():
    assert [len(queens.placements(n)) for n in range(1, 9)] == [1, 0, 0, 2, 10, 4, 40, 92]
    assert queens.solve("4") == "2\n. Q . .\n. . . Q\nQ . . .\n. . Q ."
    assert queens.solve("3") == "0"


def test_eight_queens_take_the_calls_that_the_page_says():
    called = []
    sys.setprofile(lambda frame, event, _: called.append((frame.f_code.co_name, event)))
    try:
        queens.placements(8)
    finally:
        sys.setprofile(None)
    assert called.count(("place", "call")) == 2057


def test_rooms_and_distances_agree_with_floyd_warshall():
    for board in random_boards("...#E", most=4):
        rows = ["".join(row) for row in board]
        floor = [cell for cell, it in grid.cells(board) if it != "#"]
        pairs = itertools.product(floor, repeat=2)
        far = {pair: d if (d := grid.distance(*pair)) < 2 else math.inf for pair in pairs}
        for via, a, b in itertools.product(floor, repeat=3):
            far[a, b] = min(far[a, b], far[a, via] + far[via, b])
        joined = {tuple(b for b in floor if far[a, b] < math.inf) for a in floor}
        assert sorted(tuple(sorted(room)) for room in rooms.rooms(rows)) == sorted(joined)
        exits = grid.find(board, "E")
        nearest = {a: min((far[a, b] for b in exits), default=math.inf) for a in floor}
        assert rooms.distances(rows, exits) == {a: d for a, d in nearest.items() if d < math.inf}
    assert rooms.solve("E.#.\n#.#.") == "3 2\n 0  1  #  .\n #  2  #  ."


def test_melting_does_not_depend_on_the_order_of_the_cells():
    assert floe.melt([[2, 2, 5], [3, 1, 6], [4, 5, 7]]) == [[0, 1, 3], [2, 1, 5], [2, 4, 5]]
    for ice in random_boards([0, 1, 2, 3]):
        mirrored = [row[::-1] for row in ice[::-1]]
        assert [row[::-1] for row in floe.melt(mirrored)[::-1]] == floe.melt(ice)


def test_flocks_meet_only_where_they_end():
    ice = grid.filled(3, 3, 9)
    three = {(1, 0): (2, "R"), (1, 2): (3, "L"), (0, 1): (4, "D")}
    assert floe.walk(ice, three) == {(1, 1): (9, "D")}
    swapping = {(0, 0): (1, "R"), (0, 1): (2, "L"), (2, 2): (5, "D")}
    assert floe.walk(ice, swapping) == {(0, 1): (1, "R"), (0, 0): (2, "L")}
    assert floe.solve("1 1\n9 9 1\n0 0 2 R\n0 1 3 R") == "6 7 0\n0 1 2 R"


@pytest.mark.parametrize(("name", "side"), list(zip("URDL", grid.SIDES)))
def test_a_tilt_equals_sliding_one_cell_at_a_time(name, side):
    for board in random_boards("...#ABC"):
        slid = grid.copied(board)
        for _, ((r, c), _) in itertools.product(range(5), grid.cells(board)):
            row, column = ahead = grid.ahead((r, c), side)
            if slid[r][c] in "ABC" and grid.inside(slid, ahead) and slid[row][column] == ".":
                slid[row][column], slid[r][c] = slid[r][c], "."
        assert box.tilted(board, name) == slid


def test_rotation_and_the_spiral():
    assert box.rotated([list("ABC"), list("DEF")], 1) == [list("DA"), list("EB"), list("FC")]
    assert box.solve("ABCD\nJKLE\nIHGF\nD").endswith("\nABCDEFGHIJKL")
    assert box.spiral(3, 1) == [(0, 0), (1, 0), (2, 0)]


def test_real_copies_and_undo_find_the_best_pair_of_blasts():
    for board in random_boards(range(10), most=3):
        gold, before = dict(grid.cells(board)), grid.copied(board)
        best = max(
            sum(it for cell, it in gold.items() if min(grid.distance(cell, b) for b in pair) < 2)
            for pair in itertools.product(gold, repeat=2)
        )
        assert mine.best_by_copying(board, 2, mine.new_rows) == best
        assert mine.best_by_undoing(board, 2) == best
        assert board == before


def test_shared_rows_give_a_wrong_answer_on_the_pages_input():
    answers = dict(map(str.split, mine.solve(own_input("copying_state")).splitlines()))
    assert {way for way, it in answers.items() if it != "39"} == {"same_board", "same_rows"}


def test_lights_out_has_the_known_answers():
    fewest = [lights.solve(f"{'1' * n} " * n).split()[0] for n in range(1, 8)]
    assert fewest == ["1", "4", "5", "4", "15", "28", "33"]
    assert lights.solve("10") == "-1"
    assert lights.solve("00 00") == "0"


def test_the_printed_presses_turn_every_light_off():
    board = own_input("bitmasks").split()
    on = set(grid.find(board, "1"))
    for line in lights.solve(own_input("bitmasks")).splitlines()[1:]:
        cell = tuple(map(int, line.split()))
        on ^= {cell, *grid.neighbours(board, cell)}
    assert not on


@pytest.mark.parametrize("seed", range(10))
def test_every_seed_shrinks_to_the_same_board(seed):
    assert stress.solve(f"{seed} 500 6").endswith("shrunk: expected 1, got 2\n0 1\n1 1")


def test_the_figure_shows_the_second_random_board_and_edge_cases_miss_the_bug():
    assert stress.solve("2 0 6") == "no difference in 8 cases"
    assert stress.solve(own_input("counterexamples")).startswith(stress.report("case 10", FOUND))


def test_the_fix_that_the_page_suggests_agrees_with_the_brute_force():
    source = (EXAMPLES / "counterexamples" / "example.py").read_text("utf-8")
    fixed = {"__name__": "fixed"}
    exec(source.replace("1 + min(", "1 + min(side[r - 1][c - 1], "), fixed)
    assert fixed["solve"]("2 500 6") == "no difference in 508 cases"


def test_lazy_deletion_calls_the_same_patients_as_a_scan():
    rng = random.Random(1)
    room, waiting = clinic.Room(), {}
    for action in rng.choices(["rate", "leave", "next"], [3, 1, 2], k=2000):
        ticket = rng.randint(1, 8)
        if action == "rate":
            waiting[ticket] = rng.randint(0, 3)
            clinic.rate(room, ticket, waiting[ticket])
            continue
        if action == "leave":
            clinic.leave(room, ticket)
        else:
            ticket = max(sorted(waiting), key=waiting.get, default=-1)
            assert clinic.call_next(room) == ticket
        waiting.pop(ticket, None)


@pytest.mark.parametrize(
    "change",
    [("while room", "if room"), ("room.urgency.get(ticket) == -negated", "ticket in room.urgency")],
)
def test_the_changes_that_the_heap_page_suggests_call_a_patient_too_early(change):
    source = (EXAMPLES / "heaps" / "example.py").read_text("utf-8")
    changed = {"__name__": "changed"}
    exec(source.replace(*change), changed)
    assert clinic.solve(own_input("heaps")).split() == ["3", "1", "4", "5", "-1"]
    assert changed["solve"](own_input("heaps")).startswith("5\n")


def test_the_walk_is_the_first_of_the_shortest_routes_in_the_given_order():
    def arrives(board, route):
        cells = list(itertools.accumulate(route, walker.step, initial=(0, 0)))
        is_open = all(grid.inside(board, (r, c)) and board[r][c] != "#" for r, c in cells)
        return is_open and cells[-1] == (2, 2)

    rng = random.Random(1)
    for _ in range(40):
        inner, order = "".join(rng.choices("...#", k=7)), "".join(rng.sample("UDLR", 4))
        board = [f"S{inner}G"[start : start + 3] for start in (0, 3, 6)]
        routes = (it for length in (4, 6) for it in itertools.product(order, repeat=length))
        first = next((it for it in routes if arrives(board, it)), "-1")
        assert walker.solve(" ".join([order, *board])) == "".join(first)
    assert walker.solve(own_input("shortest_paths")) == "RRDDDRR"
    assert walker.solve(own_input("shortest_paths").replace("RDLU", "DRUL")) == "DDRDRRR"
