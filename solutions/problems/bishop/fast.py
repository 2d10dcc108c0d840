"""Bishop as a matching: each bishop pairs one rising diagonal with one falling diagonal."""

Rising = int  # a diagonal like /, numbered row + column
Falling = int  # a diagonal like \, numbered row - column + N - 1
Crossings = list[list[Falling]]  # for each rising diagonal, those it meets on an allowed cell


def crossings_of(size: int, values: list[str]) -> Crossings:
    crossings: Crossings = [[] for _ in range(2 * size - 1)]
    for index, value in enumerate(values):
        if value == "1":
            row, column = divmod(index, size)
            crossings[row + column].append(row - column + size - 1)
    return crossings


def most_pairs(crossings: Crossings) -> int:
    owner: dict[Falling, Rising] = {}

    def seat(rising: Rising, asked: set[Falling]) -> bool:
        """Find this diagonal's bishop a cell, moving other bishops along theirs if need be."""
        for falling in crossings[rising]:
            if falling not in asked:
                asked.add(falling)
                if falling not in owner or seat(owner[falling], asked):
                    owner[falling] = rising
                    return True
        return False

    return sum(seat(rising, set()) for rising in range(len(crossings)))


def solve(text: str) -> str:
    size, *values = text.split()
    return str(most_pairs(crossings_of(int(size), values)))


if __name__ == "__main__":
    with open(0) as standard_input:
        print(solve(standard_input.read()))
