"""Who is told of an event."""

import meadhall
from meadhall.kernel.state import Journal


def test_only_the_confided_seat_gets_the_data_of_a_secret():
    state = meadhall.load("jack").new()
    journal = state.journal = Journal()

    state.confide("draw", 1, "Blue draws an axe.", "Blue draws.", {"card": "axe"})

    told = [(event.audience, event.text, event.data) for event in journal.events]
    assert told == [((1,), "Blue draws an axe.", {"card": "axe"}), ((0, None), "Blue draws.", {})]
