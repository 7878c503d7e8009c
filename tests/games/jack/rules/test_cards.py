"""Each of the 52 cards, in play. The expected numbers are the rulebook's, not the pack's."""

import pytest

from meadhall.games.jack.model.constants import NONE
from tests.games.jack.scenario import GAME, GRAIDON, JACK, scenario

LEFT, RIGHT, EITHER = [-1], [1], [-1, 1]
LONG_LEFT, LONG_RIGHT = [-3, -2], [2, 3]
ANY_LEFT, ANY_RIGHT = [-3, -2, -1], [1, 2, 3]

# Attack, defence, reach, actions.
CHARACTERS = {
    "j1": (1, 6, LEFT, 2),
    "j2": (2, 6, RIGHT, 2),
    "j3": (3, 5, RIGHT, 2),
    "j4": (4, 5, LEFT, 2),
    "j5": (5, 5, EITHER, 1),
    "j6": (6, 6, LEFT, 2),
    "j7": (7, 7, LONG_RIGHT, 2),
    "j8": (8, 8, EITHER, 2),
    "j9": (9, 9, LONG_LEFT, 2),
    "j10": (10, 10, RIGHT, 2),
    "j11": (11, 11, EITHER, 2),
    "j12": (12, 12, EITHER, 2),
    "j13": (13, 13, EITHER, 2),
    "g1": (6, 1, RIGHT, 2),
    "g2": (6, 2, LEFT, 2),
    "g3": (5, 3, LEFT, 1),
    "g4": (5, 4, RIGHT, 1),
    "g5": (5, 5, EITHER, 1),
    "g6": (6, 6, LONG_RIGHT, 2),
    "g7": (7, 7, LONG_LEFT, 2),
    "g8": (8, 8, EITHER, 2),
    "g9": (9, 9, RIGHT, 2),
    "g10": (10, 10, LEFT, 2),
    "g11": (11, 11, EITHER, 2),
    "g12": (12, 12, EITHER, 2),
    "g13": (13, 13, EITHER, 2),
}
# Reach, the attack's actions in the hands of a character that takes 2, and the sacrifice.
WEAPONS = {
    "i1": (LEFT, 2, 0),
    "i2": (RIGHT, 2, 0),
    "i3": (LEFT, 2, 2),
    "i4": (RIGHT, 2, 2),
    "i5": ([-2, -1, 1, 2], 1, 1),
    "i10": (LONG_LEFT + LONG_RIGHT, 1, 1),
    "i11": (LONG_LEFT, 1, 2),
    "s1": (RIGHT, 2, 0),
    "s2": (LEFT, 2, 0),
    "s5": ([-2, -1], 2, 1),
    "s13": (LONG_RIGHT, 2, 2),
}
# Where an attacker may stand, and the sacrifice.
GUARDS = {
    "i3": (ANY_LEFT, 2),
    "i4": (ANY_RIGHT, 2),
    "i5": (ANY_LEFT + ANY_RIGHT, 1),
    "i11": (LONG_LEFT, 2),
    "s1": (ANY_LEFT + ANY_RIGHT, 0),
    "s2": (ANY_LEFT + ANY_RIGHT, 0),
    "s3": (ANY_LEFT, 2),
    "s4": (ANY_RIGHT, 2),
    "s8": (ANY_LEFT + ANY_RIGHT, 1),
    "s9": (ANY_LEFT + ANY_RIGHT, 1),
    "s10": (ANY_LEFT + ANY_RIGHT, 0),
}
OFFSETS = [-4, *ANY_LEFT, *ANY_RIGHT, 4]


def apart(one, other, offset, between="J2 J3 J4"):
    """A line in which `other` stands `offset` places from `one`."""
    line = [one, *between.split()[: abs(offset) - 1], other]
    return " ".join(line if offset > 0 else line[::-1])


def strike_of(table):
    return table.view["attack"]["strikes"][0]


def test_the_tables_hold_every_card_that_is_only_numbers():
    """A power is code, so branch coverage shows whether it is tested."""
    plain = {card.id for card in GAME.config.cards if card.power.kind == NONE}
    assert plain
    assert plain <= {*CHARACTERS, *WEAPONS, *GUARDS}
    assert len(GAME.config.cards) == 52


@pytest.mark.parametrize("card", CHARACTERS)
def test_character(card):
    attack, defence, reach, actions = CHARACTERS[card]
    seat, rank = "jg".index(card[0]), int(card[1:])
    victim, between = [("g1", "G11 G12 G13"), ("j3", "J11 J12 J13")][seat]
    for offset in OFFSETS:
        table = scenario(apart(card, victim, offset, between), mover=seat)
        assert (f"attack:{card}:{victim}" in table.offered("attack")) == (offset in reach)
        if offset in reach:
            table.play(f"attack:{card}:{victim}")
            assert strike_of(table)["strength"] == attack
            assert table.play("confirm", "pass").actions == 2 - actions
            assert bool(table.scores[seat]) == (attack > CHARACTERS[victim][1])

    slayer = "gj"[seat] + "13"
    table = scenario(f"{slayer}+I9 {card}", mover=1 - seat).strike(slayer, card, "i9")
    assert f"22 against {defence}." in table.log(None)[0]
    assert (table.scores[1 - seat], table.kills[1 - seat]) == (rank, card.upper())


@pytest.mark.parametrize("card", ["j7", "j9", "g6", "g7"])
def test_archer(card):
    way, seat = CHARACTERS[card][2][0], "jg".index(card[0])
    victim = ["g1", "j3"][seat]
    for offset in (-1, 1):
        table = scenario(apart(f"{card}+S3", victim, offset), mover=seat)
        assert bool(table.offered("attack")) == (offset * way > 0)


@pytest.mark.parametrize("card", CHARACTERS)
def test_only_the_named_characters_go_in_the_middle_or_attack_both_ways(card):
    seat = "jg".index(card[0])
    foes = ["G1 G2", "J3 J4"][seat].lower().split()
    table = scenario(" ".join(foes), mover=seat, **{["jack", "graidon"][seat]: card})
    places = [f"after-{foes[0]}"] if card in ("j8", "g8") else ["left", "right"]
    assert table.offered("place") == [f"place:{card}:{place}" for place in places]

    table = scenario(f"{foes[0]} {card}+I9 {foes[1]}", mover=seat)
    assert bool(table.offered("double")) == (card in ("j13", "g11", "g12", "g13"))


@pytest.mark.parametrize("card", WEAPONS)
def test_weapon(card):
    reach, actions, cost = WEAPONS[card]
    for offset in OFFSETS:
        table = scenario(apart(f"J11+{card}", "G1", offset))
        if "attack:j11:g1" in table.offered("attack"):
            table.play("attack:j11:g1")
        assert (f"use:{card}" in table.offered("use")) == (offset in reach)
        if offset in reach:
            assert strike_of(table.play(f"use:{card}"))["strength"] == 11 + int(card[1:])
            table.play("confirm").pay(JACK, cost).play("pass")
            assert (table.actions, table.hands, table.scores) == (
                2 - actions,
                (5 - cost, 5),
                (1, 0),
            )
            assert table.piece("J11")["gear"] == [card] * (card[0] == "i")
            assert (card.upper() in table.discards) == (card[0] == "s")


def attacked(card, offset, margin):
    """G9 carries the card, and faces an attack that beats its own defence by `margin`."""
    table = scenario(apart(f"G9+{card}", "J13+I1+I2+I10", offset))
    weapon = {-1: "i2", 1: "i1"}.get(offset, "i10")
    table.play("attack:j13:g9", f"use:{weapon}", "confirm").pay(JACK, int(weapon == "i10"))
    snapshot = GAME.encode(table.state)
    snapshot["position"]["attack"]["strikes"][0][2] = 9 + margin - int(weapon[1:])
    table.state = GAME.decode(snapshot)
    return table.play("pass")


@pytest.mark.parametrize("card", GUARDS)
def test_guard(card):
    sides, cost = GUARDS[card]
    rank = int(card[1:])
    for offset in ANY_LEFT + ANY_RIGHT:
        assert attacked(card, offset, rank + 1).scores == (9, 0)
        table = attacked(card, offset, rank)
        if offset in sides:
            if card[0] == "i":
                table.play(f"guard:{card}")
            assert table.pay(GRAIDON, cost).piece("G9")["gear"] == [card] * (card[0] == "i")
            assert table.hands[GRAIDON] == 5 - cost
        assert (table.asked, table.scores[JACK]) == ((JACK, "turn"), 0 if offset in sides else 9)


@pytest.mark.parametrize(("card", "cost"), [("i5", 2), ("i12", 3), ("s5", 2)])
def test_bearer_action(card, cost):
    table = scenario(f"G1 J5+{card}", actions=0).play(f"hasten:{card}").pay(JACK, cost)
    assert "already bought" in table.why_not(f"hasten:{card}")
    assert table.strike("j5", "g1").scores == (1, 0)
    assert table.end_turns().line == ("J5" if card == "s5" else f"J5+{card.upper()}")


def check_shield(card, defence):
    table = scenario(f"J7 J13+I5 G2+{card} J11")
    assert table.piece("G2")["defence"] == 2 + defence
    for neighbour in ("j13", "j11"):
        assert "from beside it" in table.why_not(f"attack:{neighbour}:g2")
    assert scenario(f"J13+I5 J1 G2+{card}").strike("j13", "g2", "i5", pay=1).scores == (2, 0)
    assert scenario(f"G2+{card}", actions=1).offered("destroy") == []
    assert scenario(f"G2+{card}").play(f"destroy:{card}").line == "G2"


def test_i6_is_a_shield_of_6():
    check_shield("i6", 6)


def test_i7_is_a_shield_of_7():
    check_shield("i7", 7)


def test_i8_always_defends_and_moves_for_one_card():
    table = scenario("J13 G5+I8", discards="S1").strike("j13", "g5")
    assert (table.line, table.hands, table.discards) == ("J13 G5+I8", (5, 5), ["S1"])
    assert scenario("J1 J3+I8").play("move:i8:left").pay(JACK, 1).line == "J3+I8 J1"


def test_i9_boosts_for_free_without_reach_and_moves_for_two_cards():
    table = scenario("G1 J3+I9 G11", discards="S1")
    assert table.offered("attack") == ["attack:j3:g11"]
    table.strike("j3", "g11", "i9")
    assert (table.scores, table.hands, table.discards) == ((11, 0), (5, 5), ["S1"])

    table = scenario("G1 J3+I9", discards="S1").play("move:i9:left").pay(JACK, 2)
    assert (table.line, table.actions, table.discards) == ("J3+I9 G1", 0, [])


def test_i12_returns_even_kedric_to_an_end():
    table = scenario("J1+I12 G1", kills=("G2", "J8"))
    assert table.offered("resurrect") == ["resurrect:i12:j8:left", "resurrect:i12:j8:right"]
    table.play("resurrect:i12:j8:left").pay(JACK, 3)
    assert (table.line, table.kills, table.hands) == ("J8 J1+I12 G1", ("G2", ""), (2, 5))


def test_i12_resurrects_only_with_the_sacrifice_that_buys_its_action():
    assert scenario("J1+I12", kills=("", "J2"), hands=(2, 5)).offered("resurrect") == []

    table = scenario("J1+I12", kills=("", "J2"), hands=(7, 5)).play("hasten:i12").pay(JACK, 3)
    assert table.offered("resurrect", "hasten") == []
    assert table.end_turns(2).offered("resurrect") != []

    table = scenario("G1 J5+I12", kills=("", "J2"), hands=(7, 5), actions=0)
    table.play("resurrect:i12:j2:right").pay(JACK, 3)
    assert table.offered("resurrect", "hasten") == []
    assert table.strike("j5", "g1").scores == (1, 0)


def test_i13_leaves_the_opponent_bare_ranks():
    table = scenario("J5 G4+I6+I8+S9", jack="I13").play("curse:i13")
    assert table.actions == 1
    assert table.strike("j5", "g4").scores == (4, 0)


def test_s5_is_still_a_weapon_after_it_has_sold_an_action():
    table = scenario("G10 J6+S5", actions=1).play("hasten:s5").pay(JACK, 2)
    table.strike("j6", "g10", "s5", pay=1).end_turns()
    assert (table.scores, table.discards.count("S5")) == ((10, 0), 1)


def test_s6_banishes_up_to_rank_9_whatever_it_carries():
    table = scenario("G9+I6 J1 G10", jack="S6", actions=0)
    assert table.offered("banish") == ["banish:s6:g9"]
    table.play("banish:s6:g9")
    assert (table.line, table.discards, table.scores) == ("J1 G10", ["I6", "S6"], (0, 0))
    assert "G9" in table.draw_pile


def test_s7_disables_a_character_and_its_equipment():
    table = scenario("J5 G4+I5+I6+I8 J3", jack="S7").play("petrify:s7:g4")
    assert table.end_turns().offered("attack", "hasten", "move") == []
    table.end_turns().strike("j5", "g4")
    assert (table.scores, table.discards) == ((4, 0), ["I5", "I6", "I8", "S7"])


def test_s9_is_discarded_if_it_is_not_used():
    table = scenario("J13 G1+S9").strike("j13", "g1")
    assert (table.discards, table.hands) == (["S9"], (5, 5))


def test_s10_boosts_or_guards_for_free_and_merges_nothing():
    table = scenario("J3+S10 G12", discards="S1").strike("j3", "g12", "s10")
    assert (table.scores, table.hands, table.discards) == ((12, 0), (5, 5), ["S1", "S10"])

    table = scenario("J13 G3+S10", discards="S1", hands=(5, 0)).strike("j13", "g3")
    assert (table.line, table.discards) == ("J13 G3", ["S1", "S10"])


def test_s10_merges_for_two_cards_and_is_then_discarded():
    assert scenario("J3+S10", hands=(1, 5)).offered("merge") == []
    table = scenario("J3+S10 G12", discards="S1", actions=0)
    pile = len(table.draw_pile)
    table.play("merge:s10").pay(JACK, 2)
    assert (table.line, table.hands, table.discards) == ("J3 G12", (3, 5), ["S10"])
    assert (len(table.draw_pile), table.asked) == (pile + 3, (JACK, "turn"))


def test_s10_merges_for_its_own_player_under_attack_and_then_guards_nobody():
    table = scenario("J13 G3", graidon="S10", discards="S1").play("attack:j13:g3", "confirm")
    table.play("equip:s10:g3", "merge:s10").pay(GRAIDON, 2)
    assert (table.discards, table.asked) == (["S10"], (GRAIDON, "react"))
    assert table.play("pass").scores == (3, 0)

    table = scenario("J13+S10 G3").play("attack:j13:g3", "confirm")
    assert "do not control" in table.why_not("merge:s10")


def test_s10_cannot_merge_from_a_character_of_stone():
    table = scenario("J1 G3+S10", jack="S7").play("petrify:s7:g3").end_turns()
    assert "of stone" in table.why_not("merge:s10")


def test_s11_turns_up_to_rank_10_and_takes_an_earlier_discard():
    table = scenario("G1 G10+I2 G11", jack="S11", discards="I1 S1")
    assert table.offered("transform") == ["transform:s11:g1", "transform:s11:g10"]
    chance = table.play("transform:s11:g10").state.chance
    assert [(chance.key(card), odds) for card, odds in chance.outcomes()] == [
        ("draw:i1", 0.5),
        ("draw:s1", 0.5),
    ]
    table.chance("draw:s1")
    assert (table.discards, table.view["sides"][JACK]["hand"]["cards"]) == (["I1", "S11"], ["s1"])
    assert table.strike("g10", "g11", "i2").scores == (11, 0)


def test_s12_raises_up_to_rank_8_with_its_own_numbers():
    table = scenario("G5", jack="S12", kills=("G1 G8 G9", ""))
    assert {key.split(":")[2] for key in table.offered("raise")} == {"g1", "g8"}
    table.play("raise:s12:g1:left").pay(JACK, 3).strike("g1", "g5")
    assert (table.scores, table.actions, table.kills[JACK]) == ((23, 0), 1, "G5 G8 G9")
    assert scenario(jack="S12", kills=("G1", ""), hands=(3, 5)).offered("raise") == []
