"""Starts a game from a written position, and answers the page on which one is edited."""

from typing import Any

from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.pack.card_names import CardNames
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.games.nordic_glory.pack.tokens import definitions_borne
from meadhall.games.nordic_glory.rules.ending import defeat_reason
from meadhall.games.nordic_glory.text import log
from meadhall.games.nordic_glory.tools.positions.capture import can_resume, capture
from meadhall.games.nordic_glory.tools.positions.fields import PositionFields
from meadhall.games.nordic_glory.tools.positions.model import Layout, arrange
from meadhall.games.nordic_glory.tools.positions.parser import LayoutReader
from meadhall.games.nordic_glory.tools.positions.sample import sample_position
from meadhall.games.nordic_glory.tools.positions.writer import LayoutWriter
from meadhall.kernel.errors import InputError
from meadhall.packs.positions.format import PositionQuery, log_start, refuse_if_any, shortened
from meadhall.packs.positions.text import check_settings, read_tables, to_toml

__all__ = ["Query", "answer", "can_resume", "check_layout", "lay_out", "write"]


class Query(PositionQuery):
    """What the page sends: a position, or else a `card` to try."""

    card: str | None = None


def lay_out(state: GloryState, text: str) -> None:
    """Turn a new game into the position in a text, or raise `InputError`."""
    assert isinstance(state.game, LoadedGame)
    layout, _, problems = check_layout(state.game, read_tables(text, state.game.id))
    refuse_if_any(problems)
    # Nothing is logged until the whole position stands, and then only what everybody may see.
    journal, state.journal = state.journal, None
    arrange(state, layout)
    state.journal = journal
    log_start(state)
    log.turn_began(state)
    log.table_only(state)
    state.advance()


def write(state: GloryState) -> str:
    """The text of a state at which play can be resumed."""
    assert isinstance(state.game, LoadedGame)
    return _text(state.game, capture(state))


def _text(game: LoadedGame, layout: Layout) -> str:
    return to_toml(game.id, LayoutWriter(game, as_text=True).tables(layout))


def answer(game: LoadedGame, query: Query) -> dict[str, Any]:
    """The position as tables, as text and as a view, with its problems and its further fields."""
    data, writer, fields = query.layout, LayoutWriter(game, as_text=False), PositionFields(game)
    if query.text is not None:
        data = read_tables(query.text, game.id)
    elif data is None:
        names = CardNames(game.config.cards)
        tried = None if query.card is None else _card_to_try(game, names, query.card)
        data = writer.tables(sample_position(game, tried))
    layout, state, problems = check_layout(game, data)
    return {
        "layout": writer.tables(layout),
        "text": _text(game, layout),
        "problems": shortened(problems),
        "view": state.view(None),
        "form": fields.form().describe(),
        "cell": fields.cell.describe(),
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


def check_layout(game: LoadedGame, data: dict[str, Any]) -> tuple[Layout, GloryState, list[str]]:
    """As much of the position as can be read, with its state and its problems."""
    reader, state = LayoutReader(game), game.new()
    layout = reader.read(data)
    if not reader.problems:
        check_settings(game, data, reader.problems)
    misplaced = arrange(state, layout)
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
    return layout, state, reader.problems or unplayable or misplaced or lost
