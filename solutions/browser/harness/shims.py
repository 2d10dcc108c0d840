"""What ordinary contest programs rely on, and Python in a browser lacks or does differently."""

import functools
import os
import sys
import threading
from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import NoReturn

from solutions.browser.harness.tracebacks import keep, print_error

DEFAULT_DEPTH = 1000
MOST_DEPTH = 10**6
OWN_FRAMES = 1  # below the program's


def install(
    finish_with_code: Callable[[int], NoReturn], on_thread_error: Callable[[BaseException], None]
) -> None:
    vars(sys).update(maxsize=2**63 - 1)
    vars(os).update(_exit=finish_with_code)
    _patch_recursion()
    _patch_threads(on_thread_error)
    sys.modules["resource"] = _resource_module()


class _RecursionLimit:
    """The limit as the program sees it, and the real one that gives it the same depth."""

    def __init__(self) -> None:
        self._set_real_limit = sys.setrecursionlimit
        self._frames_per_call = 1
        self.set(DEFAULT_DEPTH)

    def get(self) -> int:
        return self._limit

    def set(self, limit: int) -> None:
        self._set_real_limit(min(limit, MOST_DEPTH) * self._frames_per_call + OWN_FRAMES)
        self._limit = limit

    def allow_for_wrappers(self) -> None:
        self._frames_per_call = 2
        self.set(self._limit)


def _patch_recursion() -> None:
    """Recursion through C overflows the browser's stack, so `lru_cache` must be pure Python."""
    limit = _RecursionLimit()
    pure_wrapper = _pure_functools()._lru_cache_wrapper

    def lru_cache_wrapper(*arguments: object) -> object:
        limit.allow_for_wrappers()
        return pure_wrapper(*arguments)

    vars(sys).update(getrecursionlimit=limit.get, setrecursionlimit=limit.set)
    vars(functools).update(_lru_cache_wrapper=lru_cache_wrapper)


def _pure_functools() -> ModuleType:
    """A second copy of the module, which finds no C accelerator to import."""
    accelerator = sys.modules["_functools"]
    sys.modules["_functools"] = ModuleType("_functools")
    del sys.modules["functools"]
    pure = import_module("functools")
    sys.modules.update(_functools=accelerator, functools=functools)
    return pure


def _patch_threads(on_error: Callable[[BaseException], None]) -> None:
    """There are no threads. Programs start one only for its larger stack, so it runs at once."""

    def start(thread: threading.Thread) -> None:
        try:
            thread.run()
        except BaseException as error:
            keep(error)
            if not isinstance(error, SystemExit):
                print(f"Exception in thread {thread.name}:", file=sys.__stderr__)
                print_error(error)
                on_error(error)

    def join(thread: threading.Thread, timeout: float | None = None) -> None:
        """It has already finished."""

    for method in start, join:
        setattr(threading.Thread, method.__name__, method)
    vars(threading).update(stack_size=lambda size=0: 0)


def _resource_module() -> ModuleType:
    """Enough for the idiom that lifts the limit on the stack."""
    module = ModuleType("resource")
    vars(module).update(
        RLIM_INFINITY=-1,
        RLIMIT_STACK=3,
        RLIMIT_AS=9,
        getrlimit=lambda resource: (-1, -1),
        setrlimit=lambda resource, limits: None,
    )
    return module
