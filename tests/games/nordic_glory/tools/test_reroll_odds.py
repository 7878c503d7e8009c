"""The calculator's odds with re-rolls, against a search of every roll and choice in the engine."""

from collections import Counter
from fractions import Fraction

import pytest

from meadhall import InputError
from meadhall.games.nordic_glory.game import NordicGlory
from meadhall.games.nordic_glory.tools.calculator import Query, answer, before_dice
from meadhall.kernel.snapshot.steps import encode_field
from meadhall.packs.positions.text import to_toml
from tests.games.nordic_glory.position_builder import blank, small_pack
from tests.games.positions import laid_out

_CARDS = {name: {} for name in [*"abcdefgh", "heart", "ulfhednar"]} | {"x": blank(rune="luck")}
GAME = NordicGlory.load(
    small_pack(_CARDS, {"shields": dict.fromkeys("abcdefgh", 3), "rituals": {"heart": 45}}),
    None,
    {},
)


def worth(leads):
    """What Red plays for: first the result, and then the lead."""
    result = sum(((lead > 0) - (lead < 0)) * chance for lead, chance in leads.items())
    return result, sum(lead * chance for lead, chance in leads.items())


def search(state, known):
    """The chance of each lead of Red's, by expectiminimax. Keeping the dice wins a tie."""
    if state.fought or state.turn > 1:
        return {state.margin * (-1 if state.winner == 1 else 1): Fraction(1)}
    # A die that is about to be rolled again is known by its place.
    order = tuple if state.steps[-1].NAME == "reroll-die" else sorted
    dice = [order(side.dice) for side in state.sides]
    key = str([dice, state.rerolled, encode_field(tuple(state.steps))])
    if key not in known:
        known[key] = rolled(state, known) if state.chance else chosen(state, known)
    return known[key]


def rolled(state, known):
    leads = Counter()
    for face in state.chance.faces:
        after = state.clone()
        after.resolve(face)
        for lead, chance in search(after, known).items():
            leads[lead] += chance / 6
    return leads


def chosen(state, known):
    (seat,), results = state.waiting, []
    for option in sorted(state.options(seat), key=lambda option: state.key(seat, option)):
        after = state.clone()
        after.apply(seat, option)
        results.append(search(after, known))
    return (min if seat else max)(results, key=worth)


@pytest.mark.parametrize(
    ("red", "blue", "first", "bonus", "doublings", "rerollers"),
    [
        ({"row1": ["x"]}, {"row1": ["x"]}, "blue", 1, 0, ["red", "blue"]),
        ({"row1": ["x", "x"]}, {"row1": ["a"]}, "red", -16, 0, []),
        pytest.param(
            {"row1": ["x", "x"]}, {"row1": ["x"]}, "red", -21, 1, ["blue"], marks=pytest.mark.slow
        ),
        pytest.param(
            {"row1": ["x"]}, {"row1": ["x", "a"]}, "blue", 9, 0, ["red"], marks=pytest.mark.slow
        ),
    ],
)
def test_the_odds_are_those_of_the_best_play_in_the_engine(
    red, blue, first, bonus, doublings, rerollers
):
    """R23 to R25."""
    total = {"kind": "total", "card": "ulfhednar", "value": bonus}
    layout = {"phase": "battle", "rune": "luck", "first": first, "red": red, "blue": blue}
    doubled = {"kind": "double_dice", "card": "ulfhednar", "value": doublings}
    cards = [{"kind": "in_force", "card": "ulfhednar", "side": side} for side in rerollers]
    state = laid_out(GAME, to_toml(GAME.id, layout | {"effects": [total, doubled, *cards]}))
    sides = [
        {"doublings": doublings, "battle_reroll": "red" in rerollers},
        {"battle_reroll": "blue" in rerollers},
    ]

    odds = answer(GAME, Query(layout=layout | {"effects": [total]}, sides=sides))["odds"]

    expected = {lead: float(chance) for lead, chance in search(state, {}).items()}
    assert {each["lead"]: each["chance"] for each in odds["spread"]} == expected
    assert 0.1 < odds["win"] < 0.9


def test_one_die_that_must_beat_a_4_gets_two_tries_with_luck():
    odds = before_dice(GAME, (0, 4), (1, 0), (0, 0), (1, 0))

    # A 4 is kept: a tie is worth more than a third of a win and a sixth of a tie.
    assert (odds["win"], odds["tie"]) == (1 / 2, 1 / 4)


def test_work_past_the_limit_is_refused():
    with pytest.raises(InputError, match="too many dice to work out exactly"):
        before_dice(GAME, (0, 0), (100, 100), (0, 0), (9, 9))
