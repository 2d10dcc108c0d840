"""Turn scenes into the compact frames that `scripts/web/replay/types.ts` describes."""

from collections.abc import Iterable, Sequence
from itertools import compress
from operator import ne
from typing import Any

from solutions.grid import COMPASS
from solutions.language import Language
from solutions.replay.frames import Fork, Line, Look, Mark, Panel, Scene, Stamp, Step, label_of

Json = dict[str, Any]
NO_STAMP = -1


class Encoder:
    """Encodes each frame as its difference from the one before."""

    def __init__(self, language: Language, origin: int) -> None:
        self.language = language
        self.origin = origin
        self.weight = 0  # roughly how many numbers were produced: a measure of memory
        self._looks: dict[Look, int] = {}
        self._stamps: dict[Stamp, int] = {}
        self._unsent: dict[str, list[Any]] = {"looks": [], "stamps": []}
        self._sizes: list[tuple[int, int]] = []  # of the canvas, from the first to the present
        self._board: list[list[Any]] = []
        self._lasting: Json = {"panels": [], "lasting": []}
        self._tiles: dict[Any, int] = {}
        self._pieces: dict[Any, Mark] = {}

    def frame(self, scene: Scene, step: Step, taken: int = 0) -> Json:
        resized = self._changed_size(scene)
        tiles, pieces = self._changed_tiles(scene), self._changed_pieces(scene)
        marks = [self._mark(mark) for mark in step.marks]
        lasting, lines = self._changed_lasting(scene), self._lines(step.lines)
        self.weight += len(tiles) + 4 * len(pieces) + 3 * len(marks)
        self.weight += sum(2 * len(line[1]) for line in (*lasting.get("lasting", ()), *lines))
        self.weight += 7 * len(lasting.get("panels", ()))
        frame: Json = {
            "say": step.say.into(self.language),
            "tiles": tiles,
            "pieces": pieces,
            "marks": marks,
            "lines": lines,
            "counters": [
                [name.into(self.language), f"{value:,}" if isinstance(value, int) else value]
                for name, value in scene.counters.items()
            ],
            **resized,
            **lasting,
        }
        if step.focus:
            frame["focus"] = step.focus
        if step.fork:
            frame["fork"] = self._fork(step.fork, taken)
        return frame

    def chunk(self, frames: list[Json], end: str | None, note: str = "") -> Json:
        """The frames, with the looks and stamps that no earlier chunk has carried."""
        unsent, self._unsent = self._unsent, {"looks": [], "stamps": []}
        size = dict(zip(("rows", "columns"), self._sizes[0] if self._sizes else (0, 0)))
        return {**size, "origin": self.origin, **unsent, "frames": frames, "end": end, "note": note}

    def look(self, look: Look) -> int:
        if look not in self._looks:
            self._looks[look] = len(self._looks)
            name = look.name.into(self.language)
            entry = {"name": name, "colour": look.colour, "glyph": look.glyph}
            self._unsent["looks"].append(entry | look.shape._asdict())
        return self._looks[look]

    def stamp(self, stamp: Stamp | None) -> int:
        if stamp is None:
            return NO_STAMP
        if stamp not in self._stamps:
            self._stamps[stamp] = len(self._stamps)
            degrees = 45 * COMPASS.index(stamp.heading) if stamp.heading else None
            label = label_of(stamp, self.language) or stamp.look.shape.letter
            entry = [self.look(stamp.look), label, degrees, round(stamp.strength, 2), stamp.size]
            self._unsent["stamps"].append(entry)
            self.weight += len(entry)
        return self._stamps[stamp]

    def _mark(self, mark: Mark) -> list[float]:
        return [self.stamp(mark.stamp), *mark.cell]

    def _lines(self, lines: Iterable[Line]) -> list[list[Any]]:
        return [
            [self.look(look), list(cells), *((label, label_at) if label else ())]
            for cells, look, label, label_at in lines
        ]

    def _panel(self, panel: Panel) -> Json:
        title = panel.title.into(self.language) if panel.title else ""
        return panel._asdict() | {"title": title, "row_numbers": list(panel.row_numbers)}

    def _changed_lasting(self, scene: Scene) -> Json:
        """The scene's panels and its lines, each only if it differs from the frame before."""
        now = {"panels": list(map(self._panel, scene.panels)), "lasting": self._lines(scene.lines)}
        before, self._lasting = self._lasting, now
        return {name: value for name, value in now.items() if value != before[name]}

    def _changed_size(self, scene: Scene) -> Json:
        """A canvas of a new size starts blank, so all of its tiles are sent."""
        rows, columns = size = len(scene.board), len(scene.board[0])
        if self._sizes[-1:] == [size]:
            return {}
        self._sizes.append(size)
        unseen = object()
        self._board = [[unseen] * columns for _ in range(rows)]
        if len(self._sizes) == 1:
            return {}
        self.weight += rows * columns  # the player keeps each canvas, to step back to
        return {"size": size}

    def _changed_tiles(self, scene: Scene) -> list[int]:
        """Runs of equal tiles, flattened: first cell, length, stamp."""
        runs: list[int] = []
        for r, (row, before) in enumerate(zip(scene.board, self._board)):
            if row != before:
                self._add_runs(runs, scene, r * len(row), row, before)
                self._board[r] = list(row)
        return runs

    def _add_runs(
        self, runs: list[int], scene: Scene, first: int, row: Sequence[Any], before: Sequence[Any]
    ) -> None:
        for index, value in compress(enumerate(row, first), map(ne, row, before)):
            if value not in self._tiles:
                self._tiles[value] = self.stamp(scene.tile(value))
            stamp = self._tiles[value]
            if runs and runs[-1] == stamp and runs[-3] + runs[-2] == index:
                runs[-2] += 1
            else:
                runs += (index, 1, stamp)

    def _changed_pieces(self, scene: Scene) -> dict[str, list[float] | None]:
        before, self._pieces = self._pieces, dict(scene.pieces)
        changes: dict[str, list[float] | None] = {
            str(key): None for key in before if key not in self._pieces
        }
        for key, mark in self._pieces.items():
            if before.get(key) != mark:
                changes[str(key)] = self._mark(mark)
        return changes

    def _fork(self, fork: Fork, taken: int) -> Json:
        options = [o._asdict() | {"label": o.label.into(self.language)} for o in fork.options]
        self.weight += 8 * len(options)
        return {"question": fork.question.into(self.language), "options": options, "taken": taken}
