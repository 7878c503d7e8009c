"""Who sees what (§12), Intel Cards (§10), and resamples that agree with both."""

from random import Random

import pytest

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.rules.intel import make_card, subjects
from tests.games.helheim.scenario import A, G, I, K, N, Scenario, T, V, X, diplomacy, mobilization

EVERYONE = [*range(8), None]
SWAP = {"give": {"timber": 1}, "take": {"food": 1}}


def in_sight(scenario, seat, part="territories", units="armies"):
    return " ".join(place["id"] for place in scenario.view(seat)[part] if place[units] is not None)


# Sight


def test_armies_are_seen_in_and_beside_ones_land_and_wherever_one_stands():
    scenario = diplomacy()
    assert (in_sight(scenario, V), in_sight(scenario, None)) == ("l1 u1 u2 v1 v2 w1", "")
    assert in_sight(scenario.army(V, "g2", 1), V) == "f1 g1 g2 l1 u1 u2 v1 v2 w1"


def test_ships_at_sea_see_their_zones_coasts_and_ships_in_port_do_not():
    assert "g2" not in in_sight(diplomacy().fleet(V, "port-v1", "galley"), V)
    assert in_sight(diplomacy().fleet(V, "ea", "galley"), V) == "f1 g2 l1 u1 u2 v1 v2 w1"


def test_ships_are_seen_off_ones_coasts_and_in_those_ports_but_not_their_cargo():
    scenario = diplomacy().fleet(K, "ea", "carrack+2").fleet(G, "port-g1", "galley")
    assert (in_sight(scenario, V, "zones", "ships"), in_sight(scenario, I, "zones", "ships")) == (
        "ea ti",
        "",
    )
    assert [(s["kind"], s["cargo"]) for s in scenario.zone("ea", V)["ships"]] == [("carrack", None)]
    assert [ship["seat"] for ship in scenario.land("g1", V)["docked"]] == [G]


@pytest.mark.parametrize(("terms", "sees"), [("alliance", True), ("nap", False)])
def test_allies_share_their_sight_but_not_their_stocks(terms, sees):
    scenario = diplomacy().sign(V, terms, N)
    assert ("n1" in in_sight(scenario, V), "we" in in_sight(scenario, V, "zones", "ships")) == (
        sees,
        sees,
    )
    assert scenario.view(V)["powers"][N]["private"] is None


def test_a_player_knows_its_own_card_and_the_yields_of_ciaro_and_of_land_that_it_has_held():
    scenario = mobilization().march(V, "v2", "u2", 1).until("mobilization")
    scenario.march(V, "u2", "v2", 1).ready()

    state = scenario.state
    cards = [card for card in state.powers[V].cards if card.kind == constants.SURVEY]
    surveyed = {state.map.ids[n] for card in cards for n in state.map.nations[card.subject].lands}
    known = {"v1", "v2", "u2", "x1", "x2", "x3", "x4"} | surveyed
    assert set(in_sight(scenario, V, units="yields").split()) == known
    assert "u2" not in surveyed
    assert [bool(power["private"]) for power in scenario.view(V)["powers"]].count(True) == 1
    assert [viewer for viewer in EVERYONE if scenario.view(viewer)["plot"]] == [X]


def test_the_end_of_the_game_shows_the_whole_board():
    view = mobilization().army(X, "x1").march(A, "a1", "x1", 1).ready().view(None)
    assert all(land["armies"] is not None for land in view["territories"])
    assert (view["plot"]["target"], view["powers"][K]["private"]["stock"]["gold"]) == (17, 3)


# Logs


def test_an_offer_is_known_only_to_its_parties_and_broker():
    scenario = diplomacy().propose(A, "nap", I, broker=K)
    assert scenario.audience("proposes") == [A, I, K]
    assert [viewer for viewer in EVERYONE if scenario.view(viewer)["offers"]] == [A, I, K]


@pytest.mark.parametrize(
    ("terms", "knowers"),
    [
        *((terms, EVERYONE) for terms in ("nap", "alliance", "grant-passage")),
        *((terms, [A, I, K, X]) for terms in ("trade", "pay-tribute")),
    ],
)
def test_pacts_and_their_breaches_are_public_but_trades_and_tributes_are_not(terms, knowers):
    scenario = diplomacy().sign(A, terms, I, broker=K, **SWAP)
    assert [viewer for viewer in EVERYONE if scenario.agreements(viewer)] == knowers

    scenario.end_agreement(A, "renounce", I, terms)
    assert (scenario.audience("Signed"), scenario.audience("is broken")) == (knowers, knowers)


def test_a_gift_a_purchase_and_an_order_are_told_only_to_those_concerned():
    scenario = diplomacy().act(A, "gift", to="nation:kessary", gold="count:2")
    scenario.act(G, "buy", good="good:iron", count="count:1").until("mobilization")
    scenario.act(N, "recruit", at="at:n1", unit="unit:infantry").ready()

    assert scenario.audience("gives Kessary") == [A, K]
    assert (scenario.audience("Buy 1 Iron"), scenario.audience("Recruit")) == ([G], [N])
    assert (scenario.audience("Kessary collects"), scenario.audience("Kessary feeds")) == ([K], [K])


def test_all_hear_of_an_act_of_war_and_who_won_but_only_the_sides_of_the_dice():
    scenario = mobilization().give(K, "h1").army(K, "h1", 2).march(K, "h1", "i1", 1).ready()
    scenario.roll(1, 6, 6)

    assert (
        scenario.audience("Act of War") == scenario.audience("Istrel is won by Istrel") == EVERYONE
    )
    assert scenario.audience("rolls") == scenario.audience("against Istrel (2)") == [I, K, X]
    assert scenario.audience("Kessary's Stability") == [K]


def convoy():
    scenario = diplomacy().fleet(K, "we", "galley").fleet(V, "ea", "galley")
    return scenario.sign(N, "trade", T, route="sea", zones=("we", "so"), **SWAP)


def test_only_a_fleet_on_the_route_sees_a_convoy_and_nobody_sees_who_is_awaited():
    scenario = convoy().until("convoys")
    scenario.answer(A, "ready")

    assert [viewer for viewer in EVERYONE if scenario.view(viewer)["convoys"]] == [K]
    assert scenario.view(K)["convoys"] == [
        {"parties": ["nerrith", "tolmyr"], "zones": ["we", "so"]}
    ]
    assert (scenario.state.awaited(K), scenario.state.awaited(None)) == ((K,), ())


def test_an_interceptor_cannot_tell_an_escort_from_a_miss():
    escorted = convoy().fleet(T, "so", "carrack").until("convoys")
    escorted.act(K, "intercept").act(T, "escort").ready()
    missed = convoy().until("convoys").act(K, "intercept").ready()
    missed.roll(2)

    assert escorted.log(K) == missed.log(K)
    assert escorted.audience("has an escort") == missed.audience("rolls 2") == [N, T, X]


def test_a_partners_full_hand_of_trades_shows_in_no_option_and_no_failure():
    def busy():
        scenario = diplomacy().propose(K, "trade", I, **SWAP)
        return scenario.sign(K, "trade", A, **SWAP).sign(K, "trade", N, **SWAP)

    scenario = busy()
    scenario.answer(V, "propose", "terms:trade")
    assert "nation:kessary" in scenario.options(V)

    assert busy().audience("lapses") == [I, K]
    assert busy().audience("as many trades") == [K]


# Intel Cards


@pytest.mark.parametrize(
    ("kind", "subject", "text"),
    [
        ("muster", "x3", "In West Ĉiaro, Tutregna Ĉiaro has 2 Infantry and 1 Cavalry."),
        ("ledger", A, "Aldermark has 4 Food, 2 Iron, 2 Stone, 2 Timber and 3 Gold."),
        ("survey", 0, "Aldermark yields 2 Food, 1 Iron and 2 Timber. Aldermark March yields"),
        ("host", X, "Ĉiaro has 10 armies and 3 ships. Its largest stack is in Tutregna Ĉiaro."),
        ("court", N, "Nerrith has Stability 5, and a trade with Tolmyr."),
        ("sails", "no", "In the Northern Sea, Tutregna Ĉiaro has 1 Carrack and 2 Warships."),
        ("design", constants.SEAS, "Ĉiaro's agenda is not Seas."),
        ("omen", A, "Ĉiaro's mark is Aldermark."),
    ],
)
def test_a_card_tells_the_truth(kind, subject, text):
    assert convoy().card(V, kind, subject).view(V)["cards"][-1]["text"].startswith(text)


def test_cards_are_drawn_by_weight_skipping_a_kind_that_has_no_subject():
    scenario = mobilization().ready()
    while scenario.asked == "initiative":
        scenario.chance(scenario.state.chance.key(scenario.state.chance.outcomes()[0][0]))
    chance = scenario.state.chance
    weights = {chance.key(kind)[5:]: round(odds * 12, 6) for kind, odds in chance.outcomes()}

    # A sees the only ships that there are.
    assert weights == dict(muster=3, ledger=2, survey=2, host=2, court=1, design=1, omen=1)  # noqa: C408


def test_a_card_is_about_what_its_holder_cannot_see():
    state = diplomacy().state
    state.powers[A].surveyed = state.powers[A].lands | state.powers[X].lands
    musters = [state.map.ids[land] for land in subjects(state, A, constants.MUSTER)]
    surveys = [state.map.nations[nation].id for nation in subjects(state, A, constants.SURVEY)]

    assert " ".join(musters) == "g1 g2 i1 i2 k1 k2 n1 n2 t1 t2 v1 v2 x2 x4"
    assert surveys == ["brisvale", "dunmarrow", "hathmoor"]
    assert subjects(state, A, constants.DESIGN) == [constants.SEAS, constants.CROWNS]


def test_a_shared_card_is_a_true_copy_that_only_the_two_hear_of():
    scenario = diplomacy().card(V, "survey", 0).act(V, "share", card="card:4", to="nation:nerrith")

    assert scenario.view(N)["cards"][-1] == scenario.view(V)["cards"][-1]
    assert (scenario.audience("shows"), scenario.land("a1", N)["yields"]["timber"]) == ([N, V], 2)


# Guesses


def resamples(scenario, viewer):
    return [Scenario(scenario.state.resample(viewer, Random(seed))) for seed in range(20)]


def second_diplomacy():
    """The second Diplomacy, in which V holds no cards."""
    scenario = diplomacy().until("diplomacy")
    scenario.state.powers[V].cards = ()
    return scenario


def test_unseen_armies_stocks_drafts_and_the_clock_are_guessed_afresh():
    scenario = second_diplomacy().until("mobilization").march(K, "k1", "d1", 2)
    scenario.answer(K, "ready")
    states = [guess.state for guess in resamples(scenario, V)]

    assert len({len(state.world.armies[scenario.place("n1")]) for state in states}) > 1
    assert len({tuple(state.powers[K].stock) for state in states}) > 1
    assert len({state.draft(K).picks for state in states}) > 1
    assert {state.plot[constants.TARGET] for state in states} == {16, 17, 18}


def test_in_the_first_round_a_guess_has_the_public_setup():
    scenario = mobilization()
    scenario.state.powers[V].cards = ()
    hosts = set()
    for guess in resamples(scenario, V):
        stacks = [guess.land(land)["armies"][0] for land in ("x1", "x2", "x3", "x4")]
        hosts.add(str(stacks))
        assert [sum(stack[kind] for stack in stacks) for kind in ("infantry", "cavalry")] == [8, 2]
        assert guess.ships("no") == {X: ["carrack", "warship", "warship"]}
        assert (guess.armies("k1"), guess.armies("k2")) == ({K: 2}, {K: 1})
        assert guess.has(K, *constants.GOODS) == (4, 3, 2, 3, 3, 3)
    assert len(hosts) > 1


@pytest.mark.parametrize(
    ("kind", "subject"),
    [("muster", "n1"), ("sails", "we"), ("ledger", N), ("court", N), ("host", X)],
)
def test_a_guess_agrees_with_a_card_of_this_round(kind, subject):
    scenario = (
        second_diplomacy()
        .army(N, "n1", 5, siege=2)
        .fleet(N, "we", "galley", "carrack")
        .set_stability(N, 1)
    )
    scenario.army(X, "x4", 9).fleet(X, "port-x1", "galley", "galley").stock(N, gold=40)
    card = scenario.card(V, kind, subject).state.powers[V].cards[-1]

    for guess in resamples(scenario, V):
        assert make_card(guess.state, card.kind, card.subject).facts == card.facts


def test_a_guess_puts_aboard_the_armies_of_ciaros_that_can_be_nowhere_else():
    scenario = (
        second_diplomacy()
        .army(A, "x4", 1)
        .fleet(X, "no", "carrack+3", "warship")
        .card(A, "host", X)
    )
    for guess in resamples(scenario, A):
        assert guess.ships("no") == {X: ["carrack+3", "warship"]}


def test_a_guess_at_the_agenda_agrees_with_a_design_and_an_omen():
    scenario = second_diplomacy().card(V, "design", constants.CONTINENT)
    assert {g.state.plot[constants.AGENDA] for g in resamples(scenario, V)} == {
        constants.SEAS,
        constants.CROWNS,
    }

    scenario = second_diplomacy().give(T, "s1").card(V, "omen", T)
    assert {(g.state.plot[constants.AGENDA], g.state.mark) for g in resamples(scenario, V)} == {
        (constants.CROWNS, T)
    }


def test_a_guess_at_the_clock_has_not_already_run_out():
    scenario = second_diplomacy()
    free = [land["id"] for land in scenario.view()["territories"] if land["controller"] is None]
    scenario.give(X, *free[:12]).state.round = 13
    plots = [guess.state.plot for guess in resamples(scenario, V)]

    assert {plot[constants.LAST_ROUND] for plot in plots} == {13, 14}
    assert {plot[constants.TARGET] for plot in plots} == {17, 18}


def test_a_guess_at_shuffled_yields_makes_the_same_powers_merchants():
    scenario = diplomacy(shuffle_yields=True)
    nations = [nation.id for nation in scenario.state.map.nations]
    scenario.state.sources = tuple(range(len(nations)))
    for seat, home in enumerate(["a1", "g1", "i1", "k1", "n1", "t1", "v1"]):
        scenario.give(seat, home)  # Who is a merchant is judged again.
    scenario.give(G, "d2", "j2").give(I, "o2", "s2")

    found = resamples(scenario, None)
    assert len({guess.state.sources for guess in found}) > 1
    for guess in found:
        assert [guess.private(seat)["income"]["luxury"] >= 3 for seat in (G, I)] == [True, False]
