"""The heuristic nation, the caretaker and the automatic Game Master."""

import pytest

import meadhall
from tests.games.helheim.scenario import A, G, X, diplomacy, mobilization
from tests.playing import played_by


def bot_picks(scenario, seat, name="heuristic"):
    """The bot's picks until it is ready."""
    bot, keys = meadhall.bot(name, seed=1), []
    while keys[-1:] != ["ready"]:
        keys.append(scenario.state.key(seat, bot.choose(scenario.state, seat)))
        scenario.answer(seat, keys[-1])
    return keys


@pytest.mark.parametrize(
    ("proposer", "terms", "answer"),
    [(G, "nap", "accept"), (G, "alliance", "accept"), (X, "ask-passage", "decline")],
)
def test_a_nation_befriends_its_fellows_and_does_not_open_the_door_to_ciaro(
    proposer, terms, answer
):
    scenario = diplomacy().propose(proposer, terms, A, rounds=3)
    assert bot_picks(scenario, A)[0] == answer


def test_a_nation_takes_unclaimed_land_and_raises_armies():
    scenario = mobilization()
    before = scenario.state.powers[A].lands.bit_count()

    assert {"march", "recruit"} <= set(bot_picks(scenario, A))
    assert scenario.until("diplomacy").state.powers[A].lands.bit_count() > before


def test_the_caretaker_signs_nothing_and_gives_no_order():
    scenario = diplomacy().propose(G, "nap", A)

    assert "accept" not in bot_picks(scenario, A, "caretaker")
    assert bot_picks(scenario.until("mobilization"), A, "caretaker") == ["ready"]


def test_ciaro_courts_the_nations_before_its_war():
    assert "gift" in bot_picks(diplomacy(), X)


@pytest.mark.slow
def test_ciaro_overruns_nations_that_only_hold():
    bots = [meadhall.bot("caretaker", 1)] * X + [meadhall.bot("heuristic", 1)]

    state = played_by(meadhall.load("helheim"), bots, 1)

    assert list(state.result) == [0] * X + [1]
