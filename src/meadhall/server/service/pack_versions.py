"""Turns a change to a stored pack into its next version, whatever has been saved meanwhile."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from meadhall.kernel.errors import PackError
from meadhall.server.api.dependencies import RequestContext
from meadhall.server.errors import OutdatedVersion
from meadhall.server.service import pack_files, pack_jobs
from meadhall.server.service.pack_files import Files, ParsedFiles
from meadhall.server.storage.packs import StoredPack, Upload, VersionId, digest_of
from meadhall.workshop.merge import Choice

# A download's name has its version, which is all that a file has once its origin is deleted.
_VERSION_IN_NAME = re.compile(r"-v([1-9][0-9]{0,5})\b")


class PackChange(NamedTuple):
    """A pack as somebody wants it, and as they found it."""

    base: StoredPack
    edited: StoredPack
    upload: Upload | None = None


async def save(
    visit: RequestContext, design: str, change: PackChange, choices: Mapping[str, Choice]
) -> VersionId | pack_jobs.FailedMerge:
    """Merge a change with the latest version and store it, starting over if another save wins."""
    while True:
        latest, theirs = await read(visit, design)
        result = change.edited
        if change.base != theirs:
            merged = await visit.in_workshop(pack_jobs.merged, change.base, result, theirs, choices)
            if isinstance(merged, pack_jobs.FailedMerge):
                return merged._replace(onto=latest.number)
            # The latest has it all already, as when a save is sent twice.
            if merged is None:
                return latest
            result = merged
        with suppress(OutdatedVersion):
            return await visit.hall.write(visit.shelf.add, latest, result, change.upload)


async def read(visit: RequestContext, pack: str) -> tuple[VersionId, StoredPack]:
    version = await visit.hall.run(visit.shelf.find, pack)
    return version, await visit.hall.run(visit.shelf.manuscript, version)


class UploadedFiles(NamedTuple):
    """Uploaded files, and what is known of where they began."""

    files: Files
    reading: ParsedFiles
    # The version that they say they were downloaded from.
    origin: int | None
    # What tells a later upload of the same files: their download's mark, or else their name.
    download: str

    @classmethod
    async def of(
        cls, visit: RequestContext, files: Files, encoding: str | None, pack: VersionId | None
    ) -> "UploadedFiles":
        reading = await visit.in_workshop(pack_files.read, pack and pack.game, files, encoding)
        origin = reading.origin
        if pack and origin and origin.pack == pack.design and origin.version <= pack.number:
            return cls(files, reading, origin.version, origin.download)
        return cls(files, reading, None, digest_of(ascii(min(files)).encode()))

    def likely_origin(self, latest: VersionId) -> int:
        named = _VERSION_IN_NAME.search(min(self.files))
        return self.origin or min(int(named[1]) if named else latest.number, latest.number)

    async def base(self, visit: RequestContext, design: str, number: int) -> StoredPack:
        version = await visit.hall.run(visit.shelf.find, f"{design}.{number}")
        return await visit.hall.run(visit.shelf.base_for_upload, version, self.download)

    async def with_pictures(
        self, visit: RequestContext, base: StoredPack | None
    ) -> tuple[StoredPack, list[bytes]]:
        """The pack, and its new pictures. What is noted of them joins the reading's notes."""
        if self.reading.manuscript is None:
            raise PackError(self.reading.problems)
        asked = self.reading.manuscript, self.files, base
        manuscript, pictures, notes = await visit.in_workshop(pack_files.with_pictures, *asked)
        self.reading.notes += notes
        return manuscript, pictures
