"""The pack as a player reads it. Each card's text is generated from its data."""

from collections.abc import Iterator

from meadhall.games.jack.model.cards import Card
from meadhall.games.jack.model.config import Config
from meadhall.games.jack.model.constants import ACTIONS_PER_DRAW, NONE, offsets
from meadhall.games.jack.pack.load import Pack
from meadhall.games.jack.pack.schema import CardTable
from meadhall.games.jack.rules.plays import actions_to_play
from meadhall.games.jack.text.labels import cost, price
from meadhall.games.jack.views import types
from meadhall.kernel.phrases import counted

_DISTANCES = {"short": "1", "medium": "1 or 2", "long": "2 or 3", "any": "1 to 3"}
_POWERS = {
    "archer": "With any equipment, it also attacks at distance 1.",
    "middle": "It joins the line between two characters.",
    "double": "For {price}, it may split its attack between both neighbours.",
    "rout": "Its victims of rank {rank} or more score, but go into the draw pile.",
    "shield": "Neighbours cannot attack the bearer. Your opponent can destroy it for {price}.",
    "move": "For {price}, the bearer changes places with a neighbour, and the discards are"
    " shuffled into the draw pile.",
    "resurrect": "Once in {turns}, for {price}: one of your fallen returns on an end, and the"
    " opponent loses its points.",
    "curse": "The opponent cannot attack, and defends with bare ranks, until they pay {price} to"
    " lift it and draw {gain}.",
    "merge": "Each use shuffles the discards into the draw pile.",
    "return": "Once used, it is shuffled into the draw pile.",
    "banish": "Shuffle an enemy of rank {rank} or less into the draw pile. Nobody scores.",
    "petrify": "An enemy turns to stone: it cannot act, defends with its bare rank, and dies to"
    " any attacker of rank {rank} or more. Its player may lift this for {price}.",
    "transform": "An enemy of rank {rank} or less fights for you for {turns}. One of the discards,"
    " picked at random, joins your hand.",
    "raise": "For {price}: a character of rank {rank} or less leaves your kill pile to fight for"
    " you as a wraith. In your own turn, gain {actions}.",
}
_RESURRECT_WITH_HASTE = (
    "Once in {turns}, that sacrifice may also return one of your fallen on an end, and the opponent"
    " loses its points."
)
_PAID_MERGE = (
    "Whenever you may cast a spell, you may spend it and {price} to shuffle the discards into the"
    " draw pile."
)


def build_reference(pack: Pack, config: Config) -> types.Reference:
    numbers = pack.heading.numbers
    return {
        "name": pack.heading.name,
        "numbers": numbers.values(),
        "actions_per_draw": ACTIONS_PER_DRAW,
        "stand_ins": numbers.stand_ins(),
        "cards": {card.id: _face(card, pack.tables[card.id]) for card in config.cards},
    }


def _face(card: Card, table: CardTable) -> types.Card:
    paragraphs = list(_paragraphs(table, _power_text(card, table)))
    lines = [f"{lead} {text}".lstrip() for lead, text in paragraphs]
    is_character = card.side != NONE
    return {
        "name": table.name,
        "kind": table.kind,
        "rank": table.rank,
        "art": table.art,
        "stand_in": table.stand_in,
        "note": table.note,
        "id": card.id,
        "side": card.side if is_character else None,
        "power": table.power or None,
        "haste": card.haste,
        "actions": actions_to_play(card),
        "attack": {
            "role": table.attack or None,
            "value": card.attack.value if is_character or table.attack else None,
            "reach": offsets(card.attack.reach),
            "actions": card.attack.actions,
            "cost": card.attack.cost,
        },
        "defence": {
            "role": table.defence or None,
            "value": card.defence.value if is_character or table.defence else None,
            "reach": offsets(card.defence.reach),
            "actions": 0,
            "cost": card.defence.cost,
        },
        "lines": lines,
        "paragraphs": [{"lead": lead, "text": text} for lead, text in paragraphs],
        "text": " ".join(lines),
    }


def _way(direction: str) -> str:
    return "left or right" if direction == "either" else direction


def _power_text(card: Card, table: CardTable) -> str:
    if card.resurrects_with_haste:
        return _RESURRECT_WITH_HASTE
    return _PAID_MERGE if card.has_paid_merge else _POWERS.get(table.power, "")


def _paragraphs(card: CardTable, power_text: str) -> Iterator[tuple[str, str]]:
    """Each paragraph of a card's text: the word that leads it in bold, if any, and the rest."""
    paid = price(card.attack_actions, card.attack_cost)
    if card.attack_direction:
        reach = f"{_way(card.attack_direction)} at distance {_DISTANCES[card.attack_range]}"
        lead, action = ("Weapon:", f"+{card.rank} attack,") if card.attack else ("", "Attacks")
        whole = " in all" if card.attack and card.attack_actions else ""
        yield lead, f"{action} {reach}{paid}{whole}."
    if card.attack == "boost":
        yield "Boost:", f"+{card.rank} to any attack{paid}."
    if card.defence == "guard":
        distance = f" at distance {_DISTANCES[card.defence_range]}" if card.defence_range else ""
        source = f"from the {_way(card.defence_direction)}{distance}"
        yield "Guard:", f"+{card.rank} against an attack {source}{price(0, card.defence_cost)}."
    if card.defence == "armour":
        yield "Armour:", f"always +{card.rank} defence."
    if card.haste_cost:
        lapse = " This spell is then discarded when the turn ends." if card.kind == "spell" else ""
        yield "", f"Once a turn{price(0, card.haste_cost)}: the bearer gains an action.{lapse}"
    if card.power:
        text = power_text.format(
            price=cost(card.power_actions, card.power_cost) or "nothing",
            rank=card.power_rank,
            turns=f"{card.power_turns} of your turns",
            gain=card.power_gain,
            actions=counted(card.power_gain, "action"),
        )
        yield "", text
