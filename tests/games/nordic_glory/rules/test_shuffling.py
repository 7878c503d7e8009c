"""A resample keeps to what a seat saw shuffled in, and to what did not fire (R56, R62)."""

from random import Random

from tests.games.nordic_glory.cards.idea_pack import table_of
from tests.games.nordic_glory.cards.test_interactions import played
from tests.games.nordic_glory.position_builder import ritual, side
from tests.games.nordic_glory.scenario import BLUE, RED

SHUFFLE_IN = "reveal {} from enemy shield deck\nshuffle all from seen cards into deck\n"
DRAW = "have enemy draw 1 from shield deck\n"


def guesses(table, pile):
    """Each content that Red's resamples give one of Blue's piles."""
    states = [table.state.resample(RED, Random(seed)) for seed in range(60)]
    cards = table.state.config.cards
    return {"".join(cards[n].id for n in getattr(s.sides[BLUE], pile).cards()) for s in states}


def test_one_hidden_draw_brings_at_most_one_of_the_cards_to_the_hand():
    blue = side("x y z", shield_deck="s t u", hand="r")
    table = played(SHUFFLE_IN.format(2) + DRAW, blue=blue)
    table.draw("s t u")
    assert guesses(table, "hand") == {"rs", "rt", "ru", "su", "tu"}


def test_each_further_draw_may_bring_one_more():
    blue = side("x y z", shield_deck="s t u", hand="r")
    table = played(SHUFFLE_IN.format(2) + DRAW * 2, blue=blue)
    table.draw("s t u s")
    assert guesses(table, "hand") == {"rst", "rsu", "rtu", "stu"}


def test_the_card_is_never_guessed_to_be_among_earlier_hidden_discards():
    lines = "have enemy discard 1 from shield deck\n" + SHUFFLE_IN.format(1) + DRAW
    red, blue = side("a b c", card=ritual(lines)), side("x y z", shield_deck="s t u")
    table = table_of(red, blue, open_discards=False)
    table.play(RED, "card")
    table.draw("u s t")
    assert (guesses(table, "valhalla"), guesses(table, "hand")) == (set("tu"), set("stu"))


def test_a_hidden_discard_from_that_hand_may_be_the_card():
    lines = SHUFFLE_IN.format(1) + DRAW + "have enemy discard all from hand"
    red, blue = side("a b c", card=ritual(lines)), side("x y z", shield_deck="s t")
    table = table_of(red, blue, open_discards=False)
    table.play(RED, "card")
    table.draw("s t")
    assert guesses(table, "valhalla") == set("st")


def test_a_card_that_is_seen_again_says_nothing_of_its_other_copy():
    blue = side("x y z", shield_deck="s t u", hand="s")
    table = played(SHUFFLE_IN.format(1) + DRAW + "discard 1 from enemy shield deck", blue=blue)
    table.draw("s t s")
    assert table.state.sides[BLUE].maybe_drawn == ()
    assert guesses(table, "hand") == {"st", "su", "tu"}


def test_a_face_down_card_is_not_one_whose_moment_has_passed():
    snare = ritual(trigger="face down until own jarl is damaged: draw 1")
    pit = ritual(trigger="face down until own jarl is healed: draw 1")
    blue = side("x y z", pit=pit, snare=snare, ritual_deck="snare idle")
    table = table_of(side("a b c", smite=ritual("damage enemy jarl by 1")), blue, first=BLUE)
    table.answer(BLUE, "play:pit", "done")
    assert guesses(table, "face_down") == {"pit", "snare"}
    table.play(RED, "smite")
    table.answer(BLUE, "done")
    assert guesses(table, "face_down") == {"pit"}
