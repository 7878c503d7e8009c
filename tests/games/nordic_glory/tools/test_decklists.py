"""Deck lists as people type them, and games with the decks that they describe."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import meadhall
from meadhall import InputError
from meadhall.games.nordic_glory.tools.decks.tool import Query, answer
from meadhall.packs.decks import with_decks, with_lists
from tests.games.nordic_glory.samples import GAME, LEGAL


def report(text=None, **query):
    return answer(GAME, Query(text=text, **query))


def cards_in(text):
    found = report(text)
    assert found["unread"] == []
    return found["cards"]


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("The Seer's Word", "seer"),
        ("Seer's Word", "seer"),
        ("Seer\u2019s Word", "seer"),
        ("SEERS WORD", "seer"),
        ("\ufeff  the\u00a0seer's \t word\u200b ", "seer"),
        ("Jörmungandr the Destroyer", "serpent"),
        ("Jo\u0308rmungandr the destroyer", "serpent"),
        ("jormungandr the destroyer", "serpent"),
        ("J\u00f8rmungandr the Destroyer", "serpent"),
        ("Blood Element", "blood"),
        ("pole-b", "pole-b"),
        ("Rune #9", "remark"),
        ("Jarl: liza", "liza"),
    ],
)
def test_a_name_is_found_however_it_is_typed(typed, card):
    assert cards_in(typed) == {card: 1}


@pytest.mark.parametrize(
    "typed",
    [
        *("3 Blood", "3x Blood", "3X Blood", "3 x Blood", "3\u00d7 Blood", "x3 Blood"),
        *("Blood x3", "Blood x 3", "Blood 3x", "Blood (3)", "Blood (x3)", "Blood: 3"),
        *("3\tBlood", "Blood\t3.0", "3,Blood,,", '"Blood";3', "3\u00a0Blood"),
        *("- 3 Blood", "1. Blood x3", "3 Blood # for Liza", "2 Blood\r\n\r\n \rblood\n0 Heart"),
        *("3\tBlood\tCore", "Blood,3,Heart", '"3","Blood"', "3 Blood\tCore", "| 3x | Blood | a |"),
        *("\uf0b7\t3 Blood", "o\t3 Blood", "\u25e6 Blood x3", "\u20223 Blood", "a)\t3 Blood"),
        *("No.;Card;Copies\n12;Blood;3", "Set\tQty\tName\n\t3\tBlood", "- [x] 3 Blood"),
        "sep=;\nCard;Copies\nBlood;3",
        f'3,Blood,"{"Long, long text. " * 20}"',
        "// Mine\nRitual Deck (45):\n== Elements ==\n-----\n3 Blood",
    ],
)
def test_copies_are_counted_however_they_are_written(typed):
    assert cards_in(typed) == {"blood": 3}


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("2x Seer's Wrod", 'There is no card "Seer\'s Wrod". Did you mean "The Seer\'s Word"?'),
        ("Cursing Pole x2", "Write one of their ids: pole-a, pole-b."),
        ("3 Wishes", "may mean three-wishes or wishes"),
        ("-1 Blood", 'whole number from 0, not "-1"'),
        ("2.5 Blood", 'whole number from 0, not "2.5"'),
        ("1,000 Blood", 'whole number from 0, not "1,000"'),
        ("1000 Blood", "at most 999 copies"),
        ("12,Blood,3", "Several numbers could be the copies"),
        ("3,Blod,Heart", 'no card "Blod". Did you mean "Blood"?'),
        ("Blood, Heart", "There is no card"),
        ("Blood\tHeart", "There is no card"),
        ("Blood, 2, Heart, 2", "There is no card"),
        ("3 Blood x2", "There is no card"),
        ("Blood, " * 40, "line of its own"),
    ],
)
def test_a_line_that_is_unclear_is_reported_and_never_guessed(typed, message):
    found = report(f"Liza\n\n{typed}")
    (fault,) = found["unread"]

    assert fault.startswith("Line 3: ")
    assert message in fault
    assert found["cards"] == {"liza": 1}


ROWS = "Liza,1\na,6\nb,6\nc,6\nd,6\nSeer's Word,1\nBlood,44\n"


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "sheet",
    [
        f"Mine,\n,\nCard,Copies\n{ROWS}Total,70",
        f"Mine,\nBy Astrid,2026-01-03\nCard,Copies\n{ROWS},\n,70",
        f"Mine\n{ROWS},69.0",
        f"Mine,\nKarte,Anzahl\n{ROWS}TOTAL CARDS:,69",
        f"Name,Mine\n{ROWS}Grand total: 70",
        f"Deck name:,Mine\nJarl,Liza\nCard,Copies\n{ROWS[7:]}Sum,69",
        f'Spring league,\n"Name: Mine",\nCard,Copies\n{ROWS}',
        "Mine\nCard,Copies\n" + ROWS.replace("d,6\n", "d,6\nShields total,24\n") + ",45",
        "Mine,,\nKind,Card,Copies\nJarl,Liza,\n,"
        + ROWS[7:].replace("\n", "\n,")
        + ",\nSubtotal,,69",
        "Mine,,,,\nJarl:,Liza,,,\nCard,Copies,,Card,Copies\n"
        "a,6,,Blood,44\nb,6,,Seer's Word,1\nc,6,,Total,45\nd,6\nTotal,24,,,",
    ],
)
def test_a_spreadsheet_with_titles_and_totals_reads_like_a_clean_list(sheet, separator):
    assert report(sheet.replace(",", separator)) == report(LEGAL)


@pytest.mark.parametrize("title", ["Red Tide", "Red Tide 2", "2026 league", "Blood and iron"])
def test_a_title_above_headings_names_even_an_unfinished_deck(title):
    found = report(f"{title},\nCard,Copies\nBlood,3")

    assert (found["name"], found["cards"], found["unread"]) == (title, {"blood": 3}, [])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Odin\nLiza\n3 Blood", 'no card "Odin". If this is a title, write "Name:"'),
        (f"Odin,2\n{ROWS}", 'no card "Odin"'),
        (f"2x Odin\n{ROWS}", 'no card "Odin"'),
        (f"{ROWS}Odin", 'no card "Odin"'),
        (f"Card,Copies\nOdin,\n{ROWS}", 'no card "Odin"'),
        ("Lizza\nCard,Copies\nBlood,3", 'Did you mean "Liza"'),
        ("Jarl,Odin\nCard,Copies\nBlood,3", 'no card "Odin"'),
        (f"Card,Copies\n{ROWS},2", 'no card "2"'),
        ("Card,Copies\nBlood,3\n,3", 'no card "3"'),
        (f"{ROWS}Total War,2", 'no card "Total War"'),
        ("Card,Copies,,Card,Copies\nBlood,3,,Odin,2", 'no card "Odin"'),
    ],
)
def test_what_may_be_a_card_is_never_taken_for_a_title_or_a_total(text, message):
    (fault,) = report(text)["unread"]

    assert message in fault


@pytest.mark.parametrize("title", ["Liza", "Blood"])
def test_a_title_may_be_a_cards_name_if_the_deck_is_whole_without_it(title):
    found = report(f"{title},\n,\nCard,Copies\n{ROWS}")

    assert (found["name"], found["cards"]) == (title, cards_in(LEGAL))
    assert cards_in(f"{title}\nCard,Copies\nHeart,2") == {title.lower(): 1, "heart": 2}


def test_every_broken_limit_is_listed_at_once():
    """§2."""
    assert report("4 p\n3 q\n4 y\n2 seer\n2 pole-a\npole-b\nOdin")["problems"] == [
        'Line 7: There is no card "Odin".',
        'It has no Jarl. It needs one, such as "Liza".',
        "The Shield Deck has 11 cards. It needs 24.",
        "The Ritual Deck has 5 cards. It needs 45.",
        "It has 7 Blood shields. The most allowed is 6.",
        "It has 4 Daggers shields. The most allowed is 3.",
        "It has 4 Raven shields. The most allowed is 3.",
        "It has 3 copies of Cursing Pole. The most allowed is 2.",
        "It has 2 copies of The Seer's Word. The most allowed is 1.",
    ]
    assert report(f"{LEGAL}plain-jarl")["problems"] == [
        "It has 2 Jarls: Liza and plain-jarl. It needs one."
    ]


def test_cards_are_counted_by_element_enhancement_and_rune():
    tallies = report("2 p\nq\n3 x\n4 Heart")["tallies"]

    assert {tally["label"]: tally["counts"] for tally in tallies} == {
        "Base Elements": {"blood": 3, "sand": 3},
        "Enhancements": {"daggers": 2},
        "Runes": {"grace": 3, "luck": 3},
        "Element cards": {"heart": 4},
    }


@pytest.mark.parametrize("copies", [1, 3])
def test_an_exported_list_reads_back_whatever_its_cards_are_called(copies):
    cards = dict.fromkeys(GAME.pack["cards"], copies)
    again = report(report(name="No. #1: <b>", cards=cards)["text"])

    assert (again["name"], again["cards"], again["unread"]) == ("No. #1: <b>", cards, [])


def test_a_card_that_has_left_the_pack_is_reported():
    assert report(cards={"gone": 1})["unread"] == ['The pack has no card "gone".']


def test_a_sample_is_the_setup_of_this_deck():
    """§3."""
    wall, hand = (Counter(dealt["cards"]) for dealt in report(LEGAL, seed=1)["sample"])

    assert (wall.total(), hand.total(), hand["blood"] + hand["seer"]) == (6, 10, 7)
    assert wall + hand <= Counter(cards_in(LEGAL))
    assert report(LEGAL, seed=1) == report(LEGAL, seed=1) != report(LEGAL, seed=2)
    assert [dealt["cards"] for dealt in report("2 a", seed=1)["sample"]] == [["a", "a"], []]


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    st.lists(st.sampled_from([*"3x(#,.-\n ²٣", "Blood", "Jarl:"]) | st.characters()).map("".join)
)
def test_any_text_gives_a_deck_that_survives_its_own_export(text):
    found = report(text.encode(errors="replace").decode())

    assert cards_in(found["text"]) == found["cards"]


def test_a_seat_plays_a_file_or_one_of_the_packs_decks(tmp_path):
    (tmp_path / "list.txt").write_text(LEGAL, "utf-16")
    game = with_decks(GAME, ["test", f" {tmp_path / 'list.txt'}"])
    blue = game.new().sides[1]

    assert (game.options["decks"], blue.jarl.id) == (["test", "mine"], "liza")
    assert Counter(game.config.cards[card].id for card in blue.ritual_deck.cards()) == {
        "blood": 44,
        "seer": 1,
    }
    assert list(GAME.pack["decks"]) == ["test"]
    assert with_decks(GAME, ["test"]).fingerprint == GAME.fingerprint


def test_a_list_never_replaces_another_deck_of_its_name():
    first, second = (LEGAL.replace("Mine", "Test").replace("6 d", last) for last in ("6 d", "6 e"))

    assert with_lists(GAME, [first, second]).options["decks"] == ["test-2", "test-3"]
    assert with_lists(GAME, [first, first]).options["decks"] == ["test-2", "test-2"]


@pytest.mark.parametrize(
    ("game", "choices", "message"),
    [
        (GAME, ["tset"], "tset cannot be read.*own decks are: test"),
        (GAME, ["test"] * 3, "2 seats, so not 3 decks"),
        (meadhall.load("valhalla"), ["test"], "has no decks"),
    ],
)
def test_a_choice_that_cannot_be_played_is_explained(game, choices, message):
    with pytest.raises(InputError, match=message):
        with_decks(game, choices)
