"""The heuristic nation, the caretaker and the automatic Game Master."""

import pytest

import meadhall
from tests.games.helheim.scenario import A, G, K, N, X, diplomacy, mobilization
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


def in_round(scenario, number):
    scenario.state.round = number
    return scenario


def marches_into(scenario, seat, land):
    keys = bot_picks(scenario, seat)
    return any(key == "march" and f"at:{land}" in keys[n : n + 3] for n, key in enumerate(keys))


def beside_nerrith(number):
    """Kessary has a large stack beside Nerrith, which holds only the land that it began with."""
    return in_round(mobilization(), number).give(K, "m2").army(K, "m2", 9)


def test_a_nation_attacks_a_bystander_but_not_in_the_first_two_rounds():
    assert marches_into(beside_nerrith(3), K, "n2")
    assert not marches_into(beside_nerrith(2), K, "n2")


def test_a_nation_spares_one_that_has_grown_or_has_beaten_ciaro():
    grown, victorious = beside_nerrith(3).give(N, "o1"), beside_nerrith(3)
    victorious.state.powers[N].victories = 1
    assert not marches_into(grown, K, "n2")
    assert not marches_into(victorious, K, "n2")


def test_armies_that_cannot_be_fed_deter_less():
    """Nine armies would not attack eight, but two territories feed only about four of those."""
    assert marches_into(beside_nerrith(3).army(N, "n2", 8), K, "n2")
    assert not marches_into(beside_nerrith(3).army(N, "n2", 12), K, "n2")


@pytest.mark.parametrize(("terms", "answer"), [("alliance", "decline"), ("pay-tribute", "accept")])
def test_a_bystander_gets_no_pact_but_can_pay_for_peace(terms, answer):
    scenario = in_round(diplomacy(), 3).propose(N, terms, K, rounds=3)
    assert bot_picks(scenario, K)[0] == answer


def test_a_nation_that_ciaro_presses_is_no_bystander():
    scenario = in_round(diplomacy(), 3).war(A, X).propose(A, "alliance", K, rounds=3)
    assert bot_picks(scenario, K)[0] == "accept"


def test_ciaro_turns_on_a_passive_nation_before_weaker_places():
    def at_war(*gains):
        scenario = in_round(mobilization(), 6).give(A, *gains).army(X, "x3", 8).army(A, "a2", 2)
        scenario.state.mark = A
        return scenario.army(X, "x4", 1).army(X, "x2", 1)

    assert marches_into(at_war(), X, "a2") or marches_into(at_war(), X, "a1")
    assert not marches_into(at_war("b2"), X, "a2")
    assert not marches_into(at_war("b2"), X, "a1")


@pytest.mark.slow
def test_ciaro_overruns_nations_that_only_hold():
    bots = [meadhall.bot("caretaker", 1)] * X + [meadhall.bot("heuristic", 1)]

    state = played_by(meadhall.load("helheim"), bots, 1)

    assert list(state.result) == [0] * X + [1]
