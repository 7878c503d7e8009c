"""Turns one game's notes into samples of whole numbers. It is compiled, since they are many."""

from typing import Any, Final, final

from meadhall.kernel.observer import HOLDERS, CardUse, Notes

# Counts and scores are multiplied by this, so that a half point is a whole number.
SCALE: Final = 2
# A card's luck and its deeds are finer.
LUCK_SCALE: Final = 10_000
DEED_SCALE: Final = 100

# The numbers that one game contributes to a statistic.
Sample = tuple[int, ...]
# By topic and item.
Samples = dict[tuple[str, str], Sample]

# The topic of each split's or share's denominator. The other two are followed by a side's name.
WHOLES: Final = "wholes"
CARDS: Final = "cards of "
DEEDS: Final = "deeds of "

# The columns of a card's sample.
LUCK: Final = 0
LUCKY_SCORE: Final = 1
SCORE: Final = 2
DRAWN: Final = 3
PLAYED: Final = 4
LEFT: Final = 5
LUCKY_LENGTH: Final = 6
LENGTH: Final = 7


def card_sample(use: CardUse, score: float, length: int) -> Sample:
    """One game's sample for a card. Its luck is the copies drawn, less the number expected."""
    luck, halves = round(use.luck * LUCK_SCALE), round(score * SCALE)
    flags = int(use.drawn), int(use.played), int(use.left)
    return luck, luck * halves, halves, flags[0], flags[1], flags[2], luck * length, length


def game_samples(notes: Notes, length: int, is_divided: dict[str, bool]) -> Samples:
    """All of a game's samples. If a topic `is_divided`, an item's whole is the sum of them all."""
    samples: Samples = {}
    wholes: dict[str, int] = {}
    for key, amounts in notes.items.items():
        if key[0] != HOLDERS and is_divided[key[0]]:
            wholes[key[0]] = wholes.get(key[0], 0) + round(amounts[0] * SCALE)
    for topic, whole in wholes.items():
        samples[WHOLES, topic] = (whole,)
    for key, amounts in notes.items.items():
        if key[0] != HOLDERS:
            whole = wholes[key[0]] if key[0] in wholes else round(amounts[1] * SCALE)
            samples[key] = round(amounts[0] * SCALE), whole
    scores = [float(score) for score in notes.result]
    topics = [CARDS + side for side in notes.sides]
    for (seat, card), use in notes.cards.items():
        samples[topics[seat], card] = card_sample(use, scores[seat], length)
    topics = [DEEDS + side for side in notes.sides]
    for (seat, card), deeds in notes.deeds.items():
        samples[topics[seat], card] = tuple([round(amount * DEED_SCALE) for amount in deeds])
    return samples


def played_cards(notes: Notes) -> list[tuple[str, str]]:
    """Each side's name, with each card that it drew and played."""
    sides = list(notes.sides)
    return [(sides[key[0]], key[1]) for key, use in notes.cards.items() if use.played]


@final
class Gathered:
    """The samples of some games. Each item's are in one flat list, which NumPy reads fastest."""

    def __init__(self) -> None:
        # By topic and item: the length of a sample, and the numbers of them all. Compiled code
        # would take a typed key apart, and build it again.
        self.items: Final[dict[Any, tuple[int, list[Any]]]] = {}

    def add(self, samples: dict[Any, Any]) -> None:
        for key, sample in samples.items():
            found = self.items.get(key)
            if found is None:
                self.items[key] = len(sample), list(sample)
            else:
                found[1].extend(sample)
