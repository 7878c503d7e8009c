"""Each reason is given where it is the true one, and the refusal changes nothing."""

import pytest

from meadhall import IllegalMove
from meadhall.games.jack.text import refusals
from meadhall.kernel.errors import InputError
from meadhall.kernel.steps import Reason
from tests.games.jack.scenario import GAME, JACK, numbers, scenario

ARMING = "attack:j6:g7"
STRUCK = "attack:j11:g6 confirm pass"

# The reason, the line, the rest of the position, and keys of which the last is refused.
CASES = [
    ("NOT_IN_HAND", "", {}, "place:j1:left"),
    ("NOT_IN_HAND", "", {}, "redraw:j1"),
    ("NOT_IN_HAND", "J1+I5", {}, "hasten:i5 discard:j2"),
    ("NO_ACTIONS", "", {"jack": "J1", "actions": 0}, "place:j1:left"),
    ("NO_ACTIONS", "J10 G1", {"actions": 1}, "attack:j10:g1"),
    ("NO_ACTIONS", "J10+I5 G1", {"actions": 1}, "attack:j10:g1 confirm"),
    ("NO_ACTIONS", "", {"actions": 1}, "draw-two"),
    ("CANNOT_PAY", "J3+I4 G7", {"hands": (1, 5)}, "attack:j3:g7"),
    ("CANNOT_PAY", "J3+I12", {"hands": (2, 5)}, "hasten:i12"),
    ("CANNOT_PAY", "", {"jack": "I13", "hands": (6, 4)}, "curse:i13 end lift:i13"),
    ("NOT_IN_LINE", "J1", {}, "attack:j1:g1"),
    ("NOT_IN_PLAY", "J1", {}, "hasten:i5"),
    ("NOT_YOURS", "G1", {"jack": "I1"}, "equip:i1:g1"),
    ("NOT_YOURS", "G1 J3", {}, "attack:g1:j3"),
    ("NOT_YOURS", "G1", {"jack": "S7"}, "petrify:s7:g1 lift:s7"),
    ("NOT_AN_ENEMY", "J1", {"jack": "S6"}, "banish:s6:j1"),
    ("IS_STONE", "G1 J3", {"jack": "S7", "hands": (6, 5)}, "petrify:s7:g1 end attack:g1:j3"),
    ("NOTHING_TO_DRAW", "", {"draw_pile": "S1"}, "draw-two"),
    ("NOTHING_TO_DRAW", "", {"draw_pile": ""}, "redraw:g1"),
    ("OTHER_SIDES_CHARACTER", "", {}, "place:g1:left"),
    ("MIDDLE_ONLY", "J1 G1", {"jack": "J8"}, "place:j8:left"),
    ("NOT_A_GAP", "J1 G1", {"jack": "J8"}, "place:j8:after-g1"),
    ("LINE_IS_EMPTY", "", {"jack": "J1"}, "place:j1:right"),
    (
        "ALREADY_TURNED",
        "",
        {"jack": "S12 J1", "graidon": "S11", "kills": ("G7", ""), "hands": (9, 5)},
        "raise:s12:g7:left discard:g1 discard:g2 discard:g3 end transform:s11:g7",
    ),
    ("RANK_TOO_HIGH", "G10", {"jack": "S6"}, "banish:s6:g10"),
    ("NOT_YOUR_KILL", "", {"jack": "S12", "kills": ("", "J1")}, "raise:s12:j1:left"),
    ("ALREADY_HASTENED", "J1+I5", {"hands": (2, 5)}, "hasten:i5 hasten:i5"),
    ("END_OF_LINE", "J1+I8 G1", {}, "move:i8:left"),
    (
        "STILL_RESTING",
        "J1+I12",
        {"kills": ("", "J2 J3"), "hands": (3, 5)},
        "resurrect:i12:j2:left resurrect:i12:j3:left",
    ),
    ("NOT_THEIR_KILL", "J1+I12", {"kills": ("G1", "")}, "resurrect:i12:g1:left"),
    ("OWN_SHIELD", "J1+I6", {}, "destroy:i6"),
    ("NOT_YOUR_CURSE", "", {"jack": "I13"}, "curse:i13 lift:i13"),
    ("IS_CURSED", "G1 J3", {"jack": "I13", "hands": (6, 5)}, "curse:i13 end attack:g1:j3"),
    ("OWN_TARGET", "J10 J1", {}, "attack:j10:j1"),
    ("OWN_TARGET", "G1", {"jack": "S11"}, "transform:s11:g1 attack:g1:g1"),
    ("OWN_TARGET", "J1 J13 G1", {}, "double:j13"),
    ("WRONG_WAY", "G1 J10", {}, "attack:j10:g1"),
    ("OUT_OF_RANGE", "J7 G1", {}, "attack:j7:g1"),
    ("IS_SHIELDED", "G1 J13 G2+I7", {}, "double:j13"),
    ("NEEDS_WEAPON", "J6+I2+I9 G7", {}, f"{ARMING} use:i9 confirm"),
    ("TOO_WEAK", "J3+I2 G6", {}, "attack:j3:g6"),
    ("TOO_WEAK", "G7 J13 G8", {}, "double:j13"),
    ("NO_DOUBLE", "G1 J12 G2", {}, "double:j12"),
    ("NEEDS_TWO_TARGETS", "J13 G1", {}, "double:j13"),
    ("BAD_SPLIT", "J3 G11 J4", {"mover": 1}, "double:g11 split:11"),
    ("MUST_SPLIT", "G1 J13 G2", {}, "double:j13 confirm"),
    ("MUST_FINISH", "J6+I2 G7", {}, f"{ARMING} end"),
    ("NOT_ON_ATTACKER", "J6+I2 G7+I9", {}, f"{ARMING} use:i9"),
    ("NOT_FOR_ATTACK", "J6+I2+S8 G7", {}, f"{ARMING} use:s8"),
    ("WEAPON_MISSES", "J6+I1+I2 G7", {}, f"{ARMING} use:i1"),
    ("ALREADY_USED", "J6+I2 G7", {}, f"{ARMING} use:i2 use:i2"),
    ("NAME_A_STRIKE", "G1 J13+I9 G2", {}, "double:j13 split:5 use:i9"),
    ("ONE_STRIKE", "J6+I2 G7", {}, f"{ARMING} use:i2:right"),
    ("ONLY_SPELLS", "J11 G6", {"graidon": "I6"}, "attack:j11:g6 confirm equip:i6:g6"),
    ("MUST_DEFEND", "J11 G6+I5", {}, f"{STRUCK} pass"),
    ("NOT_ON_TARGET", "J11 G6+I5", {}, f"{STRUCK} guard:s8"),
    ("NOT_A_GUARD", "J11 G6+I1+I5", {}, f"{STRUCK} guard:i1"),
    ("GUARD_MISSES", "J11 G6+I4+I5", {}, f"{STRUCK} guard:i4"),
    ("NO_SAVING_SET", "J11 G6+I5+S1", {}, f"{STRUCK} guard:s1"),
    ("SPELLS_MUST_SAVE", "J11 G6+I5+S8", {}, f"{STRUCK} decline"),
    ("DEFENCE_BEGUN", "J11 G6+I3+S1+S2+S3", {}, f"{STRUCK} guard:s2 decline"),
    ("MUST_DISCARD", "J1+I5", {}, "hasten:i5 end"),
    ("NOTHING_OWED", "", {}, "discard:g1"),
    ("NO_ATTACK", "", {}, "confirm"),
    ("NOT_ATTACKED", "", {}, "pass"),
]
# The first needs an option out of range, and the others a pack with two such cards.
TESTED_APART = {"NO_SUCH_OPTION", "ALREADY_CURSED", "ALREADY_STONE"}


@pytest.mark.parametrize(("name", "line", "position", "keys"), CASES)
def test_refusal(name, line, position, keys):
    *before, refused = keys.split()
    table = scenario(line, **position).play(*before)
    assert table.why_not(refused) == getattr(refusals, name).sentence


def test_every_reason_has_a_case():
    names = {name for name, value in vars(refusals).items() if isinstance(value, Reason)}
    assert names == {case[0] for case in CASES} | TESTED_APART


def test_an_option_out_of_range_is_refused():
    with pytest.raises(IllegalMove, match="no such option"):
        scenario().state.apply(JACK, -1)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (["turn"], "one"),
        (["actions"], -1),
        (["discards"], [10**12]),
        (["discards"], numbers("J5")),
        (["draw_pile"], []),
        (["line", 0, "seat"], 2),
        (["line", 0, "gear"], []),
        (["sides", JACK, "draws"], []),
        (["sides", JACK, "shown"], numbers("S1")),
    ],
)
def test_an_impossible_snapshot_is_refused(path, value):
    snapshot = GAME.encode(scenario("J5+I1 G5").state)
    part = snapshot["position"]
    for name in path[:-1]:
        part = part[name]
    part[path[-1]] = value
    with pytest.raises(InputError, match="damaged"):
        GAME.decode(snapshot)
