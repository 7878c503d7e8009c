"""`meadhall serve`'s refusals. The server's own tests run it as a process."""

import socket

import pytest

from meadhall.cli.serve import database_url
from meadhall.server.storage.engine import connect


def test_a_port_in_use_gets_a_plain_message(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        refused = run(f"serve --port {port}")

    assert refused.code == 2
    assert refused.err.startswith(f"Port {port} is in use.")


@pytest.mark.parametrize(
    ("setting", "message"),
    [("soket=1", 'Did you mean "sockets"'), ("sockets", "sockets=NUMBER"), ("sockets=0", "from 1")],
)
def test_a_bad_limit_is_refused(run, setting, message):
    refused = run(f"serve --port 0 --limit {setting}")

    assert refused.code == 2
    assert message in refused.err


def test_a_metrics_port_in_use_gets_a_plain_message(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        refused = run(f"serve --port 0 --metrics-port {port}")

    assert refused.code == 2
    assert refused.err.startswith(f"Cannot serve metrics on 127.0.0.1, port {port}:")


def test_a_metrics_host_without_a_port_is_not_ignored(run):
    refused = run("serve --port 0 --metrics-host 127.0.0.1")

    assert refused.code == 2
    assert "needs --metrics-port" in refused.err


def test_several_workers_are_refused_on_sqlite_before_any_file_is_made(run, tmp_path):
    refused = run("serve --port 0 --workers 2 --db sqlite:///games.db")

    assert refused.code == 2
    assert "--workers needs PostgreSQL" in refused.err
    assert not (tmp_path / "games.db").exists()


def test_the_usual_database_may_be_in_a_folder_of_any_name(run, monkeypatch, tmp_path):
    folder = tmp_path / "Åsa%20Berg"
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: folder)

    connect(database_url(None)).dispose()

    assert (folder / "meadhall.db").is_file()
    assert run("backup copy.db").out == "Copied 0 tables to copy.db.\n"
