"""The printed faces of Nordic Glory's cards."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from meadhall.games.nordic_glory.model.constants import ENHANCEMENTS, RUNES
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.games.nordic_glory.pack.playmat import playmat
from meadhall.packs.faces import Back, CardSet, Face, Icon, Paragraph, Stat

Json = Mapping[str, Any]

_ORDER = ["jarl", "shield", "ritual", "troll", "element"]
_GOLD = "#ecc879"
# What stands for an element, a rune or an enhancement that a pack has added.
_PLAIN_ICON, _PLAIN_COLOURS = "ritual", ("#d9dde3", "#4a5260")
_JARL = Back("Jarl", Icon("jarl", _GOLD), "#7a5718")
_SHIELD = Back("Shield", Icon("defense", _GOLD), "#7d221c")
# Trolls and Elements are shuffled in with the rituals (§2).
_RITUAL = Back("Ritual", Icon("ritual", _GOLD), "#33405f")


def card_set(game: LoadedGame) -> CardSet:
    reference = game.reference()
    cards = sorted(reference["cards"].values(), key=lambda card: _ORDER.index(card["kind"]))
    faces = {card["id"]: _face(reference, card) for card in cards}
    faces |= {name: _token_face(token) for name, token in reference.get("tokens", {}).items()}
    decks = {
        name: {deck["jarl"]: 1, **deck["shields"], **deck["rituals"]}
        for name, deck in game.pack["decks"].items()
    }
    return CardSet(faces, dict.fromkeys(faces, 1), decks, playmat(game, reference))


def _face(reference: Json, card: Json) -> Face:
    name, text, mark = card["name"], [Paragraph(card["text"])], _stand_in_mark(reference, card)
    text = _keywords(card) + text
    if card["kind"] == "jarl":
        text += [Paragraph(words, f"{level}.") for level, words in enumerate(card["abilities"], 1)]
        rows = [[Stat("Defense", [Icon("defense"), str(card["defense"])])]]
        return Face(name, "Jarl", _JARL.paint, Icon("jarl"), _JARL.icon, _JARL, rows, text, mark)
    if card["kind"] == "ritual":
        symbol = [_symbol(reference, card)] if card["symbol"] else []
        kind = "Symbol ritual" if symbol else "Ritual"
        kind += " · Attachment" * card["attachment"]
        plain = "attachment" if card["attachment"] else "ritual"
        emblem = _symbol_id(reference, card) if symbol else plain
        picture = Icon(emblem, _GOLD)
        return Face(name, kind, _RITUAL.paint, Icon(emblem), picture, _RITUAL, [symbol], text, mark)
    tint, paint = _palette().get(card["element"], _PLAIN_COLOURS)
    kind, corner = f"{card['kind'].title()} · {card['element'].title()}", _element(card["element"])
    picture = Icon("troll" if card["kind"] == "troll" else corner.symbol, tint)
    if card["kind"] == "shield":
        rows, text = _shield_rows(reference, card), _keywords(card) + _shield_text(reference, card)
        return Face(name, kind, paint, corner, picture, _SHIELD, rows, text, mark)
    rows = [[Stat("Attack", [Icon("attack"), str(card["attack"])])]] if "attack" in card else []
    return Face(name, kind, paint, corner, picture, _RITUAL, rows, text, mark)


def _stand_in_mark(reference: Json, card: Json) -> str:
    if card["stand_in"]:
        return "Stand-in"
    return "Stand-in names" if card.get("symbol") and reference["names_stand_in"] else ""


def _shield_rows(reference: Json, card: Json) -> list[list[Stat]]:
    def stat(number: str) -> Stat:
        gem = card[f"{number}_gem"]
        parts = Icon(number), str(card[number]), Icon(f"gem-{reference['gems'].index(gem) + 1}")
        return Stat(f"{number.title()} · {gem.title()}", parts)

    subs = [Stat(element.title(), [_element(element)]) for element in card["sub_elements"]]
    return [[stat("attack"), _symbol(reference, card), stat("defense")], subs]


def _shield_text(reference: Json, card: Json) -> list[Paragraph]:
    traits = [
        Paragraph(entry["text"], f"{entry['id'].title()}.", _trait_icon(trait, entry["id"]))
        for trait in ("rune", "enhancement")
        for entry in reference[f"{trait}s"]
        if entry["id"] == card[trait]
    ]
    return traits + [Paragraph(card["text"])] * bool(card["text"])


def _trait_icon(trait: str, name: str) -> Icon:
    return Icon(f"{trait}-{name}" if name in (*RUNES, *ENHANCEMENTS) else _PLAIN_ICON)


def _keywords(card: Json) -> list[Paragraph]:
    """A line for a card's keywords and tags, if it has any."""
    words = [*card.get("keywords", ()), *(tag.title() for tag in card.get("tags", ()))]
    return [Paragraph("", f"{', '.join(words)}.")] * bool(words)


def _token_face(card: Json) -> Face:
    tint, paint = _palette().get(card["element"], _PLAIN_COLOURS)
    rows = [[Stat(n.title(), [Icon(n), str(card[n])]) for n in ("attack", "defense")]]
    traits = [card[trait].title() for trait in ("element", "rune", "enhancement") if card[trait]]
    text, mark = [*_keywords(card), Paragraph(card["text"])], "Stand-in" * card["stand_in"]
    kind, corner = " · ".join(["Token", *traits]), Icon("defense")
    return Face(card["name"], kind, paint, corner, Icon("defense", tint), _SHIELD, rows, text, mark)


def _symbol_id(reference: Json, card: Json) -> str:
    return f"symbol-{reference['symbols'].index(card['symbol']) + 1}"


def _symbol(reference: Json, card: Json) -> Stat:
    return Stat(card["symbol"].title(), [Icon(_symbol_id(reference, card))])


def _element(element: str) -> Icon:
    if element not in _palette():
        return Icon(_PLAIN_ICON, _PLAIN_COLOURS[1])
    return Icon(f"element-{element}", _palette()[element][1])


@cache
def _palette() -> dict[str, tuple[str, str]]:
    """Each element's two colours, read from the board's style sheet so that they agree."""
    styles = (LoadedGame.home / "web/styles/palette.css").read_text(encoding="utf-8")
    found = re.findall(r'"(\w+)"\] \{\s+--tint: (#\w+);\s+--paint: (#\w+);', styles)
    return {element: (tint, paint) for element, tint, paint in found}
