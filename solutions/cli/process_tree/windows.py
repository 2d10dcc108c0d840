"""On Windows a process tree is a job object, which the system empties even if we are killed."""

import ctypes
import subprocess
import sys
from collections.abc import Mapping, Sequence
from ctypes import byref, c_int64, c_size_t, c_uint32, c_uint64, c_void_p, sizeof
from pathlib import Path
from typing import IO

from solutions.cli.process_tree.usage import Usage

CREATE_SUSPENDED, CREATE_NO_WINDOW = 0x4, 0x8000000
DIE_ON_UNHANDLED_EXCEPTION, KILL_ON_JOB_CLOSE = 0x400, 0x2000
PROCESS_TERMINATE, PROCESS_SET_QUOTA, PROCESS_SUSPEND_RESUME = 0x1, 0x100, 0x800
ACCOUNTING_CLASS, LIMITS_CLASS = 1, 9
TICKS_PER_SECOND = 10_000_000


class _Accounting(ctypes.Structure):
    """JOBOBJECT_BASIC_ACCOUNTING_INFORMATION"""

    _fields_ = (
        ("user_ticks", c_int64),
        ("kernel_ticks", c_int64),
        ("period_ticks", c_int64 * 2),
        ("counts", c_uint32 * 4),
    )


class _Limits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION"""

    _fields_ = (
        ("time_limits", c_int64 * 2),
        ("flags", c_uint32),
        ("working_set", c_size_t * 2),
        ("process_limit", c_uint32),
        ("affinity", c_size_t),
        ("priorities", c_uint32 * 2),
        ("io_counters", c_uint64 * 6),
        ("memory_limits", c_size_t * 2),
        ("peak_process_memory", c_size_t),
        ("peak_job_memory", c_size_t),
    )


def _call(function: str, *arguments: object) -> c_void_p:
    """Call kernel32, where zero means failure. Handles are small enough to return as an int."""
    if sys.platform != "win32":
        raise OSError("Job objects exist on Windows only.")
    result = getattr(ctypes.windll.kernel32, function)(*arguments)
    if not result:
        raise ctypes.WinError()
    return c_void_p(result)


class ProcessTree:
    def __init__(
        self,
        argv: Sequence[str],
        folder: Path,
        stdin: IO[bytes] | int,
        environment: Mapping[str, str],
        most_seconds: float,
    ) -> None:
        self._job = _call("CreateJobObjectW", None, None)
        limits = _Limits(flags=KILL_ON_JOB_CLOSE | DIE_ON_UNHANDLED_EXCEPTION)
        _call("SetInformationJobObject", self._job, LIMITS_CLASS, byref(limits), sizeof(limits))
        self.process = subprocess.Popen(
            argv,
            cwd=folder,
            env=environment,
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            creationflags=CREATE_SUSPENDED | CREATE_NO_WINDOW,  # no child may precede the job
        )
        try:
            self._join_job_and_resume()
        except OSError:
            self.process.kill()
            raise

    def _join_job_and_resume(self) -> None:
        access = PROCESS_TERMINATE | PROCESS_SET_QUOTA | PROCESS_SUSPEND_RESUME
        handle = _call("OpenProcess", access, False, self.process.pid)
        _call("AssignProcessToJobObject", self._job, handle)
        if sys.platform == "win32":
            ctypes.windll.ntdll.NtResumeProcess(handle)
        _call("CloseHandle", handle)

    def wait(self) -> Usage:
        """Wait for the first process to end, and return the CPU time and peak memory so far."""
        self.process.wait()
        return self.usage()

    def usage(self) -> Usage:
        times, limits = _Accounting(), _Limits()
        for kind, record in ((ACCOUNTING_CLASS, times), (LIMITS_CLASS, limits)):
            _call("QueryInformationJobObject", self._job, kind, byref(record), sizeof(record), None)
        ticks = times.user_ticks + times.kernel_ticks
        return Usage(ticks / TICKS_PER_SECOND, limits.peak_job_memory)

    def kill(self) -> None:
        _call("TerminateJobObject", self._job, 1)

    def close(self) -> None:
        _call("CloseHandle", self._job)


def kill_strays(scratch: Path) -> None:
    """There are none: no process can leave its job."""
