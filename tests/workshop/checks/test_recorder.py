"""A game that began from a position is written as a check."""

from pathlib import Path
from random import Random

import pytest

import meadhall
from meadhall.kernel.capabilities import Positions
from meadhall.match.history import Input, perform
from meadhall.packs.capabilities import Checks
from meadhall.workshop.checks.recorder import record_check
from tests.workshop.checks.running import GAME, failures

IDEAS = Path(__file__).parents[2] / "games/nordic_glory/cards/ideas"


def laid_out(card, game=GAME):
    tool = game.require(Positions)
    return Input(type="position", seat=None, key=tool.answer(game, tool.Query(card=card))["text"])


def choice(key):
    return Input(type="choice", seat=0, key=key)


def test_it_has_the_moves_in_the_tables_words_and_expects_what_changed():
    text = """format = 1\ngame = "nordic-glory"
    red = { hand = ["cursing-pole"], row1 = ["old-scar"] }
    blue = { row1 = [{ card = "oath-warden", damage = 1 }] }"""
    start = Input(type="position", seat=None, key=text)

    check = record_check(GAME, [start, choice("play:cursing-pole"), choice("pick:enemy-r1c1")])

    assert check.name == "Cursing Pole"
    assert "Blue row 1: Oath Warden with 1 damage, empty, empty" in check.position
    assert check.moves == "Red: Play Cursing Pole\nRed: Blue's Oath Warden (Row 1, column 1)"
    assert check.expect.splitlines() == [
        "Red hand is empty",
        "Red discard is Cursing Pole",
        "Blue Oath Warden damage is 3",
        "Blue Oath Warden defense is 14",
    ]


def test_a_game_in_which_nothing_has_happened_is_refused():
    with pytest.raises(meadhall.InputError, match="Nothing has changed yet"):
        record_check(GAME, [laid_out("battle-cry")])


@pytest.mark.parametrize(
    ("pack", "step"),
    [(None, 30), pytest.param(IDEAS, 4, marks=pytest.mark.slow)],
    ids=["own", "ideas"],
)
def test_any_random_play_becomes_a_check_that_passes_and_needs_its_moves(pack, step):
    game = meadhall.load("nordic-glory", pack=pack)
    language = game.require(Checks).check_language(game)
    for card in list(game.reference()["cards"])[::step]:
        rng, state, history = Random(card), game.new(), [laid_out(card, game)]
        perform(state, history[0])
        for _ in range(rng.randrange(4, 50)):
            if state.chance:
                key = state.chance.key(state.chance.sample(rng))
                history.append(Input(type="chance", seat=state.chance.seat, key=key))
            elif not state.over:
                seat = state.waiting[0]
                keys = [state.key(seat, option) for option in state.options(seat)]
                key = f"play:{card}" if f"play:{card}" in keys else rng.choice(keys)
                history.append(Input(type="choice", seat=seat, key=key))
            else:
                break
            perform(state, history[-1])

        check = record_check(game, history)

        assert failures(check.position, check.moves, check.expect, language) == []
        assert len(failures(check.position, "stop here", check.expect, language)) > 0
