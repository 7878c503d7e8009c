"""Commits damage and healing, to shields and to Jarls (§7, R32, R37)."""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.model import changes
from meadhall.games.nordic_glory.model.changes import Change
from meadhall.games.nordic_glory.model.constants import DISCARD, NONE, SHIELD_DECK
from meadhall.games.nordic_glory.model.spots import seat_of
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import damage, stats
from meadhall.games.nordic_glory.rules.draw import start_draw
from meadhall.games.nordic_glory.rules.grid import REMOVE_PIECES, SETTLE, leave
from meadhall.games.nordic_glory.rules.proposals import Commit, Proposal
from meadhall.games.nordic_glory.rules.reactions import announce, expect_reactions
from meadhall.games.nordic_glory.text import log
from meadhall.kernel.steps import Rule

# With any of these listening, a batch of hits is dealt in full before any shield falls.
_DAMAGE_LISTENERS: Final = (
    changes.before(changes.DAMAGE)
    | changes.after(changes.DAMAGE)
    | changes.before(changes.DESTROY)
    | changes.after(changes.DESTROY)
)


@final
class DealDamage(Commit):
    """Deals hits at the same time: the first shield to fall does not change the others' DR."""

    NAME: ClassVar[str] = "deal-damage"

    def apply(self, state: GloryState, batch: tuple[Change, ...]) -> None:
        hits: list[tuple[Change, int, list[str]]] = []
        for change in batch:
            spot = state.find(change.subject)
            if not change.has(changes.CANCELLED) and (change.subject < 0 or spot != NONE):
                names: list[str] = []
                dr = 0
                if spot != NONE and not change.has(changes.IGNORES_DR):
                    dr = damage.resistance(state, spot, not change.has(changes.IN_BATTLE), names)
                hits.append((change, dr, names))
        lethal: list[Change] = []
        spilled: list[Change] = []
        is_heard = state.hears(_DAMAGE_LISTENERS)
        if is_heard:
            _draw_for_battle_losses(state, batch)
            expect_reactions(state)
        for change, dr, names in hits:
            if change.subject < 0:
                _change_jarl(state, change, -change.amount)
                continue
            spot = state.find(change.subject)
            excess = NONE if spot == NONE else _hit(state, spot, change, dr, names)
            if excess < 0:
                continue
            seat, in_battle = seat_of(spot), change.has(changes.IN_BATTLE)
            amount = damage.overflow(state, spot, excess, in_battle)
            flags = change.flags | changes.OVERFLOW
            spill = Change(
                changes.DAMAGE, seat, changes.jarl_entity(seat), amount, change.by, flags
            )
            if is_heard:
                lethal.append(
                    Change(changes.DESTROY, seat, change.subject, 0, change.by, change.flags)
                )
                spilled.append(spill)
                continue
            leave(state, spot, DISCARD)
            _change_jarl(state, spill, -amount)
            if in_battle:
                start_draw(state, seat, SHIELD_DECK, 1)  # R32: after settling.
        if lethal:
            state.push(Proposal(self, tuple(spilled)))
            state.push(Proposal(REMOVE_PIECES, tuple(_once_each(lethal))))
        elif True in [change.subject > 0 for change in batch]:
            state.push(SETTLE)


DEAL_DAMAGE: Final = DealDamage()


def _once_each(batch: list[Change]) -> list[Change]:
    return list({change.subject: change for change in batch}.values())


def _hit(state: GloryState, spot: int, change: Change, dr: int, dr_sources: list[str]) -> int:
    """Put one hit's damage on a shield. Returns the excess, which is below 0 if it stands."""
    piece = state.piece(spot)
    net = damage.net_damage(state, piece, change.amount, dr)
    left = max(0, stats.defense(state, piece))
    dealt = min(net, left)
    state.grid[spot] = piece.with_damage(piece.damage + dealt, piece.taken + net, piece.fresh)
    log.damaged(state, spot, change.amount, dr, dr_sources, net)
    if state.monitor is not None:
        state.monitor.shield_hit(spot, dealt, dr)
    if dealt > 0:
        announce(state, change.with_amount(dealt))
    return net - left


def _draw_for_battle_losses(state: GloryState, batch: tuple[Change, ...]) -> None:
    for change in batch:
        if change.has(changes.IN_BATTLE) and change.subject > 0:
            state.push(DrawForLoss(change.subject))


@final
class DrawForLoss(Rule[GloryState]):
    """Gives the draw for the shield that took the battle's hit, if it was destroyed (R32)."""

    NAME: ClassVar[str] = "replace-loss"

    def __init__(self, serial: int) -> None:
        self.serial: Final = serial

    def fields(self) -> tuple[object, ...]:
        return (self.serial,)

    def run(self, state: GloryState) -> None:
        departed = state.last_known(self.serial)
        if departed is not None and departed.is_destroyed and departed.defense_left() == 0:
            start_draw(state, seat_of(departed.spot), SHIELD_DECK, 1)


@final
class HealDamage(Commit):
    NAME: ClassVar[str] = "heal-damage"

    def apply(self, state: GloryState, batch: tuple[Change, ...]) -> None:
        for change in batch:
            if change.is_void():
                continue
            spot = state.find(change.subject)
            if change.subject < 0:
                _change_jarl(state, change, change.amount)
            elif spot != NONE:
                _heal(state, spot, change)
        if True in [change.subject > 0 for change in batch]:
            state.push(SETTLE)


HEAL_DAMAGE: Final = HealDamage()


def _heal(state: GloryState, spot: int, change: Change) -> None:
    piece = state.piece(spot)
    healed = min(change.amount, stats.healable(state, piece))
    if healed > 0:
        state.grid[spot] = piece.with_damage(piece.damage - healed, piece.taken, piece.fresh)
        log.healed(state, spot, healed)
        announce(state, change.with_amount(healed))


def _change_jarl(state: GloryState, change: Change, amount: int) -> None:
    """Add to a Jarl's Defense, which stays between 0 and its printed value (R37)."""
    side = state.sides[change.seat]
    before = side.defense
    side.defense = max(0, min(side.jarl.defense, before + amount))
    if state.monitor is not None and side.defense < before:
        state.monitor.jarl_hit(change.seat, before - side.defense)
    if side.defense != before:
        log.jarl_changed(state, change.seat, side.defense - before)
        announce(state, change.with_amount(abs(side.defense - before)))
