"""Twins made by playing the same moves again from a point where one secret differs.

A twin from `resample` keeps any secret that the game's `redeal` forgets, and so cannot find it.
"""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from meadhall.conformance.random_play import AnyGame, chances, random_move, snapshot, viewers
from meadhall.conformance.twins import observation, observe_move
from meadhall.kernel.errors import IllegalMove
from meadhall.kernel.state import State
from meadhall.match.history import Input, perform

# Whether the rules keep the outcome that this state awaits from this viewer.
IsHidden = Callable[[State, int | None], bool]

# How many positions are given two outcomes, and how many moves each pair is then played on.
_POSITIONS = 16
_MOVES_AFTER = 12


def check_changed_outcomes(game: AnyGame, is_hidden: IsHidden) -> int:
    """Give chance two outcomes, and play on. Returns how many pairs `is_hidden` called secret.

    Any other outcome is followed too, if the viewer is sent nothing of it.
    """
    secret_pairs = 0
    for seed, state in enumerate(chances(game, _POSITIONS)):
        chance, rng = state.chance, Random(seed)
        assert chance is not None
        keys = [chance.key(outcome) for outcome, _ in chance.outcomes()]
        if len(keys) < 2:
            continue
        moves = [Input(type="chance", seat=chance.seat, key=key) for key in rng.sample(keys, 2)]
        for viewer in viewers(game):
            is_secret = is_hidden(state, viewer)
            # An open roll may be shown only with the last of its dice.
            if not is_secret and keys[0].startswith("roll:"):
                continue
            one, other = state.clone(), state.clone()
            is_alike = _look_alike(one, other, moves, viewer)
            assert is_alike or not is_secret, f"the {chance.purpose} leaks to viewer {viewer}"
            secret_pairs += is_secret
            if is_alike:
                _check_same_resample(one, other, viewer)
                _play_on(one, other, viewer, rng)
    return secret_pairs


def check_into_chance(game: AnyGame) -> int:
    """A secret that is dealt again at a prompt must be dealt again at the chance that follows.

    Returns how many pairs were compared.
    """
    compared = 0
    for seed, (state, move) in enumerate(_moves_into_chance(game)):
        for viewer in viewers(game):
            one, other = state.clone(), state.resample(viewer, Random(seed))
            if _accepts(other, move) and _look_alike(one, other, [move, move], viewer):
                _check_same_resample(one, other, viewer)
                compared += 1
    return compared


def _moves_into_chance(game: AnyGame) -> Iterator[tuple[State, Input]]:
    """The first few picks of a random game after which chance is awaited."""
    state, rng, found = game.new(), Random(0), 0
    while not state.over and found < _POSITIONS // 2:
        before, move = state.clone(), random_move(state, rng)
        perform(state, move)
        if before.waiting and state.chance:
            found += 1
            yield before, move


def _play_on(one: State, other: State, viewer: int | None, rng: Random) -> None:
    """Play the same moves in both twins. They must look alike until the viewer learns more."""
    for _ in range(_MOVES_AFTER):
        if one.over or not _accepts(other, move := random_move(one, rng)):
            return
        first, second = observe_move(one, move, viewer), observe_move(other, move, viewer)
        if first.frames != second.frames or observation(one, viewer) != observation(other, viewer):
            has_learned = first.has_learned or second.has_learned
            assert has_learned, f"an earlier outcome leaks to viewer {viewer} at {move.key}"
            return
    _check_same_resample(one, other, viewer)


def _look_alike(one: State, other: State, moves: Sequence[Input], viewer: int | None) -> bool:
    """Make a move in each, and compare all that the viewer is sent."""
    is_log_alike = (
        observe_move(one, moves[0], viewer).frames == observe_move(other, moves[1], viewer).frames
    )
    return is_log_alike and observation(one, viewer) == observation(other, viewer)


def _accepts(state: State, move: Input) -> bool:
    try:
        perform(state.clone(), move)
    except IllegalMove:
        return False
    return True


def _check_same_resample(one: State, other: State, viewer: int | None) -> None:
    deals = [snapshot(state.resample(viewer, Random(0))) for state in (one, other)]
    assert deals[0] == deals[1], f"a resample keeps a secret from viewer {viewer}"
