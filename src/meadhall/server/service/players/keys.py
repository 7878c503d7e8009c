"""Finds a player by their key, syncs their keyring with a device, and merges two keys."""

import hashlib
import time
from dataclasses import dataclass, field
from functools import partial

from pydantic import BaseModel, ConfigDict, Field

from meadhall.server.errors import NotFound, UnreadableTable
from meadhall.server.service.players import ratings
from meadhall.server.service.players.keyring import (
    Id,
    Keyring,
    PackSecrets,
    TableSecrets,
    WorkChange,
)
from meadhall.server.service.players.notices import turn_of
from meadhall.server.storage.packs import PackStore
from meadhall.server.storage.players import Holdings, NewSeat, PlayerRow, PlayerStore
from meadhall.server.storage.retry import retrying
from meadhall.server.storage.tables import TableStore
from meadhall.tables.errors import Forbidden
from meadhall.tables.seats import hash_of
from meadhall.tables.table import Table

# How many items of each kind one request may change.
MAX_CHANGES = 100
# Each merge that a key is followed through costs every one of its requests a query.
MAX_MERGES = 50


class DeletedPlayer(Forbidden):
    def __init__(self) -> None:
        super().__init__("Everything of this key's has been deleted, and it no longer works.")


class KeyringChanges(BaseModel):
    """What has changed on a device since it last synced."""

    model_config = ConfigDict(extra="forbid")

    tables: dict[Id, TableSecrets] = Field(default={}, max_length=MAX_CHANGES)
    packs: dict[Id, PackSecrets] = Field(default={}, max_length=MAX_CHANGES)
    work: dict[Id, WorkChange] = Field(default={}, max_length=MAX_CHANGES)
    removed: list[Id] = Field(default=[], max_length=MAX_CHANGES)

    def is_empty(self) -> bool:
        return not (self.tables or self.packs or self.work or self.removed)


@dataclass
class Player:
    """A player as one request has loaded them, with the seats and edit keys that it has added."""

    key: str
    row: PlayerRow
    keyring: Keyring
    holdings: Holdings = field(default_factory=Holdings)

    @property
    def id(self) -> str:
        return self.row.id

    @property
    def tag(self) -> str:
        """A short text that changes whenever the stored keyring does."""
        return hashlib.sha256(self.row.keyring or b"").hexdigest()[:16]

    def encrypt(self) -> PlayerRow:
        """Put the keyring into the row, and return the row."""
        self.row = self.row._replace(keyring=self.keyring.encrypted(self.key))
        return self.row


class PlayerKeys:
    """The operations on players' keys. Every method blocks."""

    def __init__(self, store: PlayerStore, tables: TableStore, packs: PackStore) -> None:
        self.store = store
        self._tables = tables
        self._packs = packs

    def find(self, key: str) -> Player:
        """Load a key's player, or that of the key it was merged into. A new key has nothing."""
        for _ in range(MAX_MERGES + 1):
            row = self.store.load(hash_of(key))
            if row.is_deleted:
                raise DeletedPlayer
            keyring = Keyring.decrypted(row.keyring, key) if row.keyring else Keyring()
            if keyring.successor is None:
                return Player(key, row, keyring)
            key = keyring.successor
        raise Forbidden(
            f"This key has been merged over {MAX_MERGES} times. Use a newer copy of it."
        )

    def update(self, key: str, name: str | None = None, is_ranked: bool | None = None) -> Player:
        """Store a player, who may be new, with any of these settings."""

        def attempt() -> Player:
            player = self.find(key)
            before = player.row
            shown = before.is_ranked if is_ranked is None else is_ranked
            player.row = before._replace(name=name or before.name, is_ranked=shown)
            if player.row != before or before.revision == 0:
                self.store.save(player.row if before.keyring else player.encrypt(), Holdings())
            return player

        return retrying(attempt)

    def sync(self, key: str, changes: KeyringChanges) -> Player:
        """Merge a device's changes into the keyring, and note the seats and packs that it holds."""

        def attempt() -> Player:
            player = self.find(key)
            before = player.keyring.model_dump()
            self._apply(player, changes)
            if player.keyring.model_dump() != before:
                self.store.save(player.encrypt(), player.holdings)
            return player

        return retrying(attempt)

    def find_other(self, key: str) -> Player:
        """Load the player of a key that somebody has pasted or followed, and so may be wrong."""
        player = self.find(key)
        if player.row.revision == 0:
            raise NotFound("This server does not know that key. Check that all of it was copied.")
        return player

    def merge(self, key: str, into: str) -> Player:
        """Move all that a key has to another. From then on, it leads to that other's player."""

        def attempt() -> Player:
            old, new = self.find(key), self.find_other(into)
            if old.id == new.id:
                return new
            theirs = new.keyring.work
            work = {
                name: WorkChange.model_construct(versions=theirs.get(name, []) + texts, earlier=[])
                for name, texts in old.keyring.work.items()
            }
            own = {"tables": old.keyring.tables, "packs": old.keyring.packs, "work": work}
            self._apply(new, KeyringChanges.model_construct(None, removed=[], **own))
            new.row = new.row._replace(name=new.row.name or old.row.name)
            old.row, old.keyring = PlayerRow(old.id, old.row.revision), Keyring(successor=new.key)
            self.store.merge(old.encrypt(), new.encrypt(), new.holdings, ratings.combined)
            return new

        return retrying(attempt)

    def names_of_packs_held_alone(self, player_id: str) -> list[str]:
        """Name the packs that deleting a player would delete, whether or not they are listed."""
        latest = map(self._packs.find, self.store.packs_held_alone(player_id))
        return [self._packs.history(version)[-1]["name"] for version in latest]

    def _apply(self, player: Player, changes: KeyringChanges) -> None:
        keyring, table_ids = player.keyring, [*changes.tables, *changes.removed]
        tables = self._load_tables(table_ids)
        for item_id in changes.removed:
            if not _holds_seat_in_play(tables.get(item_id), keyring.tables.get(item_id)):
                keyring.remove(item_id)
        for table_id, offered in changes.tables.items():
            if table_id in tables:
                _add_table(player, table_id, tables[table_id], offered)
        for pack_id, pack in changes.packs.items():
            self._add_pack(player, pack_id, pack)
        for name, change in changes.work.items():
            keyring.add_work(name, change)

    def _load_tables(self, table_ids: list[str]) -> dict[str, Table | UnreadableTable]:
        found: dict[str, Table | UnreadableTable] = {}
        for start in range(0, len(table_ids), MAX_CHANGES):
            found |= self._tables.load_many(table_ids[start : start + MAX_CHANGES])
        return found

    def _add_pack(self, player: Player, pack_id: str, offered: PackSecrets) -> None:
        try:
            version = self._packs.find(pack_id.partition(".")[0])
        except NotFound:
            return
        is_key = partial(self._packs.is_key_of, version)
        if key := player.keyring.add_pack(version.design, offered, is_key).key:
            player.holdings.packs[version.design] = hash_of(key)


def _add_table(
    player: Player, table_id: str, table: Table | UnreadableTable, offered: TableSecrets
) -> None:
    if isinstance(table, UnreadableTable):
        # Its secrets cannot be checked, and will work again if it is repaired.
        player.keyring.add_table(table_id, offered, lambda *_: True, lambda *_: True)
        return
    kept = player.keyring.add_table(
        table_id, offered, partial(_is_token, table), partial(_is_invitation, table)
    )
    length, started = table.match.progress.length, min(kept.started / 1000, time.time())
    for seat, token in enumerate(kept.tokens):
        if token:
            turn = turn_of(table, seat)
            held = NewSeat(table_id, seat, hash_of(token), length, started, table.revision, turn)
            player.holdings.seats.append(held)


def _is_token(table: Table, seat: int, token: str) -> bool:
    return table.seating.holds(seat, hash_of(token))


def _is_invitation(table: Table, seat: int, invitation: str) -> bool:
    occupant = table.seating.people().get(seat)
    return occupant is not None and occupant.is_invited_by(invitation, time.time())


def _holds_seat_in_play(
    table: Table | UnreadableTable | None, secrets: TableSecrets | None
) -> bool:
    """Whether removing a table would lose a seat, which the removing device did not know of."""
    if not isinstance(table, Table) or secrets is None or table.match.state.over:
        return False
    return any(token and _is_token(table, seat, token) for seat, token in enumerate(secrets.tokens))
