"""Laboratory on bitmasks: four shifts move the whole front of the virus by one ring."""

from itertools import combinations

Cells = int  # a set of cells, one bit each
EMPTY, VIRUS = 0, 2


def bits(values: list[int], columns: int, wanted: int) -> list[Cells]:
    """Each row is followed by an unused bit, which stops a shift from entering the next row."""
    return [1 << (i + i // columns) for i, value in enumerate(values) if value == wanted]


def spared(clean: Cells, ring: Cells, stride: int) -> Cells:
    while ring:
        ring = (ring << 1 | ring >> 1 | ring << stride | ring >> stride) & clean
        clean ^= ring
    return clean


def solve(text: str) -> str:
    _, columns, *values = map(int, text.split())
    sites = bits(values, columns, EMPTY)
    empty, viruses = sum(sites), sum(bits(values, columns, VIRUS))
    outcomes = {
        spared(empty ^ a ^ b ^ c, viruses, columns + 1) for a, b, c in combinations(sites, 3)
    }
    return str(max(bin(clean).count("1") for clean in outcomes))


if __name__ == "__main__":
    with open(0) as standard_input:
        print(solve(standard_input.read()))
