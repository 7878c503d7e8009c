"""The pack as a player reads it: every card's face, and what the runes and enhancements do."""

from typing import Any

from meadhall.games.nordic_glory import schema
from meadhall.games.nordic_glory.pack import Pack, fill_in
from meadhall.games.nordic_glory.rules import wording
from meadhall.games.nordic_glory.rules.cards import Card, Rules
from meadhall.games.nordic_glory.rules.words import ELEMENTS, ENHANCEMENTS, LUCK, RUNES


def reference(pack: Pack, rules: Rules) -> dict[str, Any]:
    heading, bonus = pack.heading, rules.numbers.enhancement_attack
    enhancements = [f"+{bonus} attack while this shield is in Row {row}." for row in (1, 2, 3)] + [
        "Once in each Movement phase, this shield may move to any slot on its own side.",
        "While this shield is in Row 1, the enemy shield across from it cannot move.",
    ]
    return {
        "name": heading.name,
        "stand_in": any(table.stand_in for table in pack.tables.values()),
        "gems": list(heading.names.gems),
        "symbols": list(heading.names.symbols),
        "names_stand_in": heading.names.stand_in,
        "elements": list(ELEMENTS),
        "slider": heading.numbers.slider.value,
        "runes": [
            {
                "id": name,
                "face": None if rune == LUCK else rune + 1,
                "text": wording.rune(rules, rune),
            }
            for rune, name in enumerate(RUNES)
        ],
        "enhancements": [
            {"id": name, "text": text}
            for name, text in zip(ENHANCEMENTS, enhancements, strict=True)
        ],
        "cards": {card.id: _face(card, pack.tables[card.id]) for card in pack.cards},
    }


def _face(card: Card, table: schema.AnyCard) -> dict[str, Any]:
    face = {"id": card.id} | table.model_dump(include={"name", "kind", "stand_in", "note"})
    if isinstance(table, schema.RitualTable):
        extra = {"symbol": table.symbol or None, "attachment": card.script.attaches}
        return face | extra | {"text": fill_in(table)}
    if isinstance(table, schema.JarlTable):
        abilities = [fill_in(ability) for ability in table.abilities]
        text = "A shield qualifies for one ability for each Element card here that matches it."
        return face | {"defense": table.defense, "abilities": abilities, "text": text}
    face |= table.model_dump()
    if isinstance(table, schema.ShieldTable):
        return face | {"enhancement": table.enhancement or None, "text": ""}
    element = table.element.title()
    if isinstance(table, schema.TrollTable):
        text = (
            f"Destroy a Row 1 shield on either side. This troll takes its slot, with {table.attack}"
            f" attack. At the end of each turn that side pays a {element} Element, or loses it."
        )
        return face | {"text": text}
    return face | {"text": f"Play onto your Jarl: your {element} shields gain its next ability."}
