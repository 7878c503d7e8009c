"""A voyage (§6): the Journey, feeding, the Monster's bans, and then the fight."""

from typing import ClassVar, final

from meadhall.games.midgard.model.constants import (
    ANY_CARGO,
    ANY_WARRIOR,
    FIRST_SHORE,
    FOOD,
    NONE,
    ON_A_JOURNEY,
    ONLY_FOOD,
    Goods,
    changed,
    warriors_in,
)
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.rules.fights import AtPost, Engage
from meadhall.games.midgard.rules.losses import Toll
from meadhall.games.midgard.rules.runes import PlayRune
from meadhall.games.midgard.text import log
from meadhall.kernel.hidden.zones import EVERYONE


@final
class Sail(AtPost):
    """Even an empty ship turns up its Journey."""

    NAME: ClassVar[str] = "sail"

    def run(self, state: MidgardState) -> None:
        post, stand = self.post, state.posts[self.post]
        state.voyage = post - FIRST_SHORE
        state.journeys = state.journeys.shown(state.voyage, EVERYONE, state.journal)
        log.journey_turned(state, state.voyage)
        bans = Toll(post, warriors_in(stand.crew), state.enemy(stand.enemy).bans, log.BANNED)
        rune = PlayRune(stand.seat, ON_A_JOURNEY)
        state.schedule([rune, Weather(post), Feed(post), bans, Engage(post, stand.enemy)])


@final
class Weather(AtPost):
    """The Journey takes effect (R12)."""

    NAME: ClassVar[str] = "weather"

    def run(self, state: MidgardState) -> None:
        journey = state.board.cards.journeys[state.journeys.card(state.voyage)]
        if journey.enemy != NONE:
            state.push(Engage(self.post, journey.enemy))
        state.schedule(
            [
                Toll(self.post, journey.food, ONLY_FOOD, log.AT_SEA),
                Toll(self.post, journey.warriors, ANY_WARRIOR, log.AT_SEA),
                Toll(self.post, journey.items, ANY_CARGO, log.AT_SEA),
            ]
        )


def unfed(state: MidgardState, post: int, crew: Goods) -> int:
    fed = crew[FOOD] * state.board.numbers.warriors_fed[post - FIRST_SHORE]
    return max(0, warriors_in(crew) - fed)


@final
class Feed(AtPost):
    """All the Food aboard is used up, spare or not."""

    NAME: ClassVar[str] = "feed"

    def run(self, state: MidgardState) -> None:
        stand = state.edit(self.post)
        food, warriors = stand.crew[FOOD], warriors_in(stand.crew)
        hungry = unfed(state, self.post, stand.crew)
        stand.crew = changed(stand.crew, FOOD, -food)
        log.fed(state, self.post, food, warriors - hungry, warriors)
        state.push(Toll(self.post, hungry, ANY_WARRIOR, log.STARVED))
