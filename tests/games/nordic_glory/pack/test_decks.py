"""The limits on a deck (§2), and the recipe to which the two stand-in decks are made."""

import re
from collections import Counter
from statistics import correlation, mean

import pytest

from meadhall import PackError
from meadhall.games.nordic_glory.game import NordicGlory
from meadhall.games.nordic_glory.model.constants import ENHANCEMENTS, RUNES
from tests.games.nordic_glory.position_builder import CARDS, FILES, NUMBERS, blank, small_pack

DECKS = FILES["decks"]
ELEMENTS = {"thegn": ["heart", "blood", "sky", "wood"], "drang": ["stone", "death", "sea", "flame"]}
TROLLS = {"thegn": "heart-troll", "drang": "stone-troll"}
SYMBOL_RITUALS = {"blot-sacrifice", "cursing-pole", "it-takes-a-village"}


def problems(shields=(), rituals=(), **more):
    """What is wrong with a legal deck once these counts are changed."""
    cards = {name: {} for name in ["b", "c", "d", "e", "heart", "ulfhednar", "cursing-pole", "sky"]}
    cards |= {"a": blank(element="blood"), "r": blank(enhancement="raven")}
    cards["hall-pole"] = CARDS["cursing-pole"] | {"symbol": "hall"}
    deck = {
        "shields": {"a": 6, "b": 6, "c": 6, "d": 3, "r": 3} | dict(shields),
        "rituals": {"heart": 10, "sky": 32, "ulfhednar": 1, "cursing-pole": 2} | dict(rituals),
    }
    try:
        NordicGlory.load(small_pack(cards, deck | more), None, {})
    except PackError as error:
        return str(error).splitlines()[1:]
    return []


def test_scenario_44_two_of_a_symbol_ritual_and_ten_of_an_element_are_legal():
    """§2; R1, R2: so are copies of a shield, and shields with no enhancement."""
    assert problems() == []


@pytest.mark.parametrize(
    ("shields", "rituals", "problem"),
    [
        ({"a": 7, "b": 5}, {}, "It has 7 Blood shields. The most allowed is 6."),
        ({"r": 4, "b": 5}, {}, "It has 4 Raven shields. The most allowed is 3."),
        ({}, {"ulfhednar": 2, "sky": 31}, "It has 2 copies of Ulfhednar. The most allowed is 1."),
        ({}, {"cursing-pole": 3, "sky": 31}, "It has 3 copies of Cursing Pole."),
        ({}, {"hall-pole": 1, "sky": 31}, "It has 3 copies of Cursing Pole."),
        ({"b": 5}, {}, "The Shield Deck has 23 cards. It needs 24."),
        ({}, {"sky": 31}, "The Ritual Deck has 44 cards. It needs 45."),
        ({"b": 5, "sky": 1}, {}, "Sky does not belong in the Shield Deck."),
        ({}, {"sky": 31, "e": 1}, "e does not belong in the Ritual Deck."),
        ({}, {"sky": 31, "hart": 1}, 'The pack has no card "hart". Did you mean "heart"?'),
    ],
)
def test_scenario_44_each_broken_limit_is_named(shields, rituals, problem):
    """§2."""
    (found,) = problems(shields, rituals)
    assert found.startswith(problem)


def test_r2_every_broken_limit_is_listed_at_once():
    assert problems({"a": 7, "r": 4}, {"ulfhednar": 2, "cursing-pole": 3}, jarl="sky") == [
        "Sky is not a Jarl.",
        "The Shield Deck has 26 cards. It needs 24.",
        "The Ritual Deck has 47 cards. It needs 45.",
        "It has 7 Blood shields. The most allowed is 6.",
        "It has 4 Raven shields. The most allowed is 3.",
        "It has 2 copies of Ulfhednar. The most allowed is 1.",
        "It has 3 copies of Cursing Pole. The most allowed is 2.",
    ]


def shields_of(deck):
    return [CARDS[card] for card in Counter(DECKS[deck]["shields"]).elements()]


def tally(shields, trait):
    return Counter(shield.get(trait) for shield in shields)


def test_the_pack_has_the_numbers_of_the_rules_page():
    assert {name: number["value"] for name, number in FILES["pack"]["numbers"].items()} == NUMBERS


@pytest.mark.parametrize("deck", ELEMENTS)
def test_the_shields_follow_the_recipe(deck):
    shields = shields_of(deck)
    assert tally(shields, "element") == dict.fromkeys(ELEMENTS[deck], 6)
    assert tally(shields, "enhancement") == dict.fromkeys(ENHANCEMENTS, 3) | {None: 9}
    assert tally(shields, "symbol") == dict.fromkeys(["horn", "pole", "hall"], 8)
    assert all(tally(shields, "rune")[rune] >= 2 for rune in RUNES)
    assert len(tally(shields, "attack_gem")) in (3, 4, 5)
    assert len(tally(shields, "defense_gem")) in (3, 4, 5)

    attacks, defenses = ([shield[n] for shield in shields] for n in ("attack", "defense"))
    assert set(attacks) <= set(range(3, 11))
    assert set(defenses) <= set(range(7, 21))
    assert correlation(attacks, defenses) < -0.5

    icons = [shield["sub_elements"] for shield in shields]
    assert set(map(len, icons)) <= {1, 2, 3, 4, 5}
    assert mean(map(len, icons)) == pytest.approx(3, abs=0.5)
    assert len(set().union(*icons)) in (7, 8, 9)


def test_the_decks_use_all_nine_gems():
    shields = shields_of("thegn") + shields_of("drang")
    assert len(tally(shields, "attack_gem") | tally(shields, "defense_gem")) == 9


@pytest.mark.parametrize("deck", ELEMENTS)
def test_the_rituals_follow_the_recipe(deck):
    copies = dict(DECKS[deck]["rituals"])
    assert [copies.pop(element) for element in ELEMENTS[deck]] == [3] * 4
    assert list(copies.values()) == [1] * 33
    assert {*SYMBOL_RITUALS, TROLLS[deck]} <= set(copies)
    assert any(f"shield-maiden-{element}" in copies for element in ELEMENTS[deck])
    symbols = {CARDS[card]["symbol"] for card in SYMBOL_RITUALS}
    assert symbols == set(tally(shields_of(deck), "symbol"))


def cards_in_decks():
    return {card for deck in DECKS.values() for card in [deck["jarl"], *deck["rituals"]]}


def test_every_named_card_is_in_a_deck():
    assert len(FILES["named"]) == 18  # The twenty, but for Liza and the Shield Maidens.
    assert {*FILES["named"], "liza-bladewind"} <= cards_in_decks()


def test_all_that_we_invented_is_marked():
    plain = {card for card, table in CARDS.items() if not table.get("stand_in")}
    assert plain - set(FILES["elements"]) == {"liza-bladewind", *TROLLS.values()}
    assert all(deck["stand_in"] and deck["name"].endswith("(stand-in)") for deck in DECKS.values())


# Each kind of effect that the rulebook gives to cards, as a card's lines would say it.
KINDS = {
    "E1 add to the total": r"^kind: ritual.*raise own total by",
    "E2 extra die": r"raise own dice count",
    "E3 double the dice": r"double own dice sum",
    "E4 re-roll the battle": r"offer a re-roll",
    "E5 prediction": r"predict dice",
    "E6 a card's own die": r"roll a die",
    "E7 add or subtract": r"(raise|lower) attack of",
    "E8 halve attack": r"halve attack of",
    "E9 double a shield": r"double attack of",
    "E10 replace a value": r"set defense of",
    "E11 change element": r"set element of",
    "E12 second element": r"set second element of",
    "E13 grant an enhancement": r"set enhancement of",
    "E14 damage in any row": r"from enemy shield\ndamage",
    "E15 ignore DR": r"ignoring dr",
    "E16 DR with a row": r"^kind: ritual.*raise dr of own shield where row is 1",
    "E16 DR with no row": r"from own shield\nraise dr of",
    "E17 cap": r"set damage cap of",
    "E18 heal a shield": r"heal (?!own jarl)",
    "E18 heal a Jarl": r"^kind: ritual.*heal own jarl",
    "E19 destroy chosen shields": r"choose (\w+) from.*destroy \1",
    "E20 remove several": r"(destroy|return) every",
    "E21 move own shields": r"from own shield.*\nmove ",
    "E21 swap enemy shields": r"from enemy shield.*\nswap \w+ with",
    "E22 movement grant": r"let own shield",
    "E23 row swap": r"swap \w+ rows",
    "E24 cannot move": r"cage ",
    "E25 return from Valhalla": r"from valhalla to hand",
    "E26 put into play": r"filled slots less than 9.*place 1",
    "E27 discard your hand": r"discard all from hand",
    "E28 keep and return": r"look at.*keep.*return",
    "E28 keep and discard": r"look at.*keep.*discard",
    "E29 allowance now": r"plays by \S+\n",
    "E29 allowance next turn": r"plays by \S+ next turn",
    "E30 play condition": r"require ",
    "E31 target filter": r"where damaged and attack at most",
    "E32 symbol match": r"symbol is this symbol",
    "E33 up to": r"choose up to",
    "E34 this turn": r"play: raise own total by \S+\n",
    "E35 next phases": r"for \S+ movement phases",
    "E36 delayed": r"trigger: in movement\nchoose",
    "E37 waits for the result": r"in resolution\nstop unless you won",
    "E38 attaches to an enemy": r"attach to enemy",
    "E38 staying condition": r"attach to own.*stay while",
    "E39 acts each turn": r"attach to.*each turn during",
    "E40 troll": r"^kind: troll",
    "E41 Jarl's bonus": r"^kind: jarl.*raise own total",
    "E42 Jarl's DR": r"^kind: jarl.*raise dr of qualifying shield where row is 1",
    "E43 Jarl's grant": r"^kind: jarl.*let qualifying",
    "E44 Jarl's back rows": r"^kind: jarl.*per qualifying shield where row at least 2",
    "E45 Jarl's end of turn": r"^kind: jarl.*at end of turn",
}


def lines_of(card):
    table = CARDS[card]
    return "".join(
        f"{section}: {part[section].strip()}\n"
        for part in [table, *table.get("abilities", [])]
        for section in ("kind", "play", "standing", "trigger", "lasts")
        if section in part
    )


def test_every_kind_of_effect_occurs_in_a_deck():
    assert {kind.split()[0] for kind in KINDS} == {f"E{number}" for number in range(1, 46)}
    texts = [lines_of(card) for card in cards_in_decks()]
    missing = [k for k in KINDS if not any(re.search(KINDS[k], text, re.DOTALL) for text in texts)]
    assert missing == []
