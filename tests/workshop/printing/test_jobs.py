"""Which cards are printed, and how many of each."""

import copy
from collections import Counter

import pytest

import meadhall
from meadhall.kernel.errors import InputError
from meadhall.workshop.printing.jobs import PrintSettings, PrintSource, plan_job
from tests.workshop.printing.measuring import edited, ritual


@pytest.fixture(scope="module")
def glory():
    return meadhall.load("nordic-glory")


def changed(new, old, *decks, **settings):
    return Counter(plan_job(new, PrintSettings(**settings), decks, old).cards)


def test_a_deck_is_its_jarl_and_every_copy_of_its_cards(glory):
    deck = glory.pack["decks"]["thegn"]

    cards = plan_job(PrintSource(glory), PrintSettings(), ["thegn", "thegn"]).cards

    assert cards[:70] == cards[70:]
    assert Counter(cards[:70]) == {deck["jarl"]: 1, **deck["shields"], **deck["rituals"]}


def test_a_game_without_decks_gets_as_many_copies_as_its_box_holds():
    cards = plan_job(PrintSource(meadhall.load("midgard")), PrintSettings()).cards

    assert (cards.count("all-quiet"), cards.count("asmundr")) == (8, 1)


def test_only_cards_that_would_look_different_have_changed(glory):
    unseen = {"note": "Not printed."}
    new = edited(glory, heart_troll={"attack": 31}, stone_troll=unseen, added=ritual())

    assert changed(PrintSource(new), PrintSource(glory)) == {"heart-troll": 1, "added": 1}
    assert changed(PrintSource(new), PrintSource(glory), {"added": 2, "blood": 3}) == {"added": 2}
    with pytest.raises(InputError, match="No card has changed"):
        changed(PrintSource(edited(glory, stone_troll=unseen)), PrintSource(glory))


def test_new_artwork_is_a_change_unless_it_would_not_be_printed(glory):
    old = PrintSource(glory, {"blood": b"one", "sea": b"same"})
    new = PrintSource(glory, {"blood": b"another", "sea": b"same"})

    assert changed(new, old) == {"blood": 1}
    assert changed(new, old, save_ink=True, playmat=True) == {}


def test_the_copies_that_a_deck_has_gained_are_printed(glory):
    pack = copy.deepcopy(glory.pack)
    rituals = pack["decks"]["thegn"]["rituals"]
    more, fewer, *_ = (card for card in rituals if pack["cards"][card]["kind"] == "element")
    rituals[more] += 1
    rituals[fewer] -= 1

    assert changed(PrintSource(glory.load(pack, None, {})), PrintSource(glory), "thegn") == {
        more: 1
    }


def test_a_deck_list_may_name_neither_unknown_cards_nor_too_many(glory):
    with pytest.raises(InputError, match=r'no card "blod"\. Did you mean "blood"'):
        plan_job(PrintSource(glory), PrintSettings(), [{"blod": 1}])
    with pytest.raises(InputError, match="the most at once is 10,000"):
        plan_job(PrintSource(glory), PrintSettings(), [{"blood": 10**9}])
