"""Packs that are valid, but far from the usual one."""

import copy
from random import Random

import pytest

import meadhall
from meadhall.match.history import Input, perform
from tests.games.midgard.scenario import A, game, seated
from tests.playing import random_move


def cards(pack, *kinds):
    return {name: card for name, card in pack["cards"].items() if card["kind"] in kinds}


def zeroes(pack):
    for card in pack["cards"].values():
        card |= {field: 0 for field in ("attack", "glory", "amount", "sole") if field in card}
        card |= {field: {} for field in ("reward", "cost", "goods") if field in card}
    pack["pack"]["board"] |= {"starting_goods": {}, "begging": {}, "church": [{"gain": {}}]}


def no_runes_ships_or_dice(pack):
    for name in cards(pack, "rune", "public longship", "private longship"):
        del pack["cards"][name]
    for die in pack["pack"]["dice"].values():
        die["count"] = 0


def one_shore_and_two_journeys(pack):
    for size in pack["pack"]["players"].values():
        size["shores"] = 1
    for name in cards(pack, "journey").keys() - {"kraken"}:
        del pack["cards"][name]
    pack["cards"]["kraken"] |= {"food": 1, "warriors": 1, "items": 1}


def mixed_faces(pack):
    faces = {"riposte": {"damage": 1, "shields": 1}, "wall": {"shields": 2}}
    pack["pack"]["faces"] |= faces
    pack["pack"]["dice"]["spear"]["faces"] = [*faces, "blank"]


def every_rune_twice(pack):
    pack["cards"] |= {f"{name}-2": rune for name, rune in cards(pack, "rune").items()}


def riches(pack):
    pack["pack"]["board"]["starting_goods"] = dict.fromkeys(["sword", "axe", "coin", "blame"], 99)
    pack["pack"]["board"]["begging"] = {"sword": 2, "axe": 2}


def changed_by(change):
    pack = copy.deepcopy(game(2).pack)
    change(pack)
    pack["pack"]["numbers"]["rounds"] = {"value": 3}
    return game(2).load(pack, 2, {"marker": "wolf"})


@pytest.mark.parametrize(
    "change",
    [
        zeroes,
        no_runes_ships_or_dice,
        one_shore_and_two_journeys,
        mixed_faces,
        every_rune_twice,
        riches,
    ],
)
def test_the_heuristic_and_a_random_player_finish_a_game(change):
    state, rng, bot = changed_by(change).new(), Random(0), meadhall.bot("heuristic", seed=0)
    while not state.over:
        move = random_move(state, rng)
        if A in state.waiting:
            assert state.game.picture(state.view(A))
            move = Input(type="choice", seat=A, key=state.key(A, bot.choose(state, A)))
        perform(state, move)
    assert state.view(None)["round"] == 3


def test_every_part_of_a_face_counts_and_only_an_empty_face_is_blank():
    scenario = seated(changed_by(mixed_faces)).set(A, sword=0, spear=4, favor=0)
    scenario.lay("troll", "t6").give_runes(A, "potential").answer(A, "place:troll")
    scenario.end_placement().order(A, {"troll": {"spear": 4}})
    scenario.roll("riposte", "wall", "riposte", "blank")
    assert scenario.view()["fight"]["showing"] == {"damage": 2, "shields": 4, "losses": 0}

    scenario.answer(A, "rune:potential")

    faces = [die["face"] for die in scenario.view()["fight"]["dice"]]
    assert faces == ["riposte", "wall", "riposte", None]


def test_a_second_true_vision_is_played_or_saved_before_any_card_is_drawn():
    scenario = seated(changed_by(every_rune_twice)).give_runes(A, "true-vision", "true-vision-2")
    scenario.answer(A, "place:sages-house", "peek:1", "rune:true-vision")
    assert scenario.options(A) == ["rune:true-vision-2", "pass"]

    scenario.answer(A, "rune:true-vision-2")

    assert len(scenario.deal().options(A)) == 1 + 2 + 2
