"""Empty databases, and a PostgreSQL cluster of the benchmark's own."""

import os
import secrets
import shutil
import signal
import socket
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import msgspec
import psutil
import psycopg
import sqlalchemy as sa

from meadhall.server.storage.engine import connect, make_engine
from meadhall.server.storage.tables import TableStore
from rig.processes import kill_family

START_SECONDS = 60
# PostgreSQL refuses to run as root.
_OWNER = "postgres" if os.geteuid() == 0 else None


class Cluster:
    """A PostgreSQL cluster on loopback with the default settings, in a folder that it may fill."""

    def __init__(self, folder: Path) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        self.url = f"postgresql://meadhall@127.0.0.1:{self._port}/postgres"
        self._folder = folder
        if _OWNER:
            shutil.chown(folder, _OWNER)
        settings = ["--username=meadhall", "--auth=trust", "--encoding=UTF8", "--no-locale"]
        if self._run("initdb", *settings, "--no-sync").wait():
            raise SystemExit(f"initdb failed:\n{self._log()}")
        self.start()

    def start(self) -> None:
        """Start it, and wait until it has recovered from any crash."""
        latest = time.monotonic() + START_SECONDS
        self.process = self._launch()
        while time.monotonic() < latest:
            try:
                return psycopg.connect(self.url).close()
            except psycopg.OperationalError:
                time.sleep(0.05)
            if self.process.poll() is not None:  # A killed process still had its shared memory.
                self.process = self._launch()
        kill_family(self.process)
        raise SystemExit(f"PostgreSQL did not start:\n{self._log()}")

    def kill(self) -> None:
        kill_family(self.process)
        self.process.wait()

    def stop(self) -> None:
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGQUIT)
            self.process.wait()

    def _launch(self) -> psutil.Popen:
        return self._run("postgres", "-h", "127.0.0.1", "-p", str(self._port), "-k", "")

    def _run(self, name: str, *options: str) -> psutil.Popen:
        # Debian keeps these programs off the PATH.
        program = shutil.which(name) or max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
        with (self._folder / "log").open("a") as log:
            line = [program, "-D", "data", *options]
            return psutil.Popen(line, cwd=self._folder, user=_OWNER, stdout=log, stderr=log)

    def _log(self) -> str:
        return (self._folder / "log").read_text()[-2000:]


class _StoredMove(msgspec.Struct):
    type: str
    seat: int | None
    key: str = ""


@dataclass
class Database:
    """A database's URL, and its cluster if the benchmark started one."""

    url: str
    cluster: Cluster | None = None

    def picks(self) -> dict[str, list[tuple[int, str]]]:
        """Read the seat and key of each stored pick, by table, without the server's help."""
        engine, picks = make_engine(self.url), defaultdict(list)
        query = "SELECT table_id, move FROM moves ORDER BY table_id, number"
        with engine.begin() as connection:
            for table_id, text in connection.exec_driver_sql(query):
                move = msgspec.json.decode(text, type=_StoredMove)
                if move.type == "choice":
                    picks[table_id].append((move.seat, move.key))
        engine.dispose()
        return picks


@contextmanager
def empty_database(postgres: str | bool | None) -> Iterator[Database]:
    """A SQLite file, a new cluster if `postgres` is True, or a new schema if it is a URL."""
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        if not postgres:
            yield Database(f"sqlite:///{folder}/bench.db")
        elif postgres is True:
            cluster = Cluster(Path(folder))
            stack.callback(cluster.stop)
            yield Database(cluster.url, cluster)
        else:
            name = f"bench_{secrets.token_hex(6)}"
            _execute(postgres, f"CREATE SCHEMA {name}")
            stack.callback(_execute, postgres, f"DROP SCHEMA {name} CASCADE")
            within = sa.make_url(postgres).update_query_dict({"options": f"-csearch_path={name}"})
            yield Database(within.render_as_string(hide_password=False))


@contextmanager
def empty_store(postgres: str | bool | None) -> Iterator[tuple[str, TableStore]]:
    """An empty database's URL, and the present code's store on it."""
    with empty_database(postgres) as database:
        store = TableStore(connect(database.url))
        try:
            yield database.url, store
        finally:
            store.engine.dispose()


def _execute(url: str, statement: str) -> None:
    engine = make_engine(url)
    with engine.begin() as connection:
        connection.exec_driver_sql(statement)
    engine.dispose()
