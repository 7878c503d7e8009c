"""Numbering a game's options, and asking for a move slot by slot."""

from meadhall.kernel.actions import ActionSpace, Slot, Verb
from meadhall.kernel.steps import Reason

NO_ROAD, FLOODED = Reason("No road leads on."), Reason("That town is flooded.")
FROM, TO = Slot("from", 0, "from where?", NO_ROAD), Slot("to", 0, "to where?", NO_ROAD)
ROADS = {0: [1, 2], 1: [2], 2: []}


class Travel(Verb):
    """The state is the set of flooded towns."""

    def values(self, state, plan, args, slot):
        return ROADS[args[0]] if args else list(ROADS)

    def refusal(self, state, plan, args, slot, value):
        return FLOODED if value in state else None


def test_numbers_and_keys_come_from_verbs_and_their_domains():
    space = ActionSpace()
    done = space.add("done")
    moves = space.add_all("move", {"from": ["a", "b"], "steps": range(1, 3)}, "-")
    odd = space.add("sail", {"to": 4}, key="to-4")

    assert space.keys == ["done", "move:a-1", "move:a-2", "move:b-1", "move:b-2", "to-4"]
    assert (done, moves.every(), odd) == (0, [1, 2, 3, 4], 5)
    action = space.actions[moves.at(2)]
    assert (action.verb, action.args) == ("move", {"from": "b", "steps": 1})


def test_adding_to_a_copy_leaves_the_first_space_alone():
    fixed = ActionSpace()
    fixed.add("done")
    space = fixed.copy()

    assert space.add("play", {"card": "oath"}) == 1
    assert (fixed.keys, space.keys) == (["done"], ["done", "play:oath"])


def test_a_value_is_legal_only_if_the_move_can_then_be_completed():
    travel = Travel([FROM, TO], 2)

    assert [travel.why_not(set(), None, [], FROM, town) for town in ROADS] == [None, None, NO_ROAD]
    assert travel.why_not({2}, None, [], FROM, 1) is FLOODED
    assert travel.dead_end({1, 2}, None, []) is FLOODED


def test_a_slot_with_one_answer_is_filled_in_unless_it_is_always_asked():
    travel = Travel([FROM, TO], 2)
    asked = Slot("to", 0, "to where?", NO_ROAD, always_asked=True)

    assert [travel.only_value(set(), None, [start], TO) for start in (0, 1)] == [-1, 2]
    assert travel.only_value(set(), None, [1], asked) == -1
