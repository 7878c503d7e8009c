"""The position: the battle line, two sides, the shared piles and any attack under way."""

from random import Random
from typing import TYPE_CHECKING, Any, Final, final

from meadhall.games.jack.model.cards import Card
from meadhall.games.jack.model.config import Config
from meadhall.games.jack.model.constants import GRAIDON, JACK, NONE
from meadhall.games.jack.model.keys import Keys
from meadhall.kernel.bitsets import has
from meadhall.kernel.duel import opponent
from meadhall.kernel.hidden.shared_deck import Hand, SharedDeck, redeal_hands
from meadhall.kernel.state import State
from meadhall.kernel.steps import Step

if TYPE_CHECKING:
    from meadhall.kernel.game import Game


@final
class Piece:
    """A character in the line. `gear` is the bitset of its equipment.

    Copies of a state share their pieces, so change one only through `JackState.edit`.
    """

    def __init__(self, card: Card, seat: int) -> None:
        self.card: Final = card
        self.seat = seat
        self.gear = 0
        # The spell that has turned it to stone (R30), and its turns left on the other side (R31).
        self.stone = NONE
        self.tokens = 0
        # Its bearer actions, and the equipment that has bought one this turn (R10).
        self.actions = 0
        self.hastened = 0
        # The first turn in which it may resurrect again (R27).
        self.rested = 0

    def copy(self) -> "Piece":
        clone = Piece(self.card, self.seat)
        clone.gear = self.gear
        clone.stone = self.stone
        clone.tokens = self.tokens
        clone.actions = self.actions
        clone.hastened = self.hastened
        clone.rested = self.rested
        return clone

    def is_wraith(self) -> bool:
        return self.seat != self.card.side and self.tokens == 0


@final
class Strike:
    """One hit at the character `offset` places from the attacker, and what each side adds.

    `share` is what the attacker itself puts in: 0 in a double attack that is not yet split.
    """

    def __init__(self, target: int, offset: int, share: int, arms: int, guards: int) -> None:
        self.target: Final = target
        self.offset: Final = offset
        self.share: Final = share
        self.arms: Final = arms
        self.guards: Final = guards


@final
class Attack:
    """An attack under way: its unsettled strikes, from left to right. It is immutable."""

    def __init__(self, attacker: int, strikes: list[Strike]) -> None:
        self.attacker: Final = attacker
        self.strikes: Final = strikes

    def arms(self) -> int:
        """The bitset of the weapons and boosts that any strike uses."""
        cards = 0
        for strike in self.strikes:
            cards |= strike.arms
        return cards

    def adding(self, index: int, arms: int, guards: int) -> "Attack":
        """A copy of this attack, with these weapons and guards added to one strike."""
        strikes, old = self.strikes.copy(), self.strikes[index]
        arms, guards = old.arms | arms, old.guards | guards
        strikes[index] = Strike(old.target, old.offset, old.share, arms, guards)
        return Attack(self.attacker, strikes)


@final
class Side:
    """One player's hand and score, the kill pile, and any curse on the player (R28)."""

    def __init__(self, hand: Hand, score: int, kills: int, curse: int) -> None:
        self.hand = hand
        self.score = score
        self.kills = kills
        self.curse = curse

    def copy(self) -> "Side":
        return Side(self.hand, self.score, self.kills, self.curse)


@final
class JackState(State):
    """A position of Jack O' the Green. Sets of cards, such as `discards`, are bitsets."""

    def __init__(
        self,
        game: "Game[Any]",
        steps: list[Step[Any]],
        config: Config,
        keys: Keys,
        jack: Side,
        graidon: Side,
        line: list[Piece],
        draw_pile: SharedDeck,
    ) -> None:
        super().__init__(game, steps)
        self.config: Final = config
        self.keys: Final = keys
        self.jack: Final = jack
        self.graidon: Final = graidon
        self.line: Final = line
        self.draw_pile = draw_pile
        self.discards = 0
        self.top_discard = NONE
        self.attack: Attack | None = None
        self.turn = 0
        self.actions = 0
        # Set once the draw pile has run out (R23).
        self.closes_after = 0

    def copy_position(self) -> "JackState":
        clone = JackState(
            self.game,
            self.steps.copy(),
            self.config,
            self.keys,
            self.jack.copy(),
            self.graidon.copy(),
            self.line.copy(),
            self.draw_pile,
        )
        clone.discards = self.discards
        clone.top_discard = self.top_discard
        clone.attack = self.attack
        clone.turn = self.turn
        clone.actions = self.actions
        clone.closes_after = self.closes_after
        return clone

    def redeal(self, viewer: int | None, rng: Random) -> None:
        """Determinize: deal again the cards that the viewer has not seen."""
        others = [self.side(seat) for seat in (JACK, GRAIDON) if seat != viewer]
        self.draw_pile, hands = redeal_hands(self.draw_pile, [side.hand for side in others], rng)
        for index, side in enumerate(others):
            side.hand = hands[index]

    def side(self, seat: int) -> Side:
        return self.jack if seat == JACK else self.graidon

    def card(self, number: int) -> Card:
        return self.config.cards[number]

    def mover(self) -> int:
        """The seat whose turn it is."""
        return JACK if self.turn & 1 else GRAIDON

    def defender(self) -> int:
        return opponent(self.mover())

    def last_turn(self) -> int:
        return self.closes_after or self.config.numbers.turn_limit

    def find(self, character: int) -> int:
        """A character's place in the line, or NONE."""
        for place, piece in enumerate(self.line):
            if piece.card.number == character:
                return place
        return NONE

    def piece(self, character: int) -> Piece:
        """A character that is known to be in the line."""
        return self.line[self.find(character)]

    def bearer(self, card: int) -> int:
        """The place of the character that this card lies on, or NONE."""
        for place, piece in enumerate(self.line):
            if has(piece.gear, card) or piece.stone == card:
                return place
        return NONE

    def edit(self, place: int) -> Piece:
        """Replace the piece in this place with a copy that may be changed, and return that."""
        piece = self.line[place].copy()
        self.line[place] = piece
        return piece

    def current_attack(self) -> Attack:
        """The attack that is known to be under way."""
        assert self.attack is not None
        return self.attack

    def spend(self, place: int, actions: int) -> None:
        """Pay for what a character does, with its bearer actions first (R10)."""
        own = min(actions, self.line[place].actions)
        if own:
            self.edit(place).actions -= own
        self.actions -= actions - own
