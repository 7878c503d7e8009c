"""Tables at which each seat is played from a browser of its own."""

from meadhall.match.match import HUMAN, Match
from meadhall.match.moves import log_for
from meadhall.server.table import Table

NAMES = ["Ada", "Bo", "Cy", "Di"]


def gather(store, state, players, deadline=None, patience=None):
    """Seat these players in turn, at this position. Returns them."""
    match = Match.resume(state.clone(), [HUMAN] * state.game.seats, [], 1)
    table = Table.around(match, deadline)
    table.party.patience = patience
    tokens = [seat["token"] for seat in table.let_in()]
    for seat, sitter in table.party.people().items():
        sitter.person, sitter.name = seat, NAMES[seat] if seat < len(NAMES) else None
    store.add(table)
    for seat, player in enumerate(players):
        player.go_to(table.id, [None] * seat + [tokens[seat]])
    return players


def told(player, seat):
    """A seat's log, or with None a spectator's, as the server has it."""
    return [line.text for line in log_for(player.table.history, seat) if line.text]
