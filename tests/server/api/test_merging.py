"""Every change to a stored pack is merged with what has been saved since it began."""

import csv
import io
import random
import zipfile

import openpyxl
import pytest

from tests.packs.workbooks import as_csv, as_xlsx, book, put
from tests.server.api.test_packs import Pack, encoded, picture, with_troll

HEART = 1
ATTACK, NOTE = 2, 5
STAND_IN_DECKS = ["thegn", "drang", "seid", "varg"]


@pytest.fixture
def pack(client):
    return Pack(client)


def trolls(pack):
    return pack.get().json()["sheets"]["Trolls"]


def with_note(note):
    sheets = book()
    put(sheets["Trolls"], 2, "Note", note)
    return sheets


def edited(workbook, **cells):
    """As files to upload, with these cells of Trolls changed."""
    opened, file = openpyxl.load_workbook(io.BytesIO(workbook)), io.BytesIO()
    for cell, value in cells.items():
        opened["Trolls"][cell] = value
    opened.save(file)
    return encoded({"mine.xlsx": file.getvalue()})


def unzipped(packed):
    with zipfile.ZipFile(io.BytesIO(packed)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def read(pack, files, **more):
    asked = {"files": files, "pack": pack.id} | more
    return pack.client.post("/api/packs/read", json=asked).json()


def test_a_second_editors_save_keeps_the_firsts_and_sending_it_again_adds_nothing(pack):
    pack.post("versions", after=1, sheets=with_troll(25))

    saves = [pack.post("versions", after=1, sheets=with_note("Big")).json() for _ in range(2)]

    assert [save["version"] for save in saves] == [3, 3]
    assert trolls(pack)[HEART][ATTACK : NOTE + 1 : 3] == [25, "Big"]


def test_a_conflict_is_refused_with_both_values_until_one_is_chosen(pack):
    pack.post("versions", after=1, sheets=with_troll(25))

    refused = pack.post("versions", after=1, sheets=with_troll(20))

    (conflict,) = refused.json()["conflicts"]
    assert (refused.status_code, trolls(pack)[HEART][ATTACK]) == (409, 25)
    assert (conflict["mine"], conflict["theirs"]) == ({"Attack": 20}, {"Attack": 25})
    pack.post("versions", after=1, sheets=with_troll(20), choices={conflict["id"]: "mine"})
    assert trolls(pack)[HEART][ATTACK] == 20


def test_two_sound_edits_that_are_unsound_together_are_handed_back_unsaved(pack):
    def swapping(card):
        sheets = book()
        sheets["Shields"].append([card, "", *sheets["Shields"][1][2:]])
        line = next(row for row in sheets["Deck lists"] if row[1] == "cairn-builder")
        line[1] = card
        return sheets

    assert pack.post("versions", after=1, sheets=swapping("Mason")).status_code == 200
    refused = pack.post("versions", after=1, sheets=swapping("Waller"))

    assert (refused.status_code, pack.get().json()["version"]) == (422, 2)
    assert {"Mason", "Waller"} <= {row[0] for row in refused.json()["sheets"]["Shields"]}


@pytest.mark.slow
@pytest.mark.parametrize("form", ["xlsx", "csv", "toml"])
def test_an_upload_keeps_all_that_was_saved_since_its_download(client, form):
    pack = Pack(client, files=encoded(as_csv(book()) | {"heart-troll.png": picture()}))
    downloaded = pack.get(f"/download?form={form}").content
    other = client.post(f"/api/packs/{pack.id}/pictures", content=picture("blue"), headers=pack.key)
    artwork = {"heart-troll": other.json()["digest"]}
    pack.post("versions", after=1, sheets=with_note("Big"), artwork=artwork)
    if form == "xlsx":
        files = edited(downloaded, A2="Love Troll")
    else:
        named = unzipped(downloaded).items()
        files = encoded({n: raw.replace(b"Heart Troll", b"Love Troll") for n, raw in named})

    saved = pack.post("versions", after=2, files=files).json()

    assert (saved["version"], saved["notes"]) == (3, [])
    assert trolls(pack)[HEART][: NOTE + 1 : NOTE] == ["Love Troll", "Big"]
    assert pack.get().json()["artwork"] == artwork


@pytest.mark.slow
def test_a_workbook_that_is_uploaded_again_goes_on_from_its_last_upload(pack):
    """From its download, putting 30 back would look like no change at all."""
    downloaded = pack.get("/download").content
    pack.post("versions", after=1, sheets=with_note("Big"))
    pack.post("versions", after=2, files=edited(downloaded, C2=25))
    again = edited(downloaded, C2=30)

    found = read(pack, again)
    pack.post("versions", after=3, files=again, base=found["base"])

    assert (found["origin"], found["uploaded_as"]) == (1, 3)
    assert trolls(pack)[HEART][ATTACK : NOTE + 1 : 3] == [30, "Big"]


def test_a_file_that_names_no_version_is_said_to_and_its_own_name_is_the_hint(pack):
    pack.post("versions", after=1, sheets=with_note("Big"))
    files = encoded({"nordic-glory-v1 (2).xlsx": as_xlsx(book())["cards.xlsx"]})
    assert [read(pack, files)[part] for part in ("origin", "base", "latest")] == [None, 1, 2]


def test_a_guessed_encoding_is_shown_and_another_can_be_named(pack):
    cyrillic = {"Trolls": with_note("Страж кургана")["Trolls"]}
    files = encoded(as_csv(book()) | as_csv(cyrillic, "koi8-u"))

    assert "koi8-u" in read(pack, files)["encodings"]
    assert "read as windows-1251" in read(pack, files, encoding="windows-1251")["notes"][0]
    pack.post("versions", after=1, files=files, encoding="koi8-u")
    assert trolls(pack)[HEART][NOTE] == "Страж кургана"


def test_a_refused_encoding_offers_the_menu_and_not_the_command_lines_option(pack):
    cyrillic = {"Trolls": with_note("Страж кургана")["Trolls"]}

    found = read(pack, encoded(as_csv(book()) | as_csv(cyrillic, "koi8-u")), encoding="utf-8")

    assert "koi8-u" in found["encodings"]
    assert found["refusal"].endswith("save it as UTF-8, or name its encoding.")


def test_artwork_follows_a_card_that_an_upload_or_a_save_gives_a_new_name_and_id(client):
    def renamed(name):
        sheets = book()
        sheets["Trolls"][HEART][:2] = [name, ""]
        for line in sheets["Deck lists"]:
            line[1] = name if line[1] == "heart-troll" else line[1]
        return sheets

    pack = Pack(client, files=encoded(as_csv(book()) | {"heart-troll.png": picture()}))
    digest = pack.get().json()["artwork"]["heart-troll"]

    pack.post("versions", after=1, files=encoded(as_csv(renamed("Ogre"))))
    assert pack.get().json()["artwork"] == {"ogre": digest}
    pack.post("versions", after=2, sheets=renamed("Imp"), artwork={"ogre": digest})
    assert pack.get().json()["artwork"] == {"imp": digest}


def test_a_toml_download_that_is_saved_as_utf_16_still_names_its_version(pack):
    files = unzipped(pack.get("/download?form=toml").content)
    files["pack.toml"] = files["pack.toml"].decode().encode("utf-16")

    assert read(pack, encoded(files))["origin"] == 1


def test_an_upload_names_the_pictures_that_go_with_the_cards_that_it_lacks(client):
    sheets = book()
    sheets["Trolls"].append(["Moss Troll", "", 9, "moss"])
    pack = Pack(client, files=encoded(as_csv(sheets) | {"moss-troll.png": picture()}))

    assert read(pack, encoded(as_csv(sheets)))["notes"] == []
    assert read(pack, encoded(as_csv(book())))["notes"] == [
        "These cards are not in the upload, so their pictures go too: moss-troll."
    ]


def test_restoring_undoes_only_the_versions_that_its_sender_had_seen(pack):
    pack.post("versions", after=1, sheets=with_troll(25))
    pack.post("versions", after=1, sheets=with_note("Big"))

    pack.post("versions", after=2, restore=1)

    assert trolls(pack)[HEART][ATTACK : NOTE + 1 : 3] == [30, "Big"]


def test_a_replaced_key_stops_working_and_says_why(pack):
    new = pack.post("key").json()["key"]

    for route, body in [("key", {}), ("versions", {"after": 1, "restore": 1})]:
        refused = pack.post(route, **body)
        assert (refused.status_code, "has been replaced" in refused.text) == (403, True)
    pack.key = {"Authorization": f"Bearer {new}"}
    assert pack.post("versions", after=1, sheets=with_troll(25)).status_code == 200


def test_a_built_deck_joins_the_pack_and_then_replaces_the_deck_of_its_name(pack, client):
    def listed(deck):
        asked = {"query": {"deck": deck}}
        text = client.post("/api/tools/nordic-glory/deck-builder", json=asked).json()["text"]
        return "Name: Red Tide\n" + text.partition("\n")[2]

    for after, deck in enumerate(["thegn", "drang"], 1):
        pack.post("versions", after=after, deck_list=listed(deck))
        sheets = pack.get().json()["sheets"]
        lines = {
            d: {(c, n) for e, c, n in sheets["Deck lists"] if e == d} for d in (deck, "red-tide")
        }
        assert [row[1] for row in sheets["Decks"][1:]] == [*STAND_IN_DECKS, "red-tide"]
        assert lines["red-tide"] == lines[deck]
    assert "not a legal deck" in pack.post("versions", after=3, deck_list="1 Blood").text


@pytest.mark.slow
def test_saves_and_uploads_of_two_editors_in_a_random_order_lose_nothing(pack):
    """Each has their own column, so every edit must be in the last version."""
    rng, latest, wanted, copies = random.Random(0), 1, book()["Shields"], {}
    for value in range(1, 13):
        column = rng.choice([2, 3])
        for each in {2, 3} - copies.keys():
            files = unzipped(pack.get("/download?form=csv").content)
            texts = {name[:-4]: io.StringIO(raw.decode("utf-8-sig")) for name, raw in files.items()}
            copies[each] = latest, {t: [*csv.reader(s)] for t, s in texts.items() if t != "Help"}
        began, sheets = copies.pop(column)
        row = rng.randint(1, 3)
        sheets["Shields"][row][column] = wanted[row][column] = value
        upload = {"after": latest, "files": encoded(as_csv(sheets))}
        change = rng.choice([upload, {"after": began, "sheets": sheets}])
        latest = pack.post("versions", **change).json()["version"]
    assert pack.get().json()["sheets"]["Shields"] == wanted
