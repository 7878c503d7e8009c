"""The board's `advance`, against the true position after each event."""

import pytest

from meadhall.match.match import Match
from tests.advancing import folded
from tests.games.helheim.scenario import A, G, K, N, X, helheim, mobilization

pytestmark = pytest.mark.slow

NEW_FIELDS = ("built", "forces", "start", "rolls", "lost", "parties", "stability")


def eventful_round():
    """Orders for a Fort, a blockade, a landing, battles on land and at sea, and a revolt."""
    table = mobilization().army(A, "a2", 5, cavalry=1).army(A, "a1", 1).set_stability(G, 0)
    table.fleet(A, "no", "carrack+3", "warship+1").fleet(N, "we", "galley", "galley").war(A, X)
    table.act(A, "fortify", at="at:a1").march(A, "a2", "x3", 5, cavalry=1)
    table.move(A, "land", "no", "x2", infantry=3).act(N, "blockade", at="at:we")
    table.march(K, "k2", "p1", 1).march(X, "x1", "a1", 2).declare(K, N)
    for seat in range(1, 8):
        table.answer(seat, "ready")
    return table.state


def played(viewer, without=()):
    """List each event of that round, over three seeds, with the drawn view and the true one."""
    state, updates, frames = eventful_round(), [], []
    for seed in range(3):
        match = Match.resume(state.clone(), ["human"] * 8, [], seed)
        made = match.answer(A, match.prompt_id(A), "ready")
        seen = [(e.as_json(), after) for e, after in made.frames if e.is_visible_to(viewer)]
        for event, _ in seen:
            event["data"] = {k: fact for k, fact in event["data"].items() if k not in without}
        first, latest = state.view(viewer), match.state.view(viewer)
        updates.append({"first": first, "events": [event for event, _ in seen], "latest": latest})
        frames += seen
    drawn = folded(helheim(), updates)
    return [(e, view, after.view(viewer)) for (e, after), view in zip(frames, drawn, strict=True)]


def public(view):
    lands = [(land["controller"], land["walls"], land["port"]) for land in view["territories"]]
    return lands, [sorted(zone["blockaders"]) for zone in view["zones"]], view["status"]


def forces(view):
    """The units that are drawn at each place, or None where it is out of sight."""
    kinds = ("seat", "infantry", "cavalry", "siege")
    found = {}
    for land in view["territories"]:
        stacks = land["armies"]
        found[land["id"]] = stacks and [[stack[kind] for kind in kinds] for stack in stacks]
        found[f"port-{land['id']}"] = sorted((s["seat"], s["kind"]) for s in land["docked"] or [])
    for zone in view["zones"]:
        found[zone["id"]] = zone["ships"] and sorted((s["seat"], s["kind"]) for s in zone["ships"])
    return found


@pytest.mark.parametrize("viewer", [A, X])
def test_what_is_drawn_follows_the_true_game(viewer):
    checked = set()
    for event, drawn, true in played(viewer):
        kind, place = event["kind"], event["data"].get("place")
        if kind in ("orders", "battle", "volley", "outcome", "capture", "revert", "revolt"):
            assert public(drawn)[0] == public(true)[0], event
        if kind in ("phase", "blockade"):
            assert public(drawn) == public(true), event
        if "forces" in event["data"]:
            kind = "sight"
            assert forces(drawn) == forces(true)
        if kind in ("battle", "volley"):
            assert forces(true)[place] in (forces(drawn)[place], None), event
            assert drawn["battle"] | {"volley": 0} == true["battle"] | {"volley": 0}
        if "stability" in event["data"]:
            [shown, real] = [view["powers"][viewer]["private"] for view in (drawn, true)]
            assert shown["stability"] == real["stability"]
        checked.add(kind)
    assert checked >= {"orders", "sight", "capture", "ledger", "volley", "blockade", "revolt"}


def test_events_that_were_stored_without_their_newer_fields_are_played():
    for event, drawn, true in played(A, without=NEW_FIELDS):
        if event["kind"] == "capture":
            assert [land[0] for land in public(drawn)[0]] == [land[0] for land in public(true)[0]]
