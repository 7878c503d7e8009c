"""The words that the editor offers at the caret."""

import re

from meadhall.games.nordic_glory.cards.checker import Subject
from meadhall.games.nordic_glory.cards.completion import Vocabulary, complete
from meadhall.games.nordic_glory.cards.parser.sections import SECTIONS
from tests.games.nordic_glory.cards.idea_pack import IDEAS
from tests.games.nordic_glory.cards.text.lines import WORDS

_PACK = WORDS | {
    "token": ("wolf", "draugr"),
    "counter": ("rage", "ward", "doom", "pip", "glory", "saga"),
}


def found(before, section="play", kind="ritual", play=""):
    return complete(section, before, play, Subject(kind), Vocabulary(_PACK, {"harm": 4}))


def offered(*arguments, **named):
    return [each.text for each in found(*arguments, **named).suggestions]


def test_the_next_word_of_an_idea_is_offered():
    """Of the spellings of a word, only the usual one is."""
    unusual = r"shields|cards|counters|tokens|turns|decks|plays|an|hurt|take|it|the"
    for card in list(IDEAS.values())[::5]:
        for section in set(SECTIONS) & set(card):
            for word in re.finditer(r"[^\s:]+|:", card[section]):
                before = card[section][: word.start()] + " " * (word[0] == ":")
                completion = found(before, section, card["kind"], card.get("play", ""))
                starts = {
                    each.text.split()[0].rstrip(":") or ":" for each in completion.suggestions
                }
                own = "a number" if word[0].isdecimal() else "a name of your own"
                is_offered = word[0] in starts or own in completion.also
                assert is_offered or re.fullmatch(unusual, word[0]), (before, word[0])


def test_a_suggestion_completes_the_word_and_has_its_help():
    completion = found("draw 1\nDestr")
    assert completion.typed == "Destr"
    assert [(s.text, s.form, s.example) for s in completion.suggestions] == [
        ("destroy", "destroy SHIELDS", "destroy victim")
    ]


def test_the_cards_own_names_and_numbers_come_first():
    assert offered("choose random prey from enemy shield\ndamage ")[0] == "prey"
    assert "random" not in offered("choose random prey from enemy shield\ndamage ")
    assert offered("for each guard in own shield: heal ")[0] == "guard"
    assert offered("damage enemy jarl by ")[0] == "{harm}"
    assert offered("damage enemy jarl by {") == ["{harm}"]
    assert offered("create 2 ")[-1] == "wolf"


def test_only_what_is_in_scope_is_offered():
    assert "host" not in offered("cage ", "standing")
    assert "host" in offered("cage ", "standing", play="attach to own shield")
    assert "draw" not in offered("", "standing")
    assert "it" in offered("when own shield is placed\nheal ", "trigger")
    assert "it" not in offered("when own shield is placed: draw 1\nin battle\nheal ", "trigger")
    assert "end" in offered("if you won:\ndraw 1\n")
    assert "end" not in offered("if you won:\ndraw 1\nend\n")


def test_nothing_is_offered_in_a_comment_or_after_nonsense():
    assert offered("draw 1 # th") == offered("frobnicate ") == offered("pay " * 99) == []
    assert "draw" in offered("pay " * 60)
