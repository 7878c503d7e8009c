"""Invariants that hold at every step of any game, with the pack's cards and with mutated ones."""

import re
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import meadhall
from meadhall.games.nordic_glory.game import NordicGlory
from meadhall.games.nordic_glory.model.constants import ELEMENTS
from meadhall.games.nordic_glory.model.effects import ATTACHED
from meadhall.kernel.hidden.zones import card_of
from meadhall.kernel.state import Journal
from tests.games.nordic_glory.position_builder import (
    FILES,
    ritual,
    scenario,
    side,
    small_pack,
)
from tests.games.nordic_glory.scenario import RED
from tests.playing import step

SEEDED = settings(derandomize=True, deadline=None, database=None)
SWITCHES = ["partial_effects", "back_row_dr", "open_discards", "lone_troll"]
SECTIONS = ["play", "standing", "trigger", "lasts"]


def questions(state, rng):
    """Play at random, and yield the state at each question and at the end."""
    while not state.over:
        if state.waiting:
            yield state
        step(state, rng)
    yield state


def cards_in(state):
    """How many of each card the game holds, wherever they are."""
    position, ids = state.game.encode(state)["position"], list(state.game.pack["cards"])
    numbers = [piece[0] for piece in position["grid"] if piece]
    numbers += [effect[2] for effect in position["effects"] if effect[0] == ATTACHED]
    cards = Counter()
    for one in position["sides"]:
        held = one["hand"] + one["looking"] + one["valhalla"] + one["discard"]
        for top, pool, bottom in one["decks"]:
            held += top + bottom
            numbers += pool
        numbers += [*map(card_of, held), *[one["playing"]] * (one["playing"] >= 0)]
        cards += dict(zip(ELEMENTS, one["elements"], strict=True))
    return cards + Counter(ids[number] for number in numbers)


def check_no_gaps(state):
    if state.waiting and state.choice(state.waiting[0]).NAME == "fill":
        return  # The board is in the midst of closing up.
    grid = state.game.encode(state)["position"]["grid"]
    for slots in (grid[:9], grid[9:]):
        heights = [sum(map(bool, slots[column::3])) for column in range(3)]
        assert all(all(slots[column::3][:height]) for column, height in enumerate(heights))
        assert min(heights) > 0 or max(heights) < 2


@settings(SEEDED, max_examples=5)
@given(st.integers(0), st.fixed_dictionaries(dict.fromkeys(SWITCHES, st.booleans())))
def test_cards_are_conserved_and_the_grid_has_no_gaps(seed, options):
    decks = [FILES["decks"][name] for name in FILES["pack"]["default_decks"]]
    listed = [deck[part] for deck in decks for part in ("shields", "rituals")]
    brought = sum(map(Counter, listed), Counter())
    for state in questions(NordicGlory.load(FILES, None, options).new(), Random(seed)):
        assert cards_in(state) == brought
        check_no_gaps(state)


def lines_of(table, section):
    text = re.sub(r"\{(\w+)\}", lambda slot: str(table["numbers"][slot[1]]), table.get(section, ""))
    return text.splitlines()


RITUALS = [table for table in (FILES["named"] | FILES["rituals"]).values() if "text" in table]
LINES = {
    section: sorted({x for t in RITUALS for x in lines_of(t, section)}) for section in SECTIONS
}
WORDS = sorted({word for lines in LINES.values() for line in lines for word in line.split()})
NOISE = st.sampled_from([*WORDS, "", "{", "{}", ":", "0", "999"]) | st.text(max_size=3)


@st.composite
def mutated_cards(draw):
    """One of the pack's rituals, with a line of another put in and perhaps a word changed."""
    table = draw(st.sampled_from(RITUALS))
    sections = {section: lines_of(table, section) for section in SECTIONS}
    section = draw(st.sampled_from(SECTIONS[:3]))
    lines = sections[section]
    lines.insert(draw(st.integers(0, len(lines))), draw(st.sampled_from(LINES[section])))
    if draw(st.booleans()):
        index = draw(st.integers(0, len(lines) - 1))
        words = lines[index].split()
        words[draw(st.integers(0, len(words) - 1))] = draw(NOISE)
        lines[index] = " ".join(words)
    return ritual(symbol="horn", **{name: "\n".join(lines) for name, lines in sections.items()})


def table_with(card):
    more = {"hand": "card card card", "card": card, "ritual_deck": "card idle sky"}
    red, blue = side("a b c / d e .", valhalla="f", **more), side("x y z / r . .", **more)
    return scenario(red, blue, ritual_plays=3, turn_limit=2)


@settings(SEEDED, max_examples=100)
@given(mutated_cards(), st.integers(0))
def test_a_mutated_card_is_refused_clearly_or_keeps_the_invariants(card, seed):
    try:
        start = table_with(card).state
    except meadhall.PackError:
        return
    start.journal, brought = Journal(), cards_in(start)  # With a journal, the log is built too.
    for state in questions(start, Random(seed)):
        assert cards_in(state) == brought
        check_no_gaps(state)
        for seat in state.waiting:
            assert state.view(seat)["asking"]["text"]
            assert all(state.label(seat, option) for option in state.options(seat))


@settings(SEEDED, max_examples=100)
@given(st.sampled_from(SECTIONS), st.lists(NOISE, min_size=1, max_size=8).map(" ".join))
def test_any_line_loads_or_is_pointed_at(section, line):
    card = ritual("attach to own shield") | {section: f"{line}\n"}
    try:
        game = NordicGlory.load(small_pack({"card": card}), None, {})
    except meadhall.PackError as error:
        problems = error.problems
    else:
        problems = []
        assert NordicGlory.load(game.pack, None, {}).fingerprint == game.fingerprint
    assert all(problem.startswith('cards.toml: "card"') for problem in problems)


@pytest.mark.parametrize(
    ("line", "attack", "total"),
    [
        ("raise attack of own shield by attack of own shields", 9999, 3 * 9999),
        ("double attack of own shield", 9999, 3 * 9999),
        ("raise own total by own total", 5, 15 * 2**10 + 10 * 9999),
    ],
)
def test_numbers_that_feed_on_themselves_stop_growing(line, attack, total):
    table = scenario(side("a b c", card=ritual(f"{line}\n" * 20)))
    table.play(RED, "card")
    assert (table.piece("a")["attack"], table.side(RED)["sheet"]["total"]) == (attack, total)


def test_dice_and_doublings_are_bounded():
    card = ritual("raise own dice count by 999\n" + "double own dice sum\n" * 150)
    table = scenario(side("a b c", card=card))
    table.play(RED, "card")
    table.pass_to("battle")
    table.roll(*[1] * 103)
    assert table.item(RED, 10) == 100 * 2**10


def test_effects_cannot_pile_up_without_end():
    card = ritual("lower own total by 1 for good\n" * 110)
    table = scenario(side("a b c", hand="card card card", card=card), ritual_plays=3)
    for _ in range(3):
        table.state.play(RED, "play:card")
    assert table.item(RED, 8) == -300
