"""What each seat may know of the hands and the draw pile (R2), and what a resample makes of it."""

from random import Random

import pytest

from meadhall.match.history import Input, perform
from meadhall.match.match import Match
from meadhall.match.state import HUMAN
from tests.games.jack.scenario import GRAIDON, JACK, Scenario, scenario


def guesses(table, viewer, seat, count=150):
    """The hands that the viewer might think the seat holds."""
    return [set(Scenario(table.state.resample(viewer, Random(n))).hand(seat)) for n in range(count)]


def test_a_draw_is_named_to_its_owner_alone():
    table = scenario().play("redraw:g1")
    table.chance("draw:s6")
    assert table.log(JACK)[-1] == "Jack draws Banishment Spell (6)."
    assert table.log(GRAIDON)[-1] == table.log(None)[-1] == "Jack draws 1 card."


def test_a_longer_draw_is_one_line_even_if_the_pile_runs_out():
    table = scenario(jack="J5", hands=(1, 5), draw_pile="J6 J10").play("end").draw(2)
    held = "Liath (5), Dryad (6) and Devin (10)"
    assert table.log(JACK)[0] == f"Jack draws 2 cards, and holds {held}."
    assert table.log(GRAIDON)[0] == table.log(None)[0] == "Jack draws 2 cards."


@pytest.mark.parametrize("viewer", [JACK, None])
def test_a_card_that_is_shuffled_in_is_in_no_hand_until_somebody_draws(viewer):
    table = scenario("G9", jack="S6").play("banish:s6:g9")
    assert not any("g9" in hand for hand in guesses(table, viewer, GRAIDON))


def test_a_hand_holds_no_more_merged_cards_than_it_has_drawn_since():
    table = scenario("J1+I8 G1", hands=(5, 3), draw_pile="S1 S2 S3 S4")
    merged = {card.lower() for card in table.discards} | {"g2"}
    table.play("move:i8:right", "discard:g2").end_turns(2)
    assert {len(hand & merged) for hand in guesses(table, JACK, GRAIDON)} <= {0, 1, 2}
    assert any(len(hand & merged) == 2 for hand in guesses(table, JACK, GRAIDON))


def test_a_salvaged_card_is_known_until_it_is_played():
    table = scenario("G1 J1", jack="S11", discards="S8").play("transform:s11:g1")
    table.chance("draw:s8")
    assert table.state.view(GRAIDON)["sides"][JACK]["hand"] == {"count": 5, "cards": ["s8"]}
    assert all("s8" in hand for hand in guesses(table, GRAIDON, JACK))
    table.play("equip:s8:j1")
    assert table.state.view(GRAIDON)["sides"][JACK]["hand"] == {"count": 4, "cards": []}


def test_a_merge_does_not_mask_the_cards_that_paid_for_it():
    table = scenario("J1+I8 G1", hands=(1, 5), discards="S1 S2 S3")
    journal = perform(table.state, Input(type="choice", seat=JACK, key="move:i8:right"))
    assert (journal.reveals(JACK), journal.reveals(GRAIDON)) == (0, 1)


def test_a_half_built_attack_can_be_undone_pick_by_pick():
    start = scenario("G5 J13+I9 G6").state
    before, match = start.view(JACK), Match.resume(start, [HUMAN, HUMAN], [], 1)
    for key in ("double:j13", "split:1", "use:i9:left"):
        match.answer(JACK, match.prompt(JACK)["id"], key)
    for _ in range(3):
        match.undo(JACK)
    assert match.state.view(JACK) == before
