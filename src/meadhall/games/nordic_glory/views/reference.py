"""The pack as a player reads it: every card's face, and what the runes and enhancements do."""

from meadhall.games.nordic_glory.model.config import Card, Config
from meadhall.games.nordic_glory.model.constants import ELEMENTS, ENHANCEMENTS, LUCK, RUNES
from meadhall.games.nordic_glory.pack import schema
from meadhall.games.nordic_glory.pack.card_builder import fill_in
from meadhall.games.nordic_glory.pack.load import Pack
from meadhall.games.nordic_glory.text import labels
from meadhall.games.nordic_glory.views import types


def build_reference(pack: Pack, config: Config) -> types.Reference:
    heading, bonus = pack.heading, config.numbers.enhancement_attack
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
                "text": labels.rune(config, rune),
            }
            for rune, name in enumerate(RUNES)
        ],
        "enhancements": [
            {"id": name, "text": text}
            for name, text in zip(ENHANCEMENTS, enhancements, strict=True)
        ],
        "cards": {card.id: _face(card, pack.tables[card.id]) for card in pack.cards},
    }


def _face(card: Card, table: schema.AnyCard) -> types.Card:
    named: types.Named = {
        "id": card.id,
        "name": table.name,
        "stand_in": table.stand_in,
        "note": table.note,
    }
    match table:
        case schema.RitualTable():
            return types.Ritual(
                **named,
                kind="ritual",
                symbol=table.symbol or None,
                attachment=card.script.attaches,
                text=fill_in(table),
            )
        case schema.JarlTable():
            abilities = [fill_in(ability) for ability in table.abilities]
            text = "A shield qualifies for one ability for each Element card here that matches it."
            return types.Jarl(
                **named, kind="jarl", defense=table.defense, abilities=abilities, text=text
            )
        case schema.ShieldTable():
            return types.Shield(
                **named,
                kind="shield",
                attack=table.attack,
                defense=table.defense,
                element=table.element,
                sub_elements=list(table.sub_elements),
                attack_gem=table.attack_gem,
                defense_gem=table.defense_gem,
                rune=table.rune,
                enhancement=table.enhancement or None,
                symbol=table.symbol,
                text="",
            )
        case schema.TrollTable():
            text = (
                "Destroy a Row 1 shield on either side. This troll takes its slot, with"
                f" {table.attack} attack. At the end of each turn that side pays a"
                f" {table.element.title()} Element, or loses it."
            )
            return types.Troll(
                **named, kind="troll", attack=table.attack, element=table.element, text=text
            )
        case schema.ElementTable():
            element = table.element.title()
            text = f"Play onto your Jarl: your {element} shields gain its next ability."
            return types.ElementCard(**named, kind="element", element=table.element, text=text)
