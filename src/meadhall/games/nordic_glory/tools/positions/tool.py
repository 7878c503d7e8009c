"""Starts a game from a written position, and answers the page on which one is edited."""

from typing import Annotated, Any

from pydantic import Field

from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.pack.card_names import CardNames
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.games.nordic_glory.pack.tokens import definitions_borne
from meadhall.games.nordic_glory.rules.ending import defeat_reason
from meadhall.games.nordic_glory.text import log
from meadhall.games.nordic_glory.tools.positions.model import Layout, arrange
from meadhall.games.nordic_glory.tools.positions.parser import LayoutReader, read_tables
from meadhall.games.nordic_glory.tools.positions.sample import sample_position
from meadhall.games.nordic_glory.tools.positions.writer import to_tables, to_toml
from meadhall.kernel.errors import InputError
from meadhall.packs.schema import PackModel
from meadhall.packs.short_texts import MAX_TEXT


class Query(PackModel):
    """What the page sends: a position's `text`, its tables as `layout`, or a `card` to try."""

    text: Annotated[str, Field(max_length=MAX_TEXT)] | None = None
    layout: dict[str, Any] | None = None
    card: str | None = None


def lay_out(state: GloryState, text: str) -> None:
    """Turn a new game into the position in a text, or raise `InputError`."""
    assert isinstance(state.game, LoadedGame)
    layout, _, problems = check_layout(state.game, read_tables(text))
    if problems:
        raise InputError("\n  ".join(["This position cannot be played.", *problems]))
    # Nothing is logged until the whole position stands, and then only what everybody may see.
    journal, state.journal = state.journal, None
    arrange(state, layout)
    state.journal = journal
    state.tell("setup", "The game starts from a position that was laid out.", None, {})
    log.turn_began(state)
    log.table_only(state)
    state.advance()


def answer(game: LoadedGame, query: Query) -> dict[str, Any]:
    """The position as tables, as text and as a view, with its problems."""
    names, data = CardNames(game.config.cards), query.layout
    if query.text is not None:
        data = read_tables(query.text)
    elif data is None:
        tried = None if query.card is None else _card_to_try(game, names, query.card)
        data = to_tables(sample_position(game, tried), lambda card: card.id)
    layout, state, problems = check_layout(game, data)
    return {
        "layout": to_tables(layout, lambda card: card.id),
        "text": to_toml(layout, names.spelling),
        "problems": problems,
        "view": state.view(None),
    }


def _card_to_try(game: LoadedGame, names: CardNames, typed: str) -> Card:
    """The card with this name or id. For a keyword, enhancement or rune, one that bears it."""
    pack = game.checked_pack
    if typed in pack.definitions:
        for card in pack.cards:
            if typed in definitions_borne(pack, card):
                return card
        raise InputError(f"No card bears {pack.definitions[typed].name} yet. Give it to a shield.")
    cards = names.matches(typed)
    if len(cards) != 1:
        raise InputError(names.why_not(typed))
    return cards[0]


def check_layout(game: LoadedGame, data: object) -> tuple[Layout, GloryState, list[str]]:
    """As much of the position as can be read, with its state and its problems."""
    reader, state = LayoutReader(game), game.new()
    layout = reader.read(data)
    arrange(state, layout)
    lost = [
        f"The game is over already: {how}"
        for seat in range(2)
        if (how := defeat_reason(state, seat))
    ]
    unplayable = [
        f"{card.name} is table only, so it is left out of play."
        for side in layout.sides
        for card in dict.fromkeys(side.cards())
        if card.is_table_only
    ]
    return layout, state, reader.problems or unplayable or lost
