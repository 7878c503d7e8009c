"""Prompt ids, streams of chance, and undo."""

import pytest

from meadhall import IllegalMove, InputError
from meadhall.match.history import log_for
from meadhall.match.match import Match
from meadhall.match.state import StaleRequest

PEOPLE = ["human", "human"]


def answer(match, start):
    """Give the first answer whose key starts so, for whoever is asked. Returns that seat."""
    seat = match.state.waiting[0]
    prompt = match.prompt(seat)
    key = next(option["key"] for option in prompt["options"] if option["key"].startswith(start))
    match.answer(seat, prompt["id"], key)
    return seat


def everything(match):
    return match.snapshot(), [move.model_dump() for move in match.moves]


@pytest.fixture
def moving(game):
    """Two people, at the first player's Movement."""
    match = Match.start(game, PEOPLE, seed=1)
    answer(match, "draw:shield")
    answer(match, "draw:shield")
    return match


def test_a_seed_fixes_the_whole_game_and_no_seed_fixes_nothing(game):
    def moves(seed):
        return [move.key for move in Match.start(game, PEOPLE, seed).moves]

    assert moves(1) == moves(1) != moves(2)
    assert moves(None) != moves(None)
    assert len(Match.start(game, PEOPLE).progress.seed) == 64


def test_one_sides_choices_never_shift_the_others_luck(game):
    def second_players_draw(first_players_deck):
        match = Match.start(game, PEOPLE, seed=5)
        answer(match, first_players_deck)
        answer(match, "draw:ritual")
        return match.moves[-1].key

    assert second_players_draw("draw:shield") == second_players_draw("draw:ritual")


def test_bots_and_chance_run_until_a_person_is_asked(game):
    match = Match.start(game, ["random", "human"], seed=1)
    for _ in range(3):
        assert (match.state.waiting, match.prompt(0), match.prompt(None)) == ((1,), None, None)
        answer(match, "")


@pytest.mark.parametrize(
    ("players", "message"),
    [(["human"], "2 seats, not 1"), (["human", "odin"], 'no bot "odin"')],
)
def test_bad_seats_are_refused(game, players, message):
    with pytest.raises(InputError, match=message):
        Match.start(game, players)


def test_an_answer_counts_once_and_only_for_its_own_prompt(moving):
    seat = moving.state.waiting[0]
    old = moving.prompt(seat)["id"]
    answer(moving, "place:")
    before = everything(moving)

    for sender, prompt in [(seat, old), (1 - seat, moving.prompt(seat)["id"])]:
        with pytest.raises(StaleRequest):
            moving.answer(sender, prompt, "done")

    assert everything(moving) == before


def test_an_illegal_answer_leaves_the_prompt_open_and_undo_as_it_was(moving):
    seat = answer(moving, "place:")
    prompt, before = moving.prompt(seat), everything(moving)

    with pytest.raises(IllegalMove):
        moving.answer(seat, prompt["id"], "draw:shield")

    assert (moving.prompt(seat), everything(moving)) == (prompt, before)
    assert moving.can_undo(seat)


def test_undo_goes_back_one_move_at_a_time_with_a_new_prompt_id(moving):
    seat = moving.state.waiting[0]
    stages, ids = [], set()
    for start in ("place:", "swap:", "done"):
        stages.append(everything(moving))
        ids.add(moving.prompt(seat)["id"])
        answer(moving, start)

    for stage in reversed(stages):
        moving.undo(seat)
        assert everything(moving) == stage
        assert moving.prompt(seat)["id"] not in ids
    assert not moving.can_undo(seat)


def test_undo_makes_the_prompt_that_it_takes_away_stale(moving):
    seat = answer(moving, "done")
    withdrawn = moving.prompt(1 - seat)["id"]
    moving.undo(seat)
    answer(moving, "done")

    with pytest.raises(StaleRequest):
        moving.answer(1 - seat, withdrawn, "done")


def test_chance_closes_undo(game):
    match = Match.start(game, PEOPLE, seed=1)
    seat = answer(match, "draw:shield")

    with pytest.raises(StaleRequest, match="nothing to undo"):
        match.undo(seat)


def test_another_seats_answer_closes_undo(moving):
    first = answer(moving, "done")
    assert [moving.can_undo(seat) for seat in (first, 1 - first, None)] == [True, False, False]

    answer(moving, "place:")

    assert [moving.can_undo(seat) for seat in (first, 1 - first)] == [False, True]


def test_resigning_ends_the_game_for_good(moving):
    seat = answer(moving, "place:")
    prompt = moving.prompt(seat)["id"]

    moving.resign(1 - seat)

    assert (moving.state.result[seat], moving.can_undo(seat)) == (1, False)
    assert log_for(moving.moves, None)[-1].text.endswith("resigned.")
    for act in (lambda: moving.resign(seat), lambda: moving.answer(seat, prompt, "done")):
        with pytest.raises(StaleRequest, match="over"):
            act()
