"""The position: the battle line, two sides, the shared piles and any attack under way."""

from random import Random
from typing import TYPE_CHECKING, Any, Final, final

from meadhall.games.jack.model.cards import Card, Rules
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
    """A character in the line. Copies of a state share it, so change it only through `edit`."""

    def __init__(self, card: Card, seat: int) -> None:
        self.card: Final = card
        self.seat = seat
        self.gear = 0
        # The spell that has turned it to stone (R30), and its turns left as a turncoat (R31).
        self.stone = NONE
        self.tokens = 0
        # Its bearer actions, and the equipment that has bought one this turn (R10).
        self.actions = 0
        self.hastened = 0
        # The first turn in which it may resurrect again (R27).
        self.rested = 0

    def copy(self) -> "Piece":
        twin = Piece(self.card, self.seat)
        twin.gear = self.gear
        twin.stone = self.stone
        twin.tokens = self.tokens
        twin.actions = self.actions
        twin.hastened = self.hastened
        twin.rested = self.rested
        return twin

    def is_wraith(self) -> bool:
        return self.seat != self.card.side and self.tokens == 0


@final
class Strike:
    """A blow at the character `offset` places from the attacker, with what each side adds to it.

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
    """The strikes still to be settled, from left to right. It never changes."""

    def __init__(self, attacker: int, strikes: list[Strike]) -> None:
        self.attacker: Final = attacker
        self.strikes: Final = strikes

    def arms(self) -> int:
        cards = 0
        for strike in self.strikes:
            cards |= strike.arms
        return cards

    def adding(self, index: int, arms: int, guards: int) -> "Attack":
        strikes, old = self.strikes.copy(), self.strikes[index]
        arms, guards = old.arms | arms, old.guards | guards
        strikes[index] = Strike(old.target, old.offset, old.share, arms, guards)
        return Attack(self.attacker, strikes)


@final
class Side:
    """`kills` is the kill pile, and `curse` the card that lies on this player (R28)."""

    def __init__(self, hand: Hand, score: int, kills: int, curse: int) -> None:
        self.hand = hand
        self.score = score
        self.kills = kills
        self.curse = curse

    def copy(self) -> "Side":
        return Side(self.hand, self.score, self.kills, self.curse)


@final
class JackState(State):
    def __init__(
        self,
        game: "Game[Any]",
        steps: list[Step[Any]],
        rules: Rules,
        keys: Keys,
        jack: Side,
        graidon: Side,
        line: list[Piece],
        stock: SharedDeck,
    ) -> None:
        super().__init__(game, steps)
        self.rules: Final = rules
        self.keys: Final = keys
        self.jack: Final = jack
        self.graidon: Final = graidon
        self.line: Final = line
        self.stock = stock
        self.discards = 0
        self.top_discard = NONE
        self.attack: Attack | None = None
        self.turn = 0
        self.actions = 0
        # Set once the draw pile has run out (R23).
        self.closes_after = 0

    def copy_position(self) -> "JackState":
        twin = JackState(
            self.game,
            self.steps.copy(),
            self.rules,
            self.keys,
            self.jack.copy(),
            self.graidon.copy(),
            self.line.copy(),
            self.stock,
        )
        twin.discards = self.discards
        twin.top_discard = self.top_discard
        twin.attack = self.attack
        twin.turn = self.turn
        twin.actions = self.actions
        twin.closes_after = self.closes_after
        return twin

    def redeal(self, viewer: int | None, rng: Random) -> None:
        others = [self.side(seat) for seat in (JACK, GRAIDON) if seat != viewer]
        self.stock, hands = redeal_hands(self.stock, [side.hand for side in others], rng)
        for index, side in enumerate(others):
            side.hand = hands[index]

    def side(self, seat: int) -> Side:
        return self.jack if seat == JACK else self.graidon

    def card(self, number: int) -> Card:
        return self.rules.cards[number]

    def mover(self) -> int:
        """The seat whose turn it is."""
        return JACK if self.turn & 1 else GRAIDON

    def defender(self) -> int:
        return opponent(self.mover())

    def last_turn(self) -> int:
        return self.closes_after or self.rules.numbers.turn_limit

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
        """The piece in this place, as a copy that no other state shares."""
        piece = self.line[place].copy()
        self.line[place] = piece
        return piece

    def ongoing(self) -> Attack:
        """The attack that is known to be under way."""
        assert self.attack is not None
        return self.attack

    def spend(self, place: int, actions: int) -> None:
        """Pay for what a character does, with its bearer actions first (R10)."""
        own = min(actions, self.line[place].actions)
        if own:
            self.edit(place).actions -= own
        self.actions -= actions - own
