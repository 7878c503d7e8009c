"""Finds the compiled libraries that match the source, and has Python import from them.

The engine is compiled in groups: the core, one for each game, and the code that calls them. A
group's libraries lie in a folder that is named by a hash of its source, in a wheel's package or in
the user's cache.
"""

import hashlib
import os
import shutil
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import find_spec, spec_from_file_location
from pathlib import Path

PACKAGE = Path(__file__).parent
BUNDLED = PACKAGE / "_compiled"

_CORE_SOURCES = ("kernel/*.py", "kernel/hidden/*.py")
# No game imports these, so an edit to them rebuilds no game.
_CALLER_SOURCES = (
    "adapters/episodes.py",
    "adapters/state_rows.py",
    "adapters/turns.py",
    "bots/**/*.py",
    "lab/run/play_loop.py",
    "lab/stats/samples.py",
    "server/push/patches.py",
)
_GAME_SOURCES = (
    "model/*.py",
    "rules/**/*.py",
    "text/*.py",
    "ai/*.py",
    "cards/effects/*.py",
    "views/core.py",
    "views/battlefield.py",
    "views/features.py",
    "views/viewer.py",
)
# These run only at load or at the edges, and use what mypyc handles badly, such as `vars()`.
_NEVER_COMPILED = {
    "kernel/capabilities.py",
    "kernel/card_columns.py",
    "kernel/errors.py",
    "kernel/features.py",
    "kernel/game.py",
    "kernel/learning_settings.py",
    "kernel/mypyc_hints.py",
    "kernel/observer.py",
    "kernel/pack.py",
    "kernel/rule_options.py",
    "kernel/state_protocol.py",
    "kernel/view_types.py",
    "bots/learned/binding.py",
    "bots/learned/model.py",
    "model/events.py",
    "model/prompts.py",
    "model/snapshot.py",
    "rules/schedules.py",
    "rules/step_types.py",
    "text/invalid_keys.py",
    "ai/card_traits.py",
    "ai/learning.py",
    "ai/statistics.py",
}
# How the libraries are built, which is part of every key.
_BUILD_SCRIPT = "compiling/libraries.py"


@dataclass(frozen=True)
class Group:
    """Modules that are compiled into one library.

    `sources` has each module's file, `key` is a hash of all that the library depends on, and `size`
    is the bytes of source, by which progress is estimated.
    """

    name: str
    sources: dict[str, Path]
    key: str
    size: int

    def folder(self, root: Path) -> Path:
        return root / f"{self.name}-{self.key}"

    def libraries(self, root: Path) -> dict[str, Path]:
        """The files by module: the group's library, and for each source a stub that loads it."""
        folder, modules = self.folder(root), [f"meadhall.{self.name}__mypyc", *self.sources]
        return {name: folder / (name.replace(".", "/") + EXTENSION_SUFFIXES[0]) for name in modules}

    def is_built(self, root: Path) -> bool:
        return all(map(os.path.isfile, self.libraries(root).values()))


def groups(package: Path = PACKAGE) -> list[Group]:
    """List the core, and then the groups that are built on it.

    Their keys include the core's, because their code relies on the layout of the core's classes.
    """
    script = (package / _BUILD_SCRIPT).read_bytes()
    core = _group("core", package, _sources(package, _CORE_SOURCES), script)
    games = sorted(rules.parent for rules in package.glob("games/*/rules"))
    others = {game.name: _sources(game, _GAME_SOURCES) for game in games}
    others["callers"] = _sources(package, _CALLER_SOURCES)
    return [core] + [
        _group(name, package, paths, core.key.encode()) for name, paths in others.items() if paths
    ]


def _sources(folder: Path, patterns: tuple[str, ...]) -> list[Path]:
    return [
        path
        for pattern in patterns
        for path in sorted(folder.glob(pattern), key=Path.as_posix)
        if not path.name.startswith(("_", "."))
        and path.relative_to(folder).as_posix() not in _NEVER_COMPILED
    ]


def _group(name: str, package: Path, paths: list[Path], basis: bytes) -> Group:
    sources = {
        ".".join(("meadhall", *path.relative_to(package).with_suffix("").parts)): path
        for path in paths
    }
    texts = [path.read_bytes() for path in sources.values()]
    key = _hash(basis, *map(str.encode, sources), *texts)
    return Group(name, sources, key, sum(map(len, texts)))


def _hash(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:16]


def c_compiler() -> str | None:
    """The program that setuptools would run. On Windows it searches by itself, and this is None."""
    command = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "").split()
    return shutil.which(command[0]) if command else None


def cache_folder() -> Path | None:
    """Where this interpreter and these compilers keep their libraries. None without mypyc."""
    mypy = find_spec("mypy")
    if mypy is None or mypy.origin is None:
        return None
    import platformdirs

    facts: list[object] = [sys.version, EXTENSION_SUFFIXES[0]]
    facts += [os.environ.get(name) for name in ("CC", "CFLAGS", "LDFLAGS")]
    if compiler := c_compiler():
        # Asking it for its version would add a process to every import of the package.
        status = Path(compiler).stat()
        facts += [Path(compiler).resolve(), status.st_size, status.st_mtime]
    mypy_version = Path(mypy.origin).with_name("version.py").read_bytes()
    base = os.environ.get("MEADHALL_CACHE") or platformdirs.user_cache_path("meadhall", False)
    return Path(base, "compiled", _hash(str(facts).encode(), mypy_version)).absolute()


def is_pure_wanted() -> bool:
    return os.environ.get("MEADHALL_PURE") == "1"


def matching_root(wanted: list[Group]) -> Path | None:
    """The folder that holds all these groups. Compiled and plain modules cannot be mixed."""
    return next((root for root in _roots() if all(g.is_built(root) for g in wanted)), None)


def _roots() -> Iterator[Path]:
    if not is_pure_wanted():
        yield BUNDLED
        if folder := cache_folder():
            yield folder


@cache
def _groups_at_import() -> list[Group]:
    return groups()


def is_built_by_now() -> bool:
    """Whether the source that this process began with has been compiled, before or since."""
    return matching_root(_groups_at_import()) is not None


def mark_used(root: Path, used: list[Group]) -> None:
    """Renew the dates of these groups' folders, which keeps them from being deleted as unused."""
    for group in used:
        with suppress(OSError):  # The cache may be read-only.
            os.utime(group.folder(root))


class _Finder:
    """An entry of `sys.meta_path` that imports each of these modules from a given file."""

    def __init__(self, files: dict[str, Path]) -> None:
        self._files = files

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return spec_from_file_location(name, self._files[name]) if name in self._files else None


def choose_build() -> bool:
    """Decide where the engine is imported from, and say whether that is compiled.

    Source files go through the finder too. Python would otherwise prefer a stale library that
    lies beside one.
    """
    wanted = _groups_at_import()
    root = matching_root(wanted)
    files: dict[str, Path] = {}
    for group in wanted:
        files |= group.libraries(root) if root else group.sources
    if root and root != BUNDLED:
        mark_used(root, wanted)
    sys.meta_path.insert(0, _Finder(files))
    return root is not None
