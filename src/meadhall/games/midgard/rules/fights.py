"""A fight, round by round (§7)."""

from typing import ClassVar, Final, final

from meadhall.games.midgard.model.constants import (
    AFTER_REROLLS,
    ANY_WARRIOR,
    BERSERKER,
    COIN,
    GLORY,
    JOURNEYS,
    NO_CREW,
    NONE,
    NOTHING,
    ON_A_WIN,
    WARRIORS,
    changed,
    warriors_in,
)
from meadhall.games.midgard.model.state import Fight, MidgardState
from meadhall.games.midgard.rules import dice
from meadhall.games.midgard.rules.goods import receive
from meadhall.games.midgard.rules.losses import LoseCargo
from meadhall.games.midgard.rules.rerolls import Reroll
from meadhall.games.midgard.rules.runes import PlayRune
from meadhall.games.midgard.text import log
from meadhall.kernel.steps import Rule


class AtPost(Rule[MidgardState]):
    """A step whose only field is a post."""

    def __init__(self, post: int) -> None:
        self.post: Final = post

    def fields(self) -> tuple[object, ...]:
        return (self.post,)


@final
class BeginFight(Rule[MidgardState]):
    """Starts the fight at a post, unless no warrior is there."""

    NAME: ClassVar[str] = "engage"

    def __init__(self, post: int, enemy: int) -> None:
        self.post: Final = post
        self.enemy: Final = enemy

    def fields(self) -> tuple[object, ...]:
        return (self.post, self.enemy)

    def run(self, state: MidgardState) -> None:
        post_state = state.posts[self.post]
        if warriors_in(post_state.crew):
            state.fight = Fight(post_state.seat, self.post, self.enemy)
            log.fight_began(state, state.fight)
            _begin_combat_round(state, state.fight)


def _begin_combat_round(state: MidgardState, fight: Fight) -> None:
    state.schedule(
        [Reroll(fight.seat), PlayRune(fight.seat, AFTER_REROLLS), Strike(), CheckFightEnd()]
    )
    dice.roll(state, state.posts[fight.post].crew)


@final
class Strike(Rule[MidgardState]):
    """Applies a combat round's damage and losses together, so even a dying enemy kills."""

    NAME: ClassVar[str] = "strike"

    def run(self, state: MidgardState) -> None:
        fight = state.current_fight()
        if dice.shows_double(state):
            glory = state.power(fight.seat, BERSERKER)
            state.players[fight.seat].goods[GLORY] += glory
            log.leader_glory_gained(state, fight.seat, glory)
        fight.damage += dice.damage(state)
        fight.is_struck = True
        if state.journal is not None:
            log.struck(state, fight, dice.totals(state))
        state.push(LoseCargo(fight.post, dice.losses(state), ANY_WARRIOR, log.SLAIN))


@final
class CheckFightEnd(Rule[MidgardState]):
    """Decides whether the fight is won, goes on or is lost (step 40 and step 41)."""

    NAME: ClassVar[str] = "judge"

    def run(self, state: MidgardState) -> None:
        fight = state.current_fight()
        if fight.damage >= state.enemy(fight.enemy).defense:
            state.schedule([PlayRune(fight.seat, ON_A_WIN), Reward()])
        elif warriors_in(state.posts[fight.post].crew):
            _begin_combat_round(state, fight)
        else:
            log.fight_ended(state, fight, None)
            state.fight = None


@final
class Reward(Rule[MidgardState]):
    """Gives the winner the enemy's reward and its card."""

    NAME: ClassVar[str] = "reward"

    def run(self, state: MidgardState) -> None:
        fight = state.current_fight()
        enemy = state.enemy(fight.enemy)
        reward = enemy.reward
        if enemy.kind != JOURNEYS:  # R13.
            post_state = state.edit_post(fight.post)
            reward = changed(reward, COIN, post_state.coins)
            post_state.enemy, post_state.coins = NONE, 0
            state.players[fight.seat].defeated += (fight.enemy,)  # Step 42.
        receive(state, fight.seat, NOTHING, reward)
        log.fight_ended(state, fight, reward)
        state.fight = None


@final
class ReturnCrew(AtPost):
    """Returns a post's surviving warriors to their owner."""

    NAME: ClassVar[str] = "come-home"

    def run(self, state: MidgardState) -> None:
        post_state = state.edit_post(self.post)
        for kind in range(WARRIORS):
            state.players[post_state.seat].goods[kind] += post_state.crew[kind]
        post_state.crew, state.voyage = NO_CREW, NONE
