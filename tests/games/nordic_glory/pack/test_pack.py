"""Loading a pack from a folder, and its fingerprint."""

import codecs
import re
import shutil
import tomllib
from pathlib import Path
from unicodedata import normalize

import pytest

import meadhall
from meadhall.games.nordic_glory.cards.syntax.grammar import FORMS
from meadhall.games.nordic_glory.game import NordicGlory
from tests.games.nordic_glory.position_builder import FILES, blank, scenario, side
from tests.games.nordic_glory.scenario import BLUE, RED

FINGERPRINT = meadhall.load("nordic-glory").fingerprint
MANUAL = (Path(__file__).parents[4] / "docs" / "cards.md").read_text("utf-8")
EXAMPLES = tomllib.loads("\n".join(re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)))


@pytest.fixture
def pack(tmp_path):
    return Path(shutil.copytree(NordicGlory.home / "data", tmp_path / "cards"))


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def load(pack):
    return meadhall.load("nordic-glory", pack=pack)


def problems(pack):
    with pytest.raises(meadhall.PackError) as refused:
        load(pack)
    return refused.value.problems


def test_the_fingerprint_ignores_layout(pack):
    edit(pack / "named.toml", "destroy offering", "\n  DESTROY   offering  # and it is gone")
    edit(pack / "named.toml", "\nkind = ", "\nnote = ''\nkind = ")
    edit(pack / "shields-thegn.toml", '["blood", "heart", "wheat"', '["Wheat", "blood", "heart"')
    edit(pack / "decks.toml", "heart = 3\nblood = 3", "blood = 3\nheart = 3")
    with (pack / "jarls.toml").open("a", encoding="utf-8") as jarls:
        jarls.write((pack / "elements.toml").read_text("utf-8"))
    (pack / "elements.toml").unlink()
    assert load(pack).fingerprint == FINGERPRINT


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("named", "harm = 2", "harm = 3"),
        ("named", "choose up to 1 offering", "choose offering"),
        ("shields-thegn", "defense = ", "defense = 1"),
        ("decks", "heart = 3\nblood = 3", "heart = 4\nblood = 2"),
        ("pack", "love_rune = { value = 6", "love_rune = { value = 5"),
    ],
)
def test_the_fingerprint_follows_meaning(pack, file, old, new):
    edit(pack / f"{file}.toml", old, new)
    assert load(pack).fingerprint != FINGERPRINT


def test_the_form_that_a_record_keeps_loads_as_the_same_pack():
    game = meadhall.load("nordic-glory")
    again = NordicGlory.load(game.pack, None, {})
    assert (again.fingerprint, again.reference()) == (FINGERPRINT, game.reference())


def test_a_number_is_written_once_for_both_text_and_effect(pack):
    edit(pack / "rituals.toml", "bonus = 3, more = 3", "bonus = 8, more = 3")
    game = load(pack)
    assert game.reference()["cards"]["battle-cry"]["text"].startswith("Add 8 to your total")
    table = scenario(side("a b c", cry=game.pack["cards"]["battle-cry"]))
    table.play(RED, "cry")
    assert table.item(RED, 8) == 8


@pytest.mark.parametrize(
    "save",
    [
        pytest.param(lambda text: codecs.BOM_UTF8 + text.encode(), id="byte-order mark"),
        pytest.param(lambda text: text.replace("\n", "\r\n").encode(), id="CRLF"),
        pytest.param(lambda text: text.encode("utf-16"), id="UTF-16"),
        pytest.param(lambda text: normalize("NFD", text).encode(), id="separate accents"),
        pytest.param(lambda text: text.replace(" ", "\xa0").encode(), id="non-breaking spaces"),
    ],
)
def test_a_file_loads_alike_however_it_was_saved(pack, save):
    path = pack / "named.toml"
    path.write_bytes(save(path.read_text("utf-8")))
    assert load(pack).fingerprint == FINGERPRINT


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("pack", "format = 1", "format = 2", "needs a newer version"),
        ("pack", '"nordic-glory"', '"chess"', 'game = "nordic-glory"'),
        ("pack", "love_rune = { value = 6 }", "", "It needs a value for: numbers, love_rune."),
        ("pack", '"drang"]', '"drong"]', 'There is no deck "drong". Did you mean "drang"?'),
        ("named", "[ragnarok]", "[ragnarok", "\n    [ragnarok"),
        ("named", '"Ragnarok"', "\u201cRagnarok\u201d", "between straight quotes"),
        ("maidens", "[shield-maiden-moss]", "[Maiden]", 'Write its id like "ember-oath"'),
        ("maidens", "[shield-maiden-moss]", "[blood]", 'The id "blood" is also used in elements'),
        ("elements", 'element = "moss"', 'element = "sky"', "2 Element cards of sky"),
        ("jarls", "defense = 40", 'defense = "forty"', '"Liza Bladewind", defense'),
        ("shields-thegn", 'rune = "', 'enhancement = ["ice", "raven"]\nrune = "', "enhancement"),
    ],
)
def test_a_fault_is_named_once(pack, file, old, new, message):
    """R1: the last of these is a shield with two enhancements."""
    edit(pack / f"{file}.toml", old, new)
    (problem,) = problems(pack)
    assert message in problem


def test_a_decks_id_has_the_form_of_a_cards(pack):
    path = pack / "decks.toml"
    path.write_text(path.read_text("utf-8").replace("[drang", "[Drang"), "utf-8")
    assert problems(pack)[0].startswith('decks.toml: "Drang"\nWrite its id like')


def test_a_folder_that_is_no_pack_is_refused(tmp_path):
    assert "with a pack.toml" in problems(tmp_path)[0]


def test_the_manuals_examples_load():
    game = NordicGlory.load(FILES | {"examples": EXAMPLES}, None, {})
    kinds = {game.pack["cards"][card]["kind"] for card in EXAMPLES}
    assert kinds == {"shield", "ritual", "troll", "jarl"}


def test_the_manuals_first_ritual_does_what_its_text_says():
    red = side("a b c", a=blank(element="flame"), oath=EXAMPLES["ember-oath"])
    table = scenario(red, side("x y z", x=blank(attack=8)))
    table.play(RED, "oath")
    assert table.pickable(RED) == "y z"
    table.pick(RED, "y")
    assert (table.piece("y")["damage"], table.jarl_defense(BLUE)) == (4, 40)


def test_the_manual_shows_every_form_of_the_grammar():
    page = (NordicGlory.home / "cards.md").read_text("utf-8")
    assert [form.id for form in FORMS.values() if f"`{form.example}`" not in page] == []
