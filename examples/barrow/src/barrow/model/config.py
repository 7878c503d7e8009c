"""What no move changes: the cards by number, and every option."""

from barrow.pack.validate import Pack
from meadhall.plugin import ActionSpace


class Config:
    def __init__(self, pack: Pack, seats: int, allows_spying: bool) -> None:
        # One raider's set. Only an omen's sleep matters in play, so that is its number in a zone.
        self.omens = tuple(
            sorted(omen.sleep for omen in pack.omens.values() for _ in range(omen.copies))
        )
        self.omen_keys = tuple(f"omen:{sleep}" for sleep in range(max(self.omens) + 1))
        self.ways = list(pack.ways.values())
        self.spy_noise = pack.heading.numbers.spy_noise.value

        # These make the keys `creep`, `dig` and `flee`, and with spying `spy:0`, `spy:1` and so on.
        self.actions = ActionSpace()
        self.takes = [self.actions.add("take", {"way": id_}, key=id_) for id_ in pack.ways]
        self.flee = self.actions.add("flee")
        self.spy = self.actions.add_all("spy", {"seat": range(seats if allows_spying else 0)})
