"""The cards, ships and dice as play reads them. The state names each by its index in its list."""

from typing import Final, final

from meadhall.games.midgard.model.constants import MOMENTS, Goods


class Card:
    """Any component that has an id and a name."""

    def __init__(self, card_id: str, name: str) -> None:
        self.id: Final = card_id
        self.name: Final = name


@final
class Enemy(Card):
    """A Troll, Draugr, Monster or Kraken.

    `kind` is its deck, `reward` includes its Glory, and `bans` has a bit for each warrior.
    """

    def __init__(
        self,
        card_id: str,
        name: str,
        kind: int,
        colour: int,
        attack: int,
        defense: int,
        reward: Goods,
        bans: int,
    ) -> None:
        super().__init__(card_id, name)
        self.kind: Final = kind
        self.colour: Final = colour
        self.attack: Final = attack
        self.defense: Final = defense
        self.reward: Final = reward
        self.bans: Final = bans


@final
class Journey(Card):
    """A Journey card: what a ship loses, and then the `enemy` that it fights, if any."""

    def __init__(
        self, card_id: str, name: str, food: int, warriors: int, items: int, enemy: int
    ) -> None:
        super().__init__(card_id, name)
        self.food: Final = food
        self.warriors: Final = warriors
        self.items: Final = items
        self.enemy: Final = enemy


@final
class Rune(Card):
    """A Rune card. Its `effect` fixes the `moment` at which it can be played."""

    def __init__(self, card_id: str, name: str, glory: int, effect: int, amount: int) -> None:
        super().__init__(card_id, name)
        self.glory: Final = glory
        self.effect: Final = effect
        self.amount: Final = amount
        self.moment: Final[int] = MOMENTS[effect]


@final
class Destiny(Card):
    """A Destiny card, which pays for a `sole` or `shared` lead in its `measure`."""

    def __init__(self, card_id: str, name: str, measure: int, sole: int, shared: int) -> None:
        super().__init__(card_id, name)
        self.measure: Final = measure
        self.sole: Final = sole
        self.shared: Final = shared


@final
class Merchant(Card):
    """A Merchant Ship card, and the goods that it brings."""

    def __init__(self, card_id: str, name: str, goods: Goods) -> None:
        super().__init__(card_id, name)
        self.goods: Final = goods


@final
class Ship(Card):
    """A public or private longship."""

    def __init__(self, card_id: str, name: str, capacity: int, cost: Goods, glory: int) -> None:
        super().__init__(card_id, name)
        self.capacity: Final = capacity
        self.cost: Final = cost
        self.glory: Final = glory


@final
class Leader(Card):
    """A leader, with its power and the size of that power."""

    def __init__(self, card_id: str, name: str, power: int, amount: int) -> None:
        super().__init__(card_id, name)
        self.power: Final = power
        self.amount: Final = amount


@final
class DieFace(Card):
    """One face of a warrior's die."""

    def __init__(self, card_id: str, damage: int, shields: int) -> None:
        super().__init__(card_id, card_id)
        self.damage: Final = damage
        self.shields: Final = shields
        self.is_blank: Final = damage == 0 and shields == 0


@final
class Trade:
    """Goods paid for goods gained.

    A choice among trades names one by its `price`: how many goods it costs in all.
    """

    def __init__(self, pay: Goods, gain: Goods) -> None:
        self.pay: Final = pay
        self.gain: Final = gain
        self.price: Final[int] = sum(pay)


@final
class Location(Card):
    """A place for a worker. `subject` is a crafter's good, a fight's post or a public longship."""

    def __init__(
        self, card_id: str, name: str, kind: int, subject: int, trades: list[Trade]
    ) -> None:
        super().__init__(card_id, name)
        self.kind: Final = kind
        self.subject: Final = subject
        self.trades: Final = trades


@final
class Catalogue:
    """All of a pack's components. `locations` ends with the stalls, of which a game uses a few."""

    def __init__(self) -> None:
        self.enemies: Final[list[Enemy]] = []
        self.journeys: Final[list[Journey]] = []
        self.runes: Final[list[Rune]] = []
        self.destinies: Final[list[Destiny]] = []
        self.merchants: Final[list[Merchant]] = []
        self.ships: Final[list[Ship]] = []
        self.leaders: Final[list[Leader]] = []
        self.faces: Final[list[DieFace]] = []
        self.locations: Final[list[Location]] = []
