"""These tests run on SQLite or, with `--postgres URL`, on PostgreSQL."""

import pytest

from tests.server.clients import Socket
from tests.server.hosting import Server, empty_database

_COUNTED_BY_ADDRESS = ("requests", "tables", "counsel", "prints", "edits", "saves", "syncs")


@pytest.fixture(scope="package")
def server(pytestconfig, tmp_path_factory):
    """Shared by the tests that keep to their own tables, since its bots take a while to start."""
    folder = tmp_path_factory.mktemp("server")
    with empty_database(pytestconfig.getoption("--postgres"), folder) as database:
        rates = [f"{kind}_per_minute" for kind in _COUNTED_BY_ADDRESS]
        # Workers have a low priority, so on a busy machine the usual time limits could end them.
        limits = dict.fromkeys(rates, 1_000_000) | {"bot_seconds": 55, "workshop_seconds": 55}
        running = Server(database, **limits)
        yield running
        running.stop()


@pytest.fixture
def client(server):
    return server.client


@pytest.fixture
def database(pytestconfig, tmp_path):
    with empty_database(pytestconfig.getoption("--postgres"), tmp_path) as database:
        yield database


@pytest.fixture
def start(database):
    """Start a server of the test's own, with these limits. Calling it again is a restart."""
    servers = []

    def start_server(url=database, **limits):
        if servers:
            servers.pop().stop()
        servers.append(Server(url, **limits))
        return servers[0]

    yield start_server
    for server in servers:
        server.stop()


@pytest.fixture(autouse=True)
def close_sockets():
    yield
    while Socket.opened:
        Socket.opened.pop().close()
