"""Whether what an explanation points at is true, told with the help of the right program."""

from collections.abc import Iterator
from contextlib import contextmanager

from scripts.bench.wrong_programs import WrongProgram
from solutions.cli.scratch import scratch_folder
from solutions.cli.subject import Subject
from solutions.judge.checking import Check
from solutions.judge.explaining.course import course_of
from solutions.judge.explaining.divergence import Divergence
from solutions.judge.explaining.printed import PRINTED
from solutions.judge.explaining.readings import Sample
from solutions.judge.explaining.repairs import Repair
from solutions.judge.explaining.sampling import LOOKING, from_prints, trace_of
from solutions.judge.explaining.traces import Trace
from solutions.judge.explaining.witnesses import Witness
from solutions.judge.report import Report
from solutions.judge.session import Job, Session, drive


@contextmanager
def built(text: str, suffix: str) -> Iterator[Subject]:
    with scratch_folder() as folder:
        (path := folder / f"main{suffix}").write_bytes(text.encode())
        with Subject(path) as subject:
            yield subject


def is_true_repair(repair: Repair, program: WrongProgram, report: Report) -> bool:
    """It is on the bug's line, or else passes a whole check from another seed."""
    if repair.line == program.line:
        return True
    with built(repair.program, program.suffix) as subject:
        again = drive(Check(program.problem, report.limits, report.seed + 7).run(), subject.run)
    return again.verdict == "accepted" or again.correct_but_slow


def is_true_step(found: Divergence, program: WrongProgram, report: Report) -> bool:
    """With the bug mended, the variable meets the rules there, and gains no earlier step."""
    wrong, right = (_sample(it, found, program, report) for it in (program.wrong, program.right))
    if not right.trace.histories.get(found.witness.reading.variable):
        return right.trace.complete  # only the bug takes it as far as to have that variable
    testimony = found.witness.testimony(right)
    if testimony.missed is None and found.at.number not in testimony.met:  # it left the loop first
        testimony = found.witness._replace(clock=None).testimony(right)
    return found.at.number in testimony.met and not _parts_earlier(found, wrong, right)


def _parts_earlier(found: Divergence, wrong: Sample, right: Sample) -> bool:
    admitted = wrong.course.moments.index(found.unseen) if found.unseen else found.at.number
    for checkpoint in {moment.checkpoint for moment in wrong.course.moments[:admitted]}:
        witness = Witness(found.witness.reading, checkpoint)
        missed = witness.testimony(wrong).missed
        if missed is not None and missed < admitted and missed in witness.testimony(right).met:
            return True
    return False


def _sample(text: str, found: Divergence, program: WrongProgram, report: Report) -> Sample:
    seconds = report.limits.seconds
    with built(text, program.suffix) as subject:
        job = Job(report.failure.cases if report.failure else (), seconds)
        [attempt] = drive(Session(program.problem).attempt([job], LOOKING), subject.run)
        course = course_of(program.problem, attempt.case, found.path)
        if found.witness.reading.variable == PRINTED:
            return from_prints(attempt, course)
        trace = drive(trace_of(text, attempt, seconds), subject.run) or Trace([], [], {}, False)
    return Sample(attempt.case, attempt.verdict == "accepted", course, trace)
