"""Each of the hundred ideas does what its wording says. The wording is its text in the pack.

Red has `a b c`, which face Blue's `z y x`. A plain shield is 5/10, and a Jarl starts at 40.
"""

import re

import pytest

from tests.games.nordic_glory.cards.idea_pack import IDEAS, idea, table_of
from tests.games.nordic_glory.position_builder import blank, on_picked_shield, ritual, side, strike
from tests.games.nordic_glory.scenario import BLUE, FACES, RED, drawn

SLAY, MEND = on_picked_shield("destroy it"), on_picked_shield("heal it by 3")
BOUNCE = on_picked_shield("return it to hand")
SMITE = ritual("damage enemy jarl by 7")


def red(board="a b c", **more):
    return side(board, **more)


def blue(board="x y z", **more):
    return side(board, **more)


def cast(number, *picks, enemy=None, board="a b c", **more):
    """A table at which Red has played an idea, and made these picks."""
    table = table_of(red(board, card=idea(number), **more), enemy)
    table.play(RED, "card", *picks)
    return table


def bearing(number, enemy=None, board="a b c", at="rituals", **more):
    """A table at which Red's `a` is an idea."""
    return table_of(red(board, a=idea(number), **more), enemy, at=at)


def answering(number, **more):
    """A table at which Blue holds an idea, and Red is to play."""
    return table_of(red(**more), blue(card=idea(number), hand="sky sea"))


def damage(table, letters):
    return table.each("damage", letters)


def jarls(table):
    return table.jarl_defense(RED), table.jarl_defense(BLUE)


def attacks(table, seat):
    return [piece["attack"] for piece in table.side(seat)["grid"] if piece]


def test_every_idea_has_a_test():
    tested = {int(n) for name in globals() for n in re.findall(r"^test_(\d+)_", name)}
    assert tested == set(range(1, 101))


# Reactions


def test_1_placed():
    table = table_of(red("b c d", a=idea(1), hand="a"), at="movement")
    table.answer(RED, "place:a:c1")
    table.draw("idle")
    assert table.hand(RED) == "idle"


def test_2_destroyed():
    table = bearing(2, slay=SLAY)
    table.play(RED, "slay", "a")
    assert jarls(table) == (40, 37)


@pytest.mark.parametrize(("harm", "returned"), [(4, 4), (13, 10)])
def test_3_damaged(harm, returned):
    table = bearing(3, blue(z=blank(defense=20)), hit=strike(harm))
    table.play(RED, "hit", "a")
    assert damage(table, "xyz") == [0, 0, returned]


def test_4_moves():
    table = bearing(4, at="movement")
    table.answer(RED, "swap:r1c1-r1c2")
    table.pass_to("movement")
    table.answer(RED, "swap:r1c2-r1c3")
    assert table.each("attack", "abc") == [7, 5, 5]


def test_5_healed():
    table = table_of(red(chief=idea(5), elements="sky", defense=30, a=blank(damage=2), mend=MEND))
    table.play(RED, "mend", "a")
    assert jarls(table) == (32, 40)


def test_6_returned():
    table = bearing(6, blue(hand="sky sea"), bounce=BOUNCE)
    table.play(RED, "bounce", "a")
    table.draw("sea")
    assert (table.hand(BLUE), table.discard(BLUE)) == ("sky", "sea")


def test_7_enemy_ritual():
    table = bearing(7, blue(hand="idle sky"), hand="idle")
    table.play(RED, "idle", "done")
    table.play(BLUE, "sky", "play:idle")
    assert jarls(table) == (40, 39)


def test_8_draw_outside_the_phase():
    table = cast(8, "a", a=blank(damage=9), more=ritual("draw 2 from shield deck"))
    table.play(RED, "more")
    table.draw("s t")
    table.pass_to("rituals")
    assert damage(table, "a") == [5]


def test_9_discard():
    table = bearing(9, hand="sky sea", toss=ritual("discard all from hand"))
    table.play(RED, "toss")
    assert table.item(RED, 8) == 4


def test_10_jarl_hurt():
    four, five = (ritual(f"damage own jarl by {harm}") for harm in (4, 5))
    table = bearing(10, four=four, five=five)
    table.play(RED, "four", "play:five")
    table.draw("s")
    assert (table.hand(RED), table.asked) == ("s", (RED, "rituals"))


@pytest.mark.parametrize(("lead", "asked"), [(9, (RED, "target")), (10, (BLUE, "pick-card"))])
def test_11_big_win(lead, asked):
    table = bearing(11, blue(hand="sky"))
    table.fight(lead)
    assert table.asked == asked
    assert "done" not in table.options(asked[0])


@pytest.mark.parametrize(("rune", "attack"), [("strength", 9), ("love", 5)])
def test_12_rune(rune, attack):
    table = bearing(12)
    table.roll_rune(rune)
    assert table.piece("a")["attack"] == attack


def test_13_sixes():
    table = cast(13)
    table.pass_to("battle")
    table.roll(6, 1, 6, 6, 6, 1)
    assert jarls(table) == (40, 38)


def test_14_another_falls():
    table = bearing(14, b=blank(attack=8), slay=SLAY, hand="slay slay")
    table.play(RED, "slay", "b", "play:slay", "x")
    table.pass_to("rituals")
    assert table.piece("a")["attack"] == 9


def test_15_enemy_placed():
    table = bearing(15, blue(hand="r"), at="movement", hand="d")
    table.answer(RED, "place:d:c1", "done")
    table.answer(BLUE, "place:r:c1")
    assert damage(table, "dr") == [0, 2]


# Replacements, bans and musts


def test_16_next_hurt():
    table = cast(16, enemy=blue(smite=SMITE, hand="smite smite"))
    table.pass_to("rituals")
    table.answer(RED, "done")
    table.play(BLUE, "smite")
    assert jarls(table) == (40, 40)
    table.play(BLUE, "smite")
    assert jarls(table) == (33, 40)


def test_17_guard():
    table = bearing(17, hit=strike(3), hand="hit hit")
    table.play(RED, "hit", "b", "play:hit", "c")
    assert damage(table, "abc") == [3, 0, 3]


def test_18_saved_once():
    table = cast(18, "a", hit=strike(10), hand="hit hit")
    table.play(RED, "hit", "a")
    assert (damage(table, "a"), table.discard(RED)) == ([0], "card hit")
    table.play(RED, "hit", "a")
    assert table.valhalla(RED) == "a"


def test_19_returns_instead():
    table = bearing(19)
    table.fight(-12)
    table.target("a")
    assert (table.hand(RED), table.valhalla(RED), table.asked) == ("a", "", (BLUE, "draw"))


def test_20_doubled():
    table = cast(20, hit=strike(6), smite=SMITE, enemy=blue(jab=strike(3)))
    table.play(RED, "hit", "x", "play:smite", "done")
    table.play(BLUE, "jab", "a")
    assert (table.valhalla(BLUE), jarls(table), damage(table, "a")) == ("x", (40, 40 - 2 - 14), [3])


def test_21_healing_harms():
    table = cast(21, enemy=blue(mend=MEND, hand="mend mend mend", x=blank(damage=1)))
    for expected in (4, 7, 4):
        table.answer(RED, "done")
        table.play(BLUE, "mend", "x")
        assert damage(table, "x") == [expected]
        table.pass_to("rituals")


@pytest.mark.parametrize(("board", "targets"), [("a b c", 1), ("d b c / a . .", 3)])
def test_22_must_be_the_target(board, targets):
    table = bearing(22, board=board)
    table.fight(-3)
    assert table.options(BLUE) == ["target:r1c1", "target:r1c2", "target:r1c3"][:targets]


def test_23_no_healing():
    mend = ritual("heal any shield by 3\nheal own jarl by 3")
    table = bearing(23, blue(x=blank(damage=4)), mend=mend, defense=30)
    table.play(RED, "mend")
    assert (damage(table, "x"), jarls(table)) == ([4], (30, 40))


def test_24_cannot_be_picked():
    table = bearing(24, blue(hit=strike(1)), jab=strike(1))
    table.play(RED, "jab", "a", "done")
    table.play(BLUE, "hit")
    assert table.pickable(BLUE) == "b c x y z"


def test_25_no_rituals_next_turn():
    table = cast(25, enemy=blue(hand="idle sky"))
    for may_play in (True, False, True):
        table.answer(RED, "done")
        assert ("play:idle" in table.options(BLUE)) == may_play
        assert "play:sky" in table.options(BLUE)
        table.pass_to("rituals")


def test_26_lower_wins():
    table = cast(26)
    table.fight(-4)
    table.target("x")
    assert damage(table, "x") == [4]


@pytest.mark.parametrize(("lead", "target"), [(3, "r"), (-3, "d")])
def test_27_any_row(lead, target):
    table = cast(27, board="a b c / d . .", enemy=blue("x y z / r . ."))
    table.fight(lead)
    table.target(target)
    assert damage(table, target) == [3]


def test_28_no_overflow():
    table = bearing(28)
    table.fight(-14)
    table.target("a")
    assert (table.valhalla(RED), jarls(table)) == ("a", (40, 40))


def test_29_tie_wins():
    table = cast(29)
    table.fight(0)
    table.target("x")
    assert damage(table, "x") == [5]


def test_30_draw_two():
    table = cast(30, more=ritual("draw 2 from ritual deck"))
    table.play(RED, "more")
    table.draw("idle idle idle")
    assert table.asked == (RED, "rituals")


def test_31_prevent_five():
    table = cast(31, "a", hit=strike(3), hand="hit hit hit")
    for expected in (0, 1, 4):
        table.play(RED, "hit", "a")
        assert damage(table, "a") == [expected]
    assert table.side(RED)["effects"] == []


# Answers


def test_32_cancel():
    table = answering(32, smite=SMITE)
    table.play(RED, "smite")
    table.play(BLUE, "card")
    assert (jarls(table), table.discard(RED), table.discard(BLUE)) == ((40, 40), "smite", "card")


def test_33_copy():
    table = answering(33, smite=SMITE)
    table.play(RED, "smite")
    table.play(BLUE, "card")
    assert jarls(table) == (33, 33)


def test_34_redirect():
    table = answering(34, hit=strike(3))
    table.play(RED, "hit", "x")
    table.play(BLUE, "card")
    assert table.pickable(BLUE) == "y z"
    table.pick(BLUE, "z")
    assert damage(table, "xyz") == [0, 0, 3]


def test_35_trap():
    table = cast(35, enemy=blue(hand="r"))
    assert table.state.view(BLUE)["sides"][RED]["face_down"] == {"count": 1, "cards": []}
    table.pass_to("movement")
    table.answer(RED, "done")
    table.answer(BLUE, "place:r:c1")
    assert table.options(RED) == ["play:card"]
    table.play(RED, "card")
    assert (damage(table, "r"), table.discard(RED)) == ([6], "card")


def test_36_last_breath():
    table = cast(36, "done", defense=10, enemy=blue(smite=SMITE, hand="smite smite"))
    table.play(BLUE, "smite", "play:smite")
    table.play(RED, "card")
    assert (jarls(table), table.state.over) == ((1, 40), False)


def test_37_halve_the_margin():
    table = answering(37)
    table.fight(8)
    table.play(BLUE, "card")
    table.target("x")
    assert damage(table, "x") == [4]


@pytest.mark.parametrize(
    ("keys", "jarl"), [(["accept", "card:sky", "card:sea"], 33), (["done"], 40)]
)
def test_38_unless_they_pay(keys, jarl):
    table = answering(38, smite=SMITE, hand="sky sea")
    table.play(RED, "smite")
    table.play(BLUE, "card")
    table.answer(RED, *keys)
    assert jarls(table) == (40, jarl)


def test_39_element_returns():
    table = answering(39, hand="blood")
    table.play(RED, "blood")
    table.play(BLUE, "card")
    assert (table.hand(RED), table.side(RED)["jarl"]["elements"]) == ("blood", {})


# Hidden zones


def test_40_search():
    deck = {"d": blank(element="flame", attack=7), "e": blank(element="flame", attack=6)}
    table = cast(40, shield_deck="d e f", **deck)
    assert table.options(RED) == ["card:e", "done"]
    table.answer(RED, "card:e")
    assert table.state.view(BLUE)["sides"][RED]["hand"]["shields"]["cards"] == ["e"]


def test_41_search_for_an_element():
    table = cast(41, ritual_deck="idle sky sea")
    assert table.options(RED) == ["card:sea", "card:sky", "done"]
    table.answer(RED, "card:sky")
    assert table.side(RED)["jarl"]["elements"] == {"sky": 1}


def test_42_pick_from_their_hand():
    table = cast(42, enemy=blue(hand="r sky idle"))
    assert table.options(RED) == ["card:idle"]
    table.answer(RED, "card:idle")
    assert (table.hand(BLUE), table.discard(BLUE)) == ("r sky", "idle")


def test_43_two_at_random():
    table = cast(43, enemy=blue(hand="r sky idle"))
    assert len(table.state.chance.outcomes()) == 3
    table.draw("r idle")
    assert (table.hand(BLUE), table.valhalla(BLUE), table.discard(BLUE)) == ("sky", "r", "idle")


def test_44_name_a_ritual():
    table = cast(44, "card:idle", enemy=blue(hand="idle idle sky"))
    assert table.discard(BLUE) == "idle idle"
    assert table.state.view(RED)["sides"][BLUE]["hand"]["rituals"]["cards"] == ["sky"]


def test_45_reorder():
    table = cast(45, ritual_deck="idle sky sea blood")
    table.draw("idle sky sea")
    table.answer(RED, "card:sky", "card:idle", "card:sea")
    assert table.side(RED)["ritual_deck"]["top"] == ["sea", "idle", "sky"]


@pytest.mark.parametrize(("keys", "end"), [(["accept"], "bottom"), (["done", "card:sky"], "top")])
def test_46_their_top_card(keys, end):
    table = cast(46, enemy=blue(ritual_deck="idle sky"))
    table.draw("sky")
    table.answer(RED, *keys)
    known = [table.state.view(seat)["sides"][BLUE]["ritual_deck"][end] for seat in (RED, BLUE)]
    assert known == [["sky"], [None]]


def test_47_mill():
    table = cast(47, enemy=blue(shield_deck="p q r s"))
    table.draw("p r s")
    assert table.valhalla(BLUE) == "p r s"


def test_48_reveal_until():
    table = cast(48, shield_deck="d e f g", f=blank(enhancement="raven"))
    table.draw("d g f")
    table.answer(RED, "card:f", "column:c1")
    assert table.board(RED) == drawn("a b c / f . .")
    assert table.side(RED)["shield_deck"] == {"count": 3, "top": [], "bottom": []}


def test_49_new_hands():
    table = cast(49, hand="d sky", enemy=blue(hand="q r"))
    table.draw("s idle t q")
    assert (table.hand(RED), table.hand(BLUE)) == ("idle s", "q t")


@pytest.mark.parametrize("name", ["sea", "sky"])
def test_50_guess_the_element(name):
    table = cast(50, f"name-element:{name}", shield_deck="d e", d=blank(element="sea"))
    table.draw("d")
    if name == "sea":
        table.answer(RED, "card:d", "column:c1")
    assert ("d" in table.pieces()) == (name == "sea")
    assert table.side(RED)["shield_deck"]["bottom"] == ["d"] * (name != "sea")


def test_51_steal():
    table = cast(51, enemy=blue(hand="r sky idle"))
    assert len(table.state.chance.outcomes()) == 1
    table.draw("idle")
    assert (table.hand(RED), table.hand(BLUE)) == ("idle", "r sky")


# Memory


def test_52_rage():
    table = bearing(52)
    table.pass_to("draw", turn=3)
    assert table.piece("a")["attack"] == 7
    assert table.side(RED)["counters"] == [
        {"card": "a", "slot": "r1c1", "name": "rage", "count": 2}
    ]


def test_53_doom():
    table = cast(53, "x")
    table.pass_to("draw", turn=3)
    assert table.valhalla(BLUE) == ""
    table.pass_to("draw", turn=4)
    assert table.valhalla(BLUE) == "x"


def test_54_once_a_game():
    table = table_of(red(chief=idea(54), elements="sky", defense=15))
    table.answer(RED, "ability:1")
    table.pass_to("rituals")
    assert (jarls(table), table.refusal(RED, "ability:1").rule) == ((25, 40), "R60")


def test_55_first_time_each_turn():
    table = bearing(55, hit=strike(1), hand="hit hit hit")
    table.play(RED, "hit", "a", "draw:shield")
    table.draw("s")
    table.play(RED, "hit", "a")
    table.pass_to("rituals")
    table.play(RED, "hit", "a")
    assert table.asked == (RED, "pick-deck")


def test_56_last_known_attack():
    table = cast(56, "a", a=blank(attack=8, enhancement="daggers"))
    assert (table.valhalla(RED), jarls(table)) == ("a", (40, 30))


def test_57_guest():
    table = cast(57, "card:d", "column:c1", hand="d")
    assert table.piece("d")["attack"] == 10
    table.pass_to("draw")
    assert table.hand(RED) == "d"


def test_58_glory():
    table = cast(58, hand="card card")
    table.pass_to("rituals")
    table.play(RED, "card")
    assert table.item(RED, 8) == 4


def test_59_rituals_played():
    table = table_of(red(card=idea(59), hand="idle sky"))
    table.play(RED, "idle", "play:sky")
    table.pass_to("rituals")
    table.play(RED, "idle", "play:card", "x")
    assert damage(table, "x") == [3]


def test_60_saga():
    table = table_of(red(chief=idea(60), elements="sky"))
    for turn in range(4):
        table.fight(1)
        table.target("x")
        table.pass_to("rituals", turn=turn + 2)
    table.fight(1)
    assert table.state.result == (1, 0)


# Logic


@pytest.mark.parametrize(
    ("element", "defense", "cards"), [("sea", 40, 2), ("sky", 10, 2), ("sky", 11, 1)]
)
def test_61_and_or_otherwise(element, defense, cards):
    table = cast(61, a=blank(element=element), c=blank(element="flame"), defense=defense)
    for _ in range(cards):
        table.answer(RED, "draw:ritual")
        table.draw("idle")
    assert table.asked == (RED, "rituals")


def test_62_for_each():
    table = cast(62, a=blank(attack=20), b=blank(attack=4), enemy=blue("x y z / . . r"))
    assert (table.valhalla(BLUE), damage(table, "xyr")) == ("z", [3, 2, 0])


def test_63_three_random_hits():
    table = cast(63)
    assert len(table.state.chance.outcomes()) == 3
    table.chance("roll:blue-r1c1", "roll:blue-r1c3", "roll:blue-r1c1")
    assert damage(table, "xyz") == [4, 0, 2]


def test_64_if_you_do():
    assert cast(64, "done", hand="sky").asked == cast(64).asked == (RED, "rituals")
    table = table_of(red(card=idea(64), hand="sky"), blue(y=blank(attack=6)))
    table.answer(RED, "play:card", "accept", "card:sky")
    assert table.pickable(RED) == "x z done"
    table.pick(RED, "x")
    assert table.valhalla(BLUE) == "x"


def test_65_price():
    assert "price" in table_of(red(card=idea(65))).refusal(RED, "play:card").reason
    table = cast(65, "burn:sky", "x", elements="sky")
    assert (jarls(table), table.discard(RED), table.valhalla(BLUE)) == ((37, 40), "card sky", "x")


def test_66_fight():
    table = cast(66, "a", "x", a=blank(attack=10), enemy=blue(x=blank(attack=10)))
    assert (table.valhalla(RED), table.valhalla(BLUE)) == ("a", "x")


def test_67_different_elements():
    assert cast(67, board="a b T / d . .", d=blank(element="death")).item(RED, 8) == 9


@pytest.mark.parametrize(("own", "theirs", "after"), [(21, 30, 25), (30, 21, 30)])
def test_68_half_the_difference(own, theirs, after):
    assert cast(68, defense=own, enemy=blue(defense=theirs)).jarl_defense(RED) == after


def test_69_three_turns():
    table = cast(69, "x")
    for attack in (2, 2, 2, 5):
        assert table.piece("x")["attack"] == attack
        table.pass_to("rituals")


def test_70_highest():
    table = cast(70, enemy=blue(x=blank(attack=8), z=blank(attack=8)))
    assert table.pickable(BLUE) == "x z"
    table.pick(BLUE, "z")
    assert table.valhalla(BLUE) == "z"


def test_71_their_choice():
    cards, blood = cast(71), cast(71)
    blood.answer(BLUE, "way:2")
    cards.answer(BLUE, "way:1")
    for _ in range(3):
        cards.answer(RED, "draw:ritual")
        cards.draw("idle")
    assert (jarls(blood), jarls(cards), cards.asked) == ((40, 34), (40, 40), (RED, "rituals"))


@pytest.mark.parametrize(("last", "total"), [(5, 9), (1, 0)])
def test_72_press_your_luck(last, total):
    table = cast(72)
    table.roll(4)
    table.answer(RED, "accept")
    table.roll(last)
    table.answer(RED, *["done"] * (last != 1))
    assert (table.item(RED, 8), table.asked) == (total, (RED, "rituals"))


def test_73_divided():
    gem = blank(defense_gem="gem1")
    table = cast(73, *"xzxxzx", enemy=blue(x=gem, y=gem))
    assert damage(table, "xyz") == [4 - 2, 0, 2]  # DR meets the whole share, once.


def test_74_in_three_turns():
    table = cast(74, board="a b c / d e f", enemy=blue("x y z / p q r"))
    table.pass_to("runes", turn=4)
    assert table.valhalla(RED) == ""
    table.pass_to("battle")
    assert (table.valhalla(RED), table.valhalla(BLUE)) == ("a b c", "x y z")


# Dice and runes


def rolled(number, *faces):
    table = cast(number)
    table.pass_to("battle")
    table.roll(*faces)
    return table


def test_75_reroll_ones():
    table = rolled(75, 1, 3, 1, 1, 2, 2, 1, 6)
    assert table.last_battle()["dice"] == [[1, 3, 6], [1, 2, 2]]


def test_76_set_a_die():
    table = rolled(76, 1, 3, 4, 1, 2, 2)
    table.answer(RED, "die:3")
    assert table.last_battle()["dice"] == [[1, 6, 4], [1, 2, 2]]


def test_77_drop_a_die():
    assert rolled(77, 1, 3, 6, 5, 2, 5).last_battle()["dice"] == [[1, 3, 6], [2, 5]]


def test_78_choose_the_rune():
    table = cast(78, "done", a=blank(rune="love"))
    table.answer(BLUE, "done")
    table.answer(RED, "name-rune:love", "rune:r1c1")
    assert (table.piece("a")["dr"], table.asked) == (6, "battle-die")


def test_79_roll_the_rune_again():
    table = answering(79, a=blank(rune="love"))
    table.roll_rune("love")
    table.play(BLUE, "card")
    table.roll(FACES["strength"])
    assert (table.state.view(RED)["rune"]["rune"], table.asked) == ("strength", "battle-die")


def test_80_another_rune():
    table = cast(80, "d", board="a b c / d . .")
    table.roll_rune("courage")
    table.answer(RED, "rune:r2c1")
    assert table.item(RED, 9) == 5


@pytest.mark.parametrize(("third", "total"), [(2, 2 * (15 + 6)), (3, 15 + 7)])
def test_81_all_the_same(third, total):
    assert rolled(81, 2, 2, third, 1, 1, 1).last_battle()["sheets"][RED]["total"] == total


# Pieces


def test_82_tokens():
    leave = ritual("return own shield where row is 2 and column is 1 to hand\ndestroy own shield")
    table = cast(82, "column:c1", "column:c2", leave=leave)
    assert table.board(RED) == drawn("a b c / wolf wolf .")
    assert (table.piece("wolf")["attack"], table.piece("wolf")["defense"]) == (2, 3)
    table.play(RED, "leave")
    assert (table.hand(RED), table.valhalla(RED)) == ("", "a b c")


def test_83_take_control():
    table = cast(83, enemy=blue(x=blank(attack=4)), slay=SLAY)
    assert table.pickable(RED) == "x"
    table.pick(RED, "x", "column:c1")
    table.pass_to("rituals")
    assert table.board(RED) == drawn("a b c / x . .")
    table.play(RED, "slay", "x")
    assert table.valhalla(BLUE) == "x"


def test_84_borrow():
    table = cast(84, "x", "column:c1")
    assert table.piece("x")["seat"] == RED
    table.fight(0)
    table.answer(BLUE, "column:c1")
    assert table.board(BLUE) == drawn("x y z")


def test_85_token_copy():
    table = cast(85, "a", "column:c3", a=blank(attack=9))
    assert attacks(table, RED) == [9, 5, 5, 9]
    assert table.side(RED)["grid"][5]["token"]


def test_86_become_a_copy():
    slay = ritual("destroy own shield where attack is 9")
    table = cast(86, "a", "x", enemy=blue(x=blank(attack=9)), slay=slay)
    assert attacks(table, RED) == [9, 5, 5]
    table.play(RED, "slay")
    assert table.valhalla(RED) == "a"


def test_87_aura():
    table = bearing(87, board="a b c / d e .")
    assert table.each("attack", "abcdez") == [5, 7, 5, 7, 5, 5]


def test_88_tags():
    kin = blank(tags=["berserker"])
    table = bearing(88, blue(x=kin), b=kin)
    assert (table.each("attack", "abcx"), table.each("dr", "abcx")) == ([5, 6, 5, 5], [0, 1, 0, 0])


def test_89_leaves_a_token():
    table = bearing(89, slay=SLAY)
    table.play(RED, "slay", "a", "column:c1")
    assert (table.board(RED), table.piece("draugr")["defense"]) == (drawn("draugr b c"), 1)


def test_90_silence():
    pelt = ritual("attach to enemy shield")
    table = table_of(red(card=idea(90), pelt=pelt), blue(x=idea(87, keywords=["regenerate 2"])))
    table.play(RED, "pelt", "x", "play:card", "x")
    table.pass_to("rituals")
    assert (table.piece("y")["attack"], table.attachment("x")) == (5, None)
    assert not any("acts" in line for line in table.log(RED))


def test_91_exchange():
    table = cast(91, "x", enemy=blue(x=blank(damage=2)))
    assert (table.piece("x")["attack"], table.piece("x")["defense"]) == (10, 3)
    table.pass_to("draw")
    assert (table.piece("x")["attack"], table.piece("x")["defense"]) == (5, 8)


# Abilities and the designer's own words


def test_92_once_a_turn():
    table = bearing(92, at="movement")
    table.answer(RED, "ability:1")
    assert (damage(table, "az"), table.refusal(RED, "ability:1").rule) == ([2, 2], "R60")
    table.pass_to("rituals")
    assert table.options(RED) == ["done"]
    table.pass_to("movement")
    assert "ability:1" in table.options(RED)


def test_93_sacrifice():
    table = bearing(93)
    table.answer(RED, "ability:1", "draw:shield")
    table.draw("s")
    table.answer(RED, "draw:ritual")
    table.draw("idle")
    assert (table.valhalla(RED), table.hand(RED)) == ("a", "idle s")


def test_94_upkeep_from_hand():
    table = table_of(red(troll=idea(94), hand="troll sky"))
    table.play(RED, "troll", "a")
    assert table.piece("troll")["attack"] == 20
    table.fight(15)
    table.target("x")
    table.draw("s")
    table.answer(RED, "upkeep:r1c1", "card:sky")
    assert (table.board(RED), table.hand(RED)) == (drawn("troll b c"), "")


def test_95_arrival_and_upkeep():
    table = table_of(red(troll=idea(95), hand="troll"))
    table.play(RED, "troll", "y")
    assert damage(table, "abcxz") == [0, 0, 0, 2, 2]
    table.fight(-15)
    table.target("a")
    table.draw("s")
    table.answer(BLUE, "upkeep:r1c2")
    assert (jarls(table), table.board(BLUE)) == ((35, 37), drawn("x troll z"))


def test_96_keyword():
    one, three = idea("96-one", damage=9), idea("96-three", damage=9)
    table = cast(96, "c", a=one, b=three, c=blank(damage=9))
    table.pass_to("draw", turn=3)
    assert damage(table, "abc") == [7, 3, 5]


@pytest.mark.parametrize(
    ("board", "wound", "attack"), [("a b c", 1, 8), ("a b c", 0, 5), ("d b c / a . .", 1, 5)]
)
def test_97_enhancement(board, wound, attack):
    assert bearing(97, blue(z=blank(damage=wound)), board).piece("a")["attack"] == attack


def test_98_rune():
    table = table_of(red(a=idea(98), b=idea(98)), more_cards={"fury": IDEAS["fury"]})
    table.pass_to("runes")
    table.roll(IDEAS["fury"]["face"])
    table.answer(RED, "rune:r1c1", "done")
    assert damage(table, "xyz") == [0, 0, 2]


def test_99_element():
    storm = blank(element="storm")
    table = table_of(
        red(a=storm, b=storm, storm=IDEAS["storm"], hand="storm", jarl="liza-bladewind")
    )
    table.play(RED, "storm")
    assert (table.item(RED, 5), table.item(RED, 7)) == (3, 2)


def test_100_from_valhalla():
    assert "card:a" not in bearing(100, None, "b c d", "movement", valhalla="a").options(RED)
    table = bearing(100, None, "b c d", "movement", valhalla="a", hand="sky sea")
    table.answer(RED, "card:a", "card:sky", "card:sea", "column:c2")
    assert (table.board(RED), table.hand(RED)) == (drawn("b c d / . a ."), "")
