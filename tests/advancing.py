"""Runs a board's `advance` in Node, over the updates that a viewer would get in a random game."""

import json
import subprocess
from pathlib import Path

from meadhall.match.history import StoredEvent
from tests.playing import logged

_WEB = Path(__file__).parent / "web"


def advanced(game, seed, viewer, without=()):
    """List each event that a seat sees, with the view drawn after it and the true one.

    An update runs from one of the seat's prompts to the next. The fields named in `without` are
    left out of the events' data, as they are in older stored games.
    """
    updates, true, events = [], [], []
    first = game.new().view(viewer)
    for _, _, frames, after in logged(game, seed):
        for event, position in frames:
            stored = StoredEvent.of(event)
            if stored.is_visible_to(viewer):
                data = {name: fact for name, fact in stored.data.items() if name not in without}
                events.append(stored.as_json() | {"data": data})
                true.append(position.view(viewer))
        if after.over or viewer in after.waiting:
            latest = after.view(viewer)
            # The first update comes with the table, and is never played back.
            if updates:
                updates.append({"first": first, "events": events, "latest": latest})
            else:
                updates, true = [{"first": latest, "events": [], "latest": latest}], []
            first, events = latest, []
    played = [event for update in updates for event in update["events"]]
    return list(zip(played, folded(game, updates), true, strict=True))


def folded(game, updates):
    """List the view drawn after each event. An update has `first`, `events` and `latest`."""
    output = subprocess.run(
        ["node", "--no-warnings", "--import", _WEB / "setup.js", _WEB / "advance.js", game.id],
        input=json.dumps(updates),
        stdout=subprocess.PIPE,
        check=True,
        text=True,
    ).stdout
    return json.loads(output)
