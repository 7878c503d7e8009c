"""The printed faces of Nordic Glory's cards."""

import re
from collections.abc import Mapping
from string import digits
from typing import Any

from meadhall.games.nordic_glory.model.spots import SLOTS
from meadhall.games.nordic_glory.pack.icons import colours, trait_icon
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.games.nordic_glory.pack.playmat import playmat
from meadhall.games.nordic_glory.pack.tokens import tokens_by_card
from meadhall.packs.faces import Back, CardSet, Face, Icon, Paragraph, Stat

Json = Mapping[str, Any]

_ORDER = ["jarl", "shield", "ritual", "troll", "element", "token"]
_GOLD = "#ecc879"
_JARL = Back("Jarl", Icon("jarl", _GOLD), "#7a5718")
_SHIELD = Back("Shield", Icon("defense", _GOLD), "#7d221c")
_TOKEN = Back("Token", Icon("token", _GOLD), "#5a4a38")
# Trolls and Elements are shuffled in with the rituals (§2).
_RITUAL = Back("Ritual", Icon("ritual", _GOLD), "#33405f")


def card_set(game: LoadedGame) -> CardSet:
    reference = game.reference()
    printed = reference["cards"] | reference.get("tokens", {})
    cards = sorted(printed.values(), key=lambda card: _ORDER.index(card["kind"]))
    faces = {card["id"]: _face(reference, card) for card in cards}
    decks = {
        name: {deck["jarl"]: 1, **deck["shields"], **deck["rituals"]}
        for name, deck in game.pack["decks"].items()
    }
    mat, tokens = playmat(game, reference), tokens_by_card(game.checked_pack)
    return CardSet(faces, dict.fromkeys(faces, 1), decks, mat, tokens, token_limit=SLOTS)


def _face(reference: Json, card: Json) -> Face:
    name, text, mark = card["name"], _abilities(reference, card), _stand_in_mark(reference, card)
    if card["kind"] == "jarl":
        text += [Paragraph(words, f"{level}.") for level, words in enumerate(card["abilities"], 1)]
        rows = [[Stat("Defense", [Icon("defense"), str(card["defense"])])]]
        return Face(name, "Jarl", _JARL.paint, Icon("jarl"), _JARL.icon, _JARL, rows, text, mark)
    if card["kind"] == "ritual":
        symbol = [_symbol(reference, card)] if card["symbol"] else []
        kind = "Symbol ritual" if symbol else "Ritual"
        kind += " · Attachment" * card["attachment"] + _tags(card)
        plain = "attachment" if card["attachment"] else "ritual"
        emblem = _symbol_id(reference, card) if symbol else plain
        picture = Icon(emblem, _GOLD)
        return Face(name, kind, _RITUAL.paint, Icon(emblem), picture, _RITUAL, [symbol], text, mark)
    element = card["element"]
    tint, paint = colours(reference, element)
    kind = " · ".join(word.title() for word in (card["kind"], element) if word) + _tags(card)
    corner = trait_icon(reference, "element", element) if element else Icon("token", paint)
    picture = Icon("troll" if card["kind"] == "troll" else corner.symbol, tint)
    if card["kind"] == "shield":
        rows, text = _shield_rows(reference, card), text + _shield_text(reference, card)
        return Face(name, kind, paint, corner, picture, _SHIELD, rows, text, mark)
    if card["kind"] == "token":
        rows = [[Stat(n.title(), [Icon(n), str(card[n])]) for n in ("attack", "defense")]]
        text += _shield_text(reference, card)
        return Face(name, kind, paint, corner, picture, _TOKEN, rows, text, mark)
    rows = [[Stat("Attack", [Icon("attack"), str(card["attack"])])]] if "attack" in card else []
    return Face(name, kind, paint, corner, picture, _RITUAL, rows, text, mark)


def _tags(card: Json) -> str:
    return "".join(f" · {tag.title()}" for tag in card.get("tags", []))


def _abilities(reference: Json, card: Json) -> list[Paragraph]:
    """The card's text, and then each of its keywords with what it does."""
    meanings = {keyword["id"]: keyword["text"] for keyword in reference.get("keywords", [])}
    paragraphs = [Paragraph(card["text"])] if card["text"] else []
    for printed in card.get("keywords", []):
        name = printed.rstrip(digits).rstrip() if printed.lower() not in meanings else printed
        number = printed.removeprefix(name).strip() or "0"
        paragraphs.append(
            Paragraph(re.sub(r"\bN\b", number, meanings[name.lower()]), f"{printed}.")
        )
    return paragraphs


def _stand_in_mark(reference: Json, card: Json) -> str:
    if card["stand_in"]:
        return "Stand-in"
    return "Stand-in names" if card.get("symbol") and reference["names_stand_in"] else ""


def _shield_rows(reference: Json, card: Json) -> list[list[Stat]]:
    def stat(number: str) -> Stat:
        gem = card[f"{number}_gem"]
        parts = Icon(number), str(card[number]), Icon(f"gem-{reference['gems'].index(gem) + 1}")
        return Stat(f"{number.title()} · {gem.title()}", parts)

    subs = [
        Stat(each.title(), [trait_icon(reference, "element", each)])
        for each in card["sub_elements"]
    ]
    return [[stat("attack"), _symbol(reference, card), stat("defense")], subs]


def _shield_text(reference: Json, card: Json) -> list[Paragraph]:
    return [
        Paragraph(
            entry["text"], f"{entry['id'].title()}.", trait_icon(reference, trait, entry["id"])
        )
        for trait in ("rune", "enhancement")
        for entry in reference[f"{trait}s"]
        if entry["id"] == card[trait]
    ]


def _symbol_id(reference: Json, card: Json) -> str:
    return f"symbol-{reference['symbols'].index(card['symbol']) + 1}"


def _symbol(reference: Json, card: Json) -> Stat:
    return Stat(card["symbol"].title(), [Icon(_symbol_id(reference, card))])
