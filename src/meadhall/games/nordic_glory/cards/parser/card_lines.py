"""Parses the lines that handle cards and dice. `VERBS` has the function for each first word."""

from collections.abc import Callable
from functools import partial

from meadhall.games.nordic_glory.cards.effects.card_moves import ALL, Reveal, TakeFromDeck, Transfer
from meadhall.games.nordic_glory.cards.effects.dice import OfferReroll, Predict, Roll
from meadhall.games.nordic_glory.cards.effects.modes import Offer
from meadhall.games.nordic_glory.cards.parser import phrases
from meadhall.games.nordic_glory.cards.parser.line_reader import Reader
from meadhall.games.nordic_glory.cards.parser.scope import PLAY, Scope
from meadhall.games.nordic_glory.cards.parser.shield_lines import withdraw
from meadhall.games.nordic_glory.model import keys
from meadhall.games.nordic_glory.model.constants import (
    BATTLEFIELD,
    BOTTOM,
    DISCARD,
    FIRST_ROLL,
    HAND,
    LOOKING,
    NONE,
    RITUAL_DECK,
    SHIELD_DECK,
    TOP,
)
from meadhall.games.nordic_glory.rules.script import Instruction, StopUnless

_DECKS = {"shield deck": SHIELD_DECK, "ritual deck": RITUAL_DECK}
_BACKS = {
    **dict.fromkeys(["shield", "shields"], SHIELD_DECK),
    **dict.fromkeys(["ritual deck card", "ritual deck cards"], RITUAL_DECK),
    **dict.fromkeys(["card", "cards"], NONE),
}
_PILES = {"hand": HAND, "seen cards": LOOKING, "valhalla": DISCARD}
_RETURNS = {"hand": HAND, "top of deck": TOP, "bottom of deck": BOTTOM}

_CARD_WORDS = {NONE: "a card", SHIELD_DECK: "a shield", RITUAL_DECK: "a Ritual Deck card"}
_START_WORDS = {HAND: " from your hand", LOOKING: "", DISCARD: " from your Valhalla"}
_END_WORDS = {
    HAND: "take into your hand",
    DISCARD: "discard",
    TOP: "put on top of its deck",
    BOTTOM: "put under its deck",
    BATTLEFIELD: "put into play",
}


def _from_deck(place: int, line: Reader, scope: Scope) -> Instruction:
    """Parse `AMOUNT from DECK`, after `draw`, `look at` or `discard`."""
    if place == LOOKING and line.ends_with("enemy hand"):
        line.fail('To see a hand, write "reveal enemy hand".')
    scope.has_looked |= place == LOOKING
    amount = phrases.amount(line, scope)
    line.expect("from")
    return TakeFromDeck(line.one_of(_DECKS, "a deck"), amount, place)


def _transfer(end: int, line: Reader, scope: Scope) -> Instruction:
    """Parse `[up to] 2|all [shields] from PILE`. With no `end`, the line goes on to name one."""
    up_to = line.accept("up to")
    count = ALL if not up_to and line.accept("all") else line.number(1)
    back = line.maybe(_BACKS)
    line.expect("from")
    at, start = line.at, _pile(line, scope)
    if end == NONE:
        line.expect("to")
        at, end = line.at, line.one_of(_RETURNS, "a place that cards return to")
    if start == DISCARD and end in (TOP, BOTTOM):
        line.fail("Nothing goes back to a deck from Valhalla (§5.1).", at)
    if start == end:
        line.fail("Those cards are there already.", at)
    if start == DISCARD or end == BATTLEFIELD:
        if back == RITUAL_DECK:
            line.fail("Only shields lie in Valhalla, or are placed.", at)
        back = SHIELD_DECK
    back = NONE if back is None else back
    words = f"{_CARD_WORDS[back]}{_START_WORDS[start]} to {_END_WORDS[end]}"
    verb = Transfer(count, back, start, end, words)
    verb.up_to = up_to
    # R40 names keeping, returning and discarding. "All" is never a choice.
    verb.partial = (
        count != ALL and not scope.full_effect and (end != BATTLEFIELD or start == DISCARD)
    )
    return verb


def _pile(line: Reader, scope: Scope) -> int:
    if line.sees("discard", "ritual discard"):
        line.fail("Nothing comes back from the Ritual Discard (§9).")
    if line.sees("seen cards") and not scope.has_looked:
        line.fail('There are seen cards only after a line such as "look at 3 from ritual deck".')
    return line.one_of(_PILES, "a pile")


def discard(line: Reader, scope: Scope) -> Instruction:
    if line.ends_with(*_DECKS):
        return _from_deck(DISCARD, line, scope)
    return _transfer(DISCARD, line, scope)


def send_back(line: Reader, scope: Scope) -> Instruction:
    """Parse a `return` line, which moves either cards from a pile or shields from the field."""
    if line.sees_number() or line.sees("all", "up to"):
        return _transfer(NONE, line, scope)
    return withdraw(line, scope)


def roll(line: Reader, scope: Scope) -> Instruction:
    scope.has_rolled = True
    count = 1 if line.accept("a") else line.number(1, 20)
    if not line.accept("die"):
        line.expect("dice")
    return Roll(count)


def predict(line: Reader, scope: Scope) -> Instruction:
    if scope.moment != PLAY or scope.has_predicted:
        line.fail("A card predicts once, as it is played (R26).", line.at - 1)
    scope.has_predicted = True
    line.expect("dice")
    return Predict()


def reveal(line: Reader, scope: Scope) -> Instruction:
    return Reveal(line.one_of({"own hand": False, "enemy hand": True}, "a hand"))


def _ways(line: Reader, scope: Scope) -> Instruction:
    """Parse the ways of a line such as `offer mend or study`."""
    place, ways = scope.next_place(), list[str]()
    scope.offers[place] = ways
    while not ways or line.accept("or"):
        if not line.sees_name() or line.sees(*scope.ways()):
            line.fail('Give each way a word of its own, as in "offer mend or study".')
        if len(ways) == keys.WAY.size:
            line.fail(f"An offer has at most {keys.WAY.size} ways.")
        ways.append(line.word())
    if len(ways) == 1:
        line.fail('Expected "or" here. Each way is one word, as in "offer mend or study".')
    return Offer(place, [way.replace("-", " ").capitalize() for way in ways])


def offer(line: Reader, scope: Scope) -> Instruction:
    if not line.sees("a", "re-roll"):
        return _ways(line, scope)
    if scope.moment != FIRST_ROLL:
        line.fail('A re-roll is offered under the trigger "after the first roll".', line.at - 1)
    line.expect("a re-roll")
    return OfferReroll()


def stop(line: Reader, scope: Scope) -> Instruction:
    line.expect("unless")
    return StopUnless(phrases.condition(line, scope)[0])


VERBS: dict[str, Callable[[Reader, Scope], Instruction]] = {
    "discard": discard,
    "draw": partial(_from_deck, HAND),
    "keep": partial(_transfer, HAND),
    "look at": partial(_from_deck, LOOKING),
    "offer": offer,
    "place": partial(_transfer, BATTLEFIELD),
    "predict": predict,
    "return": send_back,
    "reveal": reveal,
    "roll": roll,
    "stop": stop,
}
