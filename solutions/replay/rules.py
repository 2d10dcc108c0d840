"""The base of every problem's literal rules."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator, Mapping, Sequence
from typing import Any, ClassVar, TypeVar

T = TypeVar("T")


class Event:
    """Something has happened. The narration's method of this name is given the details."""

    def __init__(self, name: str, *details: object) -> None:
        self.name, self.details = name, details
        self.best = 0


class Checkpoint(Event):
    """A phase has ended, and a reader's program is likely to hold the rules' `state()` now.

    It is yielded on every turn, whether or not the phase changed anything. It needs no narration.
    """


class Decision(Event):
    """One of several options must be taken. The rules are sent its index."""

    def __init__(self, name: str, *details: object, best: int) -> None:
        super().__init__(name, *details)
        self.best = best


Play = Generator[Event, int, T]
# Numbers, lists and boards in the input's own terms, under the names that a program might use.
State = Mapping[str, int | str | Sequence[int | str] | Sequence[Sequence[int | str]]]


class Rules(ABC):
    """The statement taken literally, one small method a rule, sharing no code with the solver."""

    origin: ClassVar[int] = 1  # the number that the statement gives the first row and column

    @abstractmethod
    def __init__(self, data: dict[str, Any]) -> None:
        """Set up the starting position, leaving `data` as it is."""

    @abstractmethod
    def play(self) -> Play[int | str]:
        """Yield an event after each thing that happens, and return the answer."""

    @abstractmethod
    def state(self) -> State:
        """What a program holds at this checkpoint. It may change as the play goes on."""

    def answer(self) -> str:
        return str(unwatched(self.play()))


def unwatched(play: Play[T]) -> T:
    """Play to the end, taking the best option of every decision."""
    try:
        event = next(play)
        while True:
            event = play.send(event.best)
    except StopIteration as end:
        result: T = end.value
        return result


def checkpoints(rules: Rules) -> Iterator[str]:
    """The name of each checkpoint on the best line of play, while the rules stand at it."""
    play = rules.play()
    try:
        event = next(play)
        while True:
            if isinstance(event, Checkpoint):
                yield event.name
            event = play.send(event.best)
    except StopIteration:
        return
