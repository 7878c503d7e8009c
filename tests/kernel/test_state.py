"""The stack of steps, driven by a tiny game in plain Python, as another package would write one."""

import json
import sys

import pytest

from meadhall import IllegalMove
from meadhall.kernel.chance import die
from meadhall.kernel.snapshot.steps import decode_field, encode_field, step_types
from meadhall.kernel.state import State
from meadhall.kernel.steps import Choice, Fate, Reason, Rule


class Tally(State):
    def __init__(self, *steps):
        super().__init__(None, [])
        self.marks = []
        self.schedule([*steps, Finish()])
        self.advance()


class Mark(Rule):
    NAME = "mark"

    def __init__(self, mark, then=()):
        self.mark, self.then = mark, then

    def fields(self):
        return self.mark, self.then

    def run(self, state):
        state.marks.append(self.mark)
        state.schedule(list(self.then))


class Finish(Rule):
    def run(self, state):
        state.finish((1.0, 0.0), "Done.")


class RollIfAnyMarks(Fate):
    def request(self, state):
        return die("tally", 0, 4) if state.marks else None

    def resolve(self, state, outcome):
        state.push(Mark(outcome))


class PickEven(Choice):
    def is_due(self, state):
        return 0 not in state.marks

    def candidates(self, state):
        return [0, 1, 2, 3]

    def refusal(self, state, option):
        return None if option in (0, 2) else Reason("That is odd.", "§2")

    def answer(self, state, option):
        state.marks.append(option)


class Two:
    """Like one of NumPy's integers."""

    def __index__(self):
        return 2


def test_what_a_step_schedules_comes_before_the_steps_that_were_waiting():
    state = Tally(Mark(1, then=(Mark(2), Mark(3))), Mark(4))
    assert (state.marks, state.over, state.result) == ([1, 2, 3, 4], True, (1, 0))


def test_one_check_filters_the_options_and_explains_the_rest():
    state = Tally(PickEven(1))

    assert (state.waiting, state.options(1), state.options(0)) == ((1,), [0, 2], [])
    with pytest.raises(IllegalMove, match=r"^That is odd\. \(§2\)$"):
        state.apply(1, 3)
    assert (state.waiting, state.marks) == ((1,), [])


def test_a_step_with_nothing_to_ask_is_skipped():
    assert Tally(RollIfAnyMarks(), Mark(0), PickEven(0)).over


def test_any_whole_number_will_do_as_an_option_or_an_outcome():
    state = Tally(PickEven(0), RollIfAnyMarks())

    state.apply(0, Two())
    assert (state.waiting, state.chance.purpose) == ((), "tally")
    state.resolve(Two())

    assert state.marks == [2, 2]


def test_steps_are_stored_under_their_names_with_the_steps_that_they_hold():
    stored = json.loads(json.dumps(encode_field(Mark(1, (Mark(2),)))))

    assert stored == {"mark": [1, [{"mark": [2, []]}]]}
    assert Tally(decode_field(stored, step_types(sys.modules[__name__]))).marks == [1, 2]


def test_two_steps_cannot_share_a_name():
    module = type(sys)("clash")
    module.one, module.other = Mark, type("Other", (Rule,), {"NAME": "mark"})

    with pytest.raises(TypeError, match="two steps are named 'mark'"):
        step_types(module)
