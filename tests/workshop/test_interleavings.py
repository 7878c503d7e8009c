"""Two editors type, catch up and save in a random order, and a simple model says what results.

The model knows each card by a number that the merge never sees.
"""

import copy
import random
from itertools import count

import pytest

from meadhall.packs.loader import sheets_of
from meadhall.workshop.merge import merge
from tests.packs.workbooks import GLORY, book

SHIELDS = sheets_of(GLORY)[0]
HEADINGS = [*book()["Shields"][0], "Artwork"]
NAMED = [["Name"], ["Id"], ["Name", "Id"]]
FREE = ["Attack", "Defense", "Symbol", "Note", "Artwork"]


def sheets(cards):
    return {"Shields": [HEADINGS, *([card[h] for h in HEADINGS] for card in cards.values())]}


def rows(of):
    return sorted([*map(str, row)] for row in of["Shields"])


def expected(base, mine, theirs, side):
    """The cards if `side` wins every conflict, and how many conflicts there are."""
    conflicts = 0

    def pick(was, my, their):
        nonlocal conflicts
        if was in (my, their) or my == their:
            return their if my == was else my
        conflicts += 1
        return my if side == "mine" else their

    cards = {}
    for number in mine | theirs:
        three = [cards_of.get(number) for cards_of in (base, mine, theirs)]
        by_cell = all(three) and {h: pick(*(card[h] for card in three)) for h in HEADINGS}
        if card := by_cell or pick(*three):
            cards[number] = card
    return cards, conflicts


class Editor:
    def __init__(self, versions, rng, numbers):
        self.versions, self.rng, self.numbers = versions, rng, numbers
        self.base, self.cards = versions[-1], copy.deepcopy(versions[-1])
        self.asked = 0

    def type(self):
        number = self.rng.choice([*self.cards])
        # A card whose name and id both change is known by its other cells, so most of them stay.
        free = FREE[-2:] if NAMED[number % 3] == ["Name", "Id"] else FREE
        self.cards[number][self.rng.choice(NAMED[number % 3] + free)] = f"v{next(self.numbers)}"

    def add(self):
        number = next(self.numbers)
        self.cards[number] = dict.fromkeys(HEADINGS, f"new{number}")

    def delete(self):
        if len(self.cards) > 3:
            del self.cards[self.rng.choice([*self.cards])]

    def catch_up(self):
        side, three = (
            self.rng.choice(["mine", "theirs"]),
            (self.base, self.cards, self.versions[-1]),
        )
        cards, conflicts = expected(*three, side)

        asked = merge([SHIELDS], *map(sheets, three)).conflicts
        settled = merge([SHIELDS], *map(sheets, three), {each.id: side for each in asked})

        assert (len(asked), settled.conflicts) == (conflicts, [])
        assert rows(settled.sheets) == rows(sheets(cards))
        assert settled.is_changed == (cards != self.versions[-1])
        self.base, self.cards = self.versions[-1], copy.deepcopy(cards)
        self.asked += conflicts

    def save(self):
        self.catch_up()
        self.versions.append(copy.deepcopy(self.cards))
        self.base = self.versions[-1]


@pytest.mark.parametrize("seed", range(3))
def test_no_edit_is_lost_and_only_real_conflicts_are_asked_about(seed):
    rng, numbers, asked = random.Random(seed), count(100), 0
    for _ in range(8):
        start = rng.sample(book()["Shields"][1:], 6)
        versions = [
            {n: dict(zip(HEADINGS, [*row, ""], strict=True)) for n, row in enumerate(start)}
        ]
        editors = [Editor(versions, rng, numbers) for _ in range(2)]
        acts = [Editor.type, Editor.add, Editor.delete, Editor.catch_up, Editor.save]
        for act in rng.choices(acts, [16, 1, 2, 1, 3], k=80):
            act(rng.choice(editors))
        asked += sum(editor.asked for editor in editors)
    assert asked > 10
