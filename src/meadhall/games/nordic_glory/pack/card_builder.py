"""Turns one card's table into a `Card`, and parses its lines."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from meadhall.games.nordic_glory.cards.parser.line_reader import tidy
from meadhall.games.nordic_glory.cards.parser.scope import Scope
from meadhall.games.nordic_glory.cards.parser.sections import ScriptParser
from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.model.constants import ELEMENTS, ENHANCEMENTS, KINDS, NONE, RUNES
from meadhall.games.nordic_glory.pack import schema
from meadhall.games.nordic_glory.rules.script import Script, script_of
from meadhall.kernel.errors import unknown
from meadhall.packs.locations import PackLocation

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


def fill_in(text: schema.EffectText) -> str:
    """A card's text with its numbers in place."""
    return _PLACEHOLDER.sub(lambda found: str(text.numbers[found[1].lower()]), text.text)


@dataclass
class CardBuilder:
    """Builds one card, and adds whatever is wrong with it to `problems`."""

    names: schema.NamesTable
    where: PackLocation
    problems: list[str]

    def build(self, number: int, card_id: str, table: schema.AnyCard) -> Card:
        card = Card(number, card_id, table.name, KINDS.index(table.kind), Script())
        if isinstance(table, schema.ShieldTable | schema.TrollTable | schema.ElementTable):
            card.element = self._look_up("element", table.element, ELEMENTS)
        if isinstance(table, schema.ShieldTable):
            self._shield(card, table)
        elif isinstance(table, schema.TrollTable):
            card.attack = table.attack
        elif isinstance(table, schema.RitualTable):
            self._ritual(card, table)
        elif isinstance(table, schema.JarlTable):
            card.defense = table.defense
            for level, ability in enumerate(table.abilities, 1):
                scope = Scope(card.name, self.names.gems, self.names.symbols, level=level)
                self._script(
                    card,
                    scope,
                    ability,
                    self.where.at("abilities", level - 1, words=f"ability {level}"),
                )
        return card

    def _shield(self, card: Card, table: schema.ShieldTable) -> None:
        card.attack, card.defense = table.attack, table.defense
        card.sub_elements = tuple(
            self._look_up("sub_elements", e, ELEMENTS) for e in table.sub_elements
        )
        card.attack_gem = self._look_up("attack_gem", table.attack_gem, self.names.gems)
        card.defense_gem = self._look_up("defense_gem", table.defense_gem, self.names.gems)
        card.rune = self._look_up("rune", table.rune, RUNES)
        card.symbol = self._look_up("symbol", table.symbol, self.names.symbols)
        if table.enhancement:
            card.enhancement = self._look_up("enhancement", table.enhancement, ENHANCEMENTS)

    def _ritual(self, card: Card, table: schema.RitualTable) -> None:
        if table.symbol:
            card.symbol = self._look_up("symbol", table.symbol, self.names.symbols)
        if not any(map(tidy, "\n".join([table.play, table.standing, table.trigger]).splitlines())):
            self.problems.append(
                self.where.problem("It does nothing: write play, standing or trigger.")
            )
        scope = Scope(card.name, self.names.gems, self.names.symbols, card.symbol)
        scope.full_effect = table.full_effect
        self._script(card, scope, table, self.where, play=table.play, lasts=table.lasts)

    def _script(
        self,
        card: Card,
        scope: Scope,
        text: schema.EffectText,
        where: PackLocation,
        **sections: str,
    ) -> None:
        # An unknown number that the card's lines use too is reported by the parser.
        lines = "\n".join([text.standing, text.trigger, *sections.values()]).splitlines()
        used = _PLACEHOLDER.findall(" ".join(map(tidy, lines)).lower())
        for name in dict.fromkeys(_PLACEHOLDER.findall(text.text)):
            if name.lower() not in (*text.numbers, *used):
                self.problems.append(
                    where.at("text").problem(f"The card's numbers do not include {{{name}}}.")
                )
        parser = ScriptParser(script_of(card), scope, text.numbers, where)
        parser.read(standing=text.standing, trigger=text.trigger, **sections)
        self.problems += parser.problems

    def _look_up(self, field: str, word: str, names: Sequence[str]) -> int:
        if word in names:
            return names.index(word)
        what = field.rpartition("_")[2].removesuffix("s")
        self.problems.append(self.where.at(field, words="").problem(unknown(what, word, names)))
        return NONE
