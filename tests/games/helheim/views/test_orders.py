"""What a view tells a board about the viewer's own draft."""

from tests.games.helheim.scenario import A, X, diplomacy, mobilization


def test_the_forecast_counts_new_mouths_and_land_left_empty():
    """§5: each unit eats 1 Food. §10: only a neutral nation's land needs a garrison."""
    scenario = mobilization().give(A, "b1").army(A, "b1", 1).army(A, "a1", 1).army(A, "a2", 1)
    scenario.march(A, "b1", "b2", 1).march(A, "a2", "d2", 1)
    scenario.act(A, "recruit", at="at:a1", unit="unit:infantry")

    draft = scenario.view(A)["draft"]

    assert (draft["upkeep"], draft["abandoned"]) == (4, ["b1"])


def test_an_opening_lists_its_answers_with_their_warnings():
    scenario = diplomacy().sign(A, "ask-passage", X).until("mobilization")
    for position, warned in [(mobilization(), ["at:x1", "at:x3"]), (scenario, [])]:
        march = next(
            opening
            for opening in position.view(A)["draft"]["openings"]
            if (opening["verb"], opening["picks"]) == ("march", [["from", "at:a1"]])
        )

        assert sorted(march["answers"]) == ["at:a2", "at:b1", "at:x1", "at:x3"]
        assert sorted(key for key, warning in march["answers"].items() if warning) == warned


def test_each_key_in_a_draft_comes_with_its_verb_and_arguments():
    scenario = mobilization().march(A, "a1", "a2", 1)
    view = scenario.view(A)
    actions = view["draft"]["orders"] + view["draft"]["openings"]
    picked = {key for action in actions for _, key in action["picks"]}
    offered = {key for action in view["draft"]["openings"] for key in action["answers"]}

    assert view["draft_keys"].keys() == picked | offered
    assert view["draft_keys"]["at:a2"] == {"verb": "at", "args": {"place": "a2"}}
    assert view["draft_keys"]["count:1"] == {"verb": "count", "args": {"count": 1}}
    assert scenario.view(None)["draft_keys"] == {}


def test_a_move_opens_with_the_units_that_could_go():
    scenario = mobilization().army(A, "a1", 3, cavalry=1).fleet(A, "no", "warship")
    draft = scenario.march(A, "a1", "a2", 1).view(A)["draft"]
    groups = {o["verb"]: o["group"] for o in draft["openings"] if o["picks"][0][1] == "at:a1"}

    assert groups["march"] == {"counts": [2, 1, 0], "room": 3}
    assert groups["embark"] == {"counts": [2, 1, 0], "room": 1}
    assert groups["recruit"] is None
    assert [bool(warning) for warning in draft["trespass"]] == [seat != A for seat in range(8)]
