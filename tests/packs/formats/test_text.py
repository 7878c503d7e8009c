"""Decoding text: any encoding is detected, and each guess is reported."""

import sys
from importlib.util import find_spec

import pytest

from meadhall.kernel.errors import InputError
from meadhall.packs.formats.text import ENCODINGS, decode
from meadhall.packs.short_texts import decode_short_text
from tests.packs.workbooks import as_csv, book, load, notes, put

detects = pytest.mark.skipif(not find_spec("rs_chardet"), reason="The detector has no build.")


def read(raw, encoding=None):
    told = []
    return decode("a.csv", raw, encoding, told.append), told


@detects
@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Страж кургана", "windows-1251"),
        ("Łucznik z gór", "windows-1250"),
        ("Bjørn", "windows-1252"),
    ],
)
def test_a_sheet_in_a_code_page_keeps_its_names_and_says_what_it_was_read_as(name, encoding):
    sheets = book()
    put(sheets["Shields"], 2, "Name", name)
    files = as_csv(sheets) | as_csv({"Shields": sheets["Shields"]}, encoding)

    assert load(files).pack["cards"][sheets["Shields"][1][1]]["name"] == name
    (note,) = notes(files)
    assert f"Shields.csv is not Unicode, and was read as {encoding}" in note


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_is_read_without_a_word_whatever_is_named(encoding):
    assert read("Þór ★".encode(encoding), "windows-1251") == ("Þór ★", [])


@pytest.mark.parametrize(
    ("named", "codec"), [("macintosh", "mac-roman"), ("cp865", "cp865"), ("UTF-16LE", "utf-16-le")]
)
def test_a_named_encoding_is_used(named, codec):
    assert read("Bjørn".encode(codec), named)[0] == "Bjørn"


def test_every_encoding_on_the_menu_can_be_named():
    assert {read(b"Kin", encoding)[0] for encoding in ENCODINGS} == {"Kin"}


@pytest.mark.parametrize(
    ("raw", "named", "message"),
    [
        (b"Kin\n\xf8", "utf-8", "line 2 is not text in utf-8"),
        (b"\xef\xbb\xbfKin\n\n\xf8", "windows-1252", "line 3 is not text in utf-8"),
        (b"Kin", "rot13", 'no encoding "rot13"'),
    ],
)
def test_an_encoding_that_does_not_fit_is_refused(raw, named, message):
    with pytest.raises(InputError, match=message):
        read(raw, named)


def test_without_the_detector_an_encoding_must_be_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "rs_chardet", None)

    with pytest.raises(InputError, match=r"a\.csv is not Unicode.*name its encoding"):
        read(b"Bj\xf8rn")
    assert read(b"Bj\xf8rn", "windows-1252")[0] == read("Bjørn".encode())[0] == "Bjørn"


@pytest.mark.parametrize("raw", [b"PK\x03\x04", b"{\\rtf1 3 Blood}", "3 Blood".encode("utf-16-le")])
def test_a_document_is_no_deck_list(raw):
    with pytest.raises(InputError, match="not plain text"):
        decode_short_text("deck", raw)


def test_invisible_characters_are_dropped_unless_they_join_an_emoji_or_a_word():
    sheets = book()
    put(sheets["Trolls"], 2, "Name", "\u200dO\u200bl\u200cd 👩\u200d🎨")

    assert load(as_csv(sheets)).pack["cards"][sheets["Trolls"][1][1]]["name"] == "Old 👩\u200d🎨"
