"""The rule of the clock, over random play in every game.

A seat is charged only for time in which it can move. It has the whole allowance each time that the
game comes to it, and in each new turn or phase. Undoing a move and making it again gains no time.
"""

from random import Random

import pytest

import meadhall
from meadhall.games import game_ids
from meadhall.match.clock import Deadline
from meadhall.match.history import log_for
from meadhall.match.match import Match
from meadhall.match.state import HUMAN
from meadhall.tables import seat_changes
from meadhall.tables.creation import table_for
from meadhall.tables.deadlines import exclude_downtime
from meadhall.tables.moves import answer, undo
from tests.tables.driving import do, transition_of

ALLOWED = 100_000


class Play:
    """A table under a clock that the test moves, beside a stopwatch for each seat."""

    def __init__(self, game, seed):
        self.now, self.rng = 1000.0, Random(seed)
        match = Match.start(game, [HUMAN] * game.seats, seed)
        self.table = table_for(match, Deadline(seconds=ALLOWED))
        self.charged = [0] * game.seats
        self.furthest = self.headings()
        do(self.table, now=self.now)

    @property
    def match(self):
        return self.table.match

    def do(self, command, *arguments):
        return do(self.table, command, *arguments, now=self.now)

    def headings(self):
        return sum(line.kind in ("turn", "phase") for line in log_for(self.match.moves, None))

    def wait(self):
        seconds = self.rng.randrange(1, 30)
        self.now += seconds
        for seat in self.match.waiting:
            self.charged[seat] += seconds

    def move(self):
        match, rng = self.match, self.rng
        seat, before = rng.choice(match.waiting), match.waiting
        key = match.state.key(seat, rng.choice(match.state.options(seat)))
        played = transition_of(self.table, answer, seat, match.prompt_id(seat), key, now=self.now)
        for asked in self.match.waiting:
            if asked not in before or played.match.began_phase or self.headings() > self.furthest:
                self.charged[asked] = 0
        self.furthest = max(self.furthest, self.headings())

    def undo(self):
        if able := [seat for seat in range(len(self.charged)) if self.match.can_undo(seat)]:
            seat, before = self.rng.choice(able), self.match.waiting
            self.do(undo, seat)
            assert set(self.match.waiting) - set(before) <= {seat}

    def go_down(self):
        self.now += ALLOWED
        exclude_downtime(self.table, ALLOWED, self.now)

    def change_player(self):
        """The seat stands empty for a long time, and then everybody starts afresh."""
        seat = self.rng.randrange(len(self.charged))
        self.do(seat_changes.give_seat, seat, "invite", seat)
        assert self.time_left() == {}
        self.now += ALLOWED
        self.do(seat_changes.join, self.do(seat_changes.invite, seat, seat), None)
        self.charged = [0] * len(self.charged)

    def time_left(self):
        dues = {seat: self.table.clock.due(seat) for seat in range(len(self.charged))}
        return {seat: due - self.now for seat, due in dues.items() if due is not None}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", game_ids())
def test_a_clock_runs_only_while_its_player_can_move(name, seed):
    play = Play(meadhall.load(name), seed)
    events = [play.move, play.undo, play.go_down, play.change_player]

    for event in play.rng.choices(events, [80, 16, 3, 1], k=300):
        if play.match.state.over:
            break
        play.wait()
        event()

        owed = {seat: ALLOWED - play.charged[seat] for seat in play.match.waiting}
        assert play.time_left() == owed


def test_a_reply_of_one_move_renews_the_clock_and_an_undo_does_not(game):
    play = Play(game, 1)

    def reply(start, after):
        play.now += after
        prompt = play.match.prompt(seat := play.match.waiting[0])
        key = next(each["key"] for each in prompt["options"] if each["key"].startswith(start))
        play.do(answer, seat, prompt["id"], key)
        return seat

    red = reply("draw:shield", after=0)
    reply("draw:shield", after=0)
    reply("place:", after=4)
    reply("done", after=7)
    play.now += 20
    play.do(undo, red)
    assert play.time_left() == {red: ALLOWED - 11}

    reply("done", after=1)
    reply("done", after=20)
    assert play.time_left() == {red: ALLOWED}


def test_a_turn_that_follows_the_opponents_forced_pass_has_the_whole_time():
    play = Play(meadhall.load("valhalla"), 1)

    def is_passed_back():
        before, told = play.match.waiting, len(play.match.moves)
        play.wait()
        play.move()
        texts = [line.text for line in log_for(play.match.moves[told:], None)]
        return play.match.waiting == before and any("has no move" in text for text in texts)

    assert any(is_passed_back() for _ in range(100))
    assert list(play.time_left().values()) == [ALLOWED]
