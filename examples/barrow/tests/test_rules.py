from random import Random

import pytest

import meadhall

HEAP = ["heavy-crown", "kings-sword", "mead-cup", "mead-cup", "arm-ring", "loose-coins"]


def night(omens, *keys):
    """Deal these omens and `HEAP` to two raiders, and play each key for whoever is asked."""
    state = meadhall.load("barrow").new()
    for key in [*(f"omen:{id_}" for id_ in omens), *(f"treasure:{id_}" for id_ in HEAP)]:
        state.resolve(state.chance.outcome(key))
    for key in keys:
        state.play(state.waiting[0], key)
    return state


def seen(state, viewer, fact):
    return [raider[fact] for raider in state.view(viewer)["players"]]


def test_the_dragon_bears_as_much_noise_as_all_the_omens():
    takes = ["take:heavy-crown", "take:arm-ring"]

    state = night(["restless-dream", "light-doze"], *takes, "flee", "flee")

    assert seen(state, None, "hoard") == [7, 2]


def test_one_more_wakes_it_and_the_loudest_raider_loses_their_sack():
    takes = ["take:heavy-crown", "take:mead-cup"]

    state = night(["restless-dream", "light-doze"], *takes, "flee", "flee")

    assert seen(state, None, "hoard") == [0, 3]


def test_a_spy_alone_learns_the_omen_and_keeps_it_in_every_resample():
    state = night(["restless-dream", "deep-slumber"], "spy:1", "flee")

    assert seen(state, 0, "omen") == [2, 8]
    assert seen(state, 1, "omen") == ["hidden", 8]
    assert {state.resample(0, Random(seed)).sleep() for seed in range(20)} == {10}
    with pytest.raises(meadhall.IllegalMove, match="already know"):
        state.play(0, "spy:1")


def test_an_option_has_a_verb_arguments_and_a_preview():
    state = night(["light-doze", "light-doze"], "take:mead-cup")

    (crown,) = [each for each in state.describe_options(1) if each["key"] == "take:heavy-crown"]

    assert (crown["verb"], crown["args"]) == ("take", {"card": "heavy-crown"})
    assert crown["preview"] == {"noise": 2 + 5}
