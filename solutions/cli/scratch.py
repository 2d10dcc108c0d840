"""A private folder to build or run in, which leaves no file and no process behind."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from solutions.cli.process_tree import kill_strays, unwinding_on_termination

# Windows keeps a user's temporary files under their name, and some builds of MinGW cannot open
# a path with Hangul in it. Every user may make a folder in these.
SHARED_PLACES = ("PROGRAMDATA", "PUBLIC")


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with unwinding_on_termination(), _with_ascii_path() as name:
        folder = Path(name).resolve()
        try:
            yield folder
        finally:
            kill_strays(folder)


def _with_ascii_path() -> TemporaryDirectory[str]:
    create = partial(TemporaryDirectory, prefix="gridbook-", ignore_cleanup_errors=True)
    for place in (gettempdir(), *map(os.environ.get, SHARED_PLACES)):
        if place and os.path.realpath(place).isascii():
            with suppress(OSError):
                return create(dir=place)
    return create()
