"""The printed faces of Jack O' the Green's cards."""

from collections.abc import Mapping
from typing import Any

from meadhall.games.jack.model.constants import SEAT_NAMES
from meadhall.games.jack.model.state import JackState
from meadhall.kernel.game import Game
from meadhall.packs.faces import Back, CardSet, Face, Icon, Paragraph, Stat

Json = Mapping[str, Any]

# The rulebook's borders are green, violet, red and blue. Each has a brighter shade for its art.
SIDE_COLOURS = [("#2c6630", "#b5e68f"), ("#57338a", "#d5b8ff")]
_EQUIPMENT = {"item": ("#93291f", "#ffab8f"), "spell": ("#1f569c", "#9fd2ff")}
_PLAIN_ART = {"character": "helm", "item": "sword", "spell": "wards"}
_BACK = Back("Draw pile", Icon("green-man", "#7fbf5a"), "#2a1840")


def card_set(game: Game[JackState]) -> CardSet:
    faces = {card_id: _face(card) for card_id, card in game.reference()["cards"].items()}
    return CardSet(faces, dict.fromkeys(faces, 1))


def _face(card: Json) -> Face:
    kind, side = card["kind"], card["side"]
    paint, bright = _EQUIPMENT[kind] if side is None else SIDE_COLOURS[side]
    return Face(
        name=card["name"],
        kind=f"Magic {kind}" if side is None else f"{SEAT_NAMES[side]}'s character",
        paint=paint,
        corner=str(card["rank"]),
        picture=Icon(card["art"] or _PLAIN_ART[kind], bright),
        back=_BACK,
        rows=[_stats(card, "+" if side is None else "")],
        text=[Paragraph(each["text"], each["lead"]) for each in card["paragraphs"]],
        stand_in="Stand-in" * card["stand_in"],
    )


def _stats(card: Json, sign: str) -> list[Stat]:
    stats = [
        Stat(use.title(), [Icon(use), f"{sign}{card[use]['value']}"])
        for use in ("attack", "defence")
        if card[use]["value"] is not None
    ]
    if reach := card["attack"]["reach"]:
        near, far = min(map(abs, reach)), max(map(abs, reach))
        distance = str(near) if near == far else f"{near}\N{EN DASH}{far}"
        parts = ["◀"] * (min(reach) < 0) + [distance] + ["▶"] * (max(reach) > 0)
        stats.insert(1, Stat("Reach", parts))
    return stats
