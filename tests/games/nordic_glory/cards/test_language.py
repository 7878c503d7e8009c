"""The card language: the phrases that no card of the pack uses, and its errors."""

import pytest

from meadhall import PackError
from meadhall.games.nordic_glory.game import NordicGlory
from tests.games.nordic_glory.position_builder import (
    GEM,
    blank,
    jarl,
    on_picked_shield,
    ritual,
    scenario,
    side,
    small_pack,
)
from tests.games.nordic_glory.scenario import BLUE, RED


@pytest.mark.parametrize(
    ("shields", "letters"),
    [
        ("any shield where column is 1", "adx"),
        ("own shields where column is not 1", "bc"),
        ("own shield where attack is more than 5", "ab"),
        ("own shield where base attack at least 6", "a"),
        ("own shield where attack less than attack of it", "bcd"),
        ("own shield where defense is 8", "c"),
        ("own shield where damage at least 1", "c"),
        ("own shield where undamaged and other than it", "bd"),
        ("own shield where element is sky", "d"),
        ("own shield where element is not sky", "abc"),
        ("own shield where sub-element is moss", "d"),
        ("own shield where enhancement is daggers", "b"),
        ("own shield where enhancement is none", "acd"),
        ("own shield where rune is love", "a"),
        ("own shield where symbol is hall", "b"),
        ("own shield where attack gem is gem9", "c"),
        ("own shield where defense gem is gem9", "d"),
        ("every shield where facing it", "z"),
        ("it where row is 2", ""),
    ],
)
def test_selectors(shields, letters):
    red = side(
        "a b c / d . .",
        a=blank(attack=8, rune="love"),
        b=blank(enhancement="daggers", symbol="hall"),
        c=blank(damage=2, attack_gem=GEM),
        d=blank(element="sky", sub_elements=["moss"], defense_gem=GEM),
        card=on_picked_shield(f"cage {shields}"),
    )
    table = scenario(red)
    table.play(RED, "card", "a")
    assert "".join(name for name, piece in table.pieces().items() if piece["caged"]) == letters


@pytest.mark.parametrize(
    ("amount", "value"),
    [
        ("3 per enemy shield", 9),
        ("number of own shields", 2),
        ("attack of own shields", 13),
        ("damage of enemy shields", 4),
        ("margin", 4),
        ("own jarl defense", 17),
        ("enemy hand size", 2),
        ("own valhalla size", 3),
        ("own filled slots", 2),
        ("own element cards", 1),
        ("own dice sum", 11),
        ("enemy total", 20),
    ],
)
def test_amounts(amount, value):
    card = ritual(trigger=f"in resolution\ndamage enemy jarl by {amount}")
    red = side("a b .", a=blank(attack=8), card=card, defense=17, valhalla="d e f", elements="sky")
    table = scenario(red, side("x y z", hand="r idle"))
    table.play(RED, "card")
    table.pass_to("battle")
    table.roll(5, 6, 1, 2, 2)
    table.target("x")
    assert table.jarl_defense(BLUE) == 40 - value


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("you tied", [False, True]),
        ("no enemy shield where damaged", [True, True]),
        ("no enemy shield", [False, False]),
        ("you tied: if own hand size is 1", [False, True]),
        ("you tied: if own hand size is 2", [False, False]),
    ],
)
def test_conditions_on_turns_one_and_two(condition, holds):
    card = ritual(f"if {condition}: raise own total by 1")
    table = scenario(side("a b c", hand="card card", card=card))
    for expected in holds:
        table.play(RED, "card")
        assert table.item(RED, 8) == expected
        table.pass_to("rituals")


def test_several_dice_are_summed_and_a_test_can_read_them():
    card = ritual("roll 2 dice\ndestroy enemy shield where attack at most roll")
    table = scenario(side("a b c", card=card), side("x y z", x=blank(attack=6)))
    table.play(RED, "card")
    table.roll(2, 3)
    assert table.valhalla(BLUE) == "y z"


def test_have_enemy_hands_over_the_choice_but_not_the_sides():
    card = ritual("have enemy choose it from enemy shield\ndestroy it", full_effect=True)
    table = scenario(side("a b c", card=card))
    table.play(RED, "card")
    assert table.pickable(BLUE) == "x y z"


def test_a_standing_line_holds_only_while_its_condition_does():
    card = ritual(standing="if no own shield where damaged: lower enemy total by 2")
    table = scenario(
        side("a b c", card=card, hit=on_picked_shield("damage it by 1")), ritual_plays=2
    )
    table.play(RED, "card")
    assert table.item(BLUE, 8) == -2
    table.play(RED, "hit", "a")
    assert table.item(BLUE, 8) == 0


def problems(**cards):
    with pytest.raises(PackError) as refused:
        NordicGlory.load(small_pack(cards), None, {})
    return refused.value.problems


def test_an_error_says_where_what_and_what_would_work():
    lines = "require own shield\nchoose victim from enemy shield where atack at most {limit}"
    (problem,) = problems(oath=ritual(lines, name="Ember Oath", numbers={"limit": 7}))
    assert problem.splitlines()[:4] == [
        'cards.toml: "Ember Oath", play line 2',
        "    choose victim from enemy shield where atack at most {limit}",
        "                                          ^^^^^",
        'A shield has no "atack". Did you mean "attack"?',
    ]
    assert problem.splitlines()[4].startswith("You can test: adjacent to, attached, attack, ")


def test_every_problem_is_reported_at_once_and_none_twice():
    found = problems(
        a=blank(rune="lucky", attack_gem="ruby"),
        b=blank(attack=-1),
        one=ritual("choose it from ennemy shield\ndestroy it\nsmite it", text="Deal {harm}."),
        two=ritual(standing="raise own totl by 1", trigger="in twilight\ndraw 1 from ritual deck"),
    )
    assert [problem.splitlines()[0] for problem in found] == [
        f'cards.toml: "{card}"{where}'
        for card, where in [
            *[("b", ", attack"), ("a", ""), ("a", "")],
            *[("one", ", text"), ("one", ", play line 1"), ("one", ", play line 3")],
            *[("two", ", standing line 1"), ("two", ", trigger line 1")],
        ]
    ]


ATTACH = "attach to own shield"


@pytest.mark.parametrize(
    ("card", "message"),
    [
        (ritual("return 1 from discard to hand"), "Nothing comes back from the Ritual Discard"),
        (ritual("keep 1 from ritual discard"), "Nothing comes back from the Ritual Discard"),
        (ritual("return 1 from valhalla to top of deck"), "Nothing goes back to a deck"),
        (ritual("return all from valhalla to bottom of deck"), "Nothing goes back to a deck"),
        (ritual("place 1 ritual deck card from hand"), "Only shields"),
        (ritual("keep 1 from hand"), "there already"),
        (ritual("keep 1 from seen cards"), "look at 3"),
        (ritual("dammage own jarl by 1"), 'Did you mean "damage"?'),
        (ritual("damage own jarl by"), "The line ends before an amount."),
        (ritual("damage own jarl by 1 twice"), 'complete before "twice"'),
        (ritual("damage own jarl by 1000"), "from 0 to 999, not 1000"),
        (ritual("damage own jarl by {ham}", numbers={"harm": 1}), 'Did you mean "{harm}"?'),
        (ritual("damage own jarl by roll"), "roll a die"),
        (ritual("roll 21 dice"), "from 1 to 20"),
        (ritual("destroy own shield where row is 4"), "from 1 to 3"),
        (ritual("destroy victim"), '"victim" is not a group of shields'),
        (ritual("destroy host"), "attach to"),
        (ritual("destroy qualifying shield"), "Only a Jarl's ability"),
        (ritual("destroy own shield where symbol is this symbol"), "no symbol of its own"),
        (ritual("choose from own shield"), "Give the pick a name"),
        (ritual("swap own rows 1 and 1"), "two different rows"),
        (ritual("swap own shield with enemy shield"), "two single shields"),
        (ritual("roll a die\nrequire own shield"), "top of play"),
        (ritual("offer a re-roll"), "after the first roll"),
        (ritual("stop unless prediction is right"), "predict dice"),
        (ritual("raise own total by 1 per own shield"), "put this under standing"),
        (ritual(f"{ATTACH}\n{ATTACH}"), "attaches once"),
        (ritual(f"if you won: {ATTACH}"), "always attaches"),
        (ritual("cage own shield" + " " * 400 + "for good"), "at most 400 characters"),
        (ritual("# Nothing."), "It does nothing"),
        (ritual(standing="destroy own shield"), "Put this one under play or trigger"),
        (ritual(standing="raise own total by enemy total"), "cannot read a total"),
        (ritual(standing="raise own total by 1 for good"), 'set "lasts"'),
        (ritual(standing="stay while own shield"), "Only an attachment"),
        (ritual(ATTACH, standing="set attack of host to 1 per own shield"), "a plain number"),
        (ritual("raise own total by 1", lasts="for good"), "at the end of that line"),
        (ritual(trigger="each turn during draw\nroll a die"), 'Set "lasts"'),
        (ritual(trigger="roll a die"), "which a trigger starts with"),
        (ritual(trigger="in resolution"), "needs an instruction"),
        (on_picked_shield("cage it") | {"trigger": "in battle\ndestroy it"}, '"it" is not a group'),
        (jarl({"trigger": "in battle\nroll a die"}), "A Jarl is never played"),
        ({"kind": "spell"}, 'There is no kind of card "spell"'),
        (ritual("roll a die", trigers=""), 'no field "trigers". Did you mean "trigger"?'),
    ],
)
def test_errors(card, message):
    (problem,) = problems(card=card)
    assert message in problem
