"""No card, scenario or ruling is left without a test."""

import re
from pathlib import Path

from meadhall.games.nordic_glory.game import NordicGlory
from tests.games.nordic_glory.scenario import CARDS

SOURCES = {path.name: path.read_text("utf-8") for path in Path(__file__).parent.glob("test_*.py")}
RULES = (NordicGlory.home / "rules.md").read_text("utf-8")


def names_in(*sources):
    return re.findall(r"^def test_(\w+)", "\n".join(sources), re.MULTILINE)


def test_every_card_that_does_something_has_a_test_named_after_it():
    names = names_in(SOURCES["test_cards_named.py"], SOURCES["test_cards_invented.py"])
    tested = {name.partition("__")[0].replace("_", "-") for name in names}
    acting = [card for card, table in CARDS.items() if table["kind"] not in ("shield", "element")]
    assert {re.sub(r"(?<=^shield-maiden)-.*", "", card) for card in acting} <= tested


def test_all_45_scenarios_are_tests():
    numbers = re.findall(r"\bscenario_(\d\d)_", " ".join(names_in(*SOURCES.values())))
    assert set(map(int, numbers)) == set(range(1, 46))


def test_every_ruling_is_cited_by_a_test():
    text = "\n".join(SOURCES.values())
    cited = re.findall(r"test_r(\d+)_", text)
    for docstring in re.findall(r'^    """(.*)"""$', text, re.MULTILINE):
        cited += re.findall(r"\bR(\d+)", docstring)
    assert set(map(int, cited)) == set(range(1, 53))


def test_the_rules_page_states_each_ruling_once():
    rulings = re.findall(r"\*\*(R\d+)\b", RULES)
    assert sorted(rulings) == sorted(f"R{number}" for number in range(1, 53))
