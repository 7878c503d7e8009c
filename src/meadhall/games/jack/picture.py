"""Draws a view as text, for the terminal."""

from typing import Any

Json = dict[str, Any]


def picture(view: Json, cards: Json) -> str:
    """The line runs down the page, so that it may be of any length: its left end is on top."""
    actions = f"   Actions: {view['actions']}" if view["mover"] is not None else ""
    lines = [
        view["status"] + actions,
        f"Draw pile {view['draw_pile']}, discards {len(view['discards'])}",
        *(_summary(side, cards) for side in view["sides"]),
        "",
        "(left end)" if view["line"] else "(the line is empty)",
        *(line for piece in view["line"] for line in _piece(piece, view, cards)),
        *["(right end)"] * bool(view["line"]),
        *(_attack(view["attack"], cards) if view["attack"] else []),
    ]
    for seat, side in enumerate(view["sides"]):
        if side["hand"]["cards"]:
            lines += ["", "Hand:" if seat == view["seat"] else f"Known in {side['name']}'s hand:"]
            lines += [f"  {_described(cards[card])}" for card in side["hand"]["cards"]]
    any_stand_in = any(card["stand_in"] for card in cards.values())
    return "\n".join(lines + ["", "* has a stand-in value, not a published one"] * any_stand_in)


def _summary(side: Json, cards: Json) -> str:
    kills = f" ({' '.join(side['kills'])})" if side["kills"] else ""
    curse = f", cursed by {_name(cards[side['curse']])}" if side["curse"] else ""
    return f"{side['name']}: {side['score']} points{kills}, hand {side['hand']['count']}{curse}"


def _piece(piece: Json, view: Json, cards: Json) -> list[str]:
    left = "".join(str(-offset) for offset in piece["reach"] if offset < 0)
    right = "".join(str(offset) for offset in piece["reach"] if offset > 0)
    reach = f"{'<' * bool(left) + left:>4}|{right + '>' * bool(right):<4}"
    marks = [mark for mark in ("stone", "wraith", "shielded") if piece[mark]]
    marks += [f"turned for {piece['tokens']}"] * bool(piece["tokens"])
    marks += [f"+{piece['actions']} action"] * bool(piece["actions"])
    numbers = f"{piece['attack']}/{piece['defence']}"
    owner, card = view["sides"][piece["seat"]]["name"], cards[piece["card"]]
    heading = f"  {owner:<7} {reach} {numbers:>5}  {', '.join([_name(card), *marks])}"
    return [heading, *(f"{'':<27}+ {_described(cards[gear])}" for gear in piece["gear"])]


def _attack(attack: Json, cards: Json) -> list[str]:
    lines = ["", f"{_name(cards[attack['attacker']])} attacks:"]
    for strike in attack["strikes"]:
        odds = f"{strike['strength'] or '?'}{_aids(strike['arms'])} against"
        if strike["defence"] is None:
            odds = "has left the line"
        else:
            odds += f" {strike['defence'] + strike['guarded']}{_aids(strike['guards'])}"
        lines.append(f"  {_name(cards[strike['target']])}: {odds}")
    return lines


def _aids(ids: list[str]) -> str:
    return f" (with {', '.join(ids)})" if ids else ""


def _name(card: Json) -> str:
    return f"{card['id']} {card['name']}{'*' * card['stand_in']}"


def _described(card: Json) -> str:
    is_character = card["kind"] == "character"
    numbers = f" {card['attack']['value']}/{card['defence']['value']}" if is_character else ""
    return f"{_name(card)}{numbers}: {card['text']}"
