"""On Linux and macOS a process tree is a session of its own."""

import math
import os
import resource
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO
from urllib.parse import quote

from solutions.cli.process_tree.usage import STACK_BYTES, Usage

PROC = Path("/proc")
BIRTHPLACE = "GRIDBOOK_STARTED_IN"  # a variable that a process keeps when it leaves its session
MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024

# A shell sets the limits, since `preexec_fn` is slow and unsafe among threads.
# The CPU limit matters only if we are killed outright and cannot stop the program ourselves.
LAUNCHER = """
{{ ulimit -s {stack} || ulimit -s "$(ulimit -Hs)"; ulimit -c 0; ulimit -t {cpu}; }} 2>/dev/null
exec "$@"
"""


class ProcessTree:
    def __init__(
        self,
        argv: Sequence[str],
        folder: Path,
        stdin: IO[bytes] | int,
        environment: Mapping[str, str],
        most_seconds: float,
    ) -> None:
        launcher = LAUNCHER.format(stack=STACK_BYTES >> 10, cpu=math.ceil(most_seconds))
        self.process = subprocess.Popen(
            ["/bin/sh", "-c", launcher, "gridbook", *argv],
            cwd=folder,
            env={**environment, BIRTHPLACE: _birthplace(folder)},
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )

    def wait(self) -> Usage:
        """Wait for the first process to end, and return its CPU time and, if known, peak memory."""
        _, status, used = os.wait4(self.process.pid, 0)
        self.process.returncode = os.waitstatus_to_exitcode(status)
        # Linux starts a child's peak at its parent's, so one near ours says nothing of the program.
        peak = used.ru_maxrss if used.ru_maxrss > 1.1 * _own_peak() else 0
        return Usage(used.ru_utime + used.ru_stime, peak * MAXRSS_UNIT)

    def usage(self) -> Usage:
        measure = usage_from_proc if sys.platform == "linux" else usage_from_ps
        each = list(measure(self.process.pid))
        return Usage(sum(u.cpu_seconds for u in each), sum(u.memory_bytes for u in each))

    def kill(self) -> None:
        with suppress(ProcessLookupError, PermissionError):  # macOS refuses to signal a zombie
            os.killpg(self.process.pid, signal.SIGKILL)

    def close(self) -> None:
        """Unlike a Windows job, a session needs no freeing."""


def _own_peak() -> int:
    """In the unit of `ru_maxrss`, which on Linux would include the peak of whatever started us."""
    if sys.platform != "linux":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return int((PROC / "self/status").read_bytes().partition(b"VmHWM:")[2].split()[0])


def kill_strays(scratch: Path) -> None:
    """Kill what was started in this private folder, or below it, and left its process group."""
    find = strays_from_proc if sys.platform == "linux" else strays_from_ps
    killed: set[int] = set()
    while fresh := set(find(scratch)) - killed:  # one may have forked meanwhile
        for pid in fresh:
            with suppress(ProcessLookupError, PermissionError):
                os.kill(pid, signal.SIGKILL)
        killed |= fresh


def _birthplace(folder: Path) -> str:
    """In plain ASCII without spaces, so that `ps` shows it as it is."""
    return f"{quote(bytes(folder))}/"


def strays_from_proc(scratch: Path) -> Iterator[int]:
    mark = f"{BIRTHPLACE}={_birthplace(scratch)}".encode()
    for pid in _all_pids():
        with suppress(OSError):  # it has just ended, or is somebody else's
            still_there = (PROC / f"{pid}/cwd").readlink().is_relative_to(scratch)
            if still_there or mark in (PROC / f"{pid}/environ").read_bytes():
                yield pid


def strays_from_ps(scratch: Path) -> Iterator[int]:
    mark = f"{BIRTHPLACE}={_birthplace(scratch)}".encode()
    with_environment = "-AEww" if sys.platform == "darwin" else "axeww"
    command = ["ps", with_environment, "-o", "pid=", "-o", "command="]
    for line in subprocess.run(command, capture_output=True).stdout.split(b"\n"):
        if mark in line and (pid := line.split()[0]).isdigit():
            yield int(pid)


def _all_pids() -> list[int]:
    return [int(name) for name in os.listdir(PROC) if name.isdigit()] if PROC.is_dir() else []


def usage_from_proc(session: int) -> Iterator[Usage]:
    for pid in _all_pids():
        with suppress(OSError, IndexError):  # it has just ended
            if os.getsid(pid) == session:
                fields = (PROC / f"{pid}/stat").read_bytes().rpartition(b")")[2].split()
                ticks, pages = sum(map(int, fields[11:15])), int(fields[21])  # see proc(5)
                yield Usage(ticks / os.sysconf("SC_CLK_TCK"), pages * os.sysconf("SC_PAGE_SIZE"))


def usage_from_ps(group: int) -> Iterator[Usage]:
    command = ["ps", "-A", "-o", "pgid=", "-o", "time=", "-o", "rss="]
    listing = subprocess.run(command, capture_output=True, text=True).stdout
    for pgid, clock, kilobytes in map(str.split, listing.splitlines()):
        if int(pgid) == group:
            parts = reversed(clock.replace(",", ".").split(":"))
            seconds = sum(float(part) * 60**place for place, part in enumerate(parts))
            yield Usage(seconds, int(kilobytes) << 10)
