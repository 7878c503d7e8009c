"""The boxes: that each holds its rulebook's components, and how its pages are laid out."""

import copy
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise

import pytest

import meadhall
from meadhall.games import OWN_GAMES
from meadhall.kernel.errors import InputError
from meadhall.packs.components import (
    HANDOUT,
    Aid,
    Area,
    Board,
    Cutouts,
    Group,
    Label,
    Picture,
    Piece,
    Polyline,
    paper_die,
)
from meadhall.packs.faces import Icon
from meadhall.workshop.printing.box.marks import bounds_of, marks_of
from meadhall.workshop.printing.box.pages import PAGE, paginate
from meadhall.workshop.printing.jobs import PrintSettings, PrintSource, plan_job
from meadhall.workshop.printing.pdf import make_pdf
from tests.workshop.printing.measuring import edges, holds, printed


def planned(game, since=None, **settings):
    earlier = since and PrintSource(since)
    return plan_job(PrintSource(game), PrintSettings(box=True, **settings), since=earlier)


@cache
def box(game):
    return planned(meadhall.load(game))


def with_pack(game, edit):
    loaded = meadhall.load(game)
    pack = copy.deepcopy(loaded.pack)
    edit(pack)
    return loaded.load(pack, None, {})


def part(job, name):
    return next(each for each in job.components.parts if each.name == name)


def pieces(job):
    cutouts = [each for each in job.components.parts if isinstance(each, Cutouts)]
    return Counter(p.name for each in cutouts for p in each.pieces for _ in range(p.copies))


def cards(job):
    return Counter(job.faces[card].back.title for card in job.cards)


def flat(shapes):
    for shape in shapes:
        yield from flat(shape.shapes) if isinstance(shape, Group) else [shape]


def labels(drawn):
    return Counter(shape.text for shape in flat(drawn.shapes) if isinstance(shape, Label))


def icons(drawn):
    found = []
    for shape in flat(drawn.shapes):
        found += [shape.icon] if isinstance(shape, Picture) else getattr(shape, "parts", [])
    return Counter(each.symbol for each in found if isinstance(each, Icon))


def words(job, name):
    """All the text of a part, as it is laid out."""
    only = replace(job.components, parts=[part(job, name)])
    shapes = paginate(only, job.title)[0].shapes + list(getattr(only.parts[0], "shapes", []))
    marks = marks_of(job.game, shapes, save_ink=False)
    return " ".join(mark["text"] for mark in marks if mark["mark"] == "text")


def test_nordic_glorys_box_has_what_section_2_lists():
    job = box("nordic-glory")
    die = part(job, "Dice").pieces[-1]

    assert cards(job) == {"Jarl": 2, "Shield": 2 * 24, "Ritual": 2 * 45}
    assert pieces(job) >= Counter({"Die": 2 * 3, "Rune die": 1, "Pawn": 1, "First player": 1})
    assert list(zip(labels(die), icons(die), strict=True)) == [
        (str(face), f"rune-{rune}")
        for face, rune in enumerate(
            ["courage", "energy", "grace", "healing", "love", "peace", "protection", "strength"], 1
        )
    ]
    for track in part(job, "Tracks").pieces[:2]:
        assert [int(text) for text in labels(track) if text.isdigit()] == [*range(40, -1, -1)]
    assert job.playmat.reach == 26


def test_jacks_box_has_the_rulebooks_cards_and_tokens():
    job = box("jack")

    assert cards(job) == {"Draw pile": 4 * 13, "Action card": 2}
    assert {piece.name: piece.copies for piece in part(job, "Tokens").pieces} == {
        "Jack": 4,
        "Graidon": 4,
        "Wraith": 1,
    }
    assert list(labels(part(job, "Counters").pieces[0])) == [
        *("Cauldron of Life", "3", "2", "1", "Ready")
    ]


def test_valhallas_box_has_36_spaces_two_fleets_and_the_die():
    job = box("valhalla")
    texts = [shape.text for shape in flat(part(job, "Board").shapes) if isinstance(shape, Label)]
    special = {
        int(number): name for number, name in pairwise(texts) if number.isdigit() and name.isalpha()
    }

    assert [int(text) for text in texts if text.isdigit()] == [*range(1, 37)]
    assert special == {19: "Shipyard", 30: "Shoal", 36: "Gate"} | dict.fromkeys(
        (29, 32, 34), "Harbour"
    )
    assert pieces(job) == {"Red ship": 6, "Blue ship": 6, "Rune die": 1}
    assert icons(part(job, "Rune die").pieces[0]) == Counter(
        f"rune-{name}" for name in ("hagalaz", "tiwaz", "sowilo", "gebo")
    )
    assert not job.cards


def test_midgards_box_has_its_decks_dice_workers_and_locations():
    job = box("midgard")
    decks = {"Troll": 16, "Draugr": 21, "Monster": 36, "Journey": 18, "Rune": 10, "Destiny": 12}
    others = {"Merchant ship": 8, "Public longship": 2, "Private longship": 4, "Leader": 5}
    clans = ("Wolf", "Bear", "Raven", "Boar")
    on_board = labels(part(job, "Board"))

    assert cards(job) == decks | others | {"Military stall": 4, "Economic stall": 4}
    assert {d.name: (d.copies, icons(d)) for d in part(job, "Dice faces").pieces} == {
        "Sword die": (12, {"sword": 2 + 2, "shield": 1}),
        "Spear die": (12, {"spear": 3 + 2, "shield": 1}),
        "Axe die": (10, {"axe": 2 + 2 * 2}),
    }
    # Each of two players has four workers, and can buy a fifth.
    assert [(pieces(job)[clan], pieces(job)[f"{clan} clan"]) for clan in clans] == [(5, 1)] * 4
    assert icons(part(job, "Clan boards").pieces[0])["sword"] == 8
    assert set(pieces(job)) >= {"Food", "Wood", "Coin", "Favor", "Blame", "Damage"}
    assert (pieces(job)["First player"], pieces(job)["Round"], pieces(job)["Glory"]) == (1, 1, 4)
    assert set(on_board) >= {
        *("Swordsmith", "Hafter", "Blacksmith", "Smokehouse", "Jarl's Longhouse", "Runesmith"),
        *("Stave Church", "Sage's House", "Market", "Merchant Ship", "Worker Huts", "Shipwright"),
        *("Small Longship", "Large Longship", "Hunting Grounds"),
        *("Troll", "Left Draugr", "Right Draugr"),
    }
    spaces = ("Monster", "Journey, face down", "Military stall", "Economic stall")
    assert [on_board[name] for name in spaces] == [4, 4, 2, 2]
    # The rounds are numbered as the first steps of the Glory track are.
    assert [number for number in range(100) if on_board[str(number)] == 2] == [*range(1, 9)]


def test_helheims_box_has_24_nations_8_waters_and_sheets_for_10_players():
    job = box("helheim")
    on_map = labels(part(job, "Map"))
    intel = Counter(job.faces[card].name for card in job.cards if card.startswith("intel"))
    weights = {"Muster": 3, "Ledger": 2, "Survey": 2, "Host": 2}
    weights |= dict.fromkeys(("Court", "Sails", "Design", "Omen"), 1)
    seas = [
        f"{name} Sea" for name in ("Northern", "Northwestern", "Western", "Eastern", "Southern")
    ]

    assert cards(job)["Nation"] == sum(text.startswith("★ ") for text in on_map) == 24
    assert set(on_map) >= {*seas, "Ĉhesapiko Bay", "Ope Bay", "Tinathley Bay", "Tutregna Ĉiaro"}
    assert sum(count for text, count in on_map.items() if text.startswith("⚓ ")) == 31
    # Twice over, since ten players draw two cards each.
    assert intel == {name: 2 * weight for name, weight in weights.items()}
    slips = part(job, "Intel slips")
    assert labels(slips)["Intel"] * slips.copies >= 10 * (2 + 14)
    assert part(job, "Nation sheet").copies == 10
    assert part(job, "Order sheet").copies > 10
    assert labels(part(job, "Order sheet"))["Round"] >= 14
    assert {"3 to 5*", "11 to 14*", "16 to 18*"} <= set(labels(part(job, "Game Master's sheet")))
    assert pieces(job)["Initiative"] == 11
    assert set(pieces(job)) >= {"Fort", "Citadel", "Port", "Warship", "Carrack", "Blockade"}


@pytest.mark.slow
def test_helheims_map_keeps_the_yields_secret():
    def richer(pack):
        pack["map"]["territories"]["a2"]["yields"]["food"] = 9

    job = planned(with_pack("helheim", richer), since=meadhall.load("helheim"))

    assert [each.name for each in job.components.parts] == ["Register of places"]
    assert job.cards == ["nation-aldermark"]


@pytest.mark.parametrize("game", OWN_GAMES)
def test_every_page_fits_and_each_aid_is_one_legible_page(game):
    job = box(game)
    pages = paginate(job.components, job.title)

    for page in {id(page): page for page in pages}.values():
        marks = list(marks_of(game, page.shapes, save_ink=False))
        assert all(is_within(bounds_of(mark), PAGE.inset(-4)) for mark in marks)
        if isinstance(page.parts[0], Aid):
            assert min(mark["size"] for mark in marks if mark["mark"] == "text") >= 9
    assert sum(page.parts[0].name == "Player aid" for page in pages) == 1


def is_within(inner, outer):
    return holds((*outer[:2], outer.right, outer.bottom), (*inner[:2], inner.right, inner.bottom))


@pytest.mark.parametrize(
    ("width", "height", "count"), [(540, 720, 1), (720, 540, 1), (600, 720, 2), (2160, 1620, 9)]
)
def test_a_boards_tiles_cover_it_once_on_the_fewest_pages(width, height, count):
    components = replace(box("jack").components, parts=[Board("Board", width, height, [])])
    windows = [page.tile.window for page in paginate(components, "")]

    assert len(windows) == count
    assert sum(w.width * w.height for w in windows) == pytest.approx(width * height)
    assert all(is_within(w, Area(0, 0, width, height).inset(-0.01)) for w in windows)
    assert not any(is_within(Area(*a.middle, 0, 0), b) for a, b in combinations(windows, 2))


@pytest.mark.parametrize(("faces", "tabs"), [(6, 7), (8, 5), (5, 0)])
def test_a_paper_die_has_a_tab_for_each_seam_and_all_lie_outside_its_faces(faces, tabs):
    die = paper_die("Die", [[]] * faces, "#ff0000")
    outlines = [shape for shape in flat(die.shapes) if isinstance(shape, Polyline)]
    sides = [shape.points for shape in outlines if shape.fill == "#ff0000"]
    flaps = [shape.points for shape in outlines if shape.fill != "#ff0000"]

    def is_inside(x, y, side):
        turns = {
            (x2 - x1) * (y - y1) > (y2 - y1) * (x - x1)
            for (x1, y1), (x2, y2) in zip(side, side[1:] + side[:1], strict=True)
        }
        return len(turns) == 1

    middles = [[sum(axis) / 4 for axis in zip(*flap, strict=True)] for flap in flaps]
    assert (len(sides), len(flaps)) == (faces, tabs)
    assert not any(is_inside(*middle, side) for middle in middles for side in sides)


@pytest.mark.slow
def test_an_edited_pack_prints_its_own_numbers_and_marks_its_stand_ins():
    def edit(pack):
        pack["pack"]["numbers"] |= {
            "hunt_limit": {"value": 4, "stand_in": True},
            "rune_spaces": {"value": 3},
            "warrior_limit": {"value": 11},
        }
        pack["pack"]["dice"]["axe"] = {"count": 7, "faces": ["blank"] * 5 + ["double"] * 3}

    job = planned(with_pack("midgard", edit))

    assert "up to 4* Food" in words(job, "Board")
    assert labels(part(job, "Board"))["Rune"] + pieces(job)["Rune"] == 3
    assert icons(part(job, "Clan boards").pieces[0])["sword"] == 11
    assert (pieces(job)["Axe die"], icons(part(job, "Dice faces").pieces[2])) == (7, {"axe": 6})
    assert all(text in words(job, "Player aid") for text in ("Sword d6*", "Axe d8 ", "6, 7, 8"))


@pytest.mark.slow
def test_a_far_flung_map_takes_at_most_16_pages_and_shows_its_crossings():
    def edit(pack):
        pack["map"]["territories"]["n1"] |= {"at": [60, 50], "name": "Far Isle"}

    job = planned(with_pack("helheim", edit))
    board = part(job, "Map")
    lines = [s for s in flat(board.shapes) if isinstance(s, Polyline) and len(s.points) == 2]

    assert len(paginate(replace(job.components, parts=[board]), "")) <= 16
    assert (labels(board)["Far Isle"], len(lines)) == (1, len(["m1", "n2"]))


def test_saving_ink_leaves_no_fill_and_no_white_text():
    job = box("valhalla")
    shapes = [*part(job, "Board").shapes, *paginate(job.components, job.title)[0].shapes]
    marks = list(marks_of(job.game, shapes, save_ink=True))

    assert {mark.get("fill") for mark in marks} == {None, "#ffffff"}
    assert "#ffffff" not in {mark.get("colour") for mark in marks}


def test_a_piece_that_is_larger_than_a_page_is_refused_by_name():
    mat = Cutouts("Mats", [Piece("Big mat", HANDOUT.width + 1, 10, [])])

    with pytest.raises(InputError, match='"Big mat" does not fit a page'):
        paginate(replace(box("jack").components, parts=[mat]), "")


@pytest.mark.slow
def test_a_box_that_has_not_changed_is_not_printed_again():
    with pytest.raises(InputError, match="nothing to print"):
        planned(meadhall.load("nordic-glory"), since=meadhall.load("nordic-glory"))


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "backs"), [("a4", False), ("letter", True)])
def test_the_file_has_its_parts_where_its_first_page_says(paper, backs):
    pages = printed(meadhall.load("valhalla"), paper=paper, backs=backs).pages
    fronts = pages[:: 1 + backs]
    numbers = {False: ("2", "3\N{EN DASH}6", "7"), True: ("3", "5\N{EN DASH}11", "13")}[backs]
    listing = fronts[0].crop((0, 0, fronts[0].width, 250)).extract_text()

    assert (len(pages), len(fronts)) == (7 * (1 + backs), 7)
    for name, number in zip(("Player aid", "Board", "Ships"), numbers, strict=True):
        assert f"{name} {number} " in listing
    assert "Board: row 2, column 1" in fronts[4].extract_text()
    assert fronts[6].extract_text().count("Damaged") == 12
    assert not backs or not any(page.chars for page in pages[1::2])
    # The marks to cut by are within a printer's reach, and frame a quarter of 1440 by 980 points.
    tile = fronts[2]
    marks = [edges(line) for line in tile.lines if line["linewidth"] == 0.4]
    assert all(holds((0, 0, tile.width, tile.height), mark, margin=18) for mark in marks)
    xs = sorted({left for left, _, right, _ in marks if left == right})
    ys = sorted({top for _, top, _, bottom in marks if top == bottom})
    assert (xs[1] - xs[0], ys[1] - ys[0]) == pytest.approx((490, 720), abs=0.02)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["nordic-glory", "jack", "midgard", "helheim"])
def test_every_part_can_be_painted(game):
    whole = box(game)
    job = replace(whole, piles=[], designed=replace(whole.designed, faces={}), playmat=None)

    assert make_pdf(job).pages == 1 + len(paginate(job.components, job.title))


def test_a_name_that_the_fonts_lack_is_refused_with_its_part():
    board = Board("Map", 100, 100, [Label("龍", Area(0, 0, 100, 20), 12)])
    job = replace(box("valhalla"), components=replace(box("valhalla").components, parts=[board]))

    with pytest.raises(InputError, match=r'Map cannot be printed\. .* "龍"'):
        make_pdf(job)
