"""Changing a sealed order by one request: taking an entry out, or giving several picks."""

from random import Random

import pytest

from meadhall.match.match import Match
from meadhall.match.replay import frames_of
from meadhall.match.state import HUMAN
from tests.games.helheim import scenario as helheim
from tests.games.midgard.scenario import A, B, village
from tests.playing import snapshot
from tests.server.clients import sit

SENT = ["send:troll:sword", "send:shore-3:axe", "send:troll:sword", "send:shore-3:food"]


def mustered():
    table = village(sword=3, axe=2, food=3).lay("troll", "t3")
    table.answer(A, "place:troll")
    table.answer(B, "place:draugr-left")
    table.answer(A, "place:small-longship", "sail:3")
    table.end_placement().answer(A, *SENT)
    return table.state


def resumed(state):
    return Match.resume(state.clone(), [HUMAN] * state.game.seats, [], 1)


def drafted(state, seat):
    return [state.key(seat, pick) for pick in state.draft(seat).picks]


def strike(seat, key, prompt=None):
    return seat.post("/strike", prompt=prompt or seat.look()["prompt"]["id"], key=key)


def test_one_piece_is_taken_back_by_one_secret_input_that_replays(server):
    state = mustered()
    wolf, bear = sit(server, state)
    before = [bear.look(), bear.spectator.look()]

    assert strike(wolf, "send:shore-3:axe").json() == wolf.look()

    table = server.store.load(wolf.table, history=True)
    assert drafted(table.match.state, A) == [SENT[0], *SENT[2:]]
    assert len(table.history) == 1
    assert [bear.look(), bear.spectator.look()] == before
    assert frames_of(state, table.history) == []
    assert snapshot(state) == table.match.snapshot()


def test_a_request_that_comes_twice_takes_back_one_piece(server):
    wolf, _ = sit(server, mustered())
    prompt = wolf.look()["prompt"]["id"]

    assert [strike(wolf, SENT[0], prompt).status_code for _ in range(2)] == [200, 409]
    assert drafted(server.store.load(wolf.table).match.state, A).count(SENT[0]) == 1


@pytest.mark.parametrize("key", ["send:shore-3:sword", "confirm", "order:0", ""])
def test_what_is_not_in_the_order_cannot_be_taken_out(server, key):
    wolf, _ = sit(server, mustered())
    before = wolf.look()

    assert strike(wolf, key).status_code == 422
    assert wolf.look() == before


def test_outside_a_sealed_order_there_is_nothing_to_take_out(server):
    wolf, _ = sit(server, village().state)

    assert strike(wolf, SENT[0]).json()["detail"] == "You have no open order to change."


def orders_of(state, seat):
    return [
        [order["verb"], *(key for _, key in order["picks"])]
        for order in state.view(seat)["draft"]["orders"]
    ]


def give(state, seat, order):
    """The state after this very order, or None if the rules do not allow it."""
    state, before = state.clone(), drafted(state, seat)
    while (done := drafted(state, seat)[len(before) :]) != order:
        offered = [state.key(seat, option) for option in state.options(seat)]
        if done != order[: len(done)] or order[len(done)] not in offered:
            return None
        state.play(seat, order[len(done)])
    return None if state.view(seat)["draft"]["under_way"] else state


@pytest.mark.parametrize("seed", range(4))
def test_dropping_an_order_is_like_giving_the_others_again(seed):
    start, rng, seat = helheim.mobilization().state, Random(seed), helheim.A
    state = start.clone()
    while keys := [state.key(seat, o) for o in state.options(seat) if o != state.keys.ready]:
        state.play(seat, rng.choice(keys))
        if len(orders_of(state, seat)) == 5:
            break
    orders = orders_of(state, seat)
    assert len(orders) > 1

    for index in range(len(orders)):
        match, expected = resumed(state), start
        match.strike(seat, match.prompt_id(seat), f"order:{index}")
        for order in orders[:index] + orders[index + 1 :]:
            expected = give(expected, seat, order) or expected
        assert match.snapshot() == snapshot(expected)


@pytest.mark.parametrize(
    ("phase", "verb"), [(helheim.diplomacy, "propose"), (helheim.mobilization, "march")]
)
def test_an_action_under_way_is_dropped_whole(phase, verb):
    state, seat = phase().state, helheim.A
    match = resumed(state)
    match.answer(seat, match.prompt_id(seat), verb)
    match.answer(seat, match.prompt_id(seat), match.prompt(seat)["options"][0]["key"])
    assert match.state.view(seat)["draft"]["under_way"]

    match.strike(seat, match.prompt_id(seat), "order:0")

    assert match.snapshot() == snapshot(state)


def test_a_pick_that_the_rules_fill_in_is_passed_over():
    """Every opening that the board offers is begun by one request, whichever slots are asked."""
    state, seat, passed_over = helheim.mobilization().state, helheim.A, 0
    for opening in state.view(seat)["draft"]["openings"]:
        keys = [opening["verb"], opening["picks"][0][1], *list(opening["answers"])[:1]]
        match = resumed(state)
        match.answer(seat, match.prompt_id(seat), keys[0], then=keys[1:])
        assert drafted(match.state, seat)[: len(keys)] == keys
        passed_over += len(keys) - len(match.moves)
    assert passed_over
