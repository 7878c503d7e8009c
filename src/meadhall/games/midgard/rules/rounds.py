"""A round from start to finish (§3)."""

from typing import Any, ClassVar, Final, final

from meadhall.games.midgard.model.constants import (
    CLEAN_UP,
    FIRST_SHORE,
    FOOD,
    NONE,
    PLACEMENT,
    PREPARATION,
    RESOLUTION,
    TROLL_POST,
    WARRIORS,
    changed,
)
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.rules.assignment import BeginAssignment
from meadhall.games.midgard.rules.blame import TrollBlame
from meadhall.games.midgard.rules.draws import RevealEnemy, RevealMerchant, RevealRune, new_journey
from meadhall.games.midgard.rules.fights import BeginFight, ReturnCrew
from meadhall.games.midgard.rules.hunts import Hunt
from meadhall.games.midgard.rules.placement import NextWorker
from meadhall.games.midgard.rules.runes import rune_window
from meadhall.games.midgard.rules.scoring import FinalScoring
from meadhall.games.midgard.rules.voyages import Sail
from meadhall.games.midgard.text import log
from meadhall.kernel.bitsets import has
from meadhall.kernel.hidden.zones import VACANT
from meadhall.kernel.steps import Rule, Step


@final
class NextRound(Rule[MidgardState]):
    """Starts another round, or the final scoring (step 48)."""

    NAME: ClassVar[str] = "next-round"

    def run(self, state: MidgardState) -> None:
        if state.round == state.config.numbers.rounds:
            state.push(FinalScoring())
            state.schedule(rune_window(state))
            return
        state.round += 1
        state.phase = PREPARATION
        log.round_began(state)
        state.schedule(_ROUND)
        state.schedule(_dealing_steps(state))


def _dealing_steps(state: MidgardState) -> list[Step[Any]]:
    """Return the steps that deal a round's new cards."""
    shores = range(state.config.numbers.shores)
    # Step 1 and step 2: the Troll, then the two Draugr.
    steps: list[Step[Any]] = [RevealEnemy(post) for post in range(FIRST_SHORE)]
    for shore in shores:  # Step 3.
        if state.journeys.is_vacant(shore):
            steps.extend(new_journey(shore))
    for space, rune in enumerate(state.rune_spaces):  # Step 4.
        if rune == NONE:
            steps.append(RevealRune(space))
    for shore in shores:  # Step 5.
        if state.posts[FIRST_SHORE + shore].enemy == NONE:
            steps.append(RevealEnemy(FIRST_SHORE + shore))
    steps.append(RevealMerchant(NONE))  # Step 6.
    return steps


@final
class Restock(Rule[MidgardState]):
    """Restocks the crafters (step 7), and starts the placement."""

    NAME: ClassVar[str] = "restock"

    def run(self, state: MidgardState) -> None:
        stocked = tuple([min(1, count) for count in state.supply[:WARRIORS]]) + (1,)
        state.crafted = changed(state.crafted, FOOD, 1)
        for kind in range(WARRIORS):
            state.supply = changed(state.supply, kind, -stocked[kind])
            state.crafted = changed(state.crafted, kind, stocked[kind])
        state.phase = PLACEMENT
        log.prepared(state, stocked)
        state.push(NextWorker(state.marker))


@final
class OfferFreeRunes(Rule[MidgardState]):
    """Offers the free Runes after the last placement (R32)."""

    NAME: ClassVar[str] = "last-call"

    def run(self, state: MidgardState) -> None:
        state.schedule(rune_window(state))


@final
class Resolve(Rule[MidgardState]):
    """Schedules the hunts, the fights and the voyages, in their order."""

    NAME: ClassVar[str] = "resolve"

    def run(self, state: MidgardState) -> None:
        state.phase = RESOLUTION
        log.phase_began(state)
        hunters = state.visitors[state.config.hunting_grounds]
        steps: list[Step[Any]] = [Hunt(seat) for seat in state.from_marker() if has(hunters, seat)]
        # Step 32 is the Troll, step 34 the Draugr and step 35 the shores, each from the left.
        for post, post_state in enumerate(state.posts):
            if post_state.seat != NONE:
                steps.append(
                    BeginFight(post, post_state.enemy) if post < FIRST_SHORE else Sail(post)
                )
                steps.append(ReturnCrew(post))
            if post == TROLL_POST:
                steps.append(TrollBlame())
        state.schedule(steps)


@final
class CleanUp(Rule[MidgardState]):
    """Recalls the workers and clears the board for the next round."""

    NAME: ClassVar[str] = "clean-up"

    def run(self, state: MidgardState) -> None:
        state.phase = CLEAN_UP
        _recall_workers(state)
        for post in range(FIRST_SHORE):
            # Step 44 and step 45. The Troll's Blame was given as soon as it had survived (R25).
            if state.posts[post].enemy != NONE:
                state.enemy_discards += (state.posts[post].enemy,)
                state.edit_post(post).enemy = NONE
        for shore in range(state.config.numbers.shores):
            if state.journeys.is_known(shore, None):  # Step 46.
                state.journey_discards += (state.journeys.card(shore),)
                state.journeys = state.journeys.replacing(shore, VACANT)
            if state.posts[FIRST_SHORE + shore].enemy != NONE:  # Step 47.
                state.edit_post(FIRST_SHORE + shore).coins += 1
        log.cleaned_up(state)


def _recall_workers(state: MidgardState) -> None:
    """Return every worker and ship (step 43)."""
    for location in range(len(state.visitors)):
        state.visitors[location] = 0
    for player in state.players:
        player.idle, player.begging = player.workers, 0
    for post in range(len(state.posts)):
        if state.posts[post].seat != NONE:
            post_state = state.edit_post(post)
            post_state.seat = post_state.ship = NONE


_ROUND: Final[list[Step[Any]]] = [
    Restock(),
    OfferFreeRunes(),
    BeginAssignment(),
    Resolve(),
    CleanUp(),
    NextRound(),
]
