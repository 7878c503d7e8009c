"""The card language as the workshop uses it: completion, made text, and notes on lines."""

import re
from collections.abc import Iterator
from typing import Any

from meadhall.games.nordic_glory.cards import completion
from meadhall.games.nordic_glory.cards.checker import Subject
from meadhall.games.nordic_glory.cards.declinable import declinable_losses
from meadhall.games.nordic_glory.cards.parser.sections import SECTIONS
from meadhall.games.nordic_glory.cards.syntax.tree import Sections
from meadhall.games.nordic_glory.cards.text.numbers import disagreement
from meadhall.games.nordic_glory.model.constants import ELEMENTS, ENHANCEMENTS, RUNES
from meadhall.games.nordic_glory.pack import schema
from meadhall.games.nordic_glory.pack.card_text import WithLines, fill_in, made_text
from meadhall.games.nordic_glory.pack.load import Pack
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.kernel.pack import PackFiles
from meadhall.packs.completion import Completion
from meadhall.packs.locations import KeyPath, PackLocation, Problem

LINE_FIELDS = SECTIONS

_COUNTER = re.compile(r"\bput [^:\n]*?([^\W\d][\w-]*) counters? on\b")


def complete(files: PackFiles, field: KeyPath, before: str) -> Completion:
    card = part = files[str(field[0])][str(field[1])]
    for step in field[2:-1]:
        part = part[step]
    numbers = {name.lower(): value for name, value in part.get("numbers", {}).items()}
    subject = Subject(card["kind"], bool(card.get("symbol")))
    vocabulary = completion.Vocabulary(_words(files), numbers)
    return completion.complete(str(field[-1]), before, part.get("play", ""), subject, vocabulary)


def _words(files: PackFiles) -> dict[str, list[str]]:
    """The names in a pack that has not been checked, by their category of the grammar."""
    names, rows = files["pack"].get("names", {}), list(files["cards"].values())

    def defined(kind: str) -> list[str]:
        return [row["name"] for row in rows if row["kind"] == kind and "name" in row]

    parts: list[Any] = [part for row in rows for part in (row, *row.get("abilities", ()))]
    lines = "\n".join(part.get(section, "") for part in parts for section in SECTIONS)
    words = {
        "element": [*ELEMENTS, *names.get("elements", ())],
        "enhancement": [*ENHANCEMENTS, *defined("enhancement")],
        "rune": [*RUNES, *defined("rune")],
        "symbol": names.get("symbols", ()),
        "gem": names.get("gems", ()),
        "tag": names.get("tags", ()),
        "keyword": defined("keyword"),
        "token": defined("token"),
        "counter": set(_COUNTER.findall(lines.lower())),
    }
    return {category: [word.lower() for word in listed] for category, listed in words.items()}


def describe_lines(game: LoadedGame, card: str) -> list[str]:
    parts = _parts(game.checked_pack, card)
    texts = [made_text(part, tree, kind) for part, tree, kind, _ in parts]
    return [f"{n}. " * (len(texts) > 1) + text for n, text in enumerate(texts, 1) if text]


def text_notes(game: LoadedGame) -> Iterator[Problem]:
    pack = game.checked_pack
    for card in pack.trees:
        for part, tree, kind, where in _parts(pack, card):
            if not (isinstance(part, schema.RitualTable) and part.full_effect):
                for node in declinable_losses(tree):
                    yield where.at(node.line.section).problem(
                        f'The opponent may pick nothing for "{node.text}" (R40).'
                        ' To force it, write "enemy must" before it.'
                    )
            if not part.text:
                continue
            made, printed = made_text(part, tree, kind), _printed_numbers(part)
            if found := disagreement(fill_in(part), made, tree, printed):
                yield where.at("text").problem(
                    f"The text says {found.in_text} where the lines say {found.in_lines}."
                    f' The lines mean: "{made}"'
                )


def _parts(pack: Pack, card: str) -> list[tuple[WithLines, Sections, str, PackLocation]]:
    """A card's table with its tree, kind and location, or those of each of a Jarl's abilities."""
    table = pack.tables.get(card) or pack.definitions[card]
    where, trees = PackLocation(f'"{table.name}"', ("cards", card)), pack.trees[card]
    if not isinstance(table, schema.JarlTable):
        return [(table, trees[0], table.kind, where)]
    return [
        (ability, trees[n], table.kind, where.at("abilities", n, words=f"ability {n + 1}"))
        for n, ability in enumerate(table.abilities)
    ]


def _printed_numbers(table: WithLines) -> list[int]:
    """The numbers that a card has outside its text and lines, its keywords' among them."""
    fields = table.model_dump(include={"attack", "defense", "face", "keywords"})
    return [int(number) for number in re.findall(r"[0-9]+", str(list(fields.values())))]
