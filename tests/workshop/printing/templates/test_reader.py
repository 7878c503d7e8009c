"""A template is data: what it may not hold, and how each problem names its element."""

from base64 import b64encode

import pytest

from meadhall.kernel.errors import PackError
from meadhall.packs.templates import read_templates, templates_in
from meadhall.workshop.printing.preview import check_design
from tests.packs.workbooks import zipped
from tests.workshop.printing.measuring import picture
from tests.workshop.printing.templates.samples import drawn, pixels, source, square, svg, text

NESTED = b64encode(svg(square("Inner"))).decode()
CLONES = '<defs><g id="c0"/>' + "".join(
    f'<g id="c{n + 1}">' + f'<use href="#c{n}"/>' * 9 + "</g>" for n in range(9)
)


@pytest.mark.parametrize(
    ("body", "element", "cause"),
    [
        ('<script id="s">1</script>', '<script> "s"', "cannot hold a script"),
        (square("Gem", 'onclick="1"'), '<rect> "Gem"', "cannot hold a script"),
        ("<foreignObject/>", "<foreignObject>", "cannot hold this"),
        ('<image id="i" href="../art/a.png"/>', '<image> "i"', "outside its pack"),
        ('<image id="i" xlink:href="https://example.invalid/a.png"/>', "<image>", "outside its"),
        (f'<image href="data:image/png;base64,{NESTED}"/>', "<image>", "not a PNG, JPEG or WebP"),
        ('<use href="other.svg#a"/>', "<use>", "outside its pack"),
        (square("Gem", 'style="fill:URL(other.svg#a)"'), '"Gem"', "outside its pack"),
        ("<style>@import 'other.css';</style>", "<style>", "no @import"),
        ('<g id="g"><use href="#g"/></g>', "line 2", "refers to itself"),
        ('<mask id="m"><path mask="url(#m)"/></mask><g mask="url(#m)"/>', "<mask>", "to itself"),
        ("<g>" * 50 + "</g>" * 50, "<g>", "at most 40 deep"),
        (CLONES + '</defs><g mask="url(#c9)"/>', "<use>", "more than 20,000"),
        (text("{Atack}", "Might"), '<text> "Might"', 'no column "Atack". Did you mean "Attack"'),
        (square("if Rarity"), '"if Rarity"', 'no column "Rarity"'),
        (text("", "{Text}; midle"), "<text>", 'Did you mean "middle"'),
        (text("", "{Text}; in Panel"), "<text>", 'no rectangle called "Panel"'),
        (text("Sample", "{Text}, middle"), "<text>", "with semicolons"),
        (square("{Artwork}, tinted"), "<rect>", "with semicolons"),
        (square("if Attack = 3"), "<rect>", 'Compare with "is"'),
        (square("if Kind is troll and Attack is 30"), "<rect>", "each condition its own part"),
        (text("A", style="font-size:0"), "<text>", "too small"),
        ('<path id="{Artwork}"/>', "<path>", "Only a text, a rectangle or an image"),
        ('<rect id="r" width="1e999"/>', '<rect> "r"', "not a length"),
        (svg("", 'width="210mm" height="297mm"'), "<svg>", "shape of an upright card"),
        (b'<!DOCTYPE svg [<!ENTITY a "b">]>' + svg(""), "<!ENTITY>", "cannot declare entities"),
        (b"<html/>", "<html>", "not an SVG file"),
        (svg("<g>"), "line 2", "not a valid SVG file"),
    ],
    ids=lambda value: f"{value!s:.24}",
)
def test_a_problem_names_its_file_and_element(body, element, cause):
    with pytest.raises(PackError) as refused:
        drawn(body)

    (problem,) = refused.value.problems
    assert problem.startswith("templates/card.svg")
    assert (element in problem, cause in problem) == (True, True), problem


def test_a_picture_beside_the_process_is_never_drawn(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.png").write_bytes(picture("red", kind="PNG"))
    for address in ("mine.png", tmp_path / "mine.png", (tmp_path / "mine.png").as_uri()):
        blur = f'<filter id="f"><feImage href="{address}"/></filter>'
        with pytest.raises(PackError, match="outside its pack"):
            drawn(blur + square("Gem", 'filter="url(#f)"'))
        # A sample in the artwork's place, and a hyperlink, are dropped unread.
        sample = (
            f'<a href="{address}"><image id="artwork" href="{address}" width="9" height="9"/></a>'
        )
        assert "mine.png" not in drawn(sample, None, b"art").markup(b"art")


def test_a_back_cannot_show_a_cards_values_and_every_faulty_file_is_named():
    files = {"back.svg": svg(text("{Name}")), "icons/a.svg": b"", "icons/b.png": b"?"}

    with pytest.raises(PackError) as refused:
        list(check_design(source("", files)))

    back, *icons = refused.value.problems
    assert 'no column "Name"' in back
    assert [each.split()[0] for each in icons] == ["templates/icons/a.svg", "templates/icons/b.png"]
    with pytest.raises(PackError, match=r"fonts/a\.ttf\nThis is not a TrueType"):
        drawn("", {"fonts/a.ttf": b"wOF2"})


def test_classes_symbols_and_percentages_are_drawn_as_a_browser_would():
    body = (
        "<style>.a, .b { fill: blue } rect { fill: red }</style>"
        '<symbol id="s" viewBox="0 0 1 1"><rect class="b" width="1" height="1"/></symbol>'
        '<rect width="100%" height="50%"/><use href="#s" y="200" width="20" height="20"/>'
    )
    shot = pixels(drawn(body))

    assert [shot.getpixel(at) for at in [(179, 125), (9, 127), (9, 210)]] == [
        (255, 0, 0),
        (255, 255, 255),
        (0, 0, 255),
    ]


def test_a_zip_keeps_the_folders_of_its_templates_and_no_path_leaves_them():
    names = ["Pack/Templates/a.svg", "Pack/templates/icons/a.svg", "templates/../b.svg", "c.svg"]

    found = templates_in({"pack.zip": zipped(dict.fromkeys(names, b""))})

    assert list(found) == ["templates/a.svg", "templates/icons/a.svg"]


def test_a_file_that_is_too_large_or_leads_out_of_the_pack_is_refused(tmp_path):
    card = tmp_path / "pack" / "templates" / "card.svg"
    card.parent.mkdir(parents=True)
    (tmp_path / "large.svg").write_bytes(b" " * 5_000_001)
    card.symlink_to(tmp_path / "large.svg")

    with pytest.raises(PackError, match="link out of the pack"):
        read_templates(tmp_path / "pack")
    (tmp_path / "large.svg").replace(card)
    with pytest.raises(PackError, match="larger than 5,000,000 bytes"):
        read_templates(tmp_path / "pack")
