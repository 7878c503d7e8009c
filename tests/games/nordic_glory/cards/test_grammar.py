"""The table of the grammar is sound, and the checker refuses what it cannot see."""

import pytest

from meadhall import PackError
from meadhall.games.nordic_glory.cards.parser.line_parser import Lexicon, parse_line
from meadhall.games.nordic_glory.cards.syntax.grammar import FORMS, GRAMMAR, NEEDS
from meadhall.games.nordic_glory.cards.syntax.tree import SourceLine
from meadhall.games.nordic_glory.game import NordicGlory
from tests.games.nordic_glory.cards.idea_pack import IDEAS
from tests.games.nordic_glory.position_builder import blank, ritual, small_pack

_WORDS = {
    "element": "flame snow blood moss",
    "enhancement": "raven ice",
    "rune": "love courage strength",
    "symbol": "horn",
    "gem": "gem1",
    "tag": "berserker",
    "keyword": "regenerate",
    "token": "wolf",
}
LEXICON = Lexicon(tuple((kind, tuple(words.split())) for kind, words in _WORDS.items()))
NAMES = frozenset({("named-shields", "victim"), ("way", "mend")})


def test_each_example_is_read_as_its_own_form():
    for category, kind in GRAMMAR.items():
        for form in kind.forms:
            node = parse_line(SourceLine("play", 1, form.example), category, LEXICON, NAMES).result
            assert getattr(node, "kind", node) == form.id


def test_a_nodes_kind_has_one_meaning_and_each_need_has_an_error():
    assert len(FORMS) == sum(len(kind.forms) for kind in GRAMMAR.values())
    assert FORMS.keys().isdisjoint(name for name, kind in GRAMMAR.items() if not kind.forms)
    assert {word for f in FORMS.values() for word in f"{f.needs} {f.gives}".split()} <= set(NEEDS)


def trigger(lines, **more):
    return ritual(trigger=lines, **more)


@pytest.mark.parametrize(
    ("card", "message"),
    [
        (ritual("cancel it"), 'a heading with "would"'),
        (ritual("destroy this"), "Only a shield"),
        (ritual("damage own jarl by amount"), "only under a heading"),
        (ritual("if you won:"), 'then "end"'),
        (ritual("if you won:\n" * 9 + "draw 1"), "8 deep"),
        (ritual("draw 1\nend"), "nothing to end"),
        (ritual("if you wan:\ndraw 1\notherwise:\ndraw 2\nend"), 'Did you mean "won"?'),
        (ritual("pay " * 70 + "draw 1"), "too many phrases"),
        (ritual("draw rage counters on this"), 'No card puts "rage" counters'),
        (ritual("at the same time: draw 1"), "Only damage"),
        (ritual("each player: each player: draw 1"), "already under"),
        (ritual("pay discard 1 ritual from hand"), "cannot depend on what hidden cards are"),
        (ritual("keep 1 where damaged from valhalla"), "on the battlefield"),
        (ritual("keep 1 where row is 1 from valhalla"), "on the battlefield"),
        (ritual("search shield deck for 1 ritual and keep it"), "no such cards"),
        (ritual("search shield deck for 1 random card and keep it"), "not random"),
        (ritual("search shield deck for 1 and keep it as x"), "Only what is placed"),
        (ritual("attach 1 shield from hand to own jarl"), "Only Element cards"),
        (ritual("remember 1 as x\nchoose x from own shield"), "already the name"),
        (ritual("choose x from x"), '"x" is not a shield that was chosen'),
        (ritual("cage own shield where attack is number of own shields where damaged"), "remember"),
        (ritual("raise attack of own shield by 1 in row 1"), "Only DR"),
        (ritual("cage own shield next turn"), "through next turn"),
        (ritual("give own shield flying"), "There are none."),
        (ritual("predict dice\npredict dice"), "predicts once"),
        (ritual(standing="raise own total by 1", lasts="next turn"), "through next turn"),
        (trigger("activate in movement: draw 1"), 'Set "lasts"'),
        (trigger("face down until you draw a card: draw 1", play="draw 1"), "does nothing else"),
        (trigger("when you draw a card: destroy it"), '"it" is not a group'),
        (trigger("when pigs fly: draw 1"), "something that can happen"),
        (blank(trigger="answer when you draw a card: draw 1"), "Only a ritual"),
        (blank(trigger="activate in rituals from valhalla: draw 1\n" * 2), "at most one"),
        (blank(keywords=["flying 2"]), 'no keyword "flying"'),
        (blank(tags=["elf"]), 'no tag "elf"'),
        (IDEAS["fury"] | {"name": "Love"}, "defined already"),
        (IDEAS["regenerate"] | {"name": "2 Fast"}, "begin with a letter"),
        (IDEAS["spear"] | {"standing": ""}, "It does nothing"),
    ],
)
def test_errors(card, message):
    with pytest.raises(PackError) as refused:
        NordicGlory.load(small_pack({"a" if card["kind"] == "shield" else "card": card}), None, {})
    (problem,) = refused.value.problems
    assert message in problem
