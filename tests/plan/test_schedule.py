from collections import Counter
from random import Random

import pytest

from tests.support.candidate import TECHNIQUES, Candidate, day


@pytest.fixture
def candidate(make_plan):
    return lambda **answers: Candidate(make_plan, **answers)


def tasks_of(plan, kind=None):
    return [task for it in plan["days"] for task in it["tasks"] if kind in (None, task["kind"])]


def names(tasks):
    return [task["name"] or task["kind"] for task in tasks]


def days_with(plan, kind):
    return [it["on"] for it in plan["days"] if any(task["kind"] == kind for task in it["tasks"])]


def at_random(candidate, random):
    return candidate(
        days=random.choice([1, 2, 3, 7, 14, 21, 40]),
        hours=random.choice([1, 1.5, 2, 2.5, 3, 4, 5, 8, 12, 16]),
        size=random.choice([21, 80]),
        is_new=random.random() < 0.5,
    )


def assert_is_sound(plan, reader):
    dates = [it["on"] for it in plan["days"]]
    assert dates == [day(reader.today + number) for number in range(len(dates))]
    assert day(reader.today + len(dates)) == reader.settings["exam"]
    for it in plan["days"]:
        minutes = sum(task["minutes"] for task in it["tasks"])
        assert minutes <= reader.settings["hours"] * 60 or names(it["tasks"]) == ["mock"]

    to_do = [task for task in tasks_of(plan) if not task.get("isDone")]
    assert "mock" not in names(to_do[:-1])
    assert days_with(plan, "mock") in ([], dates[-1:])
    whole = [task for task in to_do + plan["leftOut"] if task.get("part") != "start"]
    assert set(Counter(names(whole)).values()) <= {1}

    problems = {problem["slug"]: problem for problem in reader.course["problems"]}
    solving = names(task for task in whole if task["kind"] == "problem")
    assert sorted([*solving, *plan["kept"], *reader.passes]) == sorted(problems)
    assert not set(plan["kept"]) & set(reader.seen)
    ramp = reader.course["ramp"] if reader.settings["isNew"] else []
    # What is half done goes first, and what today's mock left unsolved waits for today's list.
    out_of_turn = [*reader.begun, *(slug for mock in reader.mocks for slug in mock["problems"])]
    order = [slug for slug in dict.fromkeys([*ramp, *problems]) if slug not in out_of_turn]
    assert [slug for slug in solving if slug in order] == [it for it in order if it in solving]

    read = set(reader.studied)
    for task in to_do:
        if task["kind"] == "technique":
            read.add(task["name"])
        elif task["kind"] == "problem" and task["name"] not in reader.begun:
            assert read >= set(problems[task["name"]]["techniques"])


@pytest.mark.parametrize("seed", range(40))
def test_the_plan_stays_sound_and_today_stays_put_whatever_gets_done(candidate, seed):
    random = Random(seed)
    reader = at_random(candidate, random)
    while day(reader.today) < reader.settings["exam"]:
        assert_is_sound(reader.plan(), reader)
        tasks = reader.tasks_today()
        for task in random.sample(tasks, random.randint(0, len(tasks))):
            reader.do(task, random.choice(["alone", "hints", "read"]))
            task["isDone"] = True
            plan = reader.plan()
            assert plan["days"][0]["tasks"] == tasks
            assert_is_sound(plan, reader)
        reader.today += 1


@pytest.mark.parametrize("seed", range(20))
def test_whoever_keeps_to_the_plan_finds_each_day_as_it_was_promised(candidate, seed):
    reader = at_random(candidate, Random(seed))
    for promised in reader.plan()["days"]:
        plan = reader.plan()
        assert (plan["days"][0], plan["missed"]) == (promised, 0)
        for task in promised["tasks"]:
            reader.do(task)
        reader.today += 1


def test_a_newcomer_climbs_the_ramp_and_then_goes_newest_first(candidate):
    solving = tasks_of(candidate(days=21, hours=16, is_new=True).plan(), "problem")
    assert names(solving[:6]) == ["p14", "p4", "p9", "p0", "p1", "p5"]
    assert [task["minutes"] for task in solving[:4]] == [60, 60, 60, 120]


def test_an_hour_a_day_spreads_a_problem_over_two_days_and_still_ends_in_a_mock(candidate):
    plan = candidate(days=6, hours=1).knows_the_techniques().plan()
    assert [(task["name"], task.get("part")) for task in tasks_of(plan)] == [
        ("p0", "start"),
        ("p0", "finish"),
        ("p1", "start"),
        ("p1", "finish"),
        ("p4", None),
        ("", None),
    ]
    assert len(plan["leftOut"]) == 21 - 3 - 2


def test_no_problem_is_started_that_cannot_be_finished(candidate):
    plan = candidate(days=2, hours=3).knows_the_techniques().plan()
    assert names(tasks_of(plan)) == ["p0", "mock"]


@pytest.mark.parametrize(
    ("hours", "expected"), [(2, ["p0"]), (4, ["mock"]), (8, ["p0", "p1", "mock"])]
)
def test_with_the_exam_tomorrow_the_mock_needs_four_hours(candidate, hours, expected):
    assert names(candidate(days=1, hours=hours).knows_the_techniques().tasks_today()) == expected


def test_the_day_of_the_exam_has_no_tasks(candidate):
    assert candidate(days=0, hours=4).plan() == {"days": [], "kept": [], "leftOut": [], "missed": 0}


@pytest.mark.parametrize("size", [21, 80])
def test_a_year_holds_everything_with_free_days_before_the_mock(candidate, size):
    reader = candidate(days=365, hours=2, size=size)
    plan = reader.plan()
    assert_is_sound(plan, reader)
    assert plan["leftOut"] == []
    assert sorted(names(tasks_of(plan, "technique"))) == TECHNIQUES
    assert names(task for it in plan["days"][100:] for task in it["tasks"]) == ["mock"]


def test_the_mock_gets_a_whole_unseen_sitting_or_else_the_newest_unseen(candidate):
    reader = candidate(days=21, hours=4)
    assert reader.plan()["kept"] == ["p2", "p3"]
    reader.seen = ["p0", "p2"]
    assert reader.plan()["kept"] == ["p1", "p3"]
    reader.seen = [f"p{number}" for number in range(20)]
    plan = reader.plan()
    assert (plan["kept"], days_with(plan, "mock")) == ([], [day(20)])
    assert "p20" in names(tasks_of(plan))


@pytest.mark.parametrize(("sat_on", "mock_days"), [(6, [6, 9]), (7, [7])])
def test_only_a_mock_in_the_last_days_stands_for_the_final_one(candidate, sat_on, mock_days):
    reader = candidate(days=10, hours=4)
    reader.today = sat_on
    reader.sit_mock(["p2", "p3"])
    reader.solve("p2")
    plan = reader.plan()
    assert names(plan["days"][0]["tasks"]) == ["mock"]
    assert days_with(plan, "mock") == [day(number) for number in mock_days]
    assert "p3" in names(tasks_of(plan, "problem") + plan["leftOut"])


def retry_days(reader, do_retry):
    """The days that offer a retry of p0, to a reader who passes it with hints on the first."""
    reader.solve("p0", "hints")
    offered = []
    for reader.today in range(1, 40):
        if "p0" in names(reader.tasks_today()):
            offered.append(reader.today)
            do_retry()
    return offered


def test_a_retry_that_is_passed_alone_is_the_last(candidate):
    reader = candidate(days=60, hours=4)
    assert retry_days(reader, lambda: reader.solve("p0")) == [3]


def test_retries_that_need_help_grow_further_apart_and_then_stop(candidate):
    reader = candidate(days=60, hours=4)
    assert retry_days(reader, lambda: reader.solve("p0", "read")) == [3, 10, 24]


def test_a_failed_retry_waits_again(candidate):
    reader = candidate(days=60, hours=4)
    assert retry_days(reader, lambda: reader.stumble("p0")) == list(range(3, 40, 3))


def test_a_retry_that_would_come_after_the_exam_is_left_out(candidate):
    reader = candidate(days=3, hours=4)
    reader.solve("p0", "hints")
    assert {"kind": "retry", "name": "p0", "minutes": 60} in reader.plan()["leftOut"]


def test_a_heap_of_retries_leaves_half_of_the_day_for_new_problems(candidate):
    reader = candidate(days=21, hours=4).knows_the_techniques()
    for number in range(10, 18):
        reader.solve(f"p{number}", "read")
    reader.today = 5
    assert names(reader.tasks_today()) == ["p10", "p11", "p0"]


def test_a_pass_from_the_first_release_counts_as_done(candidate):
    reader = candidate(days=21, hours=4)
    reader.passes["p0"] = []
    plan = reader.plan()
    assert "p0" not in names(tasks_of(plan) + plan["leftOut"])


def test_a_problem_from_off_the_list_takes_its_time_from_the_end_of_today(candidate):
    reader = candidate(days=21, hours=4).knows_the_techniques()
    reader.solve("p7")
    today, tomorrow = reader.plan()["days"][:2]
    assert (names(today["tasks"]), names(tomorrow["tasks"])[0]) == (["p0", "p7"], "p1")


def test_ticking_off_pages_that_one_knows_costs_no_time(candidate):
    reader = candidate(days=21, hours=4)
    problems = [task for task in reader.tasks_today() if task["kind"] == "problem"]
    reader.studied = dict.fromkeys(TECHNIQUES, day(0))
    assert [task for task in reader.tasks_today() if not task.get("isDone")] == problems != []


def test_a_pass_dated_tomorrow_by_another_time_zone_is_todays(candidate):
    reader = candidate(days=21, hours=4).knows_the_techniques()
    reader.passes["p0"] = [{"on": day(1), "help": "alone"}]
    assert [task.get("isDone") for task in reader.tasks_today()] == [True, None]


def test_missed_days_are_counted_and_push_the_oldest_problems_out(candidate):
    reader = candidate(days=12, hours=4).knows_the_techniques()
    assert reader.plan()["leftOut"] == []
    reader.solve("p0")
    reader.today = 5
    plan = reader.plan()
    assert (plan["missed"], names(plan["days"][0]["tasks"])[0]) == (4, "p1")
    assert names(plan["leftOut"])[-1] == "p20"
    reader.stumble("p1")
    reader.today = 6
    assert reader.plan()["missed"] == 0
    reader.worked.append(day(6))  # with nothing to show for it
    reader.today = 7
    assert reader.plan()["missed"] == 0


def test_a_free_day_is_not_a_missed_one(candidate):
    reader = candidate(days=30, hours=4).knows_the_techniques()
    for number in range(21):
        reader.solve(f"p{number}", "alone" if number else "hints")
    missed = []
    for reader.today in range(1, 6):
        missed.append(reader.plan()["missed"])
    assert missed == [0, 0, 0, 1, 2]
