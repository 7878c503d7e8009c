"""When a seat's time starts, and when it starts again."""

from meadhall.match.clock import Clock, Deadline
from meadhall.match.match import Match
from tests.kernel.test_sealed import GAME, Bids, Room
from tests.match.test_match import PEOPLE, answer

MINUTE = Deadline(seconds=60)


def wound(clock, match, now):
    """Each seat's deadline. A stored match is loaded afresh for each change."""
    clock.wind(match, now)
    match.is_new_phase = False
    return [clock.due(seat) for seat in range(len(match.players))]


def test_the_picks_of_one_decision_share_a_deadline_and_undo_wins_no_time(game):
    match, clock = Match.start(game, PEOPLE, seed=1), Clock.new(2, MINUTE)
    for _ in range(2):
        answer(match, "draw:shield")
    seat = match.state.waiting[0]
    assert wound(clock, match, 100)[seat] == 160

    answer(match, "place:")
    assert wound(clock, match, 110)[seat] == 160
    answer(match, "done")
    assert wound(clock, match, 120)[1 - seat] == 180
    match.undo(seat)

    assert wound(clock, match, 130)[seat] == 160
    assert clock.due(1 - seat) is None
    assert [clock.is_late(seat, now) for now in (159, 160)] == [False, True]


def test_sealed_orders_share_one_deadline_and_the_next_ones_get_another(monkeypatch):
    monkeypatch.setattr(Bids, "reveal", lambda *_: None)
    state = Room(GAME, [Bids((0, 1)), Bids((0, 1))])
    state.advance()
    match, clock = Match.resume(state, ["human"] * 4, []), Clock.new(4, MINUTE)
    assert wound(clock, match, 100) == [160, 160, None, None]

    match.answer(0, match.prompt_id(0), "confirm")
    wound(clock, match, 110)
    match.undo(0)
    assert wound(clock, match, 120) == [160, 160, None, None]
    for seat in (0, 1):
        match.answer(seat, match.prompt_id(seat), "confirm")

    assert wound(clock, match, 130) == [190, 190, None, None]
