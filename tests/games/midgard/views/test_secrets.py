"""Who sees what (§10), and what a resample keeps."""

import json
from random import Random

from meadhall.match.history import Input, perform
from meadhall.match.match import Match
from tests.games.midgard.scenario import A, B, C, Scenario, at_sea, in_fight, village


def resamples(scenario, viewer, count=60):
    return [Scenario(scenario.state.resample(viewer, Random(seed))) for seed in range(count)]


def destinies(scenario, seat):
    return tuple(destiny["card"] for destiny in scenario.player(seat)["destinies"])


def test_no_view_lists_or_counts_a_rivals_pile_until_the_end():
    few, many = (
        village().give_slain(A, "t1"),
        village().give_slain(A, "d1-red", "m5-blue", "m6-red"),
    )
    for scenario in (few, many):
        scenario.give_destinies(B, "troll-slayer", "monster-hunter")

    for viewer in (B, None):
        assert json.dumps(few.view(viewer)) == json.dumps(many.view(viewer))
    assert few.player(A)["defeated"] == ["t1"]
    assert few.end_game().view()["players"][A]["defeated"] == ["t1"]


def test_destinies_are_counted_by_all_and_shown_at_the_end():
    scenario = village().give_destinies(A, "prepared", "runemaster")
    seen = scenario.view(B)["players"][A]
    assert (seen["destiny_count"], seen["destinies"]) == (2, [])
    assert len(scenario.end_game().view(B)["players"][A]["destinies"]) == 2


def test_the_log_names_a_peeked_or_drawn_card_to_its_owner_alone():
    scenario = village(leader="dagrun").lay_journey(2, "kraken")
    scenario.answer(A, "place:sages-house", "peek:2")
    scenario.chance("draw:prepared", "draw:runemaster")
    scenario.answer(A, "keep:prepared")

    for name in ("Kraken", "Prepared", "Runemaster"):
        assert [name in " ".join(scenario.log(viewer)) for viewer in (A, B, None)] == [
            True,
            False,
            False,
        ]
    assert "Wolf looks at the Journey to shore 2." in scenario.log(B)
    assert scenario.post("shore-2", B)["journey"] == {
        "card": None,
        "face_up": False,
        "peeked_by": [A],
    }


def test_a_resample_keeps_a_peeked_journey_and_redeals_the_rest():
    scenario = village()
    scenario.answer(A, "place:sages-house", "peek:2")
    scenario.deal()

    def journeys(viewer, shore):
        return {guess.state.journeys.card(shore - 1) for guess in resamples(scenario, viewer)}

    assert journeys(A, 2) == {scenario.state.journeys.card(1)}
    assert (len(journeys(A, 1)), len(journeys(B, 2))) == (6, 6)


def test_a_resample_keeps_own_shown_and_returned_destinies():
    scenario = village(3, "dagrun").give_runes(B, "success")
    scenario.answer(A, "place:sages-house", "peek:1")
    scenario.chance("draw:prepared", "draw:runemaster")
    scenario.answer(A, "keep:prepared")
    scenario.answer(B, "rune:success")
    guesses = resamples(scenario, A)

    for seat in (A, B):
        assert {destinies(guess, seat) for guess in guesses} == {destinies(scenario, seat)}
    # Of the twelve, A holds two, has seen B's, and knows the one at the bottom.
    assert len({destinies(guess, C) for guess in guesses}) == 8
    assert ("runemaster",) not in {destinies(guess, C) for guess in guesses}


def test_a_journey_dealt_before_a_reshuffle_is_never_guessed_to_be_from_the_new_deck():
    scenario = at_sea("storm").lay_journey(2, "lost").lay_journey(3, "kraken").lay_deck("journey")
    scenario.deal()

    guesses = {
        tuple(guess.state.journeys.card(n) for n in range(3)) for guess in resamples(scenario, A)
    }

    storm, lost, kraken = (
        scenario.number("journeys", card) for card in ("storm", "lost", "kraken")
    )
    assert guesses == {(storm, lost, kraken), (storm, kraken, lost)}


def test_a_draft_changes_nothing_that_others_see():
    scenario = village(sword=3)
    scenario.answer(A, "place:troll")
    scenario.answer(B, "place:draugr-left")
    scenario.end_placement().lines.clear()
    before = [scenario.view(B), scenario.view(None), scenario.options(B)]

    scenario.send(A, "troll", sword=2)

    assert [scenario.view(B), scenario.view(None), scenario.options(B)] == before
    assert scenario.log(B) == []


def _can_undo(scenario, *keys):
    match = Match.resume(scenario.state, ["human"] * scenario.state.game.seats, [], seed=1)
    for key in keys:
        match.answer(A, match.prompt(A)["id"], key)
    return match.can_undo(A)


def test_undo_closes_when_the_mover_learns_something():
    assert _can_undo(village(), "place:sages-house")
    assert not _can_undo(village().lay_deck("destiny"), "place:sages-house", "peek:1")
    assert _can_undo(village().give_runes(A, "wealth"), "rune:wealth")
    assert not _can_undo(village().give_runes(A, "knowledge"), "rune:knowledge")
    assert not _can_undo(village().give_runes(A, "success"), "rune:success")


def test_a_die_picked_for_a_reroll_can_be_put_back():
    scenario = in_fight("t1", favor=1, sword=1)
    scenario.roll("blank")
    assert _can_undo(scenario, "pick:sword:blank")


def test_whoever_put_a_destiny_back_knows_who_draws_it():
    scenario = village(3, "dagrun").lay_deck("destiny", "prepared", "runemaster")
    scenario.answer(A, "place:sages-house", "peek:1")
    scenario.deal().answer(A, "keep:prepared")
    scenario.end_placement().deal().wait(A).answer(B, "place:sages-house", "peek:1")
    scenario.chance("draw:runemaster")

    def guessed(viewer):
        return {"runemaster" in destinies(guess, B) for guess in resamples(scenario, viewer)}

    assert (guessed(A), guessed(C)) == ({True}, {True, False})


def test_but_not_which_of_two_such_cards_was_kept():
    scenario = village(leader="dagrun").give_runes(B, "true-vision")
    scenario.lay_deck("destiny", "prepared", "runemaster", "craftsman")
    scenario.wait(A).answer(B, "place:sages-house", "peek:1", "rune:true-vision")
    scenario.deal().answer(B, "keep:craftsman")
    scenario.end_placement().deal().answer(A, "place:sages-house", "peek:1")
    scenario.deal().answer(A, "keep:prepared")

    assert (scenario.view(A)["put_back"], scenario.view(B)["put_back"]) == (["runemaster"], [])


def test_a_reshuffle_cannot_hide_a_reveal_from_undo():
    scenario = at_sea("storm", runes=["journey"], sword=1).lay_deck("journey")
    scenario.state.journey_discards = (scenario.number("journeys", "lost"),) * 2

    scenario.answer(A, "rune:journey")
    journal = perform(scenario.state, Input(type="chance", seat=None, key="draw:lost"))

    assert journal.reveals(A) == 1
