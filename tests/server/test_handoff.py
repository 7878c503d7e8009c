"""Connections move between two workers, which here are threads that only say who they are."""

import asyncio
import json
import re
import socket
import threading
from http.client import HTTPResponse
from random import Random

import pytest
from fastapi import FastAPI, Request, WebSocket
from websockets.sync.client import connect

from meadhall.server.handoff import Inbox, Routing, WorkerStatus
from meadhall.server.run import make_config
from meadhall.server.workers import WorkerServer
from tests.server.clients import PATIENCE, eventually

# The tables of worker 0 and of worker 1.
TABLES = ["a" * 24, "b" * 24]


def app_of(index):
    app = FastAPI()

    @app.post("/{path:path}")
    async def echo(request: Request):
        return [index, (await request.body()).decode()]

    @app.get("/loop")
    async def loop():
        return type(asyncio.get_running_loop()).__module__

    @app.websocket("/api/tables/{table}/socket")
    async def greet(socket: WebSocket):
        await socket.accept()
        await socket.send_text(f"{index} {await socket.receive_text()}")

    return app


@pytest.fixture(scope="module")
def workers():
    """The shared statuses, and an address that only worker 0 accepts connections on."""
    inboxes, statuses = [Inbox(), Inbox()], [WorkerStatus.STARTING] * 2
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    servers = [WorkerServer(make_config(app_of(n)), Routing(n, inboxes, statuses)) for n in (0, 1)]
    threads = [
        threading.Thread(target=server.run, args=[sockets], daemon=True)
        for server, sockets in zip(servers, [[listener], []], strict=True)
    ]
    for thread in threads:
        thread.start()
    eventually(lambda: statuses == [WorkerStatus.SERVING] * 2)
    yield statuses, listener.getsockname()
    for server, thread in zip(servers, threads, strict=True):
        server.should_exit = True
        thread.join()


@pytest.fixture
def connection(workers):
    with socket.create_connection(workers[1], PATIENCE) as connection:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        yield connection


def head(path, length, *headers):
    lines = [f"POST {path} HTTP/1.1", "Host: localhost", f"Content-Length: {length}", *headers]
    return "\r\n".join([*lines, "", ""]).encode()


def response(connection):
    received = HTTPResponse(connection)
    received.begin()
    return json.loads(received.read())


def ask(connection, path, body=""):
    connection.sendall(head(path, len(body)) + body.encode())
    return response(connection)


def test_one_connection_follows_its_requests_from_worker_to_worker(connection):
    rng, last = Random(0), 0
    for number in range(100):
        worker = rng.choice([0, 1, None])
        route = rng.choice(["/api/tables/{}/moves", "/api/packs/any.1/lab/runs/{}/stop"])
        path = "/api/lobby" if worker is None else route.format(TABLES[worker])
        last = last if worker is None else worker

        assert ask(connection, path, str(number)) == [last, str(number)]


def test_a_long_body_arrives_whole_after_its_connection_has_moved(connection):
    body = Random(0).randbytes(200_000).hex()
    connection.sendall(head(f"/api/tables/{TABLES[1]}", len(body), "Expect: 100-continue"))
    assert connection.recv(100).startswith(b"HTTP/1.1 100")

    connection.sendall(body.encode())

    assert response(connection) == [1, body]


def test_a_body_that_reads_like_a_request_stays_a_body(connection):
    body = head(f"/api/tables/{TABLES[1]}", 0)
    connection.sendall(head("/api/lobby", len(body), "Expect: 100-continue"))
    assert connection.recv(100).startswith(b"HTTP/1.1 100")

    connection.sendall(body)

    assert response(connection) == [0, body.decode()]


def test_so_does_one_that_comes_after_its_request_was_refused(connection):
    body = head(f"/api/tables/{TABLES[1]}", 0)
    connection.sendall(head("/api/lobby", len(body)).replace(b"POST", b"PUT"))
    assert response(connection) == {"detail": "Method Not Allowed"}

    connection.sendall(body)

    assert ask(connection, "/api/lobby", "next") == [0, "next"]


def test_pipelined_requests_are_answered_in_order(connection):
    first, second = (f"/api/tables/{table}" for table in reversed(TABLES))
    connection.sendall(head(first, 1) + b"x" + head(second, 1, "Connection: close") + b"y")

    received = connection.makefile("rb").read()

    assert re.findall(rb'\[\d,"(.)"\]', received) == [b"x", b"y"]


@pytest.mark.parametrize("worker", [0, 1])
def test_a_websocket_goes_to_its_tables_worker(workers, worker):
    url = f"ws://127.0.0.1:{workers[1][1]}/api/tables/{TABLES[worker]}/socket"
    with connect(url, proxy=None) as line:
        line.send("hello")

        assert line.recv(PATIENCE) == f"{worker} hello"


def test_the_tables_of_a_worker_that_cannot_start_are_served_by_another(workers, connection):
    statuses = workers[0]
    statuses[1] = WorkerStatus.FAILING
    try:
        assert ask(connection, f"/api/tables/{TABLES[1]}") == [0, ""]
    finally:
        statuses[1] = WorkerStatus.SERVING


def test_a_full_inbox_says_so_and_loses_nothing(connection):
    inbox, count = Inbox(), 0
    while inbox.put(connection.fileno(), bytes(60_000)):
        count += 1

    taken = inbox.take_all()

    assert [data for _, data in taken] == [bytes(60_000)] * count
    assert {copy.getsockname() for copy, _ in taken} == {connection.getsockname()}


def test_the_server_runs_on_uvloop_and_httptools(connection):
    config = make_config(FastAPI())
    config.load()
    connection.sendall(b"GET /loop HTTP/1.1\r\nHost: localhost\r\n\r\n")

    assert response(connection) == "uvloop"
    assert config.http_protocol_class.__name__ == "HttpToolsProtocol"
