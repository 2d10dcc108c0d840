"""What the judge asks of whoever runs the program: a subprocess, or the page's sandbox."""

from typing import Literal, NamedTuple

Breakdown = Literal[
    "runtime_error",
    "compile_error",
    "time_limit",
    "memory_limit",
    "output_limit",
    "browser_limit",
]
Status = Literal["ok"] | Breakdown

MOST_OUTPUT_BYTES = 1 << 20
MOST_MEMORY_MB = 1024  # a safety cap, not the limit of any judge


class Run(NamedTuple):
    input: str
    seconds: float


class Outcome(NamedTuple):
    status: Status
    stdout: str = ""
    stderr: str = ""  # ends with the traceback or the compiler's message, if there is one
    seconds: float = 0.0
    megabytes: float = 0.0  # peak memory; 0 if not measured
    remarks: str = ""  # in the page, the compiler's on a program that it built
