"""The board's `advance`, against the true position after each event."""

import pytest

from tests.advancing import advanced
from tests.games.helheim.scenario import A, X, helheim

pytestmark = pytest.mark.slow

NEW_FIELDS = ("built", "forces", "start", "rolls", "lost", "parties", "stability")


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
    for event, drawn, true in advanced(helheim(), 1, viewer):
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
    assert checked >= {"orders", "sight", "capture", "ledger", "volley"}


def test_events_that_were_stored_without_their_newer_fields_are_played():
    for event, drawn, true in advanced(helheim(), 1, A, without=NEW_FIELDS):
        if event["kind"] == "capture":
            assert [land[0] for land in public(drawn)[0]] == [land[0] for land in public(true)[0]]
