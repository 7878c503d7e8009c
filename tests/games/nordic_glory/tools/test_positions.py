"""Positions as text, and the ones that are set up for trying a card."""

import re
from pathlib import Path
from random import Random

import pytest

import meadhall
from meadhall import InputError
from meadhall.games.nordic_glory.tools.positions.tool import Query, answer
from meadhall.match.positions import lay_out
from tests.games.nordic_glory.cards.idea_pack import idea_game, laid_out
from tests.games.nordic_glory.samples import GAME, position_text

EVERYTHING = position_text(
    red="""
        jarl = "LIZA"
        Defense = 31.0
        elements = { Blood = 2 }
        row1 = ["p", { card = "q", damage = 3 }, "heart-troll"]
        row2 = [".", "a"]
        hand = ["seer\u2019s word", "a", "pole-b"]
        valhalla = ["b"]
        discard = ["Jormungandr the Destroyer"]
    """,
    blue='shield_deck = ["e", "e"]\nritual_deck = []',
    top='phase = "Movement"\nfirst = "Blue"\nturn = 7\nlast_rune = "love"',
)


def laid(text, game=GAME):
    state = game.new()
    lay_out(state, text)
    return state


def problems(text):
    with pytest.raises(InputError) as refusal:
        laid(text)
    return [line.strip() for line in str(refusal.value).splitlines()]


def test_everything_in_the_text_is_on_the_table():
    view = laid(EVERYTHING).view(0)
    red, blue = view["sides"]

    assert (view["status"], view["last_face"], view["asking"]["seat"]) == ("Turn 7: Movement", 5, 1)
    assert red["jarl"] == {"card": "liza", "defense": 31, "full": 40, "elements": {"blood": 2}}
    assert {piece["slot"]: (piece["card"], piece["defense"]) for piece in red["grid"] if piece} == {
        "r1c1": ("p", 10),
        "r1c2": ("q", 7),
        "r1c3": ("heart-troll", 0),
        "r2c2": ("a", 10),
    }
    assert [part["cards"] for part in red["hand"].values()] == [["a"], ["pole-b", "seer"]]
    assert (red["valhalla"]["cards"], red["discard"]["cards"]) == (["b"], ["serpent"])
    assert (red["shield_deck"]["count"], red["ritual_deck"]["count"]) == (24 - 5, 45 - 6)
    assert (blue["shield_deck"]["count"], blue["ritual_deck"]["count"]) == (2, 0)


def test_a_card_that_is_laid_out_has_left_the_deck():
    state = laid(position_text('row1 = ["c", "c"]\nvalhalla = ["c"]', top='phase = "draw"'))
    state.play(0, "draw:shield")

    assert {state.chance.key(card)[-1] for card, _ in state.chance.outcomes()} == {*"abdefgh"}


def test_the_pages_text_and_tables_are_the_same_position():
    found = answer(GAME, Query(text=EVERYTHING))

    assert GAME.encode(laid(found["text"])) == GAME.encode(laid(EVERYTHING))
    assert answer(GAME, Query(layout=found["layout"])) == found


@pytest.mark.parametrize(("rune", "asked"), [("luck", "luck"), ("protection", "target")])
def test_a_position_may_start_at_the_battle_with_its_rune(rune, asked):
    state = laid(position_text('row1 = ["x"]', top=f'phase = "battle"\nrune = "{rune}"'))
    while state.chance:
        state.resolve(1)

    assert state.view(None)["asking"]["kind"] == asked


def test_every_problem_is_reported_at_once():
    red = """
        jarl = "a"
        defence = 3
        defense = 41
        elements = { sky = 1, blood = true }
        row1 = ["", { card = "b", damage = 10 }, "Jelly", "d"]
        row2 = ["a", "heart-troll"]
        hand = ["Seer's Wrod", 3, "Cursing Pole"]
        valhalla = "a"
    """
    top = 'phase = "ritual"\nturn = 201\nrune = "love"'
    found = problems(position_text(red, 'row1 = ["a"]\nrow2 = ["b"]', top))

    expected = [
        "This position cannot be played",
        'phase: .* Did you mean "rituals"',
        "turn: .* 1 to 200, not 201",
        "rune: It is still to be rolled",
        'Red: .* Did you mean "defense"',
        "Red, jarl: a does not belong here",
        "Red, defense: .* 1 to 40, not 41",
        "Red, elements: The pack has no Element card of sky",
        "Red, elements, blood: .* not True",
        "Red, row1: It has 4 entries",
        "Red, row1, column 2, damage: .* 0 to 9, not 10",
        "Red, row1, column 3: Jelly does not belong here",
        "Red, row2, column 2: A troll stands only in Row 1",
        "Red, row2, column 1: Nothing stands behind an empty slot",
        'Red, hand: .* Did you mean "The Seer\'s Word"',
        "Red, hand: Write a card's name in quotes, not 3",
        "Red, hand: .* pole-a, pole-b",
        "Red, valhalla: It should be a list",
        "Blue, row1: It must be full",
    ]
    for problem, pattern in zip(found, expected, strict=True):
        assert re.match(pattern, problem)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "must say: format = 1"),
        ('format = 1\ngame = "jack"', 'game = "nordic-glory"'),
        ("format = 2", "newer version"),
        ("format = 1\ngame = \u201cnordic-glory\u201d\n", "straight quotes"),
        (f"format = {'[' * 5000}", "cannot be read"),
        (position_text(f"defense = 0x{'f' * 5000}"), "more than 1,000 digits"),
        (f"format = 1\nturn = -{'9' * 5000}", "Line 2 has a number of more than 1,000 digits"),
        ("a." * 9000, "too many dots"),
        (position_text("row1 = []\nshield_deck = []"), "over already: Red's last shield"),
        (position_text("hand = []\nHand = []"), '"hand" is given twice'),
    ],
    ids=range(10),
)
def test_a_text_that_is_no_position_is_explained(text, message):
    assert message in " ".join(problems(text))


@pytest.mark.parametrize("card", ["last-stand", "flight", "pole-b", "heart-troll", "blood"])
def test_a_card_to_try_can_be_played_at_once_whatever_its_condition(card):
    state = laid(answer(GAME, Query(card=card))["text"])

    assert f"play:{card}" in [state.key(0, option) for option in state.options(0)]


def test_a_shield_to_try_is_in_front_and_a_jarl_has_all_its_abilities():
    shield, jarl = (answer(GAME, Query(card=card))["view"]["sides"][0] for card in ("y", "liza"))

    assert shield["grid"][1]["card"] == "y"
    assert jarl["sheet"]["items"][6]["value"] == 3 * (1 + 3 + 5)


def keys_of(state, seat):
    return [state.key(seat, option) for option in state.options(seat)]


def reaches_an_answer_with(state, card):
    """Whether Red is offered the answer this turn, if Blue plays what it can and Red passes."""
    rng, turn = Random(7), state.turn
    while state.turn == turn and not state.over:
        if state.chance is not None:
            state.resolve(state.chance.sample(rng))
            continue
        seat = state.waiting[0]
        keys, is_window = keys_of(state, seat), state.choice(seat).NAME == "answer"
        if is_window and seat == 0 and f"play:{card}" in keys:
            return True
        plays = [key for key in keys if key.startswith(("play:", "place:")) and seat == 1]
        others = [key for key in keys if card not in key]
        state.play(seat, (plays or (["done"] if "done" in keys else others))[0])
    return False


def tried(card):
    return laid(answer(idea_game(), Query(card=card))["text"], idea_game())


@pytest.mark.parametrize("number", [32, 34, 35, 36, 37, 39, 79])
def test_an_answer_to_try_has_something_to_answer(number):
    assert reaches_an_answer_with(tried(f"idea-{number}"), f"idea-{number}")


@pytest.mark.parametrize("card", ["idea-54", "idea-92", "idea-93", "idea-100"])
def test_an_ability_to_try_can_be_used_at_once(card):
    previews = [option.get("preview", {}) for option in tried(card).describe_options(0)]

    assert card in [preview.get("card") for preview in previews]


@pytest.mark.parametrize(("name", "piece"), [("wolf", "wolf"), ("spear", "idea-97")])
def test_a_token_or_the_bearer_of_an_enhancement_to_try_stands_in_front(name, piece):
    assert tried(name).view(0)["sides"][0]["grid"][1]["card"] == piece


def test_a_position_holds_tokens_counters_and_cards_that_only_their_owner_sees():
    state = laid_out('row1 = ["wolf"]\nface_down = ["idea-35"]\ncounters = { glory = 3 }')
    own, seen = (state.view(seat)["sides"][0] for seat in (0, 1))

    assert own["grid"][0]["token"]
    assert [(pile["name"], pile["count"]) for pile in seen["counters"]] == [("glory", 3)]
    assert own["face_down"] == {"count": 1, "cards": ["idea-35"]}
    assert seen["face_down"] == {"count": 1, "cards": []}


def test_only_a_card_that_is_played_face_down_can_lie_so():
    with pytest.raises(InputError, match="Idea 43 is not a card that is played face down"):
        laid_out('face_down = ["idea-43"]')


@pytest.mark.slow
def test_every_card_of_the_pack_can_be_tried():
    game = meadhall.load("nordic-glory")
    for card, table in game.pack["cards"].items():
        state = laid(answer(game, Query(card=card))["text"], game)
        if re.match(r"\s*(answer when|face down until)", table.get("trigger", "")):
            assert reaches_an_answer_with(state, card), card
        elif table["kind"] in ("ritual", "troll", "element"):
            state.play(0, f"play:{card}")


def test_the_manuals_position_plays_from_the_library(tmp_path, monkeypatch, capsys):
    page = (Path(__file__).parents[4] / "docs" / "positions.md").read_text("utf-8")
    text, code = (re.search(f"```{k}\n(.*?)```", page, re.DOTALL)[1] for k in ("toml", "python"))
    monkeypatch.chdir(tmp_path)
    Path("position.toml").write_text(text, "utf-8")
    exec(code, {})

    assert capsys.readouterr().out == "Turn 1: Rituals\n"
