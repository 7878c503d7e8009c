"""Turns one card's table into a `Card`, and parses, checks and compiles its lines."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from meadhall.games.nordic_glory.cards.checker import Subject, check, whole_card_problems
from meadhall.games.nordic_glory.cards.compiler.phrases import CardContext
from meadhall.games.nordic_glory.cards.compiler.scripts import compile_sections
from meadhall.games.nordic_glory.cards.parser.line_parser import MAX_LINE, Lexicon, tidy
from meadhall.games.nordic_glory.cards.parser.sections import SECTIONS, parse_sections
from meadhall.games.nordic_glory.cards.syntax.tree import LineError, Sections
from meadhall.games.nordic_glory.model import effects
from meadhall.games.nordic_glory.model.config import Card, Glossary
from meadhall.games.nordic_glory.model.constants import KINDS, NONE
from meadhall.games.nordic_glory.pack import schema
from meadhall.games.nordic_glory.pack.card_text import PLACEHOLDER, WithLines
from meadhall.games.nordic_glory.rules.script import Script, script_of
from meadhall.kernel.bitsets import set_of
from meadhall.kernel.errors import did_you_mean, unknown
from meadhall.packs.locations import PackLocation

_KEYWORD = re.compile(r"(.*?)(?: ([0-9]{1,3}))?")

_OR_MARK_IT = "To print it and leave it out of play, mark it Table only"


@dataclass
class CardBuilder:
    """Builds the cards of one pack, and adds whatever is wrong with them to `problems`.

    `trees` gathers the parsed lines of each card and definition by its id: three for a Jarl.
    """

    glossary: Glossary
    lexicon: Lexicon
    tokens: list[int]
    problems: list[str]
    trees: dict[str, list[Sections]] = field(default_factory=dict)

    def build(self, number: int, card_id: str, table: schema.AnyCard, where: PackLocation) -> Card:
        card = Card(number, card_id, table.name, KINDS.index(table.kind), Script())
        self._print(card, table.model_dump(exclude_defaults=True), where)
        card.is_table_only = isinstance(table, schema.DeckCardTable) and table.table_only
        context = CardContext(
            card.name, table.kind, self.glossary.counters, self.tokens, card.symbol
        )
        if isinstance(table, schema.JarlTable):
            for level, ability in enumerate(table.abilities, 1):
                place = where.at("abilities", level - 1, words=f"ability {level}")
                lines = _without_lines(ability) if card.is_table_only else ability
                self._script(card_id, script_of(card), replace(context, level=level), lines, place)
            return card
        if card.is_table_only:
            self._script(card_id, script_of(card), context, _without_lines(table), where)
            return card
        if isinstance(table, schema.RitualTable):
            context.full_effect = table.full_effect
            self._require_lines(table, where, f"play, standing or trigger. {_OR_MARK_IT}")
        context.symbol_name = getattr(table, "symbol", "")
        self._script(card_id, script_of(card), context, table, where)
        return card

    def define(
        self, key: str, table: schema.AnyDefinition, script: Script, where: PackLocation
    ) -> None:
        """Compile a keyword, enhancement or rune."""
        self._require_lines(table, where, "play" if table.kind == "rune" else "standing or trigger")
        context = CardContext(table.name, table.kind, self.glossary.counters, self.tokens)
        self._script(key, script, context, table, where)

    def _print(self, card: Card, row: Mapping[str, Any], where: PackLocation) -> None:
        """Give a card the numbers and traits that its table has."""
        words = dict(self.lexicon.pack)

        def look_up(column: str, word: str) -> int:
            what = column.rpartition("_")[2].removesuffix("s")
            if word in words[what]:
                return words[what].index(word)
            problem = unknown(what, word, words[what])
            self.problems.append(where.at(column, words="").problem(problem))
            return NONE

        def one(column: str) -> int:
            return look_up(column, row[column]) if column in row else NONE

        card.attack, card.defense = row.get("attack", 0), row.get("defense", 0)
        card.element = one("element")
        card.sub_elements = tuple(look_up("sub_elements", e) for e in row.get("sub_elements", ()))
        card.attack_gem, card.defense_gem = one("attack_gem"), one("defense_gem")
        card.rune, card.symbol, card.enhancement = one("rune"), one("symbol"), one("enhancement")
        card.tags = set_of([max(0, look_up("tags", tag)) for tag in row.get("tags", ())])
        for found in filter(None, map(_KEYWORD.fullmatch, row.get("keywords", ()))):
            card.keywords += (
                effects.keyword_value(look_up("keywords", found[1]), int(found[2] or 0)),
            )

    def _require_lines(self, table: WithLines, where: PackLocation, sections: str) -> None:
        texts = _texts(table)
        if not any(
            tidy(line) for name in texts if name != "lasts" for line in texts[name].splitlines()
        ):
            self.problems.append(where.problem(f"It does nothing: write {sections}."))

    def _script(
        self, key: str, script: Script, card: CardContext, table: WithLines, where: PackLocation
    ) -> None:
        texts, errors = _texts(table), list[LineError]()
        self._check_text(table, texts.values(), card.kind == "keyword", where)
        lexicon = self.lexicon._replace(numbers=tuple(table.numbers.items()))
        sections = parse_sections(texts, lexicon, errors)
        self.trees.setdefault(key, []).append(sections)
        subject = Subject(card.kind, bool(card.symbol_name))
        errors += check(sections, subject)
        # A line is reported once, for its first fault.
        first = {(SECTIONS.index(e.line.section), e.line.number): e for e in reversed(errors)}
        problems = [_quoted(first[place], where) for place in sorted(first)] or [
            where.at(section).problem(message)
            for section, message in whole_card_problems(sections, subject)
        ]
        self.problems += problems
        if not problems:
            compile_sections(sections, script, card)

    def _check_text(
        self, table: WithLines, lines: Iterable[str], is_keyword: bool, where: PackLocation
    ) -> None:
        # An unknown number that the card's lines use too is reported by the parser.
        used = PLACEHOLDER.findall(" ".join(map(tidy, "\n".join(lines).splitlines())))
        for name in dict.fromkeys(PLACEHOLDER.findall(table.text)):
            if name.lower() not in (*table.numbers, *used, *["n"] * is_keyword):
                message = f"The card's numbers do not include {{{name}}}."
                self.problems.append(where.at("text").problem(message))

    def check_counters(self, places: Mapping[str, PackLocation]) -> None:
        """Report each name of a counter that no line of the pack puts anywhere."""
        found = [
            (key, node)
            for key, trees in self.trees.items()
            for tree in trees
            for node in tree.walk()
            if "counter" in node
        ]
        put = {node["counter"].text for _, node in found if node.kind == "put-counters"}
        for key, node in found:
            if (name := node["counter"].text) not in put:
                message = f'No card puts "{name}" counters on anything.{did_you_mean(name, put)}'
                self.problems.append(_quoted(LineError.at(node["counter"], message), places[key]))


def _without_lines(table: WithLines) -> WithLines:
    return table.model_copy(update=dict.fromkeys(_texts(table), ""))


def _texts(table: WithLines) -> dict[str, str]:
    return {name: text for name in SECTIONS if (text := getattr(table, name, ""))}


def _quoted(error: LineError, where: PackLocation) -> str:
    """An error under its line, with carets at the fault."""
    line = error.line
    carets = " " * error.start + "^" * (error.end - error.start)
    place = where.at(line.section, words=f"{line.section} line {line.number}")
    return place.problem(f"    {line.text[:MAX_LINE]}\n    {carets}\n{error.message}")
