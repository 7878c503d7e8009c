"""What holds at every step of any game."""

import re
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import meadhall
from meadhall.games.midgard.model import constants
from meadhall.kernel.hidden.zones import card_of
from tests.playing import positions, snapshot, step

GAMES = {players: meadhall.load("midgard", players=players) for players in (2, 3, 4)}
seeded = settings(max_examples=12, deadline=None, derandomize=True)
games = given(st.sampled_from(list(GAMES.values())), st.integers(0, 10**6))


def cards_in(state):
    """Every card, wherever it is, by deck."""
    players, decks = state.players, [deck.cards() for deck in state.decks]
    enemies = [*decks[0], *decks[1], *decks[2], *state.enemy_discards]
    enemies += [post.enemy for post in state.posts] + [c for p in players for c in p.defeated]
    runes = [n for n in range(10) for player in players if player.runes >> n & 1]
    held = [card for player in players for card in player.destinies.cards()]
    return [
        Counter(card for card in cards if card != constants.NONE)
        for cards in (
            enemies,
            [
                *decks[constants.JOURNEYS],
                *state.journey_discards,
                *map(card_of, state.journeys.held()),
            ],
            [*decks[constants.RUNES], *state.rune_spaces, *runes],
            [*decks[constants.DESTINIES], *held, *map(card_of, state.offer.places)],
            [*decks[constants.MERCHANTS], *state.merchants],
        )
    ]


def check_invariants(state, all_cards):
    holders = [state.supply, state.crafted, *(p.goods for p in state.players)]
    holders += [post.crew for post in state.posts]
    assert [sum(holder[kind] for holder in holders) for kind in range(3)] == [12, 12, 10]
    assert min(min(holder) for holder in holders) >= 0
    assert cards_in(state) == all_cards
    for seat, player in enumerate(state.players):
        away = sum(constants.warriors_in(post.crew) for post in state.posts if post.seat == seat)
        assert player.warriors() + away <= 8
        placed = sum(seats >> seat & 1 for seats in state.visitors) - bool(player.begging)
        assert placed + player.begging + player.idle == player.workers


@seeded
@games
def test_dice_cards_and_workers_are_conserved_and_no_stock_is_negative(game, seed):
    all_cards = cards_in(game.new())
    assert [cards.total() for cards in all_cards] == [16 + 21 + 36, 18, 10, 12, 8]
    for number, state in enumerate(positions(game, seed)):
        check_invariants(state, all_cards)
        if number % 10 == 0:
            check_invariants(state.resample(number % game.seats, Random(number)), all_cards)
    assert state.round == 8


@pytest.mark.parametrize("players", GAMES)
def test_they_are_conserved_in_strong_play_too(players):
    state, rng, bot = GAMES[players].new(), Random(players), meadhall.bot("heuristic", seed=1)
    all_cards = cards_in(state)
    while not state.over:
        if state.waiting:
            state.apply(state.waiting[0], bot.choose(state, state.waiting[0]))
        else:
            step(state, rng)
        check_invariants(state, all_cards)


@seeded
@games
def test_the_order_in_which_picks_arrive_never_changes_the_result(game, seed):
    rng = Random(seed)
    openings = [
        state.clone()
        for state in positions(game, seed)
        if len(state.waiting) > 1 and not any(map(state.can_retract, range(game.seats)))
    ]
    for opening in openings:
        first, second, picks = opening.clone(), opening.clone(), {}
        for seat in opening.waiting:
            picks[seat] = []
            while first.drafts and seat in first.waiting:
                picks[seat].append(rng.choice(first.options(seat)))
                first.apply(seat, picks[seat][-1])
        while second.drafts:
            seat = rng.choice(second.waiting)
            second.apply(seat, picks[seat].pop(0))
        assert snapshot(first) == snapshot(second)


def test_each_of_the_48_steps_can_be_found_in_the_code_by_its_number():
    code = "".join(file.read_text("utf-8") for file in GAMES[2].home.rglob("*.py"))
    assert {int(number) for number in re.findall(r"\b[Ss]tep (\d+)", code)} == set(range(1, 49))
