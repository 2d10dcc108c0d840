"""How long a program may take, and how much memory its problem allows."""

from typing import Literal, NamedTuple

from solutions.language import Text
from solutions.problems.model import Problem

Kind = Literal["c", "java", "python", "other"]

# The base limit is multiplied by the first number, and the second is added.
ALLOWANCES: dict[Kind, tuple[int, int]] = {
    "c": (1, 0),
    "java": (2, 1),
    "python": (3, 2),
    "other": (3, 2),
}
# "tiny": any program that ends at all ends at once. "light": any that could pass ends soon.
Load = Literal["tiny", "light", "heavy"]
TINY_SECONDS = 2.0
LIGHT_SECONDS = 5.0
MOST_BROWSER_SECONDS = 30.0  # nobody waits longer in front of a page


class Limits(NamedTuple):
    seconds: float
    light_seconds: float
    tiny_seconds: float
    basis: Text
    megabytes: int | None

    def seconds_for(self, load: Load) -> float:
        return {"tiny": self.tiny_seconds, "light": self.light_seconds, "heavy": self.seconds}[load]


def limits_for(
    problem: Problem, kind: Kind, browser_factor: float = 1.0, override: float | None = None
) -> Limits:
    if override is not None:
        basis = Text("as you set it", "직접 지정")
        return Limits(override, override, min(override, TINY_SECONDS), basis, problem.megabytes)
    times, extra = ALLOWANCES[kind]
    seconds, base = times * problem.seconds + extra, f"{problem.seconds:g}"
    basis = Text("the base limit", "기본 제한")
    if extra:
        basis = Text(
            f"{times} × the base {base} s + {extra} s", f"기본 {base}초 × {times} + {extra}초"
        )
    light, tiny = (min(seconds, most) * browser_factor for most in (LIGHT_SECONDS, TINY_SECONDS))
    if browser_factor != 1:
        basis = Text(
            f"{basis.en}, times {browser_factor:.1f} measured for this browser",
            f"{basis.ko}, 이 브라우저에서 잰 배율 {browser_factor:.1f}배 적용",
        )
        seconds *= browser_factor
        if seconds > MOST_BROWSER_SECONDS:
            seconds = MOST_BROWSER_SECONDS
            basis = Text(f"{basis.en}, cut to the page's most", f"{basis.ko}, 페이지의 상한에 맞춤")
    return Limits(seconds, light, tiny, basis, problem.megabytes)
