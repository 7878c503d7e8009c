"""`meadhall serve --workers`."""

import asyncio
import signal
import time
from dataclasses import replace
from random import Random

import psutil
import pytest

from meadhall.match.match import Match
from meadhall.server.limits import Limits
from meadhall.server.service.services import Services
from meadhall.server.storage.engine import connect
from tests.server.clients import PATIENCE, eventually, friends, loaded, play_on
from tests.server.hosting import client_of, server_process

MOVES = {"route": "/api/tables/{table_id}/moves", "status": "200"}


def workers_of(running):
    children = psutil.Process(running.process.pid).children()
    return [child for child in children if "--multiprocessing-fork" in child.cmdline()]


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.slow
@pytest.mark.postgres
def test_play_and_metrics_go_on_past_a_killed_worker_and_none_outlives_the_parent(database):
    with server_process(database, "--workers", "2", "--metrics-port", "0") as running:
        eventually(lambda: running.metric("workers") == 2)
        tables, opened = {}, 0
        while len(tables) < 2:
            opened += 1
            seats = friends(running.client, "valhalla")
            tables[int(seats[0].table, 16) % 2] = seats
        sockets = [seats[1].listen() for seats in tables.values()]
        for seats, socket in zip(tables.values(), sockets, strict=True):
            list(play_on(seats, 3, Random(0)))
            socket.until(version=seats[1].look()["version"])
        eventually(lambda: running.metric("sockets") == 2)
        # No table has been loaded by both workers.
        eventually(lambda: running.metric("tables_in_memory") == opened)

        killed, kept = workers_of(running)
        killed.kill()

        # Each worker had the socket of one table.
        eventually(lambda: running.metric("sockets") == 1)
        with client_of(running.client.base_url) as client:
            for seats in tables.values():
                again = [replace(seat, client=client) for seat in seats]
                assert len(list(play_on(again, 2, Random(0)))) == 2
        eventually(lambda: running.metric("workers") == 2)
        eventually(lambda: running.metric("request_seconds_count", **MOVES) == 10)
        assert kept in workers_of(running)
        family = psutil.Process(running.process.pid).children(recursive=True)

    eventually(lambda: all(map(has_ended, family)))
    assert "ended with code -9, and is replaced" in running.printed


@pytest.mark.slow
@pytest.mark.postgres
def test_a_signal_stops_the_workers_before_the_parent(database):
    with server_process(database, "--workers", "2") as running:
        running.client.get("/healthz").raise_for_status()
        started = eventually(lambda: len(found := workers_of(running)) == 2 and found)

        running.process.send_signal(signal.SIGTERM)

        assert running.process.wait(PATIENCE) == 0
        assert all(map(has_ended, started))
    assert running.printed == ""


def test_a_worker_starts_only_the_due_tables_that_are_its_own(database):
    services = Services(connect(database), Limits(), ())
    store, scheduler = services.tables.store, services.scheduler
    match = Match.start(loaded("valhalla"), ["random"] * 2, 0, plays_bots=False)
    own, other = (store.create(match)[0] for _ in range(2))
    scheduler.owns = own.__eq__

    async def count_started():
        await scheduler.poll(ahead=60)
        return len(scheduler.cancel_all())

    assert set(store.due(time.time() + 60)) == {own, other}
    assert asyncio.run(count_started()) == 1
    services.threads.close()
    store.engine.dispose()
