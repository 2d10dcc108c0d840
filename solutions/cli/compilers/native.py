"""C and C++, with GCC, Clang or Visual C++."""

import locale
import os
import sys
from pathlib import Path
from typing import NamedTuple

from solutions.cli.compilers.stdcxx import STAND_IN, STDCXX
from solutions.cli.compilers.tools import not_found, on_path, run_tool
from solutions.cli.process_tree.usage import STACK_BYTES
from solutions.cli.programs import CompileError, Program, Recipe, messages, out_of_order
from solutions.judge.runs import Outcome
from solutions.language import Text

EXECUTABLE = "program.exe"
SPARE_HEADERS = "spare-headers"
MACROS = ("-DONLINE_JUDGE", "-DBOJ")
WINDOWS_OPTIONS = ("-static", f"-Wl,--stack,{STACK_BYTES}")  # elsewhere the stack is a ulimit
VISUAL_STUDIO = Text(
    " To use Visual Studio's compiler, run this in its Developer Command Prompt.",
    " Visual Studio의 컴파일러를 쓰려면 개발자 명령 프롬프트에서 실행하세요.",
)


class Dialect(NamedTuple):
    name: str
    compilers: tuple[str, ...]
    standards: tuple[str, ...]  # tried in this order
    leniency: tuple[str, ...]  # what a judge's GCC only warns of, and others refuse


C = Dialect(
    "c",
    ("gcc", "clang", "cc"),
    ("11",),
    ("-Wno-implicit-int", "-Wno-implicit-function-declaration"),
)
# Each standard's new names clash with older programs' own, and MinGW 8.1 cannot compile its own
# <filesystem>, which <bits/stdc++.h> includes from C++17 on.
CPP = Dialect(
    "c++", ("g++", "clang++", "c++"), ("17", "20", "14"), ("-Wno-register", "-Wno-narrowing")
)


class Gnu(NamedTuple):
    """GCC, or Clang, which takes the same options."""

    path: str
    dialect: Dialect
    own_headers: Path

    def compile(self, file: Path, standard: str) -> Outcome:
        argv, folder = self.recipe(file, standard)
        return run_tool([*argv, "-o", EXECUTABLE, "-O2", "-w"], folder)

    def recipe(self, file: Path, standard: str) -> Recipe:
        language = self.dialect.name
        argv = (
            *(self.path, "-x", language, file.name),
            f"-std=gnu{language.removeprefix('c')}{standard}",
            *("-iquote", str(self.own_headers), "-idirafter", SPARE_HEADERS),
            *(*self.dialect.leniency, *MACROS, "-lm"),
            *(WINDOWS_OPTIONS if sys.platform == "win32" else ()),
        )
        return Recipe(argv, file.parent)


class VisualCpp(NamedTuple):
    path: str
    dialect: Dialect
    own_headers: Path

    def compile(self, file: Path, standard: str) -> Outcome:
        argv = [
            *(self.path, "/Tc" if self.dialect is C else "/Tp", file.name, f"/Fe{EXECUTABLE}"),
            f"/std:{self.dialect.name}{standard}",
            *(f"/I{self.own_headers}", f"/I{SPARE_HEADERS}"),
            *("/nologo", "/O2", "/w", "/EHsc", "/utf-8", *MACROS, f"/F{STACK_BYTES}"),
        ]
        return run_tool(argv, file.parent, locale.getencoding())


def build_native(dialect: Dialect, path: Path, source: str, folder: Path) -> Program:
    file = folder / safe_name(path)
    file.write_bytes(source.encode())
    (folder / SPARE_HEADERS / STDCXX).parent.mkdir(parents=True)
    (folder / SPARE_HEADERS / STDCXX).write_bytes(STAND_IN.encode())
    # A failure is the program's fault only if the compiler can build this one in the same way.
    faultless = folder / f"faultless-{file.name}"
    header = f"#include <{STDCXX if dialect is CPP and STDCXX in source else 'stdio.h'}>"
    faultless.write_bytes(f"{header}\nint main(void) {{ return 0; }}\n".encode())

    broken = []
    for compiler in _installed(dialect, path.parent):
        failures = {}
        for standard in dialect.standards:
            failures[standard] = outcome = compiler.compile(file, standard)
            if outcome.status == "ok":
                return Program(
                    (str(folder / EXECUTABLE),),
                    "c",
                    recipe=compiler.recipe(file, standard) if isinstance(compiler, Gnu) else None,
                    refusal=messages(failures["17"]) if standard == "14" else "",
                )
            if outcome.status != "runtime_error":  # it hit a limit, and would again
                break
        for standard, failure in failures.items():
            control = compiler.compile(faultless, standard)
            if control.status == "ok":
                raise CompileError(messages(failure).replace(file.name, path.name))
            broken.append(out_of_order(compiler.path, control))
    raise broken[0]


def safe_name(path: Path) -> str:
    """A leading - or @ would make it an option, and some builds of MinGW cannot open Hangul."""
    return path.name if path.name.isascii() and path.name[0] not in "-@" else f"source{path.suffix}"


def _installed(dialect: Dialect, own_headers: Path) -> list[Gnu | VisualCpp]:
    found: list[Gnu | VisualCpp] = [
        Gnu(path, dialect, own_headers) for path in on_path(*dialect.compilers)
    ]
    if "INCLUDE" in os.environ:  # the Developer Command Prompt sets it, and cl needs it
        found += [VisualCpp(path, dialect, own_headers) for path in on_path("cl")]
    if not found:
        raise not_found(dialect.compilers[0], VISUAL_STUDIO if sys.platform == "win32" else None)
    return found
