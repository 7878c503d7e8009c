"""Reads stored packs and uploaded files, and merges a change into a pack's next version."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, Protocol, TypeVar, TypeVarTuple

from meadhall.kernel.errors import PackError
from meadhall.kernel.game import Game
from meadhall.packs.checks.tables import Check
from meadhall.server.errors import NotFound, OutdatedVersion
from meadhall.server.service import pack_files, pack_jobs
from meadhall.server.service.pack_files import Files, ParsedFiles
from meadhall.server.service.threads import ThreadPools
from meadhall.server.storage.packs import PackStore, StoredPack, Upload, VersionId, digest_of
from meadhall.workshop.merge import Resolution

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

    async def pictures(self, pack: str | None) -> dict[str, bytes]:
        """Load a stored pack's pictures, by card."""
        if pack is None:
            return {}
        store = self.store
        return await self._threads.run(lambda: store.pictures(store.artwork(store.find(pack))))

    async def reference(self, game: Game[Any], pack: str | None) -> dict[str, Any]:
        """Build the game's reference, adding to each card the address of any `artwork`."""
        reference, store = dict(game.reference()), self.store
        artwork: dict[str, str] = {}
        # A table outlives a pack that has been removed.
        with suppress(NotFound):
            if pack:
                artwork = await self._threads.run(lambda: store.artwork(store.find(pack)))
        faces = reference.get("cards", {}) | reference.get("tokens", {}) if artwork else {}
        for card in artwork.keys() & faces.keys():
            faces[card]["artwork"] = f"/api/pictures/{artwork[card]}"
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

    async def with_pictures(
        self, upload: UploadedFiles, base: StoredPack | None
    ) -> tuple[StoredPack, list[bytes]]:
        """Return an upload's pack and its new pictures, and add any notes on those to its own."""
        parsed = upload.parsed
        if parsed.pack is None:
            raise PackError(parsed.problems)
        pack, pictures, notes = await self._run_job(
            pack_files.with_pictures, parsed.pack, upload.files, base
        )
        parsed.notes += notes
        return pack, pictures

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
