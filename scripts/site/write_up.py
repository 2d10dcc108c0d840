"""The macros that a problem's write-up may call."""

import json
import sys
from collections.abc import Sequence
from functools import partial
from types import FrameType

from markdown import markdown
from markupsafe import Markup

from scripts.site import figures, input_section
from scripts.site.archives import folder_of
from scripts.site.listings import Listings
from scripts.site.page import Page
from solutions.language import Text
from solutions.problems.mistakes import Mistake, ProgrammingLanguage
from solutions.problems.model import Problem
from solutions.replay.comparison import record_both
from solutions.replay.recording import Recording

MACROS = (
    "format",
    "example",
    "hints",
    "figure",
    "code",
    "programs",
    "costs",
    "speedup",
    "calls",
    "mistakes",
)
TAB_OF: dict[ProgrammingLanguage, str] = {"python": "Python", "java": "Java", "cpp": "C++"}
NO_ADVICE = Text("Nothing to add for this language.", "이 언어에서 따로 주의할 점은 없습니다.")


class WriteUp:
    def __init__(self, page: Page, problem: Problem) -> None:
        self.page = page
        self.problem = problem
        self.folder = folder_of(problem)
        self.listings = Listings(page, folder_of(problem), problem.comments, "solver")

    def expand(self, through: str | None = None) -> str:
        return self.page.expand({name: getattr(self, name) for name in MACROS}, through)

    def statement(self) -> str:
        """A write-up begins with it, and it ends with the input and the output."""
        return self.expand(through="{{ format() }}")

    def format(self) -> str:
        """The Input and Output sections. Stretched bounds matter only beside the runner."""
        format, has_runner = self.problem.format, self.page.folder != "solve"
        return self.page.render(
            "format.md",
            input=input_section.describe(format),
            output=format.output,
            stretches=list(input_section.stretches(format)) if has_runner else [],
        )

    def example(self, source: int | str = 0) -> str:
        """An input beside its answer. `source` is an example's index, or an input."""
        text = self._input(source)
        return self._pairs(text, (self.page.say("Answer", "답"), self.problem.solve(text)))

    def hints(self) -> str:
        """From a nudge to the plan, each folded. What follows them counts as the write-up read."""
        say = self.page.say
        folded = "".join(
            f'\n\n??? gb-more "{say("Hint", "힌트")} {number}"\n\n    {say(hint)}'
            for number, hint in enumerate(self.problem.hints, 1)
        )
        return folded + self.page.embed('<span data-part="spoilers"></span>')

    def figure(
        self, steps: Sequence[int], caption: str, source: int | str = 0, choose: Sequence[str] = ()
    ) -> str:
        """These steps of an input's replay. `choose` names the option to take at each fork."""
        story = self.problem.story(self.problem.read(self._input(source)))
        chunk = Recording(story, self.page.language, choose).take()
        return self.page.embed(figures.figure(chunk, steps, caption))

    def code(self, module: str, *names: str) -> str:
        return self.page.embed(self.listings.excerpt(module, names))

    def programs(self) -> str:
        """Every approach's whole file, the solver first."""
        approaches = sorted(self.problem.approaches, key=lambda it: it.module != "solver")
        listings = [(approach, self.listings.whole(approach.module)) for approach in approaches]
        return self.page.embed(self.page.render("programs.html", listings=listings))

    def costs(self) -> str:
        """The times that `dev.py bench solvers --record` measured."""
        return self.page.render("costs.md", problem=self.problem, seconds=self._seconds())

    def speedup(self, slower: str, faster: str = "solver") -> str:
        seconds = self._seconds()
        ratio = seconds[slower] / seconds[faster]
        return f"{float(f'{ratio:.2g}'):,g}"

    def calls(self, module: str, function: str, source: int | str) -> str:
        """How often an approach calls one of its functions on an input: a search's node count."""
        solution = self.problem.module(module)
        text, count = self._input(source), 0

        def note(frame: FrameType, event: str, _: object) -> None:
            nonlocal count
            count += frame.f_code.co_name == function and frame.f_globals is vars(solution)

        sys.settrace(note)
        try:
            solution.solve(text)
        finally:
            sys.settrace(None)
        if not count:
            raise LookupError(f"{module}.py never calls {function}")
        return f"{count:,}"

    def mistakes(self) -> str:
        say = self.page.say
        return "".join(
            f"\n\n### {say(it.title)} {{#{it.name}}}\n\n{say(it.explanation)}"
            f"{self._advice(it)}{self._evidence(it)}"
            for it in self.problem.mistakes
        )

    def _advice(self, mistake: Mistake) -> str:
        """Every language has its tab, or a reader would be left looking at another's advice."""
        if not mistake.advice:
            return ""
        tabs = {
            tab: Markup(markdown(self.page.say(mistake.advice.get(language, NO_ADVICE))))
            for language, tab in TAB_OF.items()
        }
        return self.page.embed(self.listings.tabbed(tabs))

    def _evidence(self, mistake: Mistake) -> str:
        problem, say = self.problem, self.page.say
        diff = self.page.embed(self.listings.diff(mistake.source)) if mistake.slip else ""
        if mistake.needs_a_large_input:
            return diff + say(
                "It takes an input too large to print here; the judge's slowest inputs have one.",
                "여기 싣기에는 너무 큰 입력에서 드러납니다. 채점의 가장 느린 입력에 있습니다.",
            )
        text, wrong = mistake.example, say("With the mistake", "실수하면")
        parting = []
        if mistake.misreading:
            story = partial(problem.story, problem.read(text))
            both = record_both(story, partial(story, mistake.misreading), self.page.language)
            for title, side in ((say("Right", "올바른 규칙"), "right"), (wrong, "wrong")):
                shown = min(both["step"], len(both[side]["frames"]) - 1)
                parting.append((title, figures.draw(both[side], [shown])))
        outputs = (say("Answer", "답"), problem.solve(text)), (wrong, self._outcome(mistake))
        return diff + self._pairs(text, *outputs, parting=parting)

    def _outcome(self, mistake: Mistake) -> str:
        if mistake.verdict == "time_limit":
            return self.page.say("time limit", "시간 초과")
        output = self.problem.output_of(mistake, mistake.example)
        if output is None and mistake.slip and mistake.slip.raises:
            return mistake.slip.raises.__name__
        return output or ""

    def _pairs(
        self, text: str, *outputs: tuple[str, str], parting: Sequence[tuple[str, str]] = ()
    ) -> str:
        html = self.page.render("example.html", input=text, outputs=outputs, parting=parting)
        return self.page.embed(html)

    def _input(self, source: int | str) -> str:
        if isinstance(source, int):
            return self.problem.examples[source].input
        return self.problem.format.write(self.problem.read(source))

    def _seconds(self) -> dict[str, float]:
        seconds: dict[str, float] = json.loads((self.folder / "costs.json").read_bytes())
        return seconds
