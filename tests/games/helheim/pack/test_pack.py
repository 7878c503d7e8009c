"""The map and the numbers are data, and a faulty map is refused by name."""

import pytest

import meadhall
from meadhall import PackError
from tests.games.editing import edited
from tests.games.helheim.scenario import helheim
from tests.playing import positions

GAME = helheim()


def test_the_map_has_its_territories_borders_and_coasts():
    reference = GAME.reference()
    lands = reference["territories"].values()

    assert (len(lands), len(reference["nations"]), len(reference["zones"])) == (50, 24, 8)
    assert sum(len(land["borders"]) for land in lands) == 2 * 116
    assert sum(land["coast"] is not None for land in lands) == 31
    assert reference["map_stand_in"]


def test_land_hexes_that_touch_are_exactly_those_that_share_a_border():
    lands = GAME.reference()["territories"]
    for land in lands.values():
        column, row = land["at"]
        shift = row % 2
        touching = [[column - 1, row], [column + 1, row]]
        touching += [[column + shift + step, row + up] for step in (-1, 0) for up in (-1, 1)]
        assert land["borders"] == [name for name, other in lands.items() if other["at"] in touching]


def test_four_zones_make_a_ring():
    zones = meadhall.load("helheim", sea_zones=4).reference()["zones"]
    ring = {"ea": ["no", "so"], "no": ["ea", "we"], "so": ["ea", "we"], "we": ["no", "so"]}
    assert {name: zone["adjacent"] for name, zone in zones.items()} == ring


def test_the_quick_start_seats_no_neighbours():
    reference, seated = GAME.reference(), GAME.pack["pack"]["start"]["nations"]
    for land in reference["territories"].values():
        near = {reference["territories"][other]["nation"] for other in land["borders"]}
        assert land["nation"] not in seated or near & set(seated) <= {land["nation"]}


OPE = GAME.pack["map"]["zones"]["op"]
LAKE = [("map/zones/ti/adjacent", []), ("map/zones/ea/adjacent", ["no", "so"])]
ISLAND = [
    ("map/territories/n1/borders", []),
    ("map/territories/m1/borders", ["m2", "n2"]),
    ("map/territories/n2/borders", ["m1", "m2", "o1", "o2"]),
]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ([("map/territories/n1/borders", ["m1"])], "n2\nIts border with n1 is one-way"),
        ([("map/territories/k1/coast", ["ch", "we"])], "k1, coast\nIt has a coast on ch and we"),
        (ISLAND, "n1\nThis territory cannot be reached"),
        ([("map/zones/ti/adjacent", [])], "ea\nIts border with ti is one-way"),
        ([("map/territories/k1/coast", "chh")], 'Did you mean "ch"'),
        ([("map/territories/k1/at", [4, 4])], "drawn on the hex [4, 4]"),
        ([("map/nations/kessary/lands", ["k1", "d2"])], "k2\nIt belongs to 0 nations"),
        ([("pack/ciaro/target", [18, 16])], "A range is [lowest, highest]"),
        ([("map/nations/kessary/lands", ["k1", "k3"])], "kessary\nThere is no territory"),
        ([("map/zones/port-k1", OPE)], 'ids that begin with "port-"'),
        ([("map/zones/Ope", OPE)], "small letters, digits and dashes"),
        ([("map/zones/k1", OPE)], '"k1" is the id of both'),
        ([("map/zones/op/merges_into", "ti")], "op\nIt must merge into a zone that does not"),
        (LAKE, "ti\nThis zone cannot be reached"),
        ([("pack/ciaro/target", [4, 6])], "fit the map: 5 to 50"),
        ([("pack/ciaro/target", [45, 51])], "fit the map: 5 to 50"),
        ([("map/territories/x1/coast", "")], "x1, has no coast"),
        ([("pack/ciaro/armies/x2", {})], "at least one in each of its lands"),
        ([("pack/start/nations", ["kessary"] * 10)], "only one seat"),
        ([("pack/agreements/nap/shortest", 9)], "longer than its longest"),
    ],
)
def test_a_fault_is_named(changes, message):
    with pytest.raises(PackError) as refused:
        edited(GAME, *changes)
    assert message in str(refused.value)


def test_a_missing_map_is_named():
    with pytest.raises(PackError, match=r"map\.toml\nThis file is missing"):
        GAME.load({"pack": GAME.pack["pack"]}, 7, {})


def test_a_coast_may_be_written_as_a_list_like_the_borders():
    lists = [("map/territories/k1/coast", ["CH"]), ("map/territories/k2/coast", [])]
    assert edited(GAME, *lists).pack == GAME.pack


def test_another_map_is_played_without_any_code():
    game = edited(
        GAME,
        ("map/territories/k2/coast", "op"),
        ("map/nations/kessary/name", "Kessarie"),
        ("pack/ciaro/last_round", [2, 2]),
    )

    assert game.reference()["territories"]["k2"]["coast"] == "op"
    assert game.seat_names[3] == "Kessarie"
    assert list(positions(game, 0))[-1].round == 2
