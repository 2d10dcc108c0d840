from solutions.problems.gift_factory.rules import GiftFactory
from solutions.problems.mistakes import Slip, Wrong


class HalfReversed(GiftFactory):
    def move_half(self, a: int, b: int) -> None:
        for _ in range(self.half(a)):
            self.put(b, self.take(a, 1))


class HalfRoundedUp(GiftFactory):
    def half(self, belt: int) -> int:
        return (len(self.belts[belt]) + 1) // 2


class LoneGiftMoves(GiftFactory):
    def half(self, belt: int) -> int:
        return 1 if len(self.belts[belt]) == 1 else super().half(belt)


class AllGoBehind(GiftFactory):
    def move_all(self, a: int, b: int) -> None:
        self.belts[b] += self.take(a, len(self.belts[a]))


class SwapNeedsTwoGifts(GiftFactory):
    def swap_fronts(self, a: int, b: int) -> None:
        if self.belts[a] and self.belts[b]:
            super().swap_fronts(a, b)


class SwapInTurn(GiftFactory):
    def swap_fronts(self, a: int, b: int) -> None:
        self.put(b, self.take(a, 1))
        self.put(a, self.take(b, 1))


class StartsBackwards(GiftFactory):
    def build(self) -> None:
        for gift, belt in enumerate(self.homes, 1):
            self.put(belt, [gift])


class ZeroForNoGift(GiftFactory):
    def ends(self, belt: int) -> tuple[int, int]:
        return super().ends(belt) if self.belts[belt] else (0, 0)


TAKING_BOTH = """    from_a = take(factory, a, min(1, factory.count[a]))
    from_b = take(factory, b, min(1, factory.count[b]))
"""
MOVING_ALL = "    put(factory, b, take(factory, a, factory.count[a]))\n"

MISTAKES: dict[str, Wrong] = {
    "half-reversed": HalfReversed,
    "half-rounded-up": HalfRoundedUp,
    "lone-gift-moves": LoneGiftMoves,
    "all-go-behind": AllGoBehind,
    "swap-needs-two-gifts": SwapNeedsTwoGifts,
    "swap-in-turn": SwapInTurn,
    "starts-backwards": StartsBackwards,
    "zero-for-no-gift": ZeroForNoGift,
    "swap-leaves-the-back": Slip(
        "wrong_answer",
        (
            TAKING_BOTH,
            """    runs = []
    for belt in a, b:
        gift, size = factory.front[belt], min(1, factory.count[belt])
        if size:
            rest = factory.front[belt] = factory.next[gift]
            factory.count[belt] -= 1
            if rest != NONE:
                factory.prev[rest] = NONE
        runs.append((gift, gift, size))
    from_a, from_b = runs
""",
        ),
    ),
    "empty-move-wipes-the-front": Slip(
        "wrong_answer",
        (
            MOVING_ALL,
            """    first, last, size = take(factory, a, factory.count[a])
    if factory.count[b] == 0:
        factory.back[b] = last
    elif size > 0:
        factory.next[last] = factory.front[b]
        factory.prev[factory.front[b]] = last
    factory.front[b] = first
    factory.count[b] += size
""",
        ),
    ),
    "new-front-keeps-its-prev": Slip(
        "wrong_answer", ("    else:\n        factory.prev[rest] = NONE\n", "")
    ),
    "run-keeps-its-next": Slip(
        "wrong_answer",
        ("    factory.next[last] = rest\n", ""),
        (
            "        factory.prev[rest] = last\n",
            "        factory.prev[rest] = last\n        factory.next[last] = rest\n",
        ),
    ),
    "searches-for-the-gift": Slip(
        "time_limit",
        (
            "    return factory.prev[gift] + 2 * factory.next[gift]\n",
            """    for here in factory.front:
        ahead = NONE
        while here not in (gift, NONE):
            ahead, here = here, factory.next[here]
        if here == gift:
            return ahead + 2 * factory.next[gift]
""",
        ),
    ),
    "walks-the-whole-belt": Slip(
        "time_limit",
        ("    if place == factory.count[belt]:\n        return factory.back[belt]\n", ""),
    ),
}
