"""Builds a viewer's view from only what it may know (§12)."""

from collections.abc import Iterable, Sequence

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import GOODS, NEUTRAL, NONE, UNITS
from meadhall.games.helheim.model.pieces import Agreement, Army, Card, Offer, Ship
from meadhall.games.helheim.model.state import Battle, HelheimState
from meadhall.games.helheim.rules.diplomacy.actions import renounce_warning
from meadhall.games.helheim.rules.economy import trade_routes
from meadhall.games.helheim.rules.economy.resources import expected_income, upkeep
from meadhall.games.helheim.rules.victory import champions, prestige_items
from meadhall.games.helheim.text import labels
from meadhall.games.helheim.views import types
from meadhall.games.helheim.views.orders import draft_view, key_meanings
from meadhall.games.helheim.views.viewer import Viewer
from meadhall.kernel.bitsets import has, members


def build_view(state: HelheimState, seat: int | None) -> types.Position:
    """Build the view for a seat, or for a spectator if `seat` is None."""
    viewer, game_map, battle = Viewer(state, seat), state.map, state.battle
    known = [agreement for agreement in state.agreements if viewer.knows_agreement(agreement)]
    cards = () if seat is None else state.powers[seat].cards
    draft = None if seat is None else draft_view(state, seat)
    return {
        "status": _status(state),
        "over": state.over,
        "round": state.round,
        "phase": constants.PHASES[state.phase],
        "gm": state.config.gm,
        "initiative": state.alive(),
        "powers": [_power(state, each, viewer) for each in range(state.config.seats)],
        "territories": [_territory(state, land, viewer) for land in range(game_map.size)],
        "zones": [_zone(state, zone, viewer) for zone in game_map.zones],
        "exports": _exports(state),
        "agreements": [_signed_agreement(state, agreement, seat) for agreement in known],
        "offers": [
            _offer(state, o, seat) for o in state.offers if seat is not None and o.numbers[seat]
        ],
        "convoys": _convoys(state, seat),
        "cards": [_card(state, number, card) for number, card in enumerate(cards, 1)],
        "plot": _plot(state) if viewer.knows_plot() else None,
        "gm_speaks": state.gm_speaks,
        "corrections": list(state.corrections) if viewer.sees_all else [],
        "battle": _battle(state, battle) if battle and viewer.sees_battle(battle) else None,
        "draft": draft,
        "draft_keys": {} if draft is None else key_meanings(state, draft),
        "champions": champions(state) if state.result and not state.result[-1] else [],
    }


def _status(state: HelheimState) -> str:
    if not state.round:
        return "Setting up"
    return f"Round {state.round}: {'game over' if state.over else constants.PHASES[state.phase]}"


def _seat(seat: int) -> int | None:
    return None if seat == NONE else seat


def _nation(state: HelheimState, party: int) -> str | None:
    nation = NONE if party == NONE else state.nation(party)
    return None if nation == NONE else state.map.nations[nation].id


def _goods(amounts: Sequence[int]) -> dict[str, int]:
    return dict(zip(GOODS, amounts, strict=True))


def _power(state: HelheimState, seat: int, viewer: Viewer) -> types.Power:
    power = state.powers[seat]
    return {
        "name": state.name(seat),
        "nation": _nation(state, seat),
        "out": power.is_out,
        "merchant": power.is_merchant,
        "territories": power.lands.bit_count(),
        "hostile": members(power.hostile),
        "allies": members(power.allies),
        "ready": state.draft(seat).confirmed if viewer.sees_readiness() else None,
        "private": _private(state, seat, viewer) if viewer.knows_economy(seat) else None,
    }


def _private(state: HelheimState, seat: int, viewer: Viewer) -> types.PrivateFacts:
    power, is_player = state.powers[seat], seat != state.config.gm
    return {
        "stock": _goods(power.stock),
        "income": _goods(expected_income(state, seat)),
        "upkeep": upkeep(state, seat),
        "stability": power.stability,
        "ledger": [{"cause": constants.CAUSES[c], "change": n} for c, n in power.this_round.ledger],
        "prestige": dict(prestige_items(state, seat)) if is_player else None,
        "takes_defaults": power.takes_defaults,
        "proposals_made": len(power.this_round.proposals) if seat == viewer.seat else None,
    }


def _counts(armies: Iterable[Army]) -> dict[str, int]:
    kinds = [army.kind for army in armies]
    return {UNITS[kind]: kinds.count(kind) for kind in range(constants.ARMY_KINDS)}


def _stacks(armies: Sequence[Army], viewer: Viewer) -> list[types.Stack]:
    stacks: list[types.Stack] = []
    for seat in sorted({army.seat for army in armies}):
        own = [army for army in armies if army.seat == seat]
        unfed = sum(army.unfed for army in own) if viewer.knows(seat) else None
        infantry, cavalry, siege = _counts(own).values()
        stacks.append(
            {"seat": seat, "unfed": unfed, "infantry": infantry, "cavalry": cavalry, "siege": siege}
        )
    return stacks


def _ships(ships: Sequence[Ship], viewer: Viewer) -> list[types.Ship]:
    return [_ship(ship, viewer.knows(ship.seat)) for ship in ships]


def _ship(ship: Ship, is_known: bool) -> types.Ship:
    return {
        "seat": ship.seat,
        "kind": UNITS[ship.kind],
        "cargo": _counts(ship.cargo) if is_known else None,
        "damaged": ship.damaged if is_known else None,
        "unfed": ship.unfed if is_known else None,
    }


def _territory(state: HelheimState, land: int, viewer: Viewer) -> types.Territory:
    world, game_map = state.world, state.map
    is_port_seen = viewer.sees_ships(game_map.coast[land])
    return {
        "id": game_map.ids[land],
        "controller": _seat(world.control[land]),
        "walls": constants.WALLS[world.walls[land]],
        "port": has(world.ports, land),
        "yields": _goods(state.yield_of(land)) if viewer.knows_yields(land) else None,
        "armies": _stacks(world.armies[land], viewer) if viewer.sees_armies(land) else None,
        "docked": _ships(world.ships[game_map.port(land)], viewer) if is_port_seen else None,
    }


def _zone(state: HelheimState, zone: int, viewer: Viewer) -> types.Zone:
    world = state.world
    return {
        "id": state.map.ids[zone],
        "holder": _seat(world.control[zone]),
        "blockaders": members(world.blockaders[zone]),
        "ships": _ships(world.ships[zone], viewer) if viewer.sees_ships(zone) else None,
    }


def _exports(state: HelheimState) -> dict[str, str]:
    if not state.plot:
        return {}
    exports = {
        n.id: trade_routes.export_of(state, number) for number, n in enumerate(state.map.nations)
    }
    return {nation: GOODS[good] for nation, good in exports.items() if good != NONE}


def _convoy(state: HelheimState, agreement: Agreement) -> types.Convoy:
    return {
        "parties": [
            state.map.nations[state.nation(p)].id for p in (agreement.first, agreement.second)
        ],
        "zones": [state.map.ids[zone] for zone in agreement.zones],
    }


def _convoys(state: HelheimState, seat: int | None) -> list[types.Convoy]:
    if seat is None or state.phase != constants.CONVOYS or not state.drafts:
        return []
    return [_convoy(state, agreement) for agreement in trade_routes.convoys(state, seat)]


def _agreement(state: HelheimState, agreement: Agreement) -> types.Agreement:
    return {
        **_convoy(state, agreement),
        "kind": constants.AGREEMENTS[agreement.kind],
        "seats": [
            party if party < NEUTRAL else None for party in (agreement.first, agreement.second)
        ],
        "goods": [_goods(goods) for goods in agreement.goods],
        "route": None if agreement.route == NONE else constants.ROUTES[agreement.route],
        "last_round": agreement.last_round,
        "broker": _seat(agreement.broker),
        "text": labels.terms(state, agreement),
    }


def _signed_agreement(
    state: HelheimState, agreement: Agreement, seat: int | None
) -> types.SignedAgreement:
    """Describe a signed agreement. A party also gets the warning for renouncing it."""
    warning = (
        renounce_warning(state, seat, agreement)
        if seat is not None and agreement.binds(seat)
        else None
    )
    return {**_agreement(state, agreement), "renouncing": warning}


def _offer(state: HelheimState, offer: Offer, seat: int) -> types.Offer:
    return {
        "number": offer.numbers[seat],
        "proposer": offer.proposer,
        "dissolves": offer.dissolves,
        "awaited": members(offer.awaited),
        "agreement": _agreement(state, offer.agreement),
        "text": labels.offer(state, offer),
    }


def _card(state: HelheimState, number: int, card: Card) -> types.Card:
    is_place = card.kind in (constants.MUSTER, constants.SAILS)
    return {
        "number": number,
        "kind": constants.CARDS[card.kind],
        "round": card.round,
        "place": state.map.ids[card.subject] if is_place else None,
        "text": labels.card(state, card),
    }


def _plot(state: HelheimState) -> types.Plot:
    agenda, war_round, last_round, target = state.plot
    return {
        "agenda": constants.AGENDAS[agenda],
        "war_round": war_round,
        "last_round": last_round,
        "target": target,
        "stage": constants.STAGES[state.stage()],
        "mark": _seat(state.mark),
    }


def _battle(state: HelheimState, battle: Battle) -> types.Battle:
    rolls = [battle.rolls[: battle.dice[0]], battle.rolls[battle.dice[0] :]]
    return {
        "place": state.map.ids[battle.place],
        "landing": battle.is_landing,
        "sides": [members(side) for side in battle.sides],
        "volley": battle.volleys,
        "rolls": [list(side) for side in rolls],
    }
