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
from meadhall.games.midgard.rules.fights import AtPost, BeginFight
from meadhall.games.midgard.rules.losses import LoseCargo
from meadhall.games.midgard.rules.runes import PlayRune
from meadhall.games.midgard.text import log
from meadhall.kernel.hidden.zones import EVERYONE


@final
class Sail(AtPost):
    """Turns up a shore's Journey, even for an empty ship, and schedules the rest of the voyage."""

    NAME: ClassVar[str] = "sail"

    def run(self, state: MidgardState) -> None:
        post, post_state = self.post, state.posts[self.post]
        state.voyage = post - FIRST_SHORE
        state.journeys = state.journeys.shown(state.voyage, EVERYONE, state.journal)
        log.journey_turned(state, state.voyage)
        bans = LoseCargo(
            post, warriors_in(post_state.crew), state.enemy(post_state.enemy).bans, log.BANNED
        )
        rune = PlayRune(post_state.seat, ON_A_JOURNEY)
        state.schedule(
            [rune, ApplyJourney(post), Feed(post), bans, BeginFight(post, post_state.enemy)]
        )


@final
class ApplyJourney(AtPost):
    """Applies the Journey's losses, and starts its fight if it has one (R12)."""

    NAME: ClassVar[str] = "weather"

    def run(self, state: MidgardState) -> None:
        journey = state.config.cards.journeys[state.journeys.card(state.voyage)]
        if journey.enemy != NONE:
            state.push(BeginFight(self.post, journey.enemy))
        state.schedule(
            [
                LoseCargo(self.post, journey.food, ONLY_FOOD, log.AT_SEA),
                LoseCargo(self.post, journey.warriors, ANY_WARRIOR, log.AT_SEA),
                LoseCargo(self.post, journey.items, ANY_CARGO, log.AT_SEA),
            ]
        )


def unfed(state: MidgardState, post: int, crew: Goods) -> int:
    """Count the warriors that a crew's Food does not feed."""
    fed = crew[FOOD] * state.config.numbers.warriors_fed[post - FIRST_SHORE]
    return max(0, warriors_in(crew) - fed)


@final
class Feed(AtPost):
    """Feeds the crew. All the Food aboard is used up, spare or not."""

    NAME: ClassVar[str] = "feed"

    def run(self, state: MidgardState) -> None:
        post_state = state.edit_post(self.post)
        food, warriors = post_state.crew[FOOD], warriors_in(post_state.crew)
        hungry = unfed(state, self.post, post_state.crew)
        post_state.crew = changed(post_state.crew, FOOD, -food)
        log.fed(state, self.post, food, warriors - hungry, warriors)
        state.push(LoseCargo(self.post, hungry, ANY_WARRIOR, log.STARVED))
