from collections import Counter
from random import Random

import pytest

import meadhall


def night(*inputs, **options):
    """A number is an outcome of chance, and a word is the key of whoever is asked."""
    state = meadhall.load("barrow", **options).new()
    for given in inputs:
        if isinstance(given, int):
            state.resolve(given)
        else:
            state.play(state.waiting[0], given)
    return state


def seen(state, viewer, fact):
    return [raider[fact] for raider in state.view(viewer)["players"]]


def test_the_dragon_bears_as_much_noise_as_all_the_omens():
    state = night(3, 3, "dig", 4, "creep", 2, "flee", "flee")

    assert seen(state, None, "hoard") == [4, 2]


def test_one_more_wakes_it_and_only_those_who_fled_keep_their_gold():
    state = night(3, 3, "dig", 4, "creep", 2, "flee", "creep", 1)

    assert state.night == 2
    assert (seen(state, None, "hoard"), seen(state, None, "sack")) == ([4, 0], [0, 0])


def test_a_sleeping_dragon_rules_out_low_omens_and_leaves_the_rest_equally_likely():
    state, rng = night(3, 12, "dig", 6, "dig", 6), Random(0)

    deals = Counter(state.resample(0, rng).dreamt() for _ in range(400))

    assert set(deals) == {(3, 9), (3, 12)}
    assert 160 < deals[3, 9] < 240


def test_spying_is_off_by_default():
    assert list(meadhall.load("barrow").keys) == ["creep", "dig", "flee"]


def test_a_spy_alone_learns_the_omen_and_keeps_it_in_every_resample():
    state = night(3, 12, "spy:1", "creep", 1, spying=True)

    assert (seen(state, 0, "omen"), seen(state, 1, "omen")) == ([3, 12], ["hidden", 12])
    assert {state.resample(0, Random(seed)).dreamt() for seed in range(20)} == {(3, 12)}
    with pytest.raises(meadhall.IllegalMove, match="already know"):
        state.play(0, "spy:1")


def test_a_spys_noise_can_wake_the_dragon():
    assert night(3, 3, "dig", 6, "spy:0", spying=True).night == 2


def test_an_option_has_a_verb_arguments_and_a_preview():
    state = night(6, 6, "dig", 4, spying=True)

    options = state.describe_options(1)

    assert [(each["key"], each["verb"], each["args"], each["preview"]) for each in options] == [
        ("creep", "take", {"way": "creep"}, {"most_noise": 6}),
        ("dig", "take", {"way": "dig"}, {"most_noise": 10}),
        ("spy:0", "spy", {"seat": 0}, {"most_noise": 5}),
    ]


@pytest.mark.parametrize(
    ("card_id", "change", "cause"),
    [
        ("flee", {}, "already a move"),
        ("dig", {"die": [0, 1]}, "greater than or equal to 1"),
        ("dig", {"art": "axe"}, "The drawings are"),
        ("light-doze", {"copies": 8}, "1 to 10 omens, not 11"),
    ],
)
def test_a_card_that_cannot_be_played_is_refused(card_id, change, cause):
    game = meadhall.load("barrow")
    cards = game.pack["cards"]
    edited = cards | {card_id: cards.get(card_id, cards["dig"]) | change}

    with pytest.raises(meadhall.PackError, match=cause):
        game.load(game.pack | {"cards": edited}, 2, {})
