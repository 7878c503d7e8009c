"""A comparison names what changed, and follows whoever holds it."""

import json
from pathlib import Path

import pytest
import tomli_w

import meadhall
from meadhall.lab.comparison import Comparison
from meadhall.lab.edits import own_changes
from meadhall.lab.pack_numbers import with_number
from meadhall.lab.run.seating import Lineup
from meadhall.packs.decks import with_decks
from tests.lab.edits import GLORY, OF_DRANG, OF_THEGN, THEGN, edited, renamed, with_spare

JACK, MIDGARD, HELHEIM, VALHALLA = map(meadhall.load, ("jack", "midgard", "helheim", "valhalla"))


def study(old, new, side=None, bot="random"):
    lineups = [(name, Lineup.of(game, [bot], 0)) for name, game in (("old", old), ("new", new))]
    return Comparison.of(lineups, side)


def followed(comparison):
    return [role.name for role in comparison.variants[-1].followed]


def findings(comparison, games):
    tally = comparison.batch(range(games)).tally
    assert tally.crashes == {}
    return comparison.report(tally)["findings"]


@pytest.mark.parametrize(
    ("game", "route", "values", "holder", "words"),
    [
        (GLORY, ("cards", OF_DRANG), {"attack": 77}, "drang", "to 77. It is in drang alone."),
        (GLORY, ("cards", "warden"), {"defense": 77}, "drang", "(Jarls): Defense from"),
        (GLORY, ("decks", "drang"), {"jarl": "liza-bladewind"}, "drang", "Jarl from warden to"),
        (
            GLORY,
            ("cards", "battle-cry", "numbers"),
            {"bonus": 9},
            "a side that draws Battle Cry",
            "It is in both decks.",
        ),
        (GLORY, ("pack", "numbers", "hand_rituals"), {"value": 3}, "thegn", "No one side holds"),
        (GLORY, ("cards", OF_DRANG), {"note": "Dull."}, "thegn", "Only wording differs."),
        (JACK, ("cards", "g3"), {"defence_bonus": 9}, "Graidon", "It fights for Graidon."),
        (
            JACK,
            ("cards", "i1"),
            {"rank": 9},
            "the side that draws Short Range Weapons",
            "both sides",
        ),
        (MIDGARD, ("cards", "ullr"), {"amount": 9}, "Ullr the Berserker", "Amount from 1 to 9."),
        (
            MIDGARD,
            ("cards", "t6"),
            {"glory": 9},
            "a player who defeats Elder Troll",
            "Glory from 6",
        ),
        (HELHEIM, ("map", "territories", "i2", "yields"), {"gold": 9}, "Istrel", "Champion"),
        (HELHEIM, ("map", "territories", "b2", "yields"), {"gold": 9}, "Aldermark", "is neutral"),
        (HELHEIM, ("map", "territories", "x2", "yields"), {"gold": 9}, "Game Master", "Ĉiaro's"),
        (HELHEIM, ("pack", "ciaro"), {"reserve": 7}, "Game Master", "to 7."),
        (VALHALLA, ("pack", "die"), {"faces": [1, 1, 2, 2, 3, 4]}, "Red", "Die / faces"),
    ],
)
def test_the_change_is_named_and_its_holder_is_followed(game, route, values, holder, words):
    comparison = study(game, edited(game, *route, **values))
    assert followed(comparison) == [holder]
    assert words in " ".join(comparison.changes)


def test_a_designers_changes_to_one_list_are_one_and_the_choice_of_decks_is_none():
    shields = {"spare" if card == OF_THEGN else card: n for card, n in THEGN["shields"].items()}
    old = with_spare(GLORY, in_deck=False)
    new = edited(old, "decks", "thegn", shields=shields)
    new = new.load(new.pack | {"pack": new.pack["pack"] | {"name": "Mine"}}, None, {})
    (change,) = own_changes(old, with_decks(new, ["seid", "thegn"]))
    assert (change.key, change.detail) == ("thegn", f"{OF_THEGN} removed; spare added")


def test_each_holder_of_several_changes_is_followed_once():
    new = with_number(with_number(MIDGARD, "ullr.amount", 2), "wealth.glory", 5)
    assert followed(study(MIDGARD, new)) == ["a player who holds Wealth", "Ullr the Berserker"]
    both = edited(edited(GLORY, "cards", OF_THEGN, attack=77), "cards", OF_DRANG, attack=77)
    assert len(followed(study(GLORY, both))) == 1


def test_a_deck_in_the_second_seat_is_followed_and_a_named_side_comes_first():
    mirror = GLORY.load(GLORY.pack, None, {"decks": ["thegn", "thegn"]})
    assert [each.followed[0].name for each in study(GLORY, mirror).variants] == [
        "drang",
        "thegn (2)",
    ]
    assert followed(study(GLORY, mirror, "red")) == ["Red"]


def test_a_card_in_no_deck_is_said_to_be_so():
    old = with_spare(GLORY, in_deck=False)
    first, second = findings(study(old, edited(old, "cards", "spare", attack=77)), 1)
    assert first.startswith("Nothing that changed is in play")
    assert second.endswith("to 77. It is in no deck.")


@pytest.mark.slow
def test_a_large_change_is_found_for_a_leader_whom_any_seat_may_take():
    comparison = study(MIDGARD, with_number(MIDGARD, "ullr.amount", 9), bot="heuristic")
    assert findings(comparison, 36)[0].startswith("Higher: Ullr the Berserker scores")


@pytest.mark.slow
def test_a_large_change_is_found_for_the_second_deck():
    comparison = study(GLORY, with_number(GLORY, "warden.defense", 1))
    assert findings(comparison, 40)[0].startswith("Lower: drang scores")


def test_every_card_that_a_midgard_player_can_take_has_its_holders_scored():
    kinds = set()
    for number in range(3):
        items = Lineup.of(MIDGARD, ["heuristic"], 0).play(number).notes.items
        held = [MIDGARD.pack["cards"].get(item) for topic, item in items if topic == "holders"]
        kinds |= {card["kind"] for card in held if card}
    unheld = {card["kind"] for card in MIDGARD.pack["cards"].values()} - kinds
    assert unheld == {"leader", "journey", "merchant ship"}


def test_a_card_that_only_one_pack_has_is_scored_there():
    new = edited(JACK, "cards", extra=JACK.pack["cards"]["i1"] | {"name": "Extra"})
    found = findings(study(JACK, new), 3)
    assert found[0].startswith("The side that draws Extra scores")
    assert found[0].endswith("with new, and appears in no game with old.")


def save(name, game):
    Path(name).mkdir()
    for file, tables in game.pack.items():
        Path(name, f"{file}.toml").write_text(tomli_w.dumps(tables), "utf-8")


@pytest.mark.parametrize(
    ("has_deck", "flags", "decks"),
    [
        (True, "--decks vanir,drang", [["vanir", "drang"], ["vanir", "drang"]]),
        (True, "-o decks=drang,vanir", [["drang", "vanir"], ["drang", "vanir"]]),
        (True, "", [["vanir", "drang"], ["vanir", "drang"]]),
        (False, "--decks vanir,drang", [["thegn", "drang"], ["vanir", "drang"]]),
        (False, "", [["thegn", "drang"], ["vanir", "drang"]]),
    ],
)
def test_compare_finds_the_packs_own_decks(run, monkeypatch, has_deck, flags, decks):
    monkeypatch.setattr("meadhall.cli.lab._play", lambda *_: (0.0, 0.0))
    save("old", with_spare(GLORY, has_deck))
    save("new", edited(with_spare(GLORY, True), "cards", "spare", attack=77))

    found = json.loads(run(f"compare nordic-glory old new {flags} --json").out)

    assert [variant["options"]["decks"] for variant in found["variants"]] == decks
    assert found["variants"][1]["side"] == "vanir"
    assert "It is in vanir alone." in " ".join(found["findings"])


def test_two_packs_are_compared_without_naming_their_game(run, monkeypatch):
    monkeypatch.setattr("meadhall.cli.lab._play", lambda *_: (0.0, 0.0))
    save("old", with_spare(GLORY, True))
    save("new", edited(with_spare(GLORY, True), "cards", "spare", attack=77))

    found = json.loads(run("compare old new --decks vanir,drang --json").out)

    assert found["game"] == "nordic-glory"
    assert [(each["name"], each["side"]) for each in found["variants"]] == [
        ("old", "vanir"),
        ("new", "vanir"),
    ]


@pytest.mark.parametrize("line", ["nordic-glory good bad", "good bad", "bad good"])
def test_the_pack_that_has_a_problem_is_named(run, line):
    save("good", GLORY)
    save("bad", GLORY)
    Path("bad/cards.toml").write_text("[unclosed", "utf-8")

    refused = run(f"compare {line}")

    assert (refused.code, refused.err.splitlines()[0]) == (2, "bad cannot be played:")


@pytest.mark.parametrize(
    ("game", "card", "values"),
    [(MIDGARD, "ullr", {"amount": 9}), (GLORY, "battle-cry", {"symbol": "hall"})],
)
def test_a_card_with_a_new_name_and_id_is_compared_with_what_it_was(game, card, values):
    comparison = study(game, renamed(game, card, "thor", name="Þór", **values))

    (change,) = comparison.changes
    assert f"Id from {card} to thor" in change
    assert [[role.item for role in each.followed] for each in comparison.variants] == [
        [card],
        ["thor"],
    ]


def test_a_new_id_alone_is_only_wording():
    assert study(GLORY, renamed(GLORY, OF_DRANG, "thor")).changes[1:] == ("Only wording differs.",)
