"""A small pack for the tools' tests, which no tuning of the real one can change."""

import tomli_w

from meadhall.games.nordic_glory.game import NordicGlory
from tests.games.nordic_glory.position_builder import GEM, blank, jarl, ritual, small_pack

_BOOST = "raise own total by 1"
_BONUS = "raise own total by {} per qualifying shield where row is 1"

# The first four are scenario 20's.
_CARDS = {
    "p": blank(
        attack=6,
        enhancement="daggers",
        attack_gem=GEM,
        element="blood",
        sub_elements=["sky", "moss"],
    ),
    "q": blank(attack_gem=GEM, defense_gem=GEM, element="blood", sub_elements=["sky"]),
    "r": blank(attack=4, attack_gem="gem1", defense_gem=GEM, sub_elements=["sky", "moss"]),
    "s": blank(attack=7, enhancement="sword", rune="courage"),
    "t": blank(rune="peace"),
    "u": blank(rune="protection"),
    "v": blank(rune="strength"),
    "w": blank(rune="love"),
    "x": blank(rune="luck"),
    "y": blank(enhancement="raven", symbol="hall"),
    "liza": jarl(*({"standing": _BONUS.format(bonus)} for bonus in (1, 3, 5))) | {"name": "Liza"},
    "seer": ritual(_BOOST, name="The Seer's Word"),
    "serpent": ritual(_BOOST, name="Jörmungandr the Destroyer"),
    "wishes": ritual(_BOOST, name="Wishes"),
    "three-wishes": ritual(_BOOST, name="3 Wishes"),
    "remark": ritual(_BOOST, name="Rune #9"),
    "pole-a": ritual(_BOOST, name="Cursing Pole", symbol="horn"),
    "pole-b": ritual(_BOOST, name="Cursing Pole", symbol="hall"),
    "jelly": ritual("choose it from enemy shield\nroll a die\ndamage it by roll", name="Jelly"),
    "last-stand": ritual(f"require own jarl defense at most 5\n{_BOOST}"),
    "flight": ritual(f"require enemy shield where enhancement is raven\n{_BOOST}"),
} | {name: {} for name in [*"abcdefgh", "blood", "death", "heart", "heart-troll"]}

PACK = small_pack(_CARDS, {"shields": dict.fromkeys("abcdefgh", 3), "rituals": {"heart": 45}})
GAME = NordicGlory.load(PACK, None, {})
LEGAL = "Name: Mine\nLiza\n6 a\n6 b\n6 c\n6 d\nSeer's Word\n44 Blood\n"


def position_text(red="", blue="", top=""):
    """Both sides have a front line of plain shields, unless they are given one."""
    red, blue = (s if "row1" in s else f'row1 = ["a", "b", "c"]\n{s}' for s in (red, blue))
    return f'format = 1\ngame = "nordic-glory"\n{top}\n[red]\n{red}\n[blue]\n{blue}\n'


def save_pack(folder):
    folder.mkdir()
    for name, tables in PACK.items():
        (folder / f"{name}.toml").write_text(tomli_w.dumps(tables), "utf-8")
