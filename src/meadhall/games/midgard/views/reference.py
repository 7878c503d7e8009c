"""The pack as a player reads it. A card's text is made from its data, so the two always agree."""

from collections.abc import Iterator
from typing import cast

from meadhall.games.midgard.model import constants
from meadhall.games.midgard.model.cards import Location
from meadhall.games.midgard.model.config import Config
from meadhall.games.midgard.model.constants import COIN, GLORY, GOODS, WOOD
from meadhall.games.midgard.pack import schema
from meadhall.games.midgard.pack.load import Pack
from meadhall.games.midgard.text.labels import (
    amount,
    amounts,
    destiny_text,
    named,
    rune_text,
    terms,
)
from meadhall.games.midgard.views import types
from meadhall.kernel.phrases import counted, listed

_POWERS = {
    "pious": "Each Favor that you spend on a reroll earns {amount} Glory at once.",
    "destined": "At the Sage's House, draw {amount} more and keep one Destiny.",
    "seaworthy": "The Merchant Ship costs you {coins} less.",
    "swordmaiden": "Each of your swords that hits deals {amount} more damage, in hunts too.",
    "berserker": "Gain {amount} Glory for each combat round in which your dice show a double.",
}
_LOCATIONS = {
    "crafter": "Take all that lies here. Another is added each round.",
    "longhouse": "Gain {terms}, and take the marker: you start the next round. If you have the"
    " marker already, it passes to the next seat.",
    "runesmith": "Pay {rune_price} for a face-up Rune, or the top one of the deck.",
    "trader": "Gain {terms}.",
    "sage": "Learn which Journey awaits at a shore of your choice. Then take a new Destiny.",
    "market": "Turn any of your Food, Wood and Coins into the same number of the others.",
    "merchant": "Pay {merchant_price} for all the goods on this round's card.",
    "huts": "Buy one more worker, once in a game. The price depends on how many have bought.",
    "shipwright": "Build a longship of your own, once in a game.",
    "public ship": "Sail to a free shore, to fight its Monster later in the round.",
    "own ship": "Sail your own longship to a free shore, at no cost.",
    "fight": "Reserve this fight. You send warriors once all workers are placed.",
    "hunt": "Warriors that you send nowhere else hunt: 1 Food a hit, up to {hunt_limit}."
    " Each player may have a worker here.",
    "begging": "Take {terms}. Always open, to any number of workers.",
}


def build_reference(pack: Pack, config: Config) -> types.Reference:
    """Build the reference: the numbers, dice, locations and cards."""
    heading, catalogue = pack.heading, config.cards
    texts = {rune.id: rune_text(rune) for rune in catalogue.runes}
    texts |= {destiny.id: destiny_text(destiny) for destiny in catalogue.destinies}
    return {
        "name": heading.name,
        "numbers": heading.numbers.values(),
        "stand_ins": heading.numbers.stand_ins(),
        "worker_prices": heading.board.worker_prices,
        "warriors_fed": heading.board.warriors_fed,
        "blame_penalties": heading.board.blame_penalties,
        "faces": {
            face.id: {"damage": face.damage, "shields": face.shields} for face in catalogue.faces
        },
        "dice": {
            kind: {
                "count": die.count,
                "faces": [catalogue.faces[face].id for face in sorted(sides)],
                "stand_in": die.stand_in,
            }
            for (kind, die), sides in zip(heading.dice, config.sides, strict=True)
        },
        "locations": {place.id: _location(pack, config, place) for place in catalogue.locations},
        "cards": {
            card_id: _card(card_id, table, texts.get(card_id) or _text(table))
            for card_id, table in pack.tables.items()
        },
    }


def _location(pack: Pack, config: Config, location: Location) -> types.Location:
    kind, numbers = constants.LOCATION_KINDS[location.kind], config.numbers
    is_card = (
        location.kind in (constants.TRADER, constants.PUBLIC_SHIP) and location.id in pack.tables
    )
    return {
        "id": location.id,
        "name": location.name,
        "kind": kind,
        "good": GOODS[location.subject] if location.kind == constants.CRAFTER else None,
        "trades": [{"pay": named(one.pay), "gain": named(one.gain)} for one in location.trades],
        "stand_in": is_card and pack.tables[location.id].stand_in,
        "text": _LOCATIONS[kind].format(
            terms=", or ".join(map(terms, location.trades)),
            rune_price=amount(WOOD, numbers.rune_price),
            merchant_price=amount(COIN, numbers.merchant_price),
            hunt_limit=numbers.hunt_limit,
        ),
    }


def _card(card_id: str, table: schema.CardTable, text: str) -> types.Card:
    """Describe a card by the fields of its table, whose class the loader chose by its kind."""
    goods = {
        name: named(value.amounts()) for name, value in table if isinstance(value, schema.Price)
    }
    fields = table.model_dump(exclude={"trades"}) | goods
    return cast(types.Card, fields | {"id": card_id, "text": text})


def _text(table: schema.CardTable) -> str:
    return " ".join(_sentences(table))


def _sentences(table: schema.CardTable) -> Iterator[str]:
    match table:
        case schema.TrollTable():
            prize = amounts(constants.changed(table.reward.amounts(), GLORY, table.glory))
            yield f"Attack {table.attack}, defense {table.defense}. Pays {prize}."
            if table.bans:
                yield f"It cannot be fought with {listed([f'{kind}s' for kind in table.bans])}."
        case schema.JourneyTable():
            yield from _journey(table)
        case schema.MerchantTable():
            yield f"Brings {amounts(table.goods.amounts())}."
        case schema.PrivateShipTable():
            yield f"Holds {table.capacity}. Costs {amounts(table.cost.amounts())} to build."
            yield f"Worth {table.glory} Glory at the end."
        case schema.ShipTable():
            yield f"Holds {table.capacity}. Costs {amounts(table.cost.amounts())} a voyage."
        case schema.StallTable():
            yield f"A {table.kind}." if table.kind[0] == "m" else f"An {table.kind}."
        case schema.LeaderTable():
            yield _POWERS[table.power].format(amount=table.amount, coins=amount(COIN, table.amount))


def _journey(table: schema.JourneyTable) -> Iterator[str]:
    losses = [f"{table.food} Food"] * bool(table.food)
    losses += [counted(table.warriors, "warrior")] * bool(table.warriors)
    losses += [f"{counted(table.items, 'item')} (Food or warriors)"] * bool(table.items)
    if losses:
        yield f"The ship loses {listed(losses)}."
    if table.defense:
        stats = f"attack {table.attack}, defense {table.defense}"
        yield f"The crew must fight it: {stats}. Pays {table.glory} Glory."
    elif not losses:
        yield "Nothing happens."
