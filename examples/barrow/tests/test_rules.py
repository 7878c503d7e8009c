import meadhall


def night(*inputs):
    """A number is an outcome of chance, and a word is the key of whoever is asked."""
    state = meadhall.load("barrow").new()
    for given in inputs:
        if isinstance(given, int):
            state.resolve(given)
        else:
            state.play(state.waiting[0], given)
    return state


def test_the_dragon_bears_as_much_noise_as_all_the_omens():
    state = night(3, 3, "dig", 4, "creep", 2, "flee", "flee")

    assert state.hoards == (4, 2)


def test_one_more_wakes_it_and_only_those_who_fled_keep_their_gold():
    state = night(3, 3, "dig", 4, "creep", 2, "flee", "creep", 1)

    assert (state.night, state.hoards, state.sacks) == (2, (4, 0), (0, 0))


def test_a_sleeping_dragon_rules_out_low_omens():
    state = night(3, 12, "dig", 6, "dig", 6)

    assert state.deals(0) == [(3, 9), (3, 12)]
