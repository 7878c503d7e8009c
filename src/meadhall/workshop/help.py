"""Builds a designer's help on a game's sheets, for the workbook and for the editor."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from meadhall.packs.capabilities import CardLanguage, CellSuggestions
from meadhall.packs.formats.cells import MAX_ROWS
from meadhall.packs.loader import GameClass, PackSource, sheets_of
from meadhall.packs.locations import KeyPath
from meadhall.packs.sheets.layout import CARDS
from meadhall.packs.sheets.source_map import Column
from meadhall.workshop.entries import file_of

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_HOW_TO = [
    "Each row is a card, a deck or a number. Edit rows, add them and delete them, then save.",
    "Check the file with: meadhall cards check FILE. Play it with: meadhall play GAME --pack FILE.",
    "You may reorder columns, add columns and sheets of your own, and use formulas.",
    "A column of your own on a sheet of cards, such as Flavour, can be printed by a template.",
    f"Keep the sheets' names and the headings. A sheet can have {MAX_ROWS:,} rows.",
    "An Id is how other sheets name a row. Leave it empty to have one made from the Name.",
    "Stand-in marks what we had to invent. Clear it when you put in the real thing.",
    "For a new line within a cell, press Alt+Enter in Excel, or Ctrl+Enter in LibreOffice.",
]

# A row, and whether it is a heading.
HelpRow = tuple[Sequence[str], bool]


def choices_for(source: PackSource, column: Column) -> Sequence[str]:
    """The values that a column allows, or else those that the game suggests for it."""
    suggester = source.kind.capability(CellSuggestions)
    is_closed = column.choices and not column.has_open_choices
    if is_closed or suggester is None or not column.key_path:
        return column.choices or []
    return suggester.suggestions(source.game_files).get(str(column.key_path[-1]), [])


def has_lines(kind: GameClass, field: KeyPath) -> bool:
    """Whether a field holds lines of the game's card language."""
    language = kind.capability(CardLanguage)
    return bool(language and field and field[-1] in language.LINE_FIELDS)


def describe(source: PackSource) -> list[dict[str, Any]]:
    """The sheets and their columns, for an editor."""
    return [
        {
            "title": sheet.title,
            "has_cards": file_of(sheet) == CARDS,
            "file": file_of(sheet),
            "columns": [
                {
                    "heading": column.heading,
                    "form": "long" if column.is_long else column.cell_format.form,
                    "hint": column.cell_format.hint,
                    "required": column.is_required,
                    "choices": list(choices_for(source, column)),
                    "refers_to": column.refers_to or None,
                    "has_lines": has_lines(source.kind, column.key_path),
                }
                for column in sheet.columns
            ],
        }
        for sheet in sheets_of(source.kind)
    ]


def as_html(kind: GameClass) -> str:
    """The game's `cards.md`, as HTML. A link to another file is only text: no server has it."""
    return re.sub(r'<a href="(?!https?:)[^>]*>(.*?)</a>', r"\1", _MARKDOWN.render(_chapter(kind)))


def help_rows(source: PackSource) -> Iterator[HelpRow]:
    """Yield the rows of a workbook's Help sheet."""
    yield ["How to use these sheets"], True
    yield from (([line], False) for line in _HOW_TO)
    for block in SyntaxTreeNode(_MARKDOWN.parse(_chapter(source.kind))).children:
        yield from _block_rows(block)
    for sheet in describe(source):
        yield [], False
        yield [f"Columns of {sheet['title']}", "What goes there"], True
        for column in sheet["columns"]:
            choices = f". Choose from: {', '.join(column['choices'])}" * bool(column["choices"])
            optional = "" if column["required"] else " It may be empty."
            yield [column["heading"], f"{column['hint']}{choices}.{optional}"], False


def _chapter(kind: GameClass) -> str:
    path = kind.home / "cards.md"
    return path.read_text("utf-8") if path.is_file() else ""


def _block_rows(block: SyntaxTreeNode) -> Iterator[HelpRow]:
    if block.type in ("heading", "table"):
        yield [], False
    if block.type == "table":
        for part in block.children:
            for row in part.children:
                yield [_words(cell) for cell in row.children], part.type == "thead"
    elif block.type == "bullet_list":
        yield from (([f"• {_words(item)}"], False) for item in block.children)
    else:
        yield [_words(block).strip()], block.type == "heading"


def _words(node: SyntaxTreeNode) -> str:
    if node.children:
        return "".join(map(_words, node.children))
    return " " if node.type == "softbreak" else node.content
