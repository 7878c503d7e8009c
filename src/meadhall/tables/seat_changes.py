"""Commands to take, leave and hand over seats. `voting` says who may do so to another's."""

from meadhall.match.state import HUMAN, StaleRequest
from meadhall.tables.errors import Forbidden
from meadhall.tables.table import INVITE, STAND_IN
from meadhall.tables.transaction import TableTransaction

DEVICE_LINK_SECONDS = 15 * 60


def join(tx: TableTransaction, invitation: str, name: str | None) -> tuple[int, str]:
    """Exchange an invitation for its seat and a token."""
    seat, token = tx.seating.admit(invitation, name, tx.now)
    proposal = tx.seating.proposal
    if proposal and proposal.kind == "hand-over" and proposal.seat == seat:
        tx.seating.proposal = None
    tx.notify_all()
    return seat, token


def invite(tx: TableTransaction, by: int, seat: int) -> str:
    """Issue an invitation to an empty seat, or to one's own seat for another device."""
    tx.table.check_seat(seat)
    if seat != by and tx.table.player(seat) != INVITE:
        raise Forbidden("That seat is somebody else's.")
    if seat != by and not tx.seating.holds_invitation(by, seat):
        raise Forbidden("Only the person who was given that seat's invitation can renew it.")
    occupant = tx.seating.people()[seat]
    return occupant.new_invitation(ends=tx.now + DEVICE_LINK_SECONDS if occupant.tokens else None)


def rename(tx: TableTransaction, seat: int, name: str) -> None:
    tx.seating.people()[seat].name = name
    tx.notify_all()


def give_seat(tx: TableTransaction, seat: int, player: str, by: int) -> None:
    """Take a seat from its occupant for good, and give it to a bot or open it for `by` to fill."""
    seating, giver = tx.seating, tx.seating.people()[by]
    tx.record(tx.match.hand_over(seat, HUMAN if player == INVITE else player))
    seating.unseat(seat)
    seating.proposal = None
    if player == INVITE:
        seating.reserve(seat, giver)
    tx.clock.reset(seat)


def lend_to_bot(tx: TableTransaction, seat: int, bot: str) -> None:
    """Have a bot play a seat. Its person can still see it, and can take it back."""
    tx.record(tx.match.hand_over(seat, bot))
    tx.clock.away.add(seat)
    tx.clock.lapsed.add(seat)


def come_back(tx: TableTransaction, seat: int) -> None:
    """Take one's seat back from the bot that is playing it."""
    if seat not in tx.clock.away:
        raise StaleRequest("No bot is minding your seat.")
    tx.record(tx.match.hand_back(seat))
    tx.clock.note_return(seat, tx.now)
    note_activity(tx, seat)


def leave(tx: TableTransaction, seat: int) -> None:
    """Give all of a person's seats to bots. With nobody left to play, it is a resignation."""
    if tx.match.state.over:
        return
    own = tx.seating.seats_with(seat)
    if len(own) == len(tx.seating.people()):
        tx.record(tx.match.resign(seat))
        return
    for each in own:
        give_seat(tx, each, STAND_IN, each)


def note_activity(tx: TableTransaction, seat: int) -> None:
    """Count a seat's person as present, and drop any proposal that their move makes obsolete."""
    # Others can see what follows, so a secret pick must not cause it.
    if None not in tx.transition.visible_to:
        return
    proposal = tx.seating.proposal
    tx.seating.people()[seat].arrived = True
    if not tx.clock.is_late(seat, tx.now):
        tx.clock.lapsed.discard(seat)
    is_about_seat = proposal and (proposal.kind, proposal.seat) == ("hand-over", seat)
    if is_about_seat or (proposal and proposal.kind == "take-back"):
        tx.seating.proposal = None
