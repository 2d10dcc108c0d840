"""`gridbook.pyz`: the command line as one file, for readers who write Java or C++."""

import io
import zipfile

from scripts.site import library
from scripts.site.paths import PACKAGE, ROOT

LEFT_OUT = ("techniques", "site", "browser")
JAVA_HOST = "cli/jvm/*.java"
OLDEST_DATE = (1980, 1, 1, 0, 0, 0)
UNIX = 3

# Any Python must be able to parse this, or it could not say that it is too old.
MAIN = """\
# coding: utf-8
import sys

if sys.version_info < (3, 11):
    sys.stderr.write(
        "gridbook needs Python 3.11 or newer, and this is %d.%d "
        "(Python 3.11 이상이 필요합니다).\\n" % sys.version_info[:2]
    )
    sys.exit(2)

from solutions.cli.main import main

sys.exit(main())
"""


def build_pyz() -> bytes:
    """The same bytes for the same sources, on any machine and at any time."""
    files = {"__main__.py": MAIN.encode(), "LICENSE": (ROOT / "LICENSE").read_bytes()}
    files |= library.files()
    for path in (*PACKAGE.rglob("*.py"), *PACKAGE.rglob("problem.toml"), *PACKAGE.glob(JAVA_HOST)):
        if path.relative_to(PACKAGE).parts[0] not in LEFT_OUT:
            files[path.relative_to(ROOT).as_posix()] = path.read_bytes()
    buffer = io.BytesIO()
    buffer.write(b"#!/usr/bin/env python3\n")
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name, OLDEST_DATE)
            entry.create_system = UNIX
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
