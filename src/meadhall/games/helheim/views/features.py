"""Encodes what a seat may know (§12) as an observation tensor.

The powers stay in the order of their seats, which the map refers to.
"""

from typing import Final, final

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.config import Config
from meadhall.games.helheim.model.constants import GOODS, NEUTRAL, NONE, Goods
from meadhall.games.helheim.model.keys import MOST_NUMBER, PLACE, VERBS
from meadhall.games.helheim.model.pieces import Agreement, Army, Offer, Ship
from meadhall.games.helheim.model.state import Battle, HelheimState
from meadhall.games.helheim.rules.drafting.parser import ParsedDraft
from meadhall.games.helheim.rules.drafting.phase import parser_for
from meadhall.games.helheim.rules.economy.market import shortfall
from meadhall.games.helheim.rules.economy.resources import expected_income, upkeep
from meadhall.games.helheim.rules.economy.trade_routes import export_of
from meadhall.games.helheim.rules.victory import prestige
from meadhall.games.helheim.views.viewer import Viewer
from meadhall.kernel.bitsets import has, members
from meadhall.kernel.features import Layout
from meadhall.kernel.game import Game
from meadhall.kernel.learning import Sink

_FORCES: Final = [f"{whose} {unit}" for unit in constants.UNITS for whose in ("own", "other")]
# There is no limit to the offers that may be open, so only the oldest are described.
_OFFERS: Final = 4


@final
class Encoder:
    """The round, each power, the map, the seat's offers and cards, any battle, and its draft."""

    def __init__(self, game: Game[HelheimState]) -> None:
        layout, config = Layout(), game.new().config
        ids, seats = config.map.ids, range(config.seats)
        self._round: Final = layout.add("round")
        self._war_round: Final = layout.add("war round")
        self._last_round: Final = layout.add("last round")
        self._target: Final = layout.add("target")
        self._phase: Final = layout.block("phase", constants.PHASES)
        self._agenda: Final = layout.block("agenda", constants.AGENDAS)
        self._mark: Final = layout.block("mark", seats)
        self._powers: Final = [_PowerColumns(layout.part(f"seat {n}"), config) for n in seats]
        self._lands: Final = [
            _TerritoryColumns(layout.part(land), config) for land in ids[: config.map.size]
        ]
        self._zones: Final = [_ZoneColumns(layout.part(ids[n]), config) for n in config.map.zones]
        self._exports: Final = [layout.block(f"{name} exports", GOODS) for name in _nations(config)]
        self._offers: Final = [
            _OfferColumns(layout.part(f"offer {n + 1}"), config) for n in range(_OFFERS)
        ]
        self._cards: Final = layout.block("cards", constants.CARDS)
        self._battle: Final = _BattleColumns(layout.part("battle"), config)
        self._draft: Final = _DraftColumns(layout.part("draft"), config, list(game.keys))
        self.names: Final = layout.names

    def write(self, state: HelheimState, seat: int, sink: Sink) -> None:
        viewer = Viewer(state, seat)
        sink.add(self._round, state.round)
        sink.add(self._phase + state.phase, 1)
        if viewer.knows_plot():
            self._write_plot(state, sink)
        self._write_powers(state, viewer, sink)
        self._write_map(state, viewer, sink)
        offers = [offer for offer in state.offers if offer.numbers[seat]]
        for index, offer in enumerate(offers[:_OFFERS]):
            self._offers[index].write(state, offer, seat, sink)
        for card in state.powers[seat].cards:
            sink.add(self._cards + card.kind, 1)
        if state.battle is not None and viewer.sees_battle(state.battle):
            self._battle.write(state.battle, sink)
        parser = parser_for(state, seat)
        if parser is not None:
            self._draft.write(state, parser.read(state, seat), sink)

    def _write_plot(self, state: HelheimState, sink: Sink) -> None:
        sink.add(self._war_round, state.plot[constants.WAR_ROUND])
        sink.add(self._last_round, state.plot[constants.LAST_ROUND])
        sink.add(self._target, state.plot[constants.TARGET])
        sink.add(self._agenda + state.plot[constants.AGENDA], 1)
        _add_one(self._mark, state.mark, sink)

    def _write_powers(self, state: HelheimState, viewer: Viewer, sink: Sink) -> None:
        for seat, power in enumerate(self._powers):
            power.write(state, seat, viewer, sink)
        for agreement in state.agreements:
            if viewer.knows_agreement(agreement):
                for party in (agreement.first, agreement.second):
                    if party < NEUTRAL:
                        self._powers[party].write_agreement(state, agreement, party, sink)

    def _write_map(self, state: HelheimState, viewer: Viewer, sink: Sink) -> None:
        for land, territory in enumerate(self._lands):
            territory.write(state, land, viewer, sink)
        for index, zone in enumerate(self._zones):
            zone.write(state, state.map.zones[index], viewer, sink)
        if state.plot:
            for nation, exports in enumerate(self._exports):
                _add_one(exports, export_of(state, nation), sink)


@final
class _PowerColumns:
    """One power's public facts and known agreements, and then its private facts."""

    def __init__(self, layout: Layout, config: Config) -> None:
        seats = range(config.seats)
        partners = [str(seat) for seat in seats] + ["neutral"]
        self._is_out: Final = layout.add("is out")
        self._is_merchant: Final = layout.add("is merchant")
        self._territories: Final = layout.add("territories")
        self._is_ready: Final = layout.add("is ready")
        self._nation: Final = layout.block("nation", _nations(config))
        self._hostile: Final = layout.block("hostile to", seats)
        self._allies: Final = layout.block("allied to", seats)
        self._agreements: Final = [
            layout.block(f"{kind} with", partners) for kind in constants.AGREEMENTS
        ]
        self._stock: Final = layout.block("stock", GOODS)
        self._income: Final = layout.block("income", GOODS)
        self._upkeep: Final = layout.add("upkeep")
        self._stability: Final = layout.add("stability")
        self._prestige: Final = layout.add("prestige")

    def write(self, state: HelheimState, seat: int, viewer: Viewer, sink: Sink) -> None:
        power = state.powers[seat]
        sink.add(self._is_out, power.is_out)
        sink.add(self._is_merchant, power.is_merchant)
        sink.add(self._territories, power.lands.bit_count())
        sink.add(self._is_ready, viewer.sees_readiness() and state.draft(seat).confirmed)
        _add_one(self._nation, power.nation, sink)
        _add_seats(self._hostile, power.hostile, sink)
        _add_seats(self._allies, power.allies, sink)
        if not viewer.knows_economy(seat):
            return
        _add_goods(self._stock, tuple(power.stock), sink)
        _add_goods(self._income, expected_income(state, seat), sink)
        sink.add(self._upkeep, upkeep(state, seat))
        sink.add(self._stability, power.stability)
        if seat != state.config.gm:
            sink.add(self._prestige, prestige(state, seat))

    def write_agreement(
        self, state: HelheimState, agreement: Agreement, seat: int, sink: Sink
    ) -> None:
        partner = agreement.partner(seat)
        column = partner if partner < NEUTRAL else state.config.seats
        sink.add(self._agreements[agreement.kind] + column, 1)


@final
class _TerritoryColumns:
    """One territory, with the armies in it and the ships in its Port."""

    def __init__(self, layout: Layout, config: Config) -> None:
        self._walls: Final = layout.add("walls")
        self._has_port: Final = layout.add("has port")
        self._is_in_sight: Final = layout.add("is in sight")
        self._yields: Final = layout.block("yields", GOODS)
        self._controller: Final = layout.block("controller", range(config.seats))
        self._forces: Final = layout.block("forces", _FORCES)

    def write(self, state: HelheimState, land: int, viewer: Viewer, sink: Sink) -> None:
        world = state.world
        sink.add(self._walls, world.walls[land])
        sink.add(self._has_port, has(world.ports, land))
        _add_one(self._controller, world.control[land], sink)
        if viewer.knows_yields(land):
            _add_goods(self._yields, state.yield_of(land), sink)
        if viewer.sees_armies(land):
            sink.add(self._is_in_sight, 1)
            _add_armies(self._forces, world.armies[land], viewer, sink)
        docked = world.ships[state.map.port(land)]
        if docked and viewer.sees_ships(state.map.coast[land]):
            _add_ships(self._forces, docked, viewer, sink)


@final
class _ZoneColumns:
    """One sea zone, with the ships in it."""

    def __init__(self, layout: Layout, config: Config) -> None:
        self._is_in_sight: Final = layout.add("is in sight")
        self._holder: Final = layout.block("holder", range(config.seats))
        self._blockaders: Final = layout.block("blockaded by", range(config.seats))
        self._forces: Final = layout.block("forces", _FORCES)

    def write(self, state: HelheimState, zone: int, viewer: Viewer, sink: Sink) -> None:
        _add_one(self._holder, state.world.control[zone], sink)
        _add_seats(self._blockaders, state.world.blockaders[zone], sink)
        if viewer.sees_ships(zone):
            sink.add(self._is_in_sight, 1)
            _add_ships(self._forces, state.world.ships[zone], viewer, sink)


@final
class _OfferColumns:
    """One open offer that the seat has a part in."""

    def __init__(self, layout: Layout, config: Config) -> None:
        self._number: Final = layout.block("number", range(MOST_NUMBER + 1))
        self._proposer: Final = layout.block("proposer", range(config.seats))
        self._kind: Final = layout.block("kind", constants.AGREEMENTS)
        self._dissolves: Final = layout.add("dissolves")
        self._first_gives: Final = layout.block("first gives", GOODS)
        self._second_gives: Final = layout.block("second gives", GOODS)
        self._first: Final = layout.block("first party", _nations(config))
        self._second: Final = layout.block("second party", _nations(config))

    def write(self, state: HelheimState, offer: Offer, seat: int, sink: Sink) -> None:
        agreement = offer.agreement
        sink.add(self._number + offer.numbers[seat], 1)
        sink.add(self._proposer + offer.proposer, 1)
        sink.add(self._kind + agreement.kind, 1)
        sink.add(self._dissolves, offer.dissolves)
        _add_goods(self._first_gives, agreement.goods[0], sink)
        _add_goods(self._second_gives, agreement.goods[1], sink)
        sink.add(self._first + state.nation(agreement.first), 1)
        sink.add(self._second + state.nation(agreement.second), 1)


@final
class _BattleColumns:
    """The battle under way."""

    def __init__(self, layout: Layout, config: Config) -> None:
        self._is_landing: Final = layout.add("is landing")
        self._volleys: Final = layout.add("volleys")
        self._place: Final = layout.block("place", config.map.ids)
        self._sides: Final = [layout.block(f"side {n}", range(config.seats)) for n in (1, 2)]

    def write(self, battle: Battle, sink: Sink) -> None:
        sink.add(self._is_landing, battle.is_landing)
        sink.add(self._volleys, battle.volleys)
        sink.add(self._place + battle.place, 1)
        for side, seats in enumerate(battle.sides):
            _add_seats(self._sides[side], seats, sink)


@final
class _DraftColumns:
    """The seat's own orders so far, by pick and by verb and place; then the action under way."""

    def __init__(self, layout: Layout, config: Config, keys: list[str]) -> None:
        self._stock: Final = layout.block("stock", GOODS)
        self._action_points: Final = layout.add("action points")
        self._shortfall: Final = layout.add("shortfall")
        self._ordered: Final = layout.block("ordered", keys)
        self._verb_places: Final = [layout.block(f"{verb} at", config.map.ids) for verb in VERBS]
        self._under_way: Final = layout.block("under way", keys)
        self._last_pick: Final = layout.block("last pick", keys)

    def write(self, state: HelheimState, parsed: ParsedDraft, sink: Sink) -> None:
        plan, places = parsed.plan, state.keys.domains[PLACE]
        _add_goods(self._stock, tuple(plan.stock), sink)
        if state.phase == constants.MOBILIZATION:
            sink.add(self._action_points, plan.points)
        if state.phase == constants.SUPPLY:
            sink.add(self._shortfall, shortfall(plan))
        start = 0
        for order in plan.orders:
            for pick in parsed.picks[start : order.picks]:
                sink.add(self._ordered + pick, 1)
                if places.has(pick):
                    sink.add(self._verb_places[order.verb] + places.index(pick), 1)
            start = order.picks
        if parsed.verb is not None:
            for pick in parsed.picks[start:]:
                sink.add(self._under_way + pick, 1)
            sink.add(self._last_pick + parsed.picks[-1], 1)


def _nations(config: Config) -> list[str]:
    return [nation.id for nation in config.map.nations]


def _add_one(first: int, index: int, sink: Sink) -> None:
    """Mark one column of the block that starts at `first`, unless the index is NONE."""
    if index != NONE:
        sink.add(first + index, 1)


def _add_seats(first: int, seats: int, sink: Sink) -> None:
    for seat in members(seats):
        sink.add(first + seat, 1)


def _add_goods(first: int, goods: Goods, sink: Sink) -> None:
    for good, amount in enumerate(goods):
        sink.add(first + good, amount)


def _add_armies(first: int, armies: tuple[Army, ...], viewer: Viewer, sink: Sink) -> None:
    for army in armies:
        sink.add(first + 2 * army.kind + int(army.seat != viewer.seat), 1)


def _add_ships(first: int, ships: tuple[Ship, ...], viewer: Viewer, sink: Sink) -> None:
    """Count the ships, and the armies that are known to be aboard."""
    for ship in ships:
        sink.add(first + 2 * ship.kind + int(ship.seat != viewer.seat), 1)
        if viewer.knows(ship.seat):
            _add_armies(first, ship.cargo, viewer, sink)
