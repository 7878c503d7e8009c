"""Turns a checked pack into the cards, board and decks that play reads."""

from collections.abc import Sequence

from meadhall.games.midgard.model import cards, constants
from meadhall.games.midgard.model.config import Board, Numbers
from meadhall.games.midgard.model.constants import GLORY, NONE, changed, only
from meadhall.games.midgard.pack import schema
from meadhall.games.midgard.pack.load import Pack
from meadhall.games.midgard.rules.goods import NOTHING
from meadhall.kernel.hidden.zones import Deck, shuffled

_STALLS = ("military stall", "economic stall")


def unbox(pack: Pack, players: int) -> Board:
    heading, box = pack.heading, _catalogue(pack)
    faces = [face.id for face in box.faces]
    sides = [tuple(map(faces.index, die.faces)) for _, die in heading.dice]
    stalls = [_places(box.locations, list(pack.of(schema.StallTable, kind))) for kind in _STALLS]
    ships = pack.of(schema.PrivateShipTable).items()
    on_sale = _places(box.ships, [card_id for card_id, ship in ships if ship.players <= players])
    return Board(players, _numbers(heading, players), box, sides, stalls, on_sale)


def decks(pack: Pack, box: cards.Catalogue) -> list[Deck]:
    def deck(listed: Sequence[cards.Card], kind: str) -> Deck:
        tables = [pack.tables[card.id] for card in listed]
        copies = [getattr(table, "count", 1) * (table.kind == kind) for table in tables]
        return shuffled([card for card, count in enumerate(copies) for _ in range(count)])

    return [
        *(deck(box.enemies, kind) for kind in ("troll", "draugr", "monster")),
        deck(box.journeys, "journey"),
        deck(box.runes, "rune"),
        deck(box.destinies, "destiny"),
        deck(box.merchants, "merchant ship"),
    ]


def _places(listed: Sequence[cards.Card], ids: list[str]) -> list[int]:
    return [place for place, card in enumerate(listed) if card.id in ids]


def _numbers(heading: schema.Heading, players: int) -> Numbers:
    board = heading.board
    lists = {
        "dice": tuple(die.count for _, die in heading.dice),
        "starting_goods": board.starting_goods.amounts(),
        "worker_prices": tuple(board.worker_prices),
        "warriors_fed": tuple(board.warriors_fed),
        "blame_penalties": tuple(board.blame_penalties),
    }
    return Numbers(heading.numbers.values() | heading.players.of(players).model_dump(), lists)


def _catalogue(pack: Pack) -> cards.Catalogue:
    box = cards.Catalogue()
    for card_id, table in pack.tables.items():
        _add(box, card_id, table)
    faces = sorted((face.damage, face.shields, name) for name, face in pack.heading.faces.items())
    box.faces.extend(cards.Face(name, damage, shields) for damage, shields, name in faces)
    box.locations.extend(_locations(pack))
    return box


def _add(box: cards.Catalogue, card_id: str, table: schema.CardTable) -> None:
    name = table.name
    match table:
        case schema.TrollTable():
            box.enemies.append(_enemy(card_id, table))
        case schema.JourneyTable():
            enemy = len(box.enemies) if table.defense else NONE
            tolls = table.food, table.warriors, table.items
            box.journeys.append(cards.Journey(card_id, name, *tolls, enemy))
            if table.defense:
                stats = table.attack, table.defense, only(GLORY, table.glory)
                box.enemies.append(cards.Enemy(card_id, name, constants.JOURNEYS, NONE, *stats, 0))
        case schema.RuneTable():
            effect = constants.EFFECTS.index(table.effect)
            box.runes.append(cards.Rune(card_id, name, table.glory, effect, table.amount))
        case schema.DestinyTable():
            measure = constants.MEASURES.index(table.most)
            box.destinies.append(cards.Destiny(card_id, name, measure, table.sole, table.shared))
        case schema.MerchantTable():
            box.merchants.append(cards.Merchant(card_id, name, table.goods.amounts()))
        case schema.ShipTable():
            glory = getattr(table, "glory", 0)
            box.ships.append(cards.Ship(card_id, name, table.capacity, table.cost.amounts(), glory))
        case schema.LeaderTable():
            power = constants.POWERS.index(table.power)
            box.leaders.append(cards.Leader(card_id, name, power, table.amount))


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

    board, crafters = pack.heading.board, ("swordsmith", "hafter", "blacksmith", "smokehouse")
    ships = pack.of(schema.ShipTable, "public longship").items()
    stalls = pack.of(schema.StallTable).items()
    return [
        *(fixed(crafter, constants.CRAFTER, good) for good, crafter in enumerate(crafters)),
        fixed(
            "longhouse",
            constants.LONGHOUSE,
            NONE,
            [cards.Trade(NOTHING, board.longhouse.amounts())],
        ),
        fixed("runesmith", constants.RUNESMITH),
        fixed("stave-church", constants.TRADER, NONE, _trades(board.church)),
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
        fixed("begging", constants.BEGGING, NONE, [cards.Trade(NOTHING, board.begging.amounts())]),
        *(
            cards.Location(card_id, stall.name, constants.TRADER, NONE, _trades(stall.trades))
            for card_id, stall in stalls
        ),
    ]
