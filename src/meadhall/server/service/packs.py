"""Reads stored packs and uploaded files, and merges a change into a pack's next version."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, Protocol, TypeVar, TypeVarTuple

from meadhall.kernel.errors import PackError
from meadhall.kernel.game import Game
from meadhall.packs.artwork import LazyArtwork
from meadhall.packs.checks.tables import Check
from meadhall.packs.formats.cells import normalized
from meadhall.packs.sheets.own_columns import OWN_COLUMNS
from meadhall.server.errors import NotFound, OutdatedVersion
from meadhall.server.service import pack_files, pack_jobs
from meadhall.server.service.pack_files import Files, ParsedFiles, WithFiles
from meadhall.server.service.threads import ThreadPools
from meadhall.server.storage.packs import PackStore, StoredPack, Upload, VersionId, digest_of
from meadhall.workshop.merge import Resolution
from meadhall.workshop.printing.jobs import PrintSource
from meadhall.workshop.printing.templates.design import TEMPLATE_COLUMN

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# A download's name has its version, which is the only clue left once its origin is deleted.
_VERSION_IN_NAME = re.compile(r"-v([1-9][0-9]{0,5})\b")


class JobRunner(Protocol):
    """Runs a function in one of the workshop's worker processes."""

    async def __call__(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T: ...


class PackChange(NamedTuple):
    """An edited pack, with the pack that the edit began from."""

    base: StoredPack
    edited: StoredPack
    upload: Upload | None = None


class UploadedFiles(NamedTuple):
    """Uploaded files, what they were parsed as, and where they came from."""

    files: Files
    parsed: ParsedFiles
    # The version that they say they were downloaded from.
    origin: int | None
    # Identifies a later upload of the same files: their download's id, or a hash of their name.
    download: str

    def likely_origin(self, latest: VersionId) -> int:
        """Guess the version that the files began from."""
        named = _VERSION_IN_NAME.search(min(self.files))
        return self.origin or min(int(named[1]) if named else latest.number, latest.number)


class PackService:
    """The stored packs, for one request. A pack is named `ID`, or `ID.VERSION`."""

    def __init__(self, store: PackStore, threads: ThreadPools, run_job: JobRunner) -> None:
        self.store = store
        self._threads = threads
        self._run_job = run_job

    # Reading

    async def find(self, pack: str) -> VersionId:
        return await self._threads.run(self.store.find, pack)

    async def latest(self, pack: str) -> VersionId:
        """Find a pack's latest version, whichever version is named."""
        return await self.find(pack.partition(".")[0])

    async def read(self, pack: str) -> tuple[VersionId, StoredPack]:
        version = await self.find(pack)
        return version, await self._threads.run(self.store.load, version)

    async def game(
        self,
        game: str,
        pack: str | None = None,
        players: int | None = None,
        options: Mapping[str, object] | None = None,
    ) -> Game[Any]:
        """Load a game with a stored pack, or with its built-in one."""
        return await self._threads.run(self.store.game, game, pack, players, options or {})

    async def templates(self, pack: StoredPack) -> dict[str, bytes]:
        return await self._threads.run(self.store.templates, pack) if pack.templates else {}

    async def print_source(self, game: str, pack: str | None) -> PrintSource:
        """Load what printing needs. Reading any of its artwork blocks."""
        if pack is None:
            return PrintSource(await self.game(game))
        version, stored = await self.read(pack)
        readers = {c: partial(self.store.picture, digest) for c, digest in stored.artwork.items()}
        loaded, templates = await self.game(game, str(version)), await self.templates(stored)
        columns = await self._threads.run(stored.source().own_columns)
        return PrintSource(loaded, LazyArtwork(readers), templates, columns)

    async def reference(
        self, game: Game[Any], pack: str | None, table_id: str | None = None
    ) -> dict[str, Any]:
        """Build the game's reference, with the addresses of `artwork` and `printed` cards."""
        reference = dict(game.reference())
        # A table outlives a pack that has been removed.
        with suppress(NotFound):
            if pack:
                version, stored = await self.read(pack)
                home = (
                    f"tables/{table_id}" if table_id else f"packs/{version.design}/{version.number}"
                )
                _add_addresses(reference, stored, home)
        return reference

    # Uploads

    async def parse_upload(
        self, files: Files, encoding: str | None, latest: VersionId | None
    ) -> UploadedFiles:
        """Parse uploaded files. `latest` is the stored pack that they are meant for, if any."""
        parsed = await self._run_job(pack_files.parse, latest and latest.game, files, encoding)
        origin = parsed.origin
        if latest and origin and origin.pack == latest.design and origin.version <= latest.number:
            return UploadedFiles(files, parsed, origin.version, origin.download)
        return UploadedFiles(files, parsed, None, digest_of(ascii(min(files)).encode()))

    async def base_of(self, upload: UploadedFiles, design: str, number: int) -> StoredPack:
        """Load the merge base of an upload that began from this version."""
        version = await self.find(f"{design}.{number}")
        return await self._threads.run(self.store.base_for_upload, version, upload.download)

    async def with_pictures(self, upload: UploadedFiles, base: StoredPack | None) -> WithFiles:
        """Add an upload's pictures and templates to its pack, and any notes on them to its own."""
        parsed = upload.parsed
        if parsed.pack is None:
            raise PackError(parsed.problems)
        kept = await self.templates(base) if base else {}
        found = await self._run_job(pack_files.with_pictures, parsed.pack, upload.files, base, kept)
        parsed.notes += found.notes
        return found

    async def keep_files(self, found: WithFiles) -> StoredPack:
        """Store the new files of a pack that is about to be saved, and return the pack."""
        await self._threads.write(self.store.add_pictures, found.pictures)
        await self._threads.write(self.store.add_templates, found.templates)
        return found.pack

    # Saving

    async def add_check(self, design: str, check: Check) -> tuple[VersionId, str]:
        """Add a check to the latest version. Returns the version that has it, and its id there."""
        while True:
            latest, pack = await self.read(design)
            edited, check_id = await self._run_job(pack_jobs.with_check, pack, check)
            if edited == pack:
                return latest, check_id
            with suppress(OutdatedVersion):
                return await self._threads.write(self.store.add, latest, edited), check_id

    async def save(
        self, design: str, change: PackChange, choices: Mapping[str, Resolution]
    ) -> VersionId | pack_jobs.FailedMerge:
        """Merge a change with the latest version and store it, retrying if another save wins."""
        while True:
            latest, theirs = await self.read(design)
            result = change.edited
            if change.base != theirs:
                merged = await self._run_job(pack_jobs.merged, change.base, result, theirs, choices)
                if isinstance(merged, pack_jobs.FailedMerge):
                    return merged._replace(onto=latest.number)
                # The latest version has the whole change already, as when a save is sent twice.
                if merged is None:
                    return latest
                result = merged
            with suppress(OutdatedVersion):
                return await self._threads.write(self.store.add, latest, result, change.upload)


def _add_addresses(reference: Mapping[str, Any], pack: StoredPack, home: str) -> None:
    own = pack.files.get(OWN_COLUMNS, {})
    if not (pack.artwork or pack.templates or own):
        return
    for card, face in (reference.get("cards", {}) | reference.get("tokens", {})).items():
        if card in pack.artwork:
            face["artwork"] = f"/api/pictures/{pack.artwork[card]}"
        cells = own.get(card, {}).items()
        if pack.templates or any(cell and normalized(h) == TEMPLATE_COLUMN for h, cell in cells):
            face["printed"] = f"/api/pictures/{home}/{card}"
