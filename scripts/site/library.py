"""chardet, the one library that `solutions` needs, as the page and `gridbook.pyz` carry it."""

from importlib.metadata import distribution

NAME = "chardet"
PORTABLE = (".py", ".bin")  # its compiled modules only speed up the sources beside them


def files() -> dict[str, bytes]:
    installed = distribution(NAME).files or []
    [licence] = [path for path in installed if path.name == "LICENSE"]
    package = [path for path in installed if path.parts[0] == NAME and path.suffix in PORTABLE]
    contents = {path.as_posix(): path.read_binary() for path in package}
    return contents | {f"{NAME}/LICENSE": licence.read_binary()}
