"""The railway yard, against plain lists that are searched and sliced."""

import random

from scripts.site.technique_page import EXAMPLES
from solutions.techniques.linked_lists import example


def shunt(rng, tracks):
    """Carry out a random command on the lists, and return its line."""
    source, target = rng.sample(sorted(tracks), 2)
    cars = tracks[source]
    if not cars or rng.random() < 0.2:
        tracks[source], tracks[target] = [], tracks[target] + cars
        return f"join {source} {target}"
    start, end = sorted(rng.sample(range(len(cars) + 1), 2))
    run, tracks[source] = cars[start:end], cars[:start] + cars[end:]
    target = rng.choice((source, target))
    at = rng.randint(0, len(tracks[target]))
    rest = tracks[target][at:]
    tracks[target][at:at] = run
    return f"move {run[0]} {run[-1]} {rest[0]}" if rest else f"park {run[0]} {run[-1]} {target}"


def test_the_yard_agrees_with_plain_lists():
    rng = random.Random(1)
    for _ in range(100):
        cars = rng.randint(1, 7)
        tracks = {1: list(range(1, cars + 1)), 2: [], 3: []}
        lines, shown = [f"{cars} 3"], []
        for _ in range(20):
            lines += [shunt(rng, tracks), *(f"show {track}" for track in tracks)]
            shown += [" ".join(map(str, it)) or "empty" for it in tracks.values()]
        assert example.solve("\n".join(lines)).splitlines() == shown


def test_the_page_input_passes_through_an_empty_track():
    text = (EXAMPLES / "linked_lists" / "input.txt").read_text("utf-8")
    shown = ["1 4 5 2 3 6", "empty", "1 4 6", "5 2 3", "empty", "5 2 3 1 4 6"]
    assert example.solve(text).splitlines() == shown
