"""Verbs that alter the change which their replacement or answer was set off by (R55, R56)."""

from typing import Final, final

from meadhall.games.nordic_glory.cards.effects.selectors import Targets, seat_of_entity
from meadhall.games.nordic_glory.model import changes, effects
from meadhall.games.nordic_glory.model.changes import Change
from meadhall.games.nordic_glory.model.constants import ELEMENT, NONE
from meadhall.games.nordic_glory.model.memory import IS_TOKEN
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.nesting import spend_work, start_nested
from meadhall.games.nordic_glory.rules.proposals import amend, pending
from meadhall.games.nordic_glory.rules.reactions import announce
from meadhall.games.nordic_glory.rules.rituals import propose_play
from meadhall.games.nordic_glory.rules.script import Amount, Frame, Instruction, script_of
from meadhall.games.nordic_glory.text import log


def _amend(state: GloryState, frame: Frame, change: Change) -> None:
    log.amended(state, frame.seat, frame.printed(state), pending(state), change)
    amend(state, change)


@final
class Cancel(Instruction):
    """Stop the change from happening. `flags` has CANCELLED, and perhaps SENT_BACK."""

    def __init__(self, flags: int) -> None:
        self.flags: Final = flags

    def act(self, state: GloryState, frame: Frame) -> None:
        _amend(state, frame, pending(state).with_flags(self.flags))


@final
class ChangeAmount(Instruction):
    """Give the change another amount, or with `is_less`, take this much off it."""

    def __init__(self, amount: Amount, is_less: bool) -> None:
        self.amount: Final = amount
        self.is_less: Final = is_less

    def act(self, state: GloryState, frame: Frame) -> None:
        change, amount = pending(state), max(0, effects.bounded(self.amount.value(state, frame)))
        amount = max(0, change.amount - amount) if self.is_less else amount
        if change.kind == changes.DIE:
            amount = max(1, min(6, amount))
        if amount != change.amount:
            _amend(state, frame, change.with_amount(amount))


@final
class Redirect(Instruction):
    """Turn the change on the first of some targets. Only damage and healing can go to a Jarl."""

    def __init__(self, targets: Targets) -> None:
        self.targets: Final = targets

    def act(self, state: GloryState, frame: Frame) -> None:
        change, entities = pending(state), self.targets.entities(state, frame)
        if entities and (entities[0] > 0 or change.kind in (changes.DAMAGE, changes.HEAL)):
            seat = seat_of_entity(state, entities[0])
            _amend(state, frame, change.with_subject(seat, entities[0]))


@final
class CopyCard(Instruction):
    """Carry out the play section of the card that is being played, without its price."""

    def act(self, state: GloryState, frame: Frame) -> None:
        card = state.config.cards[pending(state).card]
        if card.kind != ELEMENT and spend_work(state):
            source = state.new_serial()
            state.counters = state.counters.with_value(source, IS_TOKEN, 1)
            log.card_did(state, frame.seat, frame.printed(state), f"copies {card.name}")
            start = script_of(card).effect_start
            start_nested(state, Frame(frame.actor(state), card.number, source, 0, start))


@final
class ProposeAnswer(Instruction):
    """Let other cards hear that an answer is played. The compiler adds it as a first line."""

    def perform(self, state: GloryState, frame: Frame) -> None:
        propose_play(state, frame.onward())


@final
class SetMargin(Instruction):
    """Change the margin of the battle that has just been decided, and perhaps its winner."""

    def __init__(self, amount: Amount, takes_win: bool, enemy: bool) -> None:
        self.amount: Final = amount
        self.takes_win: Final = takes_win
        self.enemy: Final = enemy

    def act(self, state: GloryState, frame: Frame) -> None:
        winner = frame.side(self.enemy) if self.takes_win else state.winner
        if winner == NONE:
            return
        is_new, state.winner = winner != state.winner, winner
        state.margin = max(0, effects.bounded(self.amount.value(state, frame)))
        log.outcome_changed(state, frame.seat, frame.printed(state))
        if is_new:
            announce(state, frame.change(changes.BATTLE, winner, 0, state.margin))
