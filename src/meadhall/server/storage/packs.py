"""Stores the workshop's packs. A version never changes, and only a valid pack becomes one."""

import hashlib
import json
import re
import secrets
import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

import sqlalchemy as sa

from meadhall import games
from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.kernel.pack import PackFiles
from meadhall.packs.checks.tables import with_cards_apart
from meadhall.packs.loader import PackSource
from meadhall.server.errors import Full, NotFound, OutdatedVersion
from meadhall.server.storage import schema as db
from meadhall.server.storage.database import Database, WriteConflict
from meadhall.tables.errors import Forbidden
from meadhall.tables.seats import hash_of

MAX_VERSIONS = 1000

_NAME = re.compile(r"([0-9a-f]{24})(?:\.([0-9]{1,6}))?")
_WRONG_KEY = "This edit link is wrong, or has been replaced. Ask the pack's owner for the new one."
_NO_PICTURE = "There is no such picture."
_DIGEST = re.compile(r"[0-9a-f]{64}")


class StoredPack(NamedTuple):
    """A valid pack as its designer wrote it.

    `artwork` has the digest of each card's picture, and `templates` that of each file by its path.
    """

    game: str
    name: str
    fingerprint: str
    files: PackFiles
    artwork: Mapping[str, str]
    templates: Mapping[str, str] = {}

    def source(self) -> PackSource:
        return PackSource(games.registration(self.game), self.files)


class VersionId(NamedTuple):
    """Names one version of a stored pack. `design` is the pack's id."""

    design: str
    number: int
    game: str

    def __str__(self) -> str:
        return f"{self.design}.{self.number}"


class Upload(NamedTuple):
    """A pack as it was uploaded, before merging. `download` identifies the files that held it."""

    download: str
    pack: StoredPack


def new_key() -> str:
    return secrets.token_urlsafe(32)


def digest_of(jpeg: bytes) -> str:
    return hashlib.sha256(jpeg).hexdigest()


def template_digest(contents: bytes) -> str:
    """A digest that is unlike any picture's, so that a designer's file is never served as one."""
    return f"t{digest_of(contents)[1:]}"


class PackStore:
    """Reads and writes packs. Every method blocks. A pack is named `ID`, or `ID.VERSION`."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._games = lru_cache(maxsize=64)(self._load_game)

    def create(self, pack: StoredPack) -> tuple[VersionId, str]:
        """Store a new pack. Returns its first version and its edit key, which is kept hashed."""
        design, key = secrets.token_hex(12), new_key()
        with self._database.writing() as connection:
            row = {"id": design, "game": pack.game, "key": hash_of(key)}
            connection.execute(db.designs.insert(), row)
            return _insert(connection, design, 1, pack), key

    def add(self, after: VersionId, pack: StoredPack, upload: Upload | None = None) -> VersionId:
        """Store the next version. Raises `OutdatedVersion` unless `after` is still the latest."""
        if after.number >= MAX_VERSIONS:
            raise Full("This pack", "versions", MAX_VERSIONS)
        try:
            with self._database.writing() as connection:
                version = _insert(connection, after.design, after.number + 1, pack)
                if upload:
                    row = _row_of(version, upload.pack) | {"download": upload.download}
                    connection.execute(db.uploads.insert(), row)
                return version
        except WriteConflict:
            raise OutdatedVersion from None

    def add_pictures(self, jpegs: Collection[bytes]) -> None:
        self._add_files({digest_of(jpeg): jpeg for jpeg in jpegs})

    def add_templates(self, files: Collection[bytes]) -> None:
        self._add_files({template_digest(contents): contents for contents in files})

    def _add_files(self, files: Mapping[str, bytes]) -> None:
        for digest, contents in files.items():
            with suppress(WriteConflict), self._database.writing() as connection:
                connection.execute(db.pictures.insert(), {"digest": digest, "jpeg": contents})

    def find(self, name: str, game: str | None = None) -> VersionId:
        """Look up a version by name. A bare id means the latest."""
        named, row = _NAME.fullmatch(name), None
        if named:
            query = sa.select(db.versions.c.number, db.designs.c.game).join(db.designs)
            query = query.where(db.designs.c.id == named[1]).order_by(db.versions.c.number.desc())
            if named[2]:
                query = query.where(db.versions.c.number == int(named[2]))
            with self._database.transaction() as connection:
                row = connection.execute(query.limit(1)).first()
        if not named or row is None:
            raise NotFound(f"There is no such {'pack or version' if '.' in name else 'pack'}.")
        if game not in (None, row.game):
            raise InputError(f"That pack is for {row.game}.")
        return VersionId(named[1], row.number, row.game)

    def is_key_of(self, version: VersionId, key: str | None) -> bool:
        """Whether this is the pack's edit key."""
        query = sa.select(db.designs.c.key).filter_by(id=version.design)
        with self._database.transaction() as connection:
            return key is not None and connection.scalar(query) == hash_of(key)

    def unlock(self, name: str, key: str | None) -> VersionId:
        """Look up a version, and raise `Forbidden` unless this is the pack's edit key."""
        version = self.find(name)
        if key is None:
            raise Forbidden("Only the holder of this pack's edit link can change it.")
        if not self.is_key_of(version, key):
            raise Forbidden(_WRONG_KEY)
        return version

    def replace_key(self, name: str, old: str | None, new: str) -> None:
        design = self.unlock(name, old).design
        update = db.designs.update().filter_by(id=design, key=hash_of(old or ""))
        with self._database.writing() as connection:
            if not connection.execute(update.values(key=hash_of(new))).rowcount:
                raise Forbidden(_WRONG_KEY)

    def load(self, version: VersionId) -> StoredPack:
        row = self._row(version, "name", "fingerprint", "files", "artwork")
        files = with_cards_apart(json.loads(row.files))
        return StoredPack(version.game, row.name, row.fingerprint, files, *_digests(row.artwork))

    def last_upload(self, version: VersionId, download: str) -> int | None:
        """The latest version that these files were uploaded as."""
        query = sa.select(sa.func.max(db.uploads.c.number))
        query = query.filter_by(design_id=version.design, download=download)
        with self._database.transaction() as connection:
            number: int | None = connection.scalar(query)
        return number

    def base_for_upload(self, version: VersionId, download: str) -> StoredPack:
        """Load a merge base: what these files held if uploaded as this version, or the version."""
        query = db.uploads.select().filter_by(design_id=version.design, number=version.number)
        with self._database.transaction() as connection:
            row = connection.execute(query.filter_by(download=download)).first()
        saved = self.load(version)
        if row is None:
            return saved
        files = with_cards_apart(json.loads(row.files))
        artwork, templates = _digests(row.artwork)
        return saved._replace(files=files, artwork=artwork, templates=templates)

    def history(self, version: VersionId) -> list[dict[str, Any]]:
        """List all the versions of the pack, oldest first."""
        query = sa.select(*db.versions.c["number", "saved", "name", "fingerprint"])
        query = query.filter_by(design_id=version.design).order_by("number")
        with self._database.transaction() as connection:
            return [row._asdict() for row in connection.execute(query)]

    def pictures(self, artwork: Mapping[str, str]) -> dict[str, bytes]:
        """Load the JPEG of each digest, by card."""
        if not all(map(_DIGEST.fullmatch, artwork.values())):
            raise NotFound(_NO_PICTURE)
        return self._files(artwork)

    def picture(self, digest: str) -> bytes:
        return self.pictures({digest: digest})[digest]

    def templates(self, pack: StoredPack) -> dict[str, bytes]:
        """Load a pack's templates, fonts and icons, by their paths."""
        return self._files(pack.templates)

    def _files(self, digests: Mapping[str, str]) -> dict[str, bytes]:
        if not (wanted := {*digests.values()}):
            return {}
        with self._database.transaction() as connection:
            rows = connection.execute(db.pictures.select().where(db.pictures.c.digest.in_(wanted)))
            found = {row.digest: row.jpeg for row in rows}
        if found.keys() != wanted:
            raise NotFound(_NO_PICTURE)
        return {name: found[digest] for name, digest in digests.items()}

    def game(
        self, game: str, pack: str | None, players: int | None, options: Mapping[str, object]
    ) -> Game[Any]:
        """Load a game with a stored pack, or with its built-in one."""
        version = None if pack is None else self.find(pack, game)
        return self._games(game, version, players, json.dumps(options))

    def _load_game(
        self, game: str, version: VersionId | None, players: int | None, options: str
    ) -> Game[Any]:
        """Load a game. This is cached, since checking a pack is far slower than opening a table."""
        if version is None:
            return games.load_with(game, players, None, json.loads(options))
        return self.load(version).source().load(players, json.loads(options))

    def _row(self, version: VersionId, *columns: str) -> sa.Row[Any]:
        query = sa.select(*(db.versions.c[column] for column in columns))
        query = query.filter_by(design_id=version.design, number=version.number)
        with self._database.transaction() as connection:
            return connection.execute(query).one()


def _insert(connection: sa.Connection, design: str, number: int, pack: StoredPack) -> VersionId:
    version = VersionId(design, number, pack.game)
    row = _row_of(version, pack) | {"saved": time.time()}
    # PostgreSQL's text cannot hold a null, and JSON has escaped those in the files.
    row |= {"name": pack.name.replace("\0", ""), "fingerprint": pack.fingerprint}
    connection.execute(db.versions.insert(), row)
    return version


def _row_of(version: VersionId, pack: StoredPack) -> dict[str, Any]:
    digests = {**pack.artwork, **pack.templates}
    contents = {"files": json.dumps(pack.files), "artwork": json.dumps(digests)}
    return {"design_id": version.design, "number": version.number} | contents


def _digests(column: str) -> tuple[dict[str, str], dict[str, str]]:
    """Split a row's digests into its artwork and its templates."""
    digests = json.loads(column)
    templates = {path: digests.pop(path) for path in [*digests] if digests[path][0] == "t"}
    return digests, templates
