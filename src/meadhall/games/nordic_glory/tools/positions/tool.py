"""Playing on from a position that somebody has laid out, and the page on which they do so."""

from typing import Annotated, Any

from pydantic import Field

from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.pack.card_names import Names
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.games.nordic_glory.rules.ending import defeat
from meadhall.games.nordic_glory.text import log
from meadhall.games.nordic_glory.tools.positions.model import Layout, arrange
from meadhall.games.nordic_glory.tools.positions.parser import LayoutReader, parse
from meadhall.games.nordic_glory.tools.positions.sample import trial
from meadhall.games.nordic_glory.tools.positions.writer import tables, write
from meadhall.kernel.errors import InputError
from meadhall.packs.schema import PackModel
from meadhall.packs.short_texts import MAX_TEXT


class Query(PackModel):
    """A position's `text`, or its tables as a `layout`; or else one in which to try a `card`."""

    text: Annotated[str, Field(max_length=MAX_TEXT)] | None = None
    layout: dict[str, Any] | None = None
    card: str | None = None


def lay_out(state: GloryState, text: str) -> None:
    assert isinstance(state.game, LoadedGame)
    layout, _, problems = _check(state.game, parse(text))
    if problems:
        raise InputError("\n  ".join(["This position cannot be played.", *problems]))
    # Nothing is logged until the whole position stands, and then only what everybody may see.
    journal, state.journal = state.journal, None
    arrange(state, layout)
    state.journal = journal
    state.tell("setup", "The game starts from a position that was laid out.", None, {})
    log.turn_began(state)
    state.advance()


def answer(game: LoadedGame, query: Query) -> dict[str, Any]:
    names, data = Names(game.config.cards), query.layout
    if query.text is not None:
        data = parse(query.text)
    elif data is None:
        cards = [None] if query.card is None else names.matches(query.card)
        if len(cards) != 1:
            raise InputError(names.why_not(query.card or ""))
        data = tables(trial(game, cards[0]), lambda card: card.id)
    layout, state, problems = _check(game, data)
    return {
        "layout": tables(layout, lambda card: card.id),
        "text": write(layout, names.spelling),
        "problems": problems,
        "view": state.view(None),
    }


def _check(game: LoadedGame, data: object) -> tuple[Layout, GloryState, list[str]]:
    """As much of the position as can be read, with its state and its problems."""
    reader, state = LayoutReader(game), game.new()
    layout = reader.read(data)
    arrange(state, layout)
    lost = [f"The game is over already: {how}" for seat in range(2) if (how := defeat(state, seat))]
    return layout, state, reader.problems or lost
