"""The reference's tables are those of the grammar."""

from meadhall.games.nordic_glory.cards.syntax.grammar import FORMS
from meadhall.games.nordic_glory.cards.syntax.reference import notation, with_tables
from meadhall.games.nordic_glory.game import NordicGlory
from meadhall.packs.loader import open_pack
from meadhall.workshop.help import help_rows


def test_the_page_is_not_stale():
    page = (NordicGlory.home / "cards.md").read_text("utf-8")
    assert with_tables(page) == page, "Run scripts/generate_card_reference.py."


def test_the_help_sheet_has_every_form():
    rows = [list(row) for row, _ in help_rows(open_pack(NordicGlory, None))]
    for form in FORMS.values():
        assert [notation(form), form.example, form.help.removesuffix(".")] in rows
