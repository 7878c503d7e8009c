"""What the server's benchmarks share: an empty database, a real server on loopback, a report."""

import argparse
import asyncio
import json
import os
import platform
import re
import secrets
import sys
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from random import Random
from typing import Any

import aiohttp
import psutil
import sqlalchemy as sa
import uvloop

import meadhall
from meadhall.match.match import Match
from meadhall.server.storage.engine import connect, make_engine
from meadhall.server.storage.tables import TableStore

Json = dict[str, Any]

# All the load comes from one address.
RAISED = ["requests_per_minute", "tables_per_minute", "sockets_per_address", "open_tables"]


@contextmanager
def empty_store(postgres: str | None) -> Iterator[tuple[str, TableStore]]:
    """A SQLite file, or a schema in the given PostgreSQL database, that is dropped afterwards."""
    name = f"bench_{secrets.token_hex(6)}"
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/{name}.db"
        if postgres:
            _execute(postgres, f"CREATE SCHEMA {name}")
            within = sa.make_url(postgres).update_query_dict({"options": f"-csearch_path={name}"})
            url = within.render_as_string(hide_password=False)
        store = TableStore(connect(url))
        try:
            yield url, store
        finally:
            store.engine.dispose()
            if postgres:
                _execute(postgres, f"DROP SCHEMA {name} CASCADE")


def _execute(url: str, statement: str) -> None:
    engine = make_engine(url)
    with engine.begin() as connection:
        connection.exec_driver_sql(statement)
    engine.dispose()


@dataclass
class Server:
    process: psutil.Process
    http: aiohttp.ClientSession

    def megabytes(self) -> float:
        """Resident memory, with that of its workers."""
        family = [self.process, *self.process.children()]
        return sum(member.memory_info().rss for member in family) / 1e6

    async def call(self, path: str, token: str | None = None, body: Json | None = None) -> bytes:
        """A POST if there is a body. Anything but success raises `aiohttp.ClientError`."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        method = "GET" if body is None else "POST"
        async with self.http.request(method, f"/api{path}", json=body, headers=headers) as response:
            response.raise_for_status()
            return await response.read()


@asynccontextmanager
async def serving(database: str) -> AsyncIterator[Server]:
    """`meadhall serve`, once it answers. It is killed on the way out."""
    command = ["-m", "meadhall", "serve", "--port", "0", "--db", database]
    limits = [f"--limit={name}=100000000" for name in RAISED]
    process = await asyncio.create_subprocess_exec(
        sys.executable, *command, *limits, stdout=asyncio.subprocess.PIPE
    )
    try:
        address = re.findall(r"http://\S+", (await process.stdout.readline()).decode())[0]
        async with aiohttp.ClientSession(address, connector=aiohttp.TCPConnector(limit=0)) as http:
            server = Server(psutil.Process(process.pid), http)
            await server.call("/lobby", body={"tables": []})
            yield server
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


def play_randomly(match: Match, rng: Random) -> None:
    seat = match.state.waiting[0]
    key = match.state.key(seat, rng.choice(match.state.options(seat)))
    match.answer(seat, match.prompt_id(seat), key)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def main(
    about: str | None, measure: Callable[[argparse.Namespace], Awaitable[Json]], **defaults: int
) -> None:
    """Print what `measure` finds as JSON, and exit with 1 unless it has `met` its target."""
    parser = argparse.ArgumentParser(
        description=about, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--postgres", metavar="URL", help="use this database in place of SQLite")
    for name, default in defaults.items():
        parser.add_argument(f"--{name}", type=int, default=default, help=f"default: {default}")
    settings = parser.parse_args()
    found = uvloop.run(measure(settings))
    setting = {
        "database": "PostgreSQL" if settings.postgres else "SQLite",
        "compiled": meadhall.COMPILED,
        "machine": f"{os.cpu_count()} cores, {platform.machine()}",
        "python": platform.python_version(),
    }
    print(json.dumps(setting | {name: getattr(settings, name) for name in defaults} | found))
    sys.exit(not found["met"])
