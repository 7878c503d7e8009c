"""Builds each viewer's messages from what it may know. `api.schemas.tables` has their shapes."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pydantic_core import to_json

from meadhall.kernel.capabilities import Negotiation
from meadhall.match.history import log_for
from meadhall.match.transition import Frame
from meadhall.match.undo import UnfinishedMove
from meadhall.tables.channels import ChatMessage, seats_in, voices_of
from meadhall.tables.table import Table
from meadhall.tables.voting import inviters

Json = dict[str, Any]


class Baseline(NamedTuple):
    """What the viewers had been sent at one revision of a table."""

    versions: list[int]
    unfinished: UnfinishedMove | None

    @classmethod
    def of(cls, table: Table) -> "Baseline":
        return cls(list(table.versions), table.match.unfinished)


class TableUpdate:
    """The difference between two revisions of a table. It caches each viewer's message."""

    def __init__(
        self, before: Baseline, table: Table, frames: Sequence[Frame], said: Sequence[ChatMessage]
    ) -> None:
        self.table = table
        self.frames = frames
        self.said = said
        self._before = before
        self._messages: dict[tuple[int | None, bool], bytes] = {}

    def then(self, later: "TableUpdate") -> "TableUpdate":
        """Combine this update with the one that follows it."""
        frames, said = [*self.frames, *later.frames], [*self.said, *later.said]
        return TableUpdate(self._before, later.table, frames, said)

    def concerns(self, viewer: int | None) -> bool:
        """Whether anything has changed that the viewer may know of."""
        return self._version_before(viewer) != self.table.version(viewer)

    def message(self, viewer: int | None, frames: bool) -> bytes:
        """The viewer's message as JSON. With `frames`, each event has the view after it."""
        if (viewer, frames) not in self._messages:
            body = (
                full_message(self.table, viewer)
                if self.table.has_history
                else self._update(viewer, frames)
            )
            self._messages[viewer, frames] = to_json(body)
        return self._messages[viewer, frames]

    def _version_before(self, viewer: int | None) -> int:
        return self._before.versions[-1 if viewer is None else viewer]

    def _frames(self, viewer: int | None) -> list[Frame]:
        """The frames to send. Those of another seat's move are held back until it is finished."""
        match, unfinished = self.table.match, self._before.unfinished
        held = (
            unfinished.frames(match.state.game)
            if unfinished and unfinished.start.seat != viewer
            else []
        )
        frames, hidden = [*held, *self.frames], match.hidden_from(viewer)
        return frames[: len(frames) - hidden.count_events()] if hidden else frames

    def _update(self, viewer: int | None, frames: bool) -> Json:
        events = [
            event.as_json() | {"view": position.view(viewer) if frames else None}
            for event, position in self._frames(viewer)
            if event.is_visible_to(viewer)
        ]
        said = self.table.seating.visible_messages(viewer, self.said)
        additions = {"follows": self._version_before(viewer), "events": events, "said": said}
        return {"type": "update"} | _state(self.table, viewer) | additions


def full_message(table: Table, viewer: int | None) -> Json:
    """Build the whole table for a viewer, with its log and chat. It needs the history."""
    history = table.match.history_for(viewer, table.history)
    log = [event.as_json() for event in log_for(history, viewer)]
    chat = table.seating.visible_messages(viewer, table.chat)
    return {"type": "table"} | _state(table, viewer) | {"log": log, "chat": chat}


def summary(table: Table, viewer: int | None) -> Json:
    """Build a table's entry in the lobby."""
    state = table.match.state_for(viewer)
    own = [] if viewer is None else table.seating.seats_with(viewer)
    your_move = any(seat in table.match.waiting and seat not in table.clock.away for seat in own)
    return _outline(table, viewer) | {"status": state.view(None)["status"], "your_move": your_move}


def _state(table: Table, viewer: int | None) -> Json:
    match = table.match
    mover = None if viewer in table.clock.away else viewer
    return _outline(table, viewer) | {
        "version": table.version(viewer),
        "options": match.state_for(viewer).known_game(viewer).options,
        "deadline": table.clock.deadline,
        "schedule": table.clock.schedule,
        "hints": table.seating.allows_hints(),
        "voices": [] if viewer is None else voices_of(match.state, viewer),
        "view": match.state_for(viewer).view(viewer),
        "can_undo": match.can_undo(mover),
        "can_clear": mover is not None and match.state.can_retract(mover),
        "prompt": match.prompt(mover),
        "tried_pack": table.tried_pack(viewer),
    }


def _outline(table: Table, viewer: int | None) -> Json:
    state, seating = table.match.state, table.seating
    people = [occupant.person for occupant in seating.people().values()]
    awaited = table.awaited(viewer)
    return {
        "id": table.id,
        "game": state.game.id,
        "seats": [_seat(table, seat, seat in awaited) for seat in range(state.game.seats)],
        "hot_seat": len(set(people)) < len(people),
        "seat": viewer,
        "over": state.over,
        "result": state.result and {"scores": state.result, "reason": state.ending},
        "waiting": awaited,
        "paused": table.clock.paused_at is not None and not state.over,
        "unread": _unread(table, viewer),
        "proposal": seating.proposal,
        "rematch": seating.rematch,
    }


def _unread(table: Table, viewer: int | None) -> list[Json]:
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
