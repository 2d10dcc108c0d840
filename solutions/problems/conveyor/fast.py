"""Conveyor Robots on bitmasks: bit i is position i + 1, and only robots that walk cost time."""


def solve(text: str) -> str:
    length, limit, *plates = map(int, text.split())
    count = 2 * length
    whole, before_exit = (1 << count) - 1, (1 << length - 1) - 1
    sound, robots = whole, 0  # the plates with durability left, and those with a robot
    step = worn = 0
    while worn < limit:
        step += 1
        sound = (sound << 1 | sound >> count - 1) & whole
        robots = robots << 1 & before_exit
        wanted = robots << 1 | 1  # the plate ahead of each robot, and position 1 for a new one
        while enterable := wanted & sound & ~robots:
            position = enterable.bit_length() - 1
            bit = 1 << position
            wanted ^= bit
            robots ^= bit | bit >> 1
            plate = (position - step) % count
            plates[plate] -= 1
            if plates[plate] == 0:
                sound ^= bit
                worn += 1
    return str(step)


if __name__ == "__main__":
    with open(0) as standard_input:
        print(solve(standard_input.read()))
