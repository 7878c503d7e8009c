"""Positions as people write them, for the games that share one reader."""

import re
from pathlib import Path

import pytest

import meadhall
from meadhall import InputError
from meadhall.kernel.capabilities import Positions
from tests.games.positions import game_of, laid_out

MANUAL = (Path(__file__).parents[2] / "docs/positions.md").read_text("utf-8")
EXAMPLES = {
    re.search('game = "(.*)"', text)[1]: text
    for text in re.findall("```toml\n(format.*?)```", MANUAL, re.DOTALL)
}


def state_of(game, fields):
    return laid_out(meadhall.load(game), f'format = 1\ngame = "{game}"\n{fields}')


def keys_of(state, seat):
    return {state.key(seat, option) for option in state.options(seat)}


def names_in(field):
    for part in field.get("fields", []):
        yield part["name"]
        if part["name"] != "options":
            yield from names_in(part)
    if "item" in field:
        yield from names_in(field["item"])


@pytest.mark.parametrize("game", ["valhalla", "jack", "midgard", "helheim", "nordic-glory"])
def test_the_manual_names_every_field_and_its_example_can_be_played(game):
    loaded = meadhall.load(game)
    tool = loaded.require(Positions)
    form = tool.answer(loaded, tool.Query())["form"]

    assert laid_out(loaded, EXAMPLES[game]).waiting
    assert [name for name in names_in(form) if f"`{name}`" not in MANUAL] == []


def test_a_fleet_faces_the_moves_that_the_rules_give_it():
    """Two ships in the open sea, and a 4: one may swap with the ship on 17."""
    fleets = "red = { ships = [13, 14], home = 4 }\nblue = { ships = [15, 17], home = 4 }"
    state = state_of("valhalla", f"throw = 4\n{fleets}")
    state.play(0, "13-17")

    assert [fleet.ships() for fleet in state.fleets] == [[14, 17], [13, 15]]


def test_a_race_that_starts_before_a_throw_shows_none():
    view = state_of("valhalla", "turn = 8").view(0)

    assert (view["status"], view["throw"]) == ("Before turn 8", None)


def test_equipment_counts_and_the_other_cards_are_left_to_draw():
    hands = "jack = { hand = [] }\ngraidon = { hand = [] }"
    bare = state_of("jack", f'line = ["Dryad", "g7"]\n{hands}')
    armed = state_of("jack", f'line = [{{ card = "Dryad", equipment = ["i2"] }}, "g7"]\n{hands}')

    assert (bare.draw_pile.count(), armed.draw_pile.count()) == (50, 49)
    assert [any("attack" in key for key in keys_of(s, 0)) for s in (bare, armed)] == [False, True]


def test_a_worker_that_is_placed_takes_its_location_and_warriors_leave_the_supply():
    state = state_of("midgard", 'next = "bear"\nwolf = { placed = ["Smokehouse"] }')

    assert "place:smokehouse" not in keys_of(state, 1)
    assert (state.players[0].idle, state.supply) == (3, (9, 11, 9))


def test_what_a_helheim_position_leaves_out_is_as_after_the_setup():
    game, state = game_of("helheim"), state_of("helheim", "")
    begun = game.new()
    for part in ("control", "walls", "armies", "ships", "ports"):
        assert game.encode(state)["position"][part] == game.encode(begun)["position"][part]
    assert [power.stock for power in state.powers] == [power.stock for power in begun.powers]


def deal(kind, first="Aldermark", second="Istrel", more=""):
    return f'{{ kind = "{kind}", first = "{first}", second = "{second}", last_round = 3{more} }}'


@pytest.mark.parametrize(
    ("game", "fields", "cause"),
    [
        ("valhalla", "red.ships = [5]\nblue.ships = [5]", "Red is on space 5"),
        ("valhalla", "red.ships = [30]", "red, ships: No ship stays on the shoal"),
        ("valhalla", "red = { ships = [1, 2], home = 5 }", "6 ships, not 7"),
        ("valhalla", "throw = 2\nblue.ships = [2]", "No ship of Red's can move 2"),
        ("valhalla", 'options.blockade = "two_or_more"', 'this game is played with "even"'),
        ("jack", 'line = ["Robin"]\njack.hand = ["robin"]', r"Robin \(11\) is there 2 times"),
        ("jack", 'line = ["Shadowwolf"]', "line 1, card: Several are called"),
        ("jack", 'line = ["Robbin"]', 'Did you mean "Robin"'),
        ("jack", 'jack.kills = ["Robin"]', "only in Graidon's kill pile"),
        ("midgard", "players = 3", "for 3 players, but this game has 2"),
        ("midgard", "wolf.goods.axe = 9", "wolf, goods: A clan has at most 8 warriors"),
        ("midgard", 'wolf.placed = ["market"]\nbear.placed = ["market"]', "has a worker already"),
        ("midgard", 'posts.shore-1.clan = "wolf"', 'posts, shore-1: It needs a "ship"'),
        ("helheim", 'powers = ["Istrel", "Istrel"]', "Istrel has 2 seats"),
        ("helheim", 'ciaro.territories = ["Atlantis"]', "no territory"),
        ("helheim", 'board.ports = ["Istrel"]', "Istrel has no coast"),
        ("helheim", "round = 13\nplot.last_round = 11", "after its last round"),
        ("helheim", f"agreements = [{deal('nap', second='Sorvel')}]", "neutral nation only trades"),
        ("helheim", f"agreements = [{deal('trade')}]", "agreements 1: A trade needs goods"),
    ],
)
def test_what_the_rules_forbid_is_refused_with_its_cause(game, fields, cause):
    with pytest.raises(InputError, match=cause):
        state_of(game, fields)
