"""The life of the reader's program, as `python main.py` would live it."""

import atexit
import gc
import io
import linecache
import os
import random
import signal
import sys
from _io import _IOBase
from contextlib import suppress
from importlib import import_module
from operator import methodcaller
from os import write  # bound now, since the program may replace `os.write`
from pathlib import Path
from types import CodeType, ModuleType
from typing import NoReturn

from solutions.browser.harness import shims
from solutions.browser.harness.tracebacks import FILE_NAME, keep, print_error
from solutions.judge.runs import Status

VERDICT_DESCRIPTOR = 3  # writing to it ends the run on the spot, whatever the program catches

_code: CodeType
ON_A_JUDGE = sys.stdlib_module_names | {"pypyjit", "__pypy__"}


def install() -> None:
    """Once, after the interpreter has started."""
    shims.install(finish_with_code=_finish_with_code, on_thread_error=_end_at_a_limit)
    signal.signal(signal.SIGINT, lambda *_: _wind_up("time_limit"))
    sys.argv = [FILE_NAME]
    sys.path.insert(0, os.getcwd())
    streams = {"stdin": _stream(0, "r"), "stdout": _stream(1, "w"), "stderr": _stream(2, "w")}
    streams["stderr"].reconfigure(errors="backslashreplace", line_buffering=True)
    for name, stream in streams.items():
        vars(sys).update({name: stream, f"__{name}__": stream})
    sys.modules["__main__"] = ModuleType("__main__")
    sys.modules["__main__"].__file__ = os.path.abspath(FILE_NAME)
    atexit._clear()
    gc.freeze()


def prepare() -> None:
    """Once for each program. Returns only if it compiles."""
    global _code
    source = Path(FILE_NAME).read_text(encoding="utf-8-sig")
    lines = io.StringIO(source).readlines()
    linecache.cache[FILE_NAME] = (len(source), None, lines, FILE_NAME)
    try:
        _code = compile(source, FILE_NAME, "exec")
    except Exception as error:
        print_error(error)
        _wind_up("compile_error")
    _import_ahead(_code.co_names)
    gc.freeze()


def run() -> NoReturn:
    status: Status = "ok"
    try:
        random.seed(os.urandom(16))
        exec(_code, vars(sys.modules["__main__"]))
    except SystemExit as request:
        keep(request)
        status = "ok" if request.code in (None, 0) else "runtime_error"
        if status != "ok":
            _explain_exit(request.code)
    except BaseException as error:
        status = _blame(error)
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # a deep traceback takes a while to print
        print_error(error)
    finally:
        atexit._run_exitfuncs()
        _wind_up(status)


def _import_ahead(names: tuple[str, ...]) -> None:
    """Spares each run the standard modules that the program names. `this` prints on import."""
    for name in names:
        if name.partition(".")[0] in sys.stdlib_module_names and name != "this":
            with suppress(Exception):
                import_module(name)


def _stream(descriptor: int, mode: str) -> io.TextIOWrapper:
    file = io.FileIO(descriptor, mode, closefd=False)
    buffer = io.BufferedReader(file) if mode == "r" else io.BufferedWriter(file)
    return io.TextIOWrapper(buffer, encoding="utf-8", newline="\n")


def _blame(error: BaseException) -> Status:
    if isinstance(error, MemoryError):
        return "memory_limit"
    if isinstance(error, ModuleNotFoundError) and error.name in ON_A_JUDGE:
        return "browser_limit"  # such as the `from tkinter import N` that editors add unasked
    if isinstance(error, ValueError) and "sys.maxsize" in str(error):
        return "browser_limit"  # we show a judge's sys.maxsize, but C code knows the real one
    if isinstance(error, OverflowError):  # sizes have 32 bits here, and 64 on a judge
        if "index-sized" in str(error):
            return "memory_limit"
        if any(c_type in str(error) for c_type in ("C ssize_t", "C long", "C unsigned long")):
            return "browser_limit"
    return "runtime_error"


def _end_at_a_limit(error: BaseException) -> None:
    """A thread's other errors leave the program running, as they do natively."""
    if (status := _blame(error)) != "runtime_error":
        _wind_up(status)


def _explain_exit(code: object) -> None:
    message = f"SystemExit: {code}" if isinstance(code, int) else code
    print(message, file=sys.__stderr__)


def _wind_up(status: Status) -> NoReturn:
    """Flush what Python would flush on its way out, files that were never closed included."""
    try:
        opened = filter(_IOBase.__instancecheck__, gc.get_objects())  # frozen ones are not listed
        for file in (sys.stdout, sys.stderr, *opened, sys.__stdout__, sys.__stderr__):
            with suppress(Exception):  # closed, or not a file at all
                methodcaller("flush")(file)
    finally:
        _finish(status)


def _finish_with_code(code: int) -> NoReturn:
    _finish("runtime_error" if code else "ok")


def _finish(status: Status) -> NoReturn:
    write(VERDICT_DESCRIPTOR, status.encode())
    raise AssertionError("The worker ends the run inside that write")
