"""A player's keyring: the secrets and saved work that their devices share, and how it is merged.

It is stored encrypted with the player's key, so the database alone gives nobody a seat or a pack.
"""

import hashlib
from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field

from meadhall.server.errors import Full

MAX_KEYRING_BYTES = 2_000_000
MAX_WORK_VERSIONS = 10
# A device that has missed more removals than this keeps the oldest of them in its lists.
MAX_REMOVALS = 1_000

Id = Annotated[str, Field(pattern=r"^[\w.-]{1,200}$")]
Secret = Annotated[str, Field(max_length=200)] | None
WorkVersions = Annotated[
    list[Annotated[str, Field(max_length=100_000)]], Field(max_length=MAX_WORK_VERSIONS)
]


class TableSecrets(BaseModel):
    """A player's secrets at one table, by seat."""

    model_config = ConfigDict(extra="forbid")

    tokens: list[Secret] = Field(max_length=11)
    invitations: list[Secret] = Field(max_length=11)
    started: float = Field(ge=0, le=1e14, description="In milliseconds since 1970.")


class PackSecrets(BaseModel):
    """A pack that a player has opened, with its edit key if they have it."""

    model_config = ConfigDict(extra="forbid")

    game: str = Field(max_length=200)
    name: str = Field(max_length=200)
    key: Secret


class WorkChange(BaseModel):
    """A device's versions of the work in one tool, and those that it last had from the server."""

    model_config = ConfigDict(extra="forbid")

    versions: WorkVersions = Field(min_length=1)
    earlier: WorkVersions


class Keyring(BaseModel):
    """All that a key brings to a device."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    tables: dict[str, TableSecrets] = {}
    packs: dict[str, PackSecrets] = {}
    work: dict[str, list[str]] = Field(
        default={}, description="By tool, such as the deck builder. The first version is in use."
    )
    removed: list[str] = Field(default=[], description="The ids of removed tables and packs.")
    # Once the key has been merged into another, only this is set.
    successor: str | None = Field(default=None, description="Null in a response.")

    def encrypted(self, key: str) -> bytes:
        from nacl.secret import SecretBox

        plain = self.model_dump_json().encode()
        if len(plain) > MAX_KEYRING_BYTES:
            raise Full("This key", "bytes of games, packs and decks", MAX_KEYRING_BYTES)
        return bytes(SecretBox(_cipher_key(key)).encrypt(plain))

    @classmethod
    def decrypted(cls, stored: bytes, key: str) -> Self:
        from nacl.secret import SecretBox

        return cls.model_validate_json(SecretBox(_cipher_key(key)).decrypt(stored))

    def add_table(
        self,
        table_id: str,
        offered: TableSecrets,
        is_token: Callable[[int, str], bool],
        is_invitation: Callable[[int, str], bool],
    ) -> TableSecrets:
        """Merge a device's secrets with the stored ones, and keep only those that work."""
        stored = self.tables.get(table_id, offered)
        self._note_added(table_id)
        self.tables[table_id] = TableSecrets(
            tokens=_working(stored.tokens, offered.tokens, is_token),
            invitations=_working(stored.invitations, offered.invitations, is_invitation),
            started=min(stored.started, offered.started),
        )
        return self.tables[table_id]

    def add_pack(
        self, pack_id: str, offered: PackSecrets, is_key: Callable[[str], bool]
    ) -> PackSecrets:
        """Merge a device's entry with the stored one, and keep an edit key only if it works."""
        keys = [self.packs.get(pack_id, offered).key, offered.key]
        self._note_added(pack_id)
        key = next((key for key in keys if key and is_key(key)), None)
        self.packs[pack_id] = offered.model_copy(update={"key": key})
        return self.packs[pack_id]

    def add_work(self, name: str, change: WorkChange) -> None:
        """Make a three-way merge: a version is dropped only by a device that has had it."""
        unseen = [text for text in self.work.get(name, []) if text not in change.earlier]
        self.work[name] = list(dict.fromkeys([*change.versions, *unseen]))[:MAX_WORK_VERSIONS]

    def remove(self, item_id: str) -> None:
        """Remove a table or a pack, so that the other devices remove it too."""
        if self.tables.pop(item_id, None) or self.packs.pop(item_id, None):
            self.removed = [*self.removed, item_id][-MAX_REMOVALS:]

    def _note_added(self, item_id: str) -> None:
        if item_id in self.removed:
            self.removed.remove(item_id)


def _working(
    stored: Sequence[str | None], offered: Sequence[str | None], works: Callable[[int, str], bool]
) -> list[str | None]:
    """For each seat, the first of the two secrets that works."""
    return [
        next((secret for secret in secrets if secret and works(seat, secret)), None)
        for seat, secrets in enumerate(zip_longest(stored, offered))
    ]


def _cipher_key(key: str) -> bytes:
    """Derive the key of the cipher, which cannot be found from the hash that is stored."""
    return hashlib.blake2b(key.encode(), digest_size=32, person=b"meadhall keyring").digest()
