"""A view as text, for the terminal."""

from collections.abc import Iterator
from typing import Any

from meadhall.games.midgard.rules.wording import amounts
from meadhall.games.midgard.rules.words import GOODS

Json = dict[str, Any]


def picture(view: Json, reference: Json) -> str:
    lines = [view["status"], "", *_village(view, reference), "", *_posts(view, reference)]
    for seat in range(len(view["players"])):
        lines += ["", *_player(view, seat, reference)]
    if view["order"]:
        lines += ["", *_order(view["order"])]
    if view["fight"]:
        lines += ["", *_fight(view, reference)]
    return "\n".join([*lines, "", "* marks a stand-in."])


def _goods(named: dict[str, int]) -> str:
    return amounts([named.get(good, 0) for good in GOODS])


def _name(reference: Json, card: str) -> str:
    face = reference["cards"][card]
    return f"{face['name']}{'*' * face['stand_in']}"


def _names(reference: Json, cards: list[str]) -> str:
    return ", ".join(_name(reference, card) for card in cards) or "none"


def _told(reference: Json, card: str) -> str:
    return f"{_name(reference, card)}: {reference['cards'][card]['text']}"


def _village(view: Json, reference: Json) -> Iterator[str]:
    yield f"At the crafters: {_goods(view['crafted'])}. In the supply: {_goods(view['supply'])}."
    yield f"Runes on sale: {_names(reference, [rune for rune in view['rune_spaces'] if rune])}."
    if view["merchant"]:
        yield f"Merchant Ship, {_told(reference, view['merchant'])}"
    stalls = [place["id"] for place in view["locations"] if place["id"] in reference["cards"]]
    yield f"Public longships and stalls: {_names(reference, stalls)}."
    for place in view["locations"]:
        if place["workers"]:
            workers = ", ".join(view["players"][seat]["name"] for seat in place["workers"])
            yield f"  {reference['locations'][place['id']]['name']}: {workers}"


def _posts(view: Json, reference: Json) -> Iterator[str]:
    for post in view["posts"]:
        enemy = post["enemy"]
        colour = reference["cards"][enemy].get("colour") if enemy else None
        told = _told(reference, enemy) if enemy else "empty"
        yield f"{post['id']:<13}{f'[{colour}] ' if colour else ''}{told}"
        notes = [f"{_goods({'coin': post['coins']})} on it"] * bool(post["coins"])
        if journey := post["journey"]:
            notes.append(f"Journey {_name(reference, journey['card']) if journey['card'] else '?'}")
        if post["seat"] is not None:
            ship = f" in the {_name(reference, post['ship'])}" if post["ship"] else ""
            crew = f" with {_goods(post['crew'])}" * any(post["crew"].values())
            notes.append(f"{view['players'][post['seat']]['name']}{ship}{crew}")
        if notes:
            yield f"{'':<13}{'; '.join(notes)}"


def _player(view: Json, seat: int, reference: Json) -> Iterator[str]:
    player = view["players"][seat]
    marks = [f"{player['idle']} of {player['workers']} workers to place"]
    marks += ["the marker"] * (view["marker"] == seat) + ["order sealed"] * player["sealed"]
    marks += [_name(reference, player["ship"])] if player["ship"] else []
    yield f"{player['name']} ({'; '.join(marks)})"
    if player["leader"]:
        yield f"  {_told(reference, player['leader'])}"
    yield f"  Has {_goods(player['goods'])}."
    for rune in player["runes"]:
        yield f"  Rune{' (played)' * rune['spent']} {_told(reference, rune['card'])}"
    for destiny in player["destinies"]:
        yield f"  Destiny {_told(reference, destiny['card'])}"
    if hidden := player["destiny_count"] - len(player["destinies"]):
        yield f"  Hidden Destinies: {hidden}"
    if player["defeated"]:
        yield f"  Slain: {_names(reference, player['defeated'])}"
    if (sheet := player["sheet"]) and sheet["destinies"] is not None:
        yield "  Score: " + ", ".join(f"{item} {glory}" for item, glory in sheet.items())


def _order(order: Json) -> Iterator[str]:
    yield f"Your order, which leaves {_goods(order['left'])} at home:"
    for post in order["posts"]:
        notes = [f"{post['chance']:.0%} to win"]
        notes += [f"room for {post['room']} more"] * (post["room"] is not None)
        notes += [f"{post['unfed']} would starve"] * bool(post["unfed"])
        notes += [f"{post['banned']} cannot fight"] * bool(post["banned"])
        yield f"  {post['id']:<13}{_goods(post['crew'])} ({', '.join(notes)})"


def _fight(view: Json, reference: Json) -> Iterator[str]:
    fight = view["fight"]
    who = view["players"][fight["seat"]]["name"]
    if fight["enemy"]:
        yield f"{who} has dealt {fight['damage']} damage to the {_told(reference, fight['enemy'])}"
    else:
        yield f"{who} hunts."
    shown = [
        f"{die['kind']} {die['face'] or '?'}{' (picked)' * die['picked']}" for die in fight["dice"]
    ]
    yield f"  {', '.join(shown)}"
