"""A table of Shadow of Helheim, the game that has press, schedules and a Game Master."""

from meadhall.match.match import Match
from meadhall.match.state import HUMAN
from meadhall.tables.creation import issue_credentials, table_for
from tests.server.clients import Seat, eventually, loaded
from tests.tables.driving import tasks

GM = 7


def table_at(phase, people, schedule=None, bots="caretaker"):
    """At the start of this phase of round 1, with a different person in each of these seats."""
    match = Match.start(loaded("helheim"), [HUMAN] * 8, seed=1)
    while phase != match.state.steps[-1].NAME:
        seat = match.state.waiting[0]
        match.answer(seat, match.prompt_id(seat), "ready")
    players = [HUMAN if seat in people else bots for seat in range(8)]
    table = table_for(Match.resume(match.state, players, [], 1, plays_bots=False))
    table.clock.schedule, table.seating.patience = schedule, 900
    for seat, occupant in table.seating.people().items():
        occupant.person = seat
    return table


def gather(server, phase, people, schedule=None, bots="caretaker"):
    """The people's seats, once the bots have made their moves."""
    table = table_at(phase, people, schedule, bots)
    passes = issue_credentials(table)
    server.store.add(table)
    seats = [Seat(server.client, table.id, passes[seat]["token"]) for seat in people]
    seats[0].do("/name", name="Ann")  # Any change stirs the bots.
    settle(server, seats[0])
    return seats


def settle(server, seat):
    eventually(lambda: not tasks(server.store.load(seat.table)))


def act(seat, *starts):
    """Give the first answer that starts with each of these."""
    for start in starts:
        table = seat.play(start, wait=False)
    return table


def nation(seat):
    """The key that names a seat's nation."""
    table = seat.look()
    return f"nation:{table['view']['powers'][table['seat']]['nation']}"


def kinds(seat):
    return [event["kind"] for event in seat.look()["log"]]
