"""Set up whatever is missing, then serve, test, build or measure the site.

usage: python3 scripts/dev.py COMMAND [ARGUMENTS]

  serve   show the site and rebuild it on every change (mkdocs serve)
  test    run the tests (pytest; add -n0 for a single process)
  build   write site/ (mkdocs build --strict)
  bench   run the benchmarks
  new     scaffold a problem
  lint    check style and types

Further arguments go to the tool behind the command. On Windows, type py for python3.
"""

# An old Python must be able to parse this file, or it could not say that it is too old.
import os
import sys

OLDEST_PYTHON = (3, 11)


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        found = ".".join(map(str, sys.version_info[:2]))
        sys.exit("Gridbook needs Python 3.11 or newer, and this is " + found + ".")
    sys.path.insert(0, os.path.dirname(os.path.dirname(os.path.realpath(__file__))))
    from scripts.setup.commands import COMMANDS, perform

    name, *arguments = sys.argv[1:] or [""]
    if name in COMMANDS:
        return perform(name, arguments)
    if name in ("-h", "--help", "help"):
        print(__doc__)
        return 0
    if name:
        print("There is no command " + repr(name) + ".\n", file=sys.stderr)
    print(__doc__, file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main())
