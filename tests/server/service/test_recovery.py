"""Repeated moves, dropped connections, restarts and kills."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import pytest

from meadhall.games import game_ids
from meadhall.match.match import Match
from tests.playing import prompts
from tests.server.clients import (
    Seat,
    asked_first,
    eventually,
    friends,
    lineup,
    loaded,
    open_table,
    sit,
)
from tests.server.hosting import server_process
from tests.tables.driving import tasks


def choices(server, seat):
    return sum(m.type == "choice" for m in server.store.load(seat.table, history=True).history)


@pytest.mark.parametrize("game", game_ids())
def test_a_move_sent_at_once_in_turn_and_later_applies_once(server, client, game):
    seats = friends(client, game)
    seat = asked_first(seats)[0]
    prompt = seat.look()["prompt"]
    move = prompt["id"], prompt["options"][0]["key"]

    with ThreadPoolExecutor(6) as pool:
        at_once = [*pool.map(lambda _: seat.send(*move).status_code, range(6))]
    in_turn = seat.send(*move)
    assert (in_turn.status_code, in_turn.json()["table"]) == (409, seat.look())
    asked_first(seats)[0].play()
    later = seat.send(*move)

    assert sorted(at_once) == [200] + [409] * 5
    assert (later.status_code, later.json()["table"]) == (409, seat.look())
    assert "no longer open" in later.json()["detail"]
    assert choices(server, seat) == 2


@pytest.mark.slow
@pytest.mark.parametrize("game", game_ids())
def test_a_seat_that_drops_at_any_kind_of_question_returns_to_it(server, game):
    for state in prompts(loaded(game), 1):
        number = state.waiting[0]
        seat = sit(server, state)[number]
        dropped = seat.listen()
        dropped.line.socket.close()

        table = seat.listen().table

        keys = [state.key(number, option) for option in state.options(number)]
        assert table == dropped.table
        assert [option["key"] for option in table["prompt"]["options"]] == keys
        assert seat.send(table["prompt"]["id"], keys[0]).status_code == 200


def test_a_restart_keeps_the_prompt_the_chat_undo_and_invitations(start):
    client = start().client
    seats, empty = asked_first(friends(client)), open_table(client, ["human", "invite"])[1]
    for seat in seats:
        seat.play("draw:shield")
    seat = seats[0]
    unplaced = seat.look()
    seat.play("place:")
    seat.do("/chat", text="Back soon.")
    before, socket = seat.look(), seat.listen()

    client = start().client
    returned = replace(seat, client=client)

    assert socket.closing()[0] == 1012
    assert returned.listen().table == before
    assert returned.do("/undo")["view"] == unplaced["view"]
    assert replace(empty, client=client).join().look()["seat"] == 1


@pytest.mark.slow
def test_a_kill_during_the_bots_turns_changes_no_move_and_no_roll(start, database):
    server, tables, rng = start(), [], Random(0)
    for game in game_ids():
        # The same game, never interrupted, up to and through a bot's turn.
        players, state = lineup(game, "heuristic"), prompts(loaded(game), 1)[0]
        undisturbed, keys, replies = Match.resume(state.clone(), players, [], 1), [], []
        table, tokens = server.store.create(Match.resume(state.clone(), players, [], 1))
        tables.append((Seat(None, table, tokens[0]), undisturbed, keys))
        while not any(move.type == "choice" for move in replies):
            length, prompt = len(undisturbed.moves), undisturbed.prompt(0)
            keys.append(rng.choice(prompt["options"])["key"])
            undisturbed.answer(0, prompt["id"], keys[-1])
            replies = undisturbed.moves[length + 1 :]
    server.stop()

    with server_process(database) as killed:
        for seat, _, keys in tables:
            seat.client = killed.client
            for key in keys[:-1]:
                seat.send(seat.look()["prompt"]["id"], key).raise_for_status()
        for seat, _, keys in tables:
            seat.listen()
            seat.send(seat.look()["prompt"]["id"], keys[-1], wait=False).raise_for_status()
    server = start()

    for seat, undisturbed, _ in tables:
        eventually(lambda seat=seat: not tasks(server.store.load(seat.table)))
        assert server.store.load(seat.table, history=True).history == undisturbed.moves
        assert replace(seat, client=server.client).look()["prompt"] == undisturbed.prompt(0)
        assert seat.token not in killed.printed
