"""A problem's page: its facts, the runner, the write-up, and where to go next."""

from heapq import nsmallest

from scripts.site import archives
from scripts.site.catalogue import Catalogue
from scripts.site.page import Page
from scripts.site.write_up import WriteUp
from solutions.problems import all_problems, load_problem
from solutions.problems.model import Problem
from solutions.replay.encoding import Json
from solutions.replay.recording import Recording

MOST_RELATED = 3
NEIGHBOURHOOD = 20  # related problems are looked for this far either way in the study order


def make(page: Page, catalogue: Catalogue) -> None:
    problem = load_problem(page.name)
    write_up = page.remember(catalogue.key_of(problem), lambda: _write_up(page, problem))
    script = page.link(catalogue.scripts["problem"])
    runner = page.render(
        "runner.html", problem=problem, setup=setup(page, catalogue, problem), script=script
    )
    page.content.markdown = page.render(
        "problem.md",
        problem=problem,
        judge_url=catalogue.judge_url,
        techniques={tag: catalogue.techniques[tag] for tag in problem.tags},
        runner=page.embed(runner),
        write_up=write_up,
        relatives=relatives(problem),
        related=related(problem),
    )
    page.content.meta = {
        "hide": ["navigation"],
        "description": page.say(problem.summary),
    }


def setup(page: Page, catalogue: Catalogue, problem: Problem) -> dict[str, object]:
    """What a runner or a checker needs to know, on any page. scripts/web/workspace.ts reads it."""
    archive = archives.of_problem(problem)
    page.content.files.append(archive["url"])
    return {
        "problem": problem.slug,
        "root": page.root,
        "page": f"{page.language_root}problems/{problem.slug}/",
        "python": catalogue.python | {"archives": [catalogue.engine, archive]},
        "cpp": catalogue.cpp,
        "examples": [example.input for example in problem.examples],
    }


def worked_example(page: Page, problem: Problem) -> Json:
    """Its recording, which a page carries so that it plays before Python has loaded."""
    return Recording(problem.story(problem.read(problem.examples[0].input)), page.language).take()


def _write_up(page: Page, problem: Problem) -> str:
    worked = page.render("worked.html", chunk=worked_example(page, problem))
    return WriteUp(page, problem).expand() + page.embed(worked)


def relatives(problem: Problem) -> list[Problem]:
    """The rest of its family, oldest first."""
    name = problem.family and problem.family.name
    members = (it for it in all_problems() if it.family and it.family.name == name)
    return sorted((it for it in members if it is not problem), key=lambda it: it.number or 0)


def related(problem: Problem) -> list[Problem]:
    """Those that share the most techniques, and of those the nearest in the study order."""
    everything = all_problems()
    here = everything.index(problem)
    near = range(max(0, here - NEIGHBOURHOOD), min(len(everything), here + NEIGHBOURHOOD + 1))

    def remoteness(index: int) -> tuple[int, int]:
        tags = everything[index].tags
        shared = len(set(tags) & set(problem.tags)) + (tags[0] == problem.tags[0])
        return -shared, abs(index - here)

    chosen = nsmallest(MOST_RELATED, (index for index in near if index != here), key=remoteness)
    return [everything[index] for index in sorted(chosen)]
