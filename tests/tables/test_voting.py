"""Who may do what to somebody else's seat. These tables need no server."""

from contextlib import suppress
from copy import deepcopy
from random import Random

import pytest

import meadhall
from meadhall import InputError
from meadhall.games import players_in
from meadhall.match.state import HUMAN
from meadhall.tables import seat_changes, voting
from meadhall.tables.creation import issue_credentials, new_table, rematch_of
from meadhall.tables.errors import Forbidden, Refused
from meadhall.tables.moves import answer, make_bot_picks
from meadhall.tables.table import INVITE
from tests.server.helheim_table import GM, table_at
from tests.tables.driving import do, tasks

BOT, NOBODY = "heuristic", []
# By seat: the first person holds every `human` one, and each `invite` is another person's.
LINEUPS = [
    ("nordic-glory", [HUMAN, INVITE]),
    ("valhalla", [INVITE, HUMAN]),
    ("jack", [HUMAN, INVITE]),
    ("midgard", [HUMAN, INVITE, BOT]),
    ("midgard", [HUMAN, HUMAN, INVITE]),
    ("midgard", [HUMAN, INVITE, INVITE, INVITE]),
    ("helheim", [HUMAN, HUMAN, INVITE, INVITE, BOT, BOT, BOT, INVITE]),
    ("helheim", [INVITE, INVITE, BOT, BOT, BOT, BOT, BOT, HUMAN]),
    ("helheim", [INVITE, *[BOT] * 9, HUMAN]),
]


def seated(name, lineup):
    """A table at which everybody has arrived and has missed a deadline."""
    players = players_in(name, len(lineup))
    table = new_table(meadhall.load(name, players=players), lineup, None)
    for passed in issue_credentials(table):
        if invitation := passed.get("invitation"):
            do(table, seat_changes.join, invitation, None)
    do(table)
    table.clock.lapsed = set(table.seating.people())
    return table


def helheim_table(*people, phase="diplomacy", out=()):
    table = table_at(phase, people, "live")
    issue_credentials(table)
    for seat in out:
        table.match.state.powers[seat].is_out = True
    do(table)
    return table


def play(table, seat, *starts):
    for start in starts:
        prompt = table.match.prompt(seat)
        key = next(each["key"] for each in prompt["options"] if each["key"].startswith(start))
        do(table, answer, seat, prompt["id"], key)


def agree(table, *seats):
    for seat in seats:
        do(table, voting.vote, seat, table.seating.proposal.id, True)


@pytest.mark.parametrize(("name", "lineup"), LINEUPS)
def test_nobody_gains_a_view_of_a_seat_by_their_own_vote_alone(name, lineup):
    """One person tries all that they may, votes with every seat, and uses every invitation."""
    start, own = seated(name, lineup), {seat for seat, who in enumerate(lineup) if who == HUMAN}
    changes = 0
    for seed in range(8):
        table, rng, held = deepcopy(start), Random(seed), set(own)
        for _ in range(60):
            held = {seat for seat in held if table.seating.sitters[seat]}
            if not held:
                break
            by, seat = rng.choice(sorted(held)), rng.randrange(len(lineup))
            table.clock.lapsed = set(table.seating.people())
            with suppress(InputError, Refused):
                invitation, proposal = None, table.seating.proposal
                if proposal:
                    do(table, voting.vote, by, proposal.id, rng.random() < 0.7)
                elif rng.random() < 0.3:
                    invitation = do(table, seat_changes.invite, by, seat)
                else:
                    player = INVITE if seat in held else rng.choice([INVITE, BOT])
                    invitation = do(table, voting.hand_over, by, seat, player, NOBODY)
                if invitation:
                    held.add(do(table, seat_changes.join, invitation, None)[0])
                changes += 1
            do(table)
            assert held <= own
    assert changes > 100


def test_a_second_person_can_open_a_seat_and_only_the_proposer_gets_its_link():
    table = seated("midgard", [HUMAN, INVITE, INVITE])

    assert do(table, voting.hand_over, 1, 2, INVITE, NOBODY) is None
    agree(table, 0)

    assert voting.inviters(table, 2) == [1]
    with pytest.raises(Forbidden, match="renew"):
        do(table, seat_changes.invite, 0, 2)
    assert do(table, seat_changes.join, do(table, seat_changes.invite, 1, 2), None)[0] == 2


def test_a_vote_to_open_a_seat_lapses_if_its_second_person_goes_away():
    table = helheim_table(0, 1, 2)
    table.clock.lapsed.add(2)
    do(table, voting.hand_over, 0, 2, INVITE, NOBODY)

    table.clock.away.add(1)
    do(table)

    assert (table.seating.proposal, table.player(2)) == (None, HUMAN)


def test_the_opponent_cannot_take_a_seat_that_was_left_for_a_friend():
    table = seated("jack", [HUMAN, INVITE])
    invitation = do(table, voting.hand_over, 1, 1, INVITE, NOBODY)

    with pytest.raises(Forbidden, match="renew"):
        do(table, seat_changes.invite, 0, 1)
    with pytest.raises(Forbidden, match="second person"):
        do(table, voting.hand_over, 0, 1, INVITE, NOBODY)

    assert do(table, seat_changes.join, invitation, None)[0] == 1


def test_somebody_who_has_only_played_bots_may_invite_a_friend_in_place_of_one():
    table = seated("jack", [HUMAN, BOT])

    assert (
        do(table, seat_changes.join, do(table, voting.hand_over, 0, 1, INVITE, NOBODY), None)[0]
        == 1
    )


def test_a_game_master_needs_one_players_vote_to_open_a_seat():
    table = helheim_table(0, 1, 2, 3, GM)

    assert do(table, voting.hand_over, GM, 0, INVITE, [0]) is None
    assert table.player(0) == HUMAN
    agree(table, 2)

    assert (table.player(0), voting.inviters(table, 0)) == (INVITE, [GM])


def test_a_minded_seat_stays_its_owners_who_comes_back_and_is_in_the_rematch():
    table = seated("nordic-glory", [HUMAN, INVITE])
    seat = table.match.waiting[0]
    tokens = table.seating.sitters[seat].tokens

    do(table, voting.hand_over, 1 - seat, seat, "random", NOBODY)

    assert (tasks(table), table.seating.sitters[seat].tokens) == ({seat: "random"}, tokens)
    assert rematch_of(table).match.players == [HUMAN, HUMAN]
    with pytest.raises(InputError, match="Take it back first"):
        play(table, seat, "draw")
    do(table, seat_changes.come_back, seat)
    assert (tasks(table), table.replaceable_at(seat)) == ({}, None)
    play(table, seat, "draw")


def test_a_take_back_waits_for_an_absent_person_when_nobody_else_can_agree():
    table = seated("nordic-glory", [HUMAN, INVITE])
    seat = table.match.waiting[0]
    play(table, seat, "draw")
    do(table, voting.hand_over, seat, 1 - seat, BOT, NOBODY)
    table.history, table.has_history = table.match.moves, True

    do(table, voting.take_back, seat)

    assert table.seating.proposal.awaited == [1 - seat]


def test_two_absent_people_do_not_block_the_votes_on_each_others_seats():
    table = seated("midgard", [HUMAN, INVITE, INVITE])

    for seat in (1, 2):
        do(table, voting.hand_over, 0, seat, BOT, NOBODY)

    assert table.match.players == [HUMAN, BOT, BOT]


def test_a_win_is_claimed_only_in_a_duel_from_somebody_who_is_overdue_and_gone():
    duel, three = seated("jack", [HUMAN, INVITE]), seated("midgard", [HUMAN, INVITE, BOT])
    duel.clock.lapsed = {1}
    for table, by, present, cause in [
        (three, 0, NOBODY, "game of two"),
        (seated("jack", [HUMAN, BOT]), 0, NOBODY, "against a person"),
        (seated("jack", [HUMAN, HUMAN]), 0, NOBODY, "against a person"),
        (rematch_of(duel), 0, NOBODY, "against a person"),
        (duel, 1, NOBODY, "long enough"),
        (duel, 0, [1], "still connected"),
    ]:
        with pytest.raises(Forbidden, match=cause):
            do(table, voting.claim_win, by, present)

    do(duel, voting.claim_win, 0, [0])

    state = duel.match.state
    assert state.result == (1, 0)
    assert state.ending == f"{state.game.seat_name(state, 1)} stayed away, and lost by forfeit."


def test_leaving_gives_all_of_a_persons_seats_to_bots_and_the_last_person_resigns():
    table = seated("midgard", [HUMAN, INVITE, HUMAN])

    do(table, seat_changes.leave, 2)
    assert (table.match.players, list(table.seating.people())) == ([BOT, HUMAN, BOT], [1])
    do(table, seat_changes.leave, 1)

    assert table.match.state.result == (1, 0, 1)


@pytest.mark.parametrize("player", [INVITE, BOT])
def test_a_sealed_declaration_of_war_goes_with_the_player_who_gave_it(player):
    table = helheim_table(0, 1, phase="mobilization")
    play(table, 0, "declare", "nation:", "ready")
    assert 0 not in table.match.waiting

    do(table, voting.hand_over, 0, 0, player, NOBODY)

    assert (0 in table.match.waiting, table.match.state.draft(0).picks) == (True, ())


def test_somebody_who_returns_from_the_caretaker_gives_that_rounds_orders():
    table = helheim_table(0, 1, phase="mobilization")
    table.clock.away.add(0)
    do(table, make_bot_picks, [(0, table.match.prompt_id(0), "ready")])

    do(table, seat_changes.come_back, 0)

    play(table, 0, "march")


def test_an_eliminated_player_has_no_vote_and_can_be_replaced():
    table = helheim_table(0, 1, 2, out=[2])
    do(table, voting.propose_motion, 0, "pause")

    with pytest.raises(Forbidden, match="no vote"):
        do(table, voting.vote, 2, table.seating.proposal.id, False)
    agree(table, 1)
    assert table.clock.paused_at
    do(table, voting.hand_over, 0, 2, BOT, NOBODY)
    agree(table, 1)

    assert table.player(2) == BOT


def test_an_open_vote_stops_waiting_for_somebody_who_is_eliminated():
    table = helheim_table(0, 1)
    do(table, voting.propose_motion, 0, "cancel")

    table.match.state.powers[1].is_out = True
    do(table)

    assert table.match.state.over


def test_an_eliminated_seat_neither_holds_the_clock_nor_keeps_a_deserted_game_going():
    table = helheim_table(0, 1, 2, out=[1, 2])
    do(table, voting.hand_over, 2, 2, INVITE, NOBODY)
    do(table)
    assert table.clock.due(0)

    table.clock.away.add(0)
    do(table)

    assert table.clock.paused_at
