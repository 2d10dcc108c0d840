from random import Random

from solutions.formats.declaring.fields import Data
from solutions.problems.generating import grow

SAFE_ROUNDS = 16  # ten fish that double this often are still under a million


def somewhere(rng: Random) -> list[int]:
    return [rng.randint(1, 4), rng.randint(1, 4)]


def case(rng: Random, size: float, cells: list[list[int]], shark: list[int]) -> Data:
    fish = [[*cell, rng.randint(1, 8)] for cell in cells]
    return {"S": grow(rng, size, 2, SAFE_ROUNDS), "fish": fish, "shark": [shark]}


def scattered(rng: Random, size: float) -> Data:
    cells = [somewhere(rng) for _ in range(rng.randint(3, 10))]
    return case(rng, size, cells, somewhere(rng))


def sparse(rng: Random, size: float) -> Data:
    """Many paths tie, often with no fish at all."""
    return case(rng, size, [somewhere(rng) for _ in range(rng.randint(1, 2))], somewhere(rng))


def under_the_shark(rng: Random, size: float) -> Data:
    """Copies keep appearing in one cell, so it pays the shark to double back."""
    shark = somewhere(rng)
    return case(rng, size, [shark] * rng.randint(2, 8) + [somewhere(rng)], shark)


def cornered(rng: Random, size: float) -> Data:
    """Smells and the shark shut fish in, and fish that are caught there renew a smell."""
    rows, columns = rng.choice(((1, 2), (4, 3))), rng.choice(((1, 2), (4, 3)))
    corner = [[r, c] for r in rows for c in columns]
    return case(
        rng, size, rng.choices(corner, (4, 1, 1, 1), k=rng.randint(2, 8)), rng.choice(corner)
    )


GENERATORS = (scattered, sparse, under_the_shark, cornered)


def edge_cases() -> list[Data]:
    return [
        {"S": 1, "fish": [[1, 1, 1]], "shark": [[1, 1]]},
        {"S": 1, "fish": [[4, 4, 1]] * 10, "shark": [[1, 1]]},
        {"S": 8, "fish": [[1, 1, 8], [2, 1, 4]], "shark": [[2, 2]]},  # a smell is renewed
        {"S": 100, "fish": [[4, 3, 6], [4, 3, 7], [4, 3, 1]], "shark": [[2, 2]]},
    ]


def slowest() -> list[Data]:
    """The most rounds, and nearly a million fish for a program that keeps them one by one."""
    return [
        {"S": 100, "fish": [[2, 4, d] for d in (4, 4, 4, 5, 5, 5, 6, 7, 7, 7)], "shark": [[3, 2]]},
        {"S": 30, "fish": [[2, 1, 5], [2, 1, 7]], "shark": [[1, 1]]},
    ]
