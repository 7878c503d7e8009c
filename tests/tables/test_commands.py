"""Over random commands in every game: one that fails changes nothing, and none edits its table.

A table that is kept in memory also stays equal to one that is stored and loaded at each step.
"""

import time
from collections import Counter
from copy import deepcopy
from random import Random

import pytest

from meadhall import InputError
from meadhall.games import game_ids
from meadhall.match.clock import Deadline
from meadhall.match.encoding import encode
from meadhall.match.history import perform
from meadhall.match.match import Match
from meadhall.match.state import HUMAN
from meadhall.server.storage.engine import connect
from meadhall.server.storage.tables import TableStore
from meadhall.tables import chat, deadlines, game_master, moves, seat_changes, voting
from meadhall.tables.commands import apply
from meadhall.tables.creation import issue_credentials, table_for
from meadhall.tables.errors import Refused
from tests.match.test_transitions import everything as all_of_match
from tests.match.test_transitions import random_keys
from tests.server.clients import loaded


def everything(table):
    people = encode([table.seating, table.clock])
    stored = [*table.versions], [*table.history], [*table.chat]
    return all_of_match(table.match)[:-1], people, stored, table.revision


def random_command(table, rng):
    """A command with its arguments. Many are refused."""
    match, people = table.match, list(table.seating.people())
    asked = [seat for seat in match.waiting if seat in people]
    seat, other = rng.choice(people), rng.randrange(len(match.players) + 1)
    if asked and rng.random() < 0.6:
        seat = rng.choice(asked)
        key, *then = random_keys(match, seat, rng)
        return moves.answer, seat, match.prompt_id(seat), key, then
    proposal = table.seating.proposal
    return rng.choice(
        [
            (moves.undo, seat),
            (moves.clear, seat),
            (moves.strike, seat, match.prompt_id(seat), "order:0"),
            (chat.say, seat, "Hail!", rng.choice([None, [other]])),
            (chat.mark_read, seat, None, 5),
            (seat_changes.come_back, seat),
            (seat_changes.rename, seat, "Ann"),
            (deadlines.miss_deadline, seat),
            (game_master.extend, seat, 60),
            (voting.take_back, seat),
            (voting.propose_motion, seat, rng.choice(["resume", "cancel"])),
            (voting.vote, seat, proposal.id if proposal else 0, rng.random() < 0.8),
            (voting.claim_win, seat, []),
        ]
    )


def bound(command, arguments):
    return lambda tx: command(tx, *arguments)


@pytest.mark.parametrize("name", game_ids())
def test_a_command_never_changes_its_table_and_memory_agrees_with_the_store(name, tmp_path):
    game, rng, counts = loaded(name), Random(1), Counter()
    store = TableStore(connect(f"sqlite:///{tmp_path}/tables.db"))
    new = table_for(Match.start(game, [HUMAN] * game.seats, 1), Deadline(seconds=600))
    issue_credentials(new)
    store.add(new)
    table = store.load(new.id, history=True)

    later = time.time() + 3600
    for step in range(60):
        before, (command, *arguments) = deepcopy(everything(table)), random_command(table, rng)
        try:
            transition, _ = apply(table, bound(command, arguments), later + step)
        except (InputError, Refused):
            transition = None
        assert everything(table) == before
        counts[transition is None] += 1
        if transition:
            store.save(transition)
            table = transition.table
    store.engine.dispose()

    assert everything(store.load(table.id, history=True)) == everything(table)
    replayed = game.new()
    for move in table.history:
        perform(replayed, move)
    assert game.encode(replayed) == table.match.snapshot()
    assert min(counts[True], counts[False]) > 5
