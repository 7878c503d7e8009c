"""The heuristic bot: it has a use for every kind of move and every card, and sees the obvious."""

from random import Random

import pytest

import meadhall
from tests.games.nordic_glory.position_builder import FILES, blank, playing, scenario, side
from tests.games.nordic_glory.scenario import BLUE, RED

GAMES = 100
KINDS_OF_MOVE = {
    *("done", "draw", "place", "swap", "raven", "granted", "fill", "play", "pick", "card"),
    *("column", "predict", "rune", "reroll", "target", "protect", "upkeep"),
    *("draw:shield", "draw:ritual", "reroll:battle", "predict:higher", "predict:lower"),
}
RUNES = ["courage", "energy", "grace", "healing", "love", "peace", "strength"]


def moves_of(game, seed):
    """Each move of one game against itself, and what it did it with."""
    state, rng, bot = game.new(), Random(seed), meadhall.bot("heuristic", seed=seed)
    while not state.over:
        if state.chance is not None:
            state.resolve(state.chance.sample(rng))
            continue
        seat = state.waiting[0]
        key = state.key(seat, bot.choose(state, seat))
        verb = key.partition(":")[0]
        yield from (key, verb, (game.options["decks"][seat], key))
        if verb == "rune":
            yield state.view(None)["rune"]["rune"]
        state.play(seat, key)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("names", "more"),
    [(["thegn", "drang"], {*KINDS_OF_MOVE, *RUNES}), (["seid", "varg"], {"ability", "accept"})],
)
def test_it_makes_every_kind_of_move_and_plays_every_card_of_each_deck(names, more):
    """This also shows that no ritual is unplayable in its own deck."""
    game = meadhall.load("nordic-glory", decks=names)
    decks = FILES["decks"]
    unseen = {(name, f"play:{card}") for name in names for card in decks[name]["rituals"]} | more
    for seed in range(GAMES):
        unseen -= set(moves_of(game, seed))
        if not unseen:
            break
    assert unseen == set()


def chosen(table, seat=RED):
    return table.state.key(seat, meadhall.bot("heuristic", seed=0).choose(table.state, seat))


def test_it_strikes_where_the_jarl_would_fall():
    table = scenario(blue=side("x y z", y=blank(defense=3), defense=5))
    table.fight(lead=8)
    assert chosen(table) == "target:r1c2"


def test_it_shields_its_jarl_with_protection():
    table = scenario(blue=side("x y z", z=blank(defense=20, rune="protection"), defense=2))
    table.roll_rune("protection")
    table.fight(lead=13)
    table.target("x")
    assert chosen(table, BLUE) == "protect:r1c3"


def test_it_brings_a_strong_shield_forward():
    table = scenario(side("a b c / . e .", e=blank(attack=10)), at="movement")
    assert chosen(table) == "swap:r1c2-r2c2"


@pytest.mark.parametrize("bot", ["novice", "heuristic", "search:20"])
def test_a_bot_keeps_its_troll_on_its_own_side(bot):
    """The enemy's best shield is a tempting thing to destroy, but the troll would hit back."""
    blue = side("x y z / r . .", y=blank(attack=25, defense=20), r=blank(attack=1))
    table = playing("heart-troll", blue=blue)
    picks = {meadhall.bot(bot, seed=seed).choose(table.state, RED) for seed in range(4)}
    assert all(table.state.key(RED, pick).startswith("pick:own") for pick in picks)


def test_it_gives_a_troll_away_to_destroy_the_enemys_last_shield():
    table = scenario(side("a b c", hand="heart-troll"), side(". y .", shield_deck=""))
    table.answer(RED, chosen(table))
    table.answer(RED, chosen(table))
    assert table.state.result == (1, 0)


def test_it_does_not_destroy_its_own_last_shields():
    table = scenario(side("a b c", hand="ragnarok", shield_deck=""))
    assert chosen(table) == "done"
