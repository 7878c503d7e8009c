"""The text that is made from a card's lines."""

import re

import pytest

from meadhall.games.nordic_glory.cards.syntax.grammar import FORMS, GRAMMAR
from meadhall.games.nordic_glory.cards.text.card import make_text
from tests.games.nordic_glory.cards.text.lines import parsed

# Where the example of each category stands, in a trigger under which every name is known.
_START = "when own shield would be damaged; choose victim from enemy shield; offer mend or study; "
_PLACES = {
    ("line", "action"): "{}",
    ("heading",): "draw 1; {}; draw 1",
    ("inline",): "draw 1; at end of turn{}",
    ("event",): "draw 1; when {}: draw 1",
    ("cause",): "draw 1; when this is damaged {}: draw 1",
    ("duration",): "cage victim {}",
    ("shields", "group", "one", "target"): "damage {} by 1",
    ("alternatives", "test"): "destroy enemy shield where {}",
    ("amount", "term"): "damage victim by {}; draw {}; raise own total by {}; if {} is 3: draw 1",
    ("operation",): "draw 3 {}",
    ("condition", "clause", "fact"): "if {}: draw 1; stop unless {}",
    ("cards",): "discard {} from hand",
    ("filter",): "reveal from ritual deck until {}",
    ("pile",): "discard 1 from {}",
    ("deck",): "shuffle {}",
    ("dice",): "re-roll {}",
}
_PLACE_OF = {
    form.id: place
    for categories, place in _PLACES.items()
    for category in categories
    for form in GRAMMAR[category].forms
} | {"otherwise": "if you won: draw 2; {}"}


def test_every_form_of_the_grammar_has_a_wording():
    for form in FORMS.values():
        tree = parsed(trigger=_START + _PLACE_OF[form.id].replace("{}", form.example))
        kinds = {"otherwise", "line", "inline", *(node.kind for node in tree.walk())}
        assert form.id in kinds
        text = make_text(tree, "shield")
        assert not re.search(r"[{}]|\b(victim|own)\b(?<!your own)|  | [,.]", text), text


@pytest.mark.parametrize(
    ("category", "line"),
    [
        ("measure", "draw own {}"),
        ("state", "destroy own shield where {}"),
        ("bearing", "destroy own shield where {} this"),
        ("comparison", "destroy own shield where attack {} 3 and row {} 2"),
        ("side-stat", "lower enemy {} by 2"),
        ("settable", "set {} of this to 2"),
        ("element-slot", "set {} of this to flame"),
        ("shield-ban", "forbid this to {}"),
        ("side-ban", "forbid you to {}"),
        ("return-place", "return 1 from hand to {}"),
        ("found", "search shield deck for 1 and {}"),
        ("grant", "let this {}"),
    ],
)
def test_each_word_of_a_list_has_a_wording_of_its_own(category, line):
    words = GRAMMAR[category].words
    assert len({make_text(parsed(play=line.replace("{}", w)), "ritual") for w in words}) == len(
        words
    )


@pytest.mark.parametrize(
    ("play", "text"),
    [
        (
            "choose victim from enemy shield where row is 1; damage victim by 4",
            "Deal 4 damage to an enemy Row 1 shield.",
        ),
        (
            "choose 2 hurt from own shield where damaged; heal hurt by 6; cage hurt",
            "Heal 2 of your damaged shields by 6 each. They cannot move this turn.",
        ),
        (
            "choose v from any shield where element is earth; destroy v",
            "Destroy an Earth shield.",
        ),
        (
            "choose a from own shield; choose b from own shield where other than a; swap a with b",
            "Swap one of your shields with another of your shields.",
        ),
        (
            "choose a from own shield; choose b from enemy shield where facing a; swap a with b",
            "Pick one of your shields. Swap the first shield with the enemy shield across from"
            " the first shield.",
        ),
        (
            "choose v from own shield; damage enemy jarl by 1; destroy v",
            "Pick one of your shields. Deal 1 damage to the enemy Jarl. Destroy the picked shield.",
        ),
        (
            "choose v from enemy shield; stop unless v; draw 1",
            "Pick an enemy shield. If one was picked, draw a card.",
        ),
        ("enemy must discard 2 from hand", "The enemy must discard 2 cards from their hand."),
        (
            "each player: you must discard 1 from hand",
            "Each player must discard a card from their hand.",
        ),
        (
            "damage enemy jarl by own elements this turn",
            "Deal 1 damage to the enemy Jarl for each Element card played by your side this turn,"
            " as one hit.",
        ),
        ("have enemy discard 2 from hand", "The enemy discards 2 cards from their hand."),
        (
            "each player: search ritual deck for 1 troll and keep it",
            "Each player searches their Ritual Deck for a troll, shows it, puts it into their"
            " hand, then shuffles the deck.",
        ),
        (
            "look at 3 from shield deck; place 1 from seen cards",
            "Look at the top 3 cards of your Shield Deck. Put 1 of them into play. Put the rest"
            " under the deck.",
        ),
        (
            "destroy enemy shield where attack is highest and damaged",
            "Destroy each enemy shield with the highest attack (if it is damaged).",
        ),
        (
            "roll a die; heal own jarl by roll plus 1 divided by 2",
            "Roll a die. Heal your Jarl by (the roll plus 1) divided by 2 (rounded up).",
        ),
        (
            "destroy enemy shield where not enhancement is none",
            "Destroy each enemy shield with an enhancement.",
        ),
        ("destroy enemy shield where not damaged", "Destroy each undamaged enemy shield."),
        (
            "choose v from enemy shield; destroy v where damaged",
            "Pick an enemy shield. Destroy it (if it is damaged).",
        ),
        (
            "destroy enemy shield where attack is own hand size",
            "Destroy each enemy shield with attack equal to the number of cards in your hand.",
        ),
        ("destroy enemy shield where row at most 3", "Destroy each enemy shield in any row."),
        (
            "destroy enemy shield where not row is 1",
            "Destroy each enemy shield that is not in Row 1.",
        ),
        (
            "choose 2 random v from enemy shield; destroy v",
            "Destroy 2 enemy shields (picked at random).",
        ),
        (
            "enemy may discard 1 from hand then draw 1",
            "The enemy may discard a card from their hand. If they do, the enemy draws a card.",
        ),
        (
            "choose v from enemy shield; if no v: draw 1",
            "Pick an enemy shield. If it is not in play, draw a card.",
        ),
        ("if own hand size is 1: draw 1", "If there is just 1 card in your hand, draw a card."),
        (
            "repeat 2 times: you may draw 1 then draw 2",
            "Do this 2 times: you may draw a card; if you do, draw 2 cards.",
        ),
        (
            "look at 2 from shield deck; draw number of shields in seen cards",
            "Look at the top 2 cards of your Shield Deck. Draw a card for each shield among those"
            " cards. Put them under the deck.",
        ),
    ],
)
def test_a_ritual_reads_as_a_card(play, text):
    assert make_text(parsed(play=play), "ritual") == text


def test_an_element_says_when_its_play_acts():
    assert make_text(parsed(play="draw 1"), "element") == "When you play this, draw a card."


def test_lines_with_no_length_of_time_last_as_long_as_their_card():
    """R42."""
    line = "raise own total by 2"
    assert make_text(parsed(standing=line), "ritual") == "This turn, add 2 to your total."
    assert make_text(parsed(standing=line), "shield") == "Add 2 to your total."
    assert make_text(parsed(play=f"attach to own shield; {line}"), "ritual").endswith(
        "Add 2 to your total while this is attached."
    )
