"""A viewer's view or prompt changes only if its version rises, and a secret pick raises none."""

from contextlib import suppress
from random import Random

import pytest

from meadhall import InputError
from meadhall.games import game_ids
from meadhall.match.match import Match
from meadhall.match.state import HUMAN
from tests.games.helheim.scenario import A, G, X, diplomacy, mobilization
from tests.server.clients import loaded


def shown(match, viewer):
    return match.views([viewer])[viewer], match.prompt(viewer), match.can_undo(viewer)


def play_at_random(match, rng):
    """Make a pick, or at times take one back. Returns the viewers whose versions rise."""
    if rng.random() < 0.08:
        go_back = rng.choice([match.undo, match.clear])
        with suppress(InputError):
            return go_back(rng.randrange(len(match.players))).visible_to
    seat = rng.choice(match.waiting)
    key = match.state.key(seat, rng.choice(match.state.options(seat)))
    return match.answer(seat, match.prompt_id(seat), key).visible_to


@pytest.mark.parametrize("name", game_ids())
@pytest.mark.parametrize(("seed", "picks"), [(0, 50), pytest.param(1, 300, marks=pytest.mark.slow)])
def test_a_view_or_prompt_changes_only_if_its_version_rises(name, seed, picks):
    game, rng = loaded(name), Random(seed)
    match = Match.start(game, [HUMAN] * game.seats, seed=seed)
    # What each viewer was last sent. It is worked out only when there is something to compare.
    copies = {}
    for _ in range(picks):
        if match.state.over:
            break
        before = match.copy()
        raised = play_at_random(match, rng)
        for viewer in [*range(game.seats), None]:
            if viewer in raised:
                copies.pop(viewer, None)
                continue
            if viewer not in copies:
                copies[viewer] = shown(before, viewer)
            assert shown(match, viewer) == copies[viewer], (viewer, match.moves[-1])


def versions_raised(scenario, *keys, seat=A):
    match = Match.resume(scenario.state, [HUMAN] * 8, [], seed=0)
    return [match.answer(seat, match.prompt_id(seat), key).visible_to for key in keys]


def test_the_game_master_is_sent_only_the_picks_that_change_what_he_sees():
    scenario = diplomacy().stock(A, gold=9)
    gift = ["gift", scenario.nation(G), "count:2"]
    assert versions_raised(scenario, *gift) == [{A}, {A}, {A, G, X}]
    assert versions_raised(diplomacy(), "defaults") == [{A, X}]
    sealed = versions_raised(mobilization().stock(A, gold=9), "buy", "good:food", "count:1")
    assert sealed == [{A}] * 3


def test_everybody_is_sent_a_private_move_that_changes_a_public_fact():
    everybody = {*range(8), None}
    assert versions_raised(diplomacy(), "neutrals", seat=X) == [everybody]
    pact = ["propose", "terms:nap", "nation:galdovia", "count:2", "nation:none", "send:offer"]
    assert versions_raised(diplomacy(), *pact) == [{A}] * 5 + [{A, G}]
    assert versions_raised(diplomacy().act(G, "ready"), *pact)[-1] == everybody
