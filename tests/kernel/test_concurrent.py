"""Open simultaneous play, in a tiny scramble: seats take coins from one pot until they stop."""

from random import Random

import pytest

from meadhall import IllegalMove
from meadhall.plugin import Choice, Concurrent, Game, Reason, State, step_types

TAKE, STOP, CHEAT, WIN = range(4)


class Grab(Choice):
    NAME = "grab"

    def candidates(self, state):
        return [TAKE, STOP]

    def refusal(self, state, option):
        return Reason("The pot is empty.") if option == TAKE and state.takers else None

    def question(self, state):
        return "Take the coin?"

    def label(self, state, option):
        return state.game.key(option)

    def answer(self, state, option):
        if option == CHEAT:
            state.push(Grab(self.seat))
        elif option == WIN:
            state.finish((1.0, 0.0), "Won.")
        else:
            state.takers += (self.seat,)
            state.tell("take", "The coin is taken.", self.seat, {})


class Scramble(Concurrent):
    NAME = "scramble"

    def ask(self, seat):
        return Grab(seat)

    def confirms(self, state, option):
        return option == STOP

    def close(self, state):
        state.takers = ()
        state.push(self)


class Pot(State):
    takers = ()

    def copy_position(self):
        twin = Pot(self.game, self.steps.copy())
        twin.takers = self.takers
        return twin

    def redeal(self, viewer, rng):
        """Nothing is secret."""


class Coins(Game):
    title, player_counts, keys = "Coins", (2,), ("take", "stop", "cheat", "win")
    step_types = step_types(Scramble)

    def new(self):
        state = Pot(self, [Scramble((0, 1))])
        state.advance()
        return state

    def view(self, state, viewer):
        return {"takers": list(state.takers)}

    def encode_position(self, state):
        return {"takers": list(state.takers)}

    def decode_position(self, data, steps):
        state = Pot(self, steps)
        state.takers = tuple(data["takers"])
        return state


GAME = Coins({}, 2, [], {})


@pytest.mark.parametrize(("first", "second"), [(0, 1), (1, 0)])
def test_an_action_takes_effect_at_once_so_the_first_to_arrive_wins(first, second):
    state = GAME.new()

    state.apply(first, TAKE)

    assert (state.takers, state.waiting, state.options(second)) == ((first,), (0, 1), [STOP])
    assert not state.can_retract(first)


def test_a_seat_that_is_ready_cannot_act_until_it_withdraws():
    state = GAME.new()
    state.apply(0, STOP)

    with pytest.raises(IllegalMove, match="you are ready"):
        state.apply(0, TAKE)
    state.retract(0)
    state.apply(0, TAKE)

    assert state.takers == (0,)


def test_a_save_and_a_resample_keep_who_is_ready_and_repeat_no_action():
    state = GAME.new()
    state.apply(0, STOP)

    copies = [GAME.decode(GAME.encode(state))] + [state.resample(1, Random(n)) for n in range(8)]

    assert {(copy.waiting, copy.takers) for copy in copies} == {((1,), ())}


def test_an_action_may_end_the_game():
    state = GAME.new()
    state.apply(0, WIN)
    assert (state.result, state.waiting, state.phase_id) == ((1.0, 0.0), (), None)


def test_an_action_that_pushes_a_step_is_reported_to_its_author():
    with pytest.raises(RuntimeError, match='"scramble" pushed a step'):
        GAME.new().apply(0, CHEAT)


def test_a_step_that_pushes_itself_opens_a_new_phase():
    state = GAME.new()
    step, first = state.steps[-1], state.phase_id

    state.apply(0, STOP)
    assert state.phase_id == state.clone().phase_id == first

    state.apply(1, STOP)
    assert state.steps[-1] is step
    assert state.phase_id not in (first, None)
