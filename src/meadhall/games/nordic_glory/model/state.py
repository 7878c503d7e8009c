"""The position: two sides, their battlefields, and the effects in play."""

from random import Random
from typing import TYPE_CHECKING, Any, Final, final

from meadhall.games.nordic_glory.model.config import Card, Config
from meadhall.games.nordic_glory.model.constants import (
    HAND,
    LOOKING,
    NONE,
    PHASES,
    RESOLUTION,
    SHIELD_DECK,
)
from meadhall.games.nordic_glory.model.effects import ATTACHED, IN_FORCE, Effect
from meadhall.games.nordic_glory.model.spots import SLOTS, SPOTS
from meadhall.kernel.bitsets import only
from meadhall.kernel.hidden.zones import EMPTY_PILE, Deck, Pile, Redeal
from meadhall.kernel.state import State
from meadhall.kernel.steps import Step

if TYPE_CHECKING:
    from meadhall.kernel.game import Game

PHASES_A_TURN: Final = len(PHASES)
ABILITIES: Final = 3
NO_ELEMENTS: Final[tuple[int, ...]] = (0,) * 16
NO_LOSSES: Final[tuple[int, ...]] = (0, 0)


@final
class Piece:
    """A shield or troll on a battlefield. It never changes: a hit makes a new one.

    A card gets a new `serial` each time that it enters, which makes it new to all effects (R41).
    `player` brought it into play. `taken` is its damage this turn, for caps (R36), and `fresh`
    says that it came from the hand this turn (R13).
    """

    def __init__(
        self, card: Card, serial: int, player: int, damage: int, taken: int, fresh: bool
    ) -> None:
        self.card: Final = card
        self.serial: Final = serial
        self.player: Final = player
        self.damage: Final = damage
        self.taken: Final = taken
        self.fresh: Final = fresh

    def marked(self, damage: int, taken: int, fresh: bool) -> "Piece":
        return Piece(self.card, self.serial, self.player, damage, taken, fresh)


@final
class Side:
    """One player's Jarl and the cards that are not on the battlefield."""

    def __init__(self, jarl: Card, shield_deck: Deck, ritual_deck: Deck) -> None:
        self.jarl: Final = jarl
        self.defense = jarl.defense
        self.elements = NO_ELEMENTS
        self.unlocked = 0
        self.shield_deck = shield_deck
        self.ritual_deck = ritual_deck
        self.hand = EMPTY_PILE
        self.looking = EMPTY_PILE
        self.valhalla = EMPTY_PILE
        self.discard = EMPTY_PILE
        self.playing = NONE
        self.dice: tuple[int, ...] = ()

    def copy(self) -> "Side":
        twin = Side(self.jarl, self.shield_deck, self.ritual_deck)
        twin.defense = self.defense
        twin.elements = self.elements
        twin.unlocked = self.unlocked
        twin.hand = self.hand
        twin.looking = self.looking
        twin.valhalla = self.valhalla
        twin.discard = self.discard
        twin.playing = self.playing
        twin.dice = self.dice
        return twin

    def deck(self, back: int) -> Deck:
        return self.shield_deck if back == SHIELD_DECK else self.ritual_deck

    def set_deck(self, back: int, deck: Deck) -> None:
        if back == SHIELD_DECK:
            self.shield_deck = deck
        else:
            self.ritual_deck = deck

    def pile(self, place: int, back: int) -> Pile:
        if place == HAND:
            return self.hand
        if place == LOOKING:
            return self.looking
        return self.valhalla if back == SHIELD_DECK else self.discard

    def set_pile(self, place: int, back: int, pile: Pile) -> None:
        if place == HAND:
            self.hand = pile
        elif place == LOOKING:
            self.looking = pile
        elif back == SHIELD_DECK:
            self.valhalla = pile
        else:
            self.discard = pile

    def piles(self) -> list[Pile]:
        return [self.hand, self.looking, self.valhalla, self.discard]

    def add_element(self, element: int, count: int) -> None:
        counts = list(self.elements)
        counts[element] += count
        self.elements = tuple(counts)
        self.unlocked = min(ABILITIES, max(counts))


@final
class GloryState(State):
    def __init__(
        self,
        game: "Game[Any]",
        steps: list[Step[Any]],
        config: Config,
        sides: list[Side],
        grid: list[Piece | None],
    ) -> None:
        super().__init__(game, steps)
        self.config: Final = config
        self.sides: Final = sides
        self.grid: Final = grid
        self._effects: tuple[Effect, ...] = ()
        self._kinds = config.jarl_kinds
        self.turn = 0
        self.phase = RESOLUTION
        self.first = NONE
        self.serials = 0
        self.last_face = 0
        self.face = 0
        self.rune = NONE
        self.rerolled = False
        self.fought = False
        self.winner = NONE
        self.margin = 0
        # Each seat's shields destroyed this turn. They are counted only if some card asks.
        self.losses = NO_LOSSES

    def copy_position(self) -> "GloryState":
        sides = [self.sides[0].copy(), self.sides[1].copy()]
        twin = GloryState(self.game, self.steps.copy(), self.config, sides, self.grid.copy())
        twin._effects, twin._kinds = self._effects, self._kinds
        twin.turn = self.turn
        twin.phase = self.phase
        twin.first = self.first
        twin.serials = self.serials
        twin.last_face = self.last_face
        twin.face = self.face
        twin.rune = self.rune
        twin.rerolled = self.rerolled
        twin.fought = self.fought
        twin.winner = self.winner
        twin.margin = self.margin
        twin.losses = self.losses
        return twin

    def redeal(self, viewer: int | None, rng: Random) -> None:
        # The pack's deck lists are open, so which cards are unseen is itself no secret.
        for side in self.sides:
            decks = [side.shield_deck, side.ritual_deck]
            deal = Redeal(viewer, rng, self.config.backs, side.piles(), decks)
            side.hand = deal.pile(side.hand)
            side.looking = deal.pile(side.looking)
            side.valhalla = deal.pile(side.valhalla)
            side.discard = deal.pile(side.discard)
            side.shield_deck = deal.deck(side.shield_deck)
            side.ritual_deck = deal.deck(side.ritual_deck)

    def clock(self) -> int:
        """The present phase, counted from the start of the game."""
        return self.turn * PHASES_A_TURN + self.phase

    def turn_end(self) -> int:
        return self.turn * PHASES_A_TURN + RESOLUTION

    def next_opening(self, phase: int) -> int:
        """When this phase next opens, which is never the one now under way (R42)."""
        turn = self.turn if phase > self.phase else self.turn + 1
        return turn * PHASES_A_TURN + phase

    def new_serial(self) -> int:
        self.serials += 1
        return self.serials

    @property
    def effects(self) -> tuple[Effect, ...]:
        return self._effects

    @effects.setter
    def effects(self, effects: tuple[Effect, ...]) -> None:
        self._effects, self._kinds = effects, self.config.jarl_kinds
        for effect in effects:
            self._kinds |= only(effect.kind)
            if effect.kind in (IN_FORCE, ATTACHED):
                self._kinds |= self.config.standing_kinds[effect.card]

    def add_effect(self, effect: Effect) -> None:
        self.effects = self.effects + (effect,)

    def may_have(self, kinds: int) -> bool:
        """Whether any of a set of kinds of effect may be in force. Most seldom are."""
        return self._kinds & kinds != 0

    def piece(self, spot: int) -> Piece:
        """What stands on a spot that is known to be filled."""
        piece = self.grid[spot]
        assert piece is not None
        return piece

    def shield(self, spot: int) -> Piece | None:
        """The shield on a spot. A troll is not one (R47)."""
        piece = self.grid[spot]
        return None if piece is None or piece.card.is_troll else piece

    def find(self, serial: int) -> int:
        """The spot of a piece, or NONE once it has left."""
        for spot in range(SPOTS):
            piece = self.grid[spot]
            if piece is not None and piece.serial == serial:
                return spot
        return NONE

    def height(self, seat: int, column: int) -> int:
        """How many pieces stand in a column that has no gaps."""
        front, height = seat * SLOTS + column, 0
        while height < 3 and self.grid[front + 3 * height] is not None:
            height += 1
        return height

    def opening(self, seat: int, column: int) -> int:
        """The spot behind a column's last piece."""
        return seat * SLOTS + column + 3 * self.height(seat, column)

    def filled(self, seat: int) -> int:
        count = 0
        for spot in range(seat * SLOTS, seat * SLOTS + SLOTS):
            if self.grid[spot] is not None:
                count += 1
        return count

    def held(self, pile: Pile, back: int) -> int:
        """How many of a pile's cards have this back, which anyone can count (R49)."""
        count = 0
        for card in pile.cards():
            if self.config.backs[card] == back:
                count += 1
        return count
