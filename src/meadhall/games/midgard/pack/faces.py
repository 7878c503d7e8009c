"""Champions of Midgard's cards, as they are printed."""

import re
from collections.abc import Mapping
from typing import Any

from meadhall.games.midgard.model.state import MidgardState
from meadhall.kernel.game import Game
from meadhall.kernel.phrases import capital
from meadhall.packs.faces import Back, CardSet, Face, Icon, Paragraph, Stat

Json = Mapping[str, Any]

_FIGURES, _PLACES = "images/figures.svg", "images/places.svg"
_PLAIN, _SAIL = "#b9b2a4", "#b5442f"
_LONGSHIP = Icon("longship", _SAIL, _PLACES)
# Each kind's emblem, its paint, and the small icon for its corner.
_KINDS = {
    "troll": (Icon("troll", "#8fae6a", _FIGURES), "#44582f", "attack"),
    "draugr": (Icon("draugr", _PLAIN, _FIGURES), "#45464f", "attack"),
    "monster": (Icon("dragon", _PLAIN, _FIGURES), "#5a2f25", "attack"),
    "journey": (Icon("journey"), "#1c5670", "journey"),
    "rune": (Icon("rune"), "#52616e", "rune"),
    "destiny": (Icon("destiny"), "#46306f", "destiny"),
    "merchant ship": (Icon("merchant", _SAIL, _PLACES), "#2d6a73", "coin"),
    "public longship": (_LONGSHIP, "#28567d", "hold"),
    "private longship": (_LONGSHIP, "#203f66", "hold"),
    "military stall": (Icon("military-stall", _SAIL, _PLACES), "#6b4a2a", "sword"),
    "economic stall": (Icon("economic-stall", "#ecc64f", _PLACES), "#506d3a", "swap"),
    "leader": (Icon("marker"), "#7a5718", "marker"),
}
_COLOURS = {
    "red": ("#f0705a", "#8c2a1e"),
    "yellow": ("#ecc64f", "#a07a14"),
    "blue": ("#74b9f0", "#245a8f"),
}
# As on the board, a Monster's picture goes by its name, and a dragon suits the rest.
_MONSTERS = {
    "beast": "warg|hound|wolf|fenri",
    "giant": "ogre|giant|j[oö]tun",
    "bird": "harrier|eagle|raven",
    "wraith": "hag|wraith",
    "tortoise": "tortoise",
}


def card_set(game: Game[MidgardState]) -> CardSet:
    reference = game.reference()
    cards: Mapping[str, Json] = reference["cards"]
    faces = {
        card_id: _face(reference, card, min(game.player_counts)) for card_id, card in cards.items()
    }
    return CardSet(faces, {card_id: card.get("count", 1) for card_id, card in cards.items()})


def _face(reference: Json, card: Json, fewest_players: int) -> Face:
    kind, colour = capital(card["kind"]), card.get("colour")
    emblem, paint, corner = _KINDS[card["kind"]]
    back = Back(kind, emblem, paint)
    tint, paint = _COLOURS.get(colour or "", (emblem.colour, paint))
    figure = _figure(card)
    return Face(
        name=card["name"],
        kind=f"{kind} · {colour.title()}" if colour else kind,
        paint=paint,
        corner=Icon(colour, paint) if colour else Icon(corner),
        picture=Icon(figure, tint, _FIGURES) if figure else emblem,
        back=back,
        rows=_rows(card),
        text=_text(reference, card, fewest_players),
        stand_in="Stand-in" * card["stand_in"],
    )


def _figure(card: Json) -> str | None:
    match card:
        case {"kind": "monster", "name": name}:
            fitting = (one for one, words in _MONSTERS.items() if re.search(words, name.lower()))
            return next(fitting, "dragon")
        case {"kind": "draugr"}:
            return "draugr"
        case {"kind": "leader", "power": power}:
            return str(power)
        case {"kind": "journey", "defense": 0, "items": 0, "warriors": warriors, "food": food}:
            return "whirlpool" if warriors else "no-wind" if food else "calm"
        case {"kind": "journey", "defense": 0, "items": items}:
            return "lost" if items > 1 else "storm"
        case {"kind": "journey"}:
            return "kraken"
    return None


def _rows(card: Json) -> list[list[Stat]]:
    numbers = {name: card[name] for name in ("attack", "defense") if card.get("defense")}
    numbers |= {"glory": card["glory"]} if card.get("glory") else {}
    numbers |= card.get("reward", {}) | card.get("goods", {})
    stats = [Stat(name.title(), [Icon(name), str(number)]) for name, number in numbers.items()]
    if "capacity" in card:
        stats.insert(0, Stat("Holds", [Icon("hold"), str(card["capacity"])]))
    if "sole" in card:
        stats += [Stat(n.title(), [Icon("glory"), str(card[n])]) for n in ("sole", "shared")]
    return [stats]


def _text(reference: Json, card: Json, fewest_players: int) -> list[Paragraph]:
    if card["kind"].endswith("stall"):
        return [Paragraph(reference["locations"][card["id"]]["text"])]
    text = [Paragraph(card["text"])]
    if card.get("players", 0) > fewest_players:
        text.append(Paragraph(f"On sale only with {card['players']} or more players."))
    return text
