"""`meadhall serve`, as a real process on loopback."""

import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace

import httpx2

from tests.server.seats import open_table


@contextmanager
def server(database):
    """Killed without warning on the way out."""
    command = [sys.executable, "-m", "meadhall", "serve", "--port", "0", "--db", database]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline()).group()
            with httpx2.Client(base_url=address, timeout=60, trust_env=False) as client:
                yield client
        finally:
            process.kill()


def test_a_confirmed_move_survives_the_server_being_killed(tmp_path):
    database = f"sqlite:///{tmp_path / 'tables.db'}"
    with server(database) as client:
        seat = open_table(client, ["human", "heuristic"])[0]
        confirmed = seat.play()

    with server(database) as client:
        found = replace(seat, client=client).look()

    assert (found["view"], found["prompt"]) == (confirmed["view"], confirmed["prompt"])


def test_a_port_in_use_gets_a_plain_message(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        refused = run(f"serve --port {port}")

    assert refused.code == 2
    assert refused.err.startswith(f"Port {port} is in use.")
