"""Someone who owns the game can enter the printed values, and is told what is wrong with them."""

import copy
import shutil
from random import Random

import pytest

import meadhall
from meadhall import InputError, PackError
from tests.games.editing import edited
from tests.playing import positions, prompts, snapshot

GAME = meadhall.load("midgard", players=4)


def test_all_that_we_invented_is_flagged_and_nothing_else():
    reference = GAME.reference()
    invented = {"troll", "draugr", "monster", "merchant ship", "private longship"}
    for card in reference["cards"].values():
        is_ours = card["kind"] in invented or "stall" in card["kind"]
        assert card["stand_in"] == (is_ours or card["id"] in ("kraken", "ullr")), card["id"]
    assert [die["stand_in"] for die in reference["dice"].values()] == [True] * 3
    assert reference["stand_ins"] == ["rune_spaces"]


# Each row is attack, defense, Glory, reward and any ban; a Troll's begins with its copies.
TROLLS = "4 1 2 3 1, 4 2 2 4 1, 2 1 3 4 2 axe, 2 2 3 5 2, 2 2 3 6 1 spear, 2 3 3 6 2"
DRAUGR = "1 1 2 2, 1 2 3 2, 2 2 3 3, 1 3 4 2 sword, 2 2 4 3 spear, 2 3 5 3 axe, 3 3 6 4"
MONSTERS = (
    "2 3 7 1, 2 4 8 1, 3 3 8 1, 2 4 9 1 axe, 3 4 10 1, 2 5 10 1 sword, 3 4 11 1 spear, 3 5 12 1,"
    " 4 4 12 2, 3 6 13 2 sword, 4 5 14 2 axe, 4 7 16 2"
)


def test_the_enemies_have_their_numbers_in_every_colour():
    cards = GAME.reference()["cards"]

    def row(card, good):
        numbers = [card["attack"], card["defense"], card["glory"], card["reward"][good]]
        return " ".join([*map(str, numbers), *card["bans"]])

    trolls = [cards[f"t{number}"] for number in range(1, 7)]
    assert ", ".join(f"{troll['count']} {row(troll, 'wood')}" for troll in trolls) == TROLLS
    for letter, good, rows in (("d", "coin", DRAUGR), ("m", "favor", MONSTERS)):
        for number, expected in enumerate(rows.split(", "), 1):
            for colour in ("red", "yellow", "blue"):
                card = cards[f"{letter}{number}-{colour}"]
                assert (card["colour"], row(card, good)) == (colour, expected)


def test_there_are_eight_quiet_journeys_and_two_of_each_other():
    cards = GAME.reference()["cards"].values()
    counts = {card["id"]: card["count"] for card in cards if card["kind"] == "journey"}
    others = dict.fromkeys(["no-wind", "whirlpool", "storm", "lost", "kraken"], 2)
    assert counts == others | {"all-quiet": 8}


def test_a_file_with_other_values_is_played_and_described(tmp_path):
    folder = shutil.copytree(GAME.home / "data", tmp_path / "pack")
    heading = folder / "pack.toml"
    text = heading.read_text("utf-8").replace("rounds = { value = 8 }", "rounds = { value = 2 }")
    text = text.replace("blank = {}", "blank = {}\nriposte = { damage = 1, shields = 1 }")
    heading.write_text(text.replace('"blank", "shield", "hit", "hit", "hit"', '"Riposte"'), "utf-8")
    (folder / "mine.toml").write_text(
        'jotun = { kind = "Monster", name = "Jötun", colour = "Blue", attack = 5, defense = 8,'
        ' glory = 20, reward = { favor = 3 }, bans = ["sword", "axe"] }',
        "utf-8",
    )

    game = meadhall.load("midgard", pack=folder)

    text = (
        "Attack 5, defense 8. Pays 3 Favor and 20 Glory. It cannot be fought with axes and swords."
    )
    assert game.reference()["cards"]["jotun"]["text"] == text
    assert game.reference()["dice"]["spear"]["faces"] == ["riposte", "double"]
    assert game.new().view(None)["decks"]["monster"] == 37
    assert list(positions(game, 0))[-1].view(None)["round"] == 2
    assert game.fingerprint != GAME.fingerprint


def test_the_order_of_cards_and_faces_means_nothing():
    pack = copy.deepcopy(GAME.pack)
    pack["cards"] = dict(reversed(pack["cards"].items()))
    pack["pack"]["faces"] = dict(reversed(pack["pack"]["faces"].items()))
    again = GAME.load(pack, 4, {})

    assert again.keys == GAME.keys
    assert snapshot(list(positions(again, 1))[-1]) == snapshot(list(positions(GAME, 1))[-1])


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("cards/t1/kind", "trol", 'Did you mean "troll"'),
        ("cards/t1/kind", None, "A card is a table with a kind"),
        ("cards/t1/defense", 0, "greater than or equal to 1"),
        ("cards/t1/defense", 21, "less than or equal to 20"),
        ("pack/numbers/warrior_limit", {"value": 13}, "less than or equal to 12"),
        ("pack/faces/hit", {"damage": 5}, "less than or equal to 4"),
        ("cards/t1/attack", True, "valid integer"),
        ("cards/t1/bans", ["axes"], 'bans, 1\nThere is no warrior "axes". Did you mean "axe"'),
        ("cards/t1/reward", {"sword": 1}, 'no field "reward, sword"'),
        ("cards/d1-red/colour", None, "needs a value for: colour"),
        ("cards/gifts/effect", "gift", 'Did you mean "gifts"'),
        ("cards/kraken/defense", None, "needs a defense"),
        ("cards/s1", None, 'has 7 cards of the kind "merchant ship". A game can need 8'),
        ("cards/market", GAME.pack["cards"]["skald"], "location in the village"),
        ("cards/skald/trades", [{"gain": {"food": 1}}, {"gain": {"wood": 1}}], "same number"),
        ("pack/dice/axe/faces", ["hit", "duble"], 'Did you mean "double"'),
        ("pack/dice/axe/faces", ["shield"], "might never end"),
        ("pack/numbers/rounds", {"value": 10}, '"monster". A game can need 40'),
        ("pack/board/warriors_fed", [2, 2], "at least 4"),
    ],
)
def test_a_fault_is_named(path, value, message):
    with pytest.raises(PackError) as refused:
        edited(GAME, (path, value))
    assert message in str(refused.value)


def test_a_position_that_names_no_card_or_seat_is_refused():
    rng = Random(0)
    for state in prompts(GAME, 10):
        for path in (
            ("marker",),
            ("phase",),
            ("rune_spaces", 0),
            ("posts", rng.randrange(7), rng.choice([0, 2, 3])),
            ("players", rng.randrange(4), rng.choice(["leader", "ship"])),
            ("decks", 0, 1, 0),
        ):
            saved = snapshot(state)
            part = saved["position"]
            for name in path[:-1]:
                part = part[name]
            part[path[-1]] = 999
            with pytest.raises(InputError, match="damaged"):
                GAME.decode(saved)
