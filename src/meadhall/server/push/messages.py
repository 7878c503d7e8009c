"""Builds each viewer's messages from what it may know. `api.schemas.tables` has their shapes."""

from collections.abc import Sequence
from typing import Any

from meadhall.kernel.capabilities import Negotiation
from meadhall.match.history import log_for
from meadhall.tables.channels import seats_in, voices_of
from meadhall.tables.table import Table
from meadhall.tables.voting import inviters

Json = dict[str, Any]
Viewer = int | None


def full_message(table: Table, viewer: Viewer, state: Json | None = None) -> Json:
    """Build the whole table for a viewer, with its log and chat. It needs the history."""
    history = table.match.history_for(viewer, table.history)
    return {
        "type": "table",
        "version": table.version(viewer),
        **(state or states(table, [viewer])[viewer]),
        "log": [event.as_json() for event in log_for(history, viewer)],
        "chat": table.seating.visible_messages(viewer, table.chat),
    }


def summary(table: Table, viewer: Viewer) -> Json:
    """Build a table's entry in the lobby."""
    state = table.match.state_for(viewer)
    own = [] if viewer is None else table.seating.seats_with(viewer)
    your_move = any(seat in table.match.waiting and seat not in table.clock.away for seat in own)
    outline = _outlines(table, [viewer])[viewer]
    return outline | {"status": state.view(None)["status"], "your_move": your_move}


def states(table: Table, viewers: Sequence[Viewer]) -> dict[Viewer, Json]:
    """Build the table for each viewer, without its version, log and chat.

    What the viewers all know is built once, and shared between the results.
    """
    match, clock, views = table.match, table.clock, table.match.views(viewers)
    shared = {
        "deadline": clock.deadline,
        "schedule": clock.schedule,
        "hints": table.seating.allows_hints(),
    }
    built = _outlines(table, viewers)
    for viewer, state in built.items():
        mover = None if viewer in clock.away else viewer
        state |= shared | {
            "options": match.state.known_game(viewer).options,
            "voices": [] if viewer is None else voices_of(match.state, viewer),
            "view": views[viewer],
            "can_undo": match.can_undo(mover),
            "can_clear": mover is not None and match.state.can_retract(mover),
            "prompt": match.prompt(mover),
            "tried_pack": table.tried_pack(viewer),
        }
    return built


def _outlines(table: Table, viewers: Sequence[Viewer]) -> dict[Viewer, Json]:
    state, seating = table.match.state, table.seating
    people = [occupant.person for occupant in seating.people().values()]
    shared = {
        "id": table.id,
        "game": state.game.id,
        "hot_seat": len(set(people)) < len(people),
        "over": state.over,
        "result": state.result and {"scores": state.result, "reason": state.ending},
        "paused": table.clock.paused_at is not None and not state.over,
        "proposal": seating.proposal,
        "rematch": seating.rematch,
    }
    # By the seats that a viewer knows to be awaited.
    seats: dict[tuple[int, ...], list[Json]] = {}
    outlines = {}
    for viewer in viewers:
        awaited = tuple(table.awaited(viewer))
        if awaited not in seats:
            seats[awaited] = [_seat(table, n, n in awaited) for n in range(state.game.seats)]
        outlines[viewer] = shared | {
            "seats": seats[awaited],
            "seat": viewer,
            "waiting": list(awaited),
            "unread": _unread(table, viewer),
        }
    return outlines


def _unread(table: Table, viewer: Viewer) -> list[Json]:
    seating = table.seating
    occupant = None if viewer is None else seating.sitters[viewer]
    if viewer is None or occupant is None or not table.match.state.game.has(Negotiation):
        return []
    counts = occupant.reader.unread(viewer, seating.channels)
    return [{"to": seats_in(channel), "count": counts[channel]} for channel in sorted(counts)]


def _seat(table: Table, seat: int, is_awaited: bool) -> Json:
    state, occupant = table.match.state, table.seating.sitters[seat]
    return {
        "name": state.game.seat_name(state, seat),
        "player": table.player(seat),
        "nickname": occupant.name if occupant else None,
        "person": occupant.person if occupant else None,
        "arrived": occupant.arrived if occupant else True,
        "due": table.clock.due(seat) if is_awaited else None,
        "reminder": table.clock.reminder(seat) if is_awaited else None,
        "away": seat in table.clock.away,
        "out": table.is_out(seat),
        "inviters": inviters(table, seat),
        "replaceable_at": table.replaceable_at(seat),
    }
