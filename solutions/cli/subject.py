"""The reader's program, built and ready for the judge's requests."""

from contextlib import ExitStack
from pathlib import Path
from typing import Self

from solutions.cli.processes import Runner
from solutions.cli.scratch import scratch_folder
from solutions.cli.toolchains import prepare
from solutions.judge.runs import Outcome
from solutions.judge.session import Request


class Subject:
    """A context manager. Entering it raises `CompileError` or `ToolError`."""

    def __init__(self, path: Path | None, command: str | None = None) -> None:
        self._path, self._command = path, command
        self._runners: dict[str | None, Runner] = {}  # by a request's `program`

    def __enter__(self) -> Self:
        with ExitStack() as self._stack:
            self._runners[None] = self._runner(self._path)
            self._stack = self._stack.pop_all()
        self.program = self._runners[None].program
        self.kind = self.program.kind
        return self

    def __exit__(self, *exception: object) -> None:
        self._stack.close()

    def run(self, request: Request) -> list[Outcome]:
        if request.program is not None and request.program not in self._runners:
            path = self._stack.enter_context(scratch_folder()) / "traced.py"
            path.write_bytes(request.program.encode())
            self._runners[request.program] = self._runner(path)
        return self._runners[request.program].run(request.runs)

    def _runner(self, path: Path | None) -> Runner:
        program = self._stack.enter_context(prepare(path, self._command))
        return self._stack.enter_context(Runner(program))
