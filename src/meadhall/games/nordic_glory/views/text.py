"""Draws a view as text, for the terminal."""

from collections import Counter
from collections.abc import Mapping, Sequence
from textwrap import wrap

from meadhall.games.nordic_glory.model.constants import SEAT_NAMES
from meadhall.games.nordic_glory.views import types
from meadhall.kernel.phrases import counted

_WIDTH = 25

Faces = Mapping[str, types.Card | types.Token]


def render_text(view: types.View, cards: Faces, keywords: Sequence[types.Enhancement]) -> str:
    """Draw a view, with the viewer's side at the bottom and the other turned to face it."""
    near = view["seat"] or 0
    own, enemy = view["sides"][near], view["sides"][1 - near]
    rune = f"   Rune: {view['rune']['rune'].title()}" if view["rune"] else ""
    lines = [
        view["status"] + rune,
        "",
        *_summary(enemy, cards),
        *_known(enemy, cards),
        *_grid(enemy, enemy["grid"][::-1], cards),
        "=" * 3 * _WIDTH,
        *_grid(own, own["grid"], cards),
        *_summary(own, cards),
        *_known(own, cards),
        *_abilities(view, cards),
        *_hand(own, enemy, cards),
    ]
    lines += _keywords(keywords, "\n".join(lines))
    if any(card["stand_in"] for card in cards.values()):
        lines += ["", "* a stand-in, not the published card"]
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
            if pile["slot"] is None
        ),
        *([f"  Face down: {side['face_down']['count']}"] if "face_down" in side else []),
        *([f"  Dice: {', '.join(map(str, side['dice']))}"] if side["dice"] else []),
    ]


def _known(side: types.Side, cards: Faces) -> list[str]:
    """A line for each place other than a pile where the viewer knows some of a side's cards."""
    decks = side["shield_deck"], side["ritual_deck"]
    places: dict[str, Sequence[str | None]] = {
        "Being played": [side["playing"], *side.get("interrupted", [])],
        "Set aside": side["set_aside"]["cards"] if "set_aside" in side else [],
        "At the top of a deck": [card for deck in decks for card in deck["top"]],
        "At the bottom of a deck": [card for deck in decks for card in deck["bottom"]],
        "Somewhere in a deck": side.get("shuffled_in", []),
    }
    return [
        f"  {place}: {', '.join(cards[card]['name'] for card in listed if card)}"
        for place, listed in places.items()
        if any(listed)
    ]


def _abilities(view: types.View, cards: Faces) -> list[str]:
    """The text of each piece in play that has one, and of a card that may be answered."""
    asking = view["asking"]
    ids = [piece["card"] for side in view["sides"] for piece in side["grid"] if piece]
    ids += [asking["card"]] if asking and asking["kind"] == "answer" and "card" in asking else []
    faces = [cards[card] for card in dict.fromkeys(ids)]
    lines = [line for card in faces if card["text"] for line in _entry(_name(card), card["text"])]
    return ["", "In play:", *lines] if lines else []


def _keywords(keywords: Sequence[types.Enhancement], drawn: str) -> list[str]:
    """What each keyword that has been drawn does."""
    shown = [keyword for keyword in keywords if keyword["id"] in drawn.lower()]
    lines = [line for each in shown for line in _entry(each["id"].capitalize(), each["text"])]
    return ["", "Keywords:", *lines] if lines else []


def _entry(name: str, text: str) -> list[str]:
    return wrap(f"{name}: {text}", 3 * _WIDTH, initial_indent="  ", subsequent_indent="    ")


def _deck_list(side: types.Side, cards: Faces) -> list[str]:
    copies = side["deck"].get("cards", {})
    entries = ", ".join(cards[card]["name"] + f" x{n}" * (n > 1) for card, n in copies.items())
    return ["", *wrap(f"{side['name']}'s deck list: {entries}", 3 * _WIDTH)] if copies else []


def _grid(side: types.Side, pieces: list[types.Piece | None], cards: Faces) -> list[str]:
    lines = []
    for row in (pieces[:3], pieces[3:6], pieces[6:]):
        cells = [_cell(piece, cards) + _marks(side, piece, cards) for piece in row]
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
    numbers = f"atk {piece['attack']}, def {piece['defense']}/{piece['full']}{dr}"
    return [line for line in (heading, numbers, " ".join(filter(None, traits))) if line]


def _marks(side: types.Side, piece: types.Piece | None, cards: Faces) -> list[str]:
    """A line for each condition, keyword, tag and pile of counters that a piece has."""
    if piece is None:
        return []
    card, attachment = cards[piece["card"]], piece["attachment"]
    marks = [mark for mark in ("pinned", "caged", "token") if piece.get(mark)]
    if "owner" in piece:
        marks.append(f"{SEAT_NAMES[piece['owner']]}'s card")
    if "copy_by" in piece:
        marks.append(f"really {cards[piece['copy_by']]['name']}")
    marks += card.get("keywords", []) + card.get("tags", [])
    if attachment:
        marks.append(cards[attachment["card"]]["name"])
    piles = [pile for pile in side.get("counters", []) if pile["slot"] == piece["slot"]]
    marks += [counted(pile["count"], f"{pile['name']} counter") for pile in piles]
    return marks + [
        line for effect in piece["effects"] for line in wrap(effect["text"], _WIDTH - 1)
    ]


def _hand(side: types.Side, enemy: types.Side, cards: Faces) -> list[str]:
    held, seen = (
        s["hand"]["shields"]["cards"] + s["hand"]["rituals"]["cards"] for s in (side, enemy)
    )
    lines = []
    laid = side["face_down"]["cards"] if "face_down" in side else []
    piles = [("Hand", held), ("Looking at", side["looking"]["cards"]), ("Face down", laid)]
    piles += [
        (f"Seen in {enemy['name']}'s hand", seen),
        (f"{enemy['name']} is looking at", enemy["looking"]["cards"]),
    ]
    for title, listed in piles:
        if listed:
            lines += ["", f"{title}:"]
        for card, copies in Counter(listed).items():
            count = f" x{copies}" if copies > 1 else ""
            lines.append(f"  {_name(cards[card])}{count}: {_text(cards[card])}")
    return lines


def _name(card: types.Card | types.Token) -> str:
    return card["name"] + "*" * card["stand_in"]


def _text(card: types.Card | types.Token) -> str:
    if card["kind"] != "shield":
        symbol = card.get("symbol")
        return card["text"] + (f" [{symbol}]" if symbol else "") + _tags(card)
    traits = [card["element"], card["rune"], card["enhancement"], card["symbol"]]
    return (
        f"{card['attack']}/{card['defense']} {' '.join(filter(None, traits))},"
        f" {card['attack_gem']}/{card['defense_gem']}, icons {' '.join(card['sub_elements'])}"
        + "".join(f". {words}" for words in (*card.get("keywords", []), card["text"]) if words)
        + _tags(card)
    )


def _tags(card: types.Card | types.Token) -> str:
    return "".join(f" ({tag})" for tag in card.get("tags", []))
