"""What a template shows of a card."""

import random
import shutil
from base64 import b64encode
from io import BytesIO
from pathlib import Path

import matplotlib
import pdfplumber
import pytest
from fontTools.ttLib import TTFont
from PIL import ImageChops, ImageFilter, ImageOps, ImageStat

from meadhall.kernel.errors import InputError
from meadhall.packs.artwork import tidy_picture
from meadhall.packs.loader import open_pack
from meadhall.packs.templates import read_templates
from meadhall.workshop.printing.jobs import PrintSettings, PrintSource, plan_job
from meadhall.workshop.printing.pdf import make_pdf
from meadhall.workshop.printing.preview import check_design
from meadhall.workshop.printing.templates.drawing import Shape, Symbol
from meadhall.workshop.printing.templates.raster import render_card
from meadhall.workshop.printing.templates.starters import starter_templates
from tests.workshop.printing.measuring import drawings, picture, without_spaces
from tests.workshop.printing.templates.samples import (
    EXAMPLE,
    TROLL,
    drawn,
    glory,
    pixels,
    source,
    square,
    svg,
    text,
)

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
DOT = svg('<rect width="4" height="4" fill="currentColor"/>', 'viewBox="0 0 4 4"')
FONTS = Path(matplotlib.get_data_path(), "fonts", "ttf")


@pytest.mark.parametrize(
    "body",
    [
        text("No. {Set number}"),
        text("No. <tspan>{set </tspan><tspan style='visibility:hidden'>NUMBER}</tspan>"),
        '<text y="20"><tspan x="9">No. {Se</tspan><tspan x="50">t number}</tspan></text>',
        text("No.") + '<text id="set-number" y="99">Sample</text>',
        text("No.") + '<text data-name="{Set number}" y="99"><tspan/></text>',
        '<flowRoot><flowRegion><rect width="99" height="60"/></flowRegion>'
        "<flowPara>No.</flowPara><flowPara>{Set number}</flowPara></flowRoot>",
    ],
)
def test_a_text_takes_a_column_however_an_editor_saves_it(body):
    drawing = drawn(body, **{"Set number": "12"})

    assert drawing.words() == "No. 12"
    assert {dict(run.style.paint)["visibility"] for run, _ in drawing.runs()} == {"visible"}


@pytest.mark.parametrize(
    ("name", "is_shown"),
    [
        ("if Rarity", True),
        ("if Foil", False),
        ("unless Foil", True),
        ("if Rarity is very-rare", True),
        ("if-rarity-is-rare", False),
        ("if Rarity has rare", True),
        ("if Rarity is not very rare", False),
        ("if Attack at least 30", True),
        ("if Attack at least 31", False),
        ("if Attack at most 30", True),
        ("if Attack at most 29", False),
        ("if Rarity is epic or very rare", True),
        ("if Rarity is not epic or very rare", False),
        ("if Rarity has epic or rare", True),
        ("if Rarity is epic or rare", False),
        ("Gem; if Kind is troll; if Artwork", False),
    ],
)
def test_a_value_shows_or_hides_a_group_even_one_that_was_saved_hidden(name, is_shown):
    body = f'<g inkscape:label="{name}" style="display:none">{square("Gem")}</g>'

    assert bool(drawn(body, Rarity="Very rare", Foil="no").layers) == is_shown


def test_any_text_stays_inside_its_box_and_loses_nothing():
    chance = random.Random(1)
    for _ in range(12):
        words = ["W" * chance.choice([1, 4, 9, 70]) for _ in range(chance.choice([1, 9, 40]))]
        typed = "".join(word + chance.choice("  \n") for word in words)
        drawing = drawn(text("{Words}", "middle", "text-align:center"), Words=typed)

        assert without_spaces(drawing.words()) == without_spaces(typed)
        for run, _ in drawing.runs():
            assert 19.99 < run.x < run.x + run.width < 120.01
            assert 20 < run.y - run.size * 0.68 < run.y < 60


def test_a_box_is_where_its_units_and_transforms_put_it():
    body = (
        '<g transform="translate(10) scale(2)">'
        '<rect id="b" y="5" width="10" height="3" fill="none"/>'
        '</g><text inkscape:label="{Name}; in b; one line" transform="scale(.5)">Sample</text>'
    )
    page = svg(body, 'width="63.5mm" height="88.9mm" viewBox="0 0 63.5 88.9"')

    left, top, right, bottom = ImageOps.invert(pixels(drawn(page))).getbbox()

    # From 10 to 30 mm across, and from 10 to 16 down.
    assert (left, right) == pytest.approx((28.3, 85), abs=1.5)
    assert 28 <= top < bottom <= 46


def test_a_value_has_bold_italics_and_icons_but_no_other_markup():
    typed = "a **b *c*** [dot] [moss] [none] _d_ 2 * 3 \\*e\\* <i>"
    drawing = drawn(text("{Words}", style="fill:blue"), {"icons/Dot.svg": DOT}, Words=typed)

    styles = {run.text.strip(): run.style[1:3] for run, _ in drawing.runs()}
    assert [styles[letter] for letter in "abc"] == [(400, False), (700, False), (700, True)]
    assert drawing.words().endswith("[none] _d_ 2 * 3 *e* <i>")
    dot, moss = (each.content for each in drawing.layers if isinstance(each.content, Symbol))
    assert moss.icon.symbol == "element-moss"
    assert pixels(drawing).getpixel(dot.area.middle) == BLUE


def test_a_packs_own_font_is_used_with_its_kerning_and_ours_fills_its_gaps():
    fonts = {"fonts/a.ttf": (FONTS / "DejaVuSerif.ttf").read_bytes()}
    style = "font-family:'DejaVu Serif'"

    def runs(words):
        return [run for run, _ in drawn(text(words, style=style), fonts).runs()]

    assert [run.font.built_in for run in runs("AVᚠ")] == ["", "symbols"]
    assert runs("AV")[0].width < runs("A")[0].width + runs("V")[0].width - 0.1
    (note,) = check_design(source(text("A", "Motto", style)))
    assert '<text> "Motto"\nThe font "DejaVu Serif" is not in the pack.' in note


def test_an_editors_default_font_is_noted_since_ours_looks_nothing_like_it():
    (note,) = check_design(source(text("A", style="font-family:sans-serif")))

    assert '"sans-serif" is not in the pack. Vollkorn is used' in note


def test_a_condensed_text_gets_the_condensed_font_of_its_family():
    narrow = TTFont(FONTS / "DejaVuSerif.ttf")
    narrow["OS/2"].usWidthClass, narrow["hmtx"]["A"] = 3, (1024, 0)
    narrow.save(file := BytesIO())
    fonts = {
        "fonts/a.ttf": (FONTS / "DejaVuSerif.ttf").read_bytes(),
        "fonts/b.ttf": file.getvalue(),
    }

    def width(stretch):
        style = f"font-family:'DejaVu Serif';font-stretch:{stretch}"
        return next(drawn(text("A", style=style), fonts).runs())[0].width

    assert width("condensed") == pytest.approx(5)
    assert width("normal") > 7


def test_justified_lines_fill_their_box_but_for_the_last():
    drawing = drawn(text("Words go on and on, and then they stop.", style="text-align:justify"))
    *full, last = {run.y: run.x + run.width for run, _ in drawing.runs()}.values()

    assert full == [pytest.approx(120, abs=0.01)]
    assert last < 110
    assert drawing.words() == "Words go on and on, and then they stop."


def test_small_capitals_superscripts_and_underlines_are_set():
    styles = ["font-variant-caps:small-caps", "baseline-shift:super", "text-decoration:underline"]
    drawing = drawn(text("".join(f'<tspan style="{each}">Ab</tspan>' for each in styles)))
    capital, small, raised, underlined = (run for run, _ in drawing.runs())
    (line,) = (each.content for each in drawing.layers if isinstance(each.content, Shape))

    assert [(run.text, run.size) for run in (capital, small)] == [("A", 10), ("B", 8)]
    assert raised.y == pytest.approx(capital.y - 4)
    assert (float(line.attributes["x"]), float(line.attributes["width"])) == (
        underlined.x,
        underlined.width,
    )


def test_fine_print_is_cramped_only_if_it_was_made_smaller():
    assert not drawn(text("Art by Åsa", style="font-size:4px")).is_cramped
    assert drawn(text("Art by Åsa " * 99, style="font-size:4px")).is_cramped


def test_a_page_without_bleed_keeps_what_was_drawn_past_its_edge():
    card = '<rect width="180" height="252" fill="red"/>'
    past = '<rect x="-20" y="100" width="18" height="50" fill="blue"/>'
    shot = render_card(drawn(card + past), width=180, bleed=True)

    assert [shot.getpixel((2, y)) for y in (50, 130)] == [RED, BLUE]


def test_a_shape_takes_artwork_an_icon_or_a_colour_and_keeps_its_clip():
    clip = '<clipPath id="c"><circle cx="30" cy="30" r="15"/></clipPath>'
    blue = picture("blue", kind="PNG")
    linked = '<image xlink:href="{}" x="10" y="10" width="40" height="40"/>'.format
    for name in ["{Artwork}", "{Badge}", "fill {Tint}"]:
        body = f'{clip}<g clip-path="url(#c)">{square(name)}</g>'
        files, artwork = {"icons/sea.png": blue}, picture("blue")
        shot = pixels(drawn(body, files, artwork, Badge="Sea", Tint="00f"), artwork)
        assert shot.getpixel((30, 30)) == pytest.approx(BLUE, abs=2)
        assert shot.getpixel((12, 20)) == WHITE
    for address in ["my%20sea.png", f"data:image/png;base64,{b64encode(blue).decode()}"]:
        shot = pixels(drawn(linked(address), {"My sea.png": blue}))
        assert shot.getpixel((30, 30)) == pytest.approx(BLUE, abs=2)


def test_a_card_gets_the_template_that_it_names_or_its_kinds_or_the_common_one():
    files = {"Troll.svg": svg(text("kind")), "rare.svg": svg(text("named"))}
    faces = drawings(source(text("common"), files, Template="Rare"), TROLL, "stone-troll", "sea")

    assert [face.words() for face in faces.values()] == ["named", "kind", "common"]
    with pytest.raises(InputError, match=r'no template "rar"\. Did you mean "rare"'):
        drawn(text("common"), files, Template="rar")


@pytest.mark.parametrize(("size", "edge"), [((150, 210), RED), ((165, 225), WHITE)])
def test_a_finished_picture_is_the_whole_face_with_or_without_its_bleed(size, edge):
    file = BytesIO()
    ImageOps.expand(pixels(drawn("")).resize((size[0] - 12, size[1] - 12)), 6, "red").save(
        file, "PNG"
    )
    artwork = tidy_picture(file.getvalue())
    face = drawn(text("{Name}"), None, artwork, Template="picture")

    assert pixels(face, artwork).getpixel((2, 100)) == pytest.approx(edge, abs=9)
    assert render_card(face, artwork, 180, True).getpixel((0, 100)) == pytest.approx(RED, abs=9)


def test_the_exported_templates_draw_our_look():
    cards = "berserker", "liza-bladewind"
    ours, theirs = (
        drawings(PrintSource(glory(), {}, t), *cards) for t in ({}, starter_templates())
    )

    assert [ours[card].markup() for card in cards] == [theirs[card].markup() for card in cards]


def test_a_card_is_printed_again_only_if_its_template_shows_what_changed():
    def changed(body, **cells):
        old = source(text("{Flavour}"), Flavour="Big", Artist="Leif")
        deck = {TROLL: 1, "sea": 1}
        return plan_job(source(body, **cells), PrintSettings(playmat=True), [deck], old).cards

    assert changed(text("{Flavour}"), Flavour="Big", Artist="Åsa") == []
    assert changed(text("{Flavour}"), Flavour="Small") == [TROLL]
    assert changed(text("{Flavour}!"), Flavour="Big") == [TROLL, "sea"]


@pytest.mark.slow
@pytest.mark.parametrize("card", [TROLL, "berserker"])
def test_the_pdf_shows_what_the_pictures_do(card, tmp_path):
    shutil.copytree(glory().home / "data", tmp_path, dirs_exist_ok=True)
    shutil.copytree(EXAMPLE, tmp_path, dirs_exist_ok=True)
    templates = read_templates(tmp_path)
    assert [*check_design(PrintSource(glory(), {}, templates, _columns(tmp_path)))] == []
    troll = templates["templates/troll.svg"].replace(b"Vollkorn", b"DejaVu Serif", 3)
    font = (FONTS / "DejaVuSerif.ttf").read_bytes()
    templates |= {"templates/troll.svg": troll, "templates/fonts/a.ttf": font}
    pack = PrintSource(glory(), {}, templates, _columns(tmp_path))

    pdf = make_pdf(plan_job(pack, PrintSettings("letter"), [{card: 1}])).pdf

    page = pdfplumber.open(BytesIO(pdf)).pages[0].to_image(144, antialias=True).original
    shots = (
        page.convert("RGB").crop((72, 36, 432, 540)),
        render_card(drawings(pack, card)[card], width=360),
    )
    blurred = [shot.filter(ImageFilter.GaussianBlur(2)).crop((9, 9, 351, 495)) for shot in shots]
    difference = ImageChops.difference(*blurred).convert("L")
    assert difference.getextrema()[1] < 40
    assert ImageStat.Stat(difference).mean[0] < 3


def _columns(pack):
    return open_pack(type(glory()), pack).own_columns()
