"""The position: the players, the village, the posts where enemies stand, and any dice in play."""

from random import Random
from typing import TYPE_CHECKING, Any, Final, final

from meadhall.games.midgard.model.cards import Enemy
from meadhall.games.midgard.model.config import Config
from meadhall.games.midgard.model.constants import (
    AXE,
    DESTINIES,
    JOURNEYS,
    NO_CREW,
    NONE,
    SETUP,
    SHORES,
    SPEAR,
    SWORD,
    Goods,
)
from meadhall.games.midgard.model.keys import Keys
from meadhall.kernel.bitsets import has
from meadhall.kernel.hidden.zones import EMPTY_PILE, VACANT, CardRow, Deck, Redeal
from meadhall.kernel.state import State
from meadhall.kernel.steps import Step

if TYPE_CHECKING:
    from meadhall.kernel.game import Game

NO_OFFER: Final = CardRow(())
_NO_JOURNEYS: Final = CardRow((VACANT,) * SHORES)


@final
class Player:
    """One clan's goods, workers and cards.

    Warriors and Food that have been sent to a post are in its crew, and not in `goods`.
    """

    def __init__(self, goods: list[int], workers: int) -> None:
        self.goods: Final = goods
        self.workers = workers
        self.idle = workers
        self.begging = 0
        self.leader = NONE
        self.ship = NONE
        # Sets of Runes, with a bit for each: all that are owned, and those not yet played.
        self.runes = 0
        self.unspent = 0
        self.destinies = EMPTY_PILE
        self.defeated: tuple[int, ...] = ()

    def copy(self) -> "Player":
        clone = Player(self.goods.copy(), self.workers)
        clone.idle = self.idle
        clone.begging = self.begging
        clone.leader = self.leader
        clone.ship = self.ship
        clone.runes = self.runes
        clone.unspent = self.unspent
        clone.destinies = self.destinies
        clone.defeated = self.defeated
        return clone

    def warriors(self) -> int:
        return self.goods[SWORD] + self.goods[SPEAR] + self.goods[AXE]


@final
class Post:
    """The Troll's or a Draugr's space, or a shore: its enemy, and the crew that is sent there.

    Copies of a state share it, so change it only through `MidgardState.edit_post`.
    """

    def __init__(self, enemy: int, coins: int, seat: int, ship: int, crew: Goods) -> None:
        self.enemy = enemy
        self.coins = coins
        self.seat = seat
        self.ship = ship
        self.crew = crew


@final
class Fight:
    """The dice in play: a fight at `post`, or a hunt, which has no post and no enemy."""

    def __init__(self, seat: int, post: int, enemy: int) -> None:
        self.seat: Final = seat
        self.post: Final = post
        self.enemy: Final = enemy
        self.damage = 0
        # Each die's kind and its face, which is NONE until it is rolled.
        self.kinds: list[int] = []
        self.faces: list[int] = []
        # A bit for each die that is picked for a reroll.
        self.picked = 0
        # What Reaction and Healing do to this combat round.
        self.shield_damage = 0
        self.healed = False
        # Whether `damage` includes what these dice show.
        self.is_struck = False

    def copy(self) -> "Fight":
        clone = Fight(self.seat, self.post, self.enemy)
        clone.damage = self.damage
        clone.kinds = self.kinds
        clone.faces = self.faces.copy()
        clone.picked = self.picked
        clone.shield_damage = self.shield_damage
        clone.healed = self.healed
        clone.is_struck = self.is_struck
        return clone


@final
class MidgardState(State):
    """The whole position of a game of Champions of Midgard."""

    def __init__(
        self,
        game: "Game[Any]",
        steps: list[Step[Any]],
        config: Config,
        keys: Keys,
        players: list[Player],
        posts: list[Post],
        decks: list[Deck],
        visitors: list[int],
    ) -> None:
        super().__init__(game, steps)
        self.config: Final = config
        self.keys: Final = keys
        self.players: Final = players
        self.posts: Final = posts
        self.decks: Final = decks
        # For each location, a bit for each seat that has a worker there.
        self.visitors: Final = visitors
        self.round = 0
        self.phase = SETUP
        self.marker = NONE
        self.supply = config.numbers.dice
        # What lies on the three smiths and the Smokehouse.
        self.crafted = NO_CREW
        self.stalls: tuple[int, ...] = ()
        self.rune_spaces: tuple[int, ...] = ()
        # The Merchant Ship cards so far, this round's last.
        self.merchants: tuple[int, ...] = ()
        self.journeys = _NO_JOURNEYS
        # The Destinies that a visitor to the Sage has drawn, and not yet chosen from.
        self.offer = NO_OFFER
        self.enemy_discards: tuple[int, ...] = ()
        self.journey_discards: tuple[int, ...] = ()
        # The shores whose Journeys were dealt before their deck was last reshuffled.
        self.older_shores = 0
        # The shore whose voyage is being resolved.
        self.voyage = NONE
        self.fight: Fight | None = None

    def copy_position(self) -> "MidgardState":
        clone = MidgardState(
            self.game,
            self.steps.copy(),
            self.config,
            self.keys,
            [player.copy() for player in self.players],
            self.posts.copy(),
            self.decks.copy(),
            self.visitors.copy(),
        )
        clone.round = self.round
        clone.phase = self.phase
        clone.marker = self.marker
        clone.supply = self.supply
        clone.crafted = self.crafted
        clone.stalls = self.stalls
        clone.rune_spaces = self.rune_spaces
        clone.merchants = self.merchants
        clone.journeys = self.journeys
        clone.offer = self.offer
        clone.enemy_discards = self.enemy_discards
        clone.journey_discards = self.journey_discards
        clone.older_shores = self.older_shores
        clone.voyage = self.voyage
        clone.fight = None if self.fight is None else self.fight.copy()
        return clone

    def redeal(self, viewer: int | None, rng: Random) -> None:
        """Resample the face-down Journeys and the Destinies that the viewer does not know.

        The piles of defeated enemies stay as they are: everyone saw those fights (§10).
        """
        self._redeal_journeys(viewer, rng)
        if self.over:
            return
        hands, deck = [player.destinies for player in self.players], self.decks[DESTINIES]
        destinies = Redeal(viewer, rng, self.config.backs, hands, [deck], (self.offer,))
        for player in self.players:
            player.destinies = destinies.pile(player.destinies)
        self.offer = destinies.row(self.offer)
        self.decks[DESTINIES] = destinies.deck(deck)

    def _redeal_journeys(self, viewer: int | None, rng: Random) -> None:
        """Resample the Journeys.

        A card that lay on a shore while the deck was reshuffled cannot be one of that deck's.
        """
        places, is_older = self.journeys.places, [has(self.older_shores, n) for n in range(SHORES)]
        older = CardRow(tuple([places[n] if is_older[n] else VACANT for n in range(SHORES)]))
        newer = CardRow(tuple([VACANT if is_older[n] else places[n] for n in range(SHORES)]))
        backs, deck = self.config.backs, self.decks[JOURNEYS]
        older = Redeal(viewer, rng, backs, [], [], (older,)).row(older)
        redeal = Redeal(viewer, rng, backs, [], [deck], (newer,))
        newer = redeal.row(newer)
        self.decks[JOURNEYS] = redeal.deck(deck)
        dealt = [(older if is_older[n] else newer).places[n] for n in range(SHORES)]
        self.journeys = CardRow(tuple(dealt))

    def edit_post(self, post: int) -> Post:
        """Return this post as a copy that no other state shares (copy on write)."""
        old = self.posts[post]
        new = Post(old.enemy, old.coins, old.seat, old.ship, old.crew)
        self.posts[post] = new
        return new

    def enemy(self, card: int) -> Enemy:
        return self.config.cards.enemies[card]

    def current_fight(self) -> Fight:
        """Return the fight or hunt under way, which must exist."""
        assert self.fight is not None
        return self.fight

    def power(self, seat: int, power: int) -> int:
        """Return the amount of this power that the seat's leader has; 0 if it has another."""
        leader = self.config.cards.leaders[self.players[seat].leader]
        return leader.amount if leader.power == power else 0

    def from_marker(self) -> list[int]:
        """List the seats in order, starting with the holder of the marker."""
        seats = self.config.seats
        return [(self.marker + step) % seats for step in range(seats)]
