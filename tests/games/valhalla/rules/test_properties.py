"""What holds from any position, under any options and any pack that loads."""

from random import Random

import pytest
from hypothesis import assume, given, seed, settings
from hypothesis import strategies as st

from meadhall.kernel.errors import InputError
from tests.games.valhalla.scenario import RED, Scenario, loaded, position, throw, with_pack
from tests.playing import step

OPTIONS = st.fixed_dictionaries(
    {option.name: st.sampled_from(list(option.choices)) for option in loaded().offered}
)


@st.composite
def games(draw):
    if draw(st.booleans()):
        return loaded(**draw(OPTIONS))
    shoal, *harbours = draw(st.lists(st.integers(25, 35), min_size=1, unique=True))
    shipyard = draw(st.integers(13, 24))
    assume(shipyard + 4 != shoal)
    faces = [1, 2, 3, 4, *draw(st.lists(st.integers(0, 4), max_size=3))]
    spaces = {"shipyard": shipyard, "shoal": shoal, "harbours": harbours}
    return with_pack(draw(OPTIONS), die={"faces": faces}, spaces=spaces)


@st.composite
def positions(draw):
    """Random positions, crowded where most rules apply: the entry, shipyard and third row."""
    game, rng = draw(games()), Random(draw(st.integers(0, 10**9)))
    spaces = game.pack["pack"]["spaces"]
    yard, moorings = spaces["shipyard"], [spaces["shipyard"], *spaces["harbours"]]
    places = [0, 1, 2, 3, 4, 12, yard - 1, yard, yard, yard + 4, *range(24, 36), *moorings]
    holders, fleets = {spaces["shoal"]: None}, []
    for seat in range(2):
        ships, size = [], rng.randint(1, 6)
        while len(ships) < size:
            space = rng.choice(places)
            if space == 0:
                ships.append("w1")
            elif space not in holders or (holders[space] == seat and space in moorings):
                holders[space] = seat
                ships.append(f"{space}d" if space == yard and rng.random() < 0.6 else f"{space}")
        fleets.append(" ".join(ships))
    return position(game, *fleets), rng


def examples(count):
    return lambda test: seed(1)(settings(max_examples=count, deadline=None, database=None)(test))


@examples(120)
@given(positions())
def test_no_position_is_a_dead_end(start):
    state, rng = start
    for _ in range(state.game.max_decisions):
        if state.over:
            break
        step(state, rng)
    assert state.result in [(1, 0), (0, 1)]


@examples(40)
@given(positions())
def test_play_keeps_the_fleets_whole_and_apart(start):
    """Decoding refuses ships that share a space wrongly, lie on the shoal or are damaged at sea."""
    state, rng = start
    game = state.game
    for _ in range(40):
        if state.over:
            break
        step(state, rng)
        assert game.decode(game.encode(state)).view(None) == state.view(None)


@examples(60)
@given(positions(), st.integers(1, 4))
def test_every_key_is_listed_or_refused_and_the_view_agrees(start, face):
    table = Scenario(start[0])
    table.roll(face)
    state, legal = table.state, table.moves
    if state.waiting:
        choice = state.choice(RED)
        allowed = [k for n, k in enumerate(state.game.keys) if choice.refusal(state, n) is None]
        assert sorted(allowed) == sorted(legal)
    assert [course["key"] for course in table.view["courses"] if not course["refusal"]] == legal
    assert (table.view["no_move"] is None) == bool(legal)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("ships", [30]),
        ("ships", [36]),
        ("ships", [9, 9]),
        ("ships", [20]),
        ("ships", ["9"]),
        ("ships", [25]),
        ("ships", []),
        ("waiting", 6),
        ("damaged", 1),
    ],
)
def test_an_impossible_snapshot_is_refused(field, value):
    game = loaded()
    snapshot = game.encode(throw(2, "9", "20 26 27").state)
    snapshot["position"]["fleets"][RED][field] = value
    with pytest.raises(InputError, match="damaged"):
        game.decode(snapshot)
