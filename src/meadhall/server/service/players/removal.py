"""Removes a table, a pack, a name or a player. It is safe beside a running server, and blocks."""

import time
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from meadhall.server.errors import NoSuchTable, UnreadableTable
from meadhall.server.storage import removal
from meadhall.server.storage.players import PlayerRow, PlayerStore
from meadhall.server.storage.results import ResultStore
from meadhall.server.storage.retry import retrying
from meadhall.server.storage.tables import TableStore
from meadhall.tables import seat_changes
from meadhall.tables.channels import ChatMessage, channel_of
from meadhall.tables.commands import apply
from meadhall.tables.table import Table
from meadhall.tables.transaction import TableTransaction

# Stands for the tokens of a deleted player, so that their seat does not count as empty.
_NO_TOKEN = "deleted"
_NO_NAME, _NO_TEXT = "Somebody", "(deleted)"


class NameRemoval(NamedTuple):
    """How many players and tables had a name, and the tables that could not be read."""

    players: int
    tables: int
    unreadable: list[str]


class Removals:
    """The ways to remove what is stored. Each can be repeated, if it was cut short."""

    def __init__(self, tables: TableStore) -> None:
        self._tables = tables
        self._database = tables.database
        self._players = PlayerStore(tables.database)
        self._results = ResultStore(tables.database)

    def remove_table(self, table_id: str) -> bool:
        """Delete a table. Returns whether there was one. Ratings that it has changed stay."""
        return retrying(partial(removal.delete_table, self._database, table_id))

    def remove_pack(self, design: str) -> bool:
        """Delete a stored pack. Returns whether there was one. Tables keep their own copies."""
        return retrying(partial(removal.delete_pack, self._database, design))

    def tables_with_pack(self, design: str) -> list[str]:
        return removal.tables_with_pack(self._database, design)

    def remove_name(self, name: str) -> NameRemoval:
        """Take a name from every player, seat and chat message that has exactly that one."""

        def rewrite(message: ChatMessage) -> ChatMessage:
            is_theirs = message.name == name
            return message.model_copy(update={"name": _NO_NAME}) if is_theirs else message

        def unname(tx: TableTransaction) -> bool:
            named = [each for each in tx.seating.people().values() if each.name == name]
            for occupant in named:
                occupant.name = None
            return bool(named)

        players, tables, unreadable = retrying(partial(self._players.clear_name, name)), 0, []
        for table_id in removal.tables_with_name(self._database, name):
            try:
                tables += self._edit(table_id, rewrite, unname)
            except UnreadableTable:
                unreadable.append(table_id)
            except NoSuchTable:
                continue
        return NameRemoval(players, tables, unreadable)

    def remove_player(self, row: PlayerRow) -> None:
        """Delete a player, and all that is only theirs. Elsewhere, a bot takes their seat."""
        for table_id, tokens in self._players.seats_of(row.id).items():
            with suppress(NoSuchTable, UnreadableTable):
                self._withdraw(row.id, self._tables.load(table_id), tokens)
        for design in self._players.packs_held_alone(row.id):
            self.remove_pack(design)
        self._players.delete(row)

    def _withdraw(self, player_id: str, table: Table, tokens: Mapping[int, str]) -> None:
        """Take a player out of a table. `tokens` are the hashes that they have held, by seat."""
        seating = table.seating
        own = [seat for seat, token in tokens.items() if seating.holds(seat, token)]
        if seating.rematch:
            # It has a copy of their name and tokens, even if they never went to it.
            with suppress(NoSuchTable, UnreadableTable):
                rematch = self._tables.load(seating.rematch)
                copied = {
                    s: token for s, token in tokens.items() if rematch.seating.holds(s, token)
                }
                if copied:
                    self._withdraw(player_id, rematch, copied)
        if self._is_shared(player_id, table, own):
            self._edit(table.id, partial(_blanked, table, tokens), partial(_vacate, tokens=tokens))
        else:
            self.remove_table(table.id)

    def _is_shared(self, player_id: str, table: Table, own: Collection[int]) -> bool:
        """Whether somebody else sits at a table, or has it in their history."""
        seating = table.seating
        others = [each for seat, each in seating.people().items() if seat not in own]
        if any(each.tokens not in ([], [_NO_TOKEN]) for each in others):
            return True
        # Another key that holds the player's own seat is theirs too, on another device.
        return any(
            held.player_id != player_id
            and not (held.seat in own and seating.holds(held.seat, held.token))
            for held in self._results.seats_at(table.id)
        )

    def _edit(
        self,
        table_id: str,
        rewrite: Callable[[ChatMessage], ChatMessage],
        command: Callable[[TableTransaction], bool],
    ) -> bool:
        """Rewrite a table's chat, and then apply a command. Returns whether either did anything."""

        def edit(tx: TableTransaction) -> bool:
            tx.notify_all()
            return command(tx) or was_rewritten

        def commit() -> bool:
            transition, has_changed = apply(self._tables.load(table_id), edit, time.time())
            if has_changed:
                self._tables.save(transition)
            return has_changed

        was_rewritten = retrying(partial(removal.rewrite_chat, self._database, table_id, rewrite))
        return retrying(commit)


def _blanked(table: Table, tokens: Mapping[int, str], message: ChatMessage) -> ChatMessage:
    """Blank a message if it was sent from a seat while the player may have held it."""
    seat = message.seat
    if seat not in tokens:
        return message
    occupant = table.seating.sitters[seat]
    if occupant:
        before_them = occupant.reader.first_after.get(channel_of(message.to), 0)
        if (message.number > before_them) != table.seating.holds(seat, tokens[seat]):
            return message
    return message.model_copy(update={"name": _NO_NAME, "text": _NO_TEXT})


def _vacate(tx: TableTransaction, tokens: Mapping[int, str]) -> bool:
    """Give up a player's seats. Where the game is over, leave each without a name or a token."""
    for seat, token in tokens.items():
        if tx.seating.holds(seat, token):
            seat_changes.leave(tx, seat)
        if tx.seating.holds(seat, token):
            occupant = tx.seating.people()[seat]
            occupant.name, occupant.tokens, occupant.invitation = None, [_NO_TOKEN], None
    return True
