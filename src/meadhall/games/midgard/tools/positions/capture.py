"""Describes a state in the fields of a position."""

from meadhall.games.midgard.model import constants
from meadhall.games.midgard.model.constants import CARGO, FIRST_SHORE, GOODS, NONE
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.rules.placement import PlaceWorker
from meadhall.games.midgard.rules.rounds import CleanUp
from meadhall.games.midgard.tools.positions.fields import AT_POSTS, CLANS, open_posts
from meadhall.kernel.bitsets import has, members
from meadhall.kernel.hidden.zones import card_of
from meadhall.packs.positions.fields import Values


def can_resume(state: MidgardState) -> bool:
    """Play resumes at any placement, and as the preparation, assignment or resolution opens."""
    if state.phase == constants.PREPARATION:
        return not state.steps
    if state.phase == constants.PLACEMENT:
        return bool(state.waiting) and isinstance(state.steps[-1], PlaceWorker)
    if state.phase == constants.ASSIGNMENT:
        return bool(state.waiting)
    return state.phase == constants.RESOLUTION and isinstance(state.steps[-1], CleanUp)


def capture(state: MidgardState) -> Values:
    village = {
        "stalls": list(state.stalls),
        "crafted": dict(zip(GOODS[:CARGO], state.crafted, strict=True)),
        "runes": list(state.rune_spaces),
        "merchants": list(state.merchants),
        "discarded_enemies": list(state.enemy_discards),
        "discarded_journeys": list(state.journey_discards),
        "returned_destinies": [*map(card_of, state.decks[constants.DESTINIES].bottom)],
    }
    return {
        "round": state.round,
        "phase": state.phase,
        "marker": state.marker,
        "next": state.waiting[0] if state.phase == constants.PLACEMENT else None,
        **{CLANS[seat]: _clan(state, seat) for seat in range(state.config.seats)},
        "posts": {name: _post(state, post) for post, name in enumerate(open_posts(state))},
        "village": village,
    }


def _clan(state: MidgardState, seat: int) -> Values:
    config, player = state.config, state.players[seat]
    placed = [
        number
        for number, location in enumerate(config.cards.locations)
        if has(state.visitors[number], seat) and location.kind not in (*AT_POSTS, constants.BEGGING)
    ]
    hidden, shown = player.destinies.cards(), player.destinies.known(None)
    for card in shown:
        hidden.remove(card)
    return {
        "leader": player.leader,
        "goods": dict(zip(GOODS, player.goods, strict=True)),
        "bought_worker": player.workers > config.numbers.workers,
        "placed": placed + [config.begging] * player.begging,
        "ship": player.ship,
        "runes": members(player.unspent),
        "used_runes": members(player.runes & ~player.unspent),
        "destinies": hidden,
        "shown_destinies": shown,
        "defeated": list(player.defeated),
    }


def _post(state: MidgardState, number: int) -> Values:
    post, shore = state.posts[number], number - FIRST_SHORE
    values: Values = {
        "enemy": None if post.enemy == NONE else post.enemy,
        "clan": post.seat,
        "crew": dict(zip(GOODS[:CARGO], post.crew, strict=True)),
        "ship": post.ship,
        "coins": post.coins,
    }
    if shore >= 0 and not state.journeys.is_vacant(shore):
        seats = range(state.config.seats)
        values["journey"] = state.journeys.card(shore)
        values["seen_by"] = [seat for seat in seats if state.journeys.is_known(shore, seat)]
    return values
