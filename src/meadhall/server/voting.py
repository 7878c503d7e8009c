"""What the people at a table may ask of each other, and who must agree.

Nobody gains a view of a seat by their own vote alone. One vote can have a bot mind an absent
person's seat, or win a duel, but an invitation to a seat needs a second person.
"""

import time
from collections.abc import Sequence

from meadhall.bots import bot
from meadhall.kernel.capabilities import Schedules
from meadhall.kernel.errors import InputError
from meadhall.kernel.game import is_game_master
from meadhall.match.match import Stale
from meadhall.server.errors import Forbidden
from meadhall.server.party import Motion, Proposal, ProposalKind
from meadhall.server.table import INVITE, Table

# Seats


def inviters(table: Table, seat: int) -> list[int]:
    """The seats that may make a link to this empty seat, or ask to open this taken one."""
    people = table.party.people()
    if table.player(seat) == INVITE:
        return [by for by in people if table.party.holds_invitation(by, seat)]
    return [by for by in people if _may_open(table, by, seat)]


def hand_over(table: Table, by: int, seat: int, player: str, present: Sequence[int]) -> str | None:
    """Give up one's own seat, or ask that an absent person's go to a bot or to somebody new.

    A Game Master need not wait for an absence, and asks nobody before giving a seat to a bot.
    Returns the invitation, if the seat is now open to one.
    """
    table.check_seat(seat)
    if player != INVITE:
        bot(player)
    _check_not_over(table)
    party, is_master = table.party, is_game_master(table.match.state.game, by)
    if seat in party.seats_with(by) or (is_master and player != INVITE):
        table.give_seat(seat, player, by)
    else:
        _check_has_vote(table, by)
        if not is_master:
            _check_overdue(table, seat, present)
        if player == INVITE and not _may_open(table, by, seat):
            raise Forbidden(
                "Opening a seat to somebody new takes a second person's vote, and there is nobody"
                " to give it. A bot can play the seat."
            )
        voters = _voters_on(table, seat)
        if player != INVITE:
            # Two absent people would otherwise each block the vote on the other's seat.
            voters = [voter for voter in voters if not _is_overdue(table, voter)]
        _propose(table, "hand-over", by, seat, voters, player)
    return table.invite(by, seat) if player == INVITE and party.proposal is None else None


def claim_win(table: Table, by: int, present: Sequence[int]) -> None:
    """In a game of two seats, win against a person who has kept the table waiting and is gone."""
    _check_not_over(table)
    if len(table.match.players) != 2:
        raise Forbidden("A win can be claimed only in a game of two.")
    seat = 1 - by
    sitter = table.party.sitters[seat]
    if sitter is None or not sitter.arrived or seat in table.party.seats_with(by):
        raise Forbidden("A win can be claimed only against a person who has come to the table.")
    _check_overdue(table, seat, present)
    _check_not_connected(table, seat, present)
    table.match.forfeit(seat, "absence")


def _may_open(table: Table, by: int, seat: int) -> bool:
    party = table.party
    if party.is_solo() or seat in party.seats_with(by):
        return True
    return any(party.are_independent(by, voter) for voter in _voters_on(table, seat))


def _voters_on(table: Table, seat: int) -> list[int]:
    own = table.party.seats_with(seat)
    return [voter for voter in table.voters() if voter not in own]


def _is_overdue(table: Table, seat: int) -> bool:
    since = table.replaceable_at(seat)
    return since is not None and since <= time.time()


def _check_overdue(table: Table, seat: int, present: Sequence[int]) -> None:
    if not _is_overdue(table, seat):
        raise Forbidden("That seat has not kept the table waiting long enough.")
    # Being connected excuses a long think. The time is 0 for any other cause, such as a deadline.
    if table.replaceable_at(seat) != 0:
        _check_not_connected(table, seat, present)


def _check_not_connected(table: Table, seat: int, present: Sequence[int]) -> None:
    if any(own in present for own in table.party.seats_with(seat)):
        raise Forbidden("That seat's player is still connected.")


# Motions and take-backs


def propose_motion(table: Table, seat: int, motion: Motion) -> None:
    """Ask to pause, resume or cancel. A Game Master pauses and resumes without a vote."""
    game = table.match.state.game
    if not game.has(Schedules):
        raise InputError(f"A game of {game.title} cannot be paused or cancelled.")
    _check_not_over(table)
    _check_has_vote(table, seat)
    if motion != "cancel" and (motion == "pause") == bool(table.clock.paused_at):
        raise Stale(f"The game is {'already' if motion == 'pause' else 'not'} paused.")
    if is_game_master(game, seat) and motion != "cancel":
        table.carry(motion, seat)
    else:
        _propose(table, motion, seat, seat, table.voters())


def take_back(table: Table, seat: int) -> None:
    """Ask to go back to before this seat's last move. It needs the history."""
    table.match.before_last_move(seat, table.history)
    # With no other voter, the absent must agree, or one could see their move and then undo it.
    absent = sorted(table.clock.away - {*table.party.seats_with(seat)})
    _propose(table, "take-back", seat, seat, _voters_on(table, seat) or absent)


# Voting


def vote(table: Table, seat: int, proposal_id: int, agree: bool) -> None:
    """Answer the open proposal. Its maker, or the person it would replace, may refuse it too."""
    party = table.party
    proposal, own = party.proposal, party.seats_with(seat)
    if proposal is None or proposal.id != proposal_id:
        raise Stale("That proposal is no longer open.")
    if not {proposal.by, proposal.seat, *proposal.awaited} & {*own}:
        _check_in_game(table, seat)
    table.notify_all()
    if not agree:
        party.proposal = None
        return
    if any(voter in own for voter in proposal.awaited):
        proposal.seconded |= party.are_independent(proposal.by, seat)
    proposal.awaited = [voter for voter in proposal.awaited if voter not in own]
    if proposal.kind != "take-back":
        table.count_votes()
    elif not proposal.awaited:
        party.proposal = None
        table.match.take_back(proposal.seat, table.history)


def _propose(
    table: Table,
    kind: ProposalKind,
    by: int,
    seat: int,
    voters: list[int],
    player: str | None = None,
) -> None:
    party = table.party
    if party.proposal is not None:
        raise Stale("Another proposal is waiting for an answer.")
    party.proposals += 1
    party.proposal = Proposal(
        id=party.proposals, kind=kind, by=by, seat=seat, player=player, awaited=voters
    )
    vote(table, by, party.proposals, agree=True)


def _check_has_vote(table: Table, seat: int) -> None:
    _check_in_game(table, seat)
    if not {*table.party.seats_with(seat)} & {*table.voters()}:
        raise Stale("A bot is minding your seat. Take it back first.")


def _check_in_game(table: Table, seat: int) -> None:
    if all(map(table.is_out, table.party.seats_with(seat))):
        raise Forbidden("You are out of the game, and have no vote.")


def _check_not_over(table: Table) -> None:
    if table.match.state.over:
        raise Stale("The game is over.")
