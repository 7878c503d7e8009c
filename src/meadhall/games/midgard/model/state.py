"""The position: the players, the village, the posts where enemies stand, and any dice in play."""

from random import Random
from typing import TYPE_CHECKING, Any, Final, final

from meadhall.games.midgard.model.cards import Enemy
from meadhall.games.midgard.model.config import Board
from meadhall.games.midgard.model.constants import (
    ALL_GOODS,
    ALL_POSTS,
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
    """Warriors and Food that have been sent to a post are in its crew, and not in `goods`."""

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
        twin = Player(self.goods.copy(), self.workers)
        twin.idle = self.idle
        twin.begging = self.begging
        twin.leader = self.leader
        twin.ship = self.ship
        twin.runes = self.runes
        twin.unspent = self.unspent
        twin.destinies = self.destinies
        twin.defeated = self.defeated
        return twin

    def warriors(self) -> int:
        return self.goods[SWORD] + self.goods[SPEAR] + self.goods[AXE]


@final
class Post:
    """The Troll, a Draugr or a shore. Copies of a state share it: change it only through `edit`."""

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
        twin = Fight(self.seat, self.post, self.enemy)
        twin.damage = self.damage
        twin.kinds = self.kinds
        twin.faces = self.faces.copy()
        twin.picked = self.picked
        twin.shield_damage = self.shield_damage
        twin.healed = self.healed
        twin.is_struck = self.is_struck
        return twin


@final
class MidgardState(State):
    def __init__(
        self,
        game: "Game[Any]",
        steps: list[Step[Any]],
        board: Board,
        keys: Keys,
        players: list[Player],
        posts: list[Post],
        decks: list[Deck],
        visitors: list[int],
    ) -> None:
        super().__init__(game, steps)
        self.board: Final = board
        self.keys: Final = keys
        self.players: Final = players
        self.posts: Final = posts
        self.decks: Final = decks
        # For each location, a bit for each seat that has a worker there.
        self.visitors: Final = visitors
        self.round = 0
        self.phase = SETUP
        self.marker = NONE
        self.supply = board.numbers.dice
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
        twin = MidgardState(
            self.game,
            self.steps.copy(),
            self.board,
            self.keys,
            [player.copy() for player in self.players],
            self.posts.copy(),
            self.decks.copy(),
            self.visitors.copy(),
        )
        twin.round = self.round
        twin.phase = self.phase
        twin.marker = self.marker
        twin.supply = self.supply
        twin.crafted = self.crafted
        twin.stalls = self.stalls
        twin.rune_spaces = self.rune_spaces
        twin.merchants = self.merchants
        twin.journeys = self.journeys
        twin.offer = self.offer
        twin.enemy_discards = self.enemy_discards
        twin.journey_discards = self.journey_discards
        twin.older_shores = self.older_shores
        twin.voyage = self.voyage
        twin.fight = None if self.fight is None else self.fight.copy()
        return twin

    def redeal(self, viewer: int | None, rng: Random) -> None:
        """The piles of defeated enemies stay as they are: everyone saw those fights (§10)."""
        self._redeal_journeys(viewer, rng)
        if self.over:
            return
        hands, deck = [player.destinies for player in self.players], self.decks[DESTINIES]
        destinies = Redeal(viewer, rng, self.board.backs, hands, [deck], (self.offer,))
        for player in self.players:
            player.destinies = destinies.pile(player.destinies)
        self.offer = destinies.row(self.offer)
        self.decks[DESTINIES] = destinies.deck(deck)

    def _redeal_journeys(self, viewer: int | None, rng: Random) -> None:
        """A card that lay on a shore while the deck was reshuffled cannot be one of that deck's."""
        places, is_older = self.journeys.places, [has(self.older_shores, n) for n in range(SHORES)]
        older = CardRow(tuple([places[n] if is_older[n] else VACANT for n in range(SHORES)]))
        newer = CardRow(tuple([VACANT if is_older[n] else places[n] for n in range(SHORES)]))
        backs, deck = self.board.backs, self.decks[JOURNEYS]
        older = Redeal(viewer, rng, backs, [], [], (older,)).row(older)
        redeal = Redeal(viewer, rng, backs, [], [deck], (newer,))
        newer = redeal.row(newer)
        self.decks[JOURNEYS] = redeal.deck(deck)
        dealt = [(older if is_older[n] else newer).places[n] for n in range(SHORES)]
        self.journeys = CardRow(tuple(dealt))

    def edit(self, post: int) -> Post:
        """This post, as a copy that no other state shares."""
        old = self.posts[post]
        new = Post(old.enemy, old.coins, old.seat, old.ship, old.crew)
        self.posts[post] = new
        return new

    def enemy(self, card: int) -> Enemy:
        return self.board.cards.enemies[card]

    def ongoing(self) -> Fight:
        """The fight or hunt that is known to be under way."""
        assert self.fight is not None
        return self.fight

    def power(self, seat: int, power: int) -> int:
        """The amount of this power that the seat's leader has; 0 if it has another."""
        leader = self.board.cards.leaders[self.players[seat].leader]
        return leader.amount if leader.power == power else 0

    def from_marker(self) -> list[int]:
        """The seats in order, starting with the holder of the marker."""
        seats = self.board.seats
        return [(self.marker + step) % seats for step in range(seats)]


def blank(game: "Game[Any]", board: Board, keys: Keys, decks: list[Deck]) -> MidgardState:
    """The table before setup, with no steps to come."""
    players = [Player([0] * ALL_GOODS, board.numbers.workers) for _ in range(board.seats)]
    posts = [Post(NONE, 0, NONE, NONE, NO_CREW)] * ALL_POSTS
    visitors = [0] * len(board.cards.locations)
    state = MidgardState(game, [], board, keys, players, posts, decks.copy(), visitors)
    state.rune_spaces = (NONE,) * board.numbers.rune_spaces
    return state
