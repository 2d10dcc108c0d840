"""Runs a reader's program, and prints which lines ran and what its variables held.

This file's text is the program that the judge runs, so it stands alone, on Python 3.9 and PyPy.
"""

import ast
import builtins
import json
import os
import sys
import threading
from collections import deque
from contextlib import suppress
from types import FrameType
from typing import Any, NoReturn, Optional

FILE = "<program>"
MARK = "\n<trace>"
MOST_LINES = 40_000
MOST_CHARACTERS = 600_000
MOST_CHANGES = 4_000
MOST_NUMBER_CHANGES = 150
LONGEST_VALUE = 4_000
WIDEST = 24  # a board of a fixed, generous size is cut to its top left corner

LISTS = (list, tuple, deque, set, frozenset)
SIMPLE = (int, str)
READING_METHODS = {"split", "strip", "rstrip", "join", "count", "index", "get", "items", "format"}


class Effects:
    """The names that each line may rebind or change."""

    def __init__(self, tree: ast.AST) -> None:
        self.bound: dict[int, set[str]] = {}
        self.changed: dict[int, set[str]] = {}
        self.calling: set[int] = set()
        for node in ast.walk(tree):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                self.bound.setdefault(node.lineno, set()).add(node.id)
            elif isinstance(node, (ast.Subscript, ast.Attribute)):
                if not isinstance(node.ctx, ast.Load):
                    self._change(node)
            elif isinstance(node, ast.Call):
                if not isinstance(node.func, ast.Attribute):
                    if not hasattr(builtins, getattr(node.func, "id", "")):
                        self.calling.add(node.lineno)
                elif node.func.attr not in READING_METHODS:
                    self._change(node.func)
        self.lines = {*self.bound, *self.changed, *self.calling}

    def _change(self, node: ast.expr) -> None:
        while isinstance(node, (ast.Subscript, ast.Attribute)):
            node = node.value
        self.changed.setdefault(node.lineno, set()).add(getattr(node, "id", ""))


def is_own_object(value: object) -> bool:
    return type(value).__module__ == "__main__" and not isinstance(value, (type, *LISTS))


def attributes(value: object) -> dict[str, Any]:
    names = getattr(value, "__dict__", None) or getattr(value, "__slots__", ())
    return {name: getattr(value, name, None) for name in names}


def plain(value: Any) -> Any:
    """For what JSON has no form of."""
    if isinstance(value, (*LISTS, bytearray)):
        return list(value)
    return list(attributes(value).values()) if is_own_object(value) else None


def is_table(value: Any) -> bool:
    return isinstance(value, (list, deque)) and bool(value) and isinstance(value[0], LISTS)


class Tracer:
    def __init__(self, tree: ast.AST) -> None:
        self.effects = Effects(tree)
        self.lines: list[int] = []
        self.values: dict[str, int] = {}
        self.histories: dict[str, list[tuple[int, int, int]]] = {}  # time, line, value
        self.given_up: set[str] = set()
        self.characters = 0
        self.encode = json.JSONEncoder(separators=(",", ":"), default=plain, skipkeys=True).encode

    def on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        code = frame.f_code
        is_comprehension = code.co_name.startswith("<") and code.co_name != "<module>"
        if code.co_filename != FILE or is_comprehension:
            return None
        self.note(frame, 0, code.co_varnames[: code.co_argcount])
        last_line = 0

        def on_line(frame: FrameType, event: str, argument: object) -> Any:
            nonlocal last_line
            line = frame.f_lineno
            if event == "line" and line == last_line:  # a comprehension's next round
                self.count(0)
                return on_line
            if last_line in self.effects.lines:
                self.note_effects(frame, last_line)
            if event == "line":
                last_line = line
                self.count(line)
            return on_line

        return on_line

    def count(self, line: int) -> None:
        self.lines.append(line)
        if len(self.lines) > MOST_LINES:
            self.finish(complete=False)

    def note_effects(self, frame: FrameType, line: int) -> None:
        effects, own, shared = self.effects, frame.f_locals, frame.f_globals
        changed = effects.changed.get(line, set())
        names = changed | effects.bound.get(line, set())
        # A row or a record may be part of a board that goes by another name.
        if line in effects.calling or not all(is_table(own.get(n, shared.get(n))) for n in changed):
            for scope in (own, shared):
                names.update(name for name, it in scope.items() if not isinstance(it, SIMPLE))
        self.note(frame, line, names)

    def note(self, frame: FrameType, line: int, names: Any) -> None:
        own, shared = frame.f_locals, frame.f_globals
        for name in names:
            is_local = own is not shared and name in own
            value = own[name] if is_local else shared.get(name)
            variable = f"{frame.f_code.co_name}:{name}" if is_local else name
            if is_own_object(value):
                for attribute, part in attributes(value).items():
                    self.record(f"{variable}.{attribute}", part, line)
            elif not name.startswith("__"):
                self.record(variable, value, line)

    def record(self, variable: str, value: Any, line: int) -> None:
        if variable in self.given_up or not isinstance(value, (*SIMPLE, *LISTS, dict)):
            return
        text = self.written(value)
        history = self.histories.setdefault(variable, [])
        most = MOST_NUMBER_CHANGES if isinstance(value, SIMPLE) else MOST_CHANGES
        if text is None or len(history) >= most or self.characters > MOST_CHARACTERS:
            self.given_up.add(variable)
            del self.histories[variable]
            return
        known = len(self.values)
        index = self.values.setdefault(text, known)
        if not history or history[-1][2] != index:
            history.append((len(self.lines), line, index))
            self.characters += 16 + (len(text) if index == known else 0)

    def written(self, value: Any) -> Optional[str]:
        if isinstance(value, dict):
            value = {"items": list(value.items())}
        elif isinstance(value, list) and is_table(value) and len(value[0]) > WIDEST:
            value = [row[:WIDEST] if isinstance(row, list) else row for row in value[:WIDEST]]
        try:
            text = self.encode(value)
        except (ValueError, RecursionError):  # it holds itself, or a number too long to write
            return None
        return text if len(text) <= LONGEST_VALUE else None

    def finish(self, complete: bool) -> NoReturn:
        sys.settrace(None)
        with suppress(Exception):
            sys.stdout.flush()
        trace = {"complete": complete, "lines": self.lines, "histories": self.histories}
        text = f"{MARK}[{self.encode(trace)},[{','.join(self.values)}]]\n".encode()
        while text:
            text = text[os.write(1, text) :]
        os._exit(0)


def trace(source: str) -> NoReturn:
    tracer = Tracer(ast.parse(source))
    code = compile(source, FILE, "exec")
    silence = open(os.devnull, "w")  # noqa: SIM115
    sys.stdout = sys.stderr = silence
    threading.settrace(tracer.on_call)
    sys.settrace(tracer.on_call)
    with suppress(BaseException):
        exec(code, {"__name__": "__main__"})
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    tracer.finish(complete=True)
