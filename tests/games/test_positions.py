"""What holds for the positions of every game, over seeded random games and random edits."""

from copy import deepcopy
from random import Random

import pytest

from meadhall import InputError
from meadhall.bots import bot
from meadhall.conformance.random_play import step, viewers
from meadhall.kernel.capabilities import Positions
from meadhall.match.history import StoredEvent, perform
from meadhall.match.play_on import as_known_to
from meadhall.packs.positions.text import to_toml
from tests.games.positions import SETUPS, game_of, laid_out, random_game, spread, text_of

TESTED = [setup for setup in SETUPS if setup not in ("midgard for two", "helheim")]
pytestmark = [pytest.mark.slow, pytest.mark.parametrize("setup", TESTED)]

SEED = 0
EDITS = 8
STEPS_AFTER_AN_EDIT = 16
MOVES_COMPARED = 120
JUNK = [-1, 10**30, 2.5, True, "", "nobody", "\0", [], [[]], {}, {"x": 1}]


def ask(game, **query):
    tool = game.require(Positions)
    return tool.answer(game, tool.Query(**query))


def is_whole(state):
    """Whether nothing is under way that a position leaves out, such as an order or an offer."""
    has_talked = any(power.this_round.actions for power in getattr(state, "powers", ()))
    has_talked &= bool(state.waiting) and state.steps[-1].NAME == "diplomacy"
    return not has_talked and not any(map(state.can_retract, range(state.game.seats)))


def test_the_game_goes_on_from_its_file_as_it_would_have(setup):
    moves, points = random_game(setup, SEED)
    points = [point for point in points if is_whole(point.state)]
    assert len(points) >= 6
    for state, length in spread(points, 6):
        text = text_of(state)
        resumed = laid_out(state.game, text)
        for move in moves[length : length + MOVES_COMPARED]:
            events = [*map(StoredEvent.of, perform(resumed, move).events)]
            assert [(e.text, e.audience) for e in events] == [
                (e.text, e.audience) for e in move.events
            ], text


def test_the_editor_gives_back_the_text_that_it_was_given(setup):
    for state, _ in spread(random_game(setup, SEED)[1], 4):
        text = text_of(state)
        read = ask(state.game, text=text)

        assert (read["problems"], read["text"]) == ([], text)
        assert ask(state.game, layout=read["layout"])["text"] == text


def test_a_viewers_position_does_not_depend_on_what_is_hidden_from_it(setup):
    rng, game, changed = Random(SEED), game_of(setup), 0
    for state, _ in spread(random_game(setup, SEED)[1], 4):
        viewer = rng.choice(viewers(game))
        twin = as_known_to(state, viewer, rng)
        text = text_of(as_known_to(state, viewer, Random(1)))

        assert text == text_of(as_known_to(twin, viewer, Random(1)))
        assert ask(game, text=text)["problems"] == []
        changed += text != text_of(state)
    assert bool(changed) == game.has_secrets


def random_value(field, rng):
    """A value that the form would offer, with a liking for its limits."""
    if field["kind"] == "whole":
        least, most = field["least"], field["most"]
        return rng.choice([least, most, *(min(most, max(least, n)) for n in (1, 2, 3))])
    if field["kind"] == "name":
        return rng.choice(field["choices"] or [{"value": ""}])["value"]
    if field["kind"] == "list":
        return [random_value(field["item"], rng) for _ in range(rng.randrange(3))]
    if field["kind"] == "table":
        parts = [part for part in field["fields"] if part["required"] or rng.random() < 0.3]
        return {part["name"]: random_value(part, rng) for part in parts}
    return rng.random() < 0.5


def edited(value, field, rng):
    """The value with one part replaced, added or taken out."""
    if field["kind"] == "table" and isinstance(value, dict):
        part = rng.choice([p for p in field["fields"] if p["name"] not in ("players", "options")])
        return value | {part["name"]: edited(value.get(part["name"]), part, rng)}
    if field["kind"] == "list" and isinstance(value, list) and value:
        value, place = deepcopy(value), rng.randrange(len(value))
        added, changed = random_value(field["item"], rng), edited(value[place], field["item"], rng)
        value[place : place + 1] = rng.choice([[], [value[place], added], [changed], [changed]])
        return value
    return rng.choice(JUNK) if rng.random() < 0.1 else random_value(field, rng)


def play_on(state, rng, steps):
    """Do all that a table does with a state: show it, store it, and have bots and chance move."""
    game, player = state.game, bot("heuristic", 1)
    for viewer in (0, game.seats - 1, None):
        game.picture(state.view(viewer))
        state.resample(viewer, rng)
    for number in range(steps):
        if state.over:
            return
        if state.waiting and number % 8 == 0:
            seat = rng.choice(state.waiting)
            state.describe_options(seat)
            state.apply(seat, player.choose(state, seat))
        else:
            step(state, rng)
    game.decode(game.encode(state))


def test_an_edited_position_is_refused_with_its_cause_or_can_be_played(setup):
    rng, game, outcomes = Random(SEED), game_of(setup), set()
    for state, _ in spread(random_game(setup, SEED)[1], 2):
        start = ask(game, text=text_of(state))
        layout = start["layout"]
        for _ in range(EDITS):
            tried = edited(layout, start["form"], rng)
            try:
                state = laid_out(game, to_toml(game.id, tried))
            except InputError as refusal:
                heading, *problems = str(refusal).split("\n  ")
                assert heading == "This position cannot be played."
                assert all(": " in problem for problem in problems)
                outcomes.add("refused")
            else:
                play_on(state, rng, STEPS_AFTER_AN_EDIT)
                outcomes.add("played")
                layout = tried
    assert outcomes == {"refused", "played"}
