"""Past a limit there is a quick, clear refusal, and a bot holds nobody up."""

import asyncio
import os
import re
import signal
import socket
import time
from pathlib import Path
from random import Random
from unittest.mock import Mock

import pytest
from fastapi import FastAPI

from meadhall.server import timeouts
from meadhall.server.errors import TooMany
from meadhall.server.limits import Limits, RateLimiter
from meadhall.server.run import make_server
from meadhall.server.service.process_pool import ProcessPool
from tests.playing import positions
from tests.server.clients import PATIENCE, Socket, eventually, friends, loaded, play_on, sit

NEW = {"game": "valhalla", "seats": ["human", "human"]}


def raw_connection(client):
    return socket.create_connection((client.base_url.host, client.base_url.port), PATIENCE)


def request_head(request, length):
    return f"{request} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n".encode()


def test_a_rate_limiter_counts_each_sender_alone_and_starts_again_each_minute():
    now = 0
    limiter = RateLimiter(2, "knocks", lambda: now)
    for sender in "aabb":
        limiter.count(sender)

    now = 59
    with pytest.raises(TooMany, match="Too many knocks: the limit is 2 a minute"):
        limiter.count("a")
    now = 60
    limiter.count("a")


def test_too_many_requests_are_refused_for_their_address_alone(start):
    client = start(requests_per_minute=5).client

    refused = [client.get("/static/images/logo.svg") for _ in range(5)][-1]
    # As a reverse proxy on the same machine would name another client.
    other = client.get("/static/images/logo.svg", headers={"X-Forwarded-For": "192.0.2.1"})

    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "60")
    assert "Too many requests" in refused.json()["detail"]
    assert other.status_code == 200


def test_chat_new_tables_and_sockets_have_limits(start):
    limits = {"chat_per_minute": 1, "tables_per_minute": 1, "spectators": 1}
    client = start(**limits, sockets_per_address=3).client
    host, guest = friends(client, "valhalla")

    statuses = [seat.post("/chat", text="Hail!").status_code for seat in (host, host, guest)]
    assert statuses == [204, 429, 204]
    assert "Too many new tables" in client.post("/api/tables", json=NEW).json()["detail"]
    host.spectator.listen()
    assert Socket(host, {}).closing() == (4429, "This table has as many spectators as it may: 1.")
    sockets = [host.listen(), guest.listen()]
    assert Socket(host, {}).closing() == (4429, "This address has as many sockets as it may: 3.")
    sockets[0].line.close()
    sockets[1].until(type="presence", seats=[1])
    assert host.listen().table["seat"] == 0


def test_a_full_server_refuses_tables_and_sockets_and_a_finished_table_is_not_counted(start):
    seat = friends(start().client, "valhalla")[0]
    seat.client = client = start(open_tables=1, sockets=1).client
    seat.listen()

    assert "as many open tables" in client.post("/api/tables", json=NEW).json()["detail"]
    assert Socket(seat, {}).closing() == (4429, "This server has as many sockets as it may: 1.")
    seat.do("/resign")
    assert client.post("/api/tables", json=NEW).status_code == 200


@pytest.mark.parametrize("is_streamed", [False, True])
@pytest.mark.parametrize(
    ("path", "most"), [("lobby", 64_000), ("tables", 600_000), ("records", 5_000_000)]
)
def test_a_body_that_is_too_large_is_told_its_limit(client, path, most, is_streamed):
    body = b" " * (most + 1)

    refused = client.post(f"/api/{path}", content=iter([body]) if is_streamed else body)

    assert refused.status_code == 413
    assert refused.json() == {"detail": f"That is too large: the limit is {most:,} bytes."}


def test_the_nginx_sample_lets_through_the_largest_body_of_any_route(client):
    manual = (Path(__file__).parents[2] / "docs/hosting.md").read_text()
    allowed = int(re.search(r"client_max_body_size (\d+)m;", manual)[1]) * 2**20
    paths = client.get("/openapi.json").json()["paths"]

    for path in (path for path, methods in paths.items() if "post" in methods):
        with raw_connection(client) as line:
            line.sendall(request_head(f"POST {re.sub('[{}]', '', path)}", allowed + 1))
            assert line.recv(12) == b"HTTP/1.1 413"


def test_a_body_that_stops_coming_is_refused(client, monkeypatch):
    monkeypatch.setattr("meadhall.server.api.middleware.MAX_PAUSE_SECONDS", 0.05)

    for path in ("tables", "records"):
        with raw_connection(client) as line:
            line.sendall(request_head(f"POST /api/{path}", 100) + b"{")
            assert line.recv(12) == b"HTTP/1.1 408"


@pytest.mark.parametrize(
    "sent", [b"", b"GET / HT", request_head("GET /api/absent", 0) + b"GET / HT"], ids=len
)
def test_a_connection_that_never_finishes_its_request_is_closed(client, monkeypatch, sent):
    with raw_connection(client) as line:
        line.sendall(sent)
        monkeypatch.setattr(timeouts, "CHECK_SECONDS", 0.1)
        monkeypatch.setattr(timeouts, "STALLED_CHECKS", 3)

        assert line.makefile("rb").read().count(b"HTTP/1.1") == sent.count(b"HTTP/1.1")


@pytest.mark.parametrize(
    ("unsent", "is_cut_off"),
    [
        (lambda second: 70_000, True),
        (lambda second: 70_000 + 6 * (second // 20), True),
        (lambda second: 900_000 - 1_000 * second, False),
        (lambda second: 80_000 - 6_500 * (second % 10), False),
    ],
    ids=["not reading", "pinged but not reading", "one slow download", "refilled as it drains"],
)
def test_only_a_client_that_reads_nothing_is_cut_off(unsent, is_cut_off):
    server, connection = make_server(FastAPI()), Mock(spec=["transport"])
    server.server_state.connections.add(connection)

    async def watch_for(seconds):
        for tick in range(10 * seconds):
            connection.transport.get_write_buffer_size.return_value = unsent(tick // 10)
            await server.on_tick(tick)

    asyncio.run(watch_for(40))

    assert connection.transport.abort.called == is_cut_off


def test_work_that_waits_too_long_for_a_worker_is_refused(monkeypatch):
    monkeypatch.setattr("meadhall.server.service.process_pool.QUEUE_SECONDS", 0.01)

    async def wait_behind_another():
        workers = ProcessPool(1, 1)
        async with workers._queue:
            await workers.run(os.getpid)

    with pytest.raises(TooMany, match="workers are busy"):
        asyncio.run(wait_behind_another())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ((time.sleep, 600), "TimeoutError"),
        ((os._exit, 1), "BrokenWorkerProcess"),
        ((signal.default_int_handler, signal.SIGINT, None), "BrokenWorkerProcess"),
        ((int, "a secret card"), "ValueError"),
        ((int, "-1"), "IllegalMove"),
    ],
    ids=["thinks for ever", "crashes", "is interrupted", "raises", "cheats"],
)
def test_a_bot_that_fails_is_asked_again_and_holds_up_no_other_table(
    server, monkeypatch, caplog, fault, cause
):
    pool = server.pools.slow_bots
    run, tables = pool.run, friends(server.client, "valhalla")
    state, answers = next(filter(has_a_choice, positions(loaded("valhalla"), 0))), []

    async def run_a_faulty_bot(*_):
        monkeypatch.setattr(pool, "run", run_the_bot)
        return await run(*fault)

    async def run_the_bot(work, name, seed, position, seat, seconds):
        option = work(name, seed, position, seat, seconds)
        answers.append((name, position.key(seat, option)))
        return option

    seat = sit(server, state, ["human", "human"])[0]
    monkeypatch.setattr(pool, "run", run_a_faulty_bot)
    monkeypatch.setattr(pool, "_seconds", 2 if cause == "TimeoutError" else 30)
    seat.do("/seats/0/hand-over", player="search:2")
    next(play_on(tables, 1, Random(0)))
    assert cause != "TimeoutError" or cause not in caplog.text

    eventually(lambda: seat.spectator.look()["waiting"] == [1])
    history = server.store.load(seat.table, history=True).history
    first = next(move for move in history if move.type == "choice")
    assert answers[0] == ("search:2", first.key)
    assert f"The search:2 bot gave no move ({cause})" in caplog.text
    assert "secret" not in caplog.text


def test_ctrl_c_at_an_idle_worker_mixes_up_no_answers():
    async def answers():
        workers = ProcessPool(1, Limits().bot_seconds)
        os.kill(await workers.run(os.getpid), signal.SIGINT)
        found = [await workers.run(int, digit) for digit in "123"]
        await workers.close()
        return found

    assert asyncio.run(answers()) == [1, 2, 3]


def has_a_choice(state):
    return len(state.options(0)) > 1
