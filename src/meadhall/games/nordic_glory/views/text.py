"""Draws a view as text, for the terminal."""

from collections import Counter
from collections.abc import Mapping
from textwrap import wrap

from meadhall.games.nordic_glory.views import types

_WIDTH = 25

Faces = Mapping[str, types.Card | types.Token]


def render_text(view: types.View, cards: Faces) -> str:
    """Draw a view, with the viewer's side at the bottom and the other turned to face it."""
    near = view["seat"] or 0
    own, enemy = view["sides"][near], view["sides"][1 - near]
    rune = f"   Rune: {view['rune']['rune'].title()}" if view["rune"] else ""
    lines = [
        view["status"] + rune,
        "",
        *_summary(enemy, cards),
        *_grid(enemy["grid"][::-1], cards),
        "=" * 3 * _WIDTH,
        *_grid(own["grid"], cards),
        *_summary(own, cards),
        *_hand(own, cards),
    ]
    if view["status"].endswith("game over"):
        lines += [line for side in (own, enemy) for line in _deck_list(side, cards)]
    return "\n".join(line.rstrip() for line in lines)


def _summary(side: types.Side, cards: Faces) -> list[str]:
    jarl, hand = side["jarl"], side["hand"]
    elements = "".join(f", {count} {name.title()}" for name, count in jarl["elements"].items())
    items = [f"{item['name']} {item['value']}" for item in side["sheet"]["items"] if item["value"]]
    return [
        f"{side['name']}, {side['deck']['name']}: {_name(cards[jarl['card']])}"
        f" {jarl['defense']}/{jarl['full']}{elements}",
        f"  Hand {hand['shields']['count']}+{hand['rituals']['count']},"
        f" decks {side['shield_deck']['count']}+{side['ritual_deck']['count']} (shields+rituals),"
        f" Valhalla {side['valhalla']['count']}, discard {side['discard']['count']}",
        f"  Total {side['sheet']['total']}: {', '.join(items)}",
        *(
            f"  {cards[effect['card']]['name']}: {effect['text']}"
            for effect in side["effects"]
            if effect["card"]
        ),
        *(
            f"  {pile['count']} {pile['name']} on {cards[pile['card']]['name']}"
            for pile in side.get("counters", [])
        ),
        *([f"  Face down: {side['face_down']['count']}"] if "face_down" in side else []),
    ]


def _deck_list(side: types.Side, cards: Faces) -> list[str]:
    copies = side["deck"].get("cards", {})
    entries = ", ".join(cards[card]["name"] + f" x{n}" * (n > 1) for card, n in copies.items())
    return ["", *wrap(f"{side['name']}'s deck list: {entries}", 3 * _WIDTH)] if copies else []


def _grid(pieces: list[types.Piece | None], cards: Faces) -> list[str]:
    lines = []
    for row in (pieces[:3], pieces[3:6], pieces[6:]):
        cells = [_cell(piece, cards) for piece in row]
        for index in range(max(map(len, cells))):
            parts = [cell[index] if index < len(cell) else "" for cell in cells]
            lines.append("".join(part[: _WIDTH - 1].ljust(_WIDTH) for part in parts))
        lines.append("")
    return ["", *lines]


def _cell(piece: types.Piece | None, cards: Faces) -> list[str]:
    if piece is None:
        return ["."]
    card = cards[piece["card"]]
    heading = f"{piece['slot']} {_name(card)}"
    if card["kind"] == "troll":
        return [heading, f"{piece['attack']} attack, {card['element']}"]
    assert card["kind"] == "shield" or card["kind"] == "token"
    dr = f", DR {piece['dr']}" if piece["dr"] else ""
    traits = [*piece["elements"], piece.get("rune", card["rune"]), piece["enhancement"]]
    marks = ["pinned"] * piece["pinned"] + ["caged"] * piece["caged"] + card.get("keywords", [])
    if piece["attachment"]:
        marks.append(cards[piece["attachment"]["card"]]["name"])
    numbers = f"atk {piece['attack']}, def {piece['defense']}/{piece['full']}{dr}"
    return [heading, numbers, " ".join(filter(None, traits)), *marks]


def _hand(side: types.Side, cards: Faces) -> list[str]:
    held = side["hand"]["shields"]["cards"] + side["hand"]["rituals"]["cards"]
    lines = []
    laid = side["face_down"]["cards"] if "face_down" in side else []
    piles = [("Hand", held), ("Looking at", side["looking"]["cards"]), ("Face down", laid)]
    for title, listed in piles:
        if listed:
            lines += ["", f"{title}:"]
        for card, copies in Counter(listed).items():
            count = f" x{copies}" if copies > 1 else ""
            lines.append(f"  {_name(cards[card])}{count}: {_text(cards[card])}")
    any_stand_in = any(card["stand_in"] for card in cards.values())
    return lines + ["", "* a stand-in, not the published card"] * any_stand_in


def _name(card: types.Card | types.Token) -> str:
    return card["name"] + "*" * card["stand_in"]


def _text(card: types.Card | types.Token) -> str:
    if card["kind"] != "shield":
        symbol = card.get("symbol")
        return card["text"] + (f" [{symbol}]" if symbol else "")
    traits = [card["element"], card["rune"], card["enhancement"], card["symbol"]]
    return (
        f"{card['attack']}/{card['defense']} {' '.join(filter(None, traits))},"
        f" {card['attack_gem']}/{card['defense_gem']}, icons {' '.join(card['sub_elements'])}"
        + "".join(f". {words}" for words in (*card.get("keywords", []), card["text"]) if words)
    )
