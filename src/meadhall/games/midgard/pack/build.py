"""Turns a checked pack into the configuration and the decks that play reads."""

from collections.abc import Sequence

from meadhall.games.midgard.model import cards, constants
from meadhall.games.midgard.model.config import Config, Numbers
from meadhall.games.midgard.model.constants import GLORY, NONE, NOTHING, changed, only
from meadhall.games.midgard.pack import schema
from meadhall.games.midgard.pack.load import Pack
from meadhall.kernel.hidden.zones import Deck, shuffled

_STALLS = ("military stall", "economic stall")


def build_config(pack: Pack, players: int) -> Config:
    """Build the configuration for one player count."""
    heading, catalogue = pack.heading, _catalogue(pack)
    faces = [face.id for face in catalogue.faces]
    sides = [tuple(map(faces.index, die.faces)) for _, die in heading.dice]
    stalls = [
        _indexes(catalogue.locations, list(pack.of(schema.StallTable, kind))) for kind in _STALLS
    ]
    ships = pack.of(schema.PrivateShipTable).items()
    on_sale = _indexes(
        catalogue.ships, [card_id for card_id, ship in ships if ship.players <= players]
    )
    return Config(players, _numbers(heading, players), catalogue, sides, stalls, on_sale)


def build_decks(pack: Pack, catalogue: cards.Catalogue) -> list[Deck]:
    """Build each deck, in the order of `constants.DECKS`."""

    def deck(listed: Sequence[cards.Card], kind: str) -> Deck:
        tables = [pack.tables[card.id] for card in listed]
        copies = [getattr(table, "count", 1) * (table.kind == kind) for table in tables]
        return shuffled([card for card, count in enumerate(copies) for _ in range(count)])

    return [
        *(deck(catalogue.enemies, kind) for kind in ("troll", "draugr", "monster")),
        deck(catalogue.journeys, "journey"),
        deck(catalogue.runes, "rune"),
        deck(catalogue.destinies, "destiny"),
        deck(catalogue.merchants, "merchant ship"),
    ]


def _indexes(listed: Sequence[cards.Card], ids: list[str]) -> list[int]:
    return [place for place, card in enumerate(listed) if card.id in ids]


def _numbers(heading: schema.Heading, players: int) -> Numbers:
    settings = heading.board
    lists = {
        "dice": tuple(die.count for _, die in heading.dice),
        "starting_goods": settings.starting_goods.amounts(),
        "worker_prices": tuple(settings.worker_prices),
        "warriors_fed": tuple(settings.warriors_fed),
        "blame_penalties": tuple(settings.blame_penalties),
    }
    return Numbers(heading.numbers.values() | heading.players.of(players).model_dump(), lists)


def _catalogue(pack: Pack) -> cards.Catalogue:
    catalogue = cards.Catalogue()
    for card_id, table in pack.tables.items():
        _add(catalogue, card_id, table)
    faces = sorted((face.damage, face.shields, name) for name, face in pack.heading.faces.items())
    catalogue.faces.extend(cards.DieFace(name, damage, shields) for damage, shields, name in faces)
    catalogue.locations.extend(_locations(pack))
    return catalogue


def _add(catalogue: cards.Catalogue, card_id: str, table: schema.CardTable) -> None:
    name = table.name
    match table:
        case schema.TrollTable():
            catalogue.enemies.append(_enemy(card_id, table))
        case schema.JourneyTable():
            enemy = len(catalogue.enemies) if table.defense else NONE
            losses = table.food, table.warriors, table.items
            catalogue.journeys.append(cards.Journey(card_id, name, *losses, enemy))
            if table.defense:
                stats = table.attack, table.defense, only(GLORY, table.glory)
                catalogue.enemies.append(
                    cards.Enemy(card_id, name, constants.JOURNEYS, NONE, *stats, 0)
                )
        case schema.RuneTable():
            effect = constants.EFFECTS.index(table.effect)
            catalogue.runes.append(cards.Rune(card_id, name, table.glory, effect, table.amount))
        case schema.DestinyTable():
            measure = constants.MEASURES.index(table.most)
            catalogue.destinies.append(
                cards.Destiny(card_id, name, measure, table.sole, table.shared)
            )
        case schema.MerchantTable():
            catalogue.merchants.append(cards.Merchant(card_id, name, table.goods.amounts()))
        case schema.ShipTable():
            glory = getattr(table, "glory", 0)
            catalogue.ships.append(
                cards.Ship(card_id, name, table.capacity, table.cost.amounts(), glory)
            )
        case schema.LeaderTable():
            power = constants.POWERS.index(table.power)
            catalogue.leaders.append(cards.Leader(card_id, name, power, table.amount))


def _enemy(card_id: str, table: schema.TrollTable) -> cards.Enemy:
    is_coloured = isinstance(table, schema.ColouredTable)
    return cards.Enemy(
        card_id,
        table.name,
        constants.DECKS.index(table.kind),
        constants.COLOURS.index(getattr(table, "colour", "")) if is_coloured else NONE,
        table.attack,
        table.defense,
        changed(table.reward.amounts(), GLORY, table.glory),
        sum(1 << constants.GOODS.index(kind) for kind in table.bans),
    )


def _trades(tables: list[schema.TradeTable]) -> list[cards.Trade]:
    return [cards.Trade(table.pay.amounts(), table.gain.amounts()) for table in tables]


def _locations(pack: Pack) -> list[cards.Location]:
    def fixed(
        card_id: str, kind: int, subject: int = NONE, trades: Sequence[cards.Trade] = ()
    ) -> cards.Location:
        return cards.Location(card_id, schema.VILLAGE[card_id], kind, subject, list(trades))

    settings, crafters = pack.heading.board, ("swordsmith", "hafter", "blacksmith", "smokehouse")
    ships = pack.of(schema.ShipTable, "public longship").items()
    stalls = pack.of(schema.StallTable).items()
    return [
        *(fixed(crafter, constants.CRAFTER, good) for good, crafter in enumerate(crafters)),
        fixed(
            "longhouse",
            constants.LONGHOUSE,
            NONE,
            [cards.Trade(NOTHING, settings.longhouse.amounts())],
        ),
        fixed("runesmith", constants.RUNESMITH),
        fixed("stave-church", constants.TRADER, NONE, _trades(settings.church)),
        fixed("sages-house", constants.SAGE),
        fixed("market", constants.MARKET),
        fixed("merchant-ship", constants.MERCHANT),
        fixed("worker-huts", constants.HUTS),
        fixed("shipwright", constants.SHIPWRIGHT),
        *(
            cards.Location(card_id, ship.name, constants.PUBLIC_SHIP, number, [])
            for number, (card_id, ship) in enumerate(ships)
        ),
        fixed("own-longship", constants.OWN_SHIP),
        *(
            fixed(constants.POSTS[post], constants.FIGHT, post)
            for post in range(constants.FIRST_SHORE)
        ),
        fixed("hunting-grounds", constants.HUNT),
        fixed(
            "begging", constants.BEGGING, NONE, [cards.Trade(NOTHING, settings.begging.amounts())]
        ),
        *(
            cards.Location(card_id, stall.name, constants.TRADER, NONE, _trades(stall.trades))
            for card_id, stall in stalls
        ),
    ]
