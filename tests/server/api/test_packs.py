"""Stored packs: their versions, their key, their pictures, and the tables that play them."""

import base64
import io
import zipfile

import pytest
from PIL import Image

from tests.packs.workbooks import FINGERPRINT, as_csv, as_xlsx, book, load, put


def encoded(files):
    return {name: base64.b64encode(raw).decode() for name, raw in files.items()}


def picture(colour="red"):
    file = io.BytesIO()
    Image.new("RGB", (40, 30), colour).save(file, "PNG")
    return file.getvalue()


def with_troll(attack):
    sheets = book()
    put(sheets["Trolls"], 2, "Attack", attack)
    return sheets


class Pack:
    def __init__(self, client, **source):
        made = client.post("/api/packs", json=source or {"game": "nordic-glory"}).json()
        self.client, self.id = client, made["id"]
        self.key = {"Authorization": f"Bearer {made['key']}"}

    def get(self, suffix=""):
        return self.client.get(f"/api/packs/{self.id}{suffix}")

    def post(self, route, **body):
        return self.client.post(f"/api/packs/{self.id}/{route}", json=body, headers=self.key)

    def troll(self, suffix=""):
        """The card as a new table has it, and that table's id."""
        new = {"game": "nordic-glory", "seats": ["human", "human"], "pack": self.id + suffix}
        table = self.client.post("/api/tables", json=new).json()["id"]
        return troll_at(self.client, table), table


def troll_at(client, table):
    return client.get(f"/api/tables/{table}/reference").json()["cards"]["heart-troll"]


@pytest.fixture
def pack(client):
    return Pack(client)


def test_each_save_is_a_version_and_a_table_keeps_the_one_that_it_began_with(pack, client):
    _, table = pack.troll()

    assert pack.post("versions", after=1, sheets=with_troll(25)).json()["version"] == 2

    assert [pack.troll(version)[0]["attack"] for version in ("", ".1", ".2")] == [25, 30, 25]
    assert troll_at(client, table)["attack"] == 30
    prints = [version["fingerprint"] for version in pack.get().json()["versions"]]
    assert prints[0] == FINGERPRINT != prints[1]


def test_only_the_key_can_change_a_pack(pack, client):
    other, edit = Pack(client, copy_of=pack.id), {"after": 1, "sheets": with_troll(25)}
    for headers in ({}, other.key):
        for route, body in [("versions", {"json": edit}), ("pictures", {"content": picture()})]:
            refused = client.post(f"/api/packs/{pack.id}/{route}", headers=headers, **body)
            assert refused.status_code == 403
    told = pack.get()
    assert (told.json()["version"], told.json()["can_edit"]) == (1, False)
    assert pack.key["Authorization"].split()[1] not in told.text


def test_a_failed_import_leaves_the_last_good_pack_in_use(pack):
    refused = pack.post("versions", after=1, files=encoded(as_xlsx(with_troll("many"))))

    (problem,) = refused.json()["problems"]
    assert (refused.status_code, problem["row"], problem["heading"]) == (422, 2, "Attack")
    assert (pack.get().json()["version"], pack.troll()[0]["attack"]) == (1, 30)


def test_a_save_from_an_older_version_overwrites_nothing(pack):
    pack.post("versions", after=1, sheets=with_troll(25))
    assert pack.post("versions", after=1, sheets=with_troll(20)).status_code == 409
    assert pack.troll()[0]["attack"] == 25


def test_artwork_reaches_the_table_and_the_download_and_not_the_fingerprint(client):
    pack = Pack(client, files=encoded(as_csv(book()) | {"Heart-Troll.png": picture()}))

    served = client.get(pack.troll()[0]["artwork"])
    assert Image.open(io.BytesIO(served.content)).size == (40, 30)
    assert pack.get().json()["fingerprint"] == FINGERPRINT
    packed = pack.get("/download?form=toml").content
    assert zipfile.ZipFile(io.BytesIO(packed)).read("art/heart-troll.jpg") == served.content
    assert load({"pack.zip": packed}).fingerprint == FINGERPRINT


def test_a_browser_may_keep_a_picture_but_not_a_refusal_of_one(pack, client):
    sent = client.post(f"/api/packs/{pack.id}/pictures", content=picture(), headers=pack.key)

    found, missing = (client.get(f"/api/pictures/{d}") for d in (sent.json()["digest"], "0" * 64))
    assert "max-age" in found.headers["Cache-Control"]
    assert (missing.status_code, missing.headers["Cache-Control"]) == (404, "no-store")


@pytest.mark.parametrize("name", ["mine/../../more.toml", "C:more.toml"])
def test_a_download_names_no_folder_that_an_upload_did(pack, client, name):
    with zipfile.ZipFile(io.BytesIO(pack.get("/download?form=toml").content)) as archive:
        files = {each: archive.read(each) for each in archive.namelist()}
    files[name] = files.pop("rituals.toml")

    packed = Pack(client, files=encoded(files)).get("/download?form=toml").content

    assert "more.toml" in zipfile.ZipFile(io.BytesIO(packed)).namelist()


def test_checking_an_edit_gives_its_changes_and_its_card_and_stores_nothing(pack):
    found = pack.post("check", sheets=with_troll(25), sheet="Trolls", row=2).json()

    assert found["changes"] == ["Trolls: Heart Troll [heart-troll] is changed\n  Attack: 30 -> 25"]
    assert {"Heart", "Troll", "25"} <= {*found["face"]["words"].split()}
    assert pack.get().json()["version"] == 1


def test_a_pack_is_refused_at_another_game_and_an_unknown_one_everywhere(pack, client):
    def opened(game, name):
        return client.post("/api/tables", json={"game": game, "seats": ["human"] * 2, "pack": name})

    assert "is for nordic-glory" in opened("jack", pack.id).json()["detail"]
    for name in ("", "0" * 24, f"{pack.id}.7", "../data"):
        assert opened("nordic-glory", name).status_code == 404


@pytest.mark.slow
def test_packs_outlive_a_restart(start):
    pack = Pack(start().client, game="valhalla")
    pack.client = start().client
    assert pack.post("versions", after=1, sheets=pack.get().json()["sheets"]).json()["version"] == 2


@pytest.mark.parametrize("attack", ["30", "much"])
def test_a_draft_lists_its_new_artwork_even_while_it_has_problems(pack, attack):
    sheets = with_troll(attack)
    for row, cell in zip(sheets["Trolls"], ["Artwork", "a" * 64], strict=False):
        row.append(cell)

    (change,) = pack.post("check", sheets=sheets).json()["changes"]

    assert change.startswith("Trolls: Heart Troll [heart-troll] is changed")
    assert change.endswith("Artwork: a new picture")
    assert ("Attack: 30 -> much" in change) == (attack == "much")
