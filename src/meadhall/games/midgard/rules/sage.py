"""The Sage's House: a peek at a Journey, and a Destiny."""

from typing import Any, ClassVar, final

from meadhall.games.midgard.model.constants import AT_THE_SAGE, DESTINED, DESTINIES
from meadhall.games.midgard.model.state import NO_OFFER, MidgardState
from meadhall.games.midgard.rules.draws import DrawDestiny
from meadhall.games.midgard.rules.questions import Ask
from meadhall.games.midgard.rules.runes import PlayRune
from meadhall.games.midgard.text import log, refusals
from meadhall.games.midgard.text.labels import destiny_text
from meadhall.kernel.hidden.zones import card_of, seen_by, viewer_bit
from meadhall.kernel.steps import Choice, Reason, Step


def visit_sage(state: MidgardState, seat: int) -> None:
    """Schedule a visit to the Sage: the peek, any Runes, the draws and the choice."""
    steps: list[Step[Any]] = [Ask(Peek(seat)), PlayRune(seat, AT_THE_SAGE)]
    steps.extend([DrawDestiny(seat)] * (1 + state.power(seat, DESTINED)))
    steps.append(Ask(KeepDestiny(seat)))
    state.schedule(steps)


@final
class Peek(Choice[MidgardState]):
    """Asks which face-down Journey to look at."""

    NAME: ClassVar[str] = "peek"

    def continues(self, state: MidgardState) -> bool:
        return True

    def candidates(self, state: MidgardState) -> list[int]:
        return state.keys.peek.every()

    def refusal(self, state: MidgardState, option: int) -> Reason | None:
        if not state.keys.peek.has(option):
            return refusals.NOT_NOW
        is_open = state.keys.peek.index(option) < state.config.numbers.shores
        return None if is_open else refusals.SHORE_CLOSED

    def answer(self, state: MidgardState, option: int) -> None:
        shore = state.keys.peek.index(option)
        state.journeys = state.journeys.shown(shore, viewer_bit(self.seat), state.journal)
        log.peeked(state, self.seat, shore)

    def question(self, state: MidgardState) -> str:
        return "Which Journey will you look at?"

    def label(self, state: MidgardState, option: int) -> str:
        return f"The Journey to shore {state.keys.peek.index(option) + 1}"


@final
class KeepDestiny(Choice[MidgardState]):
    """Asks which of the drawn Destinies to keep."""

    NAME: ClassVar[str] = "keep-destiny"

    def candidates(self, state: MidgardState) -> list[int]:
        return [state.keys.keep.at(card_of(held)) for held in state.offer.places]

    def refusal(self, state: MidgardState, option: int) -> Reason | None:
        if not state.keys.keep.has(option):
            return refusals.NOT_NOW
        return None if option in self.candidates(state) else refusals.NOT_DRAWN

    def answer(self, state: MidgardState, option: int) -> None:
        """Keep one, and put the rest under the deck (R11).

        Anyone who knew one of several cards cannot tell which was kept, and so loses track of it.
        """
        kept, drawn = state.keys.keep.index(option), state.offer.places
        seen = seen_by(drawn[0]) if len(drawn) == 1 else viewer_bit(self.seat)
        player, state.offer = state.players[self.seat], NO_OFFER
        player.destinies = player.destinies.plus(kept, seen)
        for held in drawn:
            if card_of(held) != kept:
                state.decks[DESTINIES] = state.decks[DESTINIES].bottomed(card_of(held), seen)
        if len(drawn) > 1:
            card = state.config.cards.destinies[kept]
            log.acted_on_secret_card(state, "keep", self.seat, "keeps one of those Destinies", card)

    def question(self, state: MidgardState) -> str:
        return "Which Destiny will you keep?"

    def label(self, state: MidgardState, option: int) -> str:
        destiny = state.config.cards.destinies[state.keys.keep.index(option)]
        return f"{destiny.name}: {destiny_text(destiny)}"


def is_shown_offer(state: MidgardState, viewer: int | None) -> bool:
    """Whether a viewer knows all the Destinies on offer, as the seat that drew them does."""
    for place in range(len(state.offer.places)):
        if not state.offer.is_known(place, viewer):
            return False
    return True
