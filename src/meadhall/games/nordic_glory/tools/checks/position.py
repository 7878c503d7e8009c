"""Converts between a check's Position cell and the tables of a position."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from meadhall.games.nordic_glory.model.config import Glossary
from meadhall.games.nordic_glory.model.constants import (
    ELEMENT,
    NONE,
    PHASES,
    RITUALS,
    SEAT_NAMES,
)
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.games.nordic_glory.tools.checks.statements import (
    PILES,
    ROWS,
    Statement,
    read_statement,
)
from meadhall.games.nordic_glory.tools.checks.values import (
    EMPTY,
    CardWords,
    is_nothing,
    read_number,
    read_word,
    read_words,
)
from meadhall.games.nordic_glory.tools.positions.fields import SEATS
from meadhall.games.nordic_glory.tools.positions.model import Layout, Placed, SideLayout
from meadhall.games.nordic_glory.tools.positions.tool import check_layout
from meadhall.packs.checks.lines import CheckFailure, Span

_WORDS: dict[str, Sequence[str]] = {"phase": PHASES, "first": SEATS}
_RUNES = ("rune", "last rune")
_NUMBERS = ("turn", "jarl defense")
_SETTABLE = (
    *_WORDS,
    *_RUNES,
    *_NUMBERS,
    "jarl",
    "elements",
    "counters",
    "face down",
    *ROWS,
    *PILES,
)
_DAMAGE = re.compile(r" (?:with |\()([0-9]{1,8}) damage\)?$", re.IGNORECASE)


def read_position(game: LoadedGame, words: CardWords, lines: Sequence[Span]) -> GloryState:
    """Lay out the position that these lines describe, and run it to its first prompt."""
    tables: dict[str, Any] = {seat: {} for seat in SEATS}
    # By the words with which the position's reader says where a problem is.
    sources: dict[str, Span] = {}
    for said in map(read_statement, lines):
        if said.piece or said.trait not in _SETTABLE:
            damage = 'Give a shield damage in its row: "Red row 1: NAME with 3 damage".'
            said.subject.fail(f"A position can set only: {', '.join(_SETTABLE)}. {damage}")
        if said.comparison not in ("is", "has"):
            said.verb.fail('A position says what is so. Write "is" or a colon here.')
        field = said.trait.replace("jarl ", "").replace("row ", "row").replace(" ", "_")
        where = field if said.seat is None else f"{SEAT_NAMES[said.seat]}, {field}"
        if where in sources:
            said.subject.fail("An earlier line gives this too. Keep one.")
        sources[where] = said.value
        if said.trait in ROWS:
            for column, item in enumerate(words.items(said.value), 1):
                sources[f"{where}, column {column}"] = item
        table = tables if said.seat is None else tables[SEATS[said.seat]]
        table[field] = _value(words, game.config.glossary, said)
    _, state, problems = check_layout(game, tables)
    if problems:
        where, _, problem = problems[0].partition(": ")
        if within := [source for source in sources if f"{where},".startswith(f"{source},")]:
            sources[max(within, key=len)].fail(problem)
        raise CheckFailure(problems[0])
    state.advance()
    return state


def _value(words: CardWords, glossary: Glossary, said: Statement) -> object:
    if said.trait in _WORDS:
        return read_word(said.value, _WORDS[said.trait])
    if said.trait in _RUNES:
        return read_word(said.value, glossary.runes)
    if said.trait in _NUMBERS:
        return read_number(said.value)
    if said.trait == "jarl":
        if said.value.text.isdecimal():
            said.subject.fail('For its Defense, write "jarl defense".')
        return words.card(said.value).id
    if said.trait in ROWS:
        return [_cell(words, item) for item in words.items(said.value)]
    if said.trait == "counters":
        return Counter(read_words(said.value, glossary.counters))
    cards = words.cards(said.value)
    if said.trait != "elements":
        return [card.id for card in cards]
    if others := [card.name for card in cards if card.kind != ELEMENT]:
        said.value.fail(f"{others[0]} is not an Element card.")
    return dict(Counter(glossary.elements[card.element] for card in cards))


def _cell(words: CardWords, item: Span) -> object:
    if is_nothing(item):
        return ""
    if damage := _DAMAGE.search(item.text):
        return {"card": words.card(item.part(0, damage.start())).id, "damage": int(damage[1])}
    return words.card(item).id


def write_position(words: CardWords, layout: Layout) -> list[str]:
    """The lines of a position, without those that would only state a default."""
    settings = {
        "Phase": layout.phase != RITUALS and PHASES[layout.phase],
        "First": layout.first != 0 and SEAT_NAMES[layout.first],
        "Turn": layout.turn != 1 and layout.turn,
        "Rune": layout.rune != NONE and layout.glossary.runes[layout.rune],
        "Last rune": layout.last_rune != NONE and layout.glossary.runes[layout.last_rune],
    }
    lines = [f"{name}: {value}" for name, value in settings.items() if value]
    for name, side in zip(SEAT_NAMES, layout.sides, strict=True):
        lines += [f"{name} {line}" for line in _side_lines(words, side)]
    return lines


def _side_lines(words: CardWords, side: SideLayout) -> Iterator[str]:
    # Always given, so that the check outlasts a change of the default decks.
    yield f"jarl: {words.spell(side.jarl.id)}"
    if side.defense != side.jarl.defense:
        yield f"jarl defense: {side.defense}"
    if side.elements:
        held = (card.id for card, count in side.elements.items() for _ in range(count))
        yield f"elements: {words.spell_all(held)}"
    if side.counters:
        yield f"counters: {', '.join(f'{n} {name}' for name, n in side.counters.items())}"
    for index, row in enumerate(ROWS):
        if any(cells := side.grid[3 * index : 3 * index + 3]):
            yield f"{row}: {', '.join(_cell_words(words, cell) for cell in cells)}"
    for name, cards in side.lists.items():
        if cards or name.endswith("deck"):
            yield f"{name.replace('_', ' ')}: {words.spell_all(card.id for card in cards)}"


def _cell_words(words: CardWords, placed: Placed | None) -> str:
    if placed is None:
        return EMPTY
    return words.spell(placed.card.id) + f" with {placed.damage} damage" * (placed.damage > 0)
