"""What holds in every game, and in crowded positions that random play seldom reaches."""

from itertools import combinations
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from meadhall.kernel.bitsets import members
from tests.games.jack.scenario import GAME, GRAIDON, JACK, Scenario, scenario
from tests.playing import positions, step

SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=25)
SEEDS = st.integers(0, 2**32)
FACES = GAME.reference()["cards"]
CHARACTERS = [card for card, face in FACES.items() if face["kind"] == "character"]
GEAR = [card.id for card in GAME.config.cards if card.is_equipment]


def crowded(seed):
    """A short line that carries much of the pack's equipment."""
    rng = Random(seed)
    line = [[card] for card in rng.sample(CHARACTERS, 5)]
    for card in rng.sample(GEAR, 14):
        rng.choice(line).append(card)
    hands, actions = (rng.randrange(6), rng.randrange(6)), rng.choice([1, 2, 2])
    drawing = " ".join(map("+".join, line))
    return scenario(drawing, mover=rng.randrange(2), hands=hands, actions=actions)


def all_cards(state):
    sides = [state.side(JACK), state.side(GRAIDON)]
    sets = [state.discards, *(piece.gear | piece.card.bit for piece in state.line)]
    sets += [cards for side in sides for cards in (side.hand.cards, side.kills)]
    singles = [*(piece.stone for piece in state.line), *(side.curse for side in sides)]
    listed = [card for cards in sets for card in members(cards)]
    return sorted([*listed, *state.draw_pile.pool, *(card for card in singles if card >= 0)])


@SEEDED
@given(SEEDS)
def test_the_52_cards_are_conserved_and_no_count_goes_wrong(seed):
    for state in positions(GAME, seed):
        assert all_cards(state) == list(range(52))
        assert min(state.actions, state.jack.score, state.graidon.score) >= 0
        for hand in (state.jack.hand, state.graidon.hand):
            assert hand.count == hand.cards.bit_count() == len(hand.draws) + hand.shown.bit_count()
            assert hand.count <= 7


@SEEDED
@given(SEEDS)
def test_a_resample_conserves_the_cards_and_plays_on_to_the_end(seed):
    rng, state = Random(seed), GAME.new()
    while not state.over:
        state = state.resample(rng.choice([JACK, GRAIDON, None]), rng)
        assert all_cards(state) == list(range(52))
        for _ in range(7):
            if not state.over:
                step(state, rng)


def confirmable(state, seat):
    """Every attack that can be confirmed from here, having checked that no pick is a dead end."""
    found, seen, open_states = set(), set(), [state]
    while open_states:
        table = Scenario(open_states.pop())
        keys = table.offered("attack", "double", "split", "use", "confirm")
        assert keys or table.asked == (seat, "turn")
        for key in keys:
            after = table.state.clone()
            after.play(seat, key)
            if key == "confirm":
                found.add(shape(table.state))
            elif shape(after) not in seen:
                seen.add(shape(after))
                open_states.append(after)
    return found


def shape(state):
    strikes = [(strike.target, strike.share, strike.arms) for strike in state.attack.strikes]
    return state.attack.attacker, *strikes


def single_attacks(view):
    """The legal single attacks by §5, found by trying every set of cards."""
    line, seat = view["line"], view["mover"]
    for place, piece in enumerate(line):
        arms = [FACES[card] for card in piece["gear"] if FACES[card]["attack"]["role"]]
        picks = [pick for size in range(len(arms) + 1) for pick in combinations(arms, size)]
        for aim, target in enumerate(line):
            is_barred = target["shielded"] and abs(aim - place) == 1
            if piece["seat"] == seat != target["seat"] and not is_barred:
                for pick in picks:
                    if is_legal(view, piece, target, aim - place, [c["attack"] for c in pick]):
                        yield piece["card"], target["card"], frozenset(c["id"] for c in pick)


def is_legal(view, piece, target, offset, uses):
    reaches = [use["reach"] for use in uses if use["role"] == "weapon"] or [piece["own_reach"]]
    is_quick = any(use["actions"] for use in uses)
    return (
        all(offset in reach for reach in reaches)
        and piece["attack"] + sum(use["value"] for use in uses) >= target["defence"]
        and (1 if is_quick else FACES[piece["card"]]["attack"]["actions"]) <= view["actions"]
        and sum(use["cost"] for use in uses) <= view["sides"][piece["seat"]]["hand"]["count"]
    )


@settings(SEEDED, max_examples=80)
@given(SEEDS)
def test_the_picks_lead_to_every_legal_attack_and_to_nothing_else(seed):
    table = crowded(seed)
    ids = [card.id for card in GAME.config.cards]
    built = {
        (ids[attacker], ids[strikes[0][0]], frozenset(ids[c] for c in members(strikes[0][2])))
        for attacker, *strikes in confirmable(table.state, table.view["mover"])
        if len(strikes) == 1
    }
    assert built == set(single_attacks(table.view))


@SEEDED
@given(SEEDS)
def test_no_legal_option_is_missing_from_the_list(seed):
    state, rng = crowded(seed).state, Random(seed)
    for _ in range(12):
        if state.waiting:
            choice = state.choice(state.waiting[0])
            legal = [o for o in range(len(GAME.keys)) if choice.refusal(state, o) is None]
            assert sorted(state.options(choice.seat)) == legal != []
        if not state.over:
            step(state, rng)
