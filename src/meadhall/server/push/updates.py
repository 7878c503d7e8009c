"""The difference between two revisions of a table, as the message that each viewer is sent."""

from collections.abc import Sequence
from typing import Literal

from meadhall.match.encoding import encode
from meadhall.match.history import log_for
from meadhall.match.replay import frames_of
from meadhall.server.push.messages import Json, Viewer, full_message, states
from meadhall.server.push.patches import Differ
from meadhall.tables.channels import ChatMessage
from meadhall.tables.table import Table

# What a client asks for: each change as a patch, as the new state, or with a view for each event.
Style = Literal["patch", "update", "frames"]


class TableUpdate:
    """What happened between two revisions. Each view and each message is built at most once.

    `kept` is how many of the earlier moves still stand. Both matches must hold their moves since
    the oldest that could be undone `before`, unless `table` has its whole history.
    """

    def __init__(
        self, before: Table, table: Table, kept: int, said: Sequence[ChatMessage] = ()
    ) -> None:
        self.before = before
        self.table = table
        self.said = said
        # The viewers who have a socket here. Their states are built together, which is cheaper.
        self.audience: Sequence[Viewer] = ()
        self._kept = kept
        self._states: dict[Viewer, Json] = {}
        self._messages: dict[tuple[Viewer, Style], bytes] = {}
        # By viewer: the state that a patch starts from, and that patch.
        self._patches: dict[Viewer, tuple[Json, bytes]] = {}
        self._differ = Differ()

    def concerns(self, viewer: Viewer) -> bool:
        """Whether anything has changed that the viewer may know of."""
        return self.before.version(viewer) != self.table.version(viewer)

    def needs_history(self, viewer: Viewer, style: Style) -> bool:
        """Whether moves were taken back in a way that only the whole table can tell the viewer."""
        if self.table.has_history or self._kept == self.before.match.progress.length:
            return False
        match, common = self.before.match, self._common_length(viewer)
        return common < (match.unloaded if style == "patch" else match.length_for(viewer))

    def state(self, viewer: Viewer) -> Json:
        """The table as the viewer now sees it, without its version, log and chat."""
        if viewer not in self._states:
            others = [each for each in self.audience if each != viewer and self.concerns(each)]
            self.audience = ()
            self._states |= states(self.table, [viewer, *others])
        return self._states[viewer]

    def message(self, viewer: Viewer, style: Style) -> bytes:
        """The viewer's `update` message, or its `table` message if the history is at hand."""
        if (viewer, style) not in self._messages:
            if self.table.has_history:
                body = full_message(self.table, viewer, self.state(viewer))
            else:
                body = self._update(viewer, style)
            self._messages[viewer, style] = encode(body)
        return self._messages[viewer, style]

    def patch(self, viewer: Viewer, sent: Json) -> bytes:
        """The viewer's `patch` message, for a client that was last sent this state."""
        if self.table.has_history:
            return self.message(viewer, "patch")
        known = self._patches.get(viewer)
        if known is None or known[0] is not sent:
            known = self._patches[viewer] = sent, encode(self._patch(viewer, sent))
        return known[1]

    def _update(self, viewer: Viewer, style: Style) -> Json:
        events = self._events(viewer, self._common_length(viewer))
        views = self._views_after_events(viewer) if style == "frames" else None
        return {
            "type": "update",
            "version": self.table.version(viewer),
            **self.state(viewer),
            "follows": self.before.version(viewer),
            "events": [event | {"view": views and views[n]} for n, event in enumerate(events)],
            "said": self.table.seating.visible_messages(viewer, self.said),
        }

    def _patch(self, viewer: Viewer, sent: Json) -> Json:
        common = self._common_length(viewer)
        body = {
            "type": "patch",
            "follows": self.before.version(viewer),
            "version": self.table.version(viewer),
            "changes": self._differ.patch(sent, self.state(viewer)),
            "events": self._events(viewer, common),
        }
        if self.said and (said := self.table.seating.visible_messages(viewer, self.said)):
            body["said"] = said
        undone = self.before.match.moves_for(viewer, common)
        if undone and (dropped := len(log_for(undone, viewer))):
            body["dropped"] = dropped
        return body

    def _common_length(self, viewer: Viewer) -> int:
        """How many moves the viewer was shown both before and after."""
        lengths = self.before.match.length_for(viewer), self.table.match.length_for(viewer)
        return min(self._kept, *lengths)

    def _events(self, viewer: Viewer, start: int) -> list[Json]:
        """The events after `start` moves. Another seat's unfinished move has none yet."""
        moves = self.table.match.moves_for(viewer, start)
        return [event.as_json() for event in log_for(moves, viewer)]

    def _views_after_events(self, viewer: Viewer) -> list[Json]:
        """Replay the new moves, for the view after each. If the rules have changed, repeat one."""
        moves = self.table.match.moves_for(viewer, self._common_length(viewer))
        frames = frames_of(self.before.match.state_for(viewer).clone(), moves)
        if frames is None:
            return [self.state(viewer)["view"]] * len(log_for(moves, viewer))
        return [position.view(viewer) for event, position in frames if event.is_visible_to(viewer)]
