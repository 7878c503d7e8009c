"""A stored pack's templates, and the pictures that are drawn from them."""

import io
import json
import zipfile
from base64 import b64decode

import pytest
from PIL import Image

from meadhall.server.service.pack_jobs import built_in
from meadhall.server.storage.packs import PackStore, digest_of, template_digest
from tests.packs.workbooks import FINGERPRINT
from tests.server.api.test_packs import Pack, encoded, with_troll
from tests.workshop.printing.templates.samples import svg

pytestmark = pytest.mark.slow


def plain(colour):
    return svg(f'<rect width="180" height="252" fill="{colour}"/>')


def add(pack, after, contents, name="troll.svg", **more):
    files = encoded({f"templates/{name}": contents})
    return pack.post("versions", after=after, templates=files, **more)


def test_a_template_is_kept_through_edits_and_reaches_a_table_only_as_a_picture(client):
    pack = Pack(client)
    assert "printed" not in pack.troll()[0]
    add(pack, 1, plain("blue"))
    assert pack.get().json()["fingerprint"] == FINGERPRINT
    pack.post("versions", after=1, sheets=with_troll(25))

    troll, _ = pack.troll()
    card = client.get(troll["printed"])

    assert (troll["attack"], pack.id in troll["printed"]) == (25, False)
    assert card.headers["content-type"] == "image/jpeg"
    assert Image.open(io.BytesIO(card.content)).getpixel((9, 9)) == pytest.approx(
        (0, 0, 255), abs=2
    )
    for digest in (digest_of, template_digest):
        assert client.get(f"/api/pictures/{digest(plain('blue'))}").status_code == 404
    copy = Pack(client, files=encoded({"pack.zip": pack.get("/download?form=toml").content}))
    archive = zipfile.ZipFile(io.BytesIO(copy.get("/templates").content))
    assert archive.read("templates/troll.svg") == plain("blue")


def test_a_faulty_or_rival_template_changes_nothing_and_one_can_be_removed(client):
    pack = Pack(client)
    add(pack, 1, plain("blue"))

    assert '<script> "s"' in add(pack, 2, svg('<script id="s"/>')).json()["detail"]
    assert add(pack, 2, plain("red"), "../troll.svg").status_code == 422
    (conflict,) = add(pack, 1, plain("red")).json()["conflicts"]
    assert add(pack, 1, plain("red"), choices={conflict["id"]: "theirs"}).json()["version"] == 2
    pack.post("versions", after=2, templates={"templates/troll.svg": None})
    assert [pack.get(f".{n}").json()["templates"] for n in (2, 3)] == [["templates/troll.svg"], []]


def test_pictures_arrive_as_a_zip_with_their_progress(client):
    pack = Pack(client)
    add(pack, 1, plain("blue"))
    order = {"game": "nordic-glory", "pack": pack.id, "changed_since": {"pack": None}}

    answer = client.post("/api/print/pictures", json=order | {"format": "png"})

    lines = [json.loads(line) for line in answer.text.splitlines()]
    archive = zipfile.ZipFile(io.BytesIO(b"".join(b64decode(line["zip"]) for line in lines)))
    assert {(line["done"], line["total"]) for line in lines} == {(done, 4) for done in range(5)}
    assert (lines[-1]["is_finished"], len(archive.namelist())) == (True, 5)
    assert Image.open(archive.open("heart-troll.png")).size == (750, 1050)
    assert client.post("/api/print/pictures", json=order | {"format": "tts"}).status_code == 422


def test_the_picture_of_a_card_whose_id_is_like_a_path_stays_its_artwork(server):
    artwork, templates = {"1/2": digest_of(b"a")}, {"templates/card.svg": template_digest(b"b")}
    store = PackStore(server.store.database)

    version, _ = store.create(built_in("valhalla")._replace(artwork=artwork, templates=templates))

    assert (store.load(version).artwork, store.load(version).templates) == (artwork, templates)
