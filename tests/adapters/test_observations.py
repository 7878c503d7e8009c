"""Our encoders read the state, so these tests hold them to what the seat's view shows."""

from collections import Counter
from itertools import islice
from types import SimpleNamespace

import pytest

import meadhall
from meadhall.adapters.observations import observations_of
from meadhall.kernel.features import BaseEncoder
from tests.playing import positions


def own_and_enemy(view):
    return zip(("own", "enemy"), view["sides"][:: -1 if view["seat"] else 1], strict=True)


def valhalla(view):
    for whose, side in own_and_enemy(view):
        yield f"{whose}/space/", {str(ship["space"]): ship["sound"] for ship in side["ships"]}
        yield f"{whose}/waiting", {"": side["waiting"]}


def jack(view):
    yield "discards/", view["discards"]
    for whose, side in own_and_enemy(view):
        yield f"{whose}/hand/", side["hand"]["cards"]
    for piece in view["line"]:
        yield f"{piece['card']}/bears/", [*piece["gear"], piece["stone"]]


def nordic_glory(view):
    for whose, side in own_and_enemy(view):
        tops = side["looking"]["cards"] + side["shield_deck"]["top"] + side["ritual_deck"]["top"]
        yield f"{whose}/hand/", [card for pile in side["hand"].values() for card in pile["cards"]]
        yield f"{whose}/looked at or on a deck/", tops
        yield f"{whose}/valhalla or discard/", side["valhalla"]["cards"] + side["discard"]["cards"]
        yield f"{whose}/face down/", side.get("face_down", {"cards": []})["cards"]
        for piece in filter(None, side["grid"]):
            yield f"{whose}/{piece['slot']}/attack", {"": piece["attack"]}


def midgard(view):
    for whose, seat in (("own", view["seat"]), ("clan +1", 1 - view["seat"])):
        player = view["players"][seat]
        held = [entry["card"] for entry in player["runes"] + player["destinies"]]
        held += [player["leader"], player["ship"], *(player["defeated"] or [])]
        yield f"{whose}/cards/", held
        yield f"{whose}/goods/", player["goods"]
    for post in view["posts"]:
        yield f"{post['id']}/journey/", [post["journey"] and post["journey"]["card"]]
    yield "order/left/", view["order"]["left"] if view["order"] else {}


def helheim(view):
    yield "agenda/", [view["plot"] and view["plot"]["agenda"]]
    yield "draft/stock/", view["draft"]["stock"] if view["draft"] else {}
    for seat, power in enumerate(view["powers"]):
        yield f"seat {seat}/stock/", power["private"]["stock"] if power["private"] else {}
    for land in view["territories"][::5]:
        forces = Counter()
        for stack in land["armies"] or []:
            forces[stack["seat"] == view["seat"]] += stack["infantry"]
        for ship in land["docked"] or []:
            forces[ship["seat"] == view["seat"]] += (ship["cargo"] or {}).get("infantry", 0)
        yield f"{land['id']}/forces/own infantry", {"": forces[True]}
        yield f"{land['id']}/forces/other infantry", {"": forces[False]}


@pytest.mark.parametrize(
    ("name", "options", "blocks", "steps"),
    [
        ("valhalla", {}, valhalla, 100),
        ("jack", {}, jack, 120),
        ("nordic-glory", {"decks": ["seid", "thegn"]}, nordic_glory, 200),
        ("midgard", {}, midgard, 200),
        ("helheim", {}, helheim, 400),
    ],
)
def test_named_columns_hold_what_the_view_shows(name, options, blocks, steps):
    game = meadhall.load(name, **options)
    observations = observations_of(game)
    assert len(set(observations.names)) == len(observations.names)
    for number, state in enumerate(islice(positions(game, 1), 0, steps, steps // 10)):
        seat = (game.seats - 1) * (number % 2)
        values = observations.one(state, seat)
        found = {observations.names[column]: values[column] for column in values.nonzero()[0]}
        for prefix, expected in blocks(state.view(seat)):
            wanted = {
                prefix + key: n for key, n in Counter(expected).items() if key is not None and n
            }
            assert {key: n for key, n in found.items() if key.startswith(prefix)} == wanted


def game_with(encoder, monkeypatch):
    game = meadhall.load("valhalla")
    monkeypatch.setattr(game, "capability", lambda _: SimpleNamespace(Encoder=encoder))
    return game


def test_amounts_that_do_not_fit_a_byte_are_exact(monkeypatch):
    amounts = [[255], [256], [-1], [0.5], [200, 200, 1], [3, -5], [2**24]]

    class Encoder:
        def __init__(self, game):
            self.names = list("abcdefg")

        def write(self, state, seat, sink):
            for column, added in enumerate(amounts):
                for amount in added:
                    sink.add(column, amount)

    game = game_with(Encoder, monkeypatch)

    rows = observations_of(game).many([game.new()] * 2, [0, 1])

    assert rows[:, -len(amounts) :].tolist() == [[255, 256, -1, 0.5, 401, -2, 2**24]] * 2


@pytest.mark.parametrize("name", ["valhalla", "midgard"])
def test_both_kinds_of_encoder_start_with_the_seat_and_the_question(name):
    class Common(BaseEncoder):
        def write(self, view, row):
            pass

    game = meadhall.load(name)
    for state in islice(positions(game, 0), 0, 100, 4):
        common = Common(game).encode(state.view(1)).tolist()
        assert observations_of(game).one(state, 1)[: len(common)].tolist() == common


def test_an_encoder_whose_length_changes_is_named(monkeypatch):
    class Encoder(BaseEncoder):
        def write(self, view, row):
            row.skip(view["seat"])

    game = game_with(Encoder, monkeypatch)

    with pytest.raises(meadhall.InputError, match=r"as many columns .* but gave 5 and then 6"):
        observations_of(game).one(game.new(), 1)
