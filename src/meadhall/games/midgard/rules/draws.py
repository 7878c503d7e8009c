"""Each way in which a card comes off a deck."""

from typing import Any, ClassVar, Final, final

from meadhall.games.midgard.model.constants import (
    DECKS,
    DESTINIES,
    DRAUGR,
    FIRST_SHORE,
    JOURNEYS,
    MERCHANTS,
    MONSTERS,
    RUNES,
    SHORES,
    TROLL_POST,
    TROLLS,
)
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.text import log
from meadhall.kernel.chance import Chance
from meadhall.kernel.hidden.zones import EVERYONE, NOBODY, CardRow, held_card, shuffled, viewer_bit
from meadhall.kernel.steps import Fate, Rule, Step

_PURPOSES: Final = [f"{deck} draw" for deck in list(DECKS)]


class Draw(Fate[MidgardState]):
    """Takes the top card of `deck()` to a place or a seat, or does nothing if it is empty."""

    def __init__(self, target: int) -> None:
        self.target: Final = target

    def fields(self) -> tuple[object, ...]:
        return (self.target,)

    def deck(self) -> int:
        raise NotImplementedError

    def deliver(self, state: MidgardState, card: int) -> None:
        raise NotImplementedError

    def is_face_up(self, state: MidgardState) -> bool:
        return True

    def request(self, state: MidgardState) -> Chance | None:
        deck = self.deck()
        cards = state.decks[deck].next_cards()
        return Chance(_PURPOSES[deck], None, cards, state.config.draw_keys[deck]) if cards else None

    def resolve(self, state: MidgardState, outcome: int) -> None:
        deck, seen = self.deck(), EVERYONE if self.is_face_up(state) else NOBODY
        state.decks[deck] = state.decks[deck].after_drawing(outcome, seen, state.journal)
        self.deliver(state, outcome)


@final
class RevealEnemy(Draw):
    """Lays a Troll, Draugr or Monster on a post."""

    NAME: ClassVar[str] = "reveal-enemy"

    def deck(self) -> int:
        if self.target == TROLL_POST:
            return TROLLS
        return DRAUGR if self.target < FIRST_SHORE else MONSTERS

    def deliver(self, state: MidgardState, card: int) -> None:
        state.edit_post(self.target).enemy = card


@final
class RevealRune(Draw):
    """Fills one of the Runesmith's spaces."""

    NAME: ClassVar[str] = "reveal-rune"

    def deck(self) -> int:
        return RUNES

    def deliver(self, state: MidgardState, card: int) -> None:
        spaces = state.rune_spaces
        state.rune_spaces = spaces[: self.target] + (card,) + spaces[self.target + 1 :]


@final
class DrawRune(Draw):
    """Gives a seat the top card of the Rune deck."""

    NAME: ClassVar[str] = "draw-rune"

    def deck(self) -> int:
        return RUNES

    def deliver(self, state: MidgardState, card: int) -> None:
        take_rune(state, self.target, card)


def take_rune(state: MidgardState, seat: int, card: int) -> None:
    player = state.players[seat]
    player.runes |= 1 << card
    player.unspent |= 1 << card
    log.acted_on_card(state, "buy", seat, "takes the Rune {}", state.config.cards.runes[card])


@final
class RevealMerchant(Draw):
    """Turns up this round's Merchant Ship card."""

    NAME: ClassVar[str] = "reveal-merchant"

    def deck(self) -> int:
        return MERCHANTS

    def deliver(self, state: MidgardState, card: int) -> None:
        state.merchants += (card,)


@final
class DrawDestiny(Draw):
    """Draws a Destiny into the offer, from which the player will keep one."""

    NAME: ClassVar[str] = "draw-destiny"

    def deck(self) -> int:
        return DESTINIES

    def resolve(self, state: MidgardState, outcome: int) -> None:
        deck, seen = state.decks[DESTINIES], viewer_bit(self.target)
        # Whoever put a card under the deck knows when it comes up again.
        for seat in range(state.config.seats):
            if deck.next_is_known(seat):
                seen |= viewer_bit(seat)
        state.decks[DESTINIES] = deck.after_drawing(outcome, seen, state.journal)
        state.offer = CardRow(state.offer.places + (held_card(outcome, seen),))
        card = state.config.cards.destinies[outcome]
        log.acted_on_secret_card(state, "destiny", self.target, "draws a Destiny", card)


@final
class DealJourney(Draw):
    """Lays a Journey on a shore."""

    NAME: ClassVar[str] = "deal-journey"

    def deck(self) -> int:
        return JOURNEYS

    def is_face_up(self, state: MidgardState) -> bool:
        """Whether it replaces a card, as it does only for the Journey Rune (R9)."""
        return not state.journeys.is_vacant(self.target)

    def deliver(self, state: MidgardState, card: int) -> None:
        shore, is_swap = self.target, self.is_face_up(state)
        if is_swap:
            state.journey_discards += (state.journeys.card(shore),)
        state.journeys = state.journeys.replacing(
            shore, held_card(card, EVERYONE if is_swap else NOBODY)
        )
        state.older_shores &= ~(1 << shore)
        if is_swap:
            log.journey_turned(state, shore)


@final
class RefillJourneys(Rule[MidgardState]):
    """Shuffles the discarded Journeys into a new deck, if the deck is empty (R9)."""

    NAME: ClassVar[str] = "refill-journeys"

    def run(self, state: MidgardState) -> None:
        if state.decks[JOURNEYS].count():
            return
        state.decks[JOURNEYS] = shuffled(list(state.journey_discards))
        state.journey_discards = ()
        state.older_shores = (1 << SHORES) - 1
        log.reshuffled(state)


def new_journey(shore: int) -> list[Step[Any]]:
    """Return the steps that deal a Journey to a shore."""
    return [RefillJourneys(), DealJourney(shore)]
