"""The metrics of one process. `test_workers.py` checks their sums over several."""

from random import Random

import pytest

from tests.server.clients import asked_first, eventually, friends, play_on
from tests.server.hosting import server_process


@pytest.mark.slow
@pytest.mark.sqlite
def test_the_metrics_count_what_happened_and_hold_nothing_that_a_client_sent(database):
    with server_process(database, "--metrics-port", "0") as running:
        client = running.client
        seats = friends(client, "valhalla", name="Gunnhild")
        seats[0].listen()
        list(play_on(seats, 2, Random(0)))
        # As a browser sends it, which skips the router.
        asked_first(seats)[0].play(wait=False, brief=True)
        client.get(f"/nowhere/{seats[0].token}")
        client.get(f"/static/{seats[0].table}")
        client.request("MKCALENDAR", "/", headers={"X-Forwarded-For": "192.0.2.7"})

        moves = {"method": "POST", "route": "/api/tables/{table_id}/moves", "status": "200"}
        eventually(lambda: running.metric("request_seconds_count", **moves) == 3)
        eventually(lambda: running.metric("request_seconds_count", method="other") == 1)
        eventually(lambda: running.metric("sockets") == 1)
        eventually(lambda: running.metric("event_loop_lag_seconds_count"))
        assert running.metric("request_seconds_count", status="404") == 2
        assert running.metric("workers") == 1
        eventually(lambda: running.metric("tables_in_memory") == 1)
        # The guest's arrival, and the moves. Each came alone.
        assert running.metric("commit_changes_sum") == running.metric("commit_seconds_count") == 4
        sent = [seats[0].table, seats[0].token, seats[1].token, seats[1].invitation]
        sent += ["Gunnhild", "nowhere", "MKCALENDAR", "192.0.2.7", "127.0.0.1"]
        assert [text for text in sent if text in running.metrics()] == []
        assert client.get("/metrics").status_code == 404
