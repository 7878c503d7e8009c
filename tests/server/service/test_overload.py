"""Past its capacity, a server refuses new tables and goes on with the games that it has."""

import time
from random import Random

import pytest

from meadhall.server.service.overload import HOLD_SECONDS, OverloadDetector
from tests.server.clients import friends, play_on


def note_changes(detector, count, seconds_each, *, apart=0.001, ago=0):
    end = time.monotonic() - ago
    for number in reversed(range(count)):
        detector.note_change(end - number * apart - seconds_each, end - number * apart)


@pytest.mark.parametrize(
    ("count", "seconds_each", "timing", "expected"),
    [
        pytest.param(200, 0.1, {}, True, id="many slow changes"),
        pytest.param(200, 0.01, {}, False, id="many quick ones"),
        pytest.param(20, 5, {}, False, id="one stall"),
        pytest.param(200, 0.1, {"apart": 1}, False, id="a slow disk, and few players"),
        pytest.param(200, 0.1, {"ago": HOLD_SECONDS}, False, id="it has passed"),
    ],
)
def test_overload_is_many_slow_changes_in_a_short_time(count, seconds_each, timing, expected):
    detector = OverloadDetector(0.04)
    note_changes(detector, count, seconds_each, **timing)
    assert detector.is_overloaded == expected


def test_a_new_table_gets_503_and_a_game_in_progress_goes_on(start, monkeypatch):
    monkeypatch.setattr("meadhall.server.service.overload.HOLD_SECONDS", 600)
    server = start()
    seats = friends(server.client, "valhalla")
    note_changes(server.tables.overload, 200, 1)

    for route in ("/api/tables", "/api/records"):
        refusal = server.client.post(route, json={"game": "jack", "seats": ["human"] * 2})
        assert (refusal.status_code, refusal.headers["Retry-After"]) == (503, "5")
    assert next(play_on(seats, 1, Random(0)))["events"]
