"""Nothing that a seat receives depends on what it may not know (§14, R49)."""

from random import Random

import pytest

from tests.games.nordic_glory.position_builder import (
    CARDS,
    on_picked_shield,
    ritual,
    scenario,
    side,
)
from tests.games.nordic_glory.scenario import BLUE, RED

# Two deals of the same cards. In the one the hidden shields sort before the rituals, and in the
# other after them, since piles are kept in order of id.
EARLY, LATE = ("d e f", "moss sand sea sky"), ("r s t", "blood death earth flame")


def dealt(held, rest, **more):
    """Red with a hand of one deal, and the other in its decks. `m` sorts between the two."""
    return side("m b c", hand=" ".join(held), shield_deck=rest[0], ritual_deck=rest[1], **more)


def received(table):
    """All that Blue and a spectator have been given."""
    events = [
        line.as_json()
        for line in table.lines
        if line.is_visible_to(BLUE) or line.is_visible_to(None)
    ]
    return events, table.state.view(BLUE), table.state.view(None), table.options(BLUE)


def finish_card(table, index):
    """Give every draw and pick its first or its last outcome, and yield what Blue then has."""
    while table.asked != (RED, "rituals"):
        if chance := table.state.chance:
            table.chance(chance.key(chance.outcomes()[index][0]))
        else:
            seat = table.asked[0]
            options = [key for key in table.options(seat) if key != "done"]
            shields = [key for key in options if len(key) == len("card:d")]
            # The back of a card is seen as it goes, and so is a column or a pick on the board.
            table.answer(seat, (shields or options)[index if options[0][:5] == "card:" else 0])
        yield received(table)


def test_scenario_45_hidden_cards_change_nothing_that_the_opponent_sees():
    """R49."""
    one, other = (
        scenario(dealt(*deal), at="movement", first=BLUE) for deal in [(EARLY, LATE), (LATE, EARLY)]
    )
    assert one.hand(RED) != other.hand(RED)
    assert received(one) == received(other)
    for table in (one, other):
        table.answer(BLUE, "done")
    assert received(one) == received(other)


def test_r49_counts_by_kind_are_open_and_the_deck_that_was_drawn_from():
    table = scenario(side("a b c", hand="d sky idle"), at="draw")
    table.answer(RED, "draw:shield")
    table.draw("s")
    assert table.state.view(BLUE)["sides"][RED]["hand"] == {
        "shields": {"count": 2, "cards": []},
        "rituals": {"count": 2, "cards": []},
    }
    assert (table.log(RED), table.log(BLUE)) == (["Red draws s."], ["Red draws a shield."])


@pytest.mark.parametrize(
    "card",
    [
        *(CARDS[card] for card in ["lay-plans", "search-the-stores", "burn-the-stores"]),
        CARDS["open-ranks"],
        ritual("look at 3 from ritual deck\nkeep 1 from seen cards\ndiscard all from seen cards"),
        ritual("discard 2 from hand"),
        ritual("discard 2 from ritual deck\ndiscard 1 from shield deck"),
        ritual("return all from hand to bottom of deck"),
        ritual("return 1 from hand to top of deck\ndraw 1 from shield deck"),
        ritual("look at 2 from shield deck\nlook at 2 from ritual deck"),
        on_picked_shield("return it to hand\ndiscard all shields from hand"),
        on_picked_shield("return it to hand\nreturn all from hand to bottom of deck"),
    ],
    ids=lambda card: card.get("name", card["play"]),
)
def test_a_card_that_handles_hidden_cards_reveals_nothing_to_the_opponent(card):
    observations = []
    for deal, index in [((EARLY, LATE), 0), ((LATE, EARLY), -1)]:
        table = scenario(dealt(*deal, card=card), open_discards=False)
        table.play(RED, "card")
        observations.append(([received(table), *finish_card(table, index)], table.log(RED)))
    (logged_text, own), (other_logged_text, other_own) = observations
    assert logged_text == other_logged_text
    assert own != other_own  # The owner's log names the cards.


def test_call_the_reserves_shows_only_the_shield_that_it_places():
    observations = []
    for seen in ("d m e", "t m s"):
        table = scenario(side("a b c", hand="call-the-reserves", shield_deck="d e m s t"))
        table.play(RED, "call-the-reserves")
        table.draw(seen)
        table.answer(RED, "card:m", "column:c1")
        observations.append(received(table))
    assert observations[0] == observations[1]


@pytest.mark.parametrize(("open_discards", "cards"), [(True, ["card", "sky"]), (False, ["card"])])
def test_option_open_discards(open_discards, cards):
    """R49."""
    red = side("a b c", hand="sky", card=ritual("discard all from hand"))
    table = scenario(red, open_discards=open_discards)
    table.play(RED, "card")
    assert table.state.view(BLUE)["sides"][RED]["discard"] == {"count": 2, "cards": cards}
    assert ("Red discards Sky from hand." in table.log(BLUE)) == open_discards
    assert table.discard(RED) == "card sky"


def test_a_forced_pass_looks_like_a_chosen_one():
    observations = []
    for hand, deck in [("last-stand", "idle"), ("idle", "last-stand")]:
        table = scenario(side("a b c", hand=hand, ritual_deck=deck), at="movement")
        observations.append([])
        for seat in (RED, BLUE, RED):
            table.answer(seat, "done")
            observations[-1].append(received(table))
    assert observations[0] == observations[1]


def test_a_seen_card_cannot_be_followed_through_a_secret_pick():
    observations = []
    for gone in "bd":
        trip = on_picked_shield("return it to hand\nreturn 1 from hand to top of deck")
        table = scenario(side("a b c", hand="d", trip=trip))
        table.play(RED, "trip", "b")
        assert table.state.view(BLUE)["sides"][RED]["hand"]["shields"]["cards"] == ["b"]
        table.answer(RED, f"card:{gone}")
        table.pass_to("draw")
        table.answer(RED, "draw:shield")
        table.draw(gone)
        observations.append(received(table))
    assert observations[0] == observations[1]


def test_r49_a_card_that_everyone_saw_stays_known_while_it_can_be_followed():
    lines = "return 1 from valhalla to hand\nreturn all from hand to bottom of deck"
    trip = ritual(f"{lines}\ndraw 1 from shield deck")
    table = scenario(side("a b c", valhalla="d e", shield_deck="", trip=trip))
    table.play(RED, "trip", "card:e")
    table.draw("e")
    assert table.state.view(BLUE)["sides"][RED]["hand"]["shields"]["cards"] == ["e"]


def test_placing_a_seen_shield_gives_no_hint_of_a_second_copy():
    observations = []
    for hand, deck in [("b", "d"), ("d", "b")]:
        table = scenario(side("a b c", hand=f"fall-back {hand}", shield_deck=deck))
        table.play(RED, "fall-back", "b", "card:b", "column:c2")
        observations.append(received(table))
    assert observations[0] == observations[1]


@pytest.mark.parametrize("at", ["draw", "movement", "rituals"])
def test_a_refusal_never_confirms_a_guess(at):
    refusals = []
    for deal in [(EARLY, LATE), (LATE, EARLY)]:
        table = scenario(dealt(*deal), at=at, first=BLUE)
        guesses = ["play:sky", "card:sky", "place:d:c1", "card:d"]
        refusals.append([str(table.refusal(BLUE, key)) for key in guesses])
    assert refusals[0] == refusals[1]


def test_a_resample_keeps_what_was_seen_and_deals_the_rest_again():
    table = scenario(dealt(EARLY, LATE, trip=on_picked_shield("return it to hand")))
    table.play(RED, "trip", "b")
    rng = Random(0)
    guesses = [table.state.resample(BLUE, rng) for _ in range(10)]
    hands = {tuple(g.view(RED)["sides"][RED]["hand"]["shields"]["cards"]) for g in guesses}
    assert len(hands) > 1
    assert all("b" in hand and len(hand) == 4 for hand in hands)
    assert all(guess.view(BLUE) == table.state.view(BLUE) for guess in guesses)
