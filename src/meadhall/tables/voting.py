"""Commands that need agreement, and the rules of voting.

Nobody gains a view of a seat by their own vote alone. One vote can have a bot play an absent
person's seat, or win a duel, but an invitation to a seat needs a second person.
"""

from collections.abc import Sequence

from meadhall.bots import bot
from meadhall.kernel.capabilities import Schedules
from meadhall.kernel.errors import InputError
from meadhall.kernel.game import is_game_master
from meadhall.match.history import NOTICES, StoredEvent, log_for
from meadhall.match.state import StaleRequest
from meadhall.tables import deadlines, seat_changes
from meadhall.tables.errors import Forbidden
from meadhall.tables.proposals import Motion, Proposal, ProposalKind
from meadhall.tables.table import INVITE, Table
from meadhall.tables.transaction import TableTransaction

# Seats


def inviters(table: Table, seat: int) -> list[int]:
    """The seats that may make a link to this empty seat, or ask to open this taken one."""
    people = table.seating.people()
    if table.player(seat) == INVITE:
        return [by for by in people if table.seating.holds_invitation(by, seat)]
    return [by for by in people if _may_open(table, by, seat)]


def hand_over(
    tx: TableTransaction, by: int, seat: int, player: str, present: Sequence[int]
) -> str | None:
    """Give up one's own seat, or ask that an absent person's go to a bot or to somebody new.

    A Game Master need not wait for an absence, and asks nobody before giving a seat to a bot.
    Returns the invitation, if the seat is now open to one.
    """
    tx.table.check_seat(seat)
    if player != INVITE:
        bot(player)
    tx.match.check_not_over()
    seating, by_game_master = tx.seating, is_game_master(tx.match.state.game, by)
    if seat in seating.seats_with(by) or (by_game_master and player != INVITE):
        seat_changes.give_seat(tx, seat, player, by)
    else:
        _check_has_vote(tx.table, by)
        if not by_game_master:
            _check_overdue(tx, seat, present)
        if player == INVITE and not _may_open(tx.table, by, seat):
            raise Forbidden(
                "Opening a seat to somebody new takes a second person's vote, and there is nobody"
                " to give it. A bot can play the seat."
            )
        voters = _voters_on(tx.table, seat)
        if player != INVITE:
            # Two absent people would otherwise each block the vote on the other's seat.
            voters = [voter for voter in voters if not _is_overdue(tx, voter)]
        _propose(tx, "hand-over", by, seat, voters, player)
    return (
        seat_changes.invite(tx, by, seat) if player == INVITE and seating.proposal is None else None
    )


def claim_win(tx: TableTransaction, by: int, present: Sequence[int]) -> None:
    """In a game of two seats, win against a person who has kept the table waiting and is gone."""
    tx.match.check_not_over()
    if len(tx.match.players) != 2:
        raise Forbidden("A win can be claimed only in a game of two.")
    seat = 1 - by
    occupant = tx.seating.sitters[seat]
    if occupant is None or not occupant.arrived or seat in tx.seating.seats_with(by):
        raise Forbidden("A win can be claimed only against a person who has come to the table.")
    _check_overdue(tx, seat, present)
    _check_not_connected(tx.table, seat, present)
    tx.record(tx.match.forfeit(seat, "absence"))


def _may_open(table: Table, by: int, seat: int) -> bool:
    """Whether `by` may ask to open a seat: it is theirs, or somebody else could second it."""
    seating = table.seating
    if seating.is_solo() or seat in seating.seats_with(by):
        return True
    return any(seating.are_independent(by, voter) for voter in _voters_on(table, seat))


def _voters_on(table: Table, seat: int) -> list[int]:
    own = table.seating.seats_with(seat)
    return [voter for voter in table.voters() if voter not in own]


def _is_overdue(tx: TableTransaction, seat: int) -> bool:
    since = tx.table.replaceable_at(seat)
    return since is not None and since <= tx.now


def _check_overdue(tx: TableTransaction, seat: int, present: Sequence[int]) -> None:
    if not _is_overdue(tx, seat):
        raise Forbidden("That seat has not kept the table waiting long enough.")
    # Being connected excuses a long think. The time is 0 for any other cause, such as a deadline.
    if tx.table.replaceable_at(seat) != 0:
        _check_not_connected(tx.table, seat, present)


def _check_not_connected(table: Table, seat: int, present: Sequence[int]) -> None:
    if any(own in present for own in table.seating.seats_with(seat)):
        raise Forbidden("That seat's player is still connected.")


# Motions and take-backs


def propose_motion(tx: TableTransaction, seat: int, motion: Motion) -> None:
    """Ask to pause, resume or cancel. A Game Master pauses and resumes without a vote."""
    game = tx.match.state.game
    if not game.has(Schedules):
        raise InputError(f"A game of {game.title} cannot be paused or cancelled.")
    tx.match.check_not_over()
    _check_has_vote(tx.table, seat)
    if motion != "cancel" and (motion == "pause") == bool(tx.clock.paused_at):
        raise StaleRequest(f"The game is {'already' if motion == 'pause' else 'not'} paused.")
    if is_game_master(game, seat) and motion != "cancel":
        deadlines.pause_or_resume(tx, motion, seat)
    else:
        _propose(tx, motion, seat, seat, tx.table.voters())


def take_back(tx: TableTransaction, seat: int) -> None:
    """Ask to go back to before this seat's last move. It needs the history."""
    tx.match.before_last_move(seat, tx.table.history)
    # With no other voter, the absent must agree, or one could see their move and then undo it.
    absent = sorted(tx.clock.away - {*tx.seating.seats_with(seat)})
    _propose(tx, "take-back", seat, seat, _voters_on(tx.table, seat) or absent)


def preview_take_back(table: Table, viewer: int) -> tuple[str, list[StoredEvent]]:
    """The status that the requested take-back would return to, and the events that it would undo.

    Without a request, it is the viewer's own take-back. Both are as the viewer saw them, and at
    a shared screen as a spectator did.
    """
    match, proposal = table.match, table.seating.proposal
    seat = proposal.seat if proposal and proposal.kind == "take-back" else viewer
    reader = viewer if len(table.seating.seats_with(viewer)) == 1 else None
    earlier, kept = match.before_last_move(seat, table.history)
    undone = match.history_for(reader, table.history)[kept:]
    events = log_for([move for move in undone if move.type not in NOTICES], reader)
    return earlier.view(reader)["status"], events


# Voting


def vote(tx: TableTransaction, seat: int, proposal_id: int, agree: bool) -> None:
    """Answer the open proposal. Its maker, or the person it would replace, may refuse it too."""
    seating = tx.seating
    proposal, own = seating.proposal, seating.seats_with(seat)
    if proposal is None or proposal.id != proposal_id:
        raise StaleRequest("That proposal is no longer open.")
    if not {proposal.by, proposal.seat, *proposal.awaited} & {*own}:
        _check_in_game(tx.table, seat)
    tx.notify_all()
    if not agree:
        seating.proposal = None
        return
    if any(voter in own for voter in proposal.awaited):
        proposal.seconded |= seating.are_independent(proposal.by, seat)
    proposal.awaited = [voter for voter in proposal.awaited if voter not in own]
    if proposal.kind != "take-back":
        count_votes(tx)
    elif not proposal.awaited:
        seating.proposal = None
        tx.record(tx.match.take_back(proposal.seat, tx.table.history))


def count_votes(tx: TableTransaction) -> None:
    """Close the proposal and carry it out, if it waits for nobody who still has a vote."""
    seating, proposal = tx.seating, tx.seating.proposal
    # A take-back needs the history, and lapses at the next move in any case.
    if proposal is None or proposal.kind == "take-back":
        return
    voters, game = tx.table.voters(), tx.match.state.game
    proposal.awaited = [seat for seat in proposal.awaited if seat in voters]
    is_by_game_master = proposal.kind == "hand-over" and is_game_master(game, proposal.by)
    if proposal.awaited and not (is_by_game_master and proposal.seconded):
        return
    seating.proposal = None
    tx.notify_all()
    seat, player = proposal.seat, proposal.player or INVITE
    if proposal.kind == "cancel":
        tx.record(tx.match.cancel(proposal.by))
    elif proposal.kind != "hand-over":
        deadlines.pause_or_resume(tx, proposal.kind, proposal.by)
    elif player != INVITE and (occupant := seating.sitters[seat]) and occupant.tokens:
        seat_changes.lend_to_bot(tx, seat, player)
    elif player != INVITE or proposal.seconded or seating.is_solo():
        seat_changes.give_seat(tx, seat, player, proposal.by)


def _propose(
    tx: TableTransaction,
    kind: ProposalKind,
    by: int,
    seat: int,
    voters: list[int],
    player: str | None = None,
) -> None:
    """Open a proposal, with its maker's vote for it."""
    seating = tx.seating
    if seating.proposal is not None:
        raise StaleRequest("Another proposal is waiting for an answer.")
    seating.proposals += 1
    seating.proposal = Proposal(
        id=seating.proposals, kind=kind, by=by, seat=seat, player=player, awaited=voters
    )
    vote(tx, by, seating.proposals, agree=True)


def _check_has_vote(table: Table, seat: int) -> None:
    _check_in_game(table, seat)
    if not {*table.seating.seats_with(seat)} & {*table.voters()}:
        raise StaleRequest("A bot is minding your seat. Take it back first.")


def _check_in_game(table: Table, seat: int) -> None:
    if all(map(table.is_out, table.seating.seats_with(seat))):
        raise Forbidden("You are out of the game, and have no vote.")
