"""What no move changes: the cards by number, and every option."""

from collections.abc import Sequence

from barrow.pack.schema import Card
from barrow.pack.validate import Pack
from meadhall.plugin import ActionSpace, Deck, shuffled


class Config:
    def __init__(self, pack: Pack, seats: int) -> None:
        self.omens = list(pack.omens.values())
        self.omen_keys = tuple(f"omen:{id_}" for id_ in pack.omens)
        self.omen_deck = _deck(self.omens)

        self.treasures = list(pack.treasures.values())
        self.treasure_keys = tuple(f"treasure:{id_}" for id_ in pack.treasures)
        self.treasure_deck = _deck(self.treasures)

        self.heap_size = seats * pack.heading.numbers.treasures_each.value
        self.spy_noise = pack.heading.numbers.spy_noise.value

        # These make keys such as `take:arm-ring`, `spy:1` and `flee`.
        self.actions = ActionSpace()
        self.take = self.actions.add_all("take", {"card": list(pack.treasures)})
        self.spy = self.actions.add_all("spy", {"seat": range(seats)})
        self.flee = self.actions.add("flee")


def _deck(cards: Sequence[Card]) -> Deck:
    return shuffled([number for number, card in enumerate(cards) for _ in range(card.copies)])
