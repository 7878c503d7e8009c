"""Makes a game's `Positions` and `PositionWriter` from a declaration of its fields."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

import pydantic

from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.kernel.state import State
from meadhall.packs.positions.fields import Field, Problems, Table, Values
from meadhall.packs.positions.text import (
    check_settings,
    read_tables,
    settings_fields,
    settings_values,
    to_toml,
)
from meadhall.packs.schema import PackModel
from meadhall.packs.short_texts import MAX_POSITION

S = TypeVar("S", bound=State)

_MOST_PROBLEMS = 50


class PositionQuery(PackModel):
    """What an editor sends: a position's `text`, or its tables as `layout`."""

    text: Annotated[str, pydantic.Field(max_length=MAX_POSITION)] | None = None
    layout: dict[str, Any] | None = None


class Query(PositionQuery):
    """The shared editor's query. The board is shown as `viewer` sees it."""

    viewer: Annotated[int, pydantic.Field(ge=0)] = 0


def shortened(problems: list[str]) -> list[str]:
    """The first problems, and a count of the rest."""
    rest = len(problems) - _MOST_PROBLEMS
    return problems[:_MOST_PROBLEMS] + [f"And {rest:,} more."] * (rest > 0)


def refuse_if_any(problems: list[str]) -> None:
    """Raise `InputError` with a position's problems, if it has any."""
    if problems:
        raise InputError("\n  ".join(["This position cannot be played.", *shortened(problems)]))


def log_start(state: State) -> None:
    state.tell("setup", "The game starts from a position that was laid out.", None, {})


@dataclass(frozen=True)
class PositionFormat(Generic[S]):
    """A game's positions.

    `fields` declares them for a new state. `arrange` turns a new state, with no steps, into the
    values that were read: it reports what the rules forbid, fills in each value that is None, and
    pushes the steps that follow. `capture` is its inverse. `announce` logs the turn's heading, and
    `sample` gives the tables that the editor has until the user gives others.
    """

    fields: Callable[[S], Mapping[str, Field]]
    arrange: Callable[[S, Values, Problems], None]
    capture: Callable[[S], Values]
    announce: Callable[[S], None]
    sample: Callable[[S], dict[str, Any]] = lambda _: {}

    def lay_out(self, state: S, text: str) -> None:
        """Turn a new game into the position in a text, or raise `InputError`."""
        game, problems = state.game, Problems()
        values = self._read(state, read_tables(text, game.id), problems)
        if not problems:
            self._arrange(game.new(), values, problems)
        refuse_if_any(problems)
        # Nothing is logged until the whole position stands.
        journal, state.journal = state.journal, None
        self._arrange(state, values, problems)
        state.journal = journal
        log_start(state)
        self.announce(state)
        state.advance()

    def write(self, state: S) -> str:
        """The text of a state at which play can be resumed."""
        values = settings_values(state.game) | self.capture(state)
        return to_toml(state.game.id, self._form(state).write(values, True))

    def answer(self, game: Game[Any], query: Query) -> dict[str, Any]:
        """The editor's `form`, and the position's `problems`. A valid one also has the rest.

        `layout` has the fields that were given, and `complete` those that were worked out too.
        """
        state, problems = game.new(), Problems()
        form = self._form(state)
        if query.text is None:
            values = self._read(state, self.sample(state) | (query.layout or {}), problems)
        else:
            values = self._read(state, read_tables(query.text, game.id), problems)
        reply: dict[str, Any] = dict.fromkeys(
            ("layout", "text", "complete", "view", "seats", "reference")
        )
        if not problems:
            reply["layout"] = form.write(values, False)
            reply["text"] = to_toml(game.id, form.write(values, True))
            self._arrange(state, values, problems)
        if not problems:
            state.advance()
            reply["complete"] = form.write(values | {"players": game.players}, False)
            reply["view"] = state.view(min(query.viewer, game.seats - 1))
            reply["reference"] = game.reference()  # It may depend on the players and options.
            reply["seats"] = [game.seat_name(state, seat) for seat in range(game.seats)]
        return reply | {"form": form.describe(), "problems": shortened(problems)}

    def _form(self, state: S) -> Table:
        return Table({**settings_fields(state.game), **self.fields(state)}, section=True)

    def _read(self, state: S, tables: Mapping[str, Any], problems: Problems) -> Values:
        values = self._form(state).read(tables, "", problems)
        if not problems:
            check_settings(state.game, tables, problems)
        return values

    def _arrange(self, state: S, values: Values, problems: Problems) -> None:
        state.steps.clear()
        state.waiting, state.chance, state.drafts = (), None, ()
        self.arrange(state, values, problems)
