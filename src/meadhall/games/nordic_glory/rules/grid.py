"""Entering and leaving a battlefield, and how it closes up afterwards (§4, R8 to R12)."""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.model import changes, effects, keys
from meadhall.games.nordic_glory.model.changes import Change
from meadhall.games.nordic_glory.model.constants import DISCARD, HAND, NONE
from meadhall.games.nordic_glory.model.effects import Effect
from meadhall.games.nordic_glory.model.memory import Departed
from meadhall.games.nordic_glory.model.spots import SLOTS, seat_of, spot_at
from meadhall.games.nordic_glory.model.state import GloryState, Piece
from meadhall.games.nordic_glory.rules import stats
from meadhall.games.nordic_glory.rules.ending import ensure_end_check
from meadhall.games.nordic_glory.rules.proposals import Commit, is_being_destroyed, propose
from meadhall.games.nordic_glory.rules.reactions import Consequence, announce
from meadhall.games.nordic_glory.rules.script import Frame, all_hold, script_of
from meadhall.games.nordic_glory.rules.zones import put
from meadhall.games.nordic_glory.text import labels, log, refusals
from meadhall.kernel.duel import opponent
from meadhall.kernel.steps import Choice, Reason, Rule


def column_refusal(state: GloryState, seat: int, column: int) -> Reason | None:
    """Why a shield cannot be placed in a column: it is full, or another is empty (R12)."""
    height = state.height(seat, column)
    if height == 3:
        return refusals.COLUMN_IS_FULL
    if height > 0:
        for other in range(3):
            if state.grid[spot_at(seat, other)] is None:
                return refusals.EMPTY_COLUMN_FIRST
    return None


def place(state: GloryState, spot: int, card: int, player: int, from_hand: bool) -> int:
    """Put a piece into play on an open spot, and return its serial. The caller settles."""
    enter(state, spot, card, player, from_hand)
    log.entered(state, spot)
    serial = state.piece(spot).serial
    announce(state, Change(changes.PLACE, seat_of(spot), serial))
    return serial


def enter(state: GloryState, spot: int, card: int, player: int, from_hand: bool) -> None:
    """Put a new piece on a spot, with no log line and no settling."""
    state.grid[spot] = Piece(state.config.cards[card], state.new_serial(), player, 0, 0, from_hand)
    state.refresh_for(card)


def _note_departure(state: GloryState, spot: int, place: int) -> None:
    """Keep the last known values of a piece that is about to leave (R58)."""
    piece = state.piece(spot)
    if state.last_known(piece.serial) is None:
        attack, base = stats.attack(state, spot), stats.base_attack(state, spot)
        numbers: tuple[int, ...] = (attack, base, max(0, stats.defense(state, piece)), piece.damage)
        card = state.real_card(piece)
        departed = Departed(piece.serial, card, piece.player, spot, place == DISCARD, numbers)
        state.departed += (departed,)


def leave(state: GloryState, spot: int, place: int, is_depleted: bool = False) -> None:
    """Send a piece to its player's HAND or DISCARD, wiped clean (§7). No card hears of it.

    Push `SETTLE` once per effect, after all its pieces have left.
    """
    _note_departure(state, spot, place)
    if state.monitor is not None and place == DISCARD:
        state.monitor.piece_destroyed(spot, is_depleted)
    piece = state.piece(spot)
    attachment = state.effect_on(piece, effects.ATTACHED)
    state.grid[spot] = None
    state.effects = tuple([effect for effect in state.effects if effect.shield != piece.serial])
    state.refresh_for(piece.card.number)
    if not state.is_token(piece.serial):
        put(state, piece.player, state.real_card(piece), place, True)
    log.left(state, spot, piece, place, is_depleted)
    if state.config.counts_losses and place == DISCARD and not piece.card.is_troll:
        losses = list(state.losses)
        losses[seat_of(spot)] += 1
        state.losses = tuple(losses)
    if attachment is not None:
        detach(state, attachment)


@final
class RemovePieces(Commit):
    """Destroys shields, or returns them to their owners' hands. They leave together (R8)."""

    NAME: ClassVar[str] = "remove-pieces"

    def apply(self, state: GloryState, batch: tuple[Change, ...]) -> None:
        leaving: dict[int, Change] = {}
        for change in batch:
            spot = state.find(change.subject)
            if spot != NONE and not (change.has(changes.CANCELLED) and _survives(state, spot)):
                leaving[spot] = change
        for spot, change in leaving.items():
            _note_departure(state, spot, DISCARD if change.kind == changes.DESTROY else HAND)
            announce(state, change)
        for spot, change in leaving.items():
            place = DISCARD if change.kind == changes.DESTROY else HAND
            leave(state, spot, place, change.has(changes.DEPLETED))
        state.push(SETTLE)


REMOVE_PIECES: Final = RemovePieces()


def _survives(state: GloryState, spot: int) -> bool:
    """Leave a shield that a card has saved with at least 1 Defense, if it can have any (R55)."""
    piece = state.piece(spot)
    full = stats.full_defense(state, piece)
    if stats.defense(state, piece) <= 0 < full:
        state.grid[spot] = piece.with_damage(full - 1, piece.taken, piece.fresh)
    return full > 0


def detach(state: GloryState, attachment: Effect) -> None:
    """Discard an attachment on its player's side, and end all that it gave (R43)."""
    kept = [
        effect
        for effect in state.effects
        if effect is not attachment
        and (effect.source != attachment.source or effect.until != effects.WHILE_ATTACHED)
    ]
    state.effects = tuple(kept)
    if not state.is_token(attachment.source):
        put(state, attachment.seat, attachment.card, DISCARD, True)
    log.detached(state, attachment)


@final
class Settle(Consequence):
    """Close every gap, then remove what the new board no longer supports, until nothing changes."""

    NAME: ClassVar[str] = "settle"

    def run(self, state: GloryState) -> None:
        first, second = state.first, opponent(state.first)
        _slide_forward(state, first)
        _slide_forward(state, second)
        if not _fill_columns(state, first):
            state.schedule([ChooseDonor(first), self])
        elif not _fill_columns(state, second):
            state.schedule([ChooseDonor(second), self])
        elif _lose_attachment(state):
            state.push(self)
        else:
            _destroy_depleted(state)


SETTLE: Final = Settle()


@final
class Resettle(Rule[GloryState]):
    """Settles the board for standing changes of Defense, which can hang on anything (R59)."""

    NAME: ClassVar[str] = "resettle"

    def run(self, state: GloryState) -> None:
        ensure_end_check(state)
        state.push(SETTLE)


RESETTLE: Final = Resettle()


def close_gaps(state: GloryState, seat: int) -> None:
    """Pack a seat's grid, as far as that needs no choice of its owner's. No card hears of it."""
    _slide_forward(state, seat)
    _fill_columns(state, seat)


def _slide_forward(state: GloryState, seat: int) -> None:
    # Closing up is not a move (R10), so neither Ice nor a cage stops it.
    grid, slid = state.grid, False
    for spot in range(seat * SLOTS + 3, seat * SLOTS + SLOTS):
        if grid[spot] is not None and grid[spot - 3] is None:
            ahead = spot - 6 if spot >= seat * SLOTS + 6 and grid[spot - 6] is None else spot - 3
            grid[ahead], grid[spot] = grid[spot], None
            slid = True
    if slid:
        log.slid(state, seat)


def _fill_columns(state: GloryState, seat: int) -> bool:
    """Lend shields to empty columns, nearest first (R8). False if the owner must break a tie."""
    grid, front = state.grid, seat * SLOTS
    if grid[front] is not None and grid[front + 1] is not None and grid[front + 2] is not None:
        return True
    while True:
        left, centre, right = state.height(seat, 0), state.height(seat, 1), state.height(seat, 2)
        if centre == 0:
            if left > 1 and right > 1:
                return False
            donor, gap = 0 if left > 1 else 2 if right > 1 else NONE, 1
        elif left == 0 and right == 0:
            return centre == 1
        elif left == 0 or right == 0:
            gap = 0 if left == 0 else 2
            donor = 1 if centre > 1 else 2 - gap if left + right > 1 else NONE
        else:
            return True
        if donor == NONE:
            return True
        _lend(state, seat, donor, gap)


def _backmost(state: GloryState, seat: int, column: int) -> int:
    return state.next_open_spot(seat, column) - 3


def _lend(state: GloryState, seat: int, donor: int, gap: int) -> None:
    start, end = _backmost(state, seat, donor), spot_at(seat, gap)
    state.grid[end], state.grid[start] = state.grid[start], None
    log.lent(state, end)


def _lose_attachment(state: GloryState) -> bool:
    """Discard the first attachment whose staying condition fails, and say if there was one."""
    for effect in state.effects:
        if effect.kind == effects.ATTACHED:
            stays = script_of(state.config.cards[effect.card]).stays
            if stays and not all_hold(stays, state, Frame(effect.seat, effect.card, effect.source)):
                detach(state, effect)
                return True
    return False


def _destroy_depleted(state: GloryState) -> None:
    """Destroy each shield with no Defense left, with no overflow and no draw (R31)."""
    batch: list[Change] = []
    for spot in stats.depleted_spots(state):
        serial = state.piece(spot).serial
        if not is_being_destroyed(state, serial):
            batch.append(Change(changes.DESTROY, seat_of(spot), serial, flags=changes.DEPLETED))
    if batch:
        propose(state, REMOVE_PIECES, batch)


@final
class ChooseDonor(Choice[GloryState]):
    """Asks which side fills an empty centre, or which side the centre fills first (R8)."""

    NAME: ClassVar[str] = "fill"

    def continues(self, state: GloryState) -> bool:
        return True

    def candidates(self, state: GloryState) -> list[int]:
        return keys.FILL.every()

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        return None if keys.FILL.has(option) else refusals.wrong_kind_of_option(option)

    def _centre_is_empty(self, state: GloryState) -> bool:
        return state.height(self.seat, 1) == 0

    def _donor_and_gap(self, state: GloryState, option: int) -> tuple[int, int]:
        flank = 2 * keys.FILL.index(option)
        return (flank, 1) if self._centre_is_empty(state) else (1, flank)

    def answer(self, state: GloryState, option: int) -> None:
        donor, gap = self._donor_and_gap(state, option)
        _lend(state, self.seat, donor, gap)

    def question(self, state: GloryState) -> str:
        if self._centre_is_empty(state):
            return "Your centre column is empty. Choose the side that sends its backmost shield."
        return "Both your flanks are empty. Choose the one that the centre's backmost shield fills."

    def label(self, state: GloryState, option: int) -> str:
        donor, gap = self._donor_and_gap(state, option)
        return labels.move(state, _backmost(state, self.seat, donor), spot_at(self.seat, gap))
