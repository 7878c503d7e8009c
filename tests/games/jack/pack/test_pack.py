"""The cards are data: a changed pack plays differently, and a bad one is explained."""

import copy
import re

import pytest

from meadhall import PackError
from tests.games.jack.scenario import GAME, JACK, scenario


def edited(numbers=None, **cards):
    """The game with some fields changed. None removes a field, or a whole card."""
    pack = copy.deepcopy(GAME.pack)
    for name, value in (numbers or {}).items():
        pack["pack"]["numbers"][name] = {"value": value}
    for card, fields in cards.items():
        row = pack["cards"].pop(card, {}) | (fields or {})
        if fields is not None:
            pack["cards"][card] = {name: value for name, value in row.items() if value is not None}
    return GAME.load(pack, None, {})


def test_a_changed_number_changes_play_and_text_alike():
    game = edited(s6={"power_rank": 10})
    assert scenario("G10", jack="S6", game=game).offered("banish") == ["banish:s6:g10"]
    assert "rank 10 or less" in game.reference()["cards"]["s6"]["text"]
    assert game.fingerprint != GAME.fingerprint


def test_a_power_follows_the_data_and_not_the_id():
    stronger = {"attack_bonus": 9, "attack_direction": "either"}
    game = edited(j1=stronger | {"power": "double", "power_actions": 1})
    table = scenario("G1 J1 G2", game=game).play("double:j1", "split:5", "confirm", "pass")
    assert (table.scores, table.actions) == ((3, 0), 1)


def test_a_resurrection_with_a_price_of_its_own_is_a_move_of_its_own():
    game = edited(i12={"power_actions": 1})
    table = scenario("J1+I12", kills=("", "J2"), game=game).play("resurrect:i12:j2:left")
    assert (table.actions, table.hands, table.offered("hasten")) == (1, (5, 5), ["hasten:i12"])
    assert "Once in 3 of your turns, for 1 action" in game.reference()["cards"]["i12"]["text"]


def test_a_merge_without_a_price_comes_with_each_use():
    game = edited(s10={"power_cost": None, "attack_cost": 2})
    table = scenario("J3+S10 G12", discards="S1", game=game)
    assert table.offered("merge") == []
    assert table.strike("j3", "g12", "s10", pay=2).discards == ["S10"]
    assert "Each use shuffles" in game.reference()["cards"]["s10"]["text"]


def test_a_second_curse_or_stone_is_refused():
    twins = {"s6": {"power": "petrify", "power_actions": 2}, "i12": GAME.pack["cards"]["i13"]}
    twins["i12"] = twins["i12"] | {"rank": 12, "haste_cost": None, "power_turns": None}
    table = scenario("G1", jack="S6 S7 I12 I13", game=edited(**twins))
    table.play("petrify:s6:g1", "curse:i12")
    assert "already stone" in table.why_not("petrify:s7:g1")
    assert "already cursed" in table.why_not("curse:i13")


def test_the_turns_numbers_come_from_the_pack():
    table = scenario(game=edited({"hand": 6, "actions": 3, "turn_limit": 2})).end_turns()
    assert (table.hands[JACK], table.actions) == (6, 3)
    assert table.end_turns().state.over


@pytest.mark.parametrize(
    ("card", "fields", "message"),
    [
        ("j1", {"attack_direction": "lfet"}, 'Did you mean "left"?'),
        ("j1", {"atack_cost": 1}, 'Did you mean "attack_cost"?'),
        ("j1", {"rank": 0}, "greater than or equal to 1"),
        ("j1", {"rank": True}, "valid integer, not True"),
        ("j1", {"side": None}, "side\nThis card needs a value"),
        ("j1", {"kind": "hero"}, 'no kind "hero"'),
        ("j1", {"kind": " "}, 'no kind ""'),
        ("j1", {"power": "banish"}, 'no character power "banish"'),
        ("j1", {"haste_cost": 2}, "haste_cost\nNothing on this card uses it"),
        ("i8", {"power_actions": 0}, "power_actions\nThis card needs a value"),
        ("s6", {"defence": "guard"}, "defence\nNothing on this card uses it"),
        ("s8", {"defence": "armour", "defence_direction": None, "defence_cost": None}, "an item"),
        ("x1", {"name": "Pebble", "kind": "item", "rank": 1}, "does nothing"),
        ("x1", {"name": "Pebble", "kind": "spell", "rank": 1, "power": "merge"}, "does neither"),
        ("X 1", {"name": "Pebble"}, "Write its id like"),
    ],
)
def test_a_bad_card_is_named_with_its_fault(card, fields, message):
    with pytest.raises(PackError) as refused:
        edited(**{card: fields})
    assert message in str(refused.value)
    assert card in str(refused.value) or "Pebble" in str(refused.value)


def test_every_problem_is_reported_at_once():
    with pytest.raises(PackError) as refused:
        edited({"hand": 0}, j1={"rank": "one"}, s13={"attack_range": "far", "power": "x"})
    assert len(refused.value.problems) == 4


def test_a_pack_too_small_to_deal_is_refused():
    with pytest.raises(PackError, match="has 9 cards"):
        edited(**dict.fromkeys(list(GAME.pack["cards"])[9:]))


@pytest.mark.parametrize(
    ("copied", "copies", "message"), [("i1", 8, "21 weapons and boosts"), ("s8", 6, "17 guards")]
)
def test_a_pack_that_would_be_slow_to_play_is_refused(copied, copies, message):
    """The standard pack has 11 weapons, 2 boosts and 11 guards."""
    with pytest.raises(PackError, match=message):
        edited(**{f"x{number}": GAME.pack["cards"][copied] for number in range(copies)})


def test_an_emptied_file_is_not_taken_for_a_smaller_pack():
    with pytest.raises(PackError, match=r"items\.toml\nThis file has no cards"):
        GAME.load(GAME.pack | {"items": {}}, None, {})


def test_a_stand_in_says_what_was_invented():
    cards = GAME.reference()["cards"].values()
    assert all(card["stand_in"] == bool(card["note"]) for card in cards)
    assert GAME.reference()["stand_ins"] == ["closing_turns", "turn_limit"]
    assert "i10 Long Range Weapons*" in GAME.picture(scenario("J1+I10").view)


def test_the_rules_page_lists_every_card_and_marks_the_stand_ins():
    config = (GAME.home / "rules.md").read_text("utf-8")
    for card in GAME.reference()["cards"].values():
        row = re.search(rf"^\| {card['rank']} \| {re.escape(card['name'])}\b.*", config, re.M)[0]
        assert ("\\*" in row) == card["stand_in"]
        if card["kind"] == "character":
            assert f"| {card['attack']['value']} / {card['defence']['value']} |" in row


def test_the_board_has_a_drawing_for_every_card():
    drawings = re.findall(r'id="([^"]+)"', (GAME.home / "web/images/icons.svg").read_text("utf-8"))
    assert {card["art"] for card in GAME.reference()["cards"].values()} <= set(drawings)


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("g3", "Attacks left at distance 1, for 1 action."),
        (
            "i11",
            "Weapon: +11 attack, left at distance 2 or 3, costing 1 action and 2 cards in all."
            " Guard: +11 against an attack from the left at distance 2 or 3, costing 2 cards.",
        ),
    ],
)
def test_a_cards_text_is_made_from_its_data(card, text):
    assert GAME.reference()["cards"][card]["text"] == text
