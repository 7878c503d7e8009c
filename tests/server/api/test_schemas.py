"""Responses that are built as plain dicts fit the schemas that OpenAPI gives for them."""

import pytest

from meadhall.kernel.view_types import Correction
from meadhall.server.api.schemas import games, workshop
from tests.server.api.test_packs import Pack, encoded, with_troll
from tests.server.helheim_table import GM, gather
from tests.typed import check


def test_the_games_fit_their_schema(client):
    check(client.get("/api/games").json(), list[games.Game])


def test_the_corrections_fit_their_schema(server):
    _, master = gather(server, "diplomacy", [0, GM])

    check(master.get("/corrections"), list[Correction])


@pytest.mark.parametrize("game", ["nordic-glory", "valhalla", "helheim"])
def test_a_pack_fits_its_schema(client, game):
    pack = Pack(client, game=game)

    check(pack.get().json(), workshop.Pack)
    check(pack.get("/game").json(), games.Game)


@pytest.mark.slow
def test_the_answers_to_an_edit_fit_their_schemas(client):
    pack = Pack(client)
    pack.post("versions", after=1, sheets=with_troll(25))
    files = {"files": encoded({"mine.xlsx": pack.get("/download").content}), "pack": pack.id}

    sound = pack.post("check", sheets=with_troll(27), sheet="Trolls", row=2).json()
    unsound = pack.post("check", sheets=with_troll("lots")).json()
    merged = client.post(f"/api/packs/{pack.id}.1/merge", json={"sheets": with_troll(27)}).json()

    assert all([sound["face"], unsound["problems"], merged["conflicts"]])
    check(sound, workshop.CheckResult)
    check(unsound, workshop.CheckResult)
    check(merged, workshop.Merged)
    check(client.post("/api/packs/read", json=files).json(), workshop.FileReading)
