"""Forks a server at each request, from a process that has done all the slow parts of starting.

Each child has its own connections, threads and event loop, and no table of the run in memory.
"""

import asyncio
import gc
import json
import logging
import os
import random
import socket
import sys
import traceback
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any
from unittest.mock import patch

import sqlalchemy as sa
from fastapi import FastAPI

from meadhall.games import game_ids, registration
from meadhall.match.match import Match
from meadhall.server.app import create_app
from meadhall.server.limits import Limits
from meadhall.server.run import make_server
from rig.inside import answer_requests, connect

# What the server logs, many times over, while its database is down.
_EXPECTED = ("The database failed", "The other servers could not be told")


class Forker:
    def __init__(self, url: str, fault: str, limits: list[str]) -> None:
        engine = connect(url)
        app = create_app(engine, Limits.parse(limits))
        # A thread would not survive the fork, so the pools must not start one yet.
        with patch.object(ThreadPoolExecutor, "submit", _run_at_once):
            self._setups = asyncio.run(_warm_up(app))
        engine.dispose()
        _plant(fault, engine)
        logging.getLogger().addHandler(handler := logging.StreamHandler())
        handler.addFilter(lambda record: not str(record.msg).startswith(_EXPECTED))
        self._server = make_server(app)
        self._server.config.load()
        gc.freeze()

    def answer(self, fork: bool) -> dict[str, Any]:
        """Start a server and say where it is, or else say how to open a table of each game."""
        if not fork:
            return {"setups": self._setups}
        with suppress(ChildProcessError):
            os.wait()  # Until the last server is quite gone, it may hold locks.
        with socket.create_server(("127.0.0.1", 0)) as listener:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if process_id := os.fork():
                return {"process_id": process_id, "port": listener.getsockname()[1]}
            try:
                self._server.run([listener])
            except BaseException:
                traceback.print_exc()
            os._exit(1)


def _plant(fault: str, engine: sa.Engine) -> None:
    """Break the server in a way that the test must notice."""
    if fault == "lost-commits":
        commit = engine.dialect.do_commit

        def commit_mostly(connection: Any) -> None:
            if random.random() < 0.05:
                connection.rollback()
            else:
                commit(connection)

        engine.dialect.do_commit = commit_mostly
    elif fault == "stale-prompts":
        Match.check_prompt = lambda *_: None
    elif fault == "unflushed-commits" and engine.dialect.name == "postgresql":

        @sa.event.listens_for(engine, "connect")
        def acknowledge_early(connection: Any, _record: object) -> None:
            connection.execute("SET synchronous_commit = off")
            connection.commit()


def _run_at_once(_pool: object, work: Any, *arguments: object) -> Future[object]:
    done: Future[object] = Future()
    try:
        done.set_result(work(*arguments))
    except Exception as error:
        done.set_exception(error)
    return done


async def _warm_up(app: FastAPI) -> list[dict[str, Any]]:
    """Make a move in each game, which loads its pack and fills the libraries' caches."""
    setups = []
    for game in game_ids():
        kind = registration(game)
        setups.append({"game": game, "seats": ["human"] * kind.seats_for(kind.player_counts[0])})
        created = await _call(app, "/api/tables", None, setups[-1])
        path = f"/api/tables/{created['id']}"
        for token in (seat["token"] for seat in created["seats"]):
            if prompt := (await _call(app, path, token))["prompt"]:
                answer = {"prompt": prompt["id"], "key": prompt["options"][0]["key"]}
                await _call(app, f"{path}/moves", token, answer)
                break
    return setups


async def _call(app: FastAPI, path: str, token: str | None, body: object = None) -> Any:
    headers = [(b"content-type", b"application/json")]
    headers += [(b"authorization", f"Bearer {token}".encode())] if token else []
    scope = {"type": "http", "method": "POST" if body else "GET", "path": path}
    sent = []

    async def receive() -> dict[str, Any]:
        return {"type": "http.request", "body": json.dumps(body).encode() if body else b""}

    async def send(message: dict[str, Any]) -> None:
        sent.append(message)

    await app(scope | {"headers": headers, "query_string": b""}, receive, send)
    return json.loads(sent[1]["body"])


if __name__ == "__main__":
    url, fault, *limits = sys.argv[1:]
    answer_requests(Forker(url, fault, limits).answer)
