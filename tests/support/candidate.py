"""Somebody who follows a plan, through a made-up course."""

from datetime import date, timedelta
from random import Random

FIRST_DAY = date(2027, 3, 1)
TECHNIQUES = [f"t{number}" for number in range(8)]


def day(number):
    return (FIRST_DAY + timedelta(number)).isoformat()


def made_up_course(size):
    """The newest is p0. Every fifth is easy, and the only whole sitting is p2 with p3."""
    random = Random(size)
    problems = [
        {
            "slug": f"p{number}",
            "isEasy": number % 5 == 4,
            "techniques": random.sample(TECHNIQUES, random.randint(1, 3)),
        }
        for number in range(size)
    ]
    return {
        "problems": problems,
        "ramp": ["p14", "p4", "p9"],
        "sittings": [{"name": "a sitting", "problems": ["p2", "p3"]}],
        "techniques": {name: name for name in TECHNIQUES},
    }


class Candidate:
    def __init__(self, make_plan, days, hours, size=21, is_new=False):
        self.make_plan, self.course, self.today = make_plan, made_up_course(size), 0
        self.settings = {"exam": day(days), "hours": hours, "from": day(0), "isNew": is_new}
        self.seen, self.worked, self.mocks = [], [], []
        self.passes, self.stumbles, self.studied, self.begun = {}, {}, {}, {}

    def plan(self):
        names = ("seen", "worked", "mocks", "passes", "stumbles", "studied", "begun")
        history = {name: getattr(self, name) for name in names}
        return self.make_plan(self.course, self.settings, history, day(self.today))

    def tasks_today(self):
        return self.plan()["days"][0]["tasks"]

    def knows_the_techniques(self):
        self.studied = dict.fromkeys(TECHNIQUES, day(-1))
        return self

    def solve(self, slug, help="alone"):
        self.seen.append(slug)
        self.passes.setdefault(slug, []).append({"on": day(self.today), "help": help})

    def stumble(self, slug):
        self.seen.append(slug)
        self.stumbles.setdefault(slug, []).append({"on": day(self.today), "kind": "any"})

    def sit_mock(self, problems):
        self.seen += problems
        self.mocks.append({"on": day(self.today), "problems": problems, "isOver": True})

    def do(self, task, help="alone"):
        if task["kind"] == "technique":
            self.studied[task["name"]] = day(self.today)
        elif task["kind"] == "mock":
            self.sit_mock(self.plan()["kept"])
        elif task.get("part") == "start":
            self.begun[task["name"]] = {"on": day(self.today), "minutes": task["minutes"]}
        else:
            self.solve(task["name"], help)
