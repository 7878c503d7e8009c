"""Tables at which each seat is played from a browser of its own."""

import re

import msgspec

from meadhall.match.history import log_for
from meadhall.match.match import Match
from meadhall.match.state import HUMAN
from meadhall.tables.creation import issue_credentials, table_for
from tests.tables.driving import do, save

NAMES = ["Ada", "Bo", "Cy", "Di"]


def seat_friends(store, state, players, deadline=None, patience=None):
    """Store a table at this position, open it in each player's browser, and return the players."""
    match = Match.resume(state.clone(), [HUMAN] * state.game.seats, [], 1)
    table = table_for(match, deadline)
    table.seating.patience = patience
    return _seat(store, table, dict(enumerate(players)))


def seat_with_bots(store, state, players, schedule=None, elapsed=0, **clock):
    """Seat these players by seat, `elapsed` seconds into a step, with caretakers in the rest."""
    seats = [HUMAN if seat in players else "caretaker" for seat in range(state.game.seats)]
    table = table_for(Match.resume(state.clone(), seats, [], 1))
    table.clock = msgspec.structs.replace(table.clock, **clock, schedule=schedule)
    do(table)
    table.clock.extend(-elapsed)
    return _seat(store, table, players)


def _seat(store, table, players):
    tokens = [seat["token"] for seat in issue_credentials(table)]
    names = iter(NAMES)
    for seat, occupant in table.seating.people().items():
        occupant.person, occupant.name = seat, next(names, None)
    store.add(table)
    for seat, player in players.items():
        player.go_to(table.id, [None] * seat + [tokens[seat]])
    return list(players.values())


def let_time_pass(store, table, seconds):
    table.clock.extend(-seconds)
    save(store, table)


def stored_log(player, seat):
    """A seat's log, or with None a spectator's, as the server has it but with people's names."""
    table = player.table
    seat_names = table.match.state.game.seat_names
    people = {seat_names[at]: each.name for at, each in table.seating.people().items()}
    # A capital after a seat's name makes it part of a card's, such as Red Reaver.
    mention = re.compile(rf"\b({'|'.join(seat_names)})\b(?! [A-Z])")
    return [
        mention.sub(lambda name: people.get(name[0]) or name[0], line.text)
        for line in log_for(table.history, seat)
        if line.text
    ]
