"""Two edits of one pack are merged by row and cell, and only a real conflict is asked about."""

import copy
import random

import pytest

from meadhall.games import game_ids, registration
from meadhall.kernel.errors import InputError
from meadhall.packs.loader import open_pack, sheets_of
from meadhall.packs.sheets.reader import write_book
from meadhall.workshop.artwork_column import artwork_by_new_id, with_artwork
from meadhall.workshop.merge import merge
from tests.packs.workbooks import GLORY, as_csv, book, load

LAYOUT = sheets_of(GLORY)


class Edit(dict):
    """A copy of the sheets, whose rows are found by their first cells."""

    def __init__(self, sheets=None):
        super().__init__(copy.deepcopy(sheets or with_artwork(LAYOUT, book(), {})))

    def row(self, title, *start):
        return next((row for row in self[title][1:] if row[: len(start)] == [*start]), None)

    def cell(self, title, name, heading):
        return self.row(title, name)[self[title][0].index(heading)]

    def set(self, title, name, **cells):
        row = self.row(title, name)
        for heading, value in cells.items():
            row[self[title][0].index(heading)] = value
        return self

    def add(self, title, like, name, **cells):
        self[title].append([name, "", *self.row(title, like)[2:]])
        return self.set(title, name, **cells)

    def delete(self, title, *start):
        self[title].remove(self.row(title, *start))
        return self


def troll(**cells):
    return Edit().set("Trolls", "Heart Troll", **cells)


def merged(mine, theirs, choice=None):
    """The sheets, with one choice for every conflict."""
    result = merge(LAYOUT, Edit(), mine, theirs)
    if choice:
        assert result.conflicts
        choices = {conflict.id: choice for conflict in result.conflicts}
        result = merge(LAYOUT, Edit(), mine, theirs, choices)
    assert result.conflicts == []
    return Edit(result.sheets)


def test_two_cells_of_one_card_are_both_kept():
    assert merged(troll(Attack=25), troll(Note="Big")) == troll(Attack=25, Note="Big")


def test_one_value_in_two_spellings_is_no_conflict_and_no_change():
    def shield(**cells):
        return Edit().set("Shields", "Cairn Builder", **cells)

    mine = shield(Attack=" 9.0", Element="Sand", **{"Sub-elements": "earth;sand"})
    theirs = shield(Attack=9, Element="sand", **{"Sub-elements": "earth, sand"})
    result = merge(LAYOUT, Edit(), mine, theirs)
    assert (result.conflicts, result.is_changed) == ([], False)


def test_a_cell_that_both_changed_is_asked_about_with_its_three_values():
    (conflict,) = merge(LAYOUT, Edit(), troll(Attack=25, Note="A"), troll(Attack=20)).conflicts

    assert (conflict.sheet, conflict.name) == ("Trolls", "Heart Troll")
    assert [conflict.base, conflict.mine, conflict.theirs] == [{"Attack": n} for n in (30, 25, 20)]
    kept = merged(troll(Attack=25, Note="A"), troll(Attack=20), "theirs")
    assert kept == troll(Attack=20, Note="A")


def test_a_choice_does_not_overrule_a_value_that_came_after_it():
    (seen,) = merge(LAYOUT, Edit(), troll(Attack=25), troll(Attack=20)).conflicts
    later = merge(LAYOUT, Edit(), troll(Attack=25), troll(Attack=10), {seen.id: "mine"})
    assert [conflict.theirs for conflict in later.conflicts] == [{"Attack": 10}]


def test_deleting_a_card_that_the_other_changed_is_asked_about():
    gone = Edit().delete("Trolls", "Heart Troll")

    (conflict,) = merge(LAYOUT, Edit(), gone, troll(Attack=20)).conflicts

    assert (conflict.mine, conflict.theirs) == (None, {"Attack": 20})
    assert merged(gone, troll(Attack=20), "mine") == gone
    assert merged(gone, troll(Attack=20), "theirs") == troll(Attack=20)
    assert merged(troll(Attack=20), gone, "mine") == troll(Attack=20)


def test_two_new_cards_of_one_name_can_both_be_kept_with_their_places_in_decks():
    def added(attack, deck):
        edit = Edit().add("Trolls", "Heart Troll", "Ogre", Attack=attack)
        edit["Deck lists"].append([deck, "Ogre", 1])
        return edit

    both = merged(added(1, "thegn"), added(2, "drang"), "both")

    assert [row[:3] for row in both["Trolls"][-2:]] == [["Ogre", "", 2], ["Ogre", "ogre-2", 1]]
    assert both.row("Deck lists", "thegn", "ogre-2")
    assert both.row("Deck lists", "drang", "ogre")


@pytest.mark.parametrize(
    "renamed",
    [{"Name": "Mason"}, {"Id": "mason"}, {"Name": "Mason", "Id": "", "Defense": 3}],
    ids=["name", "id", "both and a number"],
)
def test_an_edit_its_picture_and_its_decks_follow_a_card_that_the_other_renamed(renamed):
    one = Edit().set("Shields", "Cairn Builder", **renamed)
    other = Edit().set("Shields", "Cairn Builder", Attack=9, Artwork="digest")
    card = "mason" if "Id" in renamed else "cairn-builder"

    for sheets in (merged(one, other), merged(other, one)):
        assert sheets["Shields"][1][0] == renamed.get("Name", "Cairn Builder")
        assert sheets["Shields"][2:] == other["Shields"][2:]
        plain = {t: [row[: len(book()[t][0])] for row in rows] for t, rows in sheets.items()}
        pack = load(as_csv(plain)).pack
        assert (pack["cards"][card]["attack"], sheets["Shields"][1][-1]) == (9, "digest")
        assert any(card in deck["shields"] for deck in pack["decks"].values())


def test_cards_that_swap_ids_keep_their_own_pictures():
    swapped = Edit().set("Shields", "Cairn Builder", Id="cliff-guard")
    swapped.set("Shields", "Cliff Guard", Id="cairn-builder")
    assert artwork_by_new_id(LAYOUT, book(), swapped, {"cairn-builder": "c"}) == {
        "cliff-guard": "c"
    }


def test_a_different_card_in_place_of_a_deleted_one_does_not_take_its_picture():
    replaced = troll(Name="Imp", Id="imp", Attack=2, Element="moss")
    assert "imp" not in artwork_by_new_id(LAYOUT, book(), replaced, {"heart-troll": "c"})


def test_an_unsound_draft_keeps_every_row_and_each_row_is_found_again():
    mine = troll(Attack="many")
    empty = [""] * len(mine["Trolls"][0])
    mine["Trolls"] += [[*empty], [*empty], [*mine["Trolls"][2]]]
    theirs = Edit()
    theirs["Trolls"].insert(1, ["Imp", "imp", 2, "moss", *empty[4:]])

    result = merge(LAYOUT, Edit(), mine, theirs)

    assert result.sheets["Trolls"] == [*theirs["Trolls"][:2], *mine["Trolls"][1:]]
    assert result.places["Trolls"] == [0, *range(2, len(mine["Trolls"]) + 1)]


def test_a_sheet_that_either_sorted_stays_sorted():
    ordered = Edit()
    ordered["Shields"][1:] = sorted(ordered["Shields"][1:])
    for sheets in (merged(ordered, troll(Attack=2)), merged(troll(Attack=2), ordered)):
        assert sheets["Shields"] == ordered["Shields"]


def test_a_column_of_ones_own_is_merged_like_any_other():
    mine, theirs = Edit(), troll(Attack=2)
    for sheets, heading in [(mine, "Flavour"), (theirs, "Artist")]:
        top, *rows = sheets["Trolls"]
        sheets["Trolls"] = [[*top, heading], *([*row, f"{heading} {row[1]}"] for row in rows)]

    top, first, *_ = merged(mine, theirs)["Trolls"]

    cells = dict(zip(top, first, strict=True))
    assert (cells["Flavour"], cells["Artist"]) == ("Flavour heart-troll", "Artist heart-troll")
    assert cells["Attack"] == 2


def test_a_column_that_would_be_lost_is_refused():
    mine = Edit()
    mine["Decks"][0][2] = "Jral"
    with pytest.raises(InputError, match="Jral"):
        merge(LAYOUT, Edit(), mine, Edit())


@pytest.mark.parametrize("game", game_ids())
def test_in_every_game_edits_of_different_cells_are_all_kept(game):
    kind, rng = registration(game), random.Random(game)
    layout = sheets_of(kind)
    base = with_artwork(layout, write_book(open_pack(kind, None).files, layout), {})
    mine, theirs, both = (copy.deepcopy(base) for _ in range(3))
    for title, rows in base.items():
        # Any column but those that say which row is which.
        free = [n for n, h in enumerate(rows[0]) if n and h not in ("Id", "Card")]
        cells = [(row, column) for row in range(1, len(rows)) for column in free]
        for number, (row, column) in enumerate(rng.sample(cells, min(8, len(cells)))):
            for sheets in (both, theirs if number % 2 else mine):
                sheets[title][row][column] = f"edit {number}"

    result = merge(layout, base, mine, theirs)

    assert (result.conflicts, result.sheets) == ([], both)
