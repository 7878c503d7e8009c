"""Sealed orders, in a tiny auction: each bidder adds coins in secret, then confirms."""

import sys
from itertools import permutations
from random import Random

import pytest

from meadhall import IllegalMove
from meadhall.kernel.game import Game
from meadhall.kernel.simultaneous import Sealed
from meadhall.kernel.snapshot.steps import step_types
from meadhall.kernel.state import State
from meadhall.kernel.steps import Choice, Reason
from meadhall.match.history import Input, log_for, perform
from meadhall.match.match import Match
from meadhall.match.state import StaleRequest

COIN, CONFIRM = 0, 1
PURSE = 3


class Bid(Choice):
    NAME = "bid"

    def candidates(self, state):
        return [COIN, CONFIRM]

    def refusal(self, state, option):
        is_broke = option == COIN and len(state.draft(self.seat).picks) == PURSE
        return Reason("Your purse is empty.") if is_broke else None

    def question(self, state):
        return "Bid."

    def label(self, state, option):
        return state.game.key(option)


class Bids(Sealed):
    NAME = "bids"

    def ask(self, seat):
        return Bid(seat)

    def confirms(self, state, option):
        return option == CONFIRM

    def reveal(self, state, drafts):
        state.finish(tuple(len(draft.picks) for draft in drafts), "Sold.")


class Room(State):
    def copy_position(self):
        return Room(self.game, self.steps.copy())

    def redeal(self, viewer, rng):
        """The drafts are the only secrets."""


class Auction(Game):
    title, player_counts, keys = "Auction", (4,), ("coin", "confirm")
    seat_names = ("Ann", "Bo", "Cy", "Di")
    step_types = step_types(sys.modules[__name__])
    load = picture = reference = heuristic_action = None

    def new(self):
        state = Room(self, [Bids((0, 1, 2))])
        state.advance()
        return state

    def view(self, state, viewer):
        return {}

    def encode_position(self, state):
        return {}

    def decode_position(self, data, steps):
        return Room(self, steps)


GAME = Auction({}, 4, [], {})


def bid(state, seat, coins):
    for key in ["coin"] * coins + ["confirm"]:
        state.play(seat, key)


@pytest.fixture
def match():
    return Match.start(GAME, ["human"] * 4, seed=1)


def answer(match, seat, *keys):
    for key in keys:
        match.answer(seat, match.prompt(seat)["id"], key)


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_the_order_of_arrival_never_changes_the_result(order):
    state = GAME.new()
    for seat in order:
        assert seat in state.waiting
        bid(state, seat, seat + 1)
    assert state.result == (1, 2, 3, 0)


def test_a_confirmed_order_is_final_in_the_rules():
    state = GAME.new()
    bid(state, 1, 1)

    assert (state.waiting, state.options(1), state.options(3)) == ((0, 2), [], [])
    with pytest.raises(IllegalMove, match="sealed, and is final"):
        state.play(1, "coin")


def test_a_resample_keeps_the_viewers_draft_and_guesses_at_the_others():
    def guesses(coins):
        state = GAME.new()
        state.play(0, "coin")
        bid(state, 1, coins)
        for _ in range(coins):
            state.play(2, "coin")
        return [GAME.encode(state.resample(0, Random(seed)))["drafts"] for seed in range(40)]

    assert guesses(0) == guesses(3)
    assert {len(drafts[1][0]) for drafts in guesses(0)} == {0, 1, 2, 3}
    for own, sealed, unfinished, _ in guesses(3):
        assert (own, sealed[1], unfinished) == ([["coin"], False], True, [[], False])


def test_seats_answer_at_once_without_making_each_others_prompts_stale(match):
    early = match.prompt(0)
    answer(match, 1, "coin", "confirm")
    answer(match, 2, "coin")
    match.undo(1)
    match.clear(2)

    assert match.prompt(0) == early
    match.answer(0, early["id"], "coin")


def test_a_seat_goes_back_through_its_own_order_whatever_the_others_do(match):
    answer(match, 0, "coin", "coin", "confirm")
    answer(match, 1, "coin", "confirm")
    stages = []
    while match.can_undo(0):
        match.undo(0)
        stages.append(len(match.state.draft(0).picks))

    assert stages == [2, 1, 0]
    assert (match.state.waiting, match.can_undo(1), match.can_undo(3)) == ((0, 2), True, False)


def test_going_back_makes_the_seats_own_prompt_stale(match):
    answer(match, 0, "coin")
    old = match.prompt(0)["id"]
    match.clear(0)

    for act in (lambda: match.answer(0, old, "coin"), lambda: match.clear(0)):
        with pytest.raises(StaleRequest):
            act()


def test_others_are_told_who_has_sealed_and_nothing_of_the_picks(match):
    answer(match, 0, "coin", "coin")
    match.undo(0)
    answer(match, 0, "confirm")
    match.clear(0)

    told = [line.text for line in log_for(match.moves, 1)]
    assert told == ["Ann seals an order.", "Ann withdraws an order."]


def test_a_history_with_second_thoughts_is_saved_and_replayed(match):
    answer(match, 0, "coin", "coin", "confirm")
    match.clear(0)
    answer(match, 1, "coin", "coin")
    match.undo(1)
    match.state = GAME.decode(match.snapshot())
    for seat in range(3):
        answer(match, seat, "confirm")

    again = GAME.new()
    for move in match.moves:
        perform(again, move)
    assert again.result == match.state.result == (0, 1, 0, 0)
    assert not match.can_undo(0)


class EndlessBids(Bids):
    NAME = "endless-bids"
    LOG_PHRASES = ("", "")

    def reveal(self, state, drafts):
        state.push(self)


def test_a_match_sees_a_new_phase_when_a_sealed_step_pushes_itself():
    state = Room(GAME, [EndlessBids((0, 1))])
    state.advance()
    match = Match.resume(state, ["human"] * 4, [], 1)

    first = match.answer(0, match.prompt_id(0), "confirm")
    assert (first.began_phase, first.visible_to) == (False, {0})

    last = match.answer(1, match.prompt_id(1), "confirm")
    assert (last.began_phase, last.visible_to) == (True, {0, 1, 2, 3, None})


def test_sealed_orders_are_a_reveal_for_each_viewer_who_did_not_write_them():
    state = Room(GAME, [Bids((0, 1))])
    state.advance()
    bid(state, 0, 1)

    journal = perform(state, Input(type="choice", seat=1, key="confirm"))

    assert [journal.reveals(viewer) for viewer in (0, 1, 2, None)] == [1, 1, 2, 2]
