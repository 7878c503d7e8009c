"""Builds a viewer's view from only what it may know (§10)."""

from collections.abc import Sequence

from meadhall.games.midgard.model import constants
from meadhall.games.midgard.model.cards import Card
from meadhall.games.midgard.model.constants import CARGO, FIRST_SHORE, GOODS, NONE, POSTS, WARRIORS
from meadhall.games.midgard.model.state import Fight, MidgardState
from meadhall.games.midgard.rules import dice
from meadhall.games.midgard.rules.assignment import crew_for
from meadhall.games.midgard.rules.harbour import is_on_sale
from meadhall.games.midgard.rules.odds import Odds, win_chance
from meadhall.games.midgard.rules.placement import location_refusal
from meadhall.games.midgard.rules.sage import is_shown_offer
from meadhall.games.midgard.rules.scoring import (
    ScoreSheet,
    count_measure,
    destiny_glory,
    final_score,
)
from meadhall.games.midgard.rules.village import VISITS, merchant_price, worker_price
from meadhall.games.midgard.rules.voyages import unfed
from meadhall.games.midgard.text import refusals
from meadhall.games.midgard.views import types
from meadhall.kernel.bitsets import members
from meadhall.kernel.hidden.zones import faces
from meadhall.kernel.steps import Reason

# Why a location is closed, in few enough words for a tag on the board.
_SHORT_REASONS = {
    refusals.OCCUPIED: "Taken",
    refusals.ALREADY_THERE: "Taken",
    refusals.CANNOT_PAY[constants.FOOD]: "Needs Food",
    refusals.CANNOT_PAY[constants.WOOD]: "Needs Wood",
    refusals.CANNOT_PAY[constants.COIN]: "Needs Coins",
    refusals.NO_RUNES_LEFT: "Sold out",
    refusals.HAS_BOUGHT_WORKER: "Once a game",
    refusals.HAS_SHIP: "Once a game",
    refusals.HAS_NO_SHIP: "Not built",
    refusals.NO_SHIP_AFFORDABLE: "Too costly",
    refusals.NO_FREE_SHORE: "No free shore",
}


def build_view(state: MidgardState, viewer: int | None, odds: Odds) -> types.Position:
    """Build the view for a seat, or for a spectator if `viewer` is None."""
    cards, shores = state.config.cards, state.config.numbers.shores
    on_sale = [ship for ship in state.config.private_ships if is_on_sale(state, ship)]
    places = [*range(state.config.first_stall), *state.stalls]
    price = state.config.numbers.merchant_price
    offer = state.offer.places if is_shown_offer(state, viewer) else ()
    return {
        "status": _status(state),
        "round": state.round,
        "rounds": state.config.numbers.rounds,
        "phase": constants.PHASES[state.phase],
        "marker": _seat(state.marker),
        "players": [_player(state, seat, viewer) for seat in range(state.config.seats)],
        "locations": [_location(state, place, viewer) for place in places],
        "posts": [_post(state, post, viewer) for post in range(FIRST_SHORE + shores)],
        "crafted": _named(state.crafted),
        "supply": _named(state.supply),
        "rune_spaces": [_id(cards.runes, rune) for rune in state.rune_spaces],
        "merchant": _id(cards.merchants, state.merchants[-1] if state.merchants else NONE),
        "merchant_price": price if viewer is None else merchant_price(state, viewer),
        "worker_price": worker_price(state),
        "ships_on_sale": _ids(cards.ships, on_sale),
        "decks": {
            name: deck.count() for name, deck in zip(constants.DECKS, state.decks, strict=True)
        },
        "discards": {
            "enemies": _ids(cards.enemies, state.enemy_discards),
            "journeys": _ids(cards.journeys, state.journey_discards),
            "merchants": _ids(cards.merchants, state.merchants[:-1]),
        },
        "offer": _known(cards.destinies, offer, viewer),
        "put_back": _known(cards.destinies, state.decks[constants.DESTINIES].bottom, viewer),
        "order": _order(state, viewer, odds),
        "voyage": None if state.voyage == NONE else POSTS[FIRST_SHORE + state.voyage],
        "fight": state.fight and _fight(state, state.fight),
    }


def _status(state: MidgardState) -> str:
    if not state.round:
        return "Setting up"
    phase = "game over" if state.over else constants.PHASES[state.phase]
    return f"Round {state.round} of {state.config.numbers.rounds}: {phase}"


def _seat(seat: int) -> int | None:
    return None if seat == NONE else seat


def _id(cards: Sequence[Card], card: int) -> str | None:
    return None if card == NONE else cards[card].id


def _ids(cards: Sequence[Card], chosen: Sequence[int]) -> list[str]:
    return [cards[card].id for card in chosen]


def _known(cards: Sequence[Card], held: tuple[int, ...], viewer: int | None) -> list[str]:
    return [cards[card].id for card in faces(held, viewer) if card is not None]


def _named(goods: Sequence[int]) -> dict[str, int]:
    return dict(zip(GOODS, goods, strict=False))


def _player(state: MidgardState, seat: int, viewer: int | None) -> types.Player:
    player, cards = state.players[seat], state.config.cards
    is_open = seat == viewer or state.over
    shown = player.destinies.known(None)
    known = player.destinies.cards() if is_open else shown
    return {
        "name": constants.SEAT_NAMES[seat],
        "leader": _id(cards.leaders, player.leader),
        "goods": _named(player.goods),
        "workers": player.workers,
        "idle": player.idle,
        "ship": _id(cards.ships, player.ship),
        "runes": [
            {"card": cards.runes[rune].id, "spent": not player.unspent >> rune & 1}
            for rune in members(player.runes)
        ],
        "destiny_count": player.destinies.count(),
        "destinies": [_destiny(state, seat, card, is_open, card in shown) for card in known],
        "defeated": _ids(cards.enemies, player.defeated) if is_open else None,
        "sealed": state.draft(seat).confirmed,
        "sheet": _sheet(state, seat) if is_open else None,
    }


def _destiny(
    state: MidgardState, seat: int, card: int, is_open: bool, is_shown: bool
) -> types.HeldDestiny:
    destiny = state.config.cards.destinies[card]
    return {
        "card": destiny.id,
        "have": count_measure(state, seat, destiny.measure) if is_open else None,
        "glory": destiny_glory(state, seat, card) if state.over else None,
        "shown": is_shown,
    }


def _sheet(state: MidgardState, seat: int) -> types.ScoreSheet:
    sheet = ScoreSheet(state, seat)
    total = final_score(state, seat) if state.over else sheet.total()
    return {
        "earned": sheet.earned,
        "sets": sheet.sets,
        "runes": sheet.runes,
        "ship": sheet.ship,
        "favor": sheet.favor,
        "coins": sheet.coins,
        "blame": sheet.blame,
        "destinies": total - sheet.total() if state.over else None,
        "total": total,
    }


def _location(state: MidgardState, number: int, viewer: int | None) -> types.LocationState:
    """Describe a location. During placement, add what a visit would bring, or why it is closed."""
    location = state.config.cards.locations[number]
    workers = members(state.visitors[number])
    if location.kind == constants.BEGGING:
        workers = [seat for seat in workers for _ in range(state.players[seat].begging)]
    summary = reason = None
    if viewer is not None and state.phase == constants.PLACEMENT:
        reason = location_refusal(state, viewer, number)
        summary = None if reason else VISITS[location.kind].summary(state, viewer, location)
    closed_reason = None if reason is None else _closed_reason(reason)
    return {"id": location.id, "workers": workers, "summary": summary, "closed": closed_reason}


def _closed_reason(reason: Reason) -> types.ClosedReason:
    return {
        "reason": reason.sentence,
        "rule": reason.rule,
        "brief": _SHORT_REASONS.get(reason, "Closed"),
    }


def _post(state: MidgardState, post: int, viewer: int | None) -> types.Post:
    post_state, cards = state.posts[post], state.config.cards
    return {
        "id": POSTS[post],
        "enemy": _id(cards.enemies, post_state.enemy),
        "coins": post_state.coins,
        "seat": _seat(post_state.seat),
        "ship": _id(cards.ships, post_state.ship),
        "crew": _named(post_state.crew),
        "journey": _journey(state, post - FIRST_SHORE, viewer) if post >= FIRST_SHORE else None,
    }


def _journey(state: MidgardState, shore: int, viewer: int | None) -> types.Journey | None:
    journeys = state.journeys
    if journeys.is_vacant(shore):
        return None
    is_face_up = journeys.is_known(shore, None)
    seats = [seat for seat in range(state.config.seats) if journeys.is_known(shore, seat)]
    card = journeys.card(shore) if journeys.is_known(shore, viewer) else NONE
    return {
        "card": _id(state.config.cards.journeys, card),
        "face_up": is_face_up,
        "peeked_by": [] if is_face_up else seats,
    }


def _order(state: MidgardState, viewer: int | None, odds: Odds) -> types.Order | None:
    """Describe the viewer's own sealed order, and what would come of it."""
    if viewer is None or not state.drafts:
        return None
    draft = state.draft(viewer)
    if viewer not in state.waiting and not draft.confirmed:
        return None
    posts = [post for post, post_state in enumerate(state.posts) if post_state.seat == viewer]
    crews = [crew_for(state, draft, post) for post in posts]
    held = state.players[viewer].goods
    return {
        "confirmed": draft.confirmed,
        "left": _named(
            [held[cargo] - sum(crew[cargo] for crew in crews) for cargo in range(CARGO)]
        ),
        "hunts": bool(state.visitors[state.config.hunting_grounds] >> viewer & 1),
        "posts": [_crew_forecast(state, *entry, odds) for entry in zip(posts, crews, strict=True)],
    }


def _crew_forecast(
    state: MidgardState, post: int, crew: constants.Goods, odds: Odds
) -> types.CrewForecast:
    post_state, is_ship = state.posts[post], post >= FIRST_SHORE
    bans = state.enemy(post_state.enemy).bans
    return {
        "id": POSTS[post],
        "crew": _named(crew),
        "room": state.config.cards.ships[post_state.ship].capacity - sum(crew) if is_ship else None,
        "unfed": unfed(state, post, crew) if is_ship else 0,
        "banned": sum(crew[kind] for kind in range(WARRIORS) if bans >> kind & 1),
        "chance": round(win_chance(state, odds, post, crew), 2),
    }


def _fight(state: MidgardState, fight: Fight) -> types.Fight:
    cards, is_hunt = state.config.cards, fight.post == NONE
    is_rolled = len(fight.faces) > 0 and NONE not in fight.faces
    return {
        "seat": fight.seat,
        "post": None if is_hunt else POSTS[fight.post],
        "enemy": _id(cards.enemies, fight.enemy),
        "damage": fight.damage,
        "struck": fight.is_struck,
        "showing": dice.totals(state) if is_rolled else None,
        "dice": [
            {
                "kind": GOODS[kind],
                "face": _id(cards.faces, face),
                "picked": bool(fight.picked >> n & 1),
            }
            for n, (kind, face) in enumerate(zip(fight.kinds, fight.faces, strict=True))
        ],
    }
