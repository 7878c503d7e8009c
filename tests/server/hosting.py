"""Real servers on loopback, and the databases behind them."""

import asyncio
import re
import secrets
import socket
import subprocess
import sysconfig
import threading
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import httpx2
import sqlalchemy as sa
from prometheus_client.parser import text_string_to_metric_families

from meadhall.server.app import create_app
from meadhall.server.limits import Limits
from meadhall.server.run import make_server
from meadhall.server.storage.engine import close, connect, make_engine

COMMAND = Path(sysconfig.get_path("scripts")) / "meadhall"


def execute(database, statement, **values):
    """Run SQL behind the server's back."""
    engine = make_engine(database)
    with engine.begin() as connection:
        result = connection.execute(sa.text(statement), values)
        rows = result.all() if result.returns_rows else None
    engine.dispose()
    return rows


@contextmanager
def empty_database(postgres, folder):
    """A SQLite file in the folder or, given a PostgreSQL database, a schema of its own there."""
    name = f"test_{secrets.token_hex(6)}"
    if postgres is None:
        yield f"sqlite:///{folder / name}.db"
        return
    execute(postgres, f"CREATE SCHEMA {name}")
    settings = {"options": f"-csearch_path={name}", "application_name": name}
    yield sa.make_url(postgres).update_query_dict(settings).render_as_string(hide_password=False)
    execute(postgres, f"DROP SCHEMA {name} CASCADE")


def client_of(address):
    return httpx2.Client(base_url=address, timeout=60, trust_env=False, verify=False)


class Server:
    """In a thread of this process, so that a test can reach into it."""

    def __init__(self, database, push_services=(), **limits):
        self.database = database
        app = create_app(connect(database), Limits(**limits), (), push_services)
        services = app.state.services
        self.tables, self.threads = services.tables, services.threads
        self.players, self.scheduler = services.players, services.scheduler
        self.pools = services.pools
        self.store = self.tables.store
        self.listener = listener = socket.create_server(("127.0.0.1", 0))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.client = client_of(f"http://127.0.0.1:{listener.getsockname()[1]}")
        self._server = make_server(app)
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()
        self.client.get("/static/images/logo.svg").raise_for_status()

    def _serve(self):
        with asyncio.Runner(loop_factory=self._server.config.get_loop_factory()) as runner:
            self._loop = runner.get_loop()
            runner.run(self._server.serve([self.listener]))

    def run(self, coroutine):
        """Run this on the server's event loop."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def stop(self):
        self.client.close()
        self._server.should_exit = True
        self._thread.join()
        close(self.store.engine)


@dataclass
class Process:
    client: httpx2.Client
    process: subprocess.Popen
    printed: str = ""

    @cached_property
    def _metrics_url(self):
        return self.process.stdout.readline().split()[-1]

    def metrics(self):
        """The text of the metrics, for a server that was started with `--metrics-port`."""
        return self.client.get(self._metrics_url).raise_for_status().text

    def metric(self, name, **labels):
        """The sum of the samples that have this name and these labels."""
        families = text_string_to_metric_families(self.metrics())
        samples = [sample for family in families for sample in family.samples]
        return sum(
            sample.value
            for sample in samples
            if sample.name == f"meadhall_{name}" and labels.items() <= sample.labels.items()
        )


@contextmanager
def server_process(database, *arguments, folder=None):
    """`meadhall serve` itself. It is killed without warning on the way out."""
    command = [COMMAND, "serve", "--port", "0", "--db", database]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([*command, *arguments], cwd=folder, **pipes) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline()).group()
            with client_of(address) as client:
                running = Process(client, process)
                yield running
        finally:
            process.kill()
        running.printed = process.stdout.read()
