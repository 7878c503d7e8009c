"""The PDF itself, measured."""

from dataclasses import replace
from itertools import combinations

import pytest
from PIL import ImageChops, ImageStat

import meadhall
from meadhall.kernel.errors import InputError, PackError
from meadhall.packs.faces import CardSet, Icon
from meadhall.workshop.printing.jobs import PrintSource, card_set_of
from meadhall.workshop.printing.preview import check_design, preview
from meadhall.workshop.printing.sprites import drawing
from tests.workshop.printing.measuring import (
    boxes_on,
    cards_on,
    drawings,
    edges,
    edited,
    holds,
    picture,
    printed,
    ritual,
    without_spaces,
)

PAGES = {"a4": (595, 842), "letter": (612, 792)}
SHIELD = {
    "kind": "shield",
    "name": "Fen Walker",
    "attack": 6,
    "defense": 13,
    "element": "moss",
    "sub_elements": ["leaf", "night"],
    "attack_gem": "gem1",
    "defense_gem": "gem4",
    "rune": "courage",
    "enhancement": "sword",
    "symbol": "horn",
    "stand_in": True,
}


@pytest.fixture(scope="module")
def glory():
    return edited(meadhall.load("nordic-glory"), fen_walker=SHIELD, test=ritual())


@pytest.mark.parametrize(
    ("paper", "bleed", "fit"),
    [("a4", False, 9), ("letter", False, 9), ("a4", True, 8), ("letter", True, 6)],
)
def test_cards_are_two_and_a_half_by_three_and_a_half_inches(glory, paper, bleed, fit):
    full, last = printed(glory, {"test": fit + 1}, paper=paper, bleed=bleed).pages
    cards, bled = boxes_on(full, 180, 252), boxes_on(full, 198, 270)

    assert (round(full.width), round(full.height)) == PAGES[paper]
    assert (len(cards), len(boxes_on(last, 180, 252)), len(bled)) == (fit, 1, fit * bleed)
    assert all(holds(outer, card, 8.99) for outer, card in zip(bled, cards, strict=False))
    assert all(holds(full.bbox, card, 18) for card in cards + bled)
    for one, other in combinations(bled or cards, 2):
        assert one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1]


@pytest.mark.parametrize("bleed", [False, True])
def test_every_edge_has_a_cut_mark_in_both_margins(glory, bleed):
    (page,) = printed(glory, {"test": 6}, paper="letter", bleed=bleed).pages
    marks = [edges(line) for line in page.lines if line["width"] + line["height"] > 10]

    for left, top, right, bottom in boxes_on(page, 180, 252):
        for x in (left, right):
            above, below = sorted(mark for mark in marks if mark[0] == mark[2] == x)
            assert 0 < above[1] < above[3] < top < bottom < below[1] < below[3] < page.height
        for y in (top, bottom):
            before, after = sorted(mark for mark in marks if mark[1] == mark[3] == y)
            assert 0 < before[0] < before[2] < left < right < after[0] < after[2] < page.width


@pytest.mark.parametrize(("paper", "bleed"), [("a4", False), ("letter", False), ("a4", True)])
def test_each_back_lies_behind_its_card_with_the_same_edge_on_top(glory, paper, bleed):
    deck = {"liza-bladewind": 1, "fen-walker": 1, "heart-troll": 1, "blood": 1, "test": 1}
    front, behind = printed(glory, deck, paper=paper, bleed=bleed, backs=True).pages

    names = []
    for face, back in zip(cards_on(front), cards_on(behind), strict=True):
        left, top, right, bottom = face.edges
        mirrored = front.width - right, top, front.width - left, bottom
        assert back.edges == pytest.approx(mirrored, abs=0.02)
        (x, y), up = face.letters[0]["matrix"][2:4], back.letters[0]["matrix"][2:4]
        assert up == pytest.approx((-x, y))
        names.append(back.text.removeprefix("NordicGlory"))
    assert names == ["Jarl", "Shield", "Ritual", "Ritual", "Ritual"]


@pytest.mark.parametrize(
    ("game", "backs"),
    [("jack", lambda card: "one"), ("midgard", lambda card: card["kind"])],
    ids=["jack", "midgard"],
)
def test_cards_that_are_shuffled_together_have_one_back(game, backs):
    loaded = meadhall.load(game)
    cards, faces = loaded.reference()["cards"], card_set_of(loaded).faces

    pairs = {(backs(cards[card]), face.back) for card, face in faces.items()}

    assert len(pairs) == len(dict(pairs))


@pytest.mark.parametrize("words", ["W" * 1000, ("Wide mammoth " * 77)[:1000]], ids=["one", "many"])
def test_the_longest_text_fits_and_none_of_it_is_lost(glory, words):
    jarl = {"kind": "jarl", "name": words[:80], "defense": 999, "abilities": [{"text": words}] * 3}
    game = edited(glory, jarl=jarl, test=ritual(words[:80], words))
    (page,) = printed(game, {"jarl": 1, "test": 1}).pages

    for card, times in zip(cards_on(page), (3, 1), strict=True):
        assert card.text.startswith(without_spaces(words[:80]))
        assert card.text.count(without_spaces(words)) == times
        assert all(holds(card.edges, edges(letter), 10) for letter in card.letters)
        # No line runs into another.
        lines = sorted({(c["top"], c["bottom"]) for c in card.letters if c["text"] == "W"})
        assert all(upper[1] <= lower[0] for upper, lower in combinations(lines, 2))
    assert sum(len(card.letters) for card in cards_on(page)) == len(page.chars)


def test_a_shield_shows_all_that_play_needs(glory):
    shield, plain = cards_on(printed(glory, {"fen-walker": 1, "test": 1}).pages[0])

    facts = "FenWalker Shield·Moss Attack·Gem16 Defense·Gem413 Leaf Night Courage. Sword. Horn"
    assert [fact for fact in facts.split() if fact not in shield.text] == []
    assert ("Stand-in" in shield.text, "Stand-in" in plain.text) == (True, False)


@pytest.mark.parametrize("game", ["nordic-glory", "jack", "midgard"])
def test_every_card_has_its_name_and_text_in_a_size_that_can_be_read(game):
    loaded = meadhall.load(game)
    reference, faces = loaded.reference(), drawings(PrintSource(loaded))

    for card_id, card in reference["cards"].items():
        text = without_spaces(faces[card_id].words())
        # What a stall offers is told by its place on the board.
        told = reference["locations"][card_id] if card["kind"].endswith("stall") else card
        assert text.count(without_spaces(card["name"])), card_id
        assert without_spaces(told["text"]) in text, card_id
        assert min(points for _, points in faces[card_id].runs()) >= 5, card_id
        assert "Stand-in" in text or not card["stand_in"], card_id


def test_text_is_printed_as_typed_in_fonts_that_are_embedded(glory):
    text = '<b>Ĉiaro</b> &amp; <img src="x"/> (Jo\N{COMBINING DIAERESIS}r\N{SOFT HYPHEN}mun) \\'
    (page,) = printed(edited(glory, test=ritual(text=text)), {"test": 1}).pages

    assert cards_on(page)[0].text.endswith('<b>Ĉiaro</b>&amp;<imgsrc="x"/>(Jörmun)\\')
    fonts = [font.resolve() for font in page.page_obj.resources["Font"].resolve().values()]
    assert ["FontFile2" in font["FontDescriptor"].resolve() for font in fonts] == [True, True]


def test_runes_and_symbols_print_in_their_places(glory):
    game = edited(glory, test=ritual("Ace ★ ♥\ufe0f ᚠᚢᚦ", "Roll ⚅, then ⚔ and ☠."))
    (card,) = cards_on(printed(game, {"test": 1}).pages[0])

    assert card.text == "Ace★♥ᚠᚢᚦRitualRoll⚅,then⚔and☠."
    name = card.letters[:11]
    assert [after["x0"] for after in name[1:]] == pytest.approx([a["x1"] for a in name[:-1]])


def test_a_line_break_in_a_cards_text_is_kept(glory):
    game = edited(glory, test=ritual(text="Choose: \r\nOne.\n\n\n\nTwo.\n"))
    lines = [run for run, _ in drawings(PrintSource(game), "test")["test"].runs()][-3:]

    assert [line.text for line in lines] == ["Choose:", "One.", "Two."]
    assert lines[2].y - lines[1].y == pytest.approx(2 * (lines[1].y - lines[0].y))


def test_every_card_with_a_character_that_no_font_has_is_named(glory):
    game = edited(glory, one=ritual("Wolf 🐺"), two=ritual("Far", "Shield:\n盾"))

    with pytest.raises(PackError) as refused:
        printed(game, {"one": 1, "two": 1})

    wolf, far = refused.value.problems
    assert ('"Wolf 🐺"' in wolf, "U+1F43A" in wolf, "U+76FE" in far) == (True, True, True)
    assert sorted(check_design(PrintSource(game))) == sorted([wolf, far])


def test_a_drawing_that_the_board_lacks_is_refused_unless_there_is_artwork():
    game = edited(meadhall.load("jack"), j1={"art": "baor"})

    with pytest.raises(PackError, match=r'Golden Boar" cannot be printed\. There is no drawing'):
        printed(game)
    sources = PrintSource(game), PrintSource(game, {"j1": picture("red")})
    assert "Golden Boar" in drawings(sources[1], "j1")["j1"].words()
    assert [len([*check_design(source)]) for source in sources] == [1, 0]


@pytest.mark.parametrize(
    ("corner", "cause"),
    [(Icon("baor"), 'no drawing "baor"'), (Icon("boar", sprite="lost.svg"), "web/lost.svg")],
)
def test_any_icon_that_a_game_names_wrongly_is_refused_with_the_cause(corner, cause):
    game = meadhall.load("jack")
    face = replace(card_set_of(game).faces["j1"], corner=corner)

    with pytest.raises(InputError, match=cause):
        preview(PrintSource(game).designed(CardSet({"j1": face}, {}), ["j1"]), "j1")


def test_a_drawing_brings_the_parts_that_it_shares_with_others():
    """The hull is shared, and is far wider than the sail."""
    left, _, right, _ = drawing(
        "midgard", Icon("longship", sprite="images/places.svg"), False
    ).getBounds()

    assert right - left > 50


def test_a_gems_shine_keeps_its_transparency(glory):
    (page,) = printed(glory, {"fen-walker": 1}).pages
    resources = page.page_obj.resources
    forms = [form.resolve() for form in resources["XObject"].values()]

    assert any(0 < state.get("ca", 1) < 1 for state in resources["ExtGState"].values())
    # A form's own resources would lack the graphics state that it named.
    assert not any(b" gs" in form.get_data() for form in forms)


def test_saving_ink_leaves_no_colour_and_little_ink_but_all_the_words(glory):
    deck, artwork = {"fen-walker": 5, "test": 4}, {"test": picture("red")}
    usual, saving = (printed(glory, deck, artwork=artwork, save_ink=on).pages[0] for on in (0, 1))
    shots = [page.to_image(50).original.convert("RGB") for page in (usual, saving)]
    ink = [255 - ImageStat.Stat(shot.convert("L")).mean[0] for shot in shots]
    red, _, blue = shots[1].split()

    assert ImageChops.difference(red, blue).getbbox() is None
    assert ink[1] < ink[0] / 4
    assert [card.text for card in cards_on(saving)] == [card.text for card in cards_on(usual)]


def test_each_cards_artwork_fills_its_window_and_no_more(glory):
    artwork = {"fen-walker": picture("red", (30, 30)), "test": picture("blue", (400, 200))}
    (page,) = printed(glory, {"fen-walker": 1, "test": 1}, artwork=artwork).pages
    shot = page.to_image(72).original.convert("RGB")

    for (left, top, _, _), channel in zip(boxes_on(page, 180, 252), (0, 2), strict=True):
        inside, edge = (shot.getpixel((left + x, top + 50)) for x in (12, 3))
        assert (inside[channel] > 240, sum(inside) < 280, max(edge) < 40) == (True, True, True)


def test_the_playmat_has_a_battlefield_and_piles_for_each_player_and_one_track(glory):
    _, *mats, track = printed(glory, {"test": 1}, paper="letter", playmat=True).pages
    battlefield, piles = (page.extract_text() for page in mats[:2])
    steps = "".join(letter["text"] for letter in track.chars if "Bold" in letter["fontname"])

    assert [boxes_on(page, 540, 756) for page in mats] == [[(36, 18, 576, 774)]] * 4
    assert "Row 3, column 3" in battlefield
    assert all(words in piles for words in ("Valhalla", "10. Dice.", "8 Strength."))
    assert steps == "".join(f"+{step}" for step in range(1, 27)) * 2 + "0"


def test_no_two_parts_of_the_playmat_share_a_sheet(glory):
    pages = printed(glory, {"test": 1}, playmat=True, backs=True).pages

    assert [bool(page.objects) for page in pages[3::2]] == [False] * 5
