"""Lights Out: a press flips a light and its neighbours. Turn them all off."""

Mask = int  # a set of columns: column c is in it if bit c is 1
Plan = list[Mask]  # the presses in each row


def mask_of(row: str) -> Mask:
    mask = 0
    for column, light in enumerate(row):
        if light == "1":
            mask |= 1 << column
    return mask


def columns_of(mask: Mask) -> list[int]:
    columns = []
    while mask:
        lowest = mask & -mask
        columns.append(lowest.bit_length() - 1)
        mask ^= lowest
    return columns


def flipped_by(presses: Mask, width: int) -> Mask:
    """The lights that a row's presses flip in that same row."""
    whole_row = (1 << width) - 1
    return (presses ^ (presses << 1) ^ (presses >> 1)) & whole_row


def chase(lights: list[Mask], width: int, first: Mask) -> Plan:
    """The plan that follows from the first row. Empty if a light stays on."""
    plan, above, presses = [], 0, first
    for row in lights:
        plan.append(presses)
        still_on = row ^ above ^ flipped_by(presses, width)
        above, presses = presses, still_on  # only the next row reaches them
    return plan if presses == 0 else []


def cost(plan: Plan) -> int:
    return sum(bin(presses).count("1") for presses in plan)


def fewest_presses(lights: list[Mask], width: int) -> Plan:
    plans = [chase(lights, width, first) for first in range(1 << width)]
    return min((plan for plan in plans if plan), key=cost, default=[])


def solve(text: str) -> str:
    rows = text.split()
    plan = fewest_presses([mask_of(row) for row in rows], len(rows[0]))
    if not plan:
        return "-1"
    lines = [str(cost(plan))]
    for row, presses in enumerate(plan):
        lines += [f"{row} {column}" for column in columns_of(presses)]
    return "\n".join(lines)


def read_text() -> str:
    """All of the input, line by line until it ends."""
    lines = []
    try:
        while True:
            lines.append(input())
    except EOFError:
        return "\n".join(lines)


if __name__ == "__main__":
    print(solve(read_text()))
