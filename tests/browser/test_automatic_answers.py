"""The answers that the page sends for a player, and that they give away no secret."""

import json
from itertools import islice
from random import Random

import pytest
from playwright.sync_api import expect

import meadhall
from meadhall.match.match import Match
from meadhall.match.state import HUMAN
from tests.browser.positions import asks, reach
from tests.browser.test_gestures import with_sample_board
from tests.playing import positions

pytestmark = pytest.mark.slow

PAIRS = 150

# The prompts at which the key that a person would see sent differs between two twins. With
# `isCareless`, every only answer is taken to be public.
TELLING_PROMPTS = """async ([game, data, isCareless]) => {
    const {reference, pairs} = JSON.parse(data);
    const {createBoard} = await import(`/games/${game}/board.js`);
    const board = createBoard(document.createElement("div"), {reference});
    const sent = ({prompt, view}) => {
        const only = board.onlyAnswer(prompt, view);
        return only && (only.isPublic || isCareless) ? only.key : null;
    };
    const telling = pairs.filter(([one, twin]) => sent(one) !== sent(twin));
    return [...new Set(telling.map(([{prompt}]) => prompt.kind))];
}"""


def as_asked(state, seat):
    match = Match.resume(state, [HUMAN] * state.game.seats, [], 0)
    return {"prompt": match.prompt(seat), "view": state.view(seat)}


def twins(game):
    """Prompts with few options, each beside one that the opponent could not tell from it."""
    rng = Random(0)
    for seed in range(50):
        for state in positions(game, seed):
            if len(state.waiting) != 1 or rng.random() < 0.5:
                continue
            [seat] = state.waiting
            twin = state.resample(1 - seat, rng)
            if min(len(state.options(seat)), len(twin.options(seat))) <= 3:
                yield as_asked(state, seat), as_asked(twin, seat)


# Valhalla has no secrets, and Helheim answers only in phases that hide who is asked.
@pytest.mark.parametrize(
    ("game_id", "hides_hand"), [("nordic-glory", True), ("jack", True), ("midgard", False)]
)
def test_what_is_sent_in_front_of_a_person_depends_on_no_secret(visit, game_id, hides_hand):
    game, page = meadhall.load(game_id), visit().page
    data = json.dumps({"reference": game.reference(), "pairs": [*islice(twins(game), PAIRS)]})
    page.goto(f"/rules/{game_id}")

    assert page.evaluate(TELLING_PROMPTS, [game_id, data, False]) == []
    assert bool(page.evaluate(TELLING_PROMPTS, [game_id, data, True])) == hides_hand


def test_a_standing_pass_answers_its_prompts_until_its_event(visit):
    opening = reach(meadhall.load("nordic-glory"), asks("draw"))
    player = with_sample_board(visit()).sit(opening)

    player.click(player.button("To the Rituals"))

    sent = [move.key for move in player.table.history if move.type == "choice" and move.seat == 0]
    assert (sent, player.asked) == (["draw:shield", "done"], "rituals")
    expect(player.button("Stop passing")).to_have_count(0)
