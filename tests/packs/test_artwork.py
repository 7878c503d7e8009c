"""Finding and normalizing a designer's pictures."""

from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageCms

from meadhall.kernel.errors import InputError, PackError
from meadhall.packs.artwork import MAX_PICTURE_BYTES, read_artwork, tidy_picture
from tests.workshop.printing.measuring import picture

ORIENTATION, RESOLUTION, ARTIST = 0x112, 0x11A, 0x13B


def tidied(raw):
    return Image.open(BytesIO(tidy_picture(raw)))


@pytest.mark.parametrize(
    ("kind", "mode", "colour", "seen"),
    [
        ("WEBP", "RGB", "red", (255, 0, 0)),
        ("PNG", "RGBA", (0, 0, 0, 0), (255, 255, 255)),
        ("PNG", "P", (0, 0, 255), (0, 0, 255)),
        ("PNG", "I;16", 0x8000, (128, 128, 128)),
        ("JPEG", "CMYK", (255, 0, 0, 0), (0, 255, 255)),
    ],
)
def test_any_picture_becomes_a_jpeg_of_the_same_colour(kind, mode, colour, seen):
    result = tidied(picture(colour, kind=kind, mode=mode))

    assert (result.format, result.size) == ("JPEG", (60, 40))
    assert result.getpixel((5, 5)) == pytest.approx(seen, abs=4)


@pytest.mark.parametrize(
    ("size", "kept"), [((2000, 1000), (1400, 700)), ((900, 3000), (825, 1650)), ((900, 1), (2, 1))]
)
def test_only_what_a_card_can_show_is_kept(size, kept):
    assert tidied(picture("red", size)).size == kept


def test_a_photograph_is_turned_upright_and_loses_its_metadata():
    photograph, file, exif = Image.new("RGB", (40, 80), "black"), BytesIO(), Image.Exif()
    photograph.paste("white", (0, 0, 20, 80))
    exif.update({ORIENTATION: 6, ARTIST: "Secret"})
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    photograph.save(file, "JPEG", exif=exif, comment="Secret", icc_profile=profile)

    result = tidied(file.getvalue())

    assert (result.size, result.getpixel((70, 5))) == ((80, 40), (255, 255, 255))
    assert result.info.keys().isdisjoint(["exif", "comment", "icc_profile"])


def photograph_with(exif, kind):
    file = BytesIO()
    Image.new("RGB", (8, 16)).save(file, kind, exif=exif)
    return file.getvalue()


@pytest.mark.filterwarnings("ignore:::PIL.TiffImagePlugin")
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_damaged_exif_data_costs_a_picture_at_most_its_orientation(kind):
    exif, rng = Image.Exif(), Random(0)
    exif.update({ORIENTATION: 6, ARTIST: "Somebody"})
    sound = exif.tobytes()
    text_for_a_number = sound.replace(ARTIST.to_bytes(2), RESOLUTION.to_bytes(2))

    assert tidied(photograph_with(text_for_a_number, kind)).size == (16, 8)
    for place in range(len(b"Exif\0\0"), len(sound)):
        for damaged in (sound[:place], sound[:place] + rng.randbytes(1) + sound[place + 1 :]):
            assert tidied(photograph_with(damaged, kind)).size in [(16, 8), (8, 16)]


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"<svg/>", "not a PNG, JPEG or WebP"),
        (picture("red", kind="GIF"), "not a PNG, JPEG or WebP"),
        (picture("red", (400, 400), "PNG")[:200], "damaged"),
        (bytes(MAX_PICTURE_BYTES + 1), "larger than 5,000,000 bytes"),
        # It is cut short, so decoding it would give another answer.
        (picture(0, (5001, 5000), "PNG", "1")[:100], "more than 25,000,000 pixels"),
    ],
    ids=["svg", "gif", "cut", "bytes", "pixels"],
)
def test_a_bad_picture_is_refused_with_its_cause(raw, cause):
    with pytest.raises(InputError, match=cause):
        tidy_picture(raw)


CARDS = {
    "blood": {"name": "Blood"},
    "sea": {"name": "Sea"},
    "sky": {"name": "Sky"},
    "or": {"name": "Þór"},
    "sael": {"name": "The Seal"},
    "j1": {"name": "Ranger"},
    "j2": {"name": "Ranger"},
}


def found_in(pack, *names):
    """The cards that get a picture, and the notes."""
    for name in names:
        (pack / name).parent.mkdir(parents=True, exist_ok=True)
        (pack / name).write_bytes(picture("red"))
    notes = []
    return list(read_artwork(pack, CARDS, notes.append)), notes


def test_artwork_is_found_in_a_packs_folder_or_beside_its_file(tmp_path):
    assert found_in(tmp_path) == ([], [])
    assert found_in(tmp_path, "art/Blood.JPG", "art/._sky.png", "art/Thumbs.db") == (["blood"], [])
    assert list(read_artwork(tmp_path / "cards.xlsx", CARDS)) == ["blood"]


@pytest.mark.parametrize(
    ("name", "card"),
    [
        *((f"art/{stem}.png", "or") for stem in ("or", "Þór", "thor", "Þo\u0301r")),
        ("art/Sæl.png", "sael"),
        ("art/the_seal.jfif", "sael"),
        ("Art/sea.png", "sea"),
    ],
)
def test_a_picture_is_named_after_its_cards_id_or_name(tmp_path, name, card):
    assert found_in(tmp_path, name) == ([card], [])


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("art/blod.png", 'Did you mean "blood"?'),
        ("art/ranger.png", "Use an id: j1, j2"),
        *((f"art/sea{ending}", "ends in .png") for ending in (".gif", ".psd", ".png.bak", "")),
        ("art/old/sea.png", "in art itself"),
        ("sea.png", "not in the folder art"),
        ("images/sea.png", "not in the folder art"),
    ],
)
def test_a_picture_that_is_not_used_is_named(tmp_path, name, cause):
    cards, (note,) = found_in(tmp_path, name)
    assert (cards, name in note, cause in note) == ([], True, True)


def test_every_bad_file_in_the_folder_is_named(tmp_path):
    (tmp_path / "art").mkdir()
    for name, raw in [("sea.jpg", picture("red")), ("sea.png", picture("red")), ("sky.png", b"")]:
        (tmp_path / "art" / name).write_bytes(raw)

    with pytest.raises(PackError) as refused:
        read_artwork(tmp_path, CARDS)

    files = [problem.split("\n")[0] for problem in refused.value.problems]
    assert files == ["art/sea.png", "art/sky.png"]
