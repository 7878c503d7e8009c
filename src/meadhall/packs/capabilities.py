"""The optional parts of a game that concern its pack. See `kernel.capabilities`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol

from meadhall.kernel.capabilities import G_contra
from meadhall.kernel.game import Game
from meadhall.kernel.pack import PackFiles

if TYPE_CHECKING:  # Every game imports this module, and play needs none of these.
    from meadhall.packs.checks.language import CheckLanguage
    from meadhall.packs.completion import Completion
    from meadhall.packs.components import ComponentSet
    from meadhall.packs.faces import CardSet
    from meadhall.packs.locations import KeyPath, Problem
    from meadhall.packs.sheets.layout import Sheet


class Sheets(Protocol):
    """The pack can be read, edited and exported as a workbook."""

    @property
    def SHEETS(self) -> "Sequence[Sheet]":
        """The workbook's sheets, in order."""


class CellSuggestions(Protocol):
    """The editor suggests values that the pack already uses."""

    def suggestions(self, files: PackFiles, /) -> Mapping[str, Sequence[str]]:
        """The values, by the name of their field."""


class CardLanguage(Protocol[G_contra]):
    """The pack's cards are scripted in lines, which the editor completes and `check` reviews."""

    @property
    def LINE_FIELDS(self) -> Sequence[str]:
        """The names of the fields that hold lines."""

    def complete(self, files: PackFiles, field: "KeyPath", before: str, /) -> "Completion":
        """What may follow the text `before` the caret in a field. The pack need not be valid."""

    def describe_lines(self, game: G_contra, card: str, /) -> Sequence[str]:
        """What a card's lines do, as paragraphs of card text."""

    def text_notes(self, game: G_contra, /) -> "Iterable[Problem]":
        """Each place where a card's text seems to disagree with its lines."""


class Checks(Protocol[G_contra]):
    """The pack may hold its designer's own tests.

    `Sheets` then lists `CHECKS_SHEET`, and the game's `load` passes over the file `checks`.
    """

    def check_language(self, game: G_contra, /) -> "CheckLanguage":
        """The words in which they are written, for this game's pack."""


class TableOnly(Protocol[G_contra]):
    """A card may be marked "Table only": it is printed, and left out of play."""

    def notes_on_pack(self, game: G_contra, /) -> Sequence[str]:
        """Sentences that name such cards, and say what each of the pack's decks plays without."""

    def notes_on_play(self, game: G_contra, /) -> Sequence[str]:
        """Sentences that say what is left out of the games that these options give."""


def left_out_of_play(game: Game[Any]) -> list[str]:
    """The game's `notes_on_play`, or none if it has no table-only cards."""
    table_only = game.capability(TableOnly)
    return list(table_only.notes_on_play(game)) if table_only else []


class CardFaces(Protocol[G_contra]):
    """The pack's cards can be previewed and printed."""

    def card_set(self, game: G_contra, /) -> "CardSet":
        """What is printed on each card, and how many copies there are."""


class PrintedComponents(Protocol[G_contra]):
    """All else that the game needs on a real table can be printed too."""

    def components(self, game: G_contra, /) -> "ComponentSet":
        """The boards, pieces, forms and player aids, drawn from the game's pack."""
