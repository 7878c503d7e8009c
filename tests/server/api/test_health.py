"""`/healthz` follows the state of the database."""

import pytest

from meadhall.server.storage.uptime import Heartbeat
from tests.server.hosting import execute


@pytest.mark.parametrize("method", ["GET", "HEAD"])
def test_a_working_server_is_healthy(client, method):
    assert client.request(method, "/healthz").status_code == 200


def test_it_is_unhealthy_while_the_database_takes_no_write_or_no_read(start, monkeypatch):
    monkeypatch.setattr(Heartbeat, "beat", lambda *_: None)
    server = start()

    unwritten = server.client.get("/healthz")
    execute(server.database, "DROP TABLE uptime")
    unread = server.client.get("/healthz")

    assert (unwritten.status_code, unread.status_code) == (503, 503)
    assert "cannot be written" in unwritten.json()["detail"]
    assert "cannot be used" in unread.json()["detail"]
