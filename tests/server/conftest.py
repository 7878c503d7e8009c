import pytest
from fastapi.testclient import TestClient

from meadhall.server.app import create_app
from meadhall.server.database import connect


@pytest.fixture
def database(tmp_path):
    return f"sqlite:///{tmp_path / 'tables.db'}"


@pytest.fixture
def start(database):
    """Start a server on the test's database. Calling it again is a restart."""
    engines = []

    def start_server():
        engines.append(connect(database))
        return TestClient(create_app(engines[-1]))

    yield start_server
    for engine in engines:
        engine.dispose()


@pytest.fixture
def client(start):
    return start()
