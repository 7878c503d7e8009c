"""Schemathesis sends whatever our own description allows, and much that it does not."""

import subprocess
import sys

import pytest

from meadhall.games import game_ids
from tests.server.clients import friends

CHECKS = "not_a_server_error,status_code_conformance,response_schema_conformance"


@pytest.mark.slow
@pytest.mark.parametrize("table", ["absent", "in play", "over"])
def test_no_request_gets_a_500_or_an_answer_that_is_not_described(client, tmp_path, table):
    seat, other = friends(client, "jack")
    settings = f"[dictionaries.games]\nvalues = {game_ids()}\n[parameters]\n"
    settings += '"body.game" = { dictionary = "games", probability = 0.8 }\n'
    arguments = []
    if table != "absent":
        settings += f'table_id = "{seat.table}"\n'
        arguments += ["--header", f"Authorization: Bearer {seat.token}"]
        arguments += ["--include-path-regex", "table_id"]
    if table == "in play":
        # Either would end the game for the requests that follow.
        arguments += ["--exclude-path-regex", "resign|hand-over|leave"]
    if table == "over":
        other.do("/resign")
    # Drawing a whole game for each example would take minutes, and this one has no cards.
    settings += '[[operations]]\ninclude-path = "/api/print/pictures"\n'
    settings += 'parameters = { "body.game" = "valhalla" }\n'
    (tmp_path / "schemathesis.toml").write_text(settings)
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{client.base_url}/openapi.json"]
    arguments += ["--checks", CHECKS, "--max-examples", "15", "--generation-deterministic"]

    ran = subprocess.run([*command, *arguments], cwd=tmp_path, capture_output=True, text=True)

    assert ran.returncode == 0, ran.stdout + ran.stderr
