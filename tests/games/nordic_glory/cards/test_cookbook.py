"""The cookbook's cards are those that `test_ideas.py` plays."""

import re
from pathlib import Path

from meadhall.games.nordic_glory.cards.parser.sections import SECTIONS
from meadhall.games.nordic_glory.game import NordicGlory
from meadhall.workshop.help import as_html
from tests.games.nordic_glory.cards.idea_pack import IDEAS

PAGE = (Path(__file__).parents[4] / "docs" / "cookbook.md").read_text("utf-8")


def test_each_recipe_has_the_wording_and_all_the_lines_of_a_tested_card():
    by_wording = {card.get("text"): card for card in IDEAS.values()}
    recipes = re.findall(r"((?:^> .*\n)+)\n```text\n([^`]*)```", PAGE, re.MULTILINE)
    assert len(recipes) == PAGE.count("\n### ") > 0
    for quote, block in recipes:
        card = by_wording[" ".join(line.removeprefix("> ") for line in quote.splitlines())]
        columns = re.findall(r"# (\w+)\n([^#]*)", block)
        shown = {column.lower(): lines.strip() for column, lines in columns}
        assert shown == {name: card[name].strip() for name in SECTIONS if name in card}
        assert "full_effect" not in card


def test_the_editors_guide_names_the_cookbook_without_a_dead_link():
    guide = as_html(NordicGlory)
    assert "docs/cookbook.md" in guide
    assert "href" not in guide
