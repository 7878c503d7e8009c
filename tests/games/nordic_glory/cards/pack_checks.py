"""What must hold of any pack: it is refused clearly, or its games keep every invariant."""

import json
import re
from collections import Counter
from inspect import signature
from random import Random

from meadhall import PackError
from meadhall.bots import Sight
from meadhall.bots.hints import top_options
from meadhall.bots.search.budget import Budget
from meadhall.conformance import copies, features, play, repeatability, secrets
from meadhall.conformance.random_play import prompts, random_move, snapshot, viewers
from meadhall.games.nordic_glory.game import NordicGlory
from meadhall.games.nordic_glory.model.constants import NONE
from meadhall.games.nordic_glory.model.effects import ATTACHED
from meadhall.kernel.state import State
from meadhall.match.history import Input, perform
from scripts.generate_types import event_data, types_of
from tests.conformance.hidden import HIDDEN
from tests.games.nordic_glory.rules.test_properties import check_no_gaps
from tests.typed import check

_MOST_REWRITES = 60
_CARD_AND_SECTION = re.compile(r'cards\.toml: "([\w ]+)"([^\n]*)\n(.*)', re.DOTALL)
_PLACEHOLDER = re.compile(r"[{}]|(?<! is )(?<! is not )\bNone\b|  | [.,:]|\.\.")
_TURN_PROMPTS = ("draw", "movement", "rituals", "runes")


def loaded(pack):
    """Load a `RandomPack`, rewriting each card that is refused. Every refusal must be clear."""
    for _ in range(_MOST_REWRITES):
        try:
            return NordicGlory.load(pack.files, None, pack.options)
        except PackError as error:
            for card in sorted({*map(_refused_card, error.problems)}):
                pack.rewrite(card)
    raise AssertionError("a card is refused however it is written")


def _refused_card(problem):
    """The card that a problem names. A fault in a line must have carets under some of its words."""
    found = _CARD_AND_SECTION.fullmatch(problem)
    assert found, problem
    card, place, message = found.groups()
    if " line " in place:
        line, carets, message = message.split("\n", 2)
        assert carets.strip(), problem
        assert line[carets.index("^") : len(carets)].strip() or len(carets) >= len(line), problem
    assert message.rstrip().endswith((".", "?")), problem
    return card.lower().replace(" ", "-")


def real_cards(state):
    """How many of each card the game holds. Tokens and copied rituals are not cards."""
    pieces = [piece for piece in state.grid if piece and not state.is_token(piece.serial)]
    cards = [*map(state.real_card, pieces)]
    cards += [e.card for e in state.effects if e.kind == ATTACHED and not state.is_token(e.source)]
    cards += [step.outer for step in state.steps if step.NAME == "spend"]
    for side in state.sides:
        cards += [card for pile in side.piles() for card in pile.cards()]
        cards += [*side.shield_deck.cards(), *side.ritual_deck.cards(), side.playing]
        for element, card in state.config.element_cards.items():
            cards += [card] * side.elements[element]
    return Counter(card for card in cards if card != NONE)


def check_invariants(game, seed):
    """Play one random game, and check the cards, the grid, the log and a snapshot at each step."""
    state, rng, data = game.new(), Random(seed), event_data(game.id)
    brought = real_cards(state)
    while not state.over:
        assert real_cards(state) == brought
        if state.waiting:
            _check_prompt(state, rng.choice(viewers(game)))
        for event in perform(state, random_move(state, rng)).events:
            check(event.data, data[event.kind])
            assert event.kind == "phase" or _is_sentence(event.text), event.text
        saved = snapshot(state)
        assert snapshot(game.decode(json.loads(json.dumps(saved)))) == saved


def _check_prompt(state, viewer):
    view, seat = state.view(viewer), state.waiting[0]
    check(view, types_of(state.game.id).View)
    assert _is_sentence(view["asking"]["text"]), view["asking"]["text"]
    labels = [state.label(seat, option) for option in state.options(seat)]
    assert len(set(labels)) == len(labels) > 0
    assert [*filter(_PLACEHOLDER.search, labels)] == []
    check_no_gaps(state)
    if view["asking"]["kind"] in _TURN_PROMPTS:
        for side in view["sides"]:
            assert all(piece["troll"] or piece["defense"] > 0 for piece in side["grid"] if piece)
            assert side["looking"]["count"] == 0
            assert side["playing"] is None


def _is_sentence(text):
    return text[:1].isupper() and text.endswith((".", "?")) and not _PLACEHOLDER.search(text)


def is_hidden(state, viewer):
    """Whether the rules hide the awaited outcome, and no card shows it straight afterwards."""
    if not HIDDEN["nordic-glory"](state, viewer):
        return False
    chance = state.chance
    keys = [chance.key(outcome) for outcome, _ in chance.outcomes()]
    draws = [Input(type="chance", seat=chance.seat, key=key) for key in keys]
    lines = [line.text for draw in draws for line in perform(state.clone(), draw).events]
    return not any(" shows " in line or " looks at " in line for line in lines)


def _check_small_search(game):
    """The suite's check of the search, at two prompts: it would take seconds for all of them."""
    for state in Random(0).sample(prompts(game, 1), 2):
        seat, budget = state.waiting[0], Budget(simulations=4.0)
        one, other = (
            [
                (each.option, each.chance)
                for each in top_options(Sight(twin, seat), budget, Random(0))
            ]
            for twin in (state, state.resample(seat, Random(0)))
        )
        assert one == other, "the search peeks"


def _conformance_checks():
    """Each test of the suite that takes a loaded game, with its other arguments."""
    arguments = {
        copies.test_a_copy_and_its_original_never_touch_each_other: [[State.clone]],
        repeatability.test_a_record_replays_exactly: [["random"], ["heuristic"]],
        secrets.test_twins_that_differ_in_one_hidden_outcome_look_alike: [[is_hidden]],
        secrets.test_a_bot_picks_the_same_legal_move_in_twin_games: [["heuristic", 1]],
        secrets.test_the_search_thinks_alike_in_twin_games_at_every_kind_of_question: [],
    }
    return [(_check_small_search, [])] + [
        (test, more)
        for module in (copies, features, play, repeatability, secrets)
        for name, test in vars(module).items()
        if name.startswith("test_") and next(iter(signature(test).parameters)) == "game"
        for more in arguments.get(test, [[]])
    ]


CONFORMANCE_CHECKS = _conformance_checks()
