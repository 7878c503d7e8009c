"""What holds at every step of any game."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import meadhall
from meadhall.games.helheim.model import constants
from meadhall.games.helheim.rules import intel
from meadhall.games.helheim.rules.territory import needs_garrison
from meadhall.kernel.bitsets import has, members
from tests.playing import positions, snapshot, step

GAME = meadhall.load("helheim")
seeded = settings(max_examples=4, deadline=None, derandomize=True)


def check_invariants(state):
    world, game_map = state.world, state.map
    for seat, power in enumerate(state.powers):
        assert min(power.stock) >= 0
        assert 0 <= power.stability <= 10
        assert power.lands == sum(1 << n for n in range(game_map.size) if world.control[n] == seat)
        assert not power.hostile & power.pacts
        assert all(has(state.powers[n].hostile, seat) for n in members(power.hostile))
        assert power.allies.bit_count() <= 3
        assert (
            sum(
                agreement.kind == constants.TRADE and agreement.binds(seat)
                for agreement in state.agreements
            )
            <= 2
        )
    for ships in world.ships:
        assert all(
            len(ship.cargo) <= max(1, state.config.units[ship.kind].carries) for ship in ships
        )
    if state.phase == constants.MOBILIZATION and state.waiting:
        for land in range(game_map.size):
            assert all(
                state.is_shelter(ship.seat, land) for ship in world.ships[game_map.port(land)]
            )
            assert not any(army.invading for army in world.armies[land])
            if world.control[land] != constants.NONE and needs_garrison(state, land):
                assert world.garrison(land, world.control[land])


@pytest.mark.slow
@seeded
@given(st.integers(0, 10**6))
def test_random_play_keeps_the_world_sound_and_its_prompts_short(seed):
    for number, state in enumerate(positions(GAME, seed)):
        if number % 15 == 0:
            check_invariants(state)
            for seat in state.waiting[:1]:
                assert len(state.options(seat)) <= 30
                check_invariants(state.resample(seat, Random(number)))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_every_option_keeps_the_world_sound_and_guesses_true_to_fresh_cards(seed):
    options = {"quick_start": False, "shuffle_yields": True, "hunger_per_unit": True}
    game = meadhall.load("helheim", players=7 + seed, sea_zones=4 if seed % 2 else 8, **options)
    rng, compared = Random(seed), 0
    for number, state in enumerate(positions(game, seed)):
        if number % 15 or state.phase != constants.MOBILIZATION or not state.waiting:
            continue
        seat = rng.choice(state.waiting)
        guess = state.resample(seat, rng)
        check_invariants(state)
        check_invariants(guess)
        for card in state.powers[seat].cards:
            if card.round == state.round and card.kind in (
                constants.MUSTER,
                constants.SURVEY,
                constants.HOST,
            ):
                assert intel.make_card(guess, card.kind, card.subject).facts == card.facts
                compared += 1
    assert compared


def test_strong_play_keeps_it_sound_and_a_resample_can_be_played_on():
    state, rng, moves = GAME.new(), Random(1), 0
    while not state.over:
        moves += 1
        if state.waiting:
            state.apply(state.waiting[0], GAME.heuristic_action(state, state.waiting[0], rng))
        else:
            step(state, rng)
        if moves > 250 and state.waiting:
            check_invariants(state)
            moves, guess = 0, state.resample(state.waiting[0], rng)
            for _ in range(100):
                if not guess.over:
                    step(guess, rng)


@pytest.mark.parametrize("phase", [constants.CONVOYS, constants.SUPPLY, constants.MOBILIZATION])
def test_the_order_in_which_picks_arrive_never_matters(phase):
    rng = Random(phase)
    opening = next(s for s in positions(GAME, 5) if (s.round, s.phase) == (4, phase))
    first, second, picks = opening.clone(), opening.clone(), {}
    for seat in opening.waiting:
        picks[seat] = []
        while first.phase == phase and seat in first.waiting:
            picks[seat].append(rng.choice(first.options(seat)))
            first.apply(seat, picks[seat][-1])
    while any(picks.values()):
        seat = rng.choice(second.waiting)
        second.apply(seat, picks[seat].pop(0))

    assert snapshot(first) == snapshot(second)


def test_going_back_always_leads_to_a_question_that_was_asked():
    for number, state in enumerate(positions(GAME, 2)):
        seats = [seat for seat in state.waiting if state.can_retract(seat)]
        if number % 40 == 0 and seats:
            undone, seat = state.clone(), seats[0]
            while undone.can_retract(seat):
                length = len(undone.draft(seat).picks)
                undone.retract(seat)
                assert len(undone.draft(seat).picks) < length
                assert undone.options(seat)
