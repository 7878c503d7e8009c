"""What the games' options say of themselves, beside their labels."""

from random import Random

import pytest

import meadhall
from tests.games.helheim.scenario import A, X, diplomacy
from tests.games.nordic_glory.position_builder import blank, scenario, side
from tests.games.nordic_glory.scenario import RED


def described(state, seat):
    return {option["key"]: option for option in state.describe_options(seat)}


@pytest.mark.parametrize(
    ("game_id", "key", "verb", "args"),
    [
        ("nordic-glory", "swap:r1c1-r2c1", "swap", {"from": "r1c1", "to": "r2c1"}),
        ("nordic-glory", "pick:enemy-r2c3", "pick", {"side": "enemy", "slot": "r2c3"}),
        ("nordic-glory", "reroll:battle", "reroll-battle", {}),
        ("valhalla", "14-17", "sail", {"from": 14, "to": 17}),
        ("jack", "raise:s12:g7:left", "raise", {"card": "s12", "target": "g7", "way": "left"}),
        ("jack", "split:2", "split", {"share": 2}),
        ("midgard", "swap:food:wood", "swap", {"give": "food", "take": "wood"}),
        ("helheim", "at:a1", "at", {"place": "a1"}),
    ],
)
def test_a_key_has_a_verb_and_named_arguments(game_id, key, verb, args):
    game = meadhall.load(game_id)
    action = game.action(game.option(key))

    assert (action.verb, action.args) == (verb, args)


def test_a_battles_target_previews_its_damage_and_the_spill():
    """§6.4: damage equal to Defense destroys a shield, and the rest goes to the Jarl."""
    shields = {"a": blank(defense=13), "b": blank(defense=12), "c": blank(defense=9)}
    table = scenario(blue=side("a b c", **shields))
    table.fight(lead=12)

    assert [option["preview"] for option in table.state.describe_options(RED)] == [
        {"damage": 12, "destroys": False, "to_jarl": 0},
        {"damage": 12, "destroys": True, "to_jarl": 0},
        {"damage": 12, "destroys": True, "to_jarl": 3},
    ]


def test_helheim_says_whether_a_warning_is_of_a_breach_or_an_act_of_war():
    table = diplomacy().sign(A, "nap", X)
    assert described(table.state, A)["renounce"]["preview"]["risk"] == "breach"

    table.until("mobilization").answer(A, "march", "at:a1")
    home, abroad = (described(table.state, A)[key]["preview"] for key in ("at:a2", "at:x3"))

    assert (home["warning"], abroad["risk"]) == ("", "act-of-war")
    assert abroad["warning"].startswith("an Act of War against Tutregna Ĉiaro")


def test_in_random_play_every_warning_in_helheim_is_of_its_verbs_kind():
    state, rng, risks = meadhall.load("helheim").new(), Random(1), set()
    for _ in range(1500):
        if state.chance:
            state.resolve(state.chance.sample(rng))
        elif not state.over:
            seat = rng.choice(state.waiting)
            options = described(state, seat)
            for key, option in options.items():
                if key != "ready" and (warning := option["preview"].get("warning")):
                    risks.add(risk := option["preview"]["risk"])
                    assert risk == ("act-of-war" if "Act of War" in warning else "breach")
            state.play(seat, rng.choice(list(options)))
    assert risks == {"act-of-war", "breach"}
