"""Rewrites the tables of Nordic Glory's `cards.md` from its grammar."""

from meadhall.games.nordic_glory.cards.syntax.reference import with_tables
from meadhall.games.nordic_glory.game import NordicGlory

if __name__ == "__main__":
    page = NordicGlory.home / "cards.md"
    page.write_text(with_tables(page.read_text("utf-8")), "utf-8", newline="\n")
