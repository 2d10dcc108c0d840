"""From the events of the rules to the steps that a reader sees."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterable
from typing import Generic, TypeVar

from solutions.grid import Cell
from solutions.language import Text
from solutions.replay.frames import Scene, Step
from solutions.replay.rules import Checkpoint, Event, Rules

R = TypeVar("R", bound=Rules, covariant=True)

# Yields steps and returns the answer. A step with a fork is sent the index of the option taken.
Telling = Generator[Step, int, int | str]


class Story(ABC):
    """What a recording is made from."""

    origin = 1  # the number that sentences and axes give the first row and column

    @abstractmethod
    def tell(self) -> Telling: ...

    @abstractmethod
    def scene(self) -> Scene:
        """What is to be seen at the present step."""


class Narration(Story, Generic[R]):
    """A problem's narration has a method for each event, which returns a step, several or None.

    It reads the rules and never changes them, so it tells a misreading as well as the right ones.
    """

    def __init__(self, rules: R) -> None:
        self.rules = rules
        self.origin = rules.origin
        # Called with each checkpoint's name once its steps are told, while the rules stand at it.
        self.on_checkpoint: Callable[[str], None] = lambda name: None

    def tell(self) -> Telling:
        play = self.rules.play()
        taken = None
        while True:
            try:
                event = next(play) if taken is None else play.send(taken)
            except StopIteration as end:
                answer: int | str = end.value
                return answer
            taken = event.best
            for step in self._steps(event):
                if step.fork:
                    taken = yield step._replace(fork=step.fork._replace(best=event.best))
                else:
                    yield step
            if isinstance(event, Checkpoint):
                self.on_checkpoint(event.name)

    def _steps(self, event: Event) -> Iterable[Step]:
        if isinstance(event, Checkpoint) and not hasattr(self, event.name):
            return ()
        told = getattr(self, event.name)(*event.details)
        return [told] if isinstance(told, Step) else told or ()

    def at(self, cell: Cell) -> str:
        return f"({cell[0] + self.origin},\N{NO-BREAK SPACE}{cell[1] + self.origin})"


def tie_break(chosen: Cell, tied: list[Cell], closing: str = "") -> Text:
    """Why it won among these sorted cells; nothing if a misreading chose another."""
    if chosen != tied[0]:
        return Text("", "")
    if chosen[0] == tied[1][0]:
        return Text(f", the leftmost of the topmost{closing}", "가장 위쪽 행에서 가장 왼쪽인 ")
    return Text(f", the topmost{closing}", "가장 위쪽인 ")
