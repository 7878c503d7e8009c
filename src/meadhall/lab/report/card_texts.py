"""Each card's name and text, as a report shows them."""

from collections import Counter
from typing import Any

from meadhall.kernel.game import Game
from meadhall.packs.capabilities import CardFaces
from meadhall.packs.faces import Face, Stat


def card_texts(game: Game[Any]) -> dict[str, dict[str, Any]]:
    """By id: each card's `name`, `text` and unique `label`, and whether it is a `stand_in`."""
    reference, printing = game.reference(), game.capability(CardFaces)
    listed = reference.get("cards")
    cards = {
        key: {"name": card.get("name", key), "text": card.get("text", "")}
        | {"stand_in": card.get("stand_in", False)}
        for key, card in (listed.items() if isinstance(listed, dict) else ())
        if isinstance(card, dict)
    }
    for key, face in printing.card_set(game).faces.items() if printing else ():
        printed = {"name": face.name, "stand_in": bool(face.stand_in)}
        cards[key] = printed | cards.get(key, {}) | {"text": _in_words(face)}
    names = Counter(card["name"] for card in cards.values())
    for key, card in cards.items():
        card["label"] = f"{card['name']} [{key}]" if names[card["name"]] > 1 else card["name"]
    return cards


def _in_words(face: Face) -> str:
    """A face as plain text. Beside an icon, such as a rune's, the name stands for its reminder."""
    stats = ", ".join(_stat(stat) for row in face.rows for stat in row)
    paragraphs = [
        each.lead if each.icon and each.lead else f"{each.lead} {each.text}".strip()
        for each in face.text
    ]
    return " ".join([f"{face.kind}: {stats}." if stats else f"{face.kind}.", *paragraphs])


def _stat(stat: Stat) -> str:
    figures = "".join(part for part in stat.parts if isinstance(part, str))
    name, _, rest = stat.label.partition(" · ")
    return f"{name} {figures}".strip() + (f" ({rest})" if rest else "")
