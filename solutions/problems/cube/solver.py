"""Cube with rings: a turn shifts the face's own 8 stickers, and the 12 around it."""

from collections.abc import Iterator

Cube = list[list[str]]  # each face's outer stickers, clockwise from its top left
Spot = tuple[int, int]  # a face, and an index into its ring

U, D, F, B, L, R = range(6)
FACES = "UDFBLR"
COLOURS = "wyrogb"
# The faces beyond each face's top, right, bottom and left side.
NEIGHBOURS = [
    [B, R, F, L],
    [F, R, B, L],
    [U, R, D, L],
    [U, L, D, R],
    [U, F, D, B],
    [U, B, D, F],
]


def ring_of(face: int) -> list[Spot]:
    return [(face, index) for index in range(8)]


def belt_of(face: int) -> list[Spot]:
    """Every strip is read clockwise on its own face, so none ever needs reversing."""
    belt = []
    for neighbour in NEIGHBOURS[face]:
        side = NEIGHBOURS[neighbour].index(face)
        for along in range(3):
            belt.append((neighbour, (2 * side + along) % 8))
    return belt


def shift(cube: Cube, spots: list[Spot], steps: int) -> None:
    # Read them all before writing any.
    colours = [cube[face][index] for face, index in spots]
    for start in range(len(spots)):
        face, index = spots[(start + steps) % len(spots)]
        cube[face][index] = colours[start]


def turn(cube: Cube, move: str) -> None:
    face = FACES.index(move[0])
    # One quarter back is three quarters on.
    quarters = 1 if move[1] == "+" else 3
    shift(cube, ring_of(face), 2 * quarters)
    shift(cube, belt_of(face), 3 * quarters)


def up_face(cube: Cube) -> str:
    ring = cube[U]
    back = ring[0] + ring[1] + ring[2]
    middle = ring[7] + COLOURS[U] + ring[3]
    front = ring[6] + ring[5] + ring[4]
    return back + "\n" + middle + "\n" + front


def main(words: Iterator[str]) -> str:
    answers = []
    for _ in range(int(next(words))):
        cube = [[colour] * 8 for colour in COLOURS]
        for _ in range(int(next(words))):
            turn(cube, next(words))
        answers.append(up_face(cube))
    return "\n".join(answers)


def read_words() -> Iterator[str]:
    """The input word by word, whatever the spaces and blank lines between."""
    while True:
        yield from input().split()


def solve(text: str) -> str:
    """The site and its tests call this; in the exam, leave it out."""
    return main(iter(text.split()))


if __name__ == "__main__":
    print(main(read_words()))
