from collections.abc import Iterable
from random import Random

from solutions.formats.declaring.fields import Data

# There are always ten throws, so the generators have no use for a size.
THROWS = 10
FACES = range(1, 6)


def _case(throws: Iterable[int]) -> Data:
    return {"throws": [list(throws)[:THROWS]]}


def fair(rng: Random, size: float) -> Data:
    return _case(rng.choices(FACES, k=THROWS))


def corner_to_corner(rng: Random, size: float) -> Data:
    """Throws that add up to 5 lead to the short cuts, so pieces meet on the way home."""
    throws: list[int] = []
    for first in rng.choices((1, 2, 3, 4, 5, 5, 5), k=THROWS):
        throws += [first] if first == 5 else [first, 5 - first]
    return _case(throws)


def long_throws(rng: Random, size: float) -> Data:
    """Several pieces get as far as 40 and the finish."""
    return _case(rng.choices(FACES, (1, 1, 2, 3, 6), k=THROWS))


def two_faces(rng: Random, size: float) -> Data:
    """Pieces tread in each other's steps, and block each other."""
    return _case(rng.choices(rng.sample(FACES, 2), k=THROWS))


GENERATORS = (fair, corner_to_corner, long_throws, two_faces)


def edge_cases() -> list[Data]:
    """Rules that decide the answer on about one random input in a hundred, or fewer."""
    rare = (
        *("3313111542", "5535254344"),  # two short cuts meet on 25
        *("1445525512", "5255512521"),  # on the inner 30
        *("3425335133", "5515343453"),  # on 35
        *("1452355254", "5435553442"),  # a short cut meets the outer track on 40
        *("2455553145", "4242435234"),  # two pieces stand on different cells of one score
        "4421123322",  # every best game stops on the inner 22
        *("5555555221", "5555555253"),  # a second piece must finish, and none may pass a throw
    )
    return [_case(map(int, it)) for it in (*rare, "2" * THROWS, "3" * THROWS, "4" * THROWS)]


def slowest() -> list[Data]:
    """Pieces seldom block each other or finish: the largest search that hill climbing found."""
    return [_case(map(int, "4523444445"))]
