"""Runs in a shared JVM, one at a time. Host.java is the other end."""

import os
import re
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp
from typing import Protocol

from solutions.cli.execution import (
    SPARE_IDLE_SECONDS,
    Execution,
    drain,
    environment_in,
    in_background,
)
from solutions.cli.process_tree import ProcessTree
from solutions.cli.process_tree.usage import Usage
from solutions.judge.runs import MOST_OUTPUT_BYTES, Outcome, Run

LIFETIME_CPU_SECONDS = 24 * 60 * 60  # no need of less: the host ends by itself if we are killed
# What hundreds of runs leave in a JVM, in compiled code and dead classes, is not the program's.
WEAR_BYTES = 40 << 20
END_OF_RUN = re.compile(rb"\0gridbook: exit (-?\d+)\0")
LONGEST_END_OF_RUN = 32
EXIT_CODES = 1 << (32 if sys.platform == "win32" else 8)
# A program that uses reflection itself does not get here.
HOST_FRAME = re.compile(
    rb"^\tat (gridbook\.Host|(java\.base/)?(sun\.reflect|jdk\.internal\.reflect"
    rb"|java\.lang\.reflect\.Method|jdk\.internal\.misc\.Unsafe\.ensureClassInitialized)).*\n",
    re.M,
)
# These may strike while one of the library's classes is being set up, which then stays broken.
SPOILS_THE_JVM = re.compile(rb"java\.lang\.(StackOverflow|OutOfMemory)Error")


class Listener(Protocol):
    def on_stdout(self, chunk: bytes, /) -> None: ...
    def on_stderr(self, chunk: bytes, /) -> None: ...
    def on_exit(self) -> None: ...


class Jvm:
    def __init__(self, argv: Sequence[str], scratch: Path, listener: Listener) -> None:
        self._listener = listener
        self._folder = Path(mkdtemp(dir=scratch))
        environment = environment_in(self._folder)
        self._tree = ProcessTree(
            argv, self._folder, subprocess.PIPE, environment, LIFETIME_CPU_SECONDS
        )
        self.process = process = self._tree.process
        self._total = Usage(0, 0)
        self._earlier_seconds = 0.0
        self._ended = threading.Event()
        self._threads = [
            in_background(self._await_exit),
            in_background(lambda: drain(process.stdout, lambda it: self._listener.on_stdout(it))),
            in_background(lambda: drain(process.stderr, lambda it: self._listener.on_stderr(it))),
        ]

    def begin(self, folder: Path, listener: Listener) -> None:
        """The folder is beside the JVM's own, and a relative path spares us Java's encodings."""
        self._listener, self._earlier_seconds = listener, self._total.cpu_seconds
        assert self.process.stdin is not None
        with suppress(OSError):  # it has ended, which the listener is told
            os.write(self.process.stdin.fileno(), f"../{folder.name}\n".encode())
        if self._ended.is_set():
            listener.on_exit()

    def usage(self) -> Usage:
        """The CPU time since the run began, and the memory now."""
        if not self._ended.is_set():
            self._note(self._tree.usage())
        return self._total._replace(cpu_seconds=self._total.cpu_seconds - self._earlier_seconds)

    def is_as_new(self) -> bool:
        return not self._ended.is_set() and not any(self._folder.iterdir())

    def stop(self) -> None:
        """Returns once all the output has been heard."""
        self._tree.kill()
        self._ended.wait()
        for thread in self._threads:
            thread.join(SPARE_IDLE_SECONDS)
        self._tree.close()
        assert self.process.stdin is not None
        self.process.stdin.close()

    def _note(self, usage: Usage) -> None:
        self._total = usage._replace(cpu_seconds=max(usage.cpu_seconds, self._total.cpu_seconds))

    def _await_exit(self) -> None:
        self._note(self._tree.wait())
        self._ended.set()
        self._listener.on_exit()


class Host:
    """Keeps a JVM between runs."""

    def __init__(self, argv: Sequence[str]) -> None:
        self.argv = argv
        self.idle: Jvm | None = None

    def close(self) -> None:
        if self.idle:
            self.idle.stop()


class HostedExecution(Execution):
    def __init__(self, host: Host, run: Run) -> None:
        super().__init__(host.argv, run)
        self._host = host
        self._code: int | None = None

    def complete(self, folder: Path) -> Outcome:
        output = folder / "output"
        output.touch()
        (folder / "input").write_bytes(self._run.input.encode())
        wear = WEAR_BYTES if self._host.idle else 0
        jvm, self._host.idle = self._host.idle or Jvm(self._argv, folder.parent, self), None

        def usage() -> Usage:
            if output.stat().st_size > MOST_OUTPUT_BYTES:
                self._over.set()
            return jvm.usage()

        started = time.monotonic()
        try:
            jvm.begin(folder, self)
            broken_limit = self._watch(usage, started)
            self._record(jvm.usage())
            seconds = min(self._cpu_seconds, time.monotonic() - started)
            if self._code is not None and not SPOILS_THE_JVM.search(self._stderr):
                self._host.idle = jvm if jvm.is_as_new() else None
        finally:
            if self._host.idle is None:
                jvm.stop()
        self._peak_bytes = max(self._peak_bytes - wear, 0)
        with output.open("rb") as printed:
            self._keep_stdout(printed.read(MOST_OUTPUT_BYTES + 1))
        self._stderr[:] = HOST_FRAME.sub(b"", END_OF_RUN.sub(b"", self._stderr))
        code = jvm.process.returncode if self._code is None else self._code
        return self._outcome(broken_limit, code, seconds)

    def on_stdout(self, chunk: bytes) -> None:
        self._keep_stdout(chunk)  # the JVM's own words, such as why it cannot start

    def on_stderr(self, chunk: bytes) -> None:
        self._keep_stderr(chunk)
        if end := END_OF_RUN.search(self._stderr[-len(chunk) - LONGEST_END_OF_RUN :]):
            self._code = int(end[1]) % EXIT_CODES
            self._over.set()

    def on_exit(self) -> None:
        self._over.set()
