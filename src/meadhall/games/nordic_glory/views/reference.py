"""The pack as a player reads it: every card's face, and what the runes and enhancements do."""

from meadhall.games.nordic_glory.model.config import Card, Config
from meadhall.games.nordic_glory.pack import schema
from meadhall.games.nordic_glory.pack.card_text import text_of
from meadhall.games.nordic_glory.pack.load import Pack
from meadhall.games.nordic_glory.text import labels
from meadhall.games.nordic_glory.views import types
from meadhall.kernel.bitsets import members


def build_reference(pack: Pack, config: Config) -> types.Reference:
    heading, bonus = pack.heading, config.numbers.enhancement_attack
    enhancements = [f"+{bonus} attack while this shield is in Row {row}." for row in (1, 2, 3)] + [
        "Once in each Movement phase, this shield may move to any slot on its own side.",
        "While this shield is in Row 1, the enemy shield across from it cannot move.",
    ]
    glossary = config.glossary
    enhancements += [definition.text for definition in glossary.added_enhancements.values()]
    faces = [_face(config, card, pack) for card in pack.cards]
    reference: types.Reference = {
        "name": heading.name,
        "stand_in": any(table.stand_in for table in pack.tables.values()),
        "gems": list(heading.names.gems),
        "symbols": list(heading.names.symbols),
        "names_stand_in": heading.names.stand_in,
        "elements": list(glossary.elements),
        "slider": heading.numbers.slider.value,
        "runes": [
            {
                "id": name,
                "face": glossary.face_of(rune) or None,
                "text": labels.rune(config, rune),
            }
            for rune, name in enumerate(glossary.runes)
        ],
        "enhancements": [
            {"id": name, "text": text}
            for name, text in zip(glossary.enhancements, enhancements, strict=True)
        ],
        "cards": {face["id"]: face for face in faces if face["kind"] != "token"},
    }
    if tokens := {face["id"]: face for face in faces if face["kind"] == "token"}:
        reference["tokens"] = tokens
    if glossary.keywords:
        reference["keywords"] = [{"id": k.name.lower(), "text": k.text} for k in glossary.keywords]
    return reference


def _face(config: Config, card: Card, pack: Pack) -> types.Card | types.Token:
    table, trees = pack.tables[card.id], pack.trees[card.id]
    own = "" if isinstance(table, schema.JarlTable) else text_of(table, trees[0], table.kind)
    named: types.Named = {
        "id": card.id,
        "name": table.name,
        "stand_in": table.stand_in,
        "note": table.note,
    }
    if card.is_table_only:
        named["table_only"] = True
    if card.keywords:
        named["keywords"] = [labels.keyword(config, value) for value in card.keywords]
    if card.tags:
        named["tags"] = [config.glossary.tags[tag] for tag in members(card.tags)]
    match table:
        case schema.TokenTable():
            return types.Token(
                **named,
                kind="token",
                attack=table.attack,
                defense=table.defense,
                element=table.element or None,
                rune=table.rune or None,
                enhancement=table.enhancement or None,
                text=own,
            )
        case schema.RitualTable():
            return types.Ritual(
                **named,
                kind="ritual",
                symbol=table.symbol or None,
                attachment=card.script.attaches,
                text=own,
            )
        case schema.JarlTable():
            abilities = [
                text_of(ability, tree, "jarl") or "No ability."
                for ability, tree in zip(table.abilities, trees, strict=True)
            ]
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
                text=own,
            )
        case schema.TrollTable():
            upkeep = "its upkeep" if table.upkeep else f"a {table.element.title()} Element"
            text = (
                "Destroy a Row 1 shield on either side. This troll takes its slot, with"
                f" {table.attack} attack. At the end of each turn that side pays {upkeep},"
                f" or loses it. {own}"
            ).strip()
            return types.Troll(
                **named, kind="troll", attack=table.attack, element=table.element, text=text
            )
        case schema.ElementTable():
            element = table.element.title()
            text = f"Play onto your Jarl: your {element} shields gain its next ability."
            text = f"{text} {own}".strip()
            return types.ElementCard(**named, kind="element", element=table.element, text=text)
