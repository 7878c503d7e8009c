"""The log names whatever changes a number or an allowance."""

from collections import Counter

import pytest

import meadhall
from meadhall.games.nordic_glory.model import effects
from meadhall.games.nordic_glory.rules.rituals import Rituals
from tests.games.nordic_glory.position_builder import (
    CARDS,
    blank,
    on_picked_shield,
    playing,
    scenario,
    side,
)
from tests.games.nordic_glory.scenario import BLUE, RED
from tests.playing import logged

GAME = meadhall.load("nordic-glory")
NAMES = [card.name for card in GAME.config.cards]
MEANS = {"swap": "the free swap", "raven": "Raven", "granted": "a move granted by"}
# These change no number by themselves.
SILENT = (effects.IN_FORCE, effects.DELAYED, effects.PREDICTION)


def test_each_move_names_the_allowance_that_it_uses():
    red = side("a b c / d . .", a=blank(enhancement="raven"))
    table = playing("open-ranks", red.board, **red.cards)
    table.draw("s")
    table.pass_to("movement")
    table.answer(RED, "swap:r1c2-r1c3", "raven:r1c1-r2c1", "granted:r1c1-r1c2")
    assert table.log(None)[-3:] == [
        "Red swaps b with c, using the free swap.",
        "Red swaps a with d, using Raven.",
        "Red swaps d with c, using a move granted by Open Ranks.",
    ]


def test_an_extra_play_names_the_card_that_allows_it():
    table = playing("blood-price", hand="battle-cry")
    table.play(RED, "battle-cry")
    assert "Red plays Battle Cry. It is an extra play, allowed by Blood Price." in table.log(None)


def test_a_shield_that_falls_as_a_card_wears_off_is_logged_with_its_cause():
    table = scenario(
        side("a b c", wall=on_picked_shield("set defense of it to 20\ndamage it by 12"))
    )
    table.play(RED, "wall", "a")
    table.pass_to("draw")
    log = table.log(None)
    fall = "Red's a is destroyed, since its Defense has fallen to its damage."
    assert log[log.index("wall wears off.") + 1] == fall


def test_peace_names_the_shield_that_it_holds():
    table = scenario(side("a b c"), side("x y z", z=blank(rune="peace")))
    table.roll_rune("peace")
    table.answer(BLUE, "rune:r1c3")
    assert "Blue's z uses Peace: Red's a has only its printed numbers this turn." in table.log(None)


def effects_changed(before, after):
    """The cards' effects that have begun or ended, other than with a shield that has left."""
    staying = {0, *(piece.serial for piece in after.grid if piece)}
    changed = set(before.effects) ^ set(after.effects)
    return [e for e in changed if e.card >= 0 and e.shield in staying and e.kind not in SILENT]


def required_words(before, move, events, after):
    """The words that the log of one input must contain, each with its kind of change."""
    verb, step = move.key.partition(":")[0], before.steps[-1]
    if move.type == "choice" and verb in MEANS:
        yield verb, f"using {MEANS[verb]}"
    if verb == "play" and isinstance(step, Rituals):
        is_element = CARDS[move.key[5:]]["kind"] == "element"
        if step.elements if is_element else step.rituals:
            yield "extra play", "allowed by"
    for effect in effects_changed(before, after):
        yield "effect", NAMES[effect.card]
    for seat in (RED, BLUE):
        old, new = before.sides[seat], after.sides[seat]
        if new.defense != old.defense:
            yield "jarl", f"stands at {new.defense}"
        for element, count in enumerate(new.elements):
            if count != old.elements[element]:
                yield "element", f"holds {count} {NAMES[GAME.config.element_cards[element]]}"
    for event, then in events:
        if event.kind == "battle":
            items = [item for sheet in event.data["sheets"] for item in sheet["items"][6:8]]
            for line in (line for item in items for line in item["lines"]):
                yield "total", f"from {line['text'].partition(', ability')[0]}"
        if event.kind == "dice" and "Luck" not in event.text:
            front = then.grid[9 * event.seat : 9 * event.seat + 3]
            if len(event.data["dice"]) != sum(piece is not None for piece in front):
                yield "dice", "Number of dice: "
        if event.kind == "damage" and " dealt, " in event.text:
            yield "resistance", " by "


@pytest.mark.parametrize("seeds", [range(8), pytest.param(range(8, 40), marks=pytest.mark.slow)])
def test_random_play_changes_no_number_or_allowance_without_naming_the_cause(seeds):
    met = Counter()
    for seed in seeds:
        for before, move, events, after in logged(GAME, seed):
            logged_text = " ".join(event.text for event, _ in events)
            for kind, words in required_words(before, move, events, after):
                assert words in logged_text, (seed, move.key, logged_text)
                met[kind] += 1
    assert {*MEANS, "extra play", "effect", "jarl", "element", "total", "dice", "resistance"} == {
        *met
    }
